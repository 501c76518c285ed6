//! Nodes as the core's bounds, and the zones that choose cameras and bounds.

mod edges;
mod shape;
mod zone;
mod zone_nodes;

use godot::prelude::*;
use jibcam::bounds::Bounds;

use crate::report;
use crate::space::Space;
pub use edges::{EdgesOf, JibEdges};
use shape::{Problem, Reader};

/// Turns a `bounds` node into the core's bounds.
pub struct BoundsSource {
    reader: Reader,
    user: Gd<Node>,
    setting: &'static str,
    edges: Option<EdgesOf>,
    /// What was last wrong with it, which has been reported.
    problem: Option<Problem>,
}

impl BoundsSource {
    /// `user` is the camera or director whose `bounds` is `node`.
    pub fn new(node: &Gd<Node>, user: &Gd<Node>, space: &'static dyn Space) -> Self {
        Self {
            setting: "bounds",
            edges: Some(EdgesOf::new(user)),
            ..Self::part_of(node, user, space)
        }
    }

    /// `node` is one of the shapes of the zone `user`.
    fn part_of(node: &Gd<Node>, user: &Gd<Node>, space: &'static dyn Space) -> Self {
        let reader = Reader::new(node, space.is_flat());
        Self { reader, user: user.clone(), setting: "the shape", edges: None, problem: None }
    }

    /// Called in each frame in which the bounds are in use. The node may have been freed.
    pub fn refresh(&mut self, bounds: &mut Option<Bounds>) {
        let read = self.reader.read();
        let problem = read.as_ref().err().copied();
        if std::mem::replace(&mut self.problem, problem) != problem
            && let Some(problem) = problem.filter(|_| !crate::in_editor())
        {
            report::warning(&self.user, self.setting, self.reader.describe(problem));
        }
        *bounds = read.ok().flatten();
        if let Some((bounds, edges)) = bounds.as_mut().zip(self.edges.as_ref()) {
            bounds.edges = edges.get().unwrap_or_default();
        }
    }

    /// Why `node` cannot be bounds, for a configuration warning.
    pub fn fault(node: &Gd<Node>, space: &dyn Space) -> Option<String> {
        let mut reader = Reader::new(node, space.is_flat());
        reader.read().err().map(|problem| format!("bounds {}", reader.describe(problem)))
    }
}

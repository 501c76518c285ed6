//! Following a node as it is drawn, however the game moves it.

use godot::prelude::*;
use jibcam::{Pose, Target};

use crate::clock::Tick;
use crate::direct::Direct;
use crate::space::{Sampler, Space};

/// Frames for which a node is trusted to go on moving as it does, while each has a tick.
const TRUST: u8 = 7;

/// Samples one node, and learns whether it moves at physics ticks or in every frame.
pub struct Tracker {
    node: Direct<Node>,
    sampler: Box<dyn Sampler>,
    /// Who the core takes it to be.
    id: u64,
    /// Its pose at the last sample, and after any physics ticks since.
    seen: Pose,
    after_ticks: Option<Pose>,
    steps: bool,
    trust: u8,
    /// The last sample, and the count of its tick.
    last: Option<(Target, u64)>,
}

impl Tracker {
    /// `None` unless `node` has a place in `space`.
    pub fn new(node: &Gd<Node>, space: &dyn Space) -> Option<Self> {
        let sampler = space.sampler(node)?;
        let (steps, seen) = (sampler.is_body(), Pose::default());
        let id = node.instance_id().to_i64() as u64;
        Some(Self {
            node: Direct(node.clone()),
            id,
            sampler,
            seen,
            after_ticks: None,
            steps,
            trust: 0,
            last: None,
        })
    }

    /// A target that takes the place of one that is gone has respawned: it counts as the same
    /// target, so the camera cuts if it is far away.
    pub fn succeeding(self, old: Option<&Self>) -> Self {
        let gone = old.filter(|old| !old.is_present() || old.node.is_queued_for_deletion());
        Self { id: gone.map_or(self.id, |old| old.id), ..self }
    }

    /// The node, unless it was freed.
    pub fn node(&self) -> Option<&Gd<Node>> {
        self.node.alive().and(Some(&self.node.0))
    }

    fn is_present(&self) -> bool {
        self.node.alive().is_some_and(|node| node.is_inside_tree())
    }

    pub fn before_tick(&mut self) {
        if self.is_present() {
            self.sampler.before_tick();
        }
    }

    /// Call between a frame's physics ticks and its `_process`. Without it, the node is taken to
    /// move in every frame.
    pub fn after_ticks(&mut self) {
        self.after_ticks = (self.trust == 0 && self.is_present()).then(|| self.sampler.pose());
    }

    /// Whether the node moved after the ticks. Its interpolated pose is then not yet known.
    pub fn moved_in_frame(&mut self) -> bool {
        self.is_present() && self.sampler.pose() != self.after_ticks.unwrap_or(self.seen)
    }

    /// The node's pose on screen. The caller vouches that it is in the tree.
    pub fn drawn(&mut self, tick: &Tick) -> Pose {
        if tick.interpolating { self.sampler.interpolated(tick) } else { self.sampler.pose() }
    }

    /// The node as a target. One that has left the tree, or was freed, stands where it was.
    pub fn sample(&mut self, tick: &Tick) -> Option<Target> {
        if !self.is_present() {
            return self.last.map(|(target, _)| Target { velocity: None, step: None, ..target });
        }
        let pose = self.sampler.pose();
        let drawn = if tick.interpolating { self.sampler.interpolated(tick) } else { pose };
        let fresh = self.last.is_none_or(|(_, count)| count + 1 < tick.count);
        if self.trust > 0 && tick.physics_dt > 0.0 && !fresh {
            self.trust -= 1;
        } else {
            self.learn(pose, drawn, fresh, tick);
        }
        self.seen = pose;
        let mut target = Target {
            position: drawn.position,
            rotation: drawn.rotation,
            id: self.id,
            step: (self.steps && !tick.in_physics).then_some(tick.physics_dt),
            ..Target::default()
        };
        self.sampler.describe(&mut target, fresh);
        self.last = Some((target, tick.count));
        Some(target)
    }

    /// Decides whether the node moves at ticks, from when in the frame it moved.
    fn learn(&mut self, pose: Pose, drawn: Pose, fresh: bool, tick: &Tick) {
        let ticked = self.after_ticks.take();
        let moved = !fresh && pose.position != self.seen.position;
        self.trust = if moved && ticked.is_some() && !tick.interpolating { TRUST } else { 0 };
        let ticked = ticked.unwrap_or(self.seen);
        // An interpolated pose can reach the latest tick's, but not in two frames running.
        let was_between = self.last.is_some_and(|(last, _)| last.position != self.seen.position);
        if drawn != pose || was_between || (!fresh && pose.position != ticked.position) {
            self.steps = false;
        } else if moved {
            self.steps = true;
        }
    }
}

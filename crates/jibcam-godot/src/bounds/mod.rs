//! PLACEHOLDER

use godot::prelude::*;
use jibcam::bounds::Bounds;

use crate::space::Space;

/// Turns a `bounds` node into the core's bounds.
pub struct BoundsSource {}

impl BoundsSource {
    /// `user` is the camera or director whose `bounds` is `node`.
    pub fn new(_node: &Gd<Node>, _user: &Gd<Node>, _space: &'static dyn Space) -> Self {
        Self {}
    }

    /// Called in each frame in which the bounds are in use. The node may have been freed.
    /// `bounds` is `None` at first, and otherwise as the last call left it.
    pub fn refresh(&mut self, _bounds: &mut Option<Bounds>) {}
}

//! PLACEHOLDER

use glam::Vec3;

use crate::{Frame, Shot};

/// The effects of a director, which apply to whichever camera is live.
#[derive(Debug, Clone, Default)]
pub struct Layers {}

impl Layers {
    /// PLACEHOLDER
    pub fn add_trauma(&mut self, _amount: f32) {}

    /// Changes the blended shot. What goes into `shot.shake` stays out of the steady view.
    pub(crate) fn apply(&mut self, _shot: &mut Shot, _frame: &Frame) {}

    pub(crate) fn warp(&mut self, _offset: Vec3) {}
}

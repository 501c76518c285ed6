//! The effects of a director.

use glam::Vec3;

use super::Shaker;
use crate::{Frame, Shot};

/// The effects of a director, which apply to whichever camera is live.
#[derive(Debug, Clone, Default)]
pub struct Layers {
    /// Trauma, continuous and timed shake.
    pub shake: Shaker,
}

impl Layers {
    /// Shakes the view, from 0 to 1.
    pub fn add_trauma(&mut self, amount: f32) {
        self.shake.add_trauma(amount);
    }

    /// Changes the blended shot. What goes into `shot.shake` stays out of the steady view.
    pub(crate) fn apply(&mut self, shot: &mut Shot, frame: &Frame) {
        if let Some(shake) = self.shake.advance(frame) {
            shot.shake += frame.comfort.soften(shake);
        }
    }

    pub(crate) fn warp(&mut self, _offset: Vec3) {}
}

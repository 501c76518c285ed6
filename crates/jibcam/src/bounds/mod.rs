//! PLACEHOLDER

use glam::Vec3;

use crate::{Frame, Shot};

/// PLACEHOLDER. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Bounds {}

/// What keeps one view inside its bounds.
#[derive(Debug, Clone, Default)]
pub(crate) struct Confiner {}

/// The bounds of the cameras that a director shows.
#[allow(dead_code)]
pub(crate) struct Shown<'a> {
    pub live: Option<&'a Bounds>,
    /// While blending: the bounds that the view is leaving, and the blend's weight.
    pub leaving: Option<(Option<&'a Bounds>, f32)>,
}

impl Confiner {
    /// A rig's step, after its body.
    pub fn confine(&mut self, _: &Bounds, _settle: bool, _: &mut Shot, _: &Frame) {}

    /// The director's hard step, after blend and shake, in every frame. `steady` is `shot`
    /// without its shake.
    pub fn guard(&mut self, _: Shown, _steady: &Shot, _shot: &mut Shot) {}

    pub fn warp(&mut self, _offset: Vec3) {}
}

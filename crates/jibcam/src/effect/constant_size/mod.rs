//! Zooming so that a subject keeps its size on screen.

use crate::Shot;
use crate::motion::Damping;
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage};

settings! {
    /// Zooms so that the subject keeps its size, as far as the field of view can go. On a camera
    /// that moves toward or away from the subject, this is the dolly zoom.
    ///
    /// ```
    /// let vertigo = jibcam::Rig::dolly().with_effect(jibcam::effect::ConstantSize::default());
    /// ```
    pub struct ConstantSize {
        /// The subject's height in the world.
        subject_height: f32 = 1.8, in (0.001, FAR);
        /// The share of the picture's height that it fills.
        screen_height: f32 = 0.4, in (0.001, 100.0);
        /// Seconds to make half of a change. 0 holds the size exactly.
        half_life: f32 = 0.0, in (0.0, LONG);
    }
}

/// What a [`ConstantSize`] remembers: the logarithm of the zoom that it wants, and its lag.
#[derive(Debug, Clone, Default)]
pub struct ConstantSizeState(Option<(f32, f32)>);

impl Stage for ConstantSize {
    type State = ConstantSizeState;

    fn snap(&self, state: &mut ConstantSizeState, _: &Shot, _: &mut Context) {
        state.0 = None;
    }

    fn update(&self, state: &mut ConstantSizeState, shot: &mut Shot, cx: &mut Context) {
        if let Some(track) = cx.look_target.or(cx.target) {
            let subject = shot.subject.unwrap_or(track.position);
            let depth = (subject - shot.position).dot(shot.forward()).max(shot.lens.near);
            let shown = 2.0 * shot.spread().half_size(depth).y;
            let goal = (shown * self.screen_height / self.subject_height).ln();
            let (before, lag) = state.0.unwrap_or((goal, 0.0));
            state.0 =
                Some((goal, Damping::new(self.half_life, track.dt).trail(lag, goal - before)));
        }
        if let Some((goal, lag)) = state.0 {
            shot.lens.magnify((goal + lag).exp());
        }
    }
}

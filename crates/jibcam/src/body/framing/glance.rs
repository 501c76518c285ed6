//! The player's own say in the framing: peeking and leaning.

use glam::Vec2;

use super::eased::Eased;
use crate::setting::{LONG, settings};
use crate::stage::Context;

/// A target slower than this, in fractions of the view a second, stands still enough to peek.
const STANDING: f32 = 0.02;
/// How far up or down the player must push to peek.
const PUSH: f32 = 0.5;

settings! {
    /// Lets the player shift the view. Distances are fractions of it.
    ///
    /// ```
    /// use jibcam::body::{Framing, Glance};
    ///
    /// let glance = Glance { lean: 0.2, ..Glance::default() };
    /// let twin_stick = Framing { glance, ..Framing::default() };
    /// ```
    #[derive(Copy)]
    pub struct Glance {
        /// How far holding up or down shifts the view while the target stands. 0 does not.
        peek: f32 = 0.0, in (0.0, 1.0);
        /// Seconds to hold before it does, so that a tap or a crouch does not. 0 peeks at once.
        peek_delay: f32 = 0.35, in (0.0, LONG);
        /// How far the view leans with the pointer at its edge, or the aim stick fully over. 0
        /// does not.
        lean: f32 = 0.0, in (0.0, 1.0);
        /// Seconds to make half of the shift. 0 makes it at once.
        half_life: f32 = 0.12, in (0.0, LONG);
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct GlanceState {
    eased: Eased<Vec2>,
    /// Seconds of peeking, which are negative downward.
    held: f32,
    /// Where the pointer lay when the stick was last used. It counts again once it moves.
    parked: Option<Vec2>,
}

impl Glance {
    pub(super) fn listens(&self) -> bool {
        self.peek > 0.0 || self.lean > 0.0
    }

    fn lean(&self, state: &mut GlanceState, cx: &Context) -> Vec2 {
        let controls = cx.controls;
        if controls.stick != Vec2::ZERO {
            state.parked = controls.pointer;
        }
        let pointer = controls.pointer.filter(|at| at.is_finite() && Some(*at) != state.parked);
        let aim = pointer.map_or(controls.stick, |pixel| {
            (pixel / cx.frame.viewport * 2.0 - 1.0) * Vec2::new(1.0, -1.0)
        });
        aim.clamp(Vec2::NEG_ONE, Vec2::ONE) * self.lean
    }

    pub(super) fn snap(&self, state: &mut GlanceState, cx: &Context) {
        (state.eased, state.held) = (Eased::at(self.lean(state, cx)), 0.0);
    }

    /// The shift, in fractions of the view. `speed` is the target's, in the same unit.
    pub(super) fn update(&self, state: &mut GlanceState, speed: f32, cx: &Context) -> Vec2 {
        let (lean, dt) = (self.lean(state, cx), cx.frame.real_dt);
        // On a side view, forward is up too.
        let push = cx.controls.movement.y - cx.controls.movement.z;
        let way = if push.abs() >= PUSH && speed < STANDING { push.signum() } else { 0.0 };
        state.held = if state.held * way > 0.0 { state.held } else { 0.0 } + way * dt;
        let peeking = (state.held.abs() - self.peek_delay).clamp(0.0, dt);
        if peeking < dt {
            state.eased.toward(lean, self.half_life, dt - peeking);
        }
        if peeking > 0.0 {
            state.eased.toward(lean + Vec2::Y * way * self.peek, self.half_life, peeking);
        }
        state.eased.value
    }
}

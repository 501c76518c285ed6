//! Looking straight at a target.

use glam::Vec3;

use super::Leveller;
use crate::Shot;
use crate::motion::{Damping, steady_lag};
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage};

settings! {
    /// Looks at the look target, or else at the target.
    ///
    /// ```
    /// use jibcam::aim::LookAt;
    ///
    /// let lazy = LookAt { half_life: 0.3, ..LookAt::default() };
    /// let rig = jibcam::Rig::default().with_aim(lazy);
    /// ```
    pub struct LookAt {
        /// The point to look at, measured from the target with +Y up.
        offset: Vec3 = Vec3::new(0.0, 1.5, 0.0), in (-FAR, FAR);
        /// Seconds to make up half of the target's move. 0 keeps it in the centre.
        half_life: f32 = 0.0, in (0.0, LONG);
    }
}

/// What a [`LookAt`] remembers.
#[derive(Debug, Clone, Default)]
pub struct LookAtState {
    lag: Vec3,
    leveller: Leveller,
}

impl Stage for LookAt {
    type State = LookAtState;

    fn snap(&self, state: &mut LookAtState, _: &Shot, cx: &mut Context) {
        let velocity = cx.look_target.or(cx.target).map_or(Vec3::ZERO, |target| target.velocity);
        *state = LookAtState { lag: steady_lag(velocity, self.half_life), ..Default::default() };
    }

    fn update(&self, state: &mut LookAtState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.look_target.or(cx.target) else { return };
        state.lag = Damping::new(self.half_life, target.dt).trail(state.lag, target.travel);
        let upright = shot.up == Vec3::Y;
        let across = self.offset.with_y(0.0);
        let offset =
            if upright { self.offset } else { cx.look.frame * across + shot.up * self.offset.y };
        let direction = target.position - shot.position + offset + state.lag;
        if let Some(rotation) = state.leveller.face(direction, shot.up, cx.frame.real_dt) {
            shot.rotation = rotation;
        }
        shot.subject = Some(target.position + offset);
    }
}

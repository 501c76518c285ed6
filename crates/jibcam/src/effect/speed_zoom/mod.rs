//! A view that widens with speed.

use glam::Vec3;

use crate::Shot;
use crate::motion::decay;
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::Projection;

settings! {
    /// Widens the view with the target's speed, or with the camera's own if it has no target.
    ///
    /// ```
    /// use jibcam::effect::SpeedZoom;
    ///
    /// let rig = jibcam::Rig::follow().with_effect(SpeedZoom::default());
    /// ```
    #[derive(Copy)]
    pub struct SpeedZoom {
        /// The speed at which the view starts to widen, in units a second.
        speed_min: f32 = 10.0, in (0.0, FAR);
        /// The speed at which it is widest.
        speed_max: f32 = 30.0, in (0.0, FAR);
        /// Degrees that a perspective lens gains by then. Negative narrows it.
        extra_fov: f32 = 15.0, in (-160.0, 160.0);
        /// How many times as much any other lens shows by then. Under 1 zooms in.
        zoom_out: f32 = 1.3, in (0.01, 100.0);
        /// Whether rising and falling count as speed.
        vertical: bool = true;
        /// Seconds to get half-way to the view for a new speed. 0 follows at once.
        half_life: f32 = 0.25, in (0.0, LONG);
    }
}

/// What a [`SpeedZoom`] remembers.
#[derive(Debug, Clone, Default)]
pub struct SpeedZoomState {
    /// How far it has widened, from 0 to 1.
    share: f32,
    /// Where the camera was.
    position: Option<Vec3>,
}

impl SpeedZoom {
    /// For a 2D game: between 200 and 700 pixels a second.
    pub fn flat() -> Self {
        Self { speed_min: 200.0, speed_max: 700.0, half_life: 0.4, ..Self::default() }
    }

    fn share(&self, velocity: Vec3, up: Vec3) -> f32 {
        let counted = if self.vertical { velocity } else { velocity.reject_from_normalized(up) };
        let past = counted.length() - self.speed_min;
        if past > 0.0 { (past / (self.speed_max - self.speed_min).max(0.0)).min(1.0) } else { 0.0 }
    }
}

impl Stage for SpeedZoom {
    type State = SpeedZoomState;

    fn traits(&self) -> Traits {
        Traits { frames: true, ..Traits::PLAIN }
    }

    fn snap(&self, state: &mut Self::State, shot: &Shot, cx: &mut Context) {
        let share = cx.target.map_or(0.0, |track| self.share(track.velocity, shot.up));
        *state = SpeedZoomState { share, position: None };
    }

    fn update(&self, state: &mut Self::State, shot: &mut Shot, cx: &mut Context) {
        let travel = shot.position - state.position.replace(shot.position).unwrap_or(shot.position);
        let own = || (travel / cx.frame.game_dt, cx.frame.game_dt);
        let (velocity, dt) = cx.target.map_or_else(own, |track| (track.velocity, track.dt));
        if dt > 0.0 {
            let goal = self.share(velocity, shot.up);
            let gap = (state.share - goal) * decay(self.half_life, dt);
            state.share = if gap.abs() > 1e-5 { goal + gap } else { goal };
        }
        let share = state.share * cx.frame.comfort.fov_kick;
        if shot.lens.projection == Projection::Perspective {
            shot.lens.widen(self.extra_fov * share);
        } else {
            shot.lens.size *= self.zoom_out.powf(share);
        }
    }

    fn warp(&self, state: &mut Self::State, offset: Vec3) {
        state.position = state.position.map(|position| position + offset);
    }
}

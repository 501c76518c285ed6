//! A camera that the player swings round its target.

mod align;
mod focus;
mod zoom;

use glam::Vec3;

use crate::Shot;
use crate::input::InputKind;
use crate::look::LookLimits;
use crate::motion::Curve;
use crate::setting::{FAR, settings};
use crate::stage::{Context, Stage, Traits};
pub use align::AutoAlign;
pub use focus::Focus;
pub use zoom::{Zoom, ZoomState};

/// The share of the pivot's height that the camera keeps above flat ground.
const GROUND_CLEARANCE: f32 = 0.2;
/// The steepest draw-in above the ground, in shares of the distance for each radian of pitch.
const DRAW_IN: f32 = 1.7;

settings! {
    /// Circles the target under the player's control.
    ///
    /// ```
    /// use jibcam::body::Orbit;
    ///
    /// let mut close = Orbit::default();
    /// close.zoom.distance = 2.5;
    /// let rig = jibcam::Rig::third_person().with_body(close);
    /// ```
    pub struct Orbit {
        /// The point that the camera circles, measured from the target with +Y up.
        offset: Vec3 = Vec3::new(0.0, 1.5, 0.0), in (-FAR, FAR);
        /// Degrees of pitch at the start. The camera starts behind the target.
        start_pitch: f32 = -15.0, in (-90.0, 90.0);
        /// How far the player may turn.
        limits: LookLimits = LookLimits::default(), check validate;
        /// The distance, and how far the player may change it.
        zoom: Zoom = Zoom::default(), check validate;
        /// How the circled point trails the target.
        focus: Focus = Focus::default(), check validate;
        /// How the camera turns behind the target's travel.
        align: AutoAlign = AutoAlign::default(), check validate;
        /// Whether looking up draws the camera in, so that it stays above the target's feet.
        stay_above_ground: bool = true;
        /// Scales the distance, from the lowest pitch at 0 to the highest at 1.
        distance_by_pitch: Option<Curve> = None, check validate;
        /// Scales the field of view in the same way.
        fov_by_pitch: Option<Curve> = None, check validate;
    }
}

/// What an [`Orbit`] remembers.
#[derive(Debug, Clone, Default)]
pub struct OrbitState {
    /// The player's zoom.
    pub zoom: ZoomState,
    lag: Vec3,
}

impl Orbit {
    fn scale(&self, curve: Option<&Curve>, pitch_radians: f32) -> f32 {
        let LookLimits { pitch_min, pitch_max, .. } = self.limits;
        curve.map_or(1.0, |curve| {
            curve.at((pitch_radians.to_degrees() - pitch_min) / (pitch_max - pitch_min).max(1e-3))
        })
    }
}

/// The longest distance that keeps the camera above flat ground. The exact limit falls too
/// steeply at first, so it is approached along its tangent.
pub(crate) fn above_ground(pivot_height: f32, distance: f32, pitch_radians: f32) -> f32 {
    let height = pivot_height * (1.0 - GROUND_CLEARANCE);
    if height <= 0.0 || distance <= 0.0 {
        return distance;
    }
    let slope = DRAW_IN * distance;
    let touch = (height / slope).sqrt();
    // An angle is never less than its sine, so this errs on the safe side.
    let limit = if pitch_radians > touch {
        height / pitch_radians
    } else {
        slope * (2.0 * touch - pitch_radians)
    };
    distance.min(limit)
}

impl Stage for Orbit {
    type State = OrbitState;

    fn traits(&self) -> Traits {
        Traits { input: InputKind::Look, ..Traits::FOLLOWS }
    }

    fn snap(&self, state: &mut OrbitState, _: &Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        cx.look.start_behind(target.rotation, self.start_pitch);
        state.lag = self.focus.steady_lag(target.velocity);
        state.zoom.snap();
    }

    fn update(&self, state: &mut OrbitState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        self.align.turn(cx.look, target);
        cx.look.steer(cx.controls.look, &self.limits);
        state.lag = self.focus.trail(state.lag, target);

        let pitch = cx.look.radians.y;
        let zoomed = self.zoom.update(&mut state.zoom, cx.controls.zoom, cx.frame.real_dt);
        let distance = zoomed * self.scale(self.distance_by_pitch.as_ref(), pitch).max(0.01);
        let height = if self.stay_above_ground { self.offset.y } else { 0.0 };
        let distance = above_ground(height, distance, pitch);
        if self.fov_by_pitch.is_some() {
            shot.lens.widen(shot.lens.fov * (self.scale(self.fov_by_pitch.as_ref(), pitch) - 1.0));
        }

        let centre = cx.look.tilt(self.offset);
        shot.rotation = cx.look.rotation();
        shot.position = target.position + (centre + state.lag - shot.forward() * distance);
        shot.pivot = Some(target.position + centre);
        shot.subject = shot.pivot;
    }

    fn memory(&self, state: &mut OrbitState, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        state.zoom.memory(visit);
    }
}

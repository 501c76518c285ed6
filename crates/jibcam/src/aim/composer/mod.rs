//! Turning a camera so that its subject keeps a place on screen.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3};

use super::Leveller;
use crate::Shot;
use crate::motion::Spring;
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage};
use crate::zone::ScreenZones;

/// The share of its angle from a pole that a subject may be off centre. With more, no level
/// camera could hold it there.
const OFF_POLE: f32 = 0.8;
/// Within this many radians of a pole the share falls to 0, so that the camera passes it evenly.
const NEAR_POLE: f32 = 0.6;

settings! {
    /// Turns as a camera operator would, to keep the look target, or else the target, in a zone
    /// of the picture.
    ///
    /// ```
    /// use jibcam::aim::Composer;
    ///
    /// let mut thirds = Composer::default();
    /// thirds.zones.screen_position = jibcam::glam::Vec2::splat(1.0 / 3.0);
    /// let rig = jibcam::Rig::default().with_aim(thirds);
    /// ```
    pub struct Composer {
        /// The point to frame, measured from the target with +Y up.
        offset: Vec3 = Vec3::new(0.0, 1.5, 0.0), in (-FAR, FAR);
        /// Where the point belongs in the picture, and how far it may stray.
        zones: ScreenZones = ScreenZones::default(), check validate;
        /// Seconds of the target's travel that the camera looks ahead by. 0 does not.
        look_ahead_time: f32 = 0.0, in (0.0, 100.0);
        /// Seconds in which the look-ahead makes up half of a change of speed.
        look_ahead_half_life: f32 = 0.4, in (0.0, LONG);
        /// Whether it also looks ahead of a jump or a fall.
        look_ahead_vertically: bool = false;
    }
}

/// What a [`Composer`] remembers. Places are angles from the middle of the picture, in radians.
#[derive(Debug, Clone, Default)]
pub struct ComposerState {
    /// The last rotation with its roll, and the place in it of the point ahead of the subject.
    last: Option<(Quat, Vec2)>,
    /// That point's place in the zones, which differs where a limit held the subject.
    at: Vec2,
    velocity: Vec3,
    velocity_lag: Spring<Vec3>,
    leveller: Leveller,
}

fn angles(rotation: Quat, direction: Vec3) -> Vec2 {
    let local = rotation.conjugate() * direction;
    local.truncate().map(|across| across.atan2(-local.z))
}

/// The turn from looking straight at a point `elevation` radians up to a level view in which the
/// point lies along the unit `ray`.
fn turn_aside(elevation: f32, ray: Vec3) -> Quat {
    let climb = (elevation.sin() / ray.y.hypot(ray.z)).clamp(-1.0, 1.0);
    let pitch = Quat::from_rotation_x(climb.asin() - ray.y.atan2(-ray.z));
    let pitched = pitch * ray;
    Quat::from_rotation_x(-elevation)
        * Quat::from_rotation_y(pitched.x.atan2(pitched.z.abs()))
        * pitch
}

impl Stage for Composer {
    type State = ComposerState;

    fn snap(&self, state: &mut ComposerState, _: &Shot, cx: &mut Context) {
        let velocity = cx.look_target.or(cx.target).map_or(Vec3::ZERO, |target| target.velocity);
        *state = ComposerState { velocity, ..ComposerState::default() };
    }

    fn update(&self, state: &mut ComposerState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.look_target.or(cx.target) else { return };
        let offset = cx.look.frame * self.offset.with_y(0.0) + shot.up * self.offset.y;
        let direction = target.position - shot.position + offset;
        shot.subject = Some(target.position + offset);
        let Some(straight) = state.leveller.face(direction, shot.up, cx.frame.real_dt) else {
            return;
        };

        let gained = target.velocity - std::mem::replace(&mut state.velocity, target.velocity);
        // A velocity is the mean over its frame, so it changes as the frame begins.
        state.velocity_lag.lag -= gained;
        state.velocity_lag.trail(Vec3::ZERO, self.look_ahead_half_life, target.dt);
        let mut lead = (state.velocity + state.velocity_lag.lag) * self.look_ahead_time;
        if !self.look_ahead_vertically {
            lead = lead.reject_from_normalized(shot.up);
        }
        let roll = shot.rotation.conjugate() * shot.rolled();
        let across = ((straight * roll).conjugate() * lead).truncate();
        let lead = across.map(|part| part.atan2(direction.length()));

        let (spread, zones) = (shot.spread(), self.zones.bands());
        let travel = state.last.map(|(last, was)| angles(last, direction) + lead - was);
        let mut place = Vec2::ZERO;
        for axis in 0..2 {
            let band =
                zones[axis].map(|edge| (edge * spread.slope[axis] + spread.skew[axis]).atan());
            state.at[axis] = match travel {
                Some(travel) => band.trail(state.at[axis], travel[axis], target.dt),
                None => band.place,
            };
            place[axis] = band.hold(state.at[axis] - lead[axis]);
        }

        let elevation = (straight * Vec3::NEG_Z).dot(shot.up).clamp(-1.0, 1.0).asin();
        let off_pole = (FRAC_PI_2 - elevation.abs()).max(0.0);
        let most = Vec2::splat(off_pole * OFF_POLE * (off_pole / NEAR_POLE).min(1.0));
        let place = place.clamp(-most, most);
        let ray = roll * place.map(f32::tan).extend(-1.0).normalize();
        shot.rotation = (straight * turn_aside(elevation, ray)).normalize();
        state.last = Some((shot.rolled(), place + lead));
    }
}

//! Moving a character to match the view: its direction, its facing and its gait.

mod gait;
mod heading;
mod modes;
mod rescue;

use glam::{Quat, Vec3};

use crate::body::Body;
use crate::frame::seconds;
use crate::motion::decay;
use crate::setting::{FAR, LONG, settings};
use crate::view::arc;
use crate::{Rig, Shot};
pub use gait::{Gait, GaitWatch, Ownership};
pub use heading::{Heading, Steering, along_slope};
pub use rescue::{free_place, is_enclosed};

/// The upward speed from which a character on the floor counts as launched.
const LAUNCHED: f32 = 0.5;
/// The downward speed that keeps a character on a floor which curves away.
const CLING: f32 = 0.001;

/// Which way a character turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Facing {
    /// As suits the camera: not at all in first person, to the view in a stance that asks for it,
    /// and otherwise to its travel.
    #[default]
    Auto,
    /// To where it is going.
    Travel,
    /// To where the camera looks, so that it sidesteps.
    View,
    /// Not at all.
    Keep,
}

impl Facing {
    /// What a character that goes in `direction` should face. Zero keeps its facing.
    pub fn toward(self, direction: Vec3, view: &Heading) -> Vec3 {
        match self {
            Self::Auto | Self::Travel => direction,
            Self::View => view.forward,
            Self::Keep => Vec3::ZERO,
        }
    }

    /// What `Auto` means while `live` is shown. The others stand.
    pub fn under(self, live: Option<&Rig>) -> Self {
        match (self, live.and_then(|rig| rig.body.as_ref())) {
            (Self::Auto, Some(Body::FirstPerson(_))) => Self::Keep,
            (Self::Auto, Some(Body::Shoulder(body)))
                if body.settings.stance(&body.state).is_some_and(|stance| stance.face_view) =>
            {
                Self::View
            }
            (Self::Auto, _) => Self::Travel,
            _ => self,
        }
    }
}

settings! {
    /// How a character walks. The host moves it and slides it along walls.
    ///
    /// ```
    /// use jibcam::glam::{Quat, Vec2, Vec3};
    /// use jibcam::movement::{Heading, Movement, Steering};
    ///
    /// let (movement, mut steering) = (Movement::default(), Steering::default());
    /// let view = Heading::of(Quat::IDENTITY, Vec3::Y);
    /// let direction = steering.direction(Vec2::NEG_Y, view, false);
    /// let wanted = direction * movement.speed(false);
    /// let velocity = movement.accelerate(Vec3::ZERO, wanted, Vec3::Y, true, 1.0);
    /// assert_eq!(velocity, Vec3::new(0.0, 0.0, -4.5));
    /// ```
    #[derive(Copy)]
    pub struct Movement {
        /// Units a second at a walk.
        walk_speed: f32 = 4.5, in (0.0, FAR);
        /// Units a second at a run.
        run_speed: f32 = 7.0, in (0.0, FAR);
        /// Seconds to make half of a change of velocity on the floor. 0 makes it at once.
        half_life: f32 = 0.06, in (0.0, LONG);
        /// The same in the air.
        air_half_life: f32 = 0.3, in (0.0, LONG);
        /// How high a jump goes. 0 turns jumping off.
        jump_height: f32 = 1.2, in (0.0, FAR);
        /// Scales the world's gravity. A jump under true gravity feels floaty.
        gravity_scale: f32 = 2.2, in (0.0, 1000.0);
        /// Which way the character turns.
        facing: Facing = Facing::Auto;
        /// Seconds to make half of a turn. 0 turns at once.
        turn_half_life: f32 = 0.06, in (0.0, LONG);
    }
}

impl Movement {
    /// Units a second with the stick fully over.
    pub fn speed(&self, running: bool) -> f32 {
        if running { self.run_speed } else { self.walk_speed }
    }

    /// `velocity` after `dt` seconds of making for `wanted`. Its part along `up` is kept.
    pub fn accelerate(
        &self,
        velocity: Vec3,
        wanted: Vec3,
        up: Vec3,
        on_floor: bool,
        dt: f32,
    ) -> Vec3 {
        let half_life = if on_floor { self.half_life } else { self.air_half_life };
        let gap = (velocity - wanted).reject_from_normalized(up) * decay(half_life, seconds(dt));
        let gap = if gap.length_squared() > 1e-4 { gap } else { Vec3::ZERO };
        wanted.reject_from_normalized(up) + gap + velocity.project_onto_normalized(up)
    }

    /// `velocity` after `dt` seconds under the world's `gravity`, from a jump if `jumps`.
    pub fn fall(&self, velocity: Vec3, gravity: f32, up: Vec3, jumps: bool, dt: f32) -> Vec3 {
        let (gravity, dt) = (gravity * self.gravity_scale, seconds(dt));
        if jumps && self.jump_height > 0.0 {
            // Half a step of gravity makes the stepped arc peak where the true one does.
            let rise = (2.0 * gravity * self.jump_height).sqrt() - gravity * dt / 2.0;
            velocity.reject_from_normalized(up) + up * rise
        } else {
            velocity - up * (gravity * dt)
        }
    }

    /// `velocity` for a character that stays on the floor, or `None` if the game has launched it.
    /// Full gravity would press it into the floor in each step, and it would tremble.
    pub fn stand(&self, velocity: Vec3, up: Vec3) -> Option<Vec3> {
        (velocity.dot(up) < LAUNCHED).then(|| velocity.reject_from_normalized(up) - up * CLING)
    }

    /// `rotation` stood upright on `up`, after `dt` seconds of turning its -Z to `toward`.
    pub fn turn(&self, rotation: Quat, toward: Vec3, up: Vec3, dt: f32) -> Quat {
        let upright = arc((rotation * Vec3::Y).normalize(), up) * rotation;
        let goal = upright.conjugate() * toward;
        if goal.with_y(0.0).length_squared() < 1e-6 {
            return upright.normalize();
        }
        let share = 1.0 - decay(self.turn_half_life, seconds(dt));
        (upright * Quat::from_rotation_y((-goal.x).atan2(-goal.z) * share)).normalize()
    }
}

impl Rig {
    /// The rotation to give its target, which is now turned by `rotation`, if the body asks for
    /// that. Only the target's heading changes.
    pub fn target_facing(&self, rotation: Quat) -> Option<Quat> {
        let Some(Body::FirstPerson(body)) = &self.body else { return None };
        let view: &Shot = self.shot().filter(|_| body.settings.turn_target)?;
        let up = (rotation * Vec3::Y).try_normalize()?;
        let at_once = Movement { turn_half_life: 0.0, ..Movement::default() };
        Some(at_once.turn(rotation, Heading::of(view.rotation, up).forward, up, 0.0))
    }
}

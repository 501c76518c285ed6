//! The angles that the player steers, in a frame that follows the up direction.

use std::f32::consts::LN_2;

use glam::{Quat, Vec2, Vec3};

use crate::motion::{Damping, limit, wrap_radians};
use crate::setting::{FAR, LONG, settings};
use crate::view::{arc, heading_radians, up_frame};

settings! {
    /// How far the player may turn, in degrees.
    #[derive(Copy)]
    pub struct LookLimits {
        /// The farthest look down, as a negative angle.
        pitch_min: f32 = -80.0, in (-90.0, 90.0);
        /// The farthest look up.
        pitch_max: f32 = 80.0, in (-90.0, 90.0);
        /// Whether yaw stops at its limits. Otherwise it wraps.
        limit_yaw: bool = false;
        /// The farthest turn left of -Z, as a negative angle.
        yaw_min: f32 = -90.0, in (-360.0, 360.0);
        /// The farthest turn right of -Z.
        yaw_max: f32 = 90.0, in (-360.0, 360.0);
    }
}

settings! {
    /// Which way is up for a camera.
    #[derive(Copy)]
    pub struct Upright {
        /// Whether the target's up is used in place of `direction`.
        from_target: bool = false;
        /// The up direction.
        direction: Vec3 = Vec3::Y, in (-FAR, FAR);
        /// The fastest turn toward a new up, in degrees a second.
        turn_speed: f32 = 240.0, in (0.0, 1e6);
        /// Seconds to close half of a small difference. 0 turns at full speed.
        half_life: f32 = 0.1, in (0.0, LONG);
    }
}

/// Yaw and pitch. Yaw grows to the right from -Z, and pitch grows upward.
///
/// ```
/// use jibcam::glam::{Vec2, Vec3};
/// use jibcam::look::Look;
///
/// let mut look = Look::default();
/// look.set_degrees(Vec2::new(90.0, 0.0));
/// assert!((look.rotation() * Vec3::NEG_Z).abs_diff_eq(Vec3::X, 1e-6));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Look {
    /// Yaw and pitch.
    pub radians: Vec2,
    /// Real seconds since the player or the game last turned it.
    pub idle: f32,
    /// Whether the angles were ever chosen. If not, a body starts them where it likes.
    pub placed: bool,
    /// The rotation in which the angles are measured. Its +Y is up.
    pub frame: Quat,
    /// The up direction that the frame was last turning to.
    goal: Vec3,
}

impl Default for Look {
    fn default() -> Self {
        Self { radians: Vec2::ZERO, idle: 0.0, placed: false, frame: Quat::IDENTITY, goal: Vec3::Y }
    }
}

impl Look {
    /// Yaw and pitch in degrees.
    pub fn degrees(&self) -> Vec2 {
        self.radians.map(f32::to_degrees)
    }

    /// Sets yaw and pitch in degrees. Angles that are not finite are ignored.
    pub fn set_degrees(&mut self, degrees: Vec2) {
        if degrees.is_finite() {
            (self.radians, self.idle, self.placed) = (degrees.map(f32::to_radians), 0.0, true);
        }
    }

    /// The yaw and pitch, in degrees, of a camera or character that is turned by `rotation`.
    pub fn degrees_of(&self, rotation: Quat) -> Vec2 {
        let local = self.frame.conjugate() * rotation;
        let pitch = (local * Vec3::NEG_Z).y.clamp(-1.0, 1.0).asin();
        Vec2::new(heading_radians(local), pitch).map(f32::to_degrees)
    }

    /// Looks the way that `rotation` does.
    pub fn face(&mut self, rotation: Quat) {
        self.set_degrees(self.degrees_of(rotation));
    }

    /// Unless the angles were chosen, takes the heading of `rotation` and a pitch in degrees.
    pub(crate) fn start_behind(&mut self, rotation: Quat, pitch: f32) {
        if !self.placed {
            self.set_degrees(Vec2::new(self.degrees_of(rotation).x, pitch));
        }
    }

    /// Adds the player's turn in degrees, and holds the angles to `limits`.
    pub fn steer(&mut self, turn: Vec2, limits: &LookLimits) {
        let Vec2 { x: yaw, y: pitch } = self.radians;
        let (mut yaw, pitch) = (yaw + turn.x.to_radians(), pitch + turn.y.to_radians());
        if limits.limit_yaw {
            let (min, max) = (limits.yaw_min.to_radians(), limits.yaw_max.to_radians());
            // An angle set from outside may be a whole turn away from the limits.
            let from_middle = self.radians.x - (min + max) / 2.0;
            if !(min..=max).contains(&self.radians.x) {
                yaw += wrap_radians(from_middle) - from_middle;
            }
            yaw = limit(yaw, min, max);
        } else {
            yaw = wrap_radians(yaw);
        }
        let pitch = limit(pitch, limits.pitch_min.to_radians(), limits.pitch_max.to_radians());
        self.radians = Vec2::new(yaw, pitch);
    }

    /// The current up direction.
    pub fn up(&self) -> Vec3 {
        self.tilt(Vec3::Y)
    }

    /// A vector of the frame in the world's axes.
    #[inline]
    pub fn tilt(&self, vector: Vec3) -> Vec3 {
        if self.frame == Quat::IDENTITY { vector } else { self.frame * vector }
    }

    /// The rotation of the yaw alone.
    pub fn heading(&self) -> Quat {
        self.frame * Quat::from_rotation_y(-self.radians.x)
    }

    /// The rotation of a camera that looks this way.
    pub fn rotation(&self) -> Quat {
        let (sy, cy) = (self.radians.x * -0.5).sin_cos();
        let (sp, cp) = (self.radians.y * 0.5).sin_cos();
        let turn = Quat::from_xyzw(cy * sp, sy * cp, -sy * sp, cy * cp);
        if self.frame == Quat::IDENTITY { turn } else { self.frame * turn }
    }

    /// Makes the unit vector `up` the frame's up at once.
    pub(crate) fn snap_up(&mut self, up: Vec3) {
        let tilted = (arc(self.up(), up) * self.frame).normalize();
        let plain = !self.placed || self.frame == Quat::IDENTITY;
        (self.frame, self.goal) = (if plain { up_frame(up) } else { tilted }, up);
    }

    /// Turns the frame toward the unit vector `goal` by the least rotation, so that the controls
    /// keep their sense anywhere on a sphere.
    pub(crate) fn turn_up(&mut self, goal: Vec3, upright: &Upright, dt: f32) {
        let (up, before) = (self.up(), std::mem::replace(&mut self.goal, goal));
        if up.distance_squared(goal) < 1e-12 {
            return;
        }
        let (gap, reach) = (up.angle_between(goal), upright.turn_speed.to_radians());
        let far = gap > (reach * upright.half_life / LN_2).min(1.5);
        let turn = if far && gap > reach * dt {
            // Upside down, every axis is as short as another. Rolling keeps the heading.
            let axis = up.cross(goal);
            let flipped = gap > 3.0 && axis.length() < 0.01;
            let axis = if flipped { self.heading() * Vec3::NEG_Z } else { axis.normalize_or(up) };
            Quat::from_axis_angle(axis, reach * dt)
        } else {
            let lag = Damping::new(upright.half_life, dt).trail(up - before, goal - before);
            arc(up, (goal + lag).normalize_or(goal))
        };
        self.frame = (turn * self.frame).normalize();
    }
}

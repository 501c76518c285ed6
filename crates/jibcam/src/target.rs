//! Whom a camera follows, and what it has learned of their motion.

use glam::{Quat, Vec3};

use crate::Frame;
use crate::frame::seconds;

/// A target as it is drawn in this frame.
///
/// ```
/// use jibcam::glam::Vec3;
/// use jibcam::{Rig, Target};
///
/// let mut rig = Rig::follow();
/// rig.track(Target { on_floor: Some(true), ..Target::from(Vec3::X) });
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Target {
    /// Where it is.
    pub position: Vec3,
    /// How it is turned. It faces its -Z.
    pub rotation: Quat,
    /// Who it is. When this changes, the director blends over to the new target.
    pub id: u64,
    /// Its velocity, if the host knows it. Read only when the camera settles.
    pub velocity: Option<Vec3>,
    /// Its up direction, where that is not its own +Y.
    pub up: Option<Vec3>,
    /// Whether it stands on the ground, if the host knows.
    pub on_floor: Option<bool>,
    /// The velocity of what it stands on, such as a lift.
    pub floor_velocity: Vec3,
    /// For a target that moves only at physics ticks: the ticks' real seconds since the last
    /// frame, which is 0 in a frame with no tick. The camera then follows in the same steps.
    pub step: Option<f32>,
}

impl From<Vec3> for Target {
    fn from(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }
}

/// A target's motion over the current frame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Track {
    /// Where it is.
    pub position: Vec3,
    /// How it is turned.
    pub rotation: Quat,
    /// How far it moved in this frame. Zero when the camera settles.
    pub travel: Vec3,
    /// Its latest known velocity, in units a game second.
    pub velocity: Vec3,
    /// Game seconds that `travel` took. Damp with this, not with the frame's time.
    pub dt: f32,
    /// Real seconds that `travel` took.
    pub real_dt: f32,
    /// Whether it stands on the ground, if the host knows.
    pub on_floor: Option<bool>,
    /// The velocity of what it stands on, such as a lift.
    pub floor_velocity: Vec3,
    pub(crate) id: u64,
    up: Option<Vec3>,
}

impl Target {
    /// Anything farther out has no precision left, and its squared length would overflow.
    pub(crate) fn is_usable(&self) -> bool {
        self.position.length_squared() < 1e24
    }
}

impl Track {
    /// The target's up direction, of unit length.
    pub fn up(&self) -> Vec3 {
        self.up.and_then(Vec3::try_normalize).unwrap_or_else(|| self.rotation * Vec3::Y)
    }

    /// A target seen for the first time.
    pub(crate) fn settled(target: &Target) -> Self {
        let turned = (target.rotation.length_squared() - 1.0).abs() < 1e-3;
        Self {
            position: target.position,
            rotation: if turned { target.rotation } else { Quat::IDENTITY },
            travel: Vec3::ZERO,
            velocity: target.velocity.filter(|v| v.is_finite()).unwrap_or_default(),
            dt: 0.0,
            real_dt: 0.0,
            on_floor: target.on_floor,
            floor_velocity: Some(target.floor_velocity)
                .filter(|v| v.is_finite())
                .unwrap_or_default(),
            id: target.id,
            up: target.up,
        }
    }

    /// The motion from this track to `target`.
    pub(crate) fn advanced(&self, target: &Target, frame: &Frame) -> Self {
        let (dt, real_dt) = match target.step.map(seconds) {
            Some(step) if frame.real_dt > 0.0 => (step * frame.game_dt / frame.real_dt, step),
            _ => (frame.game_dt, frame.real_dt),
        };
        let travel = target.position - self.position;
        let velocity = if dt > 1e-6 { travel / dt } else { self.velocity };
        Self { travel, velocity, dt, real_dt, ..Self::settled(target) }
    }

    /// Whether the target left its course by more than `distance`. A fast vehicle in a long
    /// frame travels far too, but along its velocity.
    pub(crate) fn jumped_from(&self, before: &Self, distance: f32) -> bool {
        let limit = distance * distance;
        distance > 0.0
            && self.travel.length_squared() > limit
            && (self.travel - before.velocity * self.dt).length_squared() > limit
    }

    /// Whether `target` is this one, a frame later.
    pub(crate) fn leads_to(&self, target: &Target) -> bool {
        let reach = 0.5 + self.velocity.length() * 0.25;
        self.id == target.id && self.position.distance(target.position) <= reach
    }
}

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
        let mut track = Self {
            position: target.position,
            rotation: Quat::IDENTITY,
            travel: Vec3::ZERO,
            velocity: target.velocity.filter(|v| v.is_finite()).unwrap_or_default(),
            dt: 0.0,
            real_dt: 0.0,
            on_floor: None,
            floor_velocity: Vec3::ZERO,
            id: target.id,
            up: None,
        };
        track.describe(target);
        track
    }

    /// Takes what the host says of `target` besides its position, where that makes sense.
    #[inline]
    fn describe(&mut self, target: &Target) {
        if target.rotation != self.rotation && (target.rotation.length_squared() - 1.0).abs() < 1e-3
        {
            self.rotation = target.rotation;
        }
        if target.floor_velocity.element_sum().is_finite() {
            self.floor_velocity = target.floor_velocity;
        }
        (self.on_floor, self.up) = (target.on_floor, target.up);
    }

    /// Moves on to `target`. Returns whether it left its course by more than `cut_distance`: a
    /// fast vehicle in a long frame travels far too, but along its velocity.
    #[inline]
    pub(crate) fn advance(&mut self, target: &Target, frame: &Frame, cut_distance: f32) -> bool {
        (self.dt, self.real_dt) = match target.step.map(seconds) {
            Some(step) if frame.real_dt > 0.0 => (step * frame.game_dt / frame.real_dt, step),
            _ => (frame.game_dt, frame.real_dt),
        };
        let (travel, limit) = (target.position - self.position, cut_distance * cut_distance);
        let jumped = travel.length_squared() > limit
            && cut_distance > 0.0
            && (travel - self.velocity * self.dt).length_squared() > limit;
        (self.position, self.travel) = (target.position, travel);
        if self.dt > 1e-6 {
            self.velocity = travel * self.dt.recip();
        }
        self.describe(target);
        jumped
    }

    /// Whether `target` is this one, a frame later.
    pub(crate) fn leads_to(&self, target: &Target) -> bool {
        let reach = 0.5 + self.velocity.length() * 0.25;
        self.id == target.id && self.position.distance(target.position) <= reach
    }
}

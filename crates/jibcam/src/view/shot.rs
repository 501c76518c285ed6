//! The one value that every stage reads and writes.

use std::ops::{Add, AddAssign, Mul, Sub};

use glam::{Quat, Vec2, Vec3};

use super::{Lens, Spread};
use crate::Frame;

/// A place and a direction.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Pose {
    /// The place.
    pub position: Vec3,
    /// The direction: a camera looks along its -Z.
    pub rotation: Quat,
}

/// A passing disturbance in the camera's own axes. Shakes add, and stay apart from the pose until
/// the director's last step, so that they never feed damping or aiming.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Shake {
    /// Shift right, up and back.
    pub offset: Vec3,
    /// Turn about the camera's X, Y and Z axes.
    pub turn_radians: Vec3,
    /// Degrees added to the field of view.
    pub fov: f32,
}

/// What a camera shows in one frame.
///
/// ```
/// use jibcam::Shot;
/// use jibcam::glam::{Vec2, Vec3};
///
/// let shot = Shot::default();
/// assert_eq!(shot.to_screen(Vec3::NEG_Z), Some(Vec2::new(960.0, 540.0)));
/// assert_eq!(shot.to_screen(Vec3::Z), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shot {
    /// Where the camera is.
    pub position: Vec3,
    /// How it is turned, before the lens's roll. Draw with [`Shot::eye`].
    pub rotation: Quat,
    /// Its optics.
    pub lens: Lens,
    /// The direction that is up for this camera, of unit length.
    pub up: Vec3,
    /// The point that the shot is about. Blends keep it framed.
    pub subject: Option<Vec3>,
    /// The point on the character that collision sweeps from.
    pub pivot: Option<Vec3>,
    /// The sideways part of the camera's offset from the pivot, which tucks in beside a wall.
    pub shoulder: Vec3,
    /// Shake that is yet to be applied.
    pub shake: Shake,
    /// Size of the picture in pixels.
    pub viewport: Vec2,
    /// Whether the view jumped in this frame, so that nothing should be interpolated across it.
    pub cut: bool,
}

impl Default for Shot {
    fn default() -> Self {
        Self::new(Pose::default(), Lens::default(), Frame::new(0.0).viewport)
    }
}

impl Shot {
    /// A plain shot from `pose`, with no subject.
    #[inline]
    pub fn new(pose: Pose, lens: Lens, viewport: Vec2) -> Self {
        Self {
            position: pose.position,
            rotation: pose.rotation,
            lens,
            up: Vec3::Y,
            subject: None,
            pivot: None,
            shoulder: Vec3::ZERO,
            shake: Shake::default(),
            viewport,
            cut: false,
        }
    }

    /// The direction that it looks in.
    pub fn forward(&self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    /// Its rotation with the lens's roll.
    #[inline]
    pub fn rolled(&self) -> Quat {
        if self.lens.roll == 0.0 {
            self.rotation
        } else {
            self.rotation * Quat::from_rotation_z(-self.lens.roll.to_radians())
        }
    }

    /// The pose to give an engine's camera. Its clip planes are the lens's plus its setback.
    #[inline]
    pub fn eye(&self) -> Pose {
        let mut pose = Pose { position: self.position, rotation: self.rolled() };
        if self.lens.setback != 0.0 {
            pose.position -= self.forward() * self.lens.setback;
        }
        pose
    }

    /// The picture's width over its height.
    pub fn aspect(&self) -> f32 {
        self.viewport.x / self.viewport.y
    }

    /// The view's cross-section as a function of depth.
    pub fn spread(&self) -> Spread {
        self.lens.spread(self.aspect())
    }

    /// Moves the camera and the points that it refers to.
    pub fn shift(&mut self, offset: Vec3) {
        self.position += offset;
        for point in [&mut self.subject, &mut self.pivot].into_iter().flatten() {
            *point += offset;
        }
    }

    /// Moves the pending shake into the pose and the lens.
    pub fn apply_shake(&mut self) {
        let shake = std::mem::take(&mut self.shake);
        if shake != Shake::default() {
            self.position += self.rotation * shake.offset;
            self.rotation *= Quat::from_scaled_axis(shake.turn_radians);
            self.lens.widen(shake.fov);
        }
    }

    /// Whether an engine can draw it: every number is finite and the lens has an opening.
    #[inline]
    pub fn is_usable(&self) -> bool {
        let points = self.position + self.subject.unwrap_or_default() + self.up;
        let offsets = self.pivot.unwrap_or_default() + self.shake.offset + self.shake.turn_radians;
        ((points + offsets).element_sum() + self.shake.fov).is_finite()
            && (self.rotation.length_squared() - 1.0).abs() < 0.01
            && self.lens.is_usable()
    }
}

impl Add for Shake {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            offset: self.offset + other.offset,
            turn_radians: self.turn_radians + other.turn_radians,
            fov: self.fov + other.fov,
        }
    }
}

impl AddAssign for Shake {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Shake {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Shake {
    type Output = Self;

    fn mul(self, scale: f32) -> Self {
        Self {
            offset: self.offset * scale,
            turn_radians: self.turn_radians * scale,
            fov: self.fov * scale,
        }
    }
}

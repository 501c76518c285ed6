//! From keys or a stick to a direction in the world.

use glam::{Quat, Vec2, Vec3};

use crate::view::arc;

/// The cosine of the angle within which two headings count as the same.
const AGREE: f32 = 0.985;
/// The cosine of the turn of the stick that lets go of the heading from before a cut. Adding a
/// second key, which turns it by 45 degrees, does not.
const LET_GO: f32 = 0.5;

/// A view's right and forward on a plane of movement.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Heading {
    /// What the right of the screen means.
    pub right: Vec3,
    /// What away from the camera means, or up the screen for a view from above.
    pub forward: Vec3,
    /// The plane's normal.
    pub up: Vec3,
}

impl Heading {
    /// The heading of a camera that is turned by `view`, on the plane across the unit vector `up`.
    pub fn of(view: Quat, up: Vec3) -> Self {
        let level = |axis: Vec3| (view * axis).reject_from_normalized(up);
        let right = level(Vec3::X);
        if right.length_squared() < 0.01 {
            // On a wall that the camera sees edge on.
            let forward = level(Vec3::NEG_Z).normalize_or(up.any_orthonormal_vector());
            return Self { right: forward.cross(up), forward, up };
        }
        let right = right.normalize_or(up.any_orthonormal_vector());
        // On a ceiling, the plane's own forward points back at the camera.
        let inverted = (view * Vec3::Y).dot(up) < -0.2;
        Self { right, forward: up.cross(right) * if inverted { -1.0 } else { 1.0 }, up }
    }

    /// The same heading, carried over to another plane.
    fn tilted(self, up: Vec3) -> Self {
        let tilt = arc(self.up, up);
        Self { right: tilt * self.right, forward: tilt * self.forward, up }
    }
}

/// Turns input into a direction relative to the view. Across a cut, it keeps the old view's heading
/// for as long as the same direction is held.
///
/// ```
/// use jibcam::glam::{Quat, Vec2, Vec3};
/// use jibcam::movement::{Heading, Steering};
///
/// let mut steering = Steering::default();
/// steering.direction(Vec2::X, Heading::of(Quat::IDENTITY, Vec3::Y), false);
/// let opposite = Heading::of(Quat::from_rotation_y(3.1), Vec3::Y);
/// assert_eq!(steering.direction(Vec2::X, opposite, true), Vec3::X);
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Steering {
    /// The heading that the last held input was measured in.
    last: Option<Heading>,
    /// The direction of the input that was held at the cut.
    held: Option<Vec2>,
}

impl Steering {
    /// The direction for `input` (+x right, +y back), no longer than 1. `cut` says that `view` is
    /// not a continuation of the last one.
    pub fn direction(&mut self, input: Vec2, view: Heading, cut: bool) -> Vec3 {
        let Some(way) = input.try_normalize() else {
            *self = Self::default();
            return Vec3::ZERO;
        };
        let before = self.last.map(|last| last.tilted(view.up));
        let held = self.held.or(cut.then_some(way)).filter(|held| held.dot(way) > LET_GO);
        let kept = before.filter(|old| held.is_some() && old.forward.dot(view.forward) < AGREE);
        let heading = kept.unwrap_or(view);
        *self = Self { last: Some(heading), held: kept.and(held) };
        let input = input.clamp_length_max(1.0);
        heading.right * input.x - heading.forward * input.y
    }
}

/// `direction`, which is level with `up`, raised or lowered onto a floor that faces `normal`. It
/// keeps its length and, seen from above, its heading.
pub fn along_slope(direction: Vec3, normal: Vec3, up: Vec3) -> Vec3 {
    let lifted = direction * normal.dot(up) - up * direction.dot(normal);
    lifted.try_normalize().map_or(direction, |way| way * direction.length())
}

//! Moving a view over a map with keys, the screen's edge and the pointer.

use glam::{Vec2, Vec3};

use super::glide;
use crate::Shot;
use crate::input::Controls;
use crate::setting::{LONG, settings};

/// A ray that falls more gently than this is bent down, so that the sky can be dragged too.
const LEAST_SLOPE: f32 = 0.05;

settings! {
    /// How the player moves a view that has no target.
    #[derive(Copy)]
    pub struct Pan {
        /// Heights of the view a second, by keys and at the screen's edge. 0 turns both off.
        speed: f32 = 1.0, in (0.0, 1000.0);
        /// Scales the speed while the player boosts.
        boost: f32 = 2.5, in (0.0, 1000.0);
        /// Real seconds to make half of a change of speed. 0 starts and stops at once.
        half_life: f32 = 0.06, in (0.0, LONG);
        /// Pixels from the screen's edge within which the pointer pans. 0 turns that off.
        edge: f32 = 12.0, in (0.0, 10_000.0);
        /// Whether the player can drag the map.
        drag: bool = true;
        /// Whether zoom keeps the point under the pointer still, in place of the middle.
        zoom_to_pointer: bool = true;
    }
}

impl Pan {
    /// Heights of the view that keys and edge move it in this frame: +x right, +y down.
    pub(super) fn travel(
        &self,
        velocity: &mut Vec2,
        controls: &Controls,
        viewport: Vec2,
        dt: f32,
    ) -> Vec2 {
        let mut push = Vec2::new(controls.movement.x, controls.movement.z);
        if let Some(pointer) = controls.pointer.filter(|_| self.edge > 0.0 && !controls.grabbing) {
            let near = |gap: Vec2| Vec2::from(gap.cmplt(Vec2::splat(self.edge)));
            push += near(viewport - pointer) - near(pointer);
        }
        let speed = self.speed * if controls.boost { self.boost } else { 1.0 };
        glide(velocity, push.clamp_length_max(1.0) * speed, self.half_life, dt)
    }
}

/// A view of the plane through the origin that faces along `normal`.
pub(super) struct Map {
    pub view: Shot,
    pub normal: Vec3,
}

impl Map {
    /// The point of the plane that `pixel` shows.
    pub fn under(&self, pixel: Vec2) -> Vec3 {
        let ray = self.view.screen_ray(pixel);
        let fall = (-ray.direction.dot(self.normal)).max(LEAST_SLOPE);
        let point = ray.origin + ray.direction * (ray.origin.dot(self.normal) / fall);
        point.reject_from_normalized(self.normal)
    }

    /// A move in heights of the view, +y down the screen, as a move over the plane. It is equally
    /// long in every direction.
    pub fn across(&self, heights: Vec2) -> Vec3 {
        let right = self.view.rolled() * Vec3::X;
        let right = right.reject_from_normalized(self.normal).normalize_or_zero();
        let height = 2.0 * self.view.spread().half_size(self.view.position.length()).y;
        (right * heights.x + right.cross(self.normal) * heights.y) * height
    }
}

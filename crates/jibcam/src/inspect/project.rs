//! Drawing lines of the world in a flat picture.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3};

use crate::view::{heading_radians, up_frame};
use crate::{Lens, Pose, Shot};

/// The least width of an overhead view.
const NARROWEST: f32 = 4.0;

impl Shot {
    /// The pixels between which a segment shows, cut off where it leaves the view.
    pub fn to_screen_segment(&self, [mut from, mut to]: [Vec3; 2]) -> Option<[Vec2; 2]> {
        for plane in self.frustum() {
            let (a, b) = (plane.distance(from), plane.distance(to));
            match (a > 0.0, b > 0.0) {
                (true, true) => return None,
                (true, false) => from = from.lerp(to, a / (a - b)),
                (false, true) => to = from.lerp(to, a / (a - b)),
                (false, false) => {}
            }
        }
        // A point that was cut to the near plane may round to just before it.
        let lenient = Self { position: self.position - self.forward() * 1e-4, ..*self };
        Some([lenient.to_screen(from)?, lenient.to_screen(to)?])
    }

    /// A square view of `pixels` from above this camera and its pivot, with its heading at the top.
    pub fn overhead(&self, pixels: f32) -> Self {
        let (pivot, frame) = (self.pivot.unwrap_or(self.position), up_frame(self.up));
        let heading = heading_radians(frame.conjugate() * self.rotation);
        let width = (pivot.distance(self.position) * 1.5).max(NARROWEST);
        let rotation = frame * Quat::from_rotation_y(-heading) * Quat::from_rotation_x(-FRAC_PI_2);
        let position = pivot.midpoint(self.position) + self.up * width;
        let lens = Lens { far: width * 2.0, ..Lens::orthographic(width) };
        Self::new(Pose { position, rotation }, lens, Vec2::splat(pixels))
    }
}

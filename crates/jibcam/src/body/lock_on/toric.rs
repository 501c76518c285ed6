//! The angles from which two subjects fall on two places of a level picture.
//!
//! The cameras that see two points a given angle apart lie on a torus round the line between
//! them (Lino and Christie's Toric space). A distance from the first subject and a level horizon
//! leave one of them, which two triangles give in closed form.

use glam::{Quat, Vec3};

/// The picture that is wanted, in the camera's axes.
pub(super) struct Composition {
    /// The unit directions to the two subjects.
    pub rays: [Vec3; 2],
    /// How far away the first is.
    pub distance: f32,
    /// The sine of the widest angle, at the second subject, between the camera and the first.
    pub widest: f32,
}

/// How far right of -Z a direction points, in radians.
pub(super) fn azimuth(direction: Vec3) -> f32 {
    direction.x.atan2(-direction.z)
}

impl Composition {
    /// The pitch in radians, for subjects `length` apart of which the second is `rise` higher.
    pub fn pitch(&self, length: f32, rise: f32) -> f32 {
        let [first, second] = self.rays;
        // Subjects too close to hold their places close up on screen.
        let at_second = (self.distance * first.cross(second).length() / length).min(self.widest);
        let at_camera = (at_second * length / self.distance).min(1.0);
        let (sin, cos) = (at_second.asin() + at_camera.asin()).sin_cos();
        let line = first * cos + second.reject_from_normalized(first).normalize_or_zero() * sin;
        let climb = rise / length / line.y.hypot(line.z).max(1e-3);
        climb.clamp(-1.0, 1.0).asin() - line.y.atan2(-line.z)
    }

    /// For subjects `apart` over the ground: how far right of the camera's heading the line from
    /// the first to the second points, and how far right of the ray to the first, in radians.
    pub fn bearings(&self, pitch_radians: f32, apart: f32) -> (f32, f32) {
        let [first, second] = self.rays.map(|ray| Quat::from_rotation_x(pitch_radians) * ray);
        let between = azimuth(second) - azimuth(first);
        let reach = self.distance * first.x.hypot(first.z);
        let at_second = (reach * between.sin() / apart).min(self.widest).max(-self.widest).asin();
        (azimuth(second) + at_second, between + at_second)
    }
}

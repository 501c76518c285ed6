//! A shot that scripts can question.

use godot::prelude::*;
use jibcam::Shot;

use crate::convert::{pose, transform, vec2, vec3, vector2, vector3};
use crate::report;

/// What a 3D camera shows in one frame, live or not. It is a copy: it does not follow the camera.
///
/// Screen points are pixels from the top left of the viewport, as for `Camera3D`. Walls play no
/// part in any of its answers.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct JibShot3D {
    /// The camera's global transform. It looks along -Z.
    #[var(get, set)]
    transform: PhantomVar<Transform3D>,
    /// The field of view in degrees, from 10 to 170.
    #[var(get, set)]
    fov: PhantomVar<f32>,
    pub shot: Shot,
    base: Base<RefCounted>,
}

impl JibShot3D {
    pub fn of(shot: Shot) -> Gd<Self> {
        let mut object = Self::new_gd();
        object.bind_mut().shot = shot;
        object
    }
}

#[godot_api]
impl JibShot3D {
    /// The pixel that shows a world point, perhaps off the picture. Null behind the camera.
    #[func]
    fn to_screen(&self, point: Vector3) -> Variant {
        self.shot.to_screen(vec3(point)).map_or_else(Variant::nil, |it| vector2(it).to_variant())
    }

    /// The world point that a pixel shows, `depth` metres in front of the camera.
    #[func]
    fn to_world(&self, pixel: Vector2, depth: f32) -> Vector3 {
        vector3(self.shot.screen_point(vec2(pixel), depth))
    }

    /// Where the ray through a pixel starts.
    #[func]
    fn get_ray_origin(&self, pixel: Vector2) -> Vector3 {
        vector3(self.shot.screen_ray(vec2(pixel)).origin)
    }

    /// The unit direction of the ray through a pixel.
    #[func]
    fn get_ray_direction(&self, pixel: Vector2) -> Vector3 {
        vector3(self.shot.screen_ray(vec2(pixel)).direction)
    }

    /// The near, far, left, top, right and bottom planes, with normals that point outward.
    #[func]
    fn get_frustum(&self) -> Array<Plane> {
        self.shot
            .frustum()
            .iter()
            .map(|it| Plane { normal: vector3(it.normal), d: it.offset })
            .collect()
    }

    /// The picture's corners `depth` metres ahead: top left, top right, bottom right, bottom left.
    #[func]
    fn get_corners(&self, depth: f32) -> PackedVector3Array {
        self.shot.corners(depth).map(vector3).into()
    }

    /// Whether a point is in view.
    #[func]
    fn sees_point(&self, point: Vector3) -> bool {
        self.shot.sees_point(vec3(point))
    }

    /// Whether any of a sphere may be in view. Just outside a corner it errs toward true.
    #[func]
    fn sees_sphere(&self, center: Vector3, radius: f32) -> bool {
        self.shot.sees_sphere(vec3(center), radius)
    }

    /// Whether any of a box may be in view. Just outside a corner it errs toward true.
    #[func]
    fn sees_box(&self, aabb: Aabb) -> bool {
        self.shot.sees_box(vec3(aabb.position), vec3(aabb.end()))
    }

    #[func]
    fn get_transform(&self) -> Transform3D {
        transform(jibcam::Pose { position: self.shot.position, rotation: self.shot.rolled() })
    }

    #[func]
    fn set_transform(&mut self, transform: Transform3D) {
        if report::finite(&self.to_gd(), "transform", transform.is_finite()) {
            let (pose, roll) = (pose(transform), self.shot.lens.roll.to_radians());
            self.shot.position = pose.position;
            self.shot.rotation = pose.rotation * jibcam::glam::Quat::from_rotation_z(roll);
        }
    }

    #[func]
    fn get_fov(&self) -> f32 {
        self.shot.lens.fov
    }

    #[func]
    fn set_fov(&mut self, fov: f32) {
        if report::finite(&self.to_gd(), "fov", fov.is_finite()) {
            self.shot.lens.widen(fov - self.shot.lens.fov);
        }
    }
}

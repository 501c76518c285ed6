//! Questions about what a shot sees. Screen points are pixels from the top left.

use glam::{Vec2, Vec3};

use super::{Projection, Shot};

/// A half-line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// Where it points, of unit length.
    pub direction: Vec3,
}

/// The points whose dot product with `normal` is `offset`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Plane {
    /// Of unit length.
    pub normal: Vec3,
    /// Distance from the origin along the normal.
    pub offset: f32,
}

impl Plane {
    /// How far `point` is on the side that the normal points to.
    pub fn distance(&self, point: Vec3) -> f32 {
        self.normal.dot(point) - self.offset
    }
}

/// Top left, top right, bottom right, bottom left.
const CORNERS: [Vec2; 4] = [Vec2::new(-1.0, 1.0), Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::NEG_ONE];

impl Shot {
    /// `point` in view space: x and y from -1 to 1 across the picture, right and up, and z its
    /// depth. `None` for a point that is not in front of the camera.
    pub fn to_view(&self, point: Vec3) -> Option<Vec3> {
        let local = self.rolled().conjugate() * (point - self.position);
        let (depth, spread) = (-local.z, self.spread());
        let across = (local.truncate() - spread.skew * depth) / spread.half_size(depth);
        (depth > 0.0).then(|| across.extend(depth))
    }

    /// The world point at a place in view space: the inverse of [`Shot::to_view`].
    pub fn view_point(&self, view: Vec3) -> Vec3 {
        self.position + self.rolled() * self.local_point(view)
    }

    pub(crate) fn local_point(&self, view: Vec3) -> Vec3 {
        let spread = self.spread();
        (view.truncate() * spread.half_size(view.z) + spread.skew * view.z).extend(-view.z)
    }

    /// The pixel that shows `point`, perhaps off the picture. `None` behind the near plane.
    pub fn to_screen(&self, point: Vec3) -> Option<Vec2> {
        let view = self.to_view(point).filter(|view| view.z >= self.lens.near)?;
        Some(Vec2::new(1.0 + view.x, 1.0 - view.y) * self.viewport / 2.0)
    }

    /// The world point that `pixel` shows at `depth`.
    pub fn screen_point(&self, pixel: Vec2, depth: f32) -> Vec3 {
        self.view_point(self.pixel_to_view(pixel).extend(depth))
    }

    /// The ray through `pixel`, from the camera or, for an orthographic lens, the near plane.
    pub fn screen_ray(&self, pixel: Vec2) -> Ray {
        let (across, spread) = (self.pixel_to_view(pixel), self.spread());
        let flat = self.lens.projection == Projection::Orthographic;
        let direction = (across * spread.slope + spread.skew).extend(-1.0).normalize();
        Ray {
            origin: self.view_point(across.extend(if flat { self.lens.near } else { 0.0 })),
            direction: self.rolled() * direction,
        }
    }

    fn pixel_to_view(&self, pixel: Vec2) -> Vec2 {
        (pixel / self.viewport * 2.0 - 1.0) * Vec2::new(1.0, -1.0)
    }

    /// The picture's corners at `depth`: top left, top right, bottom right, bottom left.
    pub fn corners(&self, depth: f32) -> [Vec3; 4] {
        CORNERS.map(|corner| self.view_point(corner.extend(depth)))
    }

    /// The near, far, left, top, right and bottom planes, with normals that point outward.
    pub fn frustum(&self) -> [Plane; 6] {
        let (spread, rotation) = (self.spread(), self.rolled());
        let side = |out: Vec2| {
            let lean = out.abs().dot(spread.slope) + out.dot(spread.skew);
            (out.extend(lean), out.abs().dot(spread.base))
        };
        let ends = [(Vec3::Z, -self.lens.near), (Vec3::NEG_Z, self.lens.far)];
        let [left, top, right, bottom] = [Vec2::NEG_X, Vec2::Y, Vec2::X, Vec2::NEG_Y].map(side);
        [ends[0], ends[1], left, top, right, bottom].map(|(local, offset)| {
            let normal = rotation * local.normalize();
            Plane { normal, offset: offset / local.length() + normal.dot(self.position) }
        })
    }

    /// Whether `point` is in view. Walls are not considered.
    pub fn sees_point(&self, point: Vec3) -> bool {
        self.sees_sphere(point, 0.0)
    }

    /// Whether any of a sphere may be in view. Just outside an edge of the frustum it errs
    /// toward yes, as an engine's culling does.
    pub fn sees_sphere(&self, centre: Vec3, radius: f32) -> bool {
        self.frustum().iter().all(|plane| plane.distance(centre) <= radius)
    }

    /// Whether any of an axis-aligned box may be in view. It errs as [`Shot::sees_sphere`] does.
    pub fn sees_box(&self, min: Vec3, max: Vec3) -> bool {
        let (centre, half) = ((min + max) / 2.0, (max - min).abs() / 2.0);
        self.frustum().iter().all(|plane| plane.distance(centre) <= plane.normal.abs().dot(half))
    }

    /// The radius of the sphere round the camera that holds its near plane.
    pub fn near_radius(&self) -> f32 {
        let (spread, near) = (self.spread(), self.lens.near);
        (spread.half_size(near) + spread.skew.abs() * near).extend(near).length()
    }
}

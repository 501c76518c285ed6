//! Jibcam's `World` on `parry3d` shapes.

use jibcam::glam::Vec3;
use jibcam::{Hit, World};
use parry3d::math::Pose;
use parry3d::query::{self, Ray, ShapeCastOptions};
use parry3d::shape::{Ball, SharedShape};

/// A list of shapes. A real game would put a broad phase in front of it.
#[derive(Default)]
pub struct Level {
    pub shapes: Vec<(Pose, SharedShape)>,
}

impl Level {
    pub fn add_box(&mut self, centre: Vec3, size: Vec3) {
        let shape = SharedShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0);
        self.shapes.push((Pose::from_translation(centre), shape));
    }

    /// An upright cylinder that stands on `foot`.
    pub fn add_pillar(&mut self, foot: Vec3, width: f32, height: f32) {
        let shape = SharedShape::cylinder(height / 2.0, width / 2.0);
        self.shapes.push((Pose::from_translation(foot + Vec3::Y * height / 2.0), shape));
    }

    fn nearest(&self, test: impl Fn(&Pose, &SharedShape) -> Option<Hit>) -> Option<Hit> {
        let hits = self.shapes.iter().zip(0..).filter_map(|((pose, shape), collider)| {
            test(pose, shape).map(|hit| Hit { collider, ..hit })
        });
        hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}

impl World for Level {
    fn ray(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let (direction, length) = (to - from).normalize_and_length();
        let ray = Ray::new(from, direction);
        self.nearest(|pose, shape| {
            let hit = shape.cast_ray_and_get_normal(pose, &ray, length, true)?;
            let distance = hit.time_of_impact;
            let point = ray.point_at(distance);
            (distance > 0.0).then_some(Hit { distance, point, normal: hit.normal, collider: 0 })
        })
    }

    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let (direction, length) = (to - from).normalize_and_length();
        let (ball, start) = (Ball::new(radius), Pose::from_translation(from));
        let options = ShapeCastOptions::with_max_time_of_impact(length);
        self.nearest(|pose, shape| {
            let cast =
                query::cast_shapes(&start, direction, &ball, pose, Vec3::ZERO, &**shape, options);
            let hit = cast.ok()?.filter(|hit| hit.time_of_impact > 0.0)?;
            let (point, normal) = (pose * hit.witness2, pose.rotation * hit.normal2);
            Some(Hit { distance: hit.time_of_impact, point, normal, collider: 0 })
        })
    }

    fn overlap(&self, centre: Vec3, radius: f32) -> Option<Vec3> {
        let (ball, place) = (Ball::new(radius), Pose::from_translation(centre));
        let pushes = self.shapes.iter().filter_map(|(pose, shape)| {
            let contact = query::contact(&place, &ball, pose, &**shape, 0.0).ok()??;
            Some(contact.normal2 * -contact.dist)
        });
        pushes.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    }
}

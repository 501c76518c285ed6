//! Lines of sight that pass through thin things.

use std::f32::consts::SQRT_2;

use glam::Vec3;

use crate::{Hit, Shot, World};

/// How far past a surface a ray starts again.
const PIERCE: f32 = 0.005;
/// The most surfaces that one line passes.
const LAYERS: usize = 8;

/// Asks a world what is in the way, leaving out posts and rails. Width is measured with rays, so
/// a post that is part of a level's one mesh counts as thin too.
///
/// ```
/// use jibcam::avoid::Sight;
/// use jibcam::glam::Vec3;
///
/// let sight = Sight { world: &jibcam::OpenSpace, thin_width: 0.2, up: Vec3::Y };
/// assert!(sight.blocker(Vec3::ZERO, Vec3::X).is_none());
/// ```
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    /// What is asked.
    pub world: &'a dyn World,
    /// Things up to this wide are left out.
    pub thin_width: f32,
    /// The direction that posts stand in.
    pub up: Vec3,
}

impl Sight<'_> {
    /// The first wide thing on the line.
    pub fn blocker(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        surfaces(self.world, from, to).find(|hit| !self.is_thin(hit))
    }

    /// Whether `to` is in sight of `from`, and not inside one of the thin things on the way.
    pub(crate) fn reaches(&self, from: Vec3, to: Vec3) -> bool {
        let mut last = None;
        surfaces(self.world, from, to).all(|hit| self.is_thin(last.insert(hit)))
            && last.is_none_or(|entry| self.world.ray(to, entry.point).is_some())
    }

    /// Where a swept sphere meets something, if that is wide.
    pub(crate) fn swept_blocker(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        // A sphere often touches an edge, whose normal says nothing of either face. Look at the
        // face just behind the contact.
        self.world.sweep(from, to, radius).filter(|contact| {
            let inside = contact.point - contact.normal * 0.02;
            self.world.ray(from, inside).is_some_and(|face| !self.is_thin(&face))
        })
    }

    /// Thin things are narrow in two directions out of three.
    fn is_thin(&self, hit: &Hit) -> bool {
        if self.thin_width <= 0.0 {
            return false;
        }
        let (width, normal) = (self.thin_width * 1.05, hit.normal);
        let across = normal.cross(self.up).normalize_or(normal.any_orthonormal_vector());
        let along = normal.cross(across);
        match self.depth(hit.point, -normal, width) {
            Some(thickness) => {
                let middle = hit.point - normal * thickness / 2.0;
                self.is_narrow(middle, across, width) || self.is_narrow(middle, along, width)
            }
            // The top of a post is deep, and may be measured across its diagonal.
            None => {
                let (middle, width) = (hit.point - normal * width / 2.0, width * SQRT_2);
                normal.dot(self.up).abs() > 0.7
                    && self.is_narrow(middle, across, width)
                    && self.is_narrow(middle, along, width)
            }
        }
    }

    fn is_narrow(&self, middle: Vec3, axis: Vec3, width: f32) -> bool {
        self.depth(middle, axis, width)
            .is_some_and(|side| self.depth(middle, -axis, width - side).is_some())
    }

    /// How far the solid at `point` reaches along `direction`, if that is less than `most`. A ray
    /// that comes back from there meets nothing when it starts inside.
    fn depth(&self, point: Vec3, direction: Vec3, most: f32) -> Option<f32> {
        self.world.ray(point + direction * most, point).map(|hit| most - hit.distance)
    }
}

/// The host's ids of the things between `from` and `to`, nearest first, thin ones too. It stops
/// after eight surfaces, and an id may repeat.
pub fn occluders(world: &dyn World, from: Vec3, to: Vec3) -> impl Iterator<Item = u64> {
    surfaces(world, from, to).map(|hit| hit.collider)
}

fn surfaces(world: &dyn World, from: Vec3, to: Vec3) -> impl Iterator<Item = Hit> {
    let (direction, length) = (to - from).normalize_and_length();
    let mut start = 0.0;
    std::iter::from_fn(move || {
        let hit = (start < length).then(|| world.ray(from + direction * start, to))??;
        let distance = start + hit.distance;
        start = distance + PIERCE;
        Some(Hit { distance, ..hit })
    })
    .take(LAYERS)
}

/// Whether the camera is within `distance` of its subject, where a character should fade. Once it
/// `was`, it stays so a little farther out, so that the answer does not flicker.
pub fn is_too_close(shot: &Shot, distance: f32, was: bool) -> bool {
    let reach = if was { distance * 1.15 } else { distance };
    shot.pivot.or(shot.subject).is_some_and(|it| it.distance_squared(shot.position) < reach * reach)
}

//! The hard guard, which keeps the near plane out of geometry whatever came before it.

use glam::Vec3;

use super::Sight;
use crate::view::Projection;
use crate::{Shot, World};

/// The gap left after a contact: a sweep that starts touching a wall would pass through it.
const SKIN: f32 = 0.004;
/// A camera held this far from its place looks for another way there.
const STUCK: f32 = 0.05;
/// Held this far, it gives up and jumps through to any free place.
const LOST: f32 = 2.0;

/// The longest move that one overlap test covers. A larger sphere would mostly touch something.
const SHORT_MOVE: f32 = 0.4;

/// The radius that the guard keeps free round `shot`.
pub(crate) fn guard_radius(shot: &Shot) -> f32 {
    shot.near_radius() * 1.1 + 0.01
}

/// Moves a sphere from a free place toward `to`, sliding along what it meets.
///
/// ```
/// use jibcam::glam::Vec3;
///
/// assert_eq!(jibcam::avoid::slide(&jibcam::OpenSpace, Vec3::ZERO, Vec3::X, 0.2), Vec3::X);
/// ```
pub fn slide(world: &dyn World, mut from: Vec3, mut to: Vec3, radius: f32) -> Vec3 {
    let mut last_normal: Option<Vec3> = None;
    for _ in 0..4 {
        let (direction, length) = (to - from).normalize_and_length();
        if length < 1e-6 {
            break;
        }
        let Some(hit) = world.sweep(from, to, radius) else { return to };
        let facing = (-direction.dot(hit.normal)).max(0.05);
        from += direction * (hit.distance - SKIN / facing).max(0.0);
        let gap = (from - hit.point).dot(hit.normal) - radius;
        let mut rest = (to - from).reject_from_normalized(hit.normal);
        if let Some(other) = last_normal.filter(|other| rest.dot(*other) < 0.0) {
            let crease = other.cross(hit.normal).normalize_or_zero();
            rest = crease * rest.dot(crease) + other * SKIN / 2.0;
        }
        to = from + rest + hit.normal * (SKIN - gap).clamp(0.0, SKIN);
        last_normal = Some(hit.normal);
    }
    from
}

/// The nearest place where a sphere touches nothing, if a few pushes find one.
fn push_out(world: &dyn World, mut centre: Vec3, radius: f32) -> Option<Vec3> {
    for _ in 0..6 {
        let Some(push) = world.overlap(centre, radius) else { return Some(centre) };
        centre += push + push.normalize_or_zero() * SKIN;
    }
    None
}

/// Sweeps the camera from its last safe place to its new one. An overlap test alone sees nothing
/// inside a triangle-mesh wall.
#[derive(Debug, Clone, Default)]
pub(crate) struct Guard {
    safe: Option<Vec3>,
    /// Whether it moved the camera in the last frame.
    touching: bool,
}

impl Guard {
    pub fn forget(&mut self) {
        self.safe = None;
    }

    pub fn warp(&mut self, offset: Vec3) {
        self.safe = self.safe.map(|safe| safe + offset);
    }

    /// Whether the guard applies: an orthographic near plane is as large as the whole view.
    pub fn covers(shot: &Shot) -> bool {
        shot.lens.projection != Projection::Orthographic && shot.lens.setback == 0.0
    }

    /// Keeps shake out of walls, for a camera that may itself stand where it likes.
    pub fn protect_shake(world: &dyn World, steady: Vec3, shot: &mut Shot) {
        let radius = guard_radius(shot);
        if shot.position != steady && world.overlap(steady, radius).is_none() {
            shot.position = slide(world, steady, shot.position, radius);
        }
    }

    /// Moves `shot` to a safe place. `steady` is where it would be without shake. `pulls_in` says
    /// that avoidance will bring the camera into sight of its pivot by itself.
    pub fn protect(&mut self, sight: &Sight, steady: Vec3, pulls_in: bool, shot: &mut Shot) {
        // In a gap too narrow for the near plane, a nearer plane is smaller.
        for _ in 0..3 {
            if let Some(place) = self.place(sight, steady, pulls_in, shot) {
                self.touching = place != shot.position;
                (self.safe, shot.position) = (Some(place), place);
                return;
            }
            if shot.lens.projection == Projection::Perspective {
                shot.lens.near /= 3.0;
            }
        }
        self.safe = None;
        shot.position = shot.pivot.filter(|_| pulls_in).unwrap_or(steady);
    }

    fn place(&self, sight: &Sight, steady: Vec3, pulls_in: bool, shot: &mut Shot) -> Option<Vec3> {
        let (world, wanted, radius) = (sight.world, shot.position, guard_radius(shot));
        // In the open, one sphere round the whole of a short move answers everything. It is centred
        // on the safe place, since a mesh is not seen from behind.
        if let Some(safe) =
            self.safe.filter(|safe| safe.distance(wanted) < SHORT_MOVE && !self.touching)
            && world.overlap(safe, radius + safe.distance(wanted)).is_none()
        {
            return Some(wanted);
        }
        let pivot = shot.pivot.filter(|_| pulls_in);
        let seen = |place: &Vec3| pivot.is_none_or(|pivot| sight.reaches(pivot, *place));
        let go = |from: Vec3| {
            let end = slide(world, push_out(world, from, radius)?, wanted, radius);
            // A sweep that ran its whole length proves its end free; a slide only nearly does.
            if end == wanted { Some(end) } else { push_out(world, end, radius) }
        };
        let afresh = || push_out(world, steady, radius).filter(seen).and_then(go);
        let Some(slid) = self.safe.and_then(go) else {
            return afresh().or_else(|| go(pivot?));
        };
        let held = slid.distance(wanted);
        if held < STUCK {
            return Some(slid);
        }
        if pivot.is_some() {
            let nearer = |place: &Vec3| place.distance(wanted) < held - STUCK;
            return Some(afresh().filter(nearer).unwrap_or(slid));
        }
        // A surface that faces the wanted place shows that the place is outside the solid.
        let lost = slid.distance(steady) > LOST || sight.blocker(slid, steady).is_none();
        if lost && world.overlap(steady, radius).is_none() && world.ray(steady, slid).is_some() {
            shot.cut |= slid.distance(steady) > LOST;
            return go(steady);
        }
        Some(slid)
    }
}

//! The questions that a boom asks of the world.

use glam::Vec3;

use super::{Avoidance, Sight};
use crate::motion::decay;

/// A boom keeps this much length, so that it keeps a direction.
pub(super) const STUB: f32 = 0.02;
/// The farthest that the feeler strays from the boom, as a share of its length.
const FEELER_SPREAD: f32 = 0.6;
/// Smooths the motion that aims the feeler, so that it scans outward and skips nothing.
const FEELER_HALF_LIFE: f32 = 0.06;
/// Seconds for which an answer of "nothing there" is trusted.
const SHELF_LIFE: f32 = 0.06;

/// What every boom of a rig shares in one frame.
pub(super) struct Reach<'a> {
    pub settings: &'a Avoidance,
    pub sight: Sight<'a>,
    /// Of the sphere that must fit at the boom's tip.
    pub radius: f32,
    pub dt: f32,
    pub settle: bool,
}

impl Reach<'_> {
    /// The length at which a wall on this line stops a boom, and the wall's own distance. The
    /// length is infinite if nothing stops it within `range`.
    pub fn line(&self, root: Vec3, direction: Vec3, range: f32) -> (f32, Option<f32>) {
        let margin = self.settings.margin.max(self.radius);
        let wall = self.sight.blocker(root, root + direction * (range + margin));
        let clear = wall.map_or(f32::INFINITY, |hit| {
            // Along a glancing wall the sphere touches long before its centre does.
            let facing = (-direction.dot(hit.normal)).max(0.02);
            let gap = margin.max(self.radius * 1.1 / facing);
            (hit.distance - gap).max(hit.distance * 0.2).max(STUB)
        });
        (clear, wall.map(|hit| hit.distance))
    }
}

/// A question that only warns early, and so need not be asked in every frame while it finds
/// nothing. Once it finds something it is asked in every frame, so that motion stays smooth.
#[derive(Debug, Clone, Default)]
pub(super) struct Reading {
    trusted: f32,
}

impl Reading {
    pub fn read(&mut self, dt: f32, ask: impl FnOnce() -> f32) -> f32 {
        self.trusted -= dt;
        if self.trusted > 0.0 {
            return f32::INFINITY;
        }
        let length = ask();
        self.trusted = if length.is_finite() { 0.0 } else { SHELF_LIFE };
        length
    }
}

/// Looks along the line where a boom will soon be.
#[derive(Debug, Clone, Default)]
pub(super) struct Feeler {
    /// The smoothed velocities of the root, and of the tip at full length.
    drift: [Vec3; 2],
    /// How far the root can go on before it meets something.
    headway: Reading,
}

impl Feeler {
    /// The length at which something within `range` will stop the boom. `moved` is how far root
    /// and tip moved in this frame.
    pub fn feel(
        &mut self,
        reach: &Reach,
        root: Vec3,
        tip: Vec3,
        range: f32,
        moved: [Vec3; 2],
    ) -> f32 {
        if reach.dt > 0.0 {
            let keep = decay(FEELER_HALF_LIFE, reach.dt);
            self.drift = [0, 1].map(|end| (moved[end] / reach.dt).lerp(self.drift[end], keep));
        }
        let (direction, full) = (tip - root).normalize_and_length();
        let [mut root_lead, tip_lead] = self.drift.map(|drift| {
            let lead = drift.reject_from_normalized(direction) * reach.settings.look_ahead_time;
            lead.clamp_length_max(FEELER_SPREAD * full)
        });
        let matters = |lead: Vec3| lead.length_squared() > reach.radius * reach.radius / 4.0;
        if !matters(root_lead) && !matters(tip_lead) {
            return f32::INFINITY;
        }
        let ahead = (tip - root + tip_lead - root_lead).normalize();
        if matters(root_lead) {
            // A character that heads for a wall or the floor will stop short of it.
            let headway = self.headway.read(reach.dt, || {
                let hit = reach.sight.blocker(root, root + root_lead * 1.5);
                hit.map_or(f32::INFINITY, |hit| (hit.distance - reach.settings.margin).max(0.0))
            });
            root_lead = root_lead.clamp_length_max(headway / 1.5);
        }
        reach.line(root + root_lead, ahead, range).0
    }

    /// Whether the boom has only just begun to swing, so that the feeler is barely ahead and
    /// what it finds is about to arrive.
    pub fn is_short(&self, reach: &Reach, moved: [Vec3; 2]) -> bool {
        let swing = (moved[1] - moved[0]) / reach.dt;
        (self.drift[1] - self.drift[0]).length_squared() < (0.6 * swing).length_squared()
    }
}

//! The zones along one axis, and a target's exact motion through them.

use std::f32::consts::LN_2;

use crate::motion::{Damping, limit};

/// How many times harder the camera pulls on the part of a gap that lies beyond the soft zone.
const HURRY: f32 = 4.0;
/// A half-life below this counts as none.
const INSTANT: f32 = 1e-5;

/// The zones along one axis. Each pair is the lower and the upper edge.
///
/// ```
/// let [across, _] = jibcam::zone::ScreenZones::default().bands();
/// let pixels = across.map(|edge| edge * 960.0);
/// assert_eq!(pixels.trail(0.0, 5000.0, 0.01), 768.0);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Band {
    /// Where the target belongs.
    pub place: f32,
    /// Between these the camera rests.
    pub dead: [f32; 2],
    /// Between these it eases after the target.
    pub soft: [f32; 2],
    /// The target never passes these.
    pub hard: [f32; 2],
    /// Seconds to close half the gap to the dead zone.
    pub half_life: f32,
}

impl Band {
    /// The same band in another unit, such as metres or radians. `convert` must be increasing.
    pub fn map(self, convert: impl Fn(f32) -> f32) -> Self {
        let [dead, soft, hard] = [self.dead, self.soft, self.hard].map(|pair| pair.map(&convert));
        Self { place: convert(self.place), dead, soft, hard, ..self }
    }

    /// `at`, held to the hard limits.
    pub fn hold(&self, at: f32) -> f32 {
        limit(at, self.hard[0], self.hard[1])
    }

    /// Where a target settles that keeps `velocity`.
    pub fn steady(&self, velocity: f32) -> f32 {
        if velocity == 0.0 {
            return self.place;
        }
        let side = usize::from(velocity > 0.0);
        let (gap, soft) = (velocity * self.half_life / LN_2, self.soft[side] - self.dead[side]);
        let beyond = if gap.abs() > soft.abs() { gap - soft } else { 0.0 };
        self.hold(self.dead[side] + gap - beyond * (1.0 - 1.0 / HURRY))
    }

    /// Where a target at `at` is after it has moved by `travel` in `dt` seconds, and the camera
    /// has followed. Exact for a steady speed, so any frame rate gives the same motion.
    pub fn trail(&self, at: f32, travel: f32, dt: f32) -> f32 {
        if self.half_life < INSTANT {
            return limit(at + travel, self.dead[0], self.dead[1]);
        }
        let (mut at, rate) = (self.hold(at), dt * LN_2 / self.half_life);
        let speed = |at: f32| travel - rate * self.gap(at);
        // The speed depends on the place alone, so the target goes one way through the zones,
        // and within each it follows an exponential. Time runs from 0 to 1.
        let way = speed(at).signum();
        let mut edges = [
            (self.soft[0], HURRY),
            (self.dead[0], 1.0),
            (self.dead[1], 0.0),
            (self.soft[1], 1.0),
            (self.hard[1], HURRY),
        ];
        if way < 0.0 {
            let ends = [self.soft[1], self.dead[1], self.dead[0], self.soft[0], self.hard[0]];
            edges.iter_mut().zip(ends).for_each(|(edge, end)| edge.0 = end);
        }
        let mut left = 1.0;
        for (edge, stiffness) in edges {
            if (edge - at) * way <= 0.0 {
                continue;
            }
            let (start, pull) = (speed(at), rate * stiffness);
            let end = at - Damping::with_exponent(pull * left).trail(0.0, start * left);
            if (end - edge) * way <= 0.0 || speed(edge) * way <= 0.0 {
                return if way > 0.0 { end.min(edge) } else { end.max(edge) };
            }
            let unpulled = (edge - at) / start;
            left -= if pull > 0.0 { -(-pull * unpulled).ln_1p() / pull } else { unpulled };
            (at, left) = (edge, left.max(0.0));
        }
        at
    }

    /// How far `at` is outside the dead zone, with the part beyond the soft zone counting more.
    fn gap(&self, at: f32) -> f32 {
        let outside = |[low, high]: [f32; 2]| at - limit(at, low, high);
        outside(self.dead) + (HURRY - 1.0) * outside(self.soft)
    }
}

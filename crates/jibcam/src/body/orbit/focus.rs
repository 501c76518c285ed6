//! The point that an orbit circles, which trails its target through a dead zone.

use std::f32::consts::LN_2;

use glam::Vec3;

use crate::Track;
use crate::motion::{Damping, steady_lag, sub_steps};
use crate::setting::{FAR, LONG, settings};

/// Stands in for a half-life of 0 where a rate must stay finite.
const INSTANT: f32 = 1e-5;

settings! {
    /// How a point trails its target. Inside the dead zone it drifts back slowly; the pull from
    /// outside is added to that drift, so its speed has no kink at the edge.
    #[derive(Copy)]
    pub struct Focus {
        /// Seconds to close half the gap beyond the dead zone. 0 holds the target at its edge.
        half_life: f32 = 0.07, in (0.0, LONG);
        /// Radius in which the target moves without pulling the camera along. 0 has none.
        dead_zone: f32 = 0.25, in (0.0, FAR);
        /// Real seconds to close half the gap inside the dead zone. 0 closes it at once.
        recenter_half_life: f32 = 0.6, in (0.0, LONG);
    }
}

impl Focus {
    fn rates(&self) -> (f32, f32) {
        (LN_2 / self.recenter_half_life.max(INSTANT), LN_2 / self.half_life.max(INSTANT))
    }

    pub(crate) fn steady_lag(&self, velocity: Vec3) -> Vec3 {
        if self.dead_zone == 0.0 {
            return steady_lag(velocity, self.half_life);
        }
        let ((inside, outside), speed) = (self.rates(), velocity.length());
        let gap = (speed / inside).min((speed + outside * self.dead_zone) / (inside + outside));
        velocity.normalize_or_zero() * -gap
    }

    /// The lag after the target's latest move.
    pub(crate) fn trail(&self, mut lag: Vec3, target: &Track) -> Vec3 {
        if self.dead_zone == 0.0 {
            return Damping::new(self.half_life, target.dt).trail(lag, target.travel);
        }
        let (count, real_dt) = sub_steps(target.real_dt);
        let (travel, (inside, outside)) = (target.travel / count as f32, self.rates());
        let (drift, pull) = (inside * real_dt, outside * target.dt / count as f32);
        for _ in 0..count {
            lag = if pull < 1.0 {
                let exponent = |lag: Vec3| drift + pull * self.share_outside(lag.length());
                let halfway = Damping::with_exponent(exponent(lag) / 2.0).trail(lag, travel / 2.0);
                Damping::with_exponent(exponent(halfway)).trail(lag, travel)
            } else {
                // A pull this stiff would ring in the form above: settle along the radius.
                let free = Damping::with_exponent(drift).trail(lag, travel);
                free * (1.0 - self.share_outside(free.length()) * pull / (1.0 + pull))
            };
        }
        lag
    }

    fn share_outside(&self, gap: f32) -> f32 {
        if gap > self.dead_zone { 1.0 - self.dead_zone / gap } else { 0.0 }
    }
}

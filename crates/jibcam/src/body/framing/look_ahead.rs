//! Showing more of where the target is going.

use glam::Vec2;

use super::eased::Eased;
use crate::setting::{LONG, settings};

settings! {
    /// Shows more of where the target is going. Distances are fractions of the view.
    ///
    /// ```
    /// use jibcam::body::{Framing, LookAhead};
    ///
    /// let look_ahead = LookAhead { facing: 0.15, ..LookAhead::default() };
    /// let runner = Framing { look_ahead, ..Framing::default() };
    /// ```
    #[derive(Copy)]
    pub struct LookAhead {
        /// Seconds of the target's velocity to look ahead by, along each axis. 0 does not.
        time: Vec2 = Vec2::ZERO, in (0.0, LONG);
        /// The farthest that velocity leads the view.
        limit: Vec2 = Vec2::splat(0.3), in (0.0, 1.0);
        /// How far the view leads on the side that the target last went, moving or not. 0 does not.
        facing: f32 = 0.0, in (0.0, 1.0);
        /// How far the target must go back before that side swaps. 0 swaps at once.
        facing_threshold: f32 = 0.05, in (0.0, 1.0);
        /// Seconds to make half of a change in the lead. 0 makes it at once.
        half_life: f32 = 0.3, in (0.0, LONG);
    }
}

/// In fractions of the view.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lead {
    eased: Eased<Vec2>,
    /// -1 or 1, or 0 until the target has gone anywhere.
    side: f32,
    /// How far the target is from where it last turned back.
    back: f32,
}

impl LookAhead {
    fn goal(&self, velocity: Vec2, side: f32) -> Vec2 {
        (velocity * self.time).min(self.limit).max(-self.limit) + Vec2::X * side * self.facing
    }

    pub(super) fn snap(&self, lead: &mut Lead, velocity: Vec2) {
        let side = if velocity.x == 0.0 { lead.side } else { velocity.x.signum() };
        *lead = Lead { eased: Eased::at(self.goal(velocity, side)), side, back: 0.0 };
    }

    pub(super) fn update(&self, lead: &mut Lead, travel: Vec2, mut dt: f32) -> Vec2 {
        if dt <= 0.0 {
            return lead.eased.value;
        }
        let velocity = travel / dt;
        lead.back += travel.x;
        if lead.back * lead.side > 0.0 {
            lead.back = 0.0;
        }
        let past = lead.back.abs() - self.facing_threshold;
        if past > 0.0 {
            // The side swaps part of the way through the frame.
            let after = dt * (past / travel.x.abs()).min(1.0);
            lead.eased.toward(self.goal(velocity, lead.side), self.half_life, dt - after);
            (lead.side, lead.back, dt) = (lead.back.signum(), 0.0, after);
        }
        lead.eased.toward(self.goal(velocity, lead.side), self.half_life, dt)
    }
}

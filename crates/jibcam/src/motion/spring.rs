//! A critically damped spring, exact for a goal that moves in a straight line during the step.

use super::Linear;

/// The root of (1 + x) e^-x = 1/2: from rest, half the gap is left at this phase.
const HALF_GAP: f32 = 1.678_347;

/// A follower with momentum, which starts and stops softly.
///
/// ```
/// use jibcam::motion::Spring;
///
/// let mut spring = Spring { lag: 8.0_f32, velocity: 0.0 };
/// spring.trail(0.0, 0.5, 0.5);
/// assert!((spring.lag - 4.0).abs() < 1e-4);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Spring<T> {
    /// The follower minus its goal.
    pub lag: T,
    /// The follower's own velocity.
    pub velocity: T,
}

impl<T: Linear> Spring<T> {
    /// A spring that has settled behind a goal that keeps `velocity`.
    pub fn steady(velocity: T, half_life: f32) -> Self {
        Self { lag: velocity * (-2.0 * half_life / HALF_GAP), velocity }
    }

    /// Advances by `dt` seconds, during which the goal moved by `travel`.
    pub fn trail(&mut self, travel: T, half_life: f32, dt: f32) {
        if half_life < 1e-6 {
            *self = Self::default();
        } else if dt < 1e-6 {
            self.lag = self.lag - travel;
        } else {
            let omega = HALF_GAP / half_life;
            let rest = Self::steady(travel * dt.recip(), half_life);
            let (gap, speed) = (self.lag - rest.lag, self.velocity - rest.velocity);
            let push = (speed + gap * omega) * dt;
            let keep = (-omega * dt).exp();
            self.lag = rest.lag + (gap + push) * keep;
            self.velocity = rest.velocity + (speed - push * omega) * keep;
        }
    }
}

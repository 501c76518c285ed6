//! Exponential damping, exact for a goal that moves in a straight line during the step.

use std::f32::consts::LN_2;

use super::Linear;

/// The share of a gap that is left after `dt` seconds. A half-life of 0 leaves nothing.
pub fn decay(half_life: f32, dt: f32) -> f32 {
    if half_life > 0.0 { (-dt / half_life).exp2() } else { 0.0 }
}

/// The lag at which a follower settles behind a goal that keeps `velocity`.
pub fn steady_lag<T: Linear>(velocity: T, half_life: f32) -> T {
    velocity * (-half_life / LN_2)
}

/// Splits `dt` into equal steps for motion that has no closed form: their number and length.
pub fn sub_steps(dt: f32) -> (u32, f32) {
    // A shade under 60 a second, so that an ordinary frame is one step.
    let count = ((dt * 58.0) as u32).min(63) + 1;
    (count, dt / count as f32)
}

/// One step of damping. It acts on the lag (follower minus goal), which keeps its precision far
/// from the origin and needs no change when the world is shifted.
///
/// ```
/// use jibcam::motion::Damping;
///
/// let lag = Damping::new(0.5, 1.0).trail(8.0_f32, 0.0);
/// assert!((lag - 2.0).abs() < 1e-6);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Damping {
    keep: f32,
    drag: f32,
}

impl Damping {
    /// Damping over `dt` seconds.
    pub fn new(half_life: f32, dt: f32) -> Self {
        if half_life > 0.0 {
            Self::with_exponent(dt * LN_2 / half_life)
        } else {
            Self { keep: 0.0, drag: 0.0 }
        }
    }

    /// Damping for a rate times a time.
    pub(crate) fn with_exponent(x: f32) -> Self {
        if x < 0.25 {
            // The series of (1 - e^-x) / x, whose direct form loses its digits here.
            let drag = 1.0 - x * (1. / 2. - x * (1. / 6. - x * (1. / 24. - x * (1. / 120.))));
            Self { keep: 1.0 - x * drag, drag }
        } else {
            let keep = (-x).exp();
            Self { keep, drag: (1.0 - keep) / x }
        }
    }

    /// The lag after the step, during which the goal moved by `travel`.
    pub fn trail<T: Linear>(self, lag: T, travel: T) -> T {
        lag * self.keep - travel * self.drag
    }
}

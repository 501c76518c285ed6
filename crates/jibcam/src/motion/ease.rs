//! The usual easing curves, under the names that Godot's `Tween` gives them.

use std::f32::consts::PI;

use simple_easing as easing;

/// The shape of an easing curve.
///
/// ```
/// use jibcam::motion::{Ease, Transition};
///
/// assert_eq!(Transition::Quad.at(Ease::In, 0.5), 0.25);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Transition {
    Linear,
    Sine,
    Quint,
    Quart,
    Quad,
    Expo,
    Elastic,
    Cubic,
    Circ,
    Bounce,
    Back,
    Spring,
}

/// Which ends of an easing curve are slow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ease {
    /// The start.
    In,
    /// The end.
    Out,
    /// Both ends.
    InOut,
    /// The middle.
    OutIn,
}

impl Transition {
    /// The eased value at `t`. It is exactly 0 up to 0, and exactly 1 from 1.
    pub fn at(self, ease: Ease, t: f32) -> f32 {
        if t <= 0.0 || t >= 1.0 {
            return t.clamp(0.0, 1.0);
        }
        let rise = |t| self.slow_start(t);
        let settle = |t| 1.0 - self.slow_start(1.0 - t);
        match ease {
            Ease::In => rise(t),
            Ease::Out => settle(t),
            Ease::InOut if t < 0.5 => rise(2.0 * t) / 2.0,
            Ease::InOut => 0.5 + settle(2.0 * t - 1.0) / 2.0,
            Ease::OutIn if t < 0.5 => settle(2.0 * t) / 2.0,
            Ease::OutIn => 0.5 + rise(2.0 * t - 1.0) / 2.0,
        }
    }

    fn slow_start(self, t: f32) -> f32 {
        match self {
            Self::Linear => t,
            Self::Sine => easing::sine_in(t),
            Self::Quint => easing::quint_in(t),
            Self::Quart => easing::quart_in(t),
            Self::Quad => easing::quad_in(t),
            Self::Expo => easing::expo_in(t),
            Self::Elastic => easing::elastic_in(t),
            Self::Cubic => easing::cubic_in(t),
            Self::Circ => easing::circ_in(t),
            Self::Bounce => easing::bounce_in(t),
            Self::Back => easing::back_in(t),
            // A swing that grows out of rest: played backwards, a spring that rings down.
            Self::Spring => t * t * (3.5 * PI * (1.0 - t).powi(2)).cos(),
        }
    }
}

//! How one camera hands over to another.

use crate::Clock;
use crate::motion::{Curve, Ease, Transition};
use crate::setting::{FAR, LONG, settings};

/// The way that a camera travels in a blend.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum BlendPath {
    /// Spherical if both cameras frame the same subject, and otherwise straight.
    #[default]
    Auto,
    /// A straight line.
    Straight,
    /// Round the subject, changing height evenly.
    Cylindrical,
    /// Round and over the subject.
    Spherical,
}

settings! {
    /// How one camera hands over to another.
    ///
    /// ```
    /// let mut director = jibcam::Director::default();
    /// director.default_blend = jibcam::Blend::over(0.5);
    /// ```
    pub struct Blend {
        /// Seconds that it takes. 0 cuts.
        duration: f32 = 1.0, in (0.0, LONG);
        /// Average speed in units a second, in place of `duration`. 0 uses the duration.
        speed: f32 = 0.0, in (0.0, FAR);
        /// The shape of the easing.
        transition: Transition = Transition::Sine;
        /// Which ends are slow.
        ease: Ease = Ease::InOut;
        /// Easing from (0, 0) to (1, 1), in place of `transition` and `ease`.
        curve: Option<Curve> = None, check validate;
        /// The way that the camera travels.
        path: BlendPath = BlendPath::Auto;
        /// The time that it runs on.
        clock: Clock = Clock::Game;
    }
}

impl Blend {
    /// The default easing over `seconds`.
    pub fn over(seconds: f32) -> Self {
        Self { duration: seconds, ..Self::default() }
    }

    /// No blend at all.
    pub fn cut() -> Self {
        Self::over(0.0)
    }

    /// The incoming camera's share of the view, `time` of the way through.
    pub fn weight(&self, time: f32) -> f32 {
        match &self.curve {
            // A curve that misses its corners is tilted to meet them, so neither end jumps.
            Some(curve) => {
                curve.at(time) - curve.at(0.0) * (1.0 - time) + (1.0 - curve.at(1.0)) * time
            }
            None => self.transition.at(self.ease, time),
        }
    }
}

settings! {
    /// The blend between two cameras, by name.
    pub struct BlendRule {
        /// The outgoing camera. Empty means any.
        from: String = String::new();
        /// The incoming camera. Empty means any.
        to: String = String::new();
        /// The blend to use.
        blend: Blend = Blend::default(), check validate;
    }
}

/// The most specific blend: a rule for the pair, the incoming camera's own, a rule for the
/// incoming camera, one for the outgoing camera, then one for any pair.
pub(super) fn most_specific<'a>(
    rules: &'a [BlendRule],
    from: &str,
    to: &str,
    blend_in: Option<&'a Blend>,
) -> Option<&'a Blend> {
    let rule = |from: &str, to: &str| {
        rules.iter().find(|rule| rule.from == from && rule.to == to).map(|rule| &rule.blend)
    };
    let pair = rule(from, to).filter(|_| !from.is_empty() && !to.is_empty());
    let incoming = || rule("", to).filter(|_| !to.is_empty());
    pair.or(blend_in).or_else(incoming).or_else(|| rule(from, "")).or_else(|| rule("", ""))
}

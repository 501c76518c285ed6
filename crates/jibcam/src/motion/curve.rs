//! A curve that a user draws.

use std::sync::Arc;

use super::lerp;
use crate::setting::{FAR, Ranged, SettingError, Settings};

/// A function on 0 to 1, as evenly spaced samples. Cloning shares them.
///
/// ```
/// use jibcam::motion::Curve;
///
/// assert_eq!(Curve::from_fn(|x| 2.0 * x).at(0.25), 0.5);
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Curve(Arc<[f32; SPANS + 1]>);

const SPANS: usize = 256;

impl Curve {
    /// Samples `function` from 0 to 1.
    pub fn from_fn(mut function: impl FnMut(f32) -> f32) -> Self {
        Self(Arc::new(std::array::from_fn(|i| function(i as f32 / SPANS as f32))))
    }

    /// The value at `x`, which is held to 0 to 1.
    pub fn at(&self, x: f32) -> f32 {
        let place = x.clamp(0.0, 1.0) * SPANS as f32;
        let span = (place as usize).min(SPANS - 1);
        lerp(self.0[span], self.0[span + 1], place - span as f32)
    }
}

impl Settings for Curve {
    fn validate(&self) -> Result<(), SettingError> {
        self.0.iter().try_for_each(|value| value.check("curve", -FAR, FAR))
    }
}

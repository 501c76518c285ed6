//! Smooth seeded noise on six axes.

use std::fmt;
use std::sync::Arc;

use fastnoise_lite::FastNoiseLite;
use glam::Vec3;

/// Noise is read round a circle of this radius, so that a long session meets no seam and loses no
/// precision.
const LOOP_RADIUS: f64 = 256.0;

/// Noise for a shift and for a turn, each at most 1 long. `travel` is in bumps of the noise.
pub(super) fn simplex(seed: i32, travel: f64) -> [Vec3; 2] {
    let (y, x) = (travel / LOOP_RADIUS).sin_cos();
    let (x, y) = ((x * LOOP_RADIUS) as f32, (y * LOOP_RADIUS) as f32);
    let mut noise = FastNoiseLite::new();
    noise.set_frequency(Some(1.0));
    six_axes(|axis| {
        noise.set_seed(Some(seed.wrapping_mul(7).wrapping_add(i32::from(axis))));
        noise.get_noise_2d(x, y)
    })
}

fn six_axes(mut sample: impl FnMut(u8) -> f32) -> [Vec3; 2] {
    [0, 3].map(|first| {
        let axes = Vec3::new(sample(first), sample(first + 1), sample(first + 2));
        if axes.is_finite() { axes.clamp_length_max(1.0) } else { Vec3::ZERO }
    })
}

/// A game's own noise, in place of the built-in one. Cloning shares it.
///
/// ```
/// use jibcam::effect::{Noise, ShakeProfile};
///
/// let wobble = Noise::new(|travel, axis| (travel + f32::from(axis)).sin());
/// let profile = ShakeProfile { noise: Some(wobble), ..ShakeProfile::default() };
/// ```
#[derive(Clone)]
pub struct Noise(Arc<dyn Fn(f32, u8) -> f32 + Send + Sync>);

impl Noise {
    /// `sample` gets how far the noise has travelled and an axis from 0 to 5, and returns a value
    /// from -1 to 1.
    pub fn new(sample: impl Fn(f32, u8) -> f32 + Send + Sync + 'static) -> Self {
        Self(Arc::new(sample))
    }

    pub(super) fn at(&self, travel: f64) -> [Vec3; 2] {
        // It runs there and back, to stay continuous and within the precision of an f32.
        const TURN: f64 = 16_384.0;
        let travel = TURN - (travel.rem_euclid(2.0 * TURN) - TURN).abs();
        six_axes(|axis| self.0(travel as f32, axis))
    }
}

impl fmt::Debug for Noise {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Noise")
    }
}

impl PartialEq for Noise {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

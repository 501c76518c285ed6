//! Smoothing, easing and curves that give the same result at any frame rate.

mod curve;
mod damp;
mod ease;
mod spring;

use std::f32::consts::{PI, TAU};
use std::ops::{Add, Mul, Sub};

pub use curve::Curve;
pub use damp::{Damping, decay, steady_lag, sub_steps};
pub use ease::{Ease, Transition};
pub use spring::Spring;

/// A number or a vector.
pub trait Linear:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self>
{
}

impl<T> Linear for T where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>
{
}

/// The point `weight` of the way from `a` to `b`.
pub fn lerp<T: Linear>(a: T, b: T, weight: f32) -> T {
    a + (b - a) * weight
}

/// Like [`lerp`] for positive sizes, growing by equal ratios, as zoom should.
pub fn log_lerp(a: f32, b: f32, weight: f32) -> f32 {
    if a == b { a } else { a * (b / a).powf(weight) }
}

/// Rises from 0 at `start` to 1 at `end`, flat at both.
pub fn smoothstep(start: f32, end: f32, x: f32) -> f32 {
    if x >= end {
        return 1.0;
    }
    let t = ((x - start) / (end - start)).max(0.0);
    if x <= start { 0.0 } else { t * t * (3.0 - 2.0 * t) }
}

/// The same angle between -π and π.
pub fn wrap_radians(angle: f32) -> f32 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}

/// Like `f32::clamp`, but limits that cross give `min` and not a panic.
pub fn limit(value: f32, min: f32, max: f32) -> f32 {
    value.min(max).max(min)
}

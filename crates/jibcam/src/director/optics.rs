//! Blending lenses, also between projections.

use crate::motion::{lerp, log_lerp};
use crate::view::{KeepAspect, Projection};
use crate::{Lens, Shot};

/// The flattest perspective. Flatter would set the eye so far back that its position shook.
const FLATTEST: f32 = 1e-3;

/// The lens `weight` of the way from `a`'s to `b`'s. `depths` is how far the subject is in `a`,
/// in `b` and in the result; between projections its size on screen changes evenly.
pub(super) fn mix_lenses(a: &Shot, b: &Shot, weight: f32, depths: Option<[f32; 3]>) -> Lens {
    let (from, to, weight) = (&a.lens, &b.lens, weight.clamp(0.0, 1.0));
    let mut lens = Lens {
        near: log_lerp(from.near, to.near, weight),
        far: log_lerp(from.far, to.far, weight),
        roll: lerp(from.roll, to.roll, weight),
        setback: 0.0,
        ..*to
    };
    // Both are measured along the extent that the incoming lens keeps.
    let axis = usize::from(to.keep_aspect == KeepAspect::Height);
    let spreads = [from.spread(b.aspect()), to.spread(b.aspect())];
    let [base, slope] = [spreads.map(|it| it.base[axis]), spreads.map(|it| it.slope[axis])];

    if slope == [0.0; 2] {
        lens.size = 2.0 * log_lerp(base[0], base[1], weight);
    } else if base == [0.0; 2] {
        let half_angle = lerp(slope[0].atan(), slope[1].atan(), weight);
        if from.projection == Projection::Frustum || to.projection == Projection::Frustum {
            lens.projection = Projection::Frustum;
            lens.size = 2.0 * half_angle.tan() * lens.near;
            lens.frustum_offset = lerp(spreads[0].skew, spreads[1].skew, weight) * lens.near;
        } else {
            lens.fov = 2.0 * half_angle.to_degrees();
        }
    } else {
        // With no subject, hold the depth at which both lenses show the same extent.
        let agreed = ((base[0] - base[1]) / (slope[1] - slope[0])).abs();
        let fallback = if agreed.is_finite() { agreed } else { 1.0 };
        let depths = depths.unwrap_or([fallback; 3]).map(|depth| depth.max(lens.near));
        let [start, end] = [0, 1].map(|i| base[i] + slope[i] * depths[i]);
        let extent = log_lerp(start, end, weight);
        let slope = lerp(slope[0], slope[1], weight).max(FLATTEST).min(extent / depths[2]);
        lens.projection = Projection::Perspective;
        lens.fov = 2.0 * slope.atan().to_degrees();
        lens.setback = (extent / slope - depths[2]).max(0.0);
    }
    lens
}

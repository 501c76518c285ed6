//! How far a camera must move, or its lens open, to show some spheres.

use glam::{Vec2, Vec3};

use crate::view::{Projection, Spread};
use crate::{Lens, Shot};

/// The view's cross-section inside `margin`, which is a share of the picture on each side.
fn inset(shot: &Shot, margin: f32) -> Spread {
    let (spread, inside) = (shot.spread(), 1.0 - 2.0 * margin);
    Spread { base: spread.base * inside, slope: spread.slope * inside, ..spread }
}

/// Each sphere's place across the view, its depth and its radius.
fn in_view(
    shot: &Shot,
    spheres: impl Iterator<Item = (Vec3, f32)>,
) -> impl Iterator<Item = (Vec2, f32, f32)> {
    let (axes, skew) = (glam::Mat3::from_quat(shot.rolled().conjugate()), shot.spread().skew);
    spheres.map(move |(centre, radius)| {
        let local = axes * (centre - shot.position);
        (local.truncate() + skew * local.z, -local.z, radius)
    })
}

/// How far some spheres reach past the sides of a view.
pub(crate) struct Room {
    /// Past the right and the top, and past the left and the bottom. Below 0 is room to spare.
    over: [Vec2; 2],
    slope: Vec2,
}

impl Room {
    pub fn of(shot: &Shot, margin: f32, spheres: impl Iterator<Item = (Vec3, f32)>) -> Self {
        let spread = inset(shot, margin);
        let secant = (spread.slope * spread.slope + 1.0).map(f32::sqrt);
        let over = in_view(shot, spheres).fold([Vec2::MIN; 2], |over, (across, depth, radius)| {
            let beyond = secant * radius - spread.half_size(depth);
            [over[0].max(beyond + across), over[1].max(beyond - across)]
        });
        Self { over, slope: spread.slope }
    }

    /// How far straight back the camera must go. Below 0 it may come forward.
    pub fn retreat(&self) -> f32 {
        self.back_for(self.over[0].max(self.over[1]))
    }

    /// A small move in the camera's axes that shows everything: across, and back only if need be.
    pub fn least_move(&self) -> Vec3 {
        let back = self.back_for((self.over[0] + self.over[1]) / 2.0).max(0.0);
        let [high, low] = self.over.map(|over| (over - self.slope * back).max(Vec2::ZERO));
        (high - low).extend(back)
    }

    /// Backing away gains an orthographic lens nothing.
    fn back_for(&self, over: Vec2) -> f32 {
        if self.slope.x > 0.0 { (over / self.slope).max_element() } else { 0.0 }
    }
}

/// How many times wider the view must be to show the spheres inside `margin`.
pub(crate) fn widening_to_fit(
    shot: &Shot,
    margin: f32,
    spheres: impl Iterator<Item = (Vec3, f32)>,
) -> f32 {
    let spread = inset(shot, margin);
    let flat = shot.lens.projection == Projection::Orthographic;
    let needed = in_view(shot, spheres).fold(Vec2::ZERO, |most, (across, depth, radius)| {
        let (across, clear) = (across.abs(), depth * depth - radius * radius);
        most.max(match flat {
            true => across + radius,
            false if depth <= radius => Vec2::splat(1e6),
            // The slope of the sphere's outer tangent.
            false => (across * depth + (across * across + clear).map(f32::sqrt) * radius) / clear,
        })
    });
    (needed / if flat { spread.base } else { spread.slope }).max_element()
}

impl Lens {
    /// Makes things look `times` larger, as far as the limits of the field of view allow.
    pub fn magnify(&mut self, times: f32) {
        if self.projection != Projection::Perspective {
            self.size /= times;
        } else if times != 1.0 {
            let slope = (self.fov.to_radians() / 2.0).tan() / times;
            self.widen(2.0 * slope.atan().to_degrees() - self.fov);
        }
    }
}

//! Finding a way out for a character that starts inside a wall.

use std::f32::consts::TAU;

use glam::Vec3;

use crate::view::up_frame;

const DIRECTIONS: u8 = 16;
/// The distances that are tried: from 5 cm, each a quarter farther, to about 10 m.
const NEAREST: f32 = 0.05;
const GROWTH: f32 = 1.25;
const RINGS: i32 = 25;
/// How far from a point the sides of a hollow wall are looked for.
const THICKEST: f32 = 5.0;

/// The nearest place beside or above `from` that `is_free` accepts, within about 10 units. It never
/// looks below, where a character would fall out of the level.
///
/// ```
/// use jibcam::glam::Vec3;
///
/// let place = jibcam::movement::free_place(Vec3::ZERO, Vec3::Y, |at| at.x > 1.0).unwrap();
/// assert!(place.x < 1.3 && place.y == 0.0);
/// ```
pub fn free_place(from: Vec3, up: Vec3, mut is_free: impl FnMut(Vec3) -> bool) -> Option<Vec3> {
    let level = (0..DIRECTIONS).map(|index| {
        // The four axes come first, since most walls face along one.
        let turn = f32::from(index % 4 * 4 + index / 4) / f32::from(DIRECTIONS);
        let (sin, cos) = (turn * TAU).sin_cos();
        up_frame(up) * Vec3::new(cos, 0.0, sin)
    });
    let ways = level.chain([up]);
    let ring = |ring| ways.clone().map(move |way| from + way * (NEAREST * GROWTH.powi(ring)));
    std::iter::once(from).chain((0..RINGS).flat_map(ring)).find(|place| is_free(*place))
}

/// Whether `point` is inside a hollow wall, such as a triangle mesh, where no overlap test finds
/// anything. `ray` gives the first point between two others whose surface faces the first.
pub fn is_enclosed(point: Vec3, up: Vec3, mut ray: impl FnMut(Vec3, Vec3) -> Option<Vec3>) -> bool {
    // A surface that is seen on the way back but not on the way out has its back to the point.
    let mut faces_away = |way: Vec3| {
        let far = point + way * THICKEST;
        let end = ray(point, far).map_or(far, |hit| hit - way * NEAREST.min(hit.distance(point)));
        end.distance(point) > NEAREST && ray(end, point).is_some()
    };
    let axes = [Vec3::X, Vec3::Z].map(|axis| up_frame(up) * axis);
    axes.into_iter().any(|axis| faces_away(axis) && faces_away(-axis))
}

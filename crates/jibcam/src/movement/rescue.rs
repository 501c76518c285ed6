//! Finding a way out for a character that starts inside a wall.

use std::f32::consts::TAU;

use glam::Vec3;

use crate::view::up_frame;

const DIRECTIONS: u8 = 16;
/// The distances that are tried: from 5 cm, each a quarter farther, to about 10 m.
const NEAREST: f32 = 0.05;
const GROWTH: f32 = 1.25;
const RINGS: i32 = 25;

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

//! Whether a view on its way from one room to another shows nothing outside both.

use glam::DVec2;

use super::confiner::{room, seen};
use super::outline::{Edge, Search, Window};
use super::room::Room;
use super::{Bounds, Shape, SmallRoom};
use crate::Shot;

/// Rooms count as joined across a gap of this share of the view's size, about a pixel.
const SEAM: f64 = 1e-3;
/// The same for two solids, in world units.
const SOLID_SEAM: f32 = 0.01;

/// Two different bounds that a blend passes between.
#[derive(Clone, Copy)]
pub(crate) struct Passage<'a>([&'a Bounds; 2]);

impl<'a> Passage<'a> {
    /// `None` unless both ends are confined, to different places, and never show the outside.
    pub fn between(from: Option<&'a Bounds>, to: Option<&'a Bounds>) -> Option<Self> {
        let strict = |it: &Bounds| it.edges.small_room == SmallRoom::Zoom;
        let (from, to) = from.zip(to)?;
        (from.id != to.id && strict(from) && strict(to)).then_some(Self([from, to]))
    }

    /// Whether `shot` is within the two together.
    pub fn covers(&self, shot: &Shot) -> bool {
        if self.0.iter().all(|it| matches!(*it.shape, Shape::Solid(_))) {
            return self.0.iter().any(|it| it.distance(shot.position) <= SOLID_SEAM);
        }
        let [Some(one), Some(other)] = self.0.map(|it| room(it, shot)) else { return true };
        let (centre, seam) = (seen(&one, shot.position), SEAM * one.full.max_element());
        let window = Window { centre, half: one.full - seam };
        let inside = |point| one.contains(point) || other.contains(point);
        let opens = |room: &Room, beyond| {
            let outward = -2.0 * seam * room.to_view.matrix2.determinant().signum();
            room.search(Walls { window, beyond, outward, open: true }).open
        };
        (inside(centre) || inside(centre + 2.0 * seam))
            && opens(&one, &other)
            && opens(&other, &one)
    }
}

/// Checks that the other room lies behind every wall in a window.
struct Walls<'a> {
    window: Window,
    beyond: &'a Room<'a>,
    /// How far to step through a wall, along its left normal.
    outward: f64,
    open: bool,
}

impl Search for Walls<'_> {
    fn enters(&self, window: &Window) -> bool {
        self.open && self.window.meets(window)
    }

    fn visit(&mut self, [a, b]: Edge) {
        let Window { centre, half } = self.window;
        let along = b - a;
        let step = DVec2::select(along.cmpeq(DVec2::ZERO), DVec2::splat(1e-30), along);
        let (low, high) = ((centre - half - a) / step, (centre + half - a) / step);
        let (start, end) =
            (low.min(high).max_element().max(0.0), low.max(high).min_element().min(1.0));
        if start < end {
            let behind = a + along.perp().normalize_or_zero() * self.outward;
            let point = |share: f64| behind + along * (start + (end - start) * share);
            self.open &= [0.01, 0.5, 0.99].into_iter().all(|it| self.beyond.contains(point(it)));
        }
    }
}

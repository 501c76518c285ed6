//! Finding the point of a path that is nearest to a target.

use glam::Vec3;

use super::path::{Line, Mark};
use crate::motion::lerp;

/// Chords in each of the smallest boxes.
const LEAF: usize = 8;
/// Another stretch takes over when the target is this share of the way across to it.
const CROSSED: f32 = 0.6;
/// Stretches that are not at least this much nearer are not searched.
const NEARER: f32 = 0.99;

/// A binary tree of boxes round runs of chords. Box `i` holds boxes `2i` and `2i + 1`.
#[derive(Debug)]
pub(super) struct Boxes(Vec<(Vec3, Vec3)>);

impl Boxes {
    pub fn new(marks: &[Mark]) -> Self {
        let leaves = (marks.len() - 1).div_ceil(LEAF).next_power_of_two();
        let mut boxes = vec![(Vec3::INFINITY, Vec3::NEG_INFINITY); 2 * leaves];
        for (index, pair) in marks.windows(2).enumerate() {
            let (min, max) = &mut boxes[leaves + index / LEAF];
            *min = min.min(pair[0].position).min(pair[1].position);
            *max = max.max(pair[0].position).max(pair[1].position);
        }
        for index in (1..leaves).rev() {
            let (left, right) = (boxes[2 * index], boxes[2 * index + 1]);
            boxes[index] = (left.0.min(right.0), left.1.max(right.1));
        }
        Self(boxes)
    }

    fn squared_gap(&self, index: usize, point: Vec3) -> f32 {
        let (min, max) = self.0[index];
        (min - point).max(point - max).max(Vec3::ZERO).length_squared()
    }
}

impl Line {
    /// Where along the path `point` is nearest, when that was at `before` a moment ago. It keeps
    /// to the same stretch until another is clearly nearer, so that it cannot dither between two.
    pub fn nearest_from(&self, before: f32, point: Vec3) -> f32 {
        // The height over a flat path, or a 2D camera's depth, adds the same to every distance.
        let (min, max) = self.boxes.0[1];
        let point = Vec3::select(min.cmpeq(max), min, point);
        let local = self.slide(before, point);
        let here = self.at(local).position;
        let crossed = |other: &f32| {
            let across = self.at(*other).position - here;
            (point - here).dot(across) > CROSSED * across.length_squared()
        };
        self.nearest_within(point, here.distance(point) * NEARER).filter(crossed).unwrap_or(local)
    }

    /// The distance along the path of its nearest point, if that is within `reach` of `point`.
    pub fn nearest_within(&self, point: Vec3, reach: f32) -> Option<f32> {
        let mut best = (reach * reach, None);
        self.search(1, point, &mut best);
        best.1.map(|distance| self.slide(distance, point))
    }

    fn search(&self, index: usize, point: Vec3, best: &mut (f32, Option<f32>)) {
        let Some(leaf) = index.checked_sub(self.boxes.0.len() / 2) else {
            let [a, b] =
                [2 * index, 2 * index + 1].map(|it| (self.boxes.squared_gap(it, point), it));
            for (gap, child) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
                if gap < best.0 {
                    self.search(child, point, best);
                }
            }
            return;
        };
        for pair in self.marks.windows(2).skip(leaf * LEAF).take(LEAF) {
            let (offset, chord) = (point - pair[0].position, pair[1].position - pair[0].position);
            let share = (offset.dot(chord) / chord.length_squared().max(1e-20)).clamp(0.0, 1.0);
            let gap = offset.distance_squared(chord * share);
            if gap < best.0 {
                *best = (gap, Some(lerp(pair[0].distance, pair[1].distance, share)));
            }
        }
    }

    /// Slides from `distance` for as long as that comes nearer to `point`. It goes by the curve's
    /// tangents: the nearest point on the chords themselves would stick and slip at each joint.
    pub fn slide(&self, distance: f32, point: Vec3) -> f32 {
        let ahead =
            |index: usize| (point - self.marks[index].position).dot(self.marks[index].tangent);
        let (mut chord, last) = (self.chord(self.onto(distance)), self.marks.len() - 2);
        let forward = ahead(chord + 1) > 0.0;
        for _ in 0..=last {
            let (start, end) = (ahead(chord), ahead(chord + 1));
            let (from, to) = (self.marks[chord].distance, self.marks[chord + 1].distance);
            chord = match forward {
                true if end > 0.0 && chord < last => chord + 1,
                true if end > 0.0 && self.closed => 0,
                false if start < 0.0 && chord > 0 => chord - 1,
                false if start < 0.0 && self.closed => last,
                _ => return lerp(from, to, (start / (start - end).max(1e-20)).clamp(0.0, 1.0)),
            };
        }
        distance
    }
}

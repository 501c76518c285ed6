//! A curve in space, measured so that a camera can travel it at an even speed.

use std::sync::Arc;

use glam::Vec3;

use super::nearest::Boxes;
use crate::Pose;
use crate::aim::Leveller;
use crate::motion::lerp;
use crate::setting::FAR;

/// How far a chord may stray from its curve, as a share of the curve's length.
const TOLERANCE: f32 = 2e-5;
/// The most chords between two knots, and about the most in a path.
const MOST_CHORDS: (usize, usize) = (128, 1 << 18);
/// The pace at which the horizon levels after a vertical stretch, as seconds for the whole path.
const LEVELLING_TIME: f32 = 20.0;

/// A point of a Bézier path.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Knot {
    /// Where the path passes.
    pub position: Vec3,
    /// The handle toward the knot before, measured from `position`.
    pub handle_in: Vec3,
    /// The handle toward the knot after.
    pub handle_out: Vec3,
    /// Degrees that the camera leans clockwise here.
    pub tilt: f32,
}

impl From<Vec3> for Knot {
    fn from(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }
}

/// Why knots make no path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PathError {
    /// There are more than [`Path::MOST_KNOTS`].
    #[error("it has more than {} points", Path::MOST_KNOTS)]
    TooLong,
    /// The knot with this index is not finite, or is too far out.
    #[error("its point {0} is not a finite place within {FAR} units")]
    BadKnot(usize),
}

/// What a [`Rail`](super::Rail) travels. Cloning shares the curve.
///
/// ```
/// use jibcam::body::Path;
/// use jibcam::glam::Vec3;
///
/// let path = Path::new([Vec3::ZERO, Vec3::X * 3.0, Vec3::new(3.0, 4.0, 0.0)], false)?;
/// assert_eq!(path.length(), 7.0);
/// assert_eq!(path.point(5.0), Some(Vec3::new(3.0, 2.0, 0.0)));
/// # Ok::<(), jibcam::body::PathError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Path {
    /// Where the curve's own origin stands. Moving it costs nothing.
    pub placement: Pose,
    pub(super) line: Option<Arc<Line>>,
}

/// The curve as short chords, in its own space. Each knot appears once for either side, so a
/// corner is a chord of no length across which the tangent turns.
#[derive(Debug)]
pub(super) struct Line {
    pub marks: Vec<Mark>,
    pub boxes: Boxes,
    pub length: f32,
    pub closed: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Mark {
    pub position: Vec3,
    pub tangent: Vec3,
    pub up: Vec3,
    pub tilt: f32,
    pub distance: f32,
}

impl Path {
    /// The most knots in a path.
    pub const MOST_KNOTS: usize = 100_000;

    /// The path through `knots`, which returns to the first if it is `closed`.
    pub fn new(
        knots: impl IntoIterator<Item = impl Into<Knot>>,
        closed: bool,
    ) -> Result<Self, PathError> {
        let knots = knots.into_iter().take(Self::MOST_KNOTS + 1);
        let mut knots: Vec<Knot> = knots.map(Into::into).collect();
        if knots.len() > Self::MOST_KNOTS {
            return Err(PathError::TooLong);
        }
        let size = |it: &Knot| it.position.abs() + it.handle_in.abs() + it.handle_out.abs();
        let usable = |it: &Knot| (size(it) + it.tilt.abs()).cmple(Vec3::splat(FAR)).all();
        if let Some(index) = knots.iter().position(|knot| !usable(knot)) {
            return Err(PathError::BadKnot(index));
        }
        let Some(&first) = knots.first() else { return Ok(Self::default()) };
        if closed {
            knots.push(first);
        }
        Ok(Self { placement: Pose::default(), line: Some(Arc::new(Line::new(&knots))) })
    }

    /// Its length, which is 0 for an empty path.
    pub fn length(&self) -> f32 {
        self.line.as_ref().map_or(0.0, |line| line.length)
    }

    /// Whether it ends where it starts, so that a camera can go round and round.
    pub fn is_closed(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.closed)
    }

    /// The point `distance` along it. `None` if it is empty.
    pub fn point(&self, distance: f32) -> Option<Vec3> {
        self.line.as_ref().map(|line| self.to_world(line.at(distance).position))
    }

    /// How far along it the point nearest to `point` lies.
    pub fn nearest(&self, point: Vec3) -> Option<f32> {
        self.line.as_ref()?.nearest_within(self.to_local(point), f32::INFINITY)
    }

    /// The corners of the chords that stand for it, for drawing.
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.line.iter().flat_map(|line| &line.marks).map(|mark| self.to_world(mark.position))
    }

    pub(super) fn to_world(&self, point: Vec3) -> Vec3 {
        self.placement.position + self.placement.rotation * point
    }

    pub(super) fn to_local(&self, point: Vec3) -> Vec3 {
        self.placement.rotation.conjugate() * (point - self.placement.position)
    }
}

impl Line {
    fn new(knots: &[Knot]) -> Self {
        let most = (MOST_CHORDS.1 / knots.len()).clamp(1, MOST_CHORDS.0);
        let mut marks = Vec::new();
        for pair in knots.windows(2) {
            flatten(&pair[0], &pair[1], most, &mut marks);
        }
        let Knot { position, tilt, .. } = knots[0];
        if marks.is_empty() {
            marks.extend([Mark::new(position, Vec3::NEG_Z, tilt); 2]);
        }
        let (mut sum, mut last) = (0.0_f64, position);
        for mark in &mut marks {
            sum += f64::from(mark.position.distance(last));
            (mark.distance, last) = (sum as f32, mark.position);
        }
        let length = sum as f32;
        level(&mut marks, length);
        let closed = length > 0.0 && last.distance(position) <= length * 1e-6;
        Self { boxes: Boxes::new(&marks), marks, length, closed }
    }

    /// `distance` brought onto the path: round a closed one, and to the end of an open one.
    pub fn onto(&self, distance: f32) -> f32 {
        if self.closed {
            distance.rem_euclid(self.length)
        } else {
            distance.clamp(0.0, self.length)
        }
    }

    /// The shortest signed way along the path.
    pub fn way(&self, from: f32, to: f32) -> f32 {
        let laps = if self.closed { ((to - from) / self.length).round() } else { 0.0 };
        to - from - laps * self.length
    }

    /// The index of the mark that starts the chord at `distance`.
    pub fn chord(&self, distance: f32) -> usize {
        let after = self.marks.partition_point(|mark| mark.distance <= distance);
        after.clamp(1, self.marks.len() - 1) - 1
    }

    pub fn at(&self, distance: f32) -> Mark {
        let distance = self.onto(distance);
        let chord = self.chord(distance);
        let (a, b) = (&self.marks[chord], &self.marks[chord + 1]);
        let share = (distance - a.distance) / (b.distance - a.distance).max(f32::MIN_POSITIVE);
        Mark {
            position: lerp(a.position, b.position, share),
            tangent: lerp(a.tangent, b.tangent, share),
            up: lerp(a.up, b.up, share),
            tilt: lerp(a.tilt, b.tilt, share),
            distance,
        }
    }
}

impl Mark {
    fn new(position: Vec3, tangent: Vec3, tilt: f32) -> Self {
        Self { position, tangent, up: Vec3::Y, tilt, distance: 0.0 }
    }
}

/// Adds the chords from one knot to the next, as few as its bend allows.
fn flatten(from: &Knot, to: &Knot, most: usize, marks: &mut Vec<Mark>) {
    let span = to.position - from.position;
    let legs = [from.handle_out, span + to.handle_in - from.handle_out, -to.handle_in];
    let length: f32 = legs.iter().map(|leg| leg.length()).sum();
    if length < 1e-6 {
        return;
    }
    let along = span.normalize_or_zero();
    let straight = legs.iter().all(|leg| leg.length() - leg.dot(along) <= length * 1e-9);
    // Wang's bound on the number of chords.
    let bend = (legs[1] - legs[0]).length().max((legs[2] - legs[1]).length());
    let count = if straight { 1.0 } else { (0.75 * bend / (TOLERANCE * length)).sqrt().ceil() };
    let count = (count as usize).clamp(1, most);
    marks.extend((0..=count).map(|step| {
        let t = step as f32 / count as f32;
        let s = 1.0 - t;
        let offset =
            legs[0] * (1.0 - s * s * s) + (legs[1] * (3.0 - 2.0 * t) + legs[2] * t) * t * t;
        // A handle of no length leaves no direction at the knot itself.
        let t_in = t.clamp(1e-4, 1.0 - 1e-4);
        let tangent = lerp(lerp(legs[0], legs[1], t_in), lerp(legs[1], legs[2], t_in), t_in);
        Mark::new(from.position + offset, tangent.normalize_or(along), lerp(from.tilt, to.tilt, t))
    }));
}

/// Gives steep stretches an up direction, which a level horizon does not define there.
fn level(marks: &mut [Mark], length: f32) {
    let (mut leveller, mut last) = (Leveller::default(), 0.0);
    for mark in marks {
        let dt = (mark.distance - last) / length.max(1e-6) * LEVELLING_TIME;
        last = mark.distance;
        let Some(rotation) = leveller.face(mark.tangent, Vec3::Y, dt) else { continue };
        let (right, up) = (rotation * Vec3::X, rotation * Vec3::Y);
        if up.y < 0.5 || right.y.abs() > 1e-4 {
            mark.up = up;
        }
    }
}

//! One view for two players, which splits as they part.

use glam::{Vec2, Vec3};

use crate::Shot;
use crate::bounds::Bounds;
use crate::director::{BlendPath, Mixer};
use crate::motion::smoothstep;

/// How much nearer than where they split the players come before one view is drawn for both.
const SLACK: f32 = 0.1;
/// How far apart the views are when the line has its full width, in heights of the picture.
const FULL_LINE: f32 = 0.25;
/// Views this far apart, a fraction of a pixel, are the same view.
const SAME: f32 = 1e-4;

/// The line between two players' views.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Divider {
    /// A pixel that it passes through.
    pub point: Vec2,
    /// The unit direction on screen from the first player's side to the second's.
    pub normal: Vec2,
    /// Its share of its full width. It is 0 for as long as both sides show the same picture.
    pub strength: f32,
}

impl Divider {
    /// A quadrilateral that covers all of the second player's side of a picture of `size`. Its
    /// first two corners are on the line.
    pub fn second_side(&self, size: Vec2) -> [Vec2; 4] {
        let across = self.normal * (size.length() + self.point.length());
        let along = across.perp();
        [-along, along, along + across, across - along].map(|corner| self.point + corner)
    }
}

/// Draws two players' shots toward each other, as far as keeps each player near the middle. Where
/// they meet they are one shot, so the screen splits and merges with no seam. Both cameras should
/// look the same way, as follow and top-down cameras do.
///
/// ```
/// use jibcam::glam::Vec3;
/// use jibcam::split::DynamicSplit;
/// use jibcam::{Frame, OpenSpace, Rig};
///
/// let mut shots = [0.0, 2.0].map(|x| {
///     let mut rig = Rig::follow();
///     rig.track(Vec3::X * x);
///     rig.update(Frame::new(0.016), &OpenSpace)
/// });
/// assert_eq!(DynamicSplit::default().update(&mut shots, 0.5, [None; 2]), None);
/// assert_eq!(shots[0].position.x, 1.0);
/// ```
#[derive(Debug, Clone)]
pub struct DynamicSplit {
    mixer: Mixer,
    split: bool,
}

impl Default for DynamicSplit {
    fn default() -> Self {
        let mixer = Mixer::new(BlendPath::Straight, &Shot::default(), &Shot::default());
        Self { mixer, split: false }
    }
}

impl DynamicSplit {
    /// Changes each player's full-screen shot to the one to draw. Returns the line between them,
    /// or `None` while the first serves both. `spread` is how far apart the players may be in one
    /// view, as a share of the picture. Each view stays in its player's `bounds`.
    pub fn update(
        &mut self,
        shots: &mut [Shot; 2],
        spread: f32,
        bounds: [Option<&Bounds>; 2],
    ) -> Option<Divider> {
        let [a, b] = *shots;
        let (first, second) = (leeway(&a, &b, spread), 1.0 - leeway(&b, &a, spread));
        let weights =
            if first < second { [first, second] } else { [0.5_f32.min(first).max(second); 2] };
        for ((shot, weight), bounds) in shots.iter_mut().zip(weights).zip(bounds) {
            let own = shot.position;
            *shot = Shot { subject: shot.subject, cut: shot.cut, ..self.mixer.mix(&a, &b, weight) };
            shot.position = bounds.map_or(shot.position, |bounds| bounds.hold(shot, own));
        }

        let [here, there] =
            shots.map(|shot| shot.to_screen(subject(&shot)).unwrap_or(a.viewport / 2.0));
        let depth = (subject(&a) - a.position).dot(a.forward()).max(a.lens.near);
        let apart = shots[0].position.distance(shots[1].position);
        let apart = apart / (2.0 * a.spread().half_size(depth).y);
        self.split = apart > SAME || first < second + if self.split { SLACK } else { 0.0 };
        self.split.then(|| Divider {
            point: here.midpoint(there),
            normal: (there - here).normalize_or(Vec2::X),
            strength: smoothstep(0.0, FULL_LINE, apart),
        })
    }
}

/// The share of the way to `other` that `own` can move before its subject is too far out.
fn leeway(own: &Shot, other: &Shot, reach: f32) -> f32 {
    let (axes, spread) = (own.rolled().conjugate(), own.spread());
    let (from, way) =
        (axes * (subject(own) - own.position), axes * (other.position - own.position));
    let mut share = 1.0_f32;
    for (axis, side) in [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)] {
        // Both how far out the subject is and how far out it may be are linear in the share.
        let room = |at: Vec3| spread.half_size(-at.z)[axis] * reach - side * at[axis];
        let (start, end) = (room(from), room(from - way));
        if end < start.min(0.0) {
            share = share.min(start.max(0.0) / (start - end));
        }
    }
    share
}

fn subject(shot: &Shot) -> Vec3 {
    shot.subject.unwrap_or_else(|| shot.position + shot.forward())
}

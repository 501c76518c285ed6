//! The shot part-way between two others.

use glam::{Quat, Vec3};

use super::BlendPath;
use super::optics::mix_lenses;
use crate::Shot;
use crate::motion::{lerp, wrap_radians};
use crate::view::{Projection, arc, heading_radians, look_rotation, up_frame};

/// Mixes the same two cameras frame after frame. It remembers which way it turns, so a half turn
/// that wobbles keeps its direction.
///
/// ```
/// use jibcam::Shot;
/// use jibcam::director::{BlendPath, Mixer};
/// use jibcam::glam::Vec3;
///
/// let (a, b) = (Shot::default(), Shot { position: Vec3::X, ..Shot::default() });
/// let halfway = Mixer::new(BlendPath::Auto, &a, &b).mix(&a, &b, 0.5);
/// assert_eq!(halfway.position.x, 0.5);
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Mixer {
    path: BlendPath,
    /// Whether it keeps the subject's place on screen.
    frames: bool,
    yaw_radians: f32,
    tilt: Quat,
    upturn: Option<Vec3>,
}

impl Mixer {
    /// Chooses the path once, so that it cannot change on the way.
    pub fn new(path: BlendPath, a: &Shot, b: &Shot) -> Self {
        let path = match path {
            BlendPath::Auto if share_subject(a, b) => BlendPath::Spherical,
            BlendPath::Auto => BlendPath::Straight,
            chosen => chosen,
        };
        Self { path, frames: path != BlendPath::Straight || share_subject(a, b), ..Self::default() }
    }

    /// Whether it goes round a subject.
    pub(super) fn arcs(&self) -> bool {
        matches!(self.path, BlendPath::Spherical | BlendPath::Cylindrical)
    }

    pub(super) fn frames(&self) -> bool {
        self.frames
    }

    /// Turns the other way round.
    pub(super) fn reversed(mut self) -> Self {
        self.yaw_radians -= std::f32::consts::TAU.copysign(self.yaw_radians);
        self
    }

    /// How far it last turned about the up axis.
    pub(super) fn yaw_radians(&self) -> f32 {
        self.yaw_radians
    }

    /// The shot `weight` of the way from `a` to `b`.
    pub fn mix(&mut self, a: &Shot, b: &Shot, weight: f32) -> Shot {
        let (rotation, up) = self.turn(a, b, weight);
        let subjects = a.subject.or(b.subject).zip(b.subject.or(a.subject));
        let mut shot = Shot {
            position: lerp(a.position, b.position, weight),
            rotation,
            up,
            subject: subjects.map(|(from, to)| lerp(from, to, weight)),
            pivot: a.pivot.zip(b.pivot).map(|(from, to)| lerp(from, to, weight)),
            shoulder: lerp(a.shoulder, b.shoulder, weight),
            shake: lerp(a.shake, b.shake, weight),
            cut: false,
            ..*b
        };
        let (Some((from, to)), Some(subject)) = (subjects, shot.subject) else {
            shot.lens = mix_lenses(a, b, weight, None);
            return shot;
        };
        let (start, end) = (Framed::of(a, from), Framed::of(b, to));
        if !self.frames {
            let depths = [start.depth, end.depth, Framed::of(&shot, subject).depth];
            shot.lens = mix_lenses(a, b, weight, Some(depths));
            return shot;
        }
        let depth = lerp(start.depth, end.depth, weight);
        shot.lens = mix_lenses(a, b, weight, Some([start.depth, end.depth, depth]));
        let view = shot.local_point(lerp(start.view, end.view, weight));
        let mut offset = shot.rolled() * -view.with_z(-depth);
        if self.path == BlendPath::Cylindrical {
            let ends = [(a.position - from, a.up), (b.position - to, b.up)];
            let [low, high] = ends.map(|(it, up)| glam::vec2(it.cross(up).length(), it.dot(up)));
            let [radius, height] = lerp(low, high, weight).to_array();
            let level =
                offset.reject_from_normalized(up).normalize_or_zero() * radius + up * height;
            if let Some((round, even)) = offset.try_normalize().zip(level.try_normalize()) {
                shot.rotation = arc(round, even) * shot.rotation;
                offset = level;
            }
        }
        if self.path == BlendPath::Straight {
            keep_framed(&mut shot, -offset, subject);
        } else {
            shot.position = subject + offset;
        }
        shot
    }

    /// Blends up, heading and the remaining tilt apart, which keeps the horizon level.
    fn turn(&mut self, a: &Shot, b: &Shot, weight: f32) -> (Quat, Vec3) {
        let shortest = arc(a.up, b.up).to_scaled_axis();
        let mut upturn = shortest;
        if let Some(last) = self.upturn.filter(|_| a.up.dot(b.up) < -0.9) {
            // Between opposite ups the shortest way swings wildly: stay with the last one.
            let nearly = Quat::from_scaled_axis(last);
            upturn = unwrapped(arc(nearly * a.up, b.up) * nearly, nearly).to_scaled_axis();
        }
        self.upturn = Some(upturn);
        let start = up_frame(a.up);
        let [end, frame] =
            [1.0, weight].map(|share| Quat::from_scaled_axis(upturn * share) * start);

        let [from, to] = [start.conjugate() * a.rotation, end.conjugate() * b.rotation];
        let (from_yaw, to_yaw) = (heading_radians(from), heading_radians(to));
        self.yaw_radians += wrap_radians(to_yaw - from_yaw - self.yaw_radians);
        let from_tilt = Quat::from_rotation_y(from_yaw) * from;
        let to_tilt = Quat::from_rotation_y(to_yaw) * to;
        self.tilt = unwrapped(from_tilt.conjugate() * to_tilt, self.tilt);

        let yaw = Quat::from_rotation_y(-(from_yaw + self.yaw_radians * weight));
        let tilt = from_tilt * Quat::from_scaled_axis(self.tilt.to_scaled_axis() * weight);
        let up = if upturn == Vec3::ZERO { a.up } else { frame * Vec3::Y };
        ((frame * yaw * tilt).normalize(), up)
    }
}

/// Turns a camera that was moved aside, so that the subject keeps its place on screen.
pub(super) fn keep_framed(shot: &mut Shot, before: Vec3, subject: Vec3) {
    let facing = |direction| look_rotation(direction, shot.up);
    if let Some((old, new)) = facing(before).zip(facing(subject - shot.position)) {
        shot.rotation = (new * old.conjugate() * shot.rotation).normalize();
    }
}

/// Of the two quaternions for `rotation`, the one nearer to `last`.
fn unwrapped(rotation: Quat, last: Quat) -> Quat {
    if rotation.dot(last) < 0.0 { -rotation } else { rotation }
}

/// Where a shot holds a point.
struct Framed {
    /// In view space, at a depth that stays positive for a point beside or behind the camera.
    view: Vec3,
    depth: f32,
}

impl Framed {
    fn of(shot: &Shot, point: Vec3) -> Self {
        let local = shot.rolled().conjugate() * (point - shot.position);
        let (spread, reach) = (shot.spread(), (-local.z).max(local.length() / 2.0).max(1e-3));
        let across = (local.truncate() - spread.skew * reach) / spread.half_size(reach);
        Self { view: across.extend(reach), depth: -local.z }
    }
}

fn share_subject(a: &Shot, b: &Shot) -> bool {
    let Some((from, to)) = a.subject.zip(b.subject) else { return false };
    // The half-extent of the picture at the subject, if the subject is in or near the picture.
    let extent = |shot: &Shot, subject| {
        let Framed { view, depth } = Framed::of(shot, subject);
        let ahead = depth > shot.lens.near || shot.lens.projection == Projection::Orthographic;
        (ahead && view.truncate().abs().max_element() < 1.5)
            .then(|| shot.spread().half_size(depth).min_element())
    };
    let extents = extent(a, from).zip(extent(b, to));
    extents.is_some_and(|(one, other)| from.distance(to) <= one.max(other))
}

//! A camera as lines in the world, for gizmos.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use crate::body::Body;
use crate::record::Space;
use crate::view::{Projection, up_frame};
use crate::{Director, Rig, Shot};

/// How far ahead of a 3D camera its picture is drawn.
const DEPTH: f32 = 0.5;
/// The straight pieces in a whole circle.
const PIECES: u32 = 48;

/// What a line stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    /// The frustum, or in 2D the view's rectangle.
    View,
    /// Where the body can take the camera: its orbit, shoulder arm, rail or keyframes.
    Body,
    /// The bounds.
    Bounds,
    /// The way to the target, and a group's members.
    Target,
    /// The way to the look target.
    LookTarget,
}

impl Ink {
    /// Every ink.
    pub const ALL: [Self; 5] =
        [Self::View, Self::Body, Self::Bounds, Self::Target, Self::LookTarget];
}

/// The live camera as line segments in the world.
///
/// ```
/// use jibcam::inspect::{Ink, Sketch};
/// use jibcam::record::Space;
/// use jibcam::{Director, Frame, Lens, OpenSpace, Rig};
///
/// let mut director = Director::default();
/// director.add(Rig::default().with_lens(Lens::orthographic(1080.0)));
/// director.update(Frame::new(0.0), &OpenSpace);
///
/// let [from, to] = Sketch::of(&director, Space::Flat).lines(Ink::View)[0];
/// assert_eq!(from.distance(to), 1920.0);
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sketch {
    lines: [Vec<[Vec3; 2]>; Ink::ALL.len()],
}

impl Sketch {
    /// All of a director's live camera, as of its last update.
    pub fn of(director: &Director, space: Space) -> Self {
        let rig = director.live().and_then(|id| director.get(id));
        let Some((rig, shot)) = rig.zip(director.steady_shot()) else { return Self::default() };
        let mut sketch = Self::of_view(shot, space);
        sketch.body(rig, shot, space);
        sketch.subjects(rig, shot, space);
        if let Some(bounds) = rig.bounds.as_ref().or(director.bounds.as_ref()) {
            sketch.lines[Ink::Bounds as usize] = bounds.lines();
        }
        sketch
    }

    /// Only a shot's view.
    pub fn of_view(shot: &Shot, space: Space) -> Self {
        let mut sketch = Self::default();
        let corners = shot.corners(DEPTH);
        sketch.chain(Ink::View, corners.into_iter().chain([corners[0]]));
        if space == Space::Deep {
            for (back, front) in shot.corners(0.0).into_iter().zip(corners) {
                sketch.chain(Ink::View, [back, front]);
            }
            if shot.lens.projection == Projection::Orthographic {
                let back = shot.corners(0.0);
                sketch.chain(Ink::View, back.into_iter().chain([back[0]]));
            }
            // A roof shows which way is up.
            let roof = [(-0.2, 1.0), (0.0, 1.3), (0.2, 1.0)];
            sketch.chain(Ink::View, roof.map(|(x, y)| shot.view_point(Vec3::new(x, y, DEPTH))));
        }
        sketch
    }

    /// The segments of one ink.
    pub fn lines(&self, ink: Ink) -> &[[Vec3; 2]] {
        &self.lines[ink as usize]
    }

    fn body(&mut self, rig: &Rig, shot: &Shot, space: Space) {
        match (&rig.body, rig.tracked().zip(shot.pivot)) {
            (Some(Body::Orbit(it)), Some((_, pivot))) => {
                let (orbit, frame) = (&it.settings, rig.angles.frame);
                let at = |yaw: f32, pitch: f32| {
                    let turn = Quat::from_rotation_y(-yaw.to_radians())
                        * Quat::from_rotation_x(pitch.to_radians());
                    pivot + frame * turn * Vec3::Z * orbit.zoom.distance
                };
                let (limits, now) = (orbit.limits, rig.angles.degrees());
                let (left, right) =
                    if limits.limit_yaw { (limits.yaw_min, limits.yaw_max) } else { (0.0, 360.0) };
                self.chain(Ink::Body, spread(left, right).map(|yaw| at(yaw, now.y)));
                let pitches = spread(limits.pitch_min, limits.pitch_max);
                self.chain(Ink::Body, pitches.map(|pitch| at(now.x, pitch)));
            }
            (Some(Body::Shoulder(_)), Some((target, pivot))) => {
                let arm = [target.position, pivot, pivot + shot.shoulder, shot.position];
                self.chain(Ink::Body, arm);
                self.ball(Ink::Body, arm[2], 0.06, space);
            }
            (Some(Body::Rail(_)), _) => self.chain(Ink::Body, rig.path.points()),
            (Some(Body::Keyframes(_)), _) => self.playback(rig, shot),
            _ => {}
        }
    }

    /// Where a timed body goes.
    fn playback(&mut self, rig: &Rig, shot: &Shot) {
        let Some((_, duration)) = rig.playback() else { return };
        let (pose, body) = (rig.pose, rig.body.clone());
        let mut ghost = Rig::at(pose);
        ghost.body = body;
        let frame = crate::Frame { viewport: shot.viewport, ..crate::Frame::new(0.0) };
        // A loop would show its start at its very end.
        let places = spread(0.0, duration * 0.9999).map(|time| {
            ghost.seek(time);
            ghost.update(frame, &crate::OpenSpace).position
        });
        self.chain(Ink::Body, places);
    }

    fn subjects(&mut self, rig: &Rig, shot: &Shot, space: Space) {
        let size = if space == Space::Flat { shot.spread().base.y / 40.0 } else { 0.1 };
        for (ink, target) in [(Ink::Target, rig.target), (Ink::LookTarget, rig.look_target)] {
            if let Some(target) = target.filter(|target| target.is_usable()) {
                self.chain(ink, [shot.position, target.position]);
                self.ball(ink, target.position, size, space);
            }
        }
        for (centre, radius) in rig.group.spheres() {
            self.ring(Ink::Target, centre, radius.max(size), space.axes(shot.up)[0]);
        }
    }

    fn ball(&mut self, ink: Ink, centre: Vec3, radius: f32, space: Space) {
        let count = if space == Space::Flat { 1 } else { 3 };
        for axis in &space.axes(Vec3::Y)[..count] {
            self.ring(ink, centre, radius, *axis);
        }
    }

    fn ring(&mut self, ink: Ink, centre: Vec3, radius: f32, axis: Vec3) {
        let frame = up_frame(axis);
        let at = |angle: f32| centre + frame * Quat::from_rotation_y(angle) * Vec3::X * radius;
        self.chain(ink, spread(0.0, TAU).step_by(2).map(at));
    }

    fn chain(&mut self, ink: Ink, points: impl IntoIterator<Item = Vec3>) {
        let mut last = None;
        let pairs = points.into_iter().filter_map(|point| Some([last.replace(point)?, point]));
        self.lines[ink as usize].extend(pairs);
    }
}

impl Space {
    /// The axes of a ball's rings. The first is the one that shows best alone.
    fn axes(self, up: Vec3) -> [Vec3; 3] {
        if self == Self::Flat { [Vec3::Z; 3] } else { [up, Vec3::X, Vec3::Z] }
    }
}

/// Evenly spaced values, with both ends.
fn spread(from: f32, to: f32) -> impl Iterator<Item = f32> {
    (0..=PIECES).map(move |index| crate::motion::lerp(from, to, index as f32 / PIECES as f32))
}

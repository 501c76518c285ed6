//! Finding a blend's way round walls, and from one room to the next.

use std::f32::consts::PI;

use glam::Vec3;

use super::Mixer;
use super::mix::keep_framed;
use crate::avoid::{Guard, guard_radius};
use crate::bounds::Passage;
use crate::motion::smoothstep;
use crate::{Shot, World};

/// The straight pieces that stand in for a blend's path.
const PIECES: usize = 12;
/// The bends to try, as shares of the distance between the cameras.
const BENDS: [f32; 5] = [0.08, 0.16, 0.32, 0.6, 1.0];
/// The room to spare that a bend is given where it can have it, in guard radii.
const ROOMY: f32 = 3.0;

/// The path of a blend.
#[derive(Debug, Clone, Copy)]
pub(super) struct Route {
    pub mixer: Mixer,
    /// How far the path is pushed aside at its middle.
    bend: Vec3,
    /// An axis along which it travels first, before the others.
    first_axis: Option<Vec3>,
    /// False where a camera was placed inside something, and so walls are not its concern.
    pub guarded: bool,
}

impl Route {
    pub fn mix(&mut self, from: &Shot, to: &Shot, weight: f32) -> Shot {
        let mut shot = self.mixer.mix(from, to, weight);
        if let Some(axis) = self.first_axis {
            let whole = to.position - from.position;
            let first = whole * axis;
            let share = first.length() / (first.length() + (whole - first).length()).max(1e-6);
            let corner = share.clamp(0.3, 0.7);
            let legs = first * smoothstep(0.0, corner, weight)
                + (whole - first) * smoothstep(corner, 1.0, weight);
            shot.position = from.position + legs;
        }
        if self.bend != Vec3::ZERO {
            let straight = shot.position;
            shot.position += self.bend * swell(weight);
            if let Some(subject) = shot.subject.filter(|_| self.mixer.frames()) {
                keep_framed(&mut shot, subject - straight, subject);
            }
        }
        shot
    }

    /// The most direct clear route. `None` where there is no way through. `avoiding` says of each
    /// camera whether the guard keeps it clear anyway.
    pub fn find(
        world: &dyn World,
        mixer: Mixer,
        from: &Shot,
        to: &Shot,
        avoiding: [bool; 2],
    ) -> Option<Self> {
        let radius = guard_radius(from).max(guard_radius(to));
        let stands_free = |shot: &Shot, avoiding: bool| {
            Guard::covers(shot) && (avoiding || world.overlap(shot.position, radius).is_none())
        };
        let mut direct = Self { mixer, bend: Vec3::ZERO, first_axis: None, guarded: false };
        if world.is_open() || !stands_free(from, avoiding[0]) || !stands_free(to, avoiding[1]) {
            return Some(direct);
        }
        direct.guarded = true;
        let path = direct.points(from, to);
        if is_clear(world, &path, Vec3::ZERO, radius) {
            return Some(direct);
        }
        // Nearly opposite cameras can as well go round the subject's other side.
        let mut other = Self { mixer: direct.mixer.reversed(), ..direct };
        if direct.mixer.arcs()
            && direct.mixer.yaw_radians().abs() > 0.7 * PI
            && is_clear(world, &other.points(from, to), Vec3::ZERO, radius)
        {
            return Some(other);
        }
        let (ahead, distance) = (to.position - from.position).normalize_and_length();
        let side = ahead.cross(to.up).normalize_or(ahead.any_orthonormal_vector());
        let over = side.cross(ahead);
        let inward = to.pivot.or(to.subject).or(from.subject).map(|point| point - path[PIECES / 2]);
        let bends = BENDS.into_iter().flat_map(|share| {
            let aside = [over, side, -side, -over].map(|way| way * share * distance.max(4.0));
            inward.map(|inward| inward * share.min(0.8)).into_iter().chain(aside)
        });
        let fits =
            |room: f32| bends.clone().find(|bend| is_clear(world, &path, *bend, radius * room));
        let tight = fits(1.0)?;
        let roomy = fits(ROOMY).filter(|bend| bend.length() <= 2.1 * tight.length());
        Some(Self { bend: roomy.unwrap_or(tight), ..direct })
    }

    /// This route, or one that turns a corner, if that stays within two rooms. `None` if neither does.
    pub fn through(self, passage: Passage, from: &Shot, to: &Shot) -> Option<Self> {
        let axes = [None, Some(Vec3::X), Some(Vec3::Y), Some(Vec3::Z)];
        let mut routes = axes.into_iter().map(|first_axis| Self { first_axis, ..self });
        routes.find(|route| {
            let mut trial = *route;
            (1..2 * PIECES)
                .all(|i| passage.covers(&trial.mix(from, to, i as f32 / (2 * PIECES) as f32)))
        })
    }

    fn points(&mut self, from: &Shot, to: &Shot) -> [Vec3; PIECES + 1] {
        std::array::from_fn(|i| self.mixer.mix(from, to, i as f32 / PIECES as f32).position)
    }
}

/// The share of the bend that applies.
fn swell(weight: f32) -> f32 {
    (PI * weight.clamp(0.0, 1.0)).sin()
}

fn is_clear(world: &dyn World, path: &[Vec3; PIECES + 1], bend: Vec3, radius: f32) -> bool {
    let point = |i: usize| path[i] + bend * swell(i as f32 / PIECES as f32);
    (0..PIECES).all(|i| {
        let (from, to) = (point(i), point(i + 1));
        // Either camera may stand close to a wall, so the ends need only a line.
        let inner = i > 0 && i + 1 < PIECES;
        world.ray(from, to).is_none() && !(inner && world.sweep(from, to, radius).is_some())
    })
}

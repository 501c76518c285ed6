//! A camera that holds two subjects in place on screen.

mod toric;

use glam::{Quat, Vec2, Vec3};

use super::{Orbit, OrbitState};
use crate::avoid::Avoidance;
use crate::group::Room;
use crate::motion::{Damping, Spring, limit, smoothstep, steady_lag, wrap_radians};
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::Projection;
use crate::{Rig, Shot, Track};
use toric::{Composition, azimuth};

/// The share of the way to the line between the subjects that a lagging camera may drift.
const TOWARD_LINE: f32 = 0.8;
/// The lag in radians that a camera on the line itself may have.
const LEAST_SLACK: f32 = 0.05;
/// The share of the picture on each side that the camera eases to keep clear.
const MARGIN: f32 = 0.06;
const MARGIN_HALF_LIFE: f32 = 0.12;
/// The sine of the most that is kept in view round a subject that a wall has brought close.
const LARGEST_SUBJECT: f32 = 0.45;

settings! {
    /// Holds the target and the look target each at a place on screen, for a fight or a dialogue.
    /// Where that cannot be done, it keeps both in view. With no look target it is an orbit,
    /// which takes over with the same heading.
    ///
    /// ```
    /// use jibcam::glam::Vec3;
    /// use jibcam::{Frame, OpenSpace, Rig};
    ///
    /// let mut rig = Rig::lock_on();
    /// rig.track(Vec3::ZERO);
    /// rig.look_at(Vec3::new(8.0, 0.0, 0.0));
    /// let shot = rig.update(Frame::new(0.016), &OpenSpace);
    /// assert!(shot.sees_point(Vec3::ZERO) && shot.sees_point(Vec3::new(8.0, 1.8, 0.0)));
    /// ```
    pub struct LockOn {
        /// The target's place, in shares of the picture from the top left.
        target_place: Vec2 = Vec2::new(0.42, 0.6), in (0.0, 1.0);
        /// The look target's place.
        look_place: Vec2 = Vec2::new(0.54, 0.46), in (0.0, 1.0);
        /// Whether the places are mirrored when the view starts on the other side of the line
        /// between the subjects, so that it does not cross.
        either_side: bool = false;
        /// How far the camera is from the target.
        distance: f32 = 4.0, in (0.01, FAR);
        /// The height of the target's point that is held in place.
        target_height: f32 = 1.2, in (-FAR, FAR);
        /// The height of the look target's.
        look_height: f32 = 1.2, in (-FAR, FAR);
        /// The radius round the target's point that stays in view.
        target_radius: f32 = 1.25, in (0.0, FAR);
        /// The radius round the look target's.
        look_radius: f32 = 1.25, in (0.0, FAR);
        /// The most degrees that it swings round to keep close subjects apart on screen.
        max_swing: f32 = 45.0, in (0.0, 90.0);
        /// The farthest look down, as a negative angle in degrees.
        pitch_min: f32 = -35.0, in (-80.0, 80.0);
        /// The farthest look up.
        pitch_max: f32 = 12.0, in (-80.0, 80.0);
        /// Seconds to make up half of the target's move. 0 follows rigidly.
        half_life: f32 = 0.05, in (0.0, LONG);
        /// Seconds to make half of a turn round the target. 0 turns at once.
        turn_half_life: f32 = 0.1, in (0.0, LONG);
        /// Seconds to make half of a change of pitch, as when a subject jumps.
        pitch_half_life: f32 = 0.4, in (0.0, LONG);
        /// The fastest turn in degrees a second, as when one subject passes the other.
        turn_speed: f32 = 270.0, in (0.0, 1e6);
        /// The most degrees that the field of view widens when a wall presses the camera in.
        max_widening: f32 = 15.0, in (0.0, 90.0);
        /// What it does with no look target.
        orbit: Orbit = Orbit::default(), check validate;
    }
}

/// What a [`LockOn`] remembers.
#[derive(Debug, Clone, Default)]
pub struct LockOnState {
    orbit: OrbitState,
    /// How far the point that it circles trails the target.
    lag: Vec3,
    mirrored: bool,
    /// The yaw and pitch that it was last turning to.
    goal: Option<Vec2>,
    yaw_radians: f32,
    pitch: Spring<f32>,
    /// The move that makes room for both subjects, and how it trails that.
    room: Vec3,
    room_lag: Spring<Vec3>,
}

impl Rig {
    /// Holds its target and its look target on screen, and orbits while it has no look target.
    pub fn lock_on() -> Self {
        Self::default().with_body(LockOn::default()).with_avoidance(Avoidance::default())
    }
}

impl LockOn {
    fn composition(&self, shot: &Shot, mirrored: bool) -> Composition {
        let flip = Vec2::new(if mirrored { -1.0 } else { 1.0 }, -1.0);
        let ray =
            |place: Vec2| shot.local_point(((place * 2.0 - 1.0) * flip).extend(self.distance));
        Composition {
            rays: [self.target_place, self.look_place].map(|place| ray(place).normalize()),
            distance: self.distance,
            widest: self.max_swing.to_radians().sin(),
        }
    }

    /// Yaw and pitch in radians, for the `line` from the target to the look target.
    fn turn(&self, state: &mut LockOnState, wanted: &Composition, line: Vec3, dt: f32) -> Vec2 {
        let (apart, near) = (line.x.hypot(line.z), self.distance / 8.0);
        let pitch = wanted.pitch(line.length().max(near), line.y);
        let pitch = limit(pitch, self.pitch_min.to_radians(), self.pitch_max.to_radians());
        if let Some(before) = state.goal {
            state.pitch.trail(pitch - before.y, self.pitch_half_life, dt);
        }
        let shown_pitch = pitch + state.pitch.lag;
        let (from_heading, from_ray) = wanted.bearings(shown_pitch, apart.max(1e-6));
        let yaw = azimuth(line) - from_heading;
        // Subjects that touch, or stand one above the other, give no heading worth turning to.
        let trust = smoothstep(0.2, 1.5, apart / (near + 0.2 * line.y.abs()));
        match state.goal.replace(Vec2::new(yaw, pitch)) {
            Some(before) => {
                let (lag, travel) = (state.yaw_radians - before.x, wrap_radians(yaw - before.x));
                let lag = wrap_radians(lag - travel) + travel;
                let drift = state.lag.length() / self.distance;
                let slack = (from_ray.abs() * TOWARD_LINE - drift).max(LEAST_SLACK);
                let eased = Damping::new(self.turn_half_life, dt).trail(lag, travel);
                let step = travel + limit(eased, -slack, slack) - lag;
                let most = self.turn_speed.to_radians() * trust * dt;
                state.yaw_radians = wrap_radians(state.yaw_radians + limit(step, -most, most));
            }
            None if trust > 0.0 => state.yaw_radians = wrap_radians(yaw),
            None => {}
        }
        Vec2::new(state.yaw_radians, shown_pitch)
    }

    /// Moves the camera so that both subjects show: softly for a margin, and then as it must.
    fn make_room(
        &self,
        state: &mut LockOnState,
        shot: &mut Shot,
        points: [Vec3; 2],
        dt: Option<f32>,
    ) {
        let spheres = || points.into_iter().zip([self.target_radius, self.look_radius]);
        let room = Room::of(shot, MARGIN, spheres()).least_move();
        if let Some(dt) = dt {
            state.room_lag.trail(room - state.room, MARGIN_HALF_LIFE, dt);
        }
        state.room = room;
        shot.position += shot.rolled() * (room + state.room_lag.lag);
        shot.position += shot.rolled() * Room::of(shot, 0.0, spheres()).least_move();
    }

    fn points(&self, tracks: [&Track; 2], up: Vec3) -> [Vec3; 2] {
        [tracks[0].position + up * self.target_height, tracks[1].position + up * self.look_height]
    }
}

impl Stage for LockOn {
    type State = LockOnState;

    fn traits(&self) -> Traits {
        Traits { aims: true, ..self.orbit.traits() }
    }

    fn snap(&self, state: &mut LockOnState, shot: &Shot, cx: &mut Context) {
        self.orbit.snap(&mut state.orbit, shot, cx);
        let (Some(target), Some(other)) = (cx.target, cx.look_target) else { return };
        let line = cx.look.heading().conjugate() * (other.position - target.position);
        *state = LockOnState {
            orbit: state.orbit.clone(),
            lag: steady_lag(target.velocity, self.half_life),
            mirrored: self.either_side && line.x * (self.look_place.x - self.target_place.x) < 0.0,
            yaw_radians: cx.look.radians.x,
            ..LockOnState::default()
        };
    }

    fn update(&self, state: &mut LockOnState, shot: &mut Shot, cx: &mut Context) {
        let (Some(target), Some(other)) = (cx.target, cx.look_target) else {
            return self.orbit.update(&mut state.orbit, shot, cx);
        };
        state.lag = Damping::new(self.half_life, target.dt).trail(state.lag, target.travel);
        let points = self.points([target, other], shot.up);
        let line = points[1] - points[0];
        let wanted = self.composition(shot, state.mirrored);
        let moving = state.goal.map(|_| target.dt);
        cx.look.radians = self.turn(state, &wanted, cx.look.frame.conjugate() * line, target.dt);
        cx.look.idle = 0.0;

        shot.rotation = cx.look.rotation();
        shot.position = points[0] + (state.lag - shot.rotation * wanted.rays[0] * self.distance);
        self.make_room(state, shot, points, moving);
        (shot.pivot, shot.subject) = (Some(points[0]), Some(points[0]));
    }

    /// Pressed in by a wall, it widens the lens and turns as little as shows both subjects.
    fn reframe(&self, shot: &mut Shot, cx: &Context) {
        let (Some(target), Some(other)) = (cx.target, cx.look_target) else { return };
        if shot.lens.projection != Projection::Perspective {
            return;
        }
        let points = self.points([target, other], shot.up);
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for (point, radius) in points.into_iter().zip([self.target_radius, self.look_radius]) {
            let local = shot.rotation.conjugate() * (point - shot.position);
            let middle = local.truncate().map(|across| across.atan2(-local.z));
            let half = (radius / local.length().max(1e-3)).min(LARGEST_SUBJECT).asin();
            (low, high) = (low.min(middle - half), high.max(middle + half));
        }
        let needed = ((high - low) / 2.0).min(Vec2::splat(1.5)).map(f32::tan);
        let widest = shot.lens.fov + self.max_widening;
        shot.lens.magnify((shot.spread().slope / needed).min_element().min(1.0));
        shot.lens.fov = shot.lens.fov.min(widest);

        let reach = shot.spread().slope.map(f32::atan).max((high - low) / 2.0);
        let turn = (high - reach).max(Vec2::ZERO) + (low + reach).min(Vec2::ZERO);
        if turn != Vec2::ZERO {
            let mut look = *cx.look;
            look.face(
                shot.rotation * Quat::from_rotation_y(-turn.x) * Quat::from_rotation_x(turn.y),
            );
            shot.rotation = look.rotation();
        }
    }

    fn memory(&self, state: &mut LockOnState, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        self.orbit.memory(&mut state.orbit, visit);
    }
}

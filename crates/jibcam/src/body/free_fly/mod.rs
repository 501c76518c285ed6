//! A camera that flies where the player steers.

use glam::Vec3;

use super::{Place, glide};
use crate::avoid::{Avoidance, slide};
use crate::input::InputKind;
use crate::look::LookLimits;
use crate::motion::limit;
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::Projection;
use crate::{Rig, Shot, World};

/// The gap that keeps a sweep from starting in contact, which would pass through the wall.
const SKIN: f32 = 0.002;

settings! {
    /// Flies where the player steers, in real time, so it works while the game is paused. It
    /// starts at the rig's pose, or from the view that it adopts.
    ///
    /// ```
    /// use jibcam::{Director, Rig};
    ///
    /// let mut director = Director::default();
    /// let photo = director.add(Rig::free_fly());
    /// director.role_mut(photo).unwrap().adopt_view = true;
    /// ```
    pub struct FreeFly {
        /// Units a second, before the player changes it with the wheel.
        speed: f32 = 6.0, in (0.001, FAR);
        /// The least speed that the wheel can set.
        speed_min: f32 = 0.25, in (0.001, FAR);
        /// The greatest speed that the wheel can set.
        speed_max: f32 = 100.0, in (0.001, FAR);
        /// The share by which one wheel notch changes the speed. 0 turns the wheel off.
        speed_step: f32 = 0.2, in (0.0, 10.0);
        /// Scales the speed while the player boosts.
        boost: f32 = 3.0, in (0.0, 1000.0);
        /// Real seconds to make half of a change of velocity. 0 starts and stops at once.
        half_life: f32 = 0.06, in (0.0, LONG);
        /// The gap that it keeps from walls. With 0 and no avoidance, it flies through them.
        radius: f32 = 0.25, in (0.0, FAR);
        /// Whether it keeps the field of view of a perspective view that it adopts.
        keep_fov: bool = true;
        /// How far the player may turn.
        limits: LookLimits = LookLimits::UPRIGHT, check validate;
    }
}

/// What a [`FreeFly`] remembers.
#[derive(Debug, Clone, Default)]
pub struct FreeFlyState {
    place: Place,
    velocity: Vec3,
    /// The player's change of speed, in doublings.
    gear: f32,
    fov: Option<f32>,
}

impl FreeFlyState {
    /// Puts the camera at a point. One that is not finite is ignored.
    pub fn move_to(&mut self, point: Vec3) {
        self.place.set(point);
    }
}

impl FreeFly {
    /// Units a second at the wheel's present setting, without boost.
    pub fn current_speed(&self, state: &FreeFlyState) -> f32 {
        self.limited(self.speed * state.gear.exp2())
    }

    /// The set speed always counts as within the limits.
    fn limited(&self, speed: f32) -> f32 {
        limit(speed, self.speed_min.min(self.speed), self.speed_max.max(self.speed))
    }

    /// How far the player's input moves the camera in this frame.
    fn travel(&self, state: &mut FreeFlyState, shot: &Shot, cx: &Context) -> Vec3 {
        let (controls, dt) = (cx.controls, cx.frame.real_dt);
        if controls.zoom != 0.0 {
            let speed = self.current_speed(state) * (1.0 + self.speed_step).powf(controls.zoom);
            state.gear = (self.limited(speed) / self.speed).log2();
        }
        let push = controls.movement.clamp_length_max(1.0);
        let way = shot.rotation * push.with_y(0.0) + shot.up * push.y;
        let speed = self.current_speed(state) * if controls.boost { self.boost } else { 1.0 };
        glide(&mut state.velocity, way.clamp_length_max(1.0) * speed, self.half_life, dt)
    }

    /// Where a move from `from` to the shot's position ends, sliding along walls.
    fn slid(&self, mut from: Vec3, shot: &Shot, world: &dyn World) -> Vec3 {
        let (travel, mut radius) = (shot.position - from, self.radius);
        // An adopted view may be nearer to a wall than `radius`. It backs off as it moves.
        if let Some(push) = world.overlap(from, radius) {
            let (out, depth) = push.normalize_and_length();
            let step = (depth + SKIN).min(travel.length().max(depth - radius / 2.0));
            from += out * step;
            radius += (step - depth - SKIN).min(0.0);
        }
        slide(world, from, from + travel, radius.max(SKIN))
    }
}

impl Stage for FreeFly {
    type State = FreeFlyState;

    fn traits(&self) -> Traits {
        Traits { input: InputKind::Fly, ..Traits::PLAIN }
    }

    fn snap(&self, state: &mut FreeFlyState, shot: &Shot, cx: &mut Context) {
        if !cx.look.placed {
            cx.look.face(shot.rotation);
        }
        state.velocity = Vec3::ZERO;
    }

    fn update(&self, state: &mut FreeFlyState, shot: &mut Shot, cx: &mut Context) {
        cx.look.steer(cx.controls.look, &self.limits);
        shot.rotation = cx.look.rotation();
        shot.lens.fov = state.fov.filter(|_| self.keep_fov).unwrap_or(shot.lens.fov);
        let from = state.place.get().unwrap_or(shot.position);
        shot.position = from + self.travel(state, shot, cx);
        if let Some(bounds) = cx.bounds {
            shot.position = bounds.hold(shot, from);
        }
        if self.radius > 0.0 && shot.position != from {
            shot.position = self.slid(from, shot, cx.world);
        }
        state.place.set(shot.position);
    }

    fn warp(&self, state: &mut FreeFlyState, offset: Vec3) {
        state.place.shift(offset);
    }

    fn adopt(&self, state: &mut FreeFlyState, view: &Shot) {
        state.place.set(view.position);
        let plain = view.lens.projection == Projection::Perspective && view.lens.setback == 0.0;
        state.fov = plain.then_some(view.lens.fov);
    }

    fn memory(&self, state: &mut FreeFlyState, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        state.place.memory(visit);
        visit("speed", &mut state.gear);
    }
}

impl Rig {
    /// Flies where the player steers, and slides along walls.
    pub fn free_fly() -> Self {
        let avoidance = Avoidance { pull_in: false, ..Avoidance::default() };
        Self::default().with_body(FreeFly::default()).with_avoidance(avoidance)
    }
}

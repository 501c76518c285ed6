//! What walking does to a head: stairs, bob, tilt and the dip of a landing.

use std::f32::consts::{E, TAU};

use glam::{Quat, Vec3};

use super::FirstPerson;
use crate::look::Look;
use crate::motion::{Damping, Spring, decay, lerp};
use crate::setting::{FAR, LONG, settings};
use crate::view::Shake;
use crate::{Comfort, Track};

/// Seconds after a landing in which a drop is still the fall: an interpolated target is drawn a
/// tick behind its floor flag.
const TOUCHDOWN: f32 = 0.06;

settings! {
    /// How the eyes glide over steps. Jumps and falls are followed rigidly.
    #[derive(Copy)]
    pub struct Stairs {
        /// Seconds to make up half of a step. 0 smooths nothing.
        half_life: f32 = 0.06, in (0.0, LONG);
        /// The most that the eyes trail the target's height.
        height: f32 = 0.4, in (0.0, FAR);
    }
}

settings! {
    /// How the head moves with each stride on the floor.
    #[derive(Copy)]
    pub struct HeadBob {
        /// How far it rises and sinks. 0 turns the bob off.
        height: f32 = 0.05, in (0.0, FAR);
        /// Its sideways sway, as a share of `height`.
        sideways: f32 = 0.5, in (0.0, 10.0);
        /// Footfalls a second at `speed`. They follow the ground speed in proportion.
        frequency: f32 = 2.0, in (0.0, 100.0);
        /// The ground speed at which `frequency` holds.
        speed: f32 = 5.0, in (0.001, FAR);
        /// The ground speed below which the head is still.
        min_speed: f32 = 0.5, in (0.0, FAR);
        /// Seconds to fade half the way in or out. 0 does not fade.
        half_life: f32 = 0.1, in (0.0, LONG);
    }
}

settings! {
    /// How the view leans into a sidestep.
    #[derive(Copy)]
    pub struct StrafeTilt {
        /// Degrees of lean. 0 turns it off, and a negative angle leans away.
        angle: f32 = 3.0, in (-45.0, 45.0);
        /// The sideways speed that gives the whole lean.
        speed: f32 = 4.0, in (0.001, FAR);
        /// Seconds to lean half the way. 0 leans at once.
        half_life: f32 = 0.14, in (0.0, LONG);
    }
}

settings! {
    /// How the head sinks on landing.
    #[derive(Copy)]
    pub struct LandingDip {
        /// How far it sinks after the hardest fall. 0 turns the dip off.
        depth: f32 = 0.2, in (0.0, FAR);
        /// The speed of fall that gives the whole depth.
        speed: f32 = 10.0, in (0.001, FAR);
        /// The speed of fall below which there is no dip.
        min_speed: f32 = 2.0, in (0.0, FAR);
        /// Seconds to the deepest point. The return takes about four times as long.
        time: f32 = 0.08, in (0.001, LONG);
    }
}

impl LandingDip {
    /// The half-life of the spring that is deepest `time` after a push.
    fn half_life(&self) -> f32 {
        // A settled spring trails by twice that time.
        self.time * -2.0 / Spring::steady(1.0, 1.0).lag
    }
}

/// What a head remembers of the feet's motion.
#[derive(Debug, Clone, Default)]
pub(super) struct Footing {
    /// The eyes' height above their rigid place.
    pub step_lag: f32,
    /// Pairs of strides, from 0 to 1.
    phase: f32,
    /// Bob and tilt, each as a share of its full size.
    bob: f32,
    tilt: f32,
    dip: Spring<f32>,
    /// The latest downward speed, while in the air.
    falling: Option<f32>,
    touchdown: f32,
}

/// The target's velocity over its floor, in the axes of the view's heading.
fn stride(target: &Track, look: &Look) -> Vec3 {
    look.heading().conjugate() * (target.velocity - target.floor_velocity)
}

/// The shares of bob and tilt that `velocity` asks for.
fn goals(body: &FirstPerson, target: &Track, velocity: Vec3) -> (f32, f32) {
    let speed = velocity.with_y(0.0).length();
    let walks = target.on_floor.unwrap_or(velocity.y.abs() <= speed) && speed > body.bob.min_speed;
    (f32::from(walks), (velocity.x / body.tilt.speed).clamp(-1.0, 1.0))
}

impl Footing {
    pub fn settled(body: &FirstPerson, target: &Track, look: &Look) -> Self {
        let (bob, tilt) = goals(body, target, stride(target, look));
        Self { bob, tilt, ..Self::default() }
    }

    pub fn advance(&mut self, body: &FirstPerson, target: &Track, look: &Look) {
        let (velocity, dt) = (stride(target, look), target.dt);
        let (bob, tilt) = goals(body, target, velocity);
        self.bob = lerp(bob, self.bob, decay(body.bob.half_life, dt));
        self.tilt = lerp(tilt, self.tilt, decay(body.tilt.half_life, dt));
        let footfalls = velocity.with_y(0.0).length() * dt * body.bob.frequency / body.bob.speed;
        self.phase = (self.phase + footfalls / 2.0).fract();
        if bob == 0.0 && self.bob < 1e-4 {
            (self.bob, self.phase) = (0.0, 0.0);
        }

        self.dip.trail(0.0, body.dip.half_life(), dt);
        self.touchdown = (self.touchdown - dt).max(0.0);
        if target.on_floor == Some(false) {
            (self.falling, self.touchdown) = (Some(-velocity.y), TOUCHDOWN);
        } else if let Some(fall) = self.falling.take() {
            self.land(&body.dip, fall);
        }

        let rise = if self.touchdown > 0.0 { 0.0 } else { velocity.y * dt };
        let lag = Damping::new(body.stairs.half_life, dt).trail(self.step_lag, rise);
        self.step_lag = crate::motion::limit(lag, -body.stairs.height, body.stairs.height);
    }

    fn land(&mut self, dip: &LandingDip, fall: f32) {
        self.touchdown = TOUCHDOWN;
        if fall > dip.min_speed {
            self.dip.velocity = -(fall / dip.speed).min(1.0) * E / dip.time;
        }
    }

    /// Bob, tilt and dip, in the axes of a camera that looks along `look`.
    pub fn sway(&self, body: &FirstPerson, look: &Look, comfort: &Comfort) -> Shake {
        let angle = self.phase * TAU;
        let bob = Vec3::new(angle.sin() * body.bob.sideways, (2.0 * angle).sin(), 0.0);
        let dip = Vec3::Y * self.dip.lag.max(-1.0) * body.dip.depth;
        let level = (bob * (self.bob * body.bob.height) + dip) * comfort.head_bob;
        Shake {
            offset: Quat::from_rotation_x(-look.radians.y) * level,
            turn_radians: Vec3::NEG_Z * (self.tilt * body.tilt.angle.to_radians() * comfort.roll),
            fov: 0.0,
        }
    }
}

//! Shake from trauma, continuous shake and timed shake, all on one noise so that they add.

use glam::Vec3;

use super::noise::{Noise, simplex};
use super::pile::{self, HEADROOM};
use crate::motion::smoothstep;
use crate::setting::{FAR, LONG, Ranged, settings};
use crate::view::Shake;
use crate::{Clock, Frame, SettingError};

settings! {
    /// What a shake looks like. Its strength is trauma squared.
    pub struct ShakeProfile {
        /// The largest shift right, up and back, at full trauma.
        max_offset: Vec3 = Vec3::new(0.5, 0.5, 0.25), in (0.0, FAR);
        /// The largest pitch, yaw and roll in degrees, at full trauma.
        max_turn: Vec3 = Vec3::splat(5.0), in (0.0, 180.0);
        /// Trauma lost each second.
        decay: f32 = 1.5, in (0.001, LONG);
        /// How far the shake travels through its noise each second.
        speed: f32 = 30.0, in (0.0, LONG);
        /// Bumps of the built-in noise for each unit of that travel.
        frequency: f32 = 0.5, in (0.0, 1000.0);
        /// One seed gives one shake.
        seed: i32 = 0;
        /// Noise to use in place of the built-in one, and of `frequency` and `seed`.
        noise: Option<Noise> = None;
        /// The time that it runs on.
        clock: Clock = Clock::Game;
    }
}

impl ShakeProfile {
    /// For a 2D game: 6 pixels, no turn, and a decay of 4 a second.
    pub fn flat() -> Self {
        let max_offset = Vec3::new(6.0, 6.0, 0.0);
        Self { max_offset, max_turn: Vec3::ZERO, decay: 4.0, ..Self::default() }
    }
}

/// Shakes a director's view.
///
/// ```
/// use jibcam::effect::Shaker;
///
/// let mut director = jibcam::Director::default();
/// director.layers.shake.add_trauma(Shaker::LIGHT);
/// director.layers.shake.add_trauma(Shaker::MEDIUM);
/// assert_eq!(director.layers.shake.trauma(), 0.6);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Shaker {
    /// What the shake looks like.
    pub profile: ShakeProfile,
    /// Trauma that fades at the profile's rate.
    trauma: f32,
    /// Trauma that stays until it is stopped.
    held: f32,
    fading: Vec<Fading>,
    timed: Vec<Timed>,
    /// How far this bout of shaking has travelled through the noise, and how many came before it.
    travel: f64,
    bouts: u32,
}

const BOUT_GAP: f64 = 101.7;

#[derive(Debug, Clone, Copy)]
struct Fading {
    trauma: f32,
    decay: f32,
}

#[derive(Debug, Clone, Copy)]
struct Timed {
    distance: f32,
    duration: f32,
    left: f32,
}

impl Timed {
    /// Full strength for the first half, then a fade.
    fn reach(&self) -> f32 {
        self.distance * smoothstep(0.0, self.duration / 2.0, self.left)
    }
}

impl Shaker {
    /// The trauma of a footfall or a small hit.
    pub const LIGHT: f32 = 0.2;
    /// The trauma of a solid hit.
    pub const MEDIUM: f32 = 0.4;
    /// The trauma of a crash.
    pub const HEAVY: f32 = 0.7;
    /// The most trauma that there can be.
    pub const EXPLOSION: f32 = 1.0;

    /// Adds trauma, up to a total of 1. A negative amount calms the shake, and NaN is ignored.
    pub fn add_trauma(&mut self, amount: f32) {
        if !amount.is_nan() {
            self.trauma = (self.trauma + amount).clamp(0.0, 1.0);
        }
    }

    /// Adds trauma that loses `decay` a second, whatever the profile says.
    pub fn add_fading(&mut self, amount: f32, decay: f32) -> Result<(), SettingError> {
        amount.check("amount", 0.0, FAR)?;
        decay.check("decay", 0.001, LONG)?;
        pile::add(&mut self.fading, Fading { trauma: amount.min(1.0), decay }, |it| it.trauma);
        Ok(())
    }

    /// Holds `trauma` until [`Self::stop`]. Another call changes the level.
    pub fn start(&mut self, trauma: f32) -> Result<(), SettingError> {
        trauma.check("trauma", 0.0, 1.0)?;
        self.held = trauma;
        Ok(())
    }

    /// Lets the continuous shake die away.
    pub fn stop(&mut self) {
        let held = std::mem::take(&mut self.held);
        self.add_trauma(held);
    }

    /// Shakes the view across by up to `distance`, for exactly `duration` seconds.
    pub fn shake_for(&mut self, distance: f32, duration: f32) -> Result<(), SettingError> {
        distance.check("distance", 0.0, FAR)?;
        duration.check("duration", 0.0, LONG)?;
        pile::add(&mut self.timed, Timed { distance, duration, left: duration }, Timed::reach);
        Ok(())
    }

    /// All the trauma that there is now, from 0 to 1.
    pub fn trauma(&self) -> f32 {
        let fading: f32 = self.fading.iter().map(|it| it.trauma).sum();
        (self.trauma + self.held + fading).min(1.0)
    }

    /// Whether the view is shaking.
    pub fn is_active(&self) -> bool {
        self.trauma + self.held > 0.0 || !self.fading.is_empty() || !self.timed.is_empty()
    }

    /// Ends every shake at once.
    pub fn clear(&mut self) {
        (self.trauma, self.held) = (0.0, 0.0);
        self.fading.clear();
        self.timed.clear();
    }

    pub(super) fn advance(&mut self, frame: &Frame) -> Option<Shake> {
        if !self.is_active() {
            self.bouts += u32::from(std::mem::take(&mut self.travel) != 0.0);
            return None;
        }
        let dt = frame.dt(self.profile.clock);
        self.travel += f64::from(dt) * f64::from(self.profile.speed);
        // Each bout has its own stretch of the noise, whenever it happens to start.
        let travel = self.travel + f64::from(self.bouts) * BOUT_GAP;
        self.fade(dt);
        let ShakeProfile { max_offset, max_turn, frequency, seed, ref noise, .. } = self.profile;
        let [shift, turn] = match noise {
            Some(noise) => noise.at(travel),
            None => simplex(seed, travel * f64::from(frequency)),
        };
        let strength = self.trauma().powi(2);
        let reaches = self.timed.iter().map(Timed::reach);
        let reach = reaches.clone().sum::<f32>().min(HEADROOM * reaches.fold(0.0, f32::max));
        Some(Shake {
            offset: shift * (max_offset * strength + Vec3::new(reach, reach, 0.0)),
            turn_radians: turn * max_turn.map(f32::to_radians) * strength,
            fov: 0.0,
        })
    }

    fn fade(&mut self, dt: f32) {
        self.trauma = (self.trauma - self.profile.decay * dt).max(0.0);
        self.fading.retain_mut(|it| {
            it.trauma -= it.decay * dt;
            it.trauma > 0.0
        });
        self.timed.retain_mut(|it| {
            it.left -= dt;
            it.left > 0.0
        });
    }
}

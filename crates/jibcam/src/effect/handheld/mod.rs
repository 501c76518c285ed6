//! The drift of a camera that someone holds.

use glam::Vec3;

use super::noise::simplex;
use crate::setting::{FAR, settings};
use crate::stage::{Context, Stage};
use crate::view::Shake;
use crate::{Clock, Shot};

settings! {
    /// Drifts as if held in the hand: a slow sway with a faster tremor on top.
    ///
    /// ```
    /// use jibcam::effect::{Grip, Handheld};
    ///
    /// let rig = jibcam::Rig::follow().with_effect(Handheld::from(Grip::Walking));
    /// ```
    #[derive(Copy)]
    pub struct Handheld {
        /// Scales the whole drift. 0 holds still.
        strength: f32 = 1.0, in (0.0, 100.0);
        /// The largest pitch, yaw and roll, in degrees.
        max_turn: Vec3 = Vec3::new(1.0, 1.0, 0.5), in (0.0, 90.0);
        /// The largest shift right, up and back.
        max_offset: Vec3 = Vec3::new(0.02, 0.02, 0.01), in (0.0, FAR);
        /// Sways each second, roughly.
        frequency: f32 = 0.3, in (0.0, 100.0);
        /// The share of the drift that is a fast tremor.
        tremor: f32 = 0.06, in (0.0, 1.0);
        /// One seed gives one drift.
        seed: i32 = 0;
        /// The time that it runs on.
        clock: Clock = Clock::Game;
    }
}

/// Ready-made handheld profiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    /// Barely breathing, for a long lens.
    Braced,
    /// Someone who stands still. This is the default.
    Standing,
    /// Someone who walks.
    Walking,
    /// Someone who runs.
    Running,
}

impl From<Grip> for Handheld {
    fn from(grip: Grip) -> Self {
        let (size, frequency, tremor) = match grip {
            Grip::Braced => (0.25, 0.2, 0.04),
            Grip::Standing => return Self::default(),
            Grip::Walking => (1.6, 0.6, 0.12),
            Grip::Running => (3.0, 1.1, 0.2),
        };
        let usual = Self::default();
        let (max_turn, max_offset) = (usual.max_turn * size, usual.max_offset * size);
        Self { max_turn, max_offset, frequency, tremor, ..usual }
    }
}

impl Handheld {
    /// The same drift for a 2D game: its turn becomes a shift of 6 pixels for each degree.
    pub fn flat(self) -> Self {
        let max_offset = Vec3::new(self.max_turn.y, self.max_turn.x, 0.0) * 6.0;
        Self { max_offset, max_turn: Vec3::ZERO, ..self }
    }
}

/// How much faster the tremor is than the sway. Not a whole number, so that they never line up.
const TREMOR_RATE: f64 = 7.3;

impl Stage for Handheld {
    /// How far it has travelled through its noise.
    type State = f64;

    fn update(&self, travel: &mut f64, shot: &mut Shot, cx: &mut Context) {
        *travel += f64::from(cx.frame.dt(self.clock)) * f64::from(self.frequency);
        let sway = simplex(self.seed, *travel);
        let tremor = simplex(!self.seed, *travel * TREMOR_RATE);
        let [shift, turn] = [0, 1].map(|i| sway[i].lerp(tremor[i], self.tremor) * self.strength);
        shot.shake += cx.frame.comfort.soften(Shake {
            offset: shift * self.max_offset,
            turn_radians: turn * self.max_turn.map(f32::to_radians),
            fov: 0.0,
        });
    }
}

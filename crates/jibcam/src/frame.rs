//! What the host knows about one drawn frame.

use glam::Vec2;

use crate::Comfort;

/// The time that a frame covers and the size of the picture.
///
/// ```
/// use jibcam::{Clock, Frame};
///
/// let slow_motion = Frame { game_dt: 0.004, ..Frame::new(0.016) };
/// assert_eq!(slow_motion.dt(Clock::Real), 0.016);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    /// Seconds of game time since the last frame. 0 while the game is paused.
    pub game_dt: f32,
    /// Seconds of real time since the last frame.
    pub real_dt: f32,
    /// Size of the picture in pixels.
    pub viewport: Vec2,
    /// How much unsettling motion the player wants.
    pub comfort: Comfort,
}

/// Which of a frame's two times something runs on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Clock {
    /// Slows and stops with the game.
    #[default]
    Game,
    /// Runs on through slow motion and pauses.
    Real,
}

impl Frame {
    /// A 1920x1080 frame of `dt` seconds at normal game speed.
    pub fn new(dt: f32) -> Self {
        Self {
            game_dt: dt,
            real_dt: dt,
            viewport: Vec2::new(1920.0, 1080.0),
            comfort: Comfort::default(),
        }
    }

    /// Seconds that passed on `clock`.
    pub fn dt(&self, clock: Clock) -> f32 {
        match clock {
            Clock::Game => self.game_dt,
            Clock::Real => self.real_dt,
        }
    }

    /// The same picture with no time passing.
    pub fn frozen(self) -> Self {
        Self { game_dt: 0.0, real_dt: 0.0, ..self }
    }

    /// Negative and non-finite times become 0, and the picture is at least a pixel.
    pub(crate) fn sanitized(self) -> Self {
        let size = if self.viewport.is_finite() { self.viewport } else { Vec2::ONE };
        Self {
            game_dt: seconds(self.game_dt),
            real_dt: seconds(self.real_dt),
            viewport: size.max(Vec2::ONE),
            ..self
        }
    }
}

pub(crate) fn seconds(dt: f32) -> f32 {
    if (0.0..f32::INFINITY).contains(&dt) { dt } else { 0.0 }
}

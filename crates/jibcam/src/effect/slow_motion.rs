//! Slow motion and hit-stop, timed in real seconds.

use super::envelope::{Age, Envelope, Pulse};
use super::pile;
use crate::setting::{LONG, Ranged, settings};
use crate::{Frame, SettingError};

settings! {
    /// How the view narrows while time is slowed.
    #[derive(Copy)]
    pub struct Dip {
        /// Degrees that the view narrows. 0 leaves it alone.
        fov: f32 = 10.0, in (-160.0, 160.0);
        /// Seconds to narrow. A shorter slow motion narrows within its own length.
        attack: f32 = 0.1, in (0.0, LONG);
        /// Seconds to widen again once time is back.
        release: f32 = 0.2, in (0.0, LONG);
    }
}

/// Asks the host to slow the game for a while. Of several requests, the slowest counts.
///
/// ```
/// let mut director = jibcam::Director::default();
/// director.layers.time.slow(0.25, 2.0)?;
///
/// // The host scales the next frame's game time:
/// assert_eq!(director.layers.time.scale(), 0.25);
/// # Ok::<(), jibcam::SettingError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct SlowMotion {
    /// How the view narrows meanwhile.
    pub dip: Dip,
    /// Each peak is a time scale, which counts until the pulse's release.
    requests: Vec<Pulse<f32>>,
    slowed: bool,
}

impl SlowMotion {
    /// Runs the game at `scale` times its speed for `duration` real seconds, counted from the end
    /// of this frame. A scale of 0 is a hit-stop.
    pub fn slow(&mut self, scale: f32, duration: f32) -> Result<(), SettingError> {
        scale.check("scale", 0.0, 1.0)?;
        duration.check("duration", 0.0, LONG)?;
        if duration > 0.0 {
            let attack = self.dip.attack.min(duration);
            let envelope = Envelope { attack, hold: duration - attack, release: self.dip.release };
            pile::add(&mut self.requests, Pulse::new(scale, envelope), Pulse::left);
            self.slowed = true;
        }
        Ok(())
    }

    /// Brings time back now. The view widens as usual.
    pub fn stop(&mut self) {
        let (depth, release) = (self.depth(), self.dip.release);
        self.requests.clear();
        if depth > 0.0 {
            // Join the release where it is as deep as the view is now: smoothstep's inverse.
            let past = 0.5 - ((2.0 * depth - 1.0).asin() / 3.0).sin();
            let envelope = Envelope { attack: 0.0, hold: 0.0, release };
            self.requests.push(Pulse { peak: 1.0, envelope, age: Age::of(past * release) });
        }
    }

    /// Brings time and the view back at once.
    pub fn clear(&mut self) {
        self.requests.clear();
    }

    /// What to multiply the game's own time scale by. It is exactly 1 at rest.
    pub fn scale(&self) -> f32 {
        self.running().fold(1.0, f32::min)
    }

    fn running(&self) -> impl Iterator<Item = f32> {
        let runs = |it: &&Pulse<f32>| !it.age.reached(it.envelope.attack + it.envelope.hold);
        self.requests.iter().filter(runs).map(|it| it.peak)
    }

    fn depth(&self) -> f32 {
        self.requests.iter().map(Pulse::weight).fold(0.0, f32::max)
    }

    /// Returns whether the last request ended in this frame.
    pub(super) fn apply(&mut self, fov: &mut f32, frame: &Frame) -> bool {
        if self.requests.is_empty() {
            return std::mem::take(&mut self.slowed);
        }
        self.requests.retain_mut(|request| request.advance(frame.real_dt));
        *fov -= self.dip.fov * self.depth() * frame.comfort.fov_kick;
        self.running().next().is_none() && std::mem::take(&mut self.slowed)
    }
}

/// Lays slow motion over an engine's time scale, which the game may also change at any time.
///
/// ```
/// let mut time = jibcam::effect::TimeScale::default();
/// assert_eq!(time.apply(2.0, 0.25), 0.5);
/// assert_eq!(time.apply(0.5, 1.0), 2.0);
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct TimeScale {
    /// The game's own scale, and the slowed one that stands in for it.
    borrowed: Option<(f64, f64)>,
}

impl TimeScale {
    /// The least factor. A hit-stop does not quite stop the clock, so that no game code divides
    /// by a frame time of zero, and so that a game that sets 0 itself is noticed.
    pub const STOPPED: f64 = 1e-4;

    /// The scale to give an engine whose scale is `current`, for a slow motion of `factor`.
    pub fn apply(&mut self, current: f64, factor: f32) -> f64 {
        let untouched = self.borrowed.filter(|(_, given)| *given == current);
        let own = untouched.map_or(current, |(own, _)| own);
        self.borrowed = (factor < 1.0).then(|| (own, own * f64::from(factor).max(Self::STOPPED)));
        self.borrowed.map_or(own, |(_, given)| given)
    }
}

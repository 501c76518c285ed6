//! The clock of a timed body: playing, pausing, repeating and seeking.

use crate::setting::settings;
use crate::{Clock, Frame};

/// Sixty steps of a sixtieth add up to a hair under a second.
const HAIR: f64 = 1e-5;

/// What playback does at its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    /// It finishes.
    Once,
    /// It starts again.
    Loop,
    /// It plays backward, then forward again.
    PingPong,
}

settings! {
    /// How a timed body plays.
    #[derive(Copy)]
    pub struct Playback {
        /// Whether it starts by itself when the camera is first shown.
        autoplay: bool = true;
        /// What it does at the end.
        repeat: Repeat = Repeat::Once;
        /// Whether a camera that [`Director::play`](crate::Director::play) made live hands back when it finishes.
        hand_back: bool = true;
        /// The time that it runs on.
        clock: Clock = Clock::Game;
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Status {
    /// Nobody has told it anything, so `autoplay` decides.
    #[default]
    Untouched,
    Playing,
    Paused,
    Finished,
}

/// What a playhead has done since it was last asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Cues {
    /// It began to play from the start.
    pub started: bool,
    /// It reached the end, and does not repeat.
    pub finished: bool,
}

/// How far a timed body has played. It moves only while its camera is shown.
///
/// ```
/// let mut rig = jibcam::Rig::dolly();
/// rig.seek(2.0);
/// assert_eq!(rig.playhead().map(|playhead| playhead.time()), Some(2.0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Playhead {
    /// Seconds into the cycle, which for ping-pong is there and back.
    elapsed: f64,
    status: Status,
    cues: Cues,
    /// Whether a director holds the camera live for it.
    pub(crate) holds: bool,
}

impl Playhead {
    /// Seconds played. On the way back of a ping-pong it counts on to twice the duration.
    pub fn time(&self) -> f32 {
        self.elapsed as f32
    }

    /// Whether it is running.
    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// Whether it has finished or was stopped.
    pub fn has_ended(&self) -> bool {
        self.status == Status::Finished
    }

    /// Plays from the start.
    pub fn restart(&mut self) {
        (self.elapsed, self.status, self.cues.started) = (0.0, Status::Playing, true);
    }

    /// Stands still where it is.
    pub fn pause(&mut self) {
        if self.status != Status::Finished {
            self.status = Status::Paused;
        }
    }

    /// Goes on from where it is, unless it has finished.
    pub fn resume(&mut self) {
        if self.status != Status::Finished {
            self.cues.started |= self.elapsed == 0.0 && !self.is_playing();
            self.status = Status::Playing;
        }
    }

    /// Ends playback where it is, with no cue.
    pub fn stop(&mut self) {
        (self.status, self.holds) = (Status::Finished, false);
    }

    /// Moves to `seconds`, playing or not as before. A time that is not finite is ignored.
    pub fn set_time(&mut self, seconds: f32) {
        if seconds.is_finite() {
            self.elapsed = f64::from(seconds.max(0.0));
            if self.status == Status::Finished {
                self.status = Status::Paused;
            }
        }
    }

    /// What it has done since the last call.
    pub fn take_cues(&mut self) -> Cues {
        std::mem::take(&mut self.cues)
    }

    /// Returns the time to show, from 0 to `duration`, and whether a loop has just wrapped.
    pub(crate) fn advance(&mut self, how: &Playback, duration: f32, frame: &Frame) -> (f32, bool) {
        let (dt, duration) = (f64::from(frame.dt(how.clock)), f64::from(duration));
        if self.status == Status::Untouched && how.autoplay && dt > 0.0 {
            (self.status, self.cues.started) = (Status::Playing, true);
        }
        let running = self.is_playing() && dt > 0.0;
        if running {
            self.elapsed += dt;
        }
        let cycle = if how.repeat == Repeat::PingPong { 2.0 * duration } else { duration };
        let over = self.elapsed > cycle;
        if how.repeat == Repeat::Once || duration <= 0.0 {
            if running && how.repeat == Repeat::Once && self.elapsed >= duration - HAIR {
                (self.elapsed, self.status, self.cues.finished) =
                    (duration, Status::Finished, true);
            }
            self.elapsed = self.elapsed.min(duration);
            return (self.time(), false);
        }
        if over {
            self.elapsed %= cycle;
        }
        let shown = self.elapsed.min(2.0 * duration - self.elapsed);
        (shown as f32, over && running && how.repeat == Repeat::Loop)
    }

    pub(crate) fn memory(&mut self, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        const ALL: [Status; 4] =
            [Status::Untouched, Status::Playing, Status::Paused, Status::Finished];
        let (mut time, mut status) = (self.time(), f32::from(self.status as u8));
        let mut holds = f32::from(self.holds);
        visit("playback_holds", &mut holds);
        self.holds = holds != 0.0;
        visit("playback_time", &mut time);
        visit("playback_status", &mut status);
        if time != self.time() {
            self.set_time(time);
        }
        self.status = ALL.get(status as usize).copied().unwrap_or_default();
    }
}

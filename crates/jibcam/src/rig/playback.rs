//! A rig whose body is timed.

use super::Rig;
use crate::body::{Body, Playback, Playhead};

impl Rig {
    /// How its body plays, and the seconds that one pass takes. `None` unless the body is timed.
    pub fn playback(&self) -> Option<(&Playback, f32)> {
        match self.body.as_ref()? {
            Body::Rail(it) if it.settings.is_timed() => {
                Some((&it.settings.playback, it.settings.duration))
            }
            Body::Keyframes(it) => Some((&it.settings.playback, it.settings.keys.duration())),
            _ => None,
        }
    }

    /// How far its body has played. `None` unless the body is timed.
    pub fn playhead(&self) -> Option<&Playhead> {
        match self.body.as_ref()? {
            Body::Rail(it) if it.settings.is_timed() => Some(&it.state.playhead),
            Body::Keyframes(it) => Some(&it.state),
            _ => None,
        }
    }

    /// Its playhead, to pause or resume.
    pub fn playhead_mut(&mut self) -> Option<&mut Playhead> {
        match self.body.as_mut()? {
            Body::Rail(it) if it.settings.is_timed() => Some(&mut it.state.playhead),
            Body::Keyframes(it) => Some(&mut it.state),
            _ => None,
        }
    }

    /// Cuts to what playback shows at `seconds`.
    pub fn seek(&mut self, seconds: f32) {
        if let Some(playhead) = self.playhead_mut().filter(|_| seconds.is_finite()) {
            playhead.set_time(seconds);
            self.snap();
        }
    }

    /// Plays a timed body from the start.
    pub fn restart(&mut self) {
        if let Some(playhead) = self.playhead_mut() {
            playhead.restart();
            self.snap();
        }
    }
}

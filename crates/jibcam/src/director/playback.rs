//! Holding a camera live while its timed body plays.

use super::{Blend, CameraId, Director};
use crate::Rig;
use crate::body::Playhead;

impl Director {
    /// Plays a camera's timed body from the start, and holds the camera live until it finishes or
    /// is stopped. `blend` replaces the usual one.
    pub fn play(&mut self, id: CameraId, blend: Option<Blend>) {
        self.get_mut(id).into_iter().for_each(Rig::restart);
        self.hold_while_playing(id, blend);
    }

    /// Like [`Self::play`], but from wherever playback is. One that has ended is left alone.
    pub fn hold_while_playing(&mut self, id: CameraId, blend: Option<Blend>) {
        let playhead = self.get_mut(id).and_then(Rig::playhead_mut);
        if let Some(playhead) = playhead.filter(|it| !it.has_ended()) {
            playhead.holds = true;
            self.hold(id, blend);
        }
    }

    /// Ends a camera's playback where it is, so that the blend away starts from there, and hands
    /// back to whatever is next.
    pub fn stop(&mut self, id: CameraId, blend: Option<Blend>) {
        self.get_mut(id).and_then(Rig::playhead_mut).into_iter().for_each(Playhead::stop);
        self.release(id, blend);
    }

    pub(crate) fn hand_back_finished(&mut self) {
        let Some((id, rig)) = self.live().and_then(|id| Some((id, self.get(id)?))) else { return };
        if rig.playhead().is_some_and(|it| it.holds && it.has_ended())
            && rig.playback().is_some_and(|(how, _)| how.hand_back)
        {
            self.stop(id, None);
        }
    }
}

//! A list of shots that plays above gameplay and then hands back.

use crate::frame::seconds;
use crate::setting::{LONG, Ranged};
use crate::{Blend, CameraId, Clock, Director, Frame, SettingError, Settings};

/// Seconds that a shot lasts if neither it nor its camera says.
const USUAL_HOLD: f32 = 2.0;

/// One shot of a [`Sequence`].
#[derive(Debug, Clone, PartialEq)]
pub struct SequenceShot {
    /// The camera. A rail or keyframes on it play from the start.
    pub camera: CameraId,
    /// Seconds until the next shot, counting the blend in. 0 is as long as the camera's rail or
    /// keyframes take, or else 2 seconds.
    pub hold: f32,
    /// How it takes over. `None` is the director's usual blend.
    pub blend: Option<Blend>,
}

impl Settings for SequenceShot {
    fn validate(&self) -> Result<(), SettingError> {
        self.hold.check("hold", 0.0, LONG)?;
        self.blend.validate()
    }
}

/// What a sequence did in an update.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SequenceEvent {
    /// The shot with this index took over.
    Shot(usize),
    /// It ended and handed back.
    Finished {
        /// Whether it was skipped, or the game switched to another camera, before the end.
        skipped: bool,
    },
}

/// Shows shots one after another, above every priority.
///
/// ```
/// use jibcam::choose::{Sequence, SequenceShot};
/// use jibcam::{Blend, Director, Frame, OpenSpace, Rig};
///
/// let mut director = Director::default();
/// let camera = director.add_ranked(Rig::dolly(), 0, false);
/// let mut intro = Sequence::default();
/// intro.shots.push(SequenceShot { camera, hold: 3.0, blend: Some(Blend::cut()) });
/// intro.play();
///
/// // Each frame:
/// intro.update(&mut director, &Frame::new(0.016));
/// director.update(Frame::new(0.016), &OpenSpace);
///
/// assert_eq!(director.live(), Some(camera));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Sequence {
    /// The shots, in order. One whose camera was removed is passed over.
    pub shots: Vec<SequenceShot>,
    /// Whether it starts again after the last shot, until it is skipped.
    pub looping: bool,
    /// The blend back to gameplay. `None` is the director's usual blend.
    pub blend_out: Option<Blend>,
    /// The time that it runs on.
    pub clock: Clock,
    /// Whether it stands still on the current shot.
    pub paused: bool,
    showing: Option<Showing>,
    request: Option<Request>,
}

#[derive(Debug, Clone, Copy)]
struct Showing {
    index: usize,
    camera: CameraId,
    elapsed: f64,
    /// Whether the camera's own playback has been paused with the sequence.
    paused: bool,
}

#[derive(Debug, Clone, Copy)]
enum Request {
    Go(usize),
    Skip,
}

impl Sequence {
    /// Plays from the first shot, in the next update.
    pub fn play(&mut self) {
        (self.request, self.paused) = (Some(Request::Go(0)), false);
    }

    /// Goes on to the next shot, in the next update.
    pub fn next_shot(&mut self) {
        self.request = match self.request {
            Some(Request::Go(index)) => Some(Request::Go(index + 1)),
            None => self.showing.map(|showing| Request::Go(showing.index + 1)),
            skip => skip,
        };
    }

    /// Ends it and hands back, in the next update.
    pub fn skip(&mut self) {
        if self.is_playing() {
            self.request = Some(Request::Skip);
        }
    }

    /// Whether it has been played and has not yet ended.
    pub fn is_playing(&self) -> bool {
        match self.request {
            Some(request) => matches!(request, Request::Go(_)),
            None => self.showing.is_some(),
        }
    }

    /// Whether an update would do nothing.
    pub fn is_idle(&self) -> bool {
        self.request.is_none() && self.showing.is_none()
    }

    /// The index of the shot that it shows.
    pub fn shot(&self) -> Option<usize> {
        self.showing.map(|showing| showing.index)
    }

    /// Advances by one frame. Call it before the director's update. Each shot is shown for at
    /// least a frame, and time left over from one counts toward the next.
    pub fn update(&mut self, director: &mut Director, frame: &Frame) -> Option<SequenceEvent> {
        match self.request.take() {
            Some(Request::Go(index)) => return Some(self.go(index, 0.0, director)),
            Some(Request::Skip) => return Some(self.finish(true, director)),
            None => {}
        }
        let showing = self.showing.as_mut()?;
        let (Some(shot), Some(rig)) =
            (self.shots.get(showing.index), director.get_mut(showing.camera))
        else {
            let next = showing.index + 1;
            return Some(self.go(next, 0.0, director));
        };
        let own = rig.playback().map(|(_, duration)| duration).filter(|duration| *duration > 0.0);
        if std::mem::replace(&mut showing.paused, self.paused) != self.paused
            && let Some(playhead) = rig.playhead_mut()
        {
            if self.paused { playhead.pause() } else { playhead.resume() }
        }
        if !director.is_held(showing.camera) {
            return Some(self.finish(true, director));
        }
        if !self.paused {
            showing.elapsed += f64::from(seconds(frame.dt(self.clock)));
        }
        let hold = if shot.hold > 0.0 { shot.hold } else { own.unwrap_or(USUAL_HOLD) };
        let (over, next) = (showing.elapsed - f64::from(hold), showing.index + 1);
        (over > -1e-5 && !self.paused).then(|| self.go(next, over, director))
    }

    fn go(&mut self, from: usize, elapsed: f64, director: &mut Director) -> SequenceEvent {
        let again = if self.looping { from.min(self.shots.len()) } else { 0 };
        let mut order = (from..self.shots.len()).chain(0..again);
        let Some(index) = order.find(|index| director.get(self.shots[*index].camera).is_some())
        else {
            return self.finish(false, director);
        };
        let SequenceShot { camera, blend, .. } = &self.shots[index];
        if let Some(before) = self.showing {
            director.release(before.camera, None);
        }
        director[*camera].restart();
        director[*camera].seek(elapsed as f32);
        director.hold(*camera, blend.clone());
        self.showing = Some(Showing { index, camera: *camera, elapsed, paused: false });
        SequenceEvent::Shot(index)
    }

    fn finish(&mut self, skipped: bool, director: &mut Director) -> SequenceEvent {
        if let Some(showing) = self.showing.take() {
            director.release(showing.camera, self.blend_out.clone());
        }
        SequenceEvent::Finished { skipped }
    }
}

//! A camera that plays poses at set times.

use std::sync::Arc;

use glam::{Quat, Vec3};

use super::{Playback, Playhead};
use crate::motion::lerp;
use crate::setting::{FAR, LONG, Ranged, settings};
use crate::stage::{Context, Stage};
use crate::{Lens, SettingError, Settings, Shot};

settings! {
    /// What a camera shows at one moment.
    #[derive(Copy)]
    pub struct Keyframe {
        /// Seconds from the start.
        time: f32 = 0.0, in (0.0, LONG);
        /// Where the camera is, measured from the rig's own pose.
        position: Vec3 = Vec3::ZERO, in (-FAR, FAR);
        /// How it is turned, from the rig's own pose.
        rotation: Quat = Quat::IDENTITY;
        /// Field of view in degrees. `None` is the lens's own.
        fov: Option<f32> = None, in (Lens::MIN_FOV, Lens::MAX_FOV);
        /// How many times larger things look, through any kind of lens.
        zoom: f32 = 1.0, in (0.001, 1000.0);
    }
}

impl Ranged for Option<f32> {
    fn within(&self, min: f32, max: f32) -> bool {
        self.is_none_or(|value| value.within(min, max))
    }
}

/// Keyframes in order of time. Cloning shares them.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Keys {
    sorted: Arc<[Keyframe]>,
    clash: Option<f32>,
}

impl Keys {
    /// Takes keyframes in any order. Of several at one time, the last is kept.
    pub fn new(keys: impl IntoIterator<Item = Keyframe>) -> Result<Self, SettingError> {
        let mut keys: Vec<Keyframe> = keys.into_iter().collect();
        for key in &mut keys {
            key.validate()?;
            key.rotation.length().check("rotation", 0.5, 2.0)?;
            key.rotation = key.rotation.normalize();
        }
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        let mut clash = None;
        keys.dedup_by(|later, kept| {
            let same = later.time - kept.time < 1e-6;
            if same {
                (*kept, clash) = (*later, clash.or(Some(later.time)));
            }
            same
        });
        Ok(Self { sorted: keys.into(), clash })
    }

    /// The keyframes, earliest first.
    pub fn as_slice(&self) -> &[Keyframe] {
        &self.sorted
    }

    /// The time of the last keyframe.
    pub fn duration(&self) -> f32 {
        self.sorted.last().map_or(0.0, |key| key.time)
    }

    /// The first time at which more than one keyframe was given.
    pub fn clash(&self) -> Option<f32> {
        self.clash
    }

    /// Whether the last keyframe is the first again, so that a loop needs no cut.
    fn meets_itself(&self) -> bool {
        self.sorted.first().zip(self.sorted.last()).is_some_and(|(first, last)| {
            Change::between(first, last, 0.0).0.iter().all(|part| part.length() < 1e-3)
        })
    }
}

settings! {
    /// Plays keyframes. Before the first and after the last it stands still.
    ///
    /// ```
    /// use jibcam::body::{Keyframe, Keyframes, Keys};
    /// use jibcam::glam::Vec3;
    /// use jibcam::{Frame, OpenSpace, Rig};
    ///
    /// let end = Keyframe { time: 2.0, position: Vec3::X * 8.0, ..Keyframe::default() };
    /// let keys = Keys::new([end, Keyframe::default()])?;
    /// let mut rig = Rig::default().with_body(Keyframes { keys, ..Keyframes::default() });
    /// rig.seek(1.0);
    /// assert_eq!(rig.update(Frame::new(0.016), &OpenSpace).position.x, 4.0);
    /// # Ok::<(), jibcam::SettingError>(())
    /// ```
    pub struct Keyframes {
        /// What it plays. With none, the camera stands at its own pose.
        keys: Keys = Keys::default();
        /// Whether it curves through the keyframes, easing at both ends. Otherwise it goes
        /// straight from each to the next.
        smooth: bool = true;
        /// How it plays.
        playback: Playback = Playback::default();
    }
}

/// From one keyframe to another: the move, the shortest turn, and the change of the lens.
#[derive(Clone, Copy, Default)]
struct Change([Vec3; 3]);

impl Change {
    fn between(from: &Keyframe, to: &Keyframe, own_fov: f32) -> Self {
        let turn = from.rotation.conjugate() * to.rotation;
        let widening = to.fov.unwrap_or(own_fov) - from.fov.unwrap_or(own_fov);
        Self([
            to.position - from.position,
            if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis(),
            Vec3::new(widening, (to.zoom / from.zoom).ln(), 0.0),
        ])
    }
}

impl Keyframes {
    /// The rate of change at a keyframe. It is 0 beside a keyframe that repeats, so holds hold.
    fn rate(&self, index: usize, own_fov: f32) -> Change {
        let (keys, last) = (self.keys.as_slice(), self.keys.as_slice().len() - 1);
        let circles = || self.playback.repeat == super::Repeat::Loop && self.keys.meets_itself();
        let spans = match index {
            _ if index > 0 && index < last => [index - 1, index],
            _ if keys[0].time == 0.0 && circles() => [last - 1, 0],
            _ => return Change::default(),
        };
        let [(before, early), (after, late)] = spans.map(|span| {
            let (from, to) = (&keys[span], &keys[span + 1]);
            (Change::between(from, to, own_fov), to.time - from.time)
        });
        Change(std::array::from_fn(|part| {
            let (a, b) = (before.0[part] / early, after.0[part] / late);
            // Fritsch and Carlson's bound, within which a cubic does not overshoot.
            lerp(a, b, early / (early + late)).clamp_length_max(3.0 * a.length().min(b.length()))
        }))
    }

    /// The keyframe at or before `time`, and the change since.
    fn at(&self, time: f32, own_fov: f32) -> Option<(&Keyframe, Change)> {
        let keys = self.keys.as_slice();
        let index = keys.partition_point(|key| key.time <= time).saturating_sub(1);
        let from = keys.get(index)?;
        let Some(to) = keys.get(index + 1) else { return Some((from, Change::default())) };
        let (whole, span) = (Change::between(from, to, own_fov), to.time - from.time);
        let t = ((time - from.time) / span).max(0.0);
        if !self.smooth {
            return Some((from, Change(whole.0.map(|part| part * t))));
        }
        let (start, end) = (self.rate(index, own_fov), self.rate(index + 1, own_fov));
        let curved = std::array::from_fn(|part| {
            let lean = (start.0[part] * (1.0 - t) - end.0[part] * t) * span;
            whole.0[part] * t * t * (3.0 - 2.0 * t) + lean * t * (1.0 - t)
        });
        Some((from, Change(curved)))
    }
}

impl Stage for Keyframes {
    type State = Playhead;

    fn update(&self, playhead: &mut Playhead, shot: &mut Shot, cx: &mut Context) {
        let (time, wrapped) = playhead.advance(&self.playback, self.keys.duration(), &cx.frame);
        let Some((key, Change([moved, turned, lens]))) = self.at(time, shot.lens.fov) else {
            return;
        };
        shot.cut |= wrapped && !self.keys.meets_itself();
        shot.position += shot.rotation * (key.position + moved);
        shot.rotation = (shot.rotation * key.rotation * Quat::from_scaled_axis(turned)).normalize();
        shot.lens.fov = key.fov.unwrap_or(shot.lens.fov);
        shot.lens.widen(lens.x);
        shot.lens.magnify(key.zoom * lens.y.exp());
    }

    fn memory(&self, playhead: &mut Playhead, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        playhead.memory(visit);
    }
}

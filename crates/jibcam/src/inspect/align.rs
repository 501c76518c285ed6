//! Bringing a camera to an editor's view.

use glam::Vec3;

use crate::Rig;
use crate::body::Body;

/// Seconds from the last keyframe to one that is added after it.
const KEYFRAME_GAP: f32 = 2.0;
/// A playhead this many seconds from a keyframe is on it.
const SAME_TIME: f32 = 0.05;

/// What must change, besides its own pose, for a camera to stand at a given place.
///
/// ```
/// use jibcam::glam::Vec3;
/// use jibcam::inspect::Alignment;
/// use jibcam::{Frame, OpenSpace, Rig};
///
/// let mut rig = Rig::follow();
/// rig.track(Vec3::X);
/// rig.update(Frame::new(0.0), &OpenSpace);
/// assert_eq!(Alignment::of(&rig, Vec3::ONE), Some(Alignment::Offset(Vec3::new(0.0, 1.0, 1.0))));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Alignment {
    /// Nothing.
    Pose,
    /// A follow body's offset.
    Offset(Vec3),
    /// An orbit's distance and starting pitch. Its heading is the player's.
    Orbit {
        /// The distance from the circled point.
        distance: f32,
        /// Degrees of pitch.
        pitch: f32,
    },
    /// A keyframe at these seconds: at the playhead, or after the last if the playhead is there.
    Keyframe(f32),
}

impl Alignment {
    /// How to bring a rig that has run to `place`. `None` for a body that has a place of its
    /// own, such as a rail, and for one that lacks its target.
    pub fn of(rig: &Rig, place: Vec3) -> Option<Self> {
        match &rig.body {
            None | Some(Body::FreeFly(_)) => Some(Self::Pose),
            Some(Body::Follow(it)) => {
                let target = rig.tracked()?;
                let axes = it.settings.axes(target, rig.angles.frame);
                Some(Self::Offset(axes.conjugate() * (place - target.position)))
            }
            Some(Body::Orbit(it)) => {
                let centre = rig.tracked()?.position + rig.angles.frame * it.settings.offset;
                let (ahead, distance) = (centre - place).normalize_and_length();
                let pitch = ahead.dot(rig.angles.up()).clamp(-1.0, 1.0).asin().to_degrees();
                (distance > 0.01).then_some(Self::Orbit { distance, pitch })
            }
            Some(Body::Keyframes(it)) => {
                let (keys, now) = (&it.settings.keys, rig.playhead()?.time());
                let gap = if keys.as_slice().is_empty() { 0.0 } else { KEYFRAME_GAP };
                let ended = now >= keys.duration() - SAME_TIME;
                let near = keys.as_slice().iter().find(|key| (key.time - now).abs() <= SAME_TIME);
                let within = near.map_or(now, |key| key.time);
                Some(Self::Keyframe(if ended { keys.duration() + gap } else { within }))
            }
            _ => None,
        }
    }
}

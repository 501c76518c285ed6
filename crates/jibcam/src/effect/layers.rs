//! The effects of a director.

use glam::Vec3;

use super::{Autofocus, Focus, Impulses, Screen, Shaker, SlowMotion, Zoom};
use crate::{Frame, Shot};

/// The effects of a director, which apply to whichever camera is live. They add to each other,
/// and none changes a camera, so the view returns exactly to rest.
///
/// ```
/// use jibcam::effect::{Screen, Shaker};
///
/// let mut director = jibcam::Director::default();
///
/// // The player takes a heavy hit.
/// let layers = &mut director.layers;
/// layers.shake.add_trauma(Shaker::HEAVY);
/// layers.zoom.punch(1.0)?;
/// layers.time.slow(0.0, 0.08)?;
/// layers.screen.vignette(Screen::DAMAGE, Screen::BRIEF)?;
/// # Ok::<(), jibcam::SettingError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Layers {
    /// Trauma, continuous and timed shake.
    pub shake: Shaker,
    /// Blows from points in the world.
    pub impulses: Impulses,
    /// Aim zoom and impact punches.
    pub zoom: Zoom,
    /// Slow motion and hit-stop.
    pub time: SlowMotion,
    /// A turn to a point of interest.
    pub focus: Focus,
    /// Depth of field.
    pub autofocus: Autofocus,
    /// Vignette, flash, fade and letterbox.
    pub screen: Screen,
    news: News,
}

/// The effects that arrived or ended in one frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct News {
    /// The view arrived at its point of interest.
    pub focus_reached: bool,
    /// The view is back from its point of interest.
    pub focus_ended: bool,
    /// A fade out or in is complete.
    pub fade_finished: bool,
    /// The last slow motion or hit-stop ended.
    pub slow_motion_ended: bool,
}

impl Layers {
    /// Shakes the view, from 0 to 1.
    pub fn add_trauma(&mut self, amount: f32) {
        self.shake.add_trauma(amount);
    }

    /// What arrived or ended in the last update.
    pub fn news(&self) -> News {
        self.news
    }

    /// Ends every passing effect at once, as for a respawn. Settings stay.
    pub fn clear(&mut self) {
        self.shake.clear();
        self.impulses.clear();
        self.zoom.clear();
        self.time.clear();
        self.focus.clear();
        self.screen.clear();
    }

    /// Changes the blended shot. What goes into `shot.shake` stays out of the steady view.
    pub(crate) fn apply(&mut self, shot: &mut Shot, frame: &Frame) {
        let focus = self.focus.apply(shot, frame);
        self.autofocus.update(self.focus.point(), shot, frame);
        self.zoom.apply(shot, frame);
        self.news = News {
            focus_reached: focus.reached,
            focus_ended: focus.ended,
            fade_finished: self.screen.advance(frame),
            slow_motion_ended: self.time.apply(&mut shot.shake.fov, frame),
        };
        if let Some(shake) = self.shake.advance(frame) {
            shot.shake += frame.comfort.soften(shake);
        }
        if let Some(shake) = self.impulses.advance(shot, frame) {
            shot.shake += frame.comfort.soften(shake);
        }
        // Settings and comfort are public fields, which nobody need have validated.
        if shot.shake != Default::default() && !shot.is_usable() {
            shot.shake = Default::default();
        }
    }

    pub(crate) fn warp(&mut self, offset: Vec3) {
        self.impulses.warp(offset);
        self.focus.warp(offset);
    }
}

//! What is drawn over the picture: vignette, flash, fade and letterbox.

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};

use super::envelope::{Envelope, Pulse, Ramp};
use super::pile;
use crate::setting::{LONG, Ranged};
use crate::{Frame, SettingError};

/// What a host draws over the picture, in this order. Colours are red, green, blue and opacity.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Overlay {
    /// The colour at the picture's edge, which thins out toward the middle.
    pub vignette: Vec4,
    /// A colour over the whole picture.
    pub flash: Vec4,
    /// The share of the width that each side bar covers, and of the height for top and bottom.
    pub bars: Vec2,
    /// A colour over everything.
    pub fade: Vec4,
}

impl Overlay {
    /// Whether there is nothing to draw.
    pub fn is_clear(&self) -> bool {
        self.vignette.w + self.flash.w + self.fade.w + self.bars.element_sum() == 0.0
    }
}

/// A director's screen effects. They run in real time, so they also play in a paused game.
///
/// ```
/// use jibcam::glam::Vec3;
/// use jibcam::{Director, Frame, OpenSpace};
///
/// let mut director = Director::default();
/// director.layers.screen.fade_out(Vec3::ZERO, 0.0)?;
/// director.update(Frame::new(0.016), &OpenSpace);
/// assert_eq!(director.layers.screen.overlay().fade.w, 1.0);
/// # Ok::<(), jibcam::SettingError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Screen {
    vignettes: Vec<Pulse<Vec4>>,
    flashes: Vec<Pulse<Vec4>>,
    fade: Ramp,
    fade_colour: [Ramp; 3],
    bars: [Ramp; 2],
    /// The shape to crop to, and the seconds that the bars take. Kept for a resized picture.
    crop: Option<(f32, f32)>,
    cropped: Vec2,
    overlay: Overlay,
    busy: bool,
}

impl Screen {
    /// The usual colour and opacity of a damage vignette.
    pub const DAMAGE: Vec4 = Vec4::new(0.8, 0.0, 0.0, 0.5);
    /// The usual seconds of a vignette or a flash.
    pub const BRIEF: f32 = 0.2;
    /// The usual seconds of a fade, and of the bars' slide.
    pub const GRADUAL: f32 = 0.5;
    /// The usual shape between the bars, as width over height.
    pub const WIDESCREEN: f32 = 2.39;

    /// Tints the picture's edge at once, and clears over `duration` seconds.
    pub fn vignette(&mut self, colour: Vec4, duration: f32) -> Result<(), SettingError> {
        pile::add(&mut self.vignettes, tint(colour, duration)?, Pulse::left);
        self.busy = true;
        Ok(())
    }

    /// Tints the whole picture at once, and clears over `duration` seconds.
    pub fn flash(&mut self, colour: Vec4, duration: f32) -> Result<(), SettingError> {
        pile::add(&mut self.flashes, tint(colour, duration)?, Pulse::left);
        self.busy = true;
        Ok(())
    }

    /// Covers the picture with `colour` over `duration` seconds, until [`Self::fade_in`].
    pub fn fade_out(&mut self, colour: Vec3, duration: f32) -> Result<(), SettingError> {
        colour.check("color", 0.0, BRIGHTEST)?;
        let covered = self.fade.value > 0.0;
        self.fade_to(1.0, duration)?;
        for (ramp, part) in self.fade_colour.iter_mut().zip(colour.to_array()) {
            if !covered {
                ramp.value = part;
            }
            ramp.go(part, if covered { duration } else { 0.0 });
        }
        Ok(())
    }

    /// Uncovers the picture over `duration` seconds.
    pub fn fade_in(&mut self, duration: f32) -> Result<(), SettingError> {
        self.fade_to(0.0, duration)
    }

    fn fade_to(&mut self, opacity: f32, duration: f32) -> Result<(), SettingError> {
        duration.check("duration", 0.0, LONG)?;
        self.fade.go(opacity, duration);
        // So that fading out at once and then in, in one frame, starts from full cover.
        if duration == 0.0 {
            self.fade.value = opacity;
        }
        self.busy = true;
        Ok(())
    }

    /// Slides in bars that crop the picture to `aspect`, its width over its height. They go at
    /// the sides of a picture that is wider than that. An aspect of 0 slides them out.
    pub fn letterbox(&mut self, aspect: f32, duration: f32) -> Result<(), SettingError> {
        aspect.check("aspect", 0.0, 100.0)?;
        duration.check("duration", 0.0, LONG)?;
        if self.crop != Some((aspect, duration)) {
            (self.crop, self.cropped, self.busy) = (Some((aspect, duration)), Vec2::ZERO, true);
        }
        Ok(())
    }

    /// What to draw over the last shot.
    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    /// Removes everything at once. A fade that was under way counts as finished.
    pub fn clear(&mut self) {
        let fading = std::mem::take(self).fade.is_moving();
        if fading {
            self.fade.go(0.0, 0.0);
            self.busy = true;
        }
    }

    /// Returns whether a fade arrived in this frame.
    pub(super) fn advance(&mut self, frame: &Frame) -> bool {
        if !self.busy {
            return false;
        }
        let dt = frame.real_dt;
        self.fit_bars(frame.viewport);
        let faded = self.fade.advance(dt);
        let mut sliding = false;
        for ramp in self.bars.iter_mut().chain(&mut self.fade_colour) {
            ramp.advance(dt);
            sliding |= ramp.is_moving();
        }
        self.overlay = Overlay {
            vignette: stack(&mut self.vignettes, dt, frame.comfort.flash),
            flash: stack(&mut self.flashes, dt, frame.comfort.flash),
            bars: self.bars.map(|ramp| ramp.value).into(),
            fade: Vec3::from(self.fade_colour.map(|ramp| ramp.value)).extend(self.fade.value),
        };
        let tinted = !(self.vignettes.is_empty() && self.flashes.is_empty());
        let cropping = self.crop.is_some_and(|(aspect, _)| aspect > 0.0);
        self.busy = tinted || cropping || sliding || self.fade.is_moving();
        faded
    }

    fn fit_bars(&mut self, viewport: Vec2) {
        let Some((aspect, duration)) = self.crop.filter(|_| self.cropped != viewport) else {
            return;
        };
        let wider = viewport.x / viewport.y / aspect;
        let kept = if aspect > 0.0 { Vec2::new(wider.recip(), wider) } else { Vec2::ONE };
        let resized = std::mem::replace(&mut self.cropped, viewport) != Vec2::ZERO;
        for (ramp, kept) in self.bars.iter_mut().zip(kept.to_array()) {
            let slides = !resized || ramp.is_moving();
            ramp.go((1.0 - kept.min(1.0)) / 2.0, if slides { duration } else { 0.0 });
        }
    }
}

/// The largest part of a colour. It leaves room for high dynamic range.
const BRIGHTEST: f32 = 1000.0;

fn tint(colour: Vec4, duration: f32) -> Result<Pulse<Vec4>, SettingError> {
    colour.xyz().check("color", 0.0, BRIGHTEST)?;
    colour.w.check("strength", 0.0, 1.0)?;
    duration.check("duration", 0.0, LONG)?;
    Ok(Pulse::new(colour, Envelope { attack: 0.0, hold: 0.0, release: duration }))
}

/// Advances the tints and lays each over the one before.
fn stack(tints: &mut Vec<Pulse<Vec4>>, dt: f32, scale: f32) -> Vec4 {
    tints.retain_mut(|tint| tint.advance(dt));
    let sum = tints.iter().fold(Vec4::ZERO, |under, tint| {
        under.lerp(tint.peak.with_w(1.0), tint.peak.w * tint.weight())
    });
    if sum.w * scale > 0.0 { (sum / sum.w).with_w((sum.w * scale).min(1.0)) } else { Vec4::ZERO }
}

//! Aim zoom and impact punches.

use super::envelope::{Age, Envelope, Pulse};
use super::pile::{self, HEADROOM};
use crate::motion::{decay, lerp};
use crate::setting::{LONG, Ranged, settings};
use crate::view::Projection;
use crate::{Frame, Lens, SettingError, Shot};

settings! {
    /// The aim zoom and the impact punch. An orthographic lens zooms by as much as a 75-degree
    /// lens would.
    #[derive(Copy)]
    pub struct ZoomProfile {
        /// The field of view while aiming, in degrees. A lens that is narrower stays as it is.
        aim_fov: f32 = 50.0, in (Lens::MIN_FOV, Lens::MAX_FOV);
        /// Seconds to get half-way into or out of the aim zoom. 0 zooms at once.
        aim_half_life: f32 = 0.07, in (0.0, LONG);
        /// Degrees that a punch of strength 1 widens the view. Negative narrows it.
        punch_fov: f32 = 15.0, in (-160.0, 160.0);
        /// How a punch goes out and comes back.
        punch: Envelope = Envelope::default(), check validate;
    }
}

/// Changes a director's field of view, in real time, so that it also plays through a hit-stop.
///
/// ```
/// use jibcam::{Director, Frame, OpenSpace, Rig};
///
/// let mut director = Director::default();
/// director.add(Rig::default());
/// director.layers.zoom.aiming = true;
/// assert_eq!(director.update(Frame::new(2.0), &OpenSpace).lens.fov, 50.0);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Zoom {
    /// How far and how fast it zooms.
    pub profile: ZoomProfile,
    /// Whether the view zooms in to aim.
    pub aiming: bool,
    aim: f32,
    /// How far the aim zoom narrowed the last shot: 1 minus the ratio of its extents.
    narrowed: f32,
    punches: Vec<Pulse<f32>>,
}

impl Zoom {
    /// Widens the view for a moment, by `strength` times the profile's `punch_fov`.
    pub fn punch(&mut self, strength: f32) -> Result<(), SettingError> {
        strength.check("strength", -100.0, 100.0)?;
        let peak = strength * self.profile.punch_fov;
        let pulse = Pulse { peak, envelope: self.profile.punch, age: Age::STARTED };
        pile::add(&mut self.punches, pulse, Pulse::left);
        Ok(())
    }

    /// What to multiply look input by, so that it moves the zoomed picture at the usual speed.
    pub fn look_scale(&self) -> f32 {
        1.0 - self.narrowed
    }

    /// Ends the aim zoom and every punch at once.
    pub fn clear(&mut self) {
        *self = Self { profile: self.profile, ..Self::default() };
    }

    pub(super) fn apply(&mut self, shot: &mut Shot, frame: &Frame) {
        if self.aiming || self.aim != 0.0 {
            self.apply_aim(&mut shot.lens, frame.real_dt);
        }
        if !self.punches.is_empty() {
            self.punches.retain_mut(|punch| punch.advance(frame.real_dt));
            let degrees = self.punches.iter().map(|punch| punch.peak * punch.weight());
            let most = HEADROOM * degrees.clone().map(f32::abs).fold(0.0, f32::max);
            shot.shake.fov += degrees.sum::<f32>().clamp(-most, most) * frame.comfort.fov_kick;
        }
    }

    /// The aim zoom is part of the steady view, since the player aims through it.
    fn apply_aim(&mut self, lens: &mut Lens, dt: f32) {
        let goal = f32::from(self.aiming);
        let gap = (self.aim - goal) * decay(self.profile.aim_half_life, dt);
        self.aim = if gap.abs() > 1e-4 { goal + gap } else { goal };
        let plain = lens.projection == Projection::Perspective && lens.setback == 0.0;
        let from = if plain { lens.fov } else { Lens::default().fov };
        let to = lerp(from, self.profile.aim_fov.min(from), self.aim);
        let extent = |fov: f32| (fov.to_radians() / 2.0).tan();
        self.narrowed = 1.0 - extent(to) / extent(from);
        lens.widen(to - from);
    }
}

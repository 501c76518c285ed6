//! A player's say over motion that can make people unwell.

use crate::setting::settings;
use crate::view::Shake;

settings! {
    /// Scales for a game's accessibility menu. 0 turns a kind of motion off.
    ///
    /// ```
    /// use jibcam::{Comfort, Frame};
    ///
    /// let comfort = Comfort { shake: 0.5, roll: 0.0, ..Comfort::default() };
    /// let frame = Frame { comfort, ..Frame::new(0.016) };
    /// ```
    #[derive(Copy)]
    pub struct Comfort {
        /// Scales every shake, impulse and handheld drift.
        shake: f32 = 1.0, in (0.0, 4.0);
        /// Scales head bob and the landing dip.
        head_bob: f32 = 1.0, in (0.0, 4.0);
        /// Scales the roll of shakes and tilts.
        roll: f32 = 1.0, in (0.0, 4.0);
        /// Scales passing changes of the field of view.
        fov_kick: f32 = 1.0, in (0.0, 4.0);
        /// Scales the opacity of flashes and of the damage vignette.
        flash: f32 = 1.0, in (0.0, 1.0);
    }
}

impl Comfort {
    /// Everything turned off.
    pub const STILL: Self =
        Self { shake: 0.0, head_bob: 0.0, roll: 0.0, fov_kick: 0.0, flash: 0.0 };

    /// As much of a shake as the player wants.
    pub fn soften(&self, mut shake: Shake) -> Shake {
        shake.turn_radians.z *= self.roll;
        Shake { fov: shake.fov * self.fov_kick, ..shake * self.shake }
    }
}

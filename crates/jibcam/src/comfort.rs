//! A player's say over motion that can make people unwell.

use crate::setting::settings;

settings! {
    /// Scales for a game's accessibility menu. 0 turns a kind of motion off.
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
    }
}

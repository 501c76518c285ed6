//! Effects: layers on one camera, and on everything that a director shows.

mod constant_size;
mod fit_group;
mod handheld;
mod layers;
mod noise;
mod pile;
mod shake;
mod speed_zoom;

pub use constant_size::*;
pub use fit_group::*;
pub use handheld::*;
pub use layers::*;
pub use noise::Noise;
pub use pile::MOST_OVERLAPPING;
pub use shake::*;
pub use speed_zoom::*;

crate::stage::stages! {
    /// A layer on one camera.
    pub enum Effect {
        /// Keeps a group in view.
        FitGroup,
        /// Keeps the subject's size on screen.
        ConstantSize,
        /// Widens the view with the target's speed.
        SpeedZoom,
        /// Drifts as if held in the hand.
        Handheld,
    }
}

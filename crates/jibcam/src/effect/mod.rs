//! Effects: layers on one camera, and on everything that a director shows.

mod constant_size;
mod depth_of_field;
mod envelope;
mod fit_group;
mod focus;
mod handheld;
mod impulse;
mod layers;
mod noise;
mod pile;
mod screen;
mod shake;
mod slow_motion;
mod speed_zoom;
mod zoom;

pub use constant_size::*;
pub use depth_of_field::*;
pub use envelope::Envelope;
pub use fit_group::*;
pub use focus::*;
pub use handheld::*;
pub use impulse::*;
pub use layers::*;
pub use noise::Noise;
pub use pile::MOST_OVERLAPPING;
pub use screen::*;
pub use shake::*;
pub use slow_motion::*;
pub use speed_zoom::*;
pub use zoom::*;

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
        /// Keeps the subject sharp and blurs the rest.
        DepthOfField,
    }
}

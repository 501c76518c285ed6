//! Zones: the parts of the picture that hold a target, and the places that choose a camera.

mod band;
mod presence;
mod screen;

pub use band::Band;
pub use presence::{Entry, Presence};
pub use screen::ScreenZones;

//! Zones: the parts of the picture that hold a target.

mod band;
mod screen;

pub use band::Band;
pub use screen::ScreenZones;

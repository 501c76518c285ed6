//! Watching a director in the running game: the flight recorder and the debug overlay.

mod overlay;
pub mod paint;
mod radar;
mod readout;
mod recorder;
mod tap;

use jibcam::record::Space;

pub use tap::Tap;

/// The core's name for a space.
pub fn measured(space: &dyn crate::space::Space) -> Space {
    if space.is_flat() { Space::Flat } else { Space::Deep }
}

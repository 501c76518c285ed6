//! Pixel art: a view that sits on the pixel grid, and a small picture blown up by a whole number.

mod snap;
mod upscale;
mod zoom;

pub use snap::PixelSnap;
pub use upscale::Upscale;
pub use zoom::Magnification;

//! A 2D lens, which is measured against the picture's pixels.

use crate::Lens;
use crate::setting::settings;

settings! {
    /// How large a 2D world is drawn. Unlike a [`Lens`], it shows more in a larger picture.
    ///
    /// ```
    /// use jibcam::pixel::Magnification;
    ///
    /// assert_eq!(Magnification { zoom: 6.0 }.lens(1080.0).size, 180.0);
    /// ```
    #[derive(Copy)]
    pub struct Magnification {
        /// Pixels of the picture across each pixel of the world.
        zoom: f32 = 1.0, in (0.001, 1000.0);
    }
}

impl Magnification {
    /// The lens for a picture `height` pixels high.
    pub fn lens(&self, height: f32) -> Lens {
        Lens::orthographic(height / self.zoom)
    }
}

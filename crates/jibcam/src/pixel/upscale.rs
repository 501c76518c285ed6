//! A small picture on a large screen.

use glam::Vec2;

/// How a small picture lies on a screen, enlarged by a whole number so that its pixels are even.
///
/// ```
/// use jibcam::glam::Vec2;
/// use jibcam::pixel::Upscale;
///
/// let upscale = Upscale::fit(Vec2::new(320.0, 180.0), Vec2::new(1366.0, 768.0));
/// assert_eq!((upscale.scale, upscale.corner), (4.0, Vec2::new(43.0, 24.0)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Upscale {
    /// Screen pixels across each of the picture's. At least 1.
    pub scale: f32,
    /// The screen pixel of the picture's top left corner.
    pub corner: Vec2,
}

impl Upscale {
    /// The largest enlargement of `picture` that fits, centred on `screen`.
    pub fn fit(picture: Vec2, screen: Vec2) -> Self {
        let screen = screen.round();
        let scale = (screen / picture.max(Vec2::ONE)).min_element().floor().max(1.0);
        Self { scale, corner: ((screen - picture * scale) / 2.0).floor() }
    }

    /// The whole screen pixels by which to move the picture, +y down, to make up what
    /// [`PixelSnap`](super::PixelSnap) left out, which is given in the picture's pixels.
    pub fn scroll(&self, left_over: Vec2) -> Vec2 {
        (left_over * Vec2::new(-1.0, 1.0) * self.scale + 0.5).floor()
    }
}

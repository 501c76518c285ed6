//! Draws screen effects on a canvas of their own, so that they need no node in the user's scene.

use godot::classes::gradient::InterpolationMode;
use godot::classes::gradient_texture_2d::Fill;
use godot::classes::rendering_server::CanvasItemTextureFilter;
use godot::classes::{Gradient, GradientTexture2D, RenderingServer, Viewport};
use godot::prelude::*;
use jibcam::effect::Overlay;
use jibcam::glam::Vec4;

pub struct Canvas {
    viewport: Gd<Viewport>,
    canvas: Rid,
    item: Rid,
    vignette: Gd<GradientTexture2D>,
    /// What is drawn, at which size and on which layer.
    drawn: Option<(Overlay, Vector2, i32)>,
}

impl Canvas {
    pub fn new(viewport: Gd<Viewport>) -> Self {
        let mut server = RenderingServer::singleton();
        let (canvas, item) = (server.canvas_create(), server.canvas_item_create());
        server.viewport_attach_canvas(viewport.get_viewport_rid(), canvas);
        server.canvas_item_set_parent(item, canvas);
        server.canvas_item_set_default_texture_filter(item, CanvasItemTextureFilter::LINEAR);
        Self { viewport, canvas, item, vignette: vignette(), drawn: None }
    }

    pub fn show(&mut self, overlay: &Overlay, layer: impl FnOnce() -> i32) {
        let wanted = (!overlay.is_clear())
            .then(|| (*overlay, self.viewport.get_visible_rect().size, layer()));
        if std::mem::replace(&mut self.drawn, wanted) == wanted {
            return;
        }
        let mut server = RenderingServer::singleton();
        server.canvas_item_clear(self.item);
        let Some((_, size, layer)) = wanted else { return };
        // The last sublayer puts it over everything else on its layer.
        let viewport = self.viewport.get_viewport_rid();
        server.viewport_set_canvas_stacking(viewport, self.canvas, layer, i32::from(i16::MAX));
        let whole = Rect2::new(Vector2::ZERO, size);
        if overlay.vignette.w > 0.0 {
            let (texture, tint) = (self.vignette.get_rid(), color(overlay.vignette));
            server.canvas_item_add_texture_rect_ex(self.item, whole, texture).modulate(tint).done();
        }
        let mut fill = |rect: Rect2, color: Color| {
            if rect.has_area() && color.a > 0.0 {
                server.canvas_item_add_rect(self.item, rect, color);
            }
        };
        fill(whole, color(overlay.flash));
        for bar in [Vector2::new(overlay.bars.x, 1.0), Vector2::new(1.0, overlay.bars.y)] {
            fill(Rect2::new(Vector2::ZERO, size * bar), Color::BLACK);
            fill(Rect2::new(size - size * bar, size * bar), Color::BLACK);
        }
        fill(whole, color(overlay.fade));
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        let mut server = RenderingServer::singleton();
        server.free_rid(self.item);
        server.free_rid(self.canvas);
    }
}

fn color(rgba: Vec4) -> Color {
    Color::from_rgba(rgba.x, rgba.y, rgba.z, rgba.w)
}

/// White that is clear in the middle and opaque in the corners.
fn vignette() -> Gd<GradientTexture2D> {
    let mut gradient = Gradient::new_gd();
    let white = |alpha| Color::WHITE.with_alpha(alpha);
    gradient.set_interpolation_mode(InterpolationMode::CUBIC);
    gradient.set_offsets(&[0.0, 0.5, 0.76, 1.0].into());
    gradient.set_colors(&[white(0.0), white(0.0), white(0.42), white(1.0)].into());
    let mut texture = GradientTexture2D::new_gd();
    texture.set_gradient(&gradient);
    texture.set_width(256);
    texture.set_height(256);
    texture.set_fill(Fill::RADIAL);
    texture.set_fill_from(Vector2::splat(0.5));
    texture.set_fill_to(Vector2::new(1.13, 0.5));
    texture
}

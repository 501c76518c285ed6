//! `JibPixelView`.

use godot::classes::canvas_item::TextureFilter;
use godot::classes::notify::ContainerNotification;
use godot::classes::viewport::DefaultCanvasItemTextureFilter;
use godot::classes::{
    ISubViewportContainer, RenderingServer, SubViewport, SubViewportContainer, Viewport,
};
use godot::prelude::*;
use jibcam::glam::Vec2;
use jibcam::pixel::Upscale;

use crate::clock::{self, Phase};
use crate::convert::{vec2, vector2};
use crate::report;

const LARGEST: i32 = 4096;

/// Shows a low-resolution 2D game at a whole-number scale, with scrolling as smooth as the screen
/// allows. Put the world and its `JibDirector2D` in a `SubViewport` under this node, and the
/// interface outside it.
///
/// While the game runs it centres itself in its parent and sets the size of that `SubViewport`.
/// Mouse positions inside it are right as they are.
#[derive(GodotClass)]
#[class(init, base = SubViewportContainer)]
pub struct JibPixelView {
    /// The size of the picture, in the game's own pixels.
    #[export(range = (1.0, 4096.0, 1.0, suffix = "px"))]
    #[var(set)]
    #[init(val = Vector2i::new(320, 180))]
    resolution: Vector2i,
    /// Draws the world into a buffer of `resolution`, so that sprites, rotations, lights and
    /// particles all keep to one grid. Moving sprites then step by whole game pixels against the
    /// smooth scrolling. When off, they move by screen pixels too.
    #[export]
    pub strict_grid: bool,
    layout: Option<Layout>,
    /// The part of itself that shows.
    clip: Rect2,
    base: Base<SubViewportContainer>,
}

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    upscale: Upscale,
    /// Screen pixels in a unit of the parent's canvas.
    density: Vec2,
    picture: Vec2,
    strict: bool,
    viewport: InstanceId,
}

#[godot_api]
impl ISubViewportContainer for JibPixelView {
    fn on_notification(&mut self, what: ContainerNotification) {
        match what {
            ContainerNotification::ENTER_TREE => {
                let id = self.base().instance_id();
                clock::subscribe(id, Phase::BeforeDirectors, |node, _| {
                    node.cast::<Self>().bind_mut().lay_out()
                });
            }
            ContainerNotification::EXIT_TREE => clock::unsubscribe(self.base().instance_id()),
            _ => {}
        }
    }

    // A control sets its own clipping whenever it is drawn.
    fn draw(&mut self) {
        self.apply_clip();
    }
}

#[godot_api]
impl JibPixelView {
    /// How many screen pixels wide each game pixel is drawn.
    #[func]
    fn get_upscale(&self) -> i32 {
        self.layout.map_or(1, |it| it.upscale.scale as i32)
    }

    #[func]
    fn set_resolution(&mut self, resolution: Vector2i) {
        let node = self.to_gd();
        let fits =
            |side: i32| report::within(&node, "resolution", side as f32, 1.0, LARGEST as f32);
        if fits(resolution.x) && fits(resolution.y) {
            self.resolution = resolution;
        }
    }
}

impl JibPixelView {
    /// The pixel view that shows `viewport`.
    pub fn of(viewport: &Gd<Viewport>) -> Option<Gd<Self>> {
        viewport.get_parent()?.try_cast().ok()
    }

    pub fn picture(&self) -> Vec2 {
        vec2(self.resolution.to_vector2())
    }

    fn lay_out(&mut self) {
        let child = self
            .base()
            .get_children()
            .iter_shared()
            .find_map(|it| it.try_cast::<SubViewport>().ok());
        let (Some(mut inner), Some(mut outer)) = (child, self.base().get_viewport()) else {
            return report::warning(
                &self.to_gd(),
                "its child",
                "must be the SubViewport that holds the game.",
            );
        };
        let (density, picture) = (vec2(outer.get_stretch_transform().scale()), self.picture());
        let upscale = Upscale::fit(picture, vec2(self.base().get_parent_area_size()) * density);
        let strict = self.strict_grid;
        let layout = Layout { upscale, density, picture, strict, viewport: inner.instance_id() };
        if self.layout.replace(layout) == Some(layout) {
            return;
        }
        if density != Vec2::ONE {
            // That would round this node's place to the stretched canvas's coarse pixels.
            outer.set_snap_controls_to_pixels(false);
        }
        // A strict picture has a pixel to spare all round, which scrolling brings into view.
        let (size, zoom) =
            if strict { (picture + 2.0, upscale.scale) } else { (picture * upscale.scale, 1.0) };
        let (resolution, mut base) = (self.resolution, self.base_mut());
        base.set_stretch(false);
        base.set_texture_filter(TextureFilter::NEAREST);
        inner.set_default_canvas_item_texture_filter(DefaultCanvasItemTextureFilter::NEAREST);
        inner.set_snap_2d_transforms_to_pixel(strict);
        inner.set_size_2d_override(if strict { Vector2i::ZERO } else { resolution });
        inner.set_size_2d_override_stretch(!strict);
        inner.set_size(vector2(size).to_vector2i());
        base.set_anchors_preset(godot::classes::control::LayoutPreset::TOP_LEFT);
        base.update_minimum_size();
        base.set_size(vector2(size));
        base.set_scale(vector2(zoom / density));
        drop(base);
        self.scroll(Vec2::ZERO);
    }

    /// Moves the picture by what the camera's snapping left out, in game pixels with +y up.
    pub fn scroll(&mut self, left_over: Vec2) {
        let Some(Layout { upscale, density, picture, strict, .. }) = self.layout else { return };
        let (hidden, zoom) = match strict {
            true => (
                upscale.scale - upscale.scroll(left_over.clamp(Vec2::NEG_ONE, Vec2::ONE)),
                upscale.scale,
            ),
            false => (Vec2::ZERO, 1.0),
        };
        self.clip = Rect2::new(vector2(hidden / zoom), vector2(picture * upscale.scale / zoom));
        self.base_mut().set_position(vector2((upscale.corner - hidden) / density));
        self.apply_clip();
    }

    fn apply_clip(&self) {
        if self.clip.has_area() {
            let (mut server, item) = (RenderingServer::singleton(), self.base().get_canvas_item());
            server.canvas_item_set_custom_rect_ex(item, true).rect(self.clip).done();
            server.canvas_item_set_clip(item, true);
        }
    }
}

//! One player's viewport, real camera and director, and the picture that shows them.

use godot::classes::node::InternalMode;
use godot::classes::sub_viewport::UpdateMode;
use godot::classes::{Camera2D, Camera3D, ClassDb, InputEvent, Polygon2D, SubViewport, Viewport};
use godot::prelude::*;

use crate::director::{DirectorLink, homes};

/// What a player's viewport takes from the one that it is shown in.
const INHERITED: [&str; 16] = [
    "msaa_2d",
    "msaa_3d",
    "screen_space_aa",
    "use_taa",
    "use_debanding",
    "use_occlusion_culling",
    "use_hdr_2d",
    "mesh_lod_threshold",
    "scaling_3d_mode",
    "scaling_3d_scale",
    "positional_shadow_atlas_size",
    "canvas_item_default_texture_filter",
    "canvas_item_default_texture_repeat",
    "canvas_cull_mask",
    "snap_2d_transforms_to_pixel",
    "snap_2d_vertices_to_pixel",
];

#[derive(Clone)]
pub struct Seat {
    pub viewport: Gd<SubViewport>,
    pub director: Gd<Node>,
    pub flat: bool,
    picture: Gd<Polygon2D>,
    /// The part of the screen that it last showed.
    pub area: Rect2,
}

impl Seat {
    /// Builds a seat as hidden children of `owner`.
    pub fn new(owner: &mut Gd<Node>, player: usize, flat: bool) -> Self {
        let (mut viewport, mut picture) = (SubViewport::new_alloc(), Polygon2D::new_alloc());
        let (mut camera, class): (Gd<Node>, _) = match flat {
            true => (Camera2D::new_alloc().upcast(), "JibDirector2D"),
            false => (Camera3D::new_alloc().upcast(), "JibDirector3D"),
        };
        let mut director: Gd<Node> = ClassDb::singleton().instantiate(class).to();
        viewport.set_name(&format!("Player{}", player + 1));
        camera.set_name("Camera");
        director.set_name("Director");
        viewport.set_disable_3d(flat);
        viewport.set_as_audio_listener_2d(flat);
        viewport.set_as_audio_listener_3d(!flat);
        viewport.set_size_2d_override_stretch(true);
        camera.add_child(&director);
        viewport.add_child(&camera);
        picture.set_texture(viewport.get_texture().as_ref());
        owner.add_child_ex(&viewport).internal(InternalMode::FRONT).done();
        owner.add_child_ex(&picture).internal(InternalMode::FRONT).done();
        viewport.notify_mouse_entered();
        Self { viewport, director, flat, picture, area: Rect2::default() }
    }

    /// Whether the game has left its nodes alone.
    pub fn is_whole(&self) -> bool {
        self.viewport.is_instance_valid()
            && self.director.is_instance_valid()
            && self.picture.is_instance_valid()
    }

    pub fn link(&self) -> Option<DirectorLink> {
        homes::director(&self.director)
    }

    /// Shows the world of `screen`, with its quality settings.
    pub fn inherit(&mut self, screen: &Gd<Viewport>) {
        INHERITED.into_iter().for_each(|name| self.viewport.set(name, &screen.get(name)));
        if self.flat {
            self.viewport.set_world_2d(screen.find_world_2d().as_ref());
        }
    }

    /// Covers `area`, with `density` real pixels to each unit of it.
    pub fn resize(&mut self, area: Rect2, density: Vector2) {
        let whole = |size: Vector2| size.round().to_vector2i().coord_max(Vector2i::splat(2));
        let (size, pixels) = (whole(area.size), whole(area.size * density));
        if (self.viewport.get_size_2d_override(), self.viewport.get_size()) != (size, pixels) {
            self.viewport.set_size(pixels);
            self.viewport.set_size_2d_override(size);
        }
        self.area = area;
    }

    /// Shows the part of its area that is inside `outline`. With no outline it is not rendered.
    pub fn show(&mut self, outline: &PackedVector2Array) {
        let shown = outline.len() >= 3;
        self.viewport.set_update_mode(if shown {
            UpdateMode::ALWAYS
        } else {
            UpdateMode::DISABLED
        });
        self.picture.set_visible(shown);
        let scale = self.viewport.get_size().to_vector2() / self.area.size.coord_max(Vector2::ONE);
        let uv =
            outline.as_slice().iter().map(|point| (*point - self.area.position) * scale).collect();
        if self.picture.get_polygon() != *outline || self.picture.get_uv() != uv {
            self.picture.set_polygon(outline);
            self.picture.set_uv(&uv);
        }
    }

    /// The corners of its area.
    pub fn outline(&self) -> PackedVector2Array {
        let (start, end) = (self.area.position, self.area.end());
        [start, Vector2::new(end.x, start.y), end, Vector2::new(start.x, end.y)].into()
    }

    /// Passes on an event of the screen, with the pointer measured from its own corner. Returns
    /// whether something in its viewport took it.
    pub fn push_input(&mut self, event: &Gd<InputEvent>) -> bool {
        let shift = Transform2D::IDENTITY.translated(-self.area.position);
        if let Some(event) = event.xformed_by(shift) {
            self.viewport.push_input_ex(&event).in_local_coords(true).done();
        }
        self.viewport.is_instance_valid() && self.viewport.is_input_handled()
    }

    pub fn free(self) {
        for mut node in [self.viewport.upcast::<Node>(), self.picture.upcast()] {
            node.get_parent().iter_mut().for_each(|parent| parent.remove_child(&node));
            node.queue_free();
        }
    }
}

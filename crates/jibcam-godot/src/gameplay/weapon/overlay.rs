//! A second picture of the same world, laid over the main one.

use godot::classes::canvas_item_material::BlendMode;
use godot::classes::control::{LayoutPreset, MouseFilter};
use godot::classes::node::InternalMode;
use godot::classes::sub_viewport::UpdateMode;
use godot::classes::texture_rect::ExpandMode;
use godot::classes::{Camera3D, CanvasItemMaterial, CanvasLayer, SubViewport, TextureRect};
use godot::prelude::*;
use jibcam::World;
use jibcam::body::Weapon;
use jibcam::glam::Vec3;

use super::lighting::Lighting;

/// Below any interface that a game is likely to have.
const CANVAS_LAYER: i32 = -100;
/// Metres within which a weapon, and whatever it emits, is drawn.
const FAR: f32 = 50.0;

pub struct Overlay {
    canvas: Gd<CanvasLayer>,
    viewport: Gd<SubViewport>,
    camera: Gd<Camera3D>,
    lighting: Lighting,
}

impl Overlay {
    pub fn new(weapon: &Gd<Node3D>) -> Self {
        let (mut canvas, mut viewport) = (CanvasLayer::new_alloc(), SubViewport::new_alloc());
        let (mut camera, mut picture) = (Camera3D::new_alloc(), TextureRect::new_alloc());
        let lighting = Lighting::new(weapon, &viewport);
        camera.set_cull_mask(lighting.layer());
        viewport.set_transparent_background(true);
        viewport.set_positional_shadow_atlas_size(0);
        viewport.set_physics_interpolation_mode(weapon.get_physics_interpolation_mode());
        viewport.add_child(&camera);
        let mut material = CanvasItemMaterial::new_gd();
        material.set_blend_mode(BlendMode::PREMULT_ALPHA);
        picture.set_material(&material);
        picture.set_texture(viewport.get_texture().as_ref());
        picture.set_expand_mode(ExpandMode::IGNORE_SIZE);
        picture.set_mouse_filter(MouseFilter::IGNORE);
        picture.set_anchors_preset(LayoutPreset::FULL_RECT);
        canvas.set_layer(CANVAS_LAYER);
        canvas.add_child(&viewport);
        canvas.add_child(&picture);
        weapon.clone().add_child_ex(&canvas).internal(InternalMode::BACK).done();
        Self { canvas, viewport, camera, lighting }
    }

    pub fn camera(&self) -> Option<Gd<Camera3D>> {
        self.camera.is_instance_valid().then(|| self.camera.clone())
    }

    /// Finds which suns reach a weapon that is held at `eye`.
    pub fn shade(&mut self, eye: Vec3, world: &dyn World, dt: f32) {
        self.lighting.shade(eye, world, dt);
    }

    /// Draws the weapon over what `real` shows, or nothing.
    pub fn show(&mut self, real: Option<&Gd<Camera3D>>, weapon: &Weapon) {
        if !self.camera.is_instance_valid() {
            return;
        }
        let main = real.and_then(|real| real.get_viewport());
        self.canvas.set_visible(main.is_some());
        let updates = if main.is_some() { UpdateMode::ALWAYS } else { UpdateMode::DISABLED };
        self.viewport.set_update_mode(updates);
        let Some((real, main)) = real.zip(main) else { return };
        let drawn_on =
            self.canvas.get_custom_viewport().or(self.canvas.get_viewport().map(Gd::upcast));
        if drawn_on != Some(main.clone().upcast()) {
            self.canvas.set_custom_viewport(&main);
        }
        let pixels = main.get_visible_rect().size * main.get_stretch_transform().scale();
        self.viewport.set_size(pixels.round().to_vector2i());
        self.viewport.set_msaa_3d(main.get_msaa_3d());
        self.viewport.set_use_hdr_2d(main.is_using_hdr_2d());
        self.lighting.draw_blinds(real.get_global_position());

        let camera = &mut self.camera;
        camera.set_global_transform(real.get_global_transform());
        camera.set_perspective(weapon.fov, weapon.near, FAR);
        camera.set_keep_aspect_mode(real.get_keep_aspect_mode());
        camera.set_environment(real.get_environment().as_ref());
        camera.set_attributes(real.get_attributes().as_ref());
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        if self.canvas.is_instance_valid() {
            self.canvas.hide();
            self.canvas.queue_free();
        }
    }
}

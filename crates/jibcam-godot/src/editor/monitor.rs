//! The viewport that draws a take. It tells the renderer only of changes, since any call to it
//! makes the editor draw another frame.

use godot::classes::sub_viewport::UpdateMode;
use godot::classes::{Camera3D, SubViewport, Viewport};
use godot::prelude::*;
use jibcam::Shot;
use jibcam::glam::Vec2;

use super::take::Take;
use crate::camera::Camera;
use crate::convert::{to_canvas, transform, vector2};
use crate::solid::fit_lens;

pub struct Monitor {
    pub viewport: Gd<SubViewport>,
    /// `None` in 2D.
    camera: Option<Gd<Camera3D>>,
    shown: Option<Shot>,
}

/// Sets a property unless it has that value.
pub fn assign<T: Inherits<Object>>(object: &Gd<T>, property: &str, value: impl ToGodot) {
    let (mut object, value) = (object.clone().upcast::<Object>(), value.to_variant());
    let old = object.get(property);
    let is_null =
        |it: &Variant| it.is_nil() || (it.get_type() == VariantType::OBJECT && !it.booleanize());
    if old != value && !(is_null(&old) && is_null(&value)) {
        object.set(property, &value);
    }
}

impl Monitor {
    pub fn new(flat: bool) -> Self {
        let mut viewport = SubViewport::new_alloc();
        viewport.set_update_mode(UpdateMode::WHEN_VISIBLE);
        viewport.set_disable_3d(flat);
        viewport.set_disable_input(true);
        viewport.set_size_2d_override_stretch(flat);
        let camera = (!flat).then(Camera3D::new_alloc);
        camera.iter().for_each(|camera| viewport.add_child(camera));
        Self { viewport, camera, shown: None }
    }

    /// Draws `take`, which is of `camera`, at `pixels`.
    pub fn show(&mut self, take: &Take, camera: &Camera, pixels: Vector2) {
        let Some(home) = camera.node.get_viewport() else { return };
        assign(&self.viewport, "size", pixels.round().to_vector2i().coord_max(Vector2i::splat(2)));
        let shot = take.shot();
        let moved = self.shown.replace(shot) != Some(shot);
        match self.camera.clone() {
            Some(mut own) => {
                if self.viewport.find_world_3d() != home.find_world_3d() {
                    self.viewport.set_world_3d(home.find_world_3d().as_ref());
                }
                dress(&own, take.real_camera(), camera);
                if moved {
                    fit_lens(&mut own, &shot.lens);
                    own.set_transform(transform(shot.eye()));
                }
            }
            None => self.show_flat(&shot, &home, camera),
        }
    }

    fn show_flat(&mut self, shot: &Shot, home: &Gd<Viewport>, camera: &Camera) {
        let filter = "canvas_item_default_texture_filter";
        assign(&self.viewport, "world_2d", home.find_world_2d());
        assign(&self.viewport, filter, home.get(filter));
        assign(
            &self.viewport,
            "transparent_bg",
            camera.dressing.background.is_some_and(|it| it.a > 0.0),
        );
        assign(&self.viewport, "size_2d_override", vector2(shot.viewport).round().to_vector2i());
        let at = |corner: Vec2| to_canvas(shot.screen_point(corner * shot.viewport, 1.0));
        let origin = at(Vec2::ZERO);
        let across = (at(Vec2::X) - origin) / shot.viewport.x;
        let down = (at(Vec2::Y) - origin) / shot.viewport.y;
        let to_world = Transform2D::from_cols(across, down, origin);
        if to_world.determinant() != 0.0 {
            assign(&self.viewport, "canvas_transform", to_world.affine_inverse());
        }
    }
}

/// Gives `own` what `camera` brings, and otherwise what the real camera has.
fn dress(own: &Gd<Camera3D>, real: Option<&Gd<Node>>, camera: &Camera) {
    const ALL_LAYERS: u32 = (1 << 20) - 1;
    let dressing = &camera.dressing;
    let mask = Some(dressing.cull_mask).filter(|mask| *mask != 0);
    for (property, brought) in [
        ("environment", dressing.environment.as_ref().map(Gd::to_variant)),
        ("attributes", dressing.attributes.as_ref().map(Gd::to_variant)),
        ("compositor", None),
    ] {
        assign(own, property, brought.or_else(|| Some(real?.get(property))).unwrap_or_default());
    }
    let mask = mask.or_else(|| real?.get("cull_mask").try_to().ok());
    // The editor's grid and gizmos are on the layers above a game's.
    assign(own, "cull_mask", mask.unwrap_or(ALL_LAYERS) & ALL_LAYERS);
}

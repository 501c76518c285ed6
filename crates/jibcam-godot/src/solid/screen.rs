//! Driving a `Camera3D`.

use godot::classes::camera_3d::KeepAspect;
use godot::classes::node::PhysicsInterpolationMode as Interpolation;
use godot::classes::{Camera3D, Viewport};
use godot::prelude::*;
use jibcam::glam::Vec2;
use jibcam::view::Projection;
use jibcam::{Lens, Shot};

use crate::carrier::Carrier;
use crate::clock::Tick;
use crate::convert::{Convert, Plain, transform, vec2, vector2};
use crate::direct::Direct;
use crate::space::Screen;

pub struct Screen3D {
    camera: Direct<Camera3D>,
    carrier: Option<Carrier>,
    viewport: Direct<Viewport>,
    own_lens: Lens,
    own_interpolation: Interpolation,
    /// The lens that the camera was last given, and whether that was in a physics tick.
    shown: Option<(Lens, bool)>,
}

impl Screen3D {
    pub fn new(camera: Gd<Camera3D>) -> Option<Self> {
        let own_lens = Lens {
            projection: Plain::to_core(camera.get_projection().ord())?,
            keep_aspect: Plain::to_core(camera.get_keep_aspect_mode().ord())?,
            fov: camera.get_fov(),
            size: camera.get_size(),
            frustum_offset: vec2(camera.get_frustum_offset()),
            near: camera.get_near(),
            far: camera.get_far(),
            ..Lens::default()
        };
        let own_interpolation = camera.get_physics_interpolation_mode();
        Some(Self {
            carrier: Carrier::of(camera.clone().upcast()),
            viewport: Direct(camera.get_viewport()?),
            camera: Direct(camera),
            own_lens,
            own_interpolation,
            shown: None,
        })
    }
}

/// Gives a real camera a lens.
pub fn fit_lens(camera: &mut Gd<Camera3D>, lens: &Lens) {
    let near = lens.near + lens.setback;
    let far = (lens.far + lens.setback).max(near * 1.01);
    let keep = KeepAspect::from_ord(Plain::to_godot(&lens.keep_aspect));
    if camera.get_keep_aspect_mode() != keep {
        camera.set_keep_aspect_mode(keep);
    }
    match lens.projection {
        Projection::Perspective => camera.set_perspective(lens.fov, near, far),
        Projection::Orthographic => camera.set_orthogonal(lens.size, near, far),
        Projection::Frustum => {
            camera.set_frustum(lens.size, vector2(lens.frustum_offset), near, far)
        }
    }
}

/// Sends transforms that changed after the engine's own flush.
pub fn flush_transforms(node: &Gd<Node>) {
    if let Ok(mut node) = node.clone().try_cast::<Node3D>() {
        node.force_update_transform();
        let children = node.get_children_ex().include_internal(true).done();
        children.iter_shared().for_each(|child| flush_transforms(&child));
    }
}

impl Screen for Screen3D {
    fn size(&self) -> Vec2 {
        vec2(self.viewport.get_visible_rect().size)
    }

    fn lens(&self) -> Lens {
        self.own_lens
    }

    fn show(&mut self, shot: &Shot, tick: &Tick) {
        let mut lens = Lens { roll: 0.0, ..shot.lens };
        if lens.projection == Projection::Frustum {
            // `Camera3D` draws a frustum that keeps its width, but answers questions as if it kept
            // its height.
            lens.size = 2.0 * shot.spread().half_size(lens.near).y;
            lens.keep_aspect = jibcam::view::KeepAspect::Height;
        }
        let before = self.shown.replace((lens, tick.in_physics));
        if before.map(|(_, in_physics)| in_physics) != Some(tick.in_physics) {
            let mode = if tick.in_physics { Interpolation::ON } else { Interpolation::OFF };
            self.camera.set_physics_interpolation_mode(mode);
        }
        if before.map(|(lens, _)| lens) != Some(lens) {
            fit_lens(&mut self.camera.0, &lens);
        }
        self.carrier.iter_mut().for_each(Carrier::check);
        self.camera.set_global_transform(transform(shot.eye()));
        if tick.in_physics && shot.cut {
            self.camera.reset_physics_interpolation();
        }
        if tick.late {
            flush_transforms(&self.camera.0.clone().upcast());
        }
    }

    fn release(&mut self) {
        self.carrier.iter_mut().for_each(Carrier::release);
        if self.shown.take().is_some() {
            fit_lens(&mut self.camera.0, &self.own_lens);
            self.camera.set_physics_interpolation_mode(self.own_interpolation);
        }
    }
}

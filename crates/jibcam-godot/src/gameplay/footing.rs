//! What a mover learns from the scene: the view that it steers by, and the walls that it starts in.

use godot::classes::{CharacterBody3D, PhysicsRayQueryParameters3D, PhysicsShapeQueryParameters3D};
use godot::prelude::*;
use jibcam::CameraId;
use jibcam::glam::Quat;
use jibcam::input::Sensitivity;
use jibcam::movement::{Facing, free_place, is_enclosed};

use crate::convert::{quat, vec3, vector3};
use crate::director::{Director, DirectorLink};
use crate::input::Devices;

/// Metres by which a body may touch or sink into something without being stuck.
const SLACK: f32 = 0.05;

/// The view and the player that a mover follows.
#[derive(Default)]
pub struct Outlook {
    pub view: Quat,
    /// Whether the view is another camera's than in the last tick, or jumped.
    pub cut: bool,
    pub facing: Facing,
    /// Whether the movement keys fly or pan the camera.
    pub takes_keys: bool,
    pub devices: Devices,
    pub sensitivity: Sensitivity,
    live: Option<CameraId>,
    real: Option<InstanceId>,
}

impl Outlook {
    pub fn update(
        &mut self,
        director: Option<DirectorLink>,
        body: &Gd<CharacterBody3D>,
        facing: Facing,
    ) {
        let directed = director.and_then(|it| it.peek(|director| Self::under(director, facing))?);
        let next = directed.unwrap_or_else(|| {
            let real = body.get_viewport().and_then(|viewport| viewport.get_camera_3d());
            let view = real.as_ref().map_or(Quat::IDENTITY, |real| quat(real.get_global_basis()));
            let real = real.map(|real| real.instance_id());
            Self { view, real, facing: facing.under(None), ..Self::default() }
        });
        *self = Self { cut: next.cut || (next.live, next.real) != (self.live, self.real), ..next };
    }

    fn under(director: &Director, facing: Facing) -> Option<Self> {
        let (core, live) = (&director.core, director.core.live());
        let (rig, shot) = (core.get(live?)?, core.steering_shot()?);
        let (devices, sensitivity) = director.player.devices();
        Some(Self {
            view: shot.rotation,
            cut: shot.cut,
            facing: facing.under(Some(rig)),
            takes_keys: director.player.enabled && rig.takes_movement(),
            devices,
            sensitivity,
            live,
            real: None,
        })
    }
}

/// Moves a body that is inside a wall to the nearest free place. `move_and_slide` would push it
/// out by the shortest way, which may be through the floor.
pub fn free(body: &mut Gd<CharacterBody3D>) {
    let Some(mut space) = body.get_world_3d().and_then(|world| world.get_direct_space_state())
    else {
        return;
    };
    let mut query = PhysicsShapeQueryParameters3D::new_gd();
    query.set_collision_mask(body.get_collision_mask());
    let friends = body.get_collision_exceptions();
    let excluded = friends.iter_shared().map(|other| other.get_rid()).chain([body.get_rid()]);
    query.set_exclude(&excluded.collect());
    let mut ray = PhysicsRayQueryParameters3D::new_gd();
    ray.set_collision_mask(body.get_collision_mask());
    ray.set_exclude(&query.get_exclude());
    ray.set_hit_back_faces(false);
    let mut shapes = Vec::new();
    for owner in body.get_shape_owners().as_slice().iter().map(|id| *id as u32) {
        let count = if body.is_shape_owner_disabled(owner) {
            0
        } else {
            body.shape_owner_get_shape_count(owner)
        };
        let owned = (0..count).filter_map(|index| body.shape_owner_get_shape(owner, index));
        shapes.extend(owned.map(|shape| (shape, body.shape_owner_get_transform(owner))));
    }
    let (start, up) = (body.get_global_transform(), body.get_up_direction());
    let mut depth = |origin: Vector3| {
        let mut deepest = 0.0_f32;
        for (shape, local) in &shapes {
            query.set_shape(shape);
            query.set_transform(Transform3D { origin: origin + up * SLACK, ..start } * *local);
            let cast = |from, to| {
                ray.set_from(vector3(from));
                ray.set_to(vector3(to));
                space.intersect_ray(&ray).get("position")?.try_to().ok().map(vec3)
            };
            if is_enclosed(vec3(query.get_transform().origin), vec3(up), cast) {
                return f32::INFINITY;
            }
            let contacts: Vec<_> = space.collide_shape(&query).iter_shared().collect();
            deepest =
                contacts.chunks_exact(2).map(|it| it[0].distance_to(it[1])).fold(deepest, f32::max);
        }
        deepest
    };
    if depth(start.origin) > SLACK
        && let Some(place) =
            free_place(vec3(start.origin), vec3(up), |at| depth(vector3(at)) == 0.0)
    {
        body.set_global_position(vector3(place));
        body.reset_physics_interpolation();
    }
}

//! The methods of cameras and directors that concern stances, recoil, aiming and roaming.

use godot::prelude::*;
use jibcam::body::Body;
use jibcam::glam::Vec3;
use jibcam::view::Ray;
use jibcam::{Hit, Rig, Shot, World};

use crate::camera::CameraLink;
use crate::convert::{from_canvas, vec2, vec3, vector3};
use crate::director::Director;
use crate::flat::JibCamera2D;
use crate::report;
use crate::solid::{JibCamera3D, JibDirector3D, Physics};

/// Acts on a camera's body. `act` gives `None` for one that is not of the kinds named in `needs`.
fn with_body<R>(
    link: &CameraLink,
    method: &'static str,
    needs: &str,
    act: impl FnOnce(&mut Body) -> Option<R>,
) -> Option<R> {
    let result = link.with_rig(method, |rig| rig.body.as_mut().and_then(act))?;
    if result.is_none() {
        report::error(&link.node(), method, format!("needs a {needs} as the body."));
    }
    result
}

fn move_to(link: &CameraLink, needs: &str, point: Vec3) {
    if report::finite(&link.node(), "move_to", point.is_finite()) {
        with_body(link, "move_to", needs, |body| {
            match body {
                Body::TopDown(it) => it.state.move_to(point),
                Body::FreeFly(it) => it.state.move_to(point),
                _ => return None,
            }
            Some(())
        });
    }
}

pub fn stance(link: &CameraLink) -> StringName {
    let name = |rig: &mut Rig| match &rig.body {
        Some(Body::Shoulder(it)) => it.settings.stance(&it.state).map(|it| (&it.name).into()),
        _ => None,
    };
    link.with_rig("stance", name).flatten().unwrap_or_default()
}

pub fn set_stance(link: &CameraLink, name: StringName) {
    if name.is_empty() && stance(link).is_empty() {
        return;
    }
    let set = with_body(link, "stance", "JibShoulder3D", |body| match body {
        Body::Shoulder(it) => Some(it.settings.set_stance(&mut it.state, &name.to_string())),
        _ => None,
    });
    if let Some(Err(error)) = set {
        report::error(&link.node(), "stance", format!("was not changed: {error}."));
    }
}

#[godot_api(secondary)]
impl JibCamera3D {
    /// Eases a shoulder body over to the other shoulder.
    #[func]
    fn swap_shoulder(&self) {
        with_body(&self.link, "swap_shoulder", "JibShoulder3D", |body| {
            match body {
                Body::Shoulder(it) => it.settings.swap(&mut it.state),
                _ => return None,
            }
            Some(())
        });
    }

    /// Whether a shoulder body is over the left shoulder, or on its way there.
    #[func]
    fn is_over_left_shoulder(&self) -> bool {
        let left = |rig: &mut Rig| matches!(&rig.body, Some(Body::Shoulder(it)) if it.settings.is_left(&it.state));
        self.link.with_rig("is_over_left_shoulder", left) == Some(true)
    }

    /// Kicks the aim of a first-person or shoulder body, as a shot does. `strength` scales the
    /// body's `recoil_angle` and `recoil_spread`.
    #[func]
    fn add_recoil(&self, #[opt(default = 1.0)] strength: f32) {
        if report::within(&self.link.node(), "add_recoil's strength", strength, 0.0, 100.0) {
            with_body(&self.link, "add_recoil", "JibFirstPerson3D or JibShoulder3D", |body| {
                match body {
                    Body::FirstPerson(it) => {
                        it.settings.recoil.kick(&mut it.state.recoil, strength)
                    }
                    Body::Shoulder(it) => it.settings.recoil.kick(&mut it.state.recoil, strength),
                    _ => return None,
                }
                Some(())
            });
        }
    }

    /// Gives a first-person body look angles that arrived on a timer or over a network, as in
    /// `look_angles`. `time` is when they were measured, in seconds on the sender's clock; a
    /// negative time is now. The body's `smoothing_enabled` plays them back smoothly.
    #[func]
    fn add_look_sample(&self, degrees: Vector2, #[opt(default = -1.0)] time: f64) {
        let finite = degrees.is_finite() && time.is_finite();
        if report::finite(&self.link.node(), "add_look_sample", finite) {
            let time = (time >= 0.0).then_some(time);
            with_body(&self.link, "add_look_sample", "JibFirstPerson3D", |body| {
                match body {
                    Body::FirstPerson(it) => {
                        it.settings.smoothing.add(&mut it.state.samples, vec2(degrees), time)
                    }
                    _ => return None,
                }
                Some(())
            });
        }
    }

    /// Puts a free-flying camera at `point`, or puts `point` in the middle of a top-down view that
    /// has no target.
    #[func]
    fn move_to(&self, point: Vector3) {
        move_to(&self.link, "JibTopDown3D or JibFreeFly3D", vec3(point));
    }
}

#[godot_api(secondary)]
impl JibCamera2D {
    /// Puts `point` in the middle of the view, for a `JibPan2D` body that has no target.
    #[func]
    fn move_to(&self, point: Vector2) {
        move_to(&self.link, "JibPan2D", from_canvas(point));
    }
}

#[godot_api(secondary)]
impl JibDirector3D {
    /// Where the aim ray starts: on the line through the middle of the picture, level with the
    /// character, so that it skips whatever lies between camera and character. Shake and head bob
    /// do not move it.
    #[func]
    fn get_aim_origin(&self) -> Vector3 {
        vector3(self.aim_ray("get_aim_origin").origin)
    }

    /// The aim ray's direction, of length 1. Shake and head bob do not move it.
    #[func]
    fn get_aim_direction(&self) -> Vector3 {
        vector3(self.aim_ray("get_aim_direction").direction)
    }

    /// Where the aim ray first meets a body on the physics layers in `mask`, or its point at
    /// `reach` metres. A mask of 0 is `collision_mask`. The target's own bodies never count. With
    /// physics on its own thread, call it from `_physics_process`.
    #[func]
    fn get_aim_point(
        &self,
        #[opt(default = 1000.0)] reach: f32,
        #[opt(default = 0)] mask: u32,
    ) -> Vector3 {
        vector3(self.aim("get_aim_point", reach, mask, Shot::aim_point).unwrap_or_default())
    }

    /// The body at `get_aim_point`, or null.
    #[func]
    fn get_aim_collider(
        &self,
        #[opt(default = 1000.0)] reach: f32,
        #[opt(default = 0)] mask: u32,
    ) -> Option<Gd<Node>> {
        let Hit { collider, .. } = self.aim("get_aim_collider", reach, mask, Shot::aim_hit)??;
        Gd::try_from_instance_id(InstanceId::try_from_i64(collider as i64)?).ok()
    }
}

impl JibDirector3D {
    fn aim_ray(&self, method: &'static str) -> Ray {
        let shot = self.link.with(method, |director| director.core.steady_shot().copied());
        shot.flatten().unwrap_or_default().aim_ray()
    }

    fn aim<R>(
        &self,
        method: &'static str,
        reach: f32,
        mask: u32,
        ask: fn(&Shot, &dyn World, f32) -> R,
    ) -> Option<R> {
        if !report::within(&self.link.node, "the aim's reach", reach, 0.0, 1e7) {
            return None;
        }
        self.link.with(method, |director| {
            let (shot, other) = (director.core.steady_shot()?, other_layers(director, mask));
            Some(ask(shot, other.as_ref().map_or(director.world(), |it| it), reach))
        })?
    }
}

/// The world on the layers in `mask`, without the live camera's target.
fn other_layers(director: &Director, mask: u32) -> Option<Physics> {
    let physics =
        Physics::new(director.real_camera.as_ref()?, mask).filter(|_| crate::solid::can_query())?;
    let live = director.core.live().and_then(|id| director.camera(id));
    live.iter().for_each(|live| live.borrow().target().iter().for_each(|it| physics.ignore(it)));
    Some(physics)
}

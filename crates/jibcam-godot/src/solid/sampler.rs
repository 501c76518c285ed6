//! Reading a `Node3D`.

use godot::classes::{CharacterBody3D, PhysicsBody3D, RigidBody3D};
use godot::prelude::*;
use jibcam::glam::Vec3;
use jibcam::{Pose, Target};

use crate::camera::UpSource;
use crate::clock::Tick;
use crate::convert::{quat, vec3};
use crate::direct::Direct;
use crate::space::Sampler;

/// A marker on a character is at most this many nodes below the body.
const DEEPEST_MARKER: usize = 8;

/// The moving body that `node` is, or is a part of.
pub fn body_of(node: &Gd<Node>) -> Option<Gd<PhysicsBody3D>> {
    let lineage = std::iter::successors(Some(node.clone()), |node| node.get_parent());
    let body = lineage.take(DEEPEST_MARKER).find_map(|it| it.try_cast::<PhysicsBody3D>().ok())?;
    (body.instance_id() == node.instance_id() || !body.is_class("StaticBody3D")).then_some(body)
}

/// A target's up direction, where that is not its own +Y. In no gravity, `current` holds.
pub fn up_of(node: &Gd<Node>, source: UpSource, current: Vec3) -> Option<Vec3> {
    match source {
        UpSource::Vector | UpSource::TargetBasis => None,
        UpSource::Target => {
            Some(vec3(body_of(node)?.try_cast::<CharacterBody3D>().ok()?.get_up_direction()))
        }
        UpSource::Gravity => {
            let body = body_of(node).filter(|body| body.is_inside_tree());
            let gravity = body.filter(|_| super::physics::can_query()).map(|it| it.get_gravity());
            Some(gravity.map_or(current, |gravity| (-vec3(gravity)).normalize_or(current)))
        }
    }
}

pub struct Sampler3D {
    node: Direct<Node3D>,
    character: Option<Direct<CharacterBody3D>>,
    rigid: Option<Gd<RigidBody3D>>,
    /// The last basis and its rotation: most nodes do not turn in most frames.
    turned: (Basis, jibcam::glam::Quat),
}

impl Sampler3D {
    pub fn new(node: Gd<Node3D>) -> Self {
        let body = body_of(&node.clone().upcast());
        Self {
            character: body.clone().and_then(|body| body.try_cast().ok()).map(Direct),
            rigid: body.and_then(|body| body.try_cast().ok()),
            node: Direct(node),
            turned: Default::default(),
        }
    }

    fn convert(&mut self, transform: Transform3D) -> Pose {
        if transform.basis != self.turned.0 {
            self.turned = (transform.basis, quat(transform.basis));
        }
        Pose { position: vec3(transform.origin), rotation: self.turned.1 }
    }
}

impl Sampler for Sampler3D {
    fn pose(&mut self) -> Pose {
        self.convert(self.node.get_global_transform())
    }

    fn interpolated(&mut self, _: &Tick) -> Pose {
        let transform = self.node.get_global_transform_interpolated();
        self.convert(transform)
    }

    fn is_body(&self) -> bool {
        self.character.is_some() || self.rigid.is_some()
    }

    fn describe(&mut self, target: &mut Target, settling: bool) {
        if let Some(character) = self.character.as_ref().and_then(Direct::alive) {
            target.on_floor = Some(character.is_on_floor());
            target.floor_velocity = vec3(character.get_platform_velocity());
            target.velocity = settling.then(|| vec3(character.get_real_velocity()));
        } else if let Some(rigid) =
            self.rigid.as_ref().filter(|it| settling && it.is_instance_valid())
        {
            target.velocity = Some(vec3(rigid.get_linear_velocity()));
        }
    }
}

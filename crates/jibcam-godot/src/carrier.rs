//! The node that a real camera rides on.

use godot::classes::CanvasItem;
use godot::prelude::*;

use crate::direct::Direct;

/// Nothing can be placed under a node whose transform has no inverse, such as a character that has
/// shrunk to nothing. For as long as that lasts, the camera is `top_level`.
pub struct Carrier {
    camera: Gd<Node>,
    parent: Parent,
    lifted: bool,
}

enum Parent {
    Solid(Direct<Node3D>),
    Flat(Direct<CanvasItem>),
}

impl Carrier {
    /// `None` if the camera's parent has no transform.
    pub fn of(camera: Gd<Node>) -> Option<Self> {
        let parent = match camera.get_parent()?.try_cast() {
            Ok(node) => Parent::Solid(Direct(node)),
            Err(node) => Parent::Flat(Direct(node.try_cast().ok()?)),
        };
        Some(Self { camera, parent, lifted: false })
    }

    /// Call this before placing the camera.
    pub fn check(&mut self) {
        let (scale, finite) = match &self.parent {
            Parent::Solid(node) => {
                let pose = node.get_global_transform();
                (pose.basis.determinant(), pose.origin.is_finite())
            }
            Parent::Flat(node) => {
                let pose = node.get_global_transform();
                (pose.determinant(), pose.origin.is_finite())
            }
        };
        let broken = !(scale.is_normal() && finite);
        if broken != self.lifted && (self.lifted || !self.camera.get("top_level").booleanize()) {
            self.lifted = broken;
            self.camera.set("top_level", &broken.to_variant());
        }
    }

    pub fn release(&mut self) {
        if std::mem::take(&mut self.lifted) {
            // By then a camera that is leaving the tree no longer needs its parent's inverse.
            self.camera.set_deferred("top_level", &false.to_variant());
        }
    }
}

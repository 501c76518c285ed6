//! `JibDirector3D`.

use godot::prelude::*;

use super::{JibCamera3D, JibShot3D, Solid, sight};
use crate::convert::vec3;
use crate::director::node::director_node;
use crate::report;

director_node! {
    /// Drives its parent `Camera3D`: it picks one of the `JibCamera3D` nodes in its viewport,
    /// blends to it, adds shake and keeps the view out of walls.
    JibDirector3D in &Solid;
    camera: JibCamera3D, shot: JibShot3D, shake: "JibShake3D", offset: Vector3 => vec3;
    fields {
        /// The physics layers that block the camera. The target's own bodies never count. With no
        /// layer the director makes no physics queries.
        #[export_group(name = "Collision")]
        #[export(flags_3d_physics)]
        #[var(get, set)]
        collision_mask: PhantomVar<u32>,
        /// Metres from the subject within which `subject_too_close` is emitted. 0 never emits it.
        #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
        #[var(get, set)]
        fade_distance: PhantomVar<f32>,
    }
    api {
        /// Emitted when the colliders between the camera and its subject change, thin ones
        /// included, so that the game can fade them. The list is empty once the view is clear.
        #[signal]
        fn occluders_changed(colliders: Array<Gd<Node>>);

        /// Emitted with true when the camera comes within `fade_distance` of its subject, where
        /// the character should fade, and with false when it has left again.
        #[signal]
        fn subject_too_close(too_close: bool);

        /// The colliders between the camera and its subject now, up to eight.
        #[func]
        fn get_occluders(&self) -> Array<Gd<Node>> {
            sight::nodes(&self.link.with("get_occluders", |it| sight::between(it)).unwrap_or_default())
        }

        #[func]
        fn get_collision_mask(&self) -> u32 {
            self.link.properties.borrow().collision_mask
        }

        #[func]
        fn set_collision_mask(&self, mask: u32) {
            self.link.set(|it| it.collision_mask = mask);
        }

        #[func]
        fn get_fade_distance(&self) -> f32 {
            self.link.properties.borrow().fade_distance
        }

        #[func]
        fn set_fade_distance(&self, distance: f32) {
            if report::within(&self.link.node, "fade_distance", distance, 0.0, 1e6) {
                self.link.set(|it| it.fade_distance = distance);
            }
        }
    }
}

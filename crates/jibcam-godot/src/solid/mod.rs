//! The 3D space: its nodes, its real camera and its physics.

mod camera;
mod director;
mod physics;
mod sampler;
mod screen;
mod shot;
mod sight;

use godot::prelude::*;

use crate::director::Director;
use crate::slot::admit;
use crate::space::{Sampler, Screen, Slots, Space};
pub use camera::JibCamera3D;
pub use director::JibDirector3D;
pub use physics::{Physics, can_query, is_threaded};
pub use sampler::up_of;
pub use shot::JibShot3D;
pub use {
    sampler::body_of,
    screen::{fit_lens, flush_transforms},
};

pub struct Solid;

impl Space for Solid {
    fn is_flat(&self) -> bool {
        false
    }

    fn slots(&self) -> Slots {
        Slots {
            body: admit!(Body3D),
            aim: admit!(Aim3D),
            effect: admit!(Effect3D),
            lens: admit!(Lens3D),
        }
    }

    fn equip(&self, director: &mut Director) {
        director.addon::<sight::Lookout>();
    }

    fn sampler(&self, node: &Gd<Node>) -> Option<Box<dyn Sampler>> {
        Some(Box::new(sampler::Sampler3D::new(node.clone().try_cast().ok()?)))
    }

    fn screen(&self, parent: &Gd<Node>) -> Option<Box<dyn Screen>> {
        Some(Box::new(screen::Screen3D::new(parent.clone().try_cast().ok()?)?))
    }
}

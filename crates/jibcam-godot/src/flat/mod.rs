//! The 2D space: its nodes, its real camera and pixel art.

mod camera;
mod director;
mod finish;
mod framing;
mod interest;
mod lens;
mod pixel_view;
mod sampler;
mod screen;
mod shot;

use godot::prelude::*;
use jibcam::Rig;
use jibcam::body::FLAT_DISTANCE;
use jibcam::glam::{Quat, Vec2, Vec3};

use crate::director::Director;
use crate::slot::admit;
use crate::space::{Sampler, Screen, Slots, Space};
pub use camera::JibCamera2D;
pub use director::JibDirector2D;
pub use shot::JibShot2D;

/// Its lenses are for a picture one pixel high until [`Space::fit`] scales them.
pub struct Flat;

impl Space for Flat {
    fn is_flat(&self) -> bool {
        true
    }

    fn rig(&self) -> Rig {
        Rig::flat(1.0)
    }

    fn slots(&self) -> Slots {
        Slots {
            body: admit!(Body2D),
            aim: admit!(Aim2D),
            effect: admit!(Effect2D),
            lens: admit!(Lens2D),
        }
    }

    fn equip(&self, director: &mut Director) {
        director.addon::<finish::Finish>();
    }

    fn sampler(&self, node: &Gd<Node>) -> Option<Box<dyn Sampler>> {
        Some(Box::new(sampler::Sampler2D::new(node.clone().try_cast().ok()?)))
    }

    fn screen(&self, parent: &Gd<Node>) -> Option<Box<dyn Screen>> {
        Some(Box::new(screen::Screen2D::new(parent.clone().try_cast().ok()?)?))
    }

    fn fit(&self, rig: &mut Rig, viewport: Vec2) {
        rig.pose.position.z = FLAT_DISTANCE;
        rig.lens.size *= viewport.y.max(1.0);
    }
}

/// A 2D rotation, which is clockwise, in the core's space.
pub fn turn(radians: f32) -> Quat {
    if radians == 0.0 { Quat::IDENTITY } else { Quat::from_rotation_z(-radians) }
}

/// The inverse of [`turn`].
pub fn radians(rotation: Quat) -> f32 {
    let right = rotation * Vec3::X;
    // Adding 0 turns -0 into 0.
    -right.y.atan2(right.x) + 0.0
}

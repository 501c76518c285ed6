//! `JibFirstPerson3D`.

use godot::classes::CharacterBody3D;
use godot::prelude::*;
use jibcam::Rig;
use jibcam::body::{Body, FirstPerson};

use super::steered::steered;
use super::turn_to;
use crate::convert::quat;
use crate::later;
use crate::slot::{Attendant, Cue, Part, part};
use crate::solid::body_of;

steered! {
    /// A body that looks through the eyes of the camera's `target`. Bob, tilt and dip never disturb
    /// the aim, and follow the player's comfort settings.
    JibFirstPerson3D: FirstPerson;
    recoil;
    settings {
        /// Where the eyes are, in metres from the target. It turns with the view's heading.
        #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        offset: Vector3;
        /// Whether the target is turned to the view's heading. Only a `CharacterBody3D`, or a node
        /// that is no part of a moving physics body, is ever turned.
        #[export]
        turn_target: bool;

        /// Seconds to make up half of a step. 0 smooths nothing. Jumps and falls are followed
        /// rigidly.
        #[export_group(name = "Stairs", prefix = "stairs_")]
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        stairs_half_life: f32 => stairs.half_life;
        /// The most metres that the eyes trail the target's height. 0 smooths nothing.
        #[export(range = (0.0, 1.0, 0.01, or_greater, suffix = "m"))]
        stairs_height: f32 => stairs.height;

        /// Metres that the head rises and sinks while walking on the floor. 0 turns the bob off.
        #[export_group(name = "Head Bob", prefix = "bob_")]
        #[export(range = (0.0, 0.2, 0.001, or_greater, suffix = "m"))]
        bob_height: f32 => bob.height;
        /// Its sideways sway, as a share of `bob_height`. 0 has none.
        #[export(range = (0.0, 2.0, 0.01, or_greater))]
        bob_sideways: f32 => bob.sideways;
        /// Footfalls a second at `bob_speed`. They follow the ground speed in proportion.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "Hz"))]
        bob_frequency: f32 => bob.frequency;
        /// The ground speed, in metres a second, at which `bob_frequency` holds.
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m/s"))]
        bob_speed: f32 => bob.speed;
        /// The ground speed, in metres a second, below which the head is still.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m/s"))]
        bob_min_speed: f32 => bob.min_speed;
        /// Seconds to fade half the way in or out. 0 does not fade.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        bob_half_life: f32 => bob.half_life;

        /// Degrees that the view leans into a sidestep. 0 turns it off, and a negative angle leans
        /// away.
        #[export_group(name = "Strafe Tilt", prefix = "tilt_")]
        #[export(range = (-45.0, 45.0, 0.1, degrees))]
        tilt_angle: f32 => tilt.angle;
        /// The sideways speed, in metres a second, that gives the whole lean.
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m/s"))]
        tilt_speed: f32 => tilt.speed;
        /// Seconds to lean half the way. 0 leans at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        tilt_half_life: f32 => tilt.half_life;

        /// Metres that the head sinks after the hardest fall. 0 turns the dip off.
        #[export_group(name = "Landing Dip", prefix = "dip_")]
        #[export(range = (0.0, 1.0, 0.01, or_greater, suffix = "m"))]
        dip_depth: f32 => dip.depth;
        /// The speed of fall, in metres a second, that gives the whole depth.
        #[export(range = (0.1, 30.0, 0.01, or_greater, suffix = "m/s"))]
        dip_speed: f32 => dip.speed;
        /// The speed of fall, in metres a second, below which there is no dip.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m/s"))]
        dip_min_speed: f32 => dip.min_speed;
        /// Seconds to the deepest point. The return takes about four times as long.
        #[export(range = (0.01, 0.5, 0.01, or_greater, suffix = "s"))]
        dip_time: f32 => dip.time;

        /// Whether angles from `add_look_sample` are played back along a smooth curve, which adds
        /// delay. Otherwise each shows at once.
        #[export_group(name = "Look Smoothing", prefix = "smoothing_")]
        #[export]
        smoothing_enabled: bool => smoothing.enabled;
        /// Real seconds by which the view trails the samples. It should cover the longest gap
        /// between two.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        smoothing_delay: f32 => smoothing.delay;
    }
}
part!(JibFirstPerson3D => Body3D);

impl Part<Body> for JibFirstPerson3D {
    fn build(&self) -> Body {
        self.settings().into()
    }

    fn attendant(&self) -> Option<Box<dyn Attendant>> {
        Some(Box::new(Turner))
    }
}

/// Turns the target to the view.
struct Turner;

impl Attendant for Turner {
    fn after(&mut self, rig: &mut Rig, cue: &Cue) {
        let target = cue.camera.target().filter(|it| cue.live && it.is_inside_tree());
        let Some(mut node) = target.and_then(turnable) else { return };
        if let Some(facing) = rig.target_facing(quat(node.get_global_basis())) {
            later::run(move || turn_to(&mut node, facing));
        }
    }
}

/// A seat in a vehicle must not turn the vehicle.
fn turnable(target: &Gd<Node>) -> Option<Gd<Node3D>> {
    match body_of(target) {
        Some(body) => body.try_cast::<CharacterBody3D>().ok().map(Gd::upcast),
        None => target.clone().try_cast().ok(),
    }
}

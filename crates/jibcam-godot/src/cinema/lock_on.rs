//! `JibLockOn3D`.

use godot::prelude::*;
use jibcam::Rig;
use jibcam::body::{Body, LockOn, Orbit};

use crate::resource::{Bake, resource};
use crate::slot::{Attendant, Cue, Part, part};
use crate::stages::JibOrbit3D;

resource! {
    /// A body that holds the camera's `target` and `look_target` each at a place on screen, for a
    /// fight or a dialogue. Where that cannot be done it keeps both in view.
    ///
    /// Set `look_target` to lock on or to switch enemy. Clear it, or free the enemy, and the camera
    /// is an orbit that carries on from the same heading.
    JibLockOn3D(Resource): LockOn = LockOn::default();
    settings {
        /// The target's place on screen: (0, 0) is the top left and (1, 1) the bottom right.
        #[export(range = (0.0, 1.0, 0.001))]
        target_place: Vector2;
        /// The look target's place on screen.
        #[export(range = (0.0, 1.0, 0.001))]
        look_place: Vector2;
        /// Whether the places are mirrored when the view starts on the other side of the line
        /// between the subjects, so that it does not cross.
        #[export]
        either_side: bool;
        /// Metres from the camera to the target.
        #[export(range = (0.5, 20.0, 0.01, or_greater, suffix = "m"))]
        distance: f32;

        /// The height of the point on the target that is held in place.
        #[export_group(name = "Subjects")]
        #[export(range = (0.0, 5.0, 0.01, or_greater, or_less, suffix = "m"))]
        target_height: f32;
        /// The radius round that point that always stays in view. 0 is the point alone.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
        target_radius: f32;
        /// The height of the point on the look target that is held in place.
        #[export(range = (0.0, 5.0, 0.01, or_greater, or_less, suffix = "m"))]
        look_height: f32;
        /// The radius round that point that always stays in view. Raise it for a large enemy.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
        look_radius: f32;

        /// The most that the camera swings to the side to keep close subjects apart on screen.
        /// 0 stays behind the target, and 90 goes side-on.
        #[export_group(name = "Limits")]
        #[export(range = (0.0, 90.0, 0.1, degrees))]
        max_swing: f32;
        /// The farthest that it looks down, in negative degrees.
        #[export(range = (-80.0, 80.0, 0.1, degrees))]
        pitch_min: f32;
        /// The farthest that it looks up, in degrees.
        #[export(range = (-80.0, 80.0, 0.1, degrees))]
        pitch_max: f32;
        /// The most that the field of view widens when a wall presses the camera in. 0 only turns.
        #[export(range = (0.0, 45.0, 0.1, or_greater, degrees))]
        max_widening: f32;
        /// Its fastest turn, as when one subject passes the other, in degrees a second.
        #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
        turn_speed: f32;

        /// Seconds to make up half of the target's move. 0 follows rigidly.
        #[export_group(name = "Smoothing")]
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
        /// Seconds to make half of a turn round the target. 0 turns at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        turn_half_life: f32;
        /// Seconds to make half of a change of pitch, as when a subject jumps. 0 makes it at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        pitch_half_life: f32;
    }
    resources {
        /// What the camera does with no `look_target`. With none it is a standard orbit.
        #[export_group(name = "Released")]
        #[export]
        orbit: Option<Gd<JibOrbit3D>>;
    }
}

impl Bake<Orbit> for Option<Gd<JibOrbit3D>> {
    fn bake(&self) -> Orbit {
        self.as_ref().map(|orbit| orbit.bind().settings()).unwrap_or_default()
    }
}

impl Part<Body> for JibLockOn3D {
    fn build(&self) -> Body {
        self.settings().into()
    }

    fn attendant(&self) -> Option<Box<dyn Attendant>> {
        Some(Box::new(Release))
    }
}
part!(JibLockOn3D => Body3D);

/// Lets go of an enemy that is gone. Other cameras go on looking at where it was.
struct Release;

impl Attendant for Release {
    fn feed(&mut self, rig: &mut Rig, cue: &Cue) {
        if !cue.camera.look_target().is_some_and(|enemy| enemy.is_inside_tree()) {
            rig.look_target = None;
        }
    }
}

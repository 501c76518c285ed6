//! `JibShoulder3D` and its stances.

use godot::prelude::*;
use jibcam::Rig;
use jibcam::body::{Body, Shoulder, Stance};

use super::steered::steered;
use crate::later;
use crate::resource::{ListVar, announce, elements, resource, revise};
use crate::slot::{Attendant, Cue, Part, part};

resource! {
    /// One way of holding a `JibShoulder3D`, such as aiming or crouching.
    JibStance(Resource): Stance = Stance::default();
    settings {
        /// What the camera's `stance` and `JibInput.stance_actions` call it.
        #[export]
        name: StringName;
        /// Where the camera sits when it looks level, in metres right of, above and behind the
        /// target.
        #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        offset: Vector3;
        /// Field of view in degrees with a 75-degree lens. Another lens scales it in proportion.
        #[export(range = (10.0, 170.0, 0.1, degrees))]
        fov: f32;
        /// Scales the player's look input. 0 holds the view still.
        #[export(range = (0.0, 2.0, 0.01, or_greater))]
        sensitivity: f32;
        /// Whether a `JibMover3D` turns the character to the view, and not to its travel.
        #[export]
        face_view: bool;
    }
}

steered! {
    /// A body that looks past the shoulder of the camera's `target`, from one of several stances.
    JibShoulder3D: Shoulder;
    recoil;
    settings {
        /// Whether the camera starts over the left shoulder.
        #[export]
        start_left: bool;
        /// Degrees of pitch at the start; negative looks down. The camera starts behind the target.
        #[export(range = (-90.0, 90.0, 0.1, degrees))]
        start_pitch: f32;
        /// Whether looking up draws the camera in, so that it stays above the target's feet with no
        /// physics at all.
        #[export]
        stay_above_ground: bool;

        /// Seconds to close half the gap to the target. 0 follows rigidly.
        #[export_group(name = "Smoothing")]
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
        /// Real seconds to make half of a change of stance. 0 makes it at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        stance_half_life: f32;
        /// Real seconds to cross half the way to the other shoulder. 0 crosses at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        swap_half_life: f32;
    }
    fields {
        /// Stances besides the built-in `normal`, `aim` and `sprint`. One with such a name replaces
        /// it. The camera starts in `normal`.
        #[export_group(name = "")]
        #[export]
        #[var(get, set)]
        #[allow(dead_code)]
        stances: ListVar<Gd<JibStance>>,
        own_stances: Array<Option<Gd<JibStance>>>,
    }
    api {
        #[func]
        fn get_stances(&self) -> AnyArray {
            // A script may be about to change the array in place, and nothing would tell of that.
            if !crate::in_editor() {
                revise();
            }
            self.own_stances.clone().upcast_any_array()
        }

        #[func]
        fn set_stances(&mut self, stances: AnyArray) {
            let object = self.to_gd().upcast::<Object>();
            if let Some(stances) = elements(&object, "stances", stances) {
                self.own_stances = stances;
                let _reentrant = self.base_mut();
                announce(&object, false);
            }
        }
    }
}
part!(JibShoulder3D => Body3D);

impl Part<Body> for JibShoulder3D {
    fn build(&self) -> Body {
        let own = self.own_stances.iter_shared().flatten().map(|it| it.bind().settings());
        Shoulder { stances: Stance::usual_and(own), ..self.settings() }.into()
    }

    fn attendant(&self) -> Option<Box<dyn Attendant>> {
        Some(Box::new(Herald { shown: None }))
    }
}

/// Emits `stance_changed`.
struct Herald {
    shown: Option<String>,
}

impl Attendant for Herald {
    fn after(&mut self, rig: &mut Rig, cue: &Cue) {
        let Some(Body::Shoulder(body)) = &rig.body else { return };
        let Some(stance) = body.settings.stance(&body.state) else { return };
        if self.shown.as_ref() != Some(&stance.name)
            && let Some(old) = self.shown.replace(stance.name.clone())
        {
            let names = [&old, &stance.name].map(|name| StringName::from(name).to_variant());
            later::emit(&cue.camera.node, "stance_changed", names.into());
        }
    }
}

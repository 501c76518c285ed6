//! Stages that a game writes in GDScript.

use std::cell::{Cell, OnceCell};

use godot::classes::Script;
use godot::prelude::*;
use jibcam::glam::Vec3;
use jibcam::stage::{Context, Custom, CustomStage};
use jibcam::{Rig, Shot};

use crate::flat::{JibCamera2D, JibShot2D};
use crate::resource::Held;
use crate::slot::{Attendant, Cue, Part, part};
use crate::solid::{JibCamera3D, JibShot3D};
use crate::{convert, report};

/// Whether a script that can run now has `method`. In the editor only a tool script can.
fn implements(resource: &Gd<Resource>, method: &str) -> bool {
    let runs = || resource.get_script().is_some_and(|script: Gd<Script>| script.is_tool());
    resource.has_method(method) && (!crate::in_editor() || runs())
}

/// Takes the pose and the lens from a script's shot. The rest is not the script's to change.
fn accept(shot: &mut Shot, changed: &Shot) {
    (shot.position, shot.rotation, shot.lens) = (changed.position, changed.rotation, changed.lens);
}

macro_rules! script_stage {
    ($name:ident, $shot:ident, $camera:ident, $vector:ident => $convert:expr; $($slot:ident),+) => {
        /// A stage of your own. Extend this class, write `_update`, and put the resource in a
        /// camera's `effects`, `body` or `aim`.
        ///
        /// A script error, or a value that is not finite, leaves the shot as it was. The script's
        /// variables belong to the resource, so give each camera its own if it keeps state.
        #[derive(GodotClass)]
        #[class(init, tool, base = Resource)]
        pub struct $name {
            /// The camera that holds it, or that runs it now.
            camera: Cell<Option<InstanceId>>,
            /// One object serves every frame, so that an error in setting it does not repeat.
            shot: OnceCell<Gd<$shot>>,
            base: Base<Resource>,
        }

        #[godot_api]
        #[allow(dead_code, unused_variables)]
        impl $name {
            /// Called in each frame in which the camera is awake, with what the stages before this
            /// one made. Return the shot to use. `delta` is in game seconds, and is 0 in a frame
            /// in which the camera settles. The same `shot` object is used again in the next call.
            #[func(virtual)]
            fn update(&self, shot: Gd<$shot>, delta: f64) -> Option<Gd<$shot>> {
                Some(shot)
            }

            /// Called before `_update` when the camera settles: as it wakes, after `snap` and
            /// after a teleport. Drop any smoothing of your own here.
            #[func(virtual)]
            fn snap(&self) {}

            /// Called when the director warps. Add `offset` to any positions that you keep.
            #[func(virtual)]
            fn warp(&self, offset: $vector) {}

            /// The camera that is running this stage, for instance to read its `target`.
            #[func]
            fn get_camera(&self) -> Option<Gd<$camera>> {
                Gd::try_from_instance_id(self.camera.get()?).ok()
            }
        }

        impl Held for $name {
            fn held_by(&self, node: InstanceId) {
                self.camera.set(Some(node));
            }
        }

        const _: () = {
            /// The core's stages must be `Send`, which a `Gd` is not.
            #[derive(Debug, Clone)]
            struct Scripted(InstanceId);

            impl Scripted {
                fn with(&self, method: &str) -> Option<Gd<Resource>> {
                    Gd::try_from_instance_id(self.0).ok().filter(|it| implements(it, method))
                }

                /// Calls an optional method. The engine reports a script's own errors.
                fn tell(&self, method: &str, arguments: &[Variant]) {
                    if let Some(mut resource) = self.with(method) {
                        let _ = resource.try_call(method, arguments);
                    }
                }
            }

            impl CustomStage for Scripted {
                fn update(&mut self, shot: &mut Shot, cx: &mut Context) {
                    let Some(mut resource) = self.with("_update") else { return };
                    let stage = resource.clone().cast::<$name>();
                    let mut given = stage.bind().shot.get_or_init(|| $shot::of(*shot)).clone();
                    given.bind_mut().shot = *shot;
                    let returned = resource.try_call("_update", vslice![given, cx.frame.game_dt]);
                    match returned.ok().and_then(|it| it.try_to::<Gd<$shot>>().ok()) {
                        Some(changed) => accept(shot, &changed.bind().shot),
                        None => report::error_in(
                            stage.bind().camera.get(),
                            &resource.upcast(),
                            "_update",
                            concat!("must return a ", stringify!($shot), ". The stage was skipped."),
                        ),
                    }
                }

                fn duplicate(&self) -> Box<dyn CustomStage> {
                    Box::new(self.clone())
                }

                fn snap(&mut self, _: &Shot, _: &mut Context) {
                    self.tell("_snap", &[]);
                }

                fn warp(&mut self, offset: Vec3) {
                    self.tell("_warp", vslice![$convert(offset)]);
                }
            }

            /// Tells a stage that several cameras share which of them is about to run it.
            struct Usher(Gd<$name>);

            impl Attendant for Usher {
                fn feed(&mut self, _: &mut Rig, cue: &Cue) {
                    self.0.bind().held_by(cue.camera.node.instance_id_unchecked());
                }
            }

            impl<T: From<Custom>> Part<T> for $name {
                fn build(&self) -> T {
                    Custom::new(Scripted(self.to_gd().instance_id())).into()
                }

                fn attendant(&self) -> Option<Box<dyn Attendant>> {
                    Some(Box::new(Usher(self.to_gd())))
                }
            }
        };
        part!($name => $($slot),+);
    };
}

script_stage!(JibScriptStage3D, JibShot3D, JibCamera3D, Vector3 => convert::vector3; Body3D, Aim3D, Effect3D);
script_stage!(JibScriptStage2D, JibShot2D, JibCamera2D, Vector2 => convert::to_canvas; Body2D, Aim2D, Effect2D);

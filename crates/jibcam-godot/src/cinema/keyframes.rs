//! `JibKeyframes3D`, `JibKeyframes2D` and their keyframes.

use std::cell::RefCell;

use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::body::{Body, Keyframe, Keyframes, Keys};
use jibcam::glam::Quat;
use jibcam::{Rig, Settings};

use super::playback::timed_body;
use super::watch::EditWatch;
use crate::camera::Tracker;
use crate::convert::{Canvas, converts, from_canvas, quat, vec3};
use crate::report;
use crate::resource::{ListVar, announce, resource, revise};
use crate::slot::{Attendant, Cue, Part, part};

/// A field of view for which 0 means none.
pub struct Optional;
converts! {
    Optional: f32, Option<f32>, |it: Option<f32>| it.unwrap_or(0.0), |fov| (fov != 0.0).then_some(fov);
}

resource! {
    /// What a 3D camera shows at one moment of a `JibKeyframes3D`.
    JibKeyframe3D(Resource): Keyframe = Keyframe::default();
    settings {
        /// Seconds from the start.
        #[export(range = (0.0, 60.0, 0.01, or_greater, suffix = "s"))]
        time: f32;
        /// Where the camera is, in metres from its parent node.
        #[export(range = (-100.0, 100.0, 0.001, or_greater, or_less, hide_slider, suffix = "m"))]
        position: Vector3;
        /// The field of view in degrees, from 10 to 170. 0 is the lens's own.
        #[export(range = (0.0, 170.0, 0.1, degrees))]
        fov: f32, by Optional;
        /// How many times larger things look, through any kind of lens. 1 changes nothing.
        #[export(range = (0.1, 10.0, 0.01, or_greater, or_less))]
        zoom: f32;
    }
    fields {
        /// How the camera is turned from its parent node, in degrees, as a `Node3D` would be.
        #[export(range = (-360.0, 360.0, 0.1, or_greater, or_less, hide_slider, degrees))]
        #[var(set)]
        rotation_degrees: Vector3,
    }
    api {
        #[func]
        fn set_rotation_degrees(&mut self, degrees: Vector3) {
            if report::finite(&self.to_gd(), "rotation_degrees", degrees.is_finite()) {
                self.rotation_degrees = degrees;
                self.core.rotation = turn_3d(degrees);
                announce(&self.base_mut().clone().upcast(), false);
            }
        }
    }
}

resource! {
    /// What a 2D camera shows at one moment of a `JibKeyframes2D`.
    JibKeyframe2D(Resource): Keyframe = Keyframe::default();
    settings {
        /// Seconds from the start.
        #[export(range = (0.0, 60.0, 0.01, or_greater, suffix = "s"))]
        time: f32;
        /// The middle of the view, in pixels from the camera's parent node.
        #[export(range = (-5000.0, 5000.0, 0.1, or_greater, or_less, hide_slider, suffix = "px"))]
        position: Vector2, by Canvas;
        /// How many times larger things look than through the camera's own lens.
        #[export(range = (0.1, 10.0, 0.01, or_greater, or_less))]
        zoom: f32;
    }
    fields {
        /// How far the camera is turned clockwise from its parent node, in degrees.
        #[export(range = (-360.0, 360.0, 0.1, or_greater, or_less, degrees))]
        #[var(set)]
        rotation_degrees: f32,
    }
    api {
        #[func]
        fn set_rotation_degrees(&mut self, degrees: f32) {
            if report::finite(&self.to_gd(), "rotation_degrees", degrees.is_finite()) {
                self.rotation_degrees = degrees;
                self.core.rotation = turn_2d(degrees);
                announce(&self.base_mut().clone().upcast(), false);
            }
        }
    }
}

fn turn_3d(degrees: Vector3) -> Quat {
    quat(Basis::from_euler(EulerOrder::YXZ, degrees * 1_f32.to_radians()))
}

fn turn_2d(degrees: f32) -> Quat {
    crate::flat::turn(degrees.to_radians())
}

macro_rules! keyframes {
    ($name:ident in $slot:ident of $key:ident; $($api:tt)*) => {
        timed_body! {
            /// A body that plays keyframes, measured from the camera's parent node. It stands still
            /// before the first and after the last, and turns the shortest way between them.
            $name: Keyframes = Keyframes::default();
            settings {
                /// Whether the camera curves through the keyframes, easing at both ends. Otherwise
                /// it goes straight from each to the next.
                #[export]
                smooth: bool;
            }
            resources {}
            fields {
                /// The keyframes, in any order. Of several at one time the last is used.
                #[export]
                #[var(get, set)]
                #[allow(dead_code)]
                keyframes: ListVar<Gd<$key>>,
                keyframe_list: Array<Option<Gd<$key>>>,
                /// The sorted keyframes, and the list's hash at the time, so that a long list is not
                /// read again whenever some other setting changes.
                read: RefCell<Option<(u32, Keys)>>,
                watch: EditWatch,
            }
            api {
                $($api)*

                /// Removes every keyframe.
                #[func]
                fn clear_keyframes(&mut self) {
                    self.set_keyframes(VarArray::new().upcast_any_array());
                }

                /// The time of the last keyframe, in seconds.
                #[func]
                fn get_duration(&self) -> f32 {
                    self.keys().duration()
                }

                #[func]
                fn get_keyframes(&self) -> AnyArray {
                    self.keyframe_list.clone().upcast_any_array()
                }

                #[func]
                fn set_keyframes(&mut self, keyframes: AnyArray) {
                    if let Some(keyframes) = crate::resource::elements(&self.to_gd(), "keyframes", keyframes) {
                        self.keyframe_list = keyframes;
                        announce(&self.base_mut().clone().upcast(), false);
                    }
                }
            }
        }

        impl $name {
            fn keys(&self) -> Keys {
                let (stamp, edited) = (self.keyframe_list.hash_u32(), self.watch.take_edit());
                let mut read = self.read.borrow_mut();
                read.take_if(|(at, _)| edited || *at != stamp);
                let (_, keys) = read.get_or_insert_with(|| {
                    let keys = self.keyframe_list.iter_shared().flatten().map(|key| {
                        self.watch.add(key.clone().upcast());
                        key.bind().core
                    });
                    (stamp, Keys::new(keys).unwrap_or_default())
                });
                keys.clone()
            }

            /// Adds a keyframe, or reports what is wrong with it.
            fn add(&mut self, core: Keyframe, finite: bool, finish: impl FnOnce(&mut $key)) -> Option<Gd<$key>> {
                if !report::finite(&self.to_gd(), "add_keyframe", finite) {
                    return None;
                }
                if let Err(error) = core.validate() {
                    let problem = format!("was given a keyframe whose {error}. Nothing was changed.");
                    report::error_in(self.user.get(), &self.to_gd().upcast(), "add_keyframe", problem);
                    return None;
                }
                let mut key = $key::new_gd();
                key.bind_mut().core = core;
                finish(&mut key.bind_mut());
                if self.keyframe_list.is_read_only() {
                    self.keyframe_list = self.keyframe_list.duplicate_shallow();
                }
                self.keyframe_list.push(Some(&key));
                announce(&self.base_mut().clone().upcast(), false);
                Some(key)
            }
        }

        impl Part<Body> for $name {
            fn build(&self) -> Body {
                Keyframes { keys: self.keys(), ..self.settings() }.into()
            }

            fn attendant(&self) -> Option<Box<dyn Attendant>> {
                let body = self.to_gd();
                Some(Box::new(Player::new(move || body.bind().keyframe_list.len())))
            }
        }
        part!($name => $slot);

        #[godot_api]
        impl IResource for $name {
            fn on_validate_property(&self, property: &mut PropertyInfo) {
                super::playback::present(property, &self.core.playback);
            }
        }
    };
}

keyframes! {
    JibKeyframes3D in Body3D of JibKeyframe3D;

    /// Adds a keyframe at `time` seconds and returns it. A `fov` of 0 is the lens's own.
    #[func]
    fn add_keyframe(
        &mut self,
        time: f32,
        position: Vector3,
        #[opt(default = Vector3::ZERO)] rotation_degrees: Vector3,
        #[opt(default = 0.0)] fov: f32,
    ) -> Option<Gd<JibKeyframe3D>> {
        let (position, fov) = (vec3(position), (fov != 0.0).then_some(fov));
        let rotation = turn_3d(rotation_degrees);
        let key = Keyframe { time, position, rotation, fov, ..Keyframe::default() };
        self.add(key, rotation_degrees.is_finite(), |key| key.rotation_degrees = rotation_degrees)
    }
}

keyframes! {
    JibKeyframes2D in Body2D of JibKeyframe2D;

    /// Adds a keyframe at `time` seconds and returns it.
    #[func]
    fn add_keyframe(
        &mut self,
        time: f32,
        position: Vector2,
        #[opt(default = 0.0)] rotation_degrees: f32,
        #[opt(default = 1.0)] zoom: f32,
    ) -> Option<Gd<JibKeyframe2D>> {
        let (position, rotation) = (from_canvas(position), turn_2d(rotation_degrees));
        let key = Keyframe { time, position, rotation, fov: None, zoom };
        self.add(key, rotation_degrees.is_finite(), |key| key.rotation_degrees = rotation_degrees)
    }
}

/// Measures a rig's keyframes from its camera's parent, and tells what they did.
struct Player<F> {
    /// Counts the keyframes, which a script may add to in place.
    count: F,
    counted: usize,
    parent: Option<Tracker>,
    warned: bool,
}

impl<F: Fn() -> usize> Player<F> {
    fn new(count: F) -> Self {
        Self { counted: count(), count, parent: None, warned: false }
    }
}

impl<F: Fn() -> usize> Attendant for Player<F> {
    fn feed(&mut self, rig: &mut Rig, cue: &Cue) {
        if std::mem::replace(&mut self.counted, (self.count)()) != self.counted {
            revise();
        }
        let Some(Body::Keyframes(body)) = &rig.body else { return };
        let (keys, camera) = (&body.settings.keys, cue.camera);
        let empty = keys.as_slice().is_empty();
        if !self.warned && !crate::in_editor() && (empty || keys.clash().is_some()) {
            let problem = match keys.clash() {
                Some(time) => format!("has more than one keyframe at {time} s. The last is used."),
                None => "has no keyframes, so the camera stands still.".into(),
            };
            report::warning(&camera.node, "body", problem);
            self.warned = true;
        }
        let Some(parent) = camera.node.get_parent().filter(|it| !empty && it.is_inside_tree())
        else {
            return;
        };
        if self.parent.as_ref().and_then(Tracker::node) != Some(&parent) {
            self.parent = Tracker::new(&parent, camera.space);
        }
        let depth = rig.pose.position.z;
        rig.pose = self.parent.as_mut().map(|it| it.drawn(cue.tick)).unwrap_or_default();
        if camera.space.is_flat() {
            rig.pose.position.z = depth;
        }
    }

    fn after(&mut self, rig: &mut Rig, cue: &Cue) {
        super::playback::announce(rig, cue);
    }
}

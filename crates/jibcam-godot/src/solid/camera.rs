//! `JibCamera3D`.

use godot::classes::{CameraAttributes, Environment, Path3D};
use godot::prelude::*;
use jibcam::body::Body;

use super::{JibDirector3D, JibShot3D, Solid};
use crate::camera::UpSource;
use crate::camera::node::camera_node;
use crate::convert::{Convert, Plain, choices, vec2, vec3, vector2, vector3};
use crate::slot::{Aim3D, Body3D, Effect3D, Lens3D};
use crate::space::Space;
use crate::stages::JibAvoidance3D;
use crate::{report, resource};

choices!(UpSource: Vector, Target, TargetBasis, Gravity);

camera_node! {
    /// A virtual 3D camera. It says what it wants to see, and a `JibDirector3D` shows it while it
    /// has the highest priority. The node itself never moves; `get_shot` tells where its view is.
    ///
    /// The scenes in `addons/jibcam/presets` are tuned cameras: instance one and set `target`.
    JibCamera3D(Node3D) in &Solid;
    director: JibDirector3D, path: Path3D, shot: JibShot3D, unit: "m",
    slots: (Body3D, Aim3D, Lens3D, Effect3D);
    fields {
        /// How the camera keeps out of walls. With none it passes through them.
        #[export]
        #[var(get, set)]
        avoidance: PhantomVar<Option<Gd<JibAvoidance3D>>>,
        /// The heading (x, growing to the right from -Z) and pitch (y, growing upward) that the
        /// player steers, in degrees. Setting it shows in the same frame.
        #[var(get, set)]
        look_angles: PhantomVar<Vector2>,
        /// The stance that a shoulder body is in, such as `normal`, `aim` or `sprint`. Setting it
        /// eases there. A button that is pressed later overrides it for as long as it is held.
        #[var(get, set)]
        stance: PhantomVar<StringName>,
        /// Where the up direction comes from: `up_vector`; the target's `up_direction` if it is a
        /// `CharacterBody3D`, else its +Y; always its +Y; or against the gravity on its body.
        #[export_group(name = "Up", prefix = "up_")]
        #[export(enum = (Vector, Target, TargetBasis, Gravity))]
        #[var(get, set)]
        up_source: PhantomVar<i32>,
        /// The up direction while `up_source` is `UP_VECTOR`. Scripts may change it at any time.
        #[export(range = (-1.0, 1.0, 0.001, or_greater, or_less, hide_slider))]
        #[var(get, set)]
        up_vector: PhantomVar<Vector3>,
        /// The fastest turn toward a new up direction, in degrees a second.
        #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
        #[var(get, set)]
        up_turn_speed: PhantomVar<f32>,
        /// Seconds to close half of a small difference in up direction. 0 turns at full speed.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        #[var(get, set)]
        up_half_life: PhantomVar<f32>,
        /// Exposure and depth of field while this camera is live. They blend. With none the real
        /// camera keeps its own.
        #[export_group(name = "Rendering")]
        #[export]
        #[var(get, set)]
        attributes: PhantomVar<Option<Gd<CameraAttributes>>>,
        /// The environment while this camera is live. With none the real camera keeps its own.
        #[export]
        #[var(get, set)]
        environment: PhantomVar<Option<Gd<Environment>>>,
        /// The render layers that this camera sees. With no layer the real camera keeps its own.
        #[export(flags_3d_render)]
        #[var(get, set)]
        cull_mask: PhantomVar<u32>,
    }
    api {
        /// Up is `up_vector`.
        #[constant]
        const UP_VECTOR: i32 = 0;
        /// Up is the target's `up_direction` if it is a `CharacterBody3D`, and otherwise its +Y.
        #[constant]
        const UP_TARGET: i32 = 1;
        /// Up is the target's +Y.
        #[constant]
        const UP_TARGET_BASIS: i32 = 2;
        /// Up is against the gravity that acts on the target's body.
        #[constant]
        const UP_GRAVITY: i32 = 3;

        /// Emitted when a shoulder body changes to another stance.
        #[signal]
        fn stance_changed(old: StringName, new: StringName);

        /// Zooms by wheel notches: positive moves closer.
        #[func]
        fn add_zoom(&self, notches: f32) {
            if report::finite(&self.link.node(), "add_zoom", notches.is_finite()) {
                self.link.with_rig("add_zoom", |rig| rig.controls.zoom += notches);
            }
        }

        /// Eases an orbit or a top-down view to `distance` metres, or as near as its zoom limits allow.
        #[func]
        fn zoom_to(&self, distance: f32) {
            let node = self.link.node();
            if report::within(&node, "zoom_to's distance", distance, 0.0, 1e7) {
                self.link.with_rig("zoom_to", |rig| match &mut rig.body {
                    Some(Body::Orbit(it)) => it.settings.zoom.zoom_to(&mut it.state.zoom, distance),
                    Some(Body::TopDown(it)) => it.settings.zoom.zoom_to(&mut it.state.zoom, distance),
                    _ => report::error(&node, "zoom_to", "needs a JibOrbit3D or JibTopDown3D as the body."),
                });
            }
        }

        #[func]
        fn get_avoidance(&self) -> Option<Gd<JibAvoidance3D>> {
            self.link.borrow().avoidance.clone()
        }

        #[func]
        fn set_avoidance(&self, avoidance: Option<Gd<JibAvoidance3D>>) {
            resource::hold(&avoidance, &self.link.node());
            self.link.edit(|camera| camera.avoidance = avoidance);
        }

        #[func]
        fn get_stance(&self) -> StringName {
            crate::gameplay::stance(&self.link)
        }

        #[func]
        fn set_stance(&self, name: StringName) {
            crate::gameplay::set_stance(&self.link, name);
        }

        #[func]
        fn get_look_angles(&self) -> Vector2 {
            let angles = self.link.with_rig("look_angles", |rig| rig.angles.degrees() + rig.controls.look);
            vector2(angles.unwrap_or_default())
        }

        #[func]
        fn set_look_angles(&self, degrees: Vector2) {
            if report::finite(&self.link.node(), "look_angles", degrees.is_finite()) {
                self.link.with_rig("look_angles", |rig| rig.set_look(vec2(degrees)));
            }
        }

        #[func]
        fn get_up_source(&self) -> i32 {
            Plain::to_godot(&self.link.borrow().up_source)
        }

        #[func]
        fn set_up_source(&self, source: i32) {
            match Plain::to_core(source) {
                Some(source) => {
                    self.link.edit(|camera| camera.up_source = source);
                    resource::announce(&self.link.node().upcast(), true);
                }
                None => report::error(&self.link.node(), "up_source", format!("cannot be {source}.")),
            }
        }

        #[func]
        fn get_up_vector(&self) -> Vector3 {
            vector3(self.link.borrow().upright.direction)
        }

        #[func]
        fn set_up_vector(&self, up: Vector3) {
            self.link.edit_checked("up_vector", up.to_variant(), |rig| rig.upright.direction = vec3(up));
        }

        #[func]
        fn get_up_turn_speed(&self) -> f32 {
            self.link.borrow().upright.turn_speed
        }

        #[func]
        fn set_up_turn_speed(&self, speed: f32) {
            self.link.edit_checked("up_turn_speed", speed.to_variant(), |rig| rig.upright.turn_speed = speed);
        }

        #[func]
        fn get_up_half_life(&self) -> f32 {
            self.link.borrow().upright.half_life
        }

        #[func]
        fn set_up_half_life(&self, seconds: f32) {
            self.link.edit_checked("up_half_life", seconds.to_variant(), |rig| rig.upright.half_life = seconds);
        }

        #[func]
        fn get_attributes(&self) -> Option<Gd<CameraAttributes>> {
            self.link.borrow().dressing.attributes.clone()
        }

        #[func]
        fn set_attributes(&self, attributes: Option<Gd<CameraAttributes>>) {
            self.link.borrow_mut().dressing.attributes = attributes;
            resource::revise();
        }

        #[func]
        fn get_environment(&self) -> Option<Gd<Environment>> {
            self.link.borrow().dressing.environment.clone()
        }

        #[func]
        fn set_environment(&self, environment: Option<Gd<Environment>>) {
            self.link.borrow_mut().dressing.environment = environment;
            resource::revise();
        }

        #[func]
        fn get_cull_mask(&self) -> u32 {
            self.link.borrow().dressing.cull_mask
        }

        #[func]
        fn set_cull_mask(&self, mask: u32) {
            self.link.borrow_mut().dressing.cull_mask = mask;
            resource::revise();
        }
    }
}

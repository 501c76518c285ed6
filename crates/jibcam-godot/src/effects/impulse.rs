//! Impulses as resources, and the nodes that emit them.

use godot::classes::Curve;
use godot::prelude::*;
use jibcam::Pose;
use jibcam::effect::Impulse;

use super::calls::refuse;
use crate::convert::Canvas;
use crate::resource::{self, resource};
use crate::space::Space;
use crate::{clock, later, report};

/// Starts an impulse for every director that looks at the same world as `sender`.
pub fn broadcast(
    sender: &Gd<Node>,
    space: &dyn Space,
    method: &'static str,
    at: Pose,
    impulse: Impulse,
    scale: f32,
) {
    let impulse = match impulse.scaled(scale) {
        Ok(it) => Impulse { direction: at.rotation * it.direction, ..it },
        Err(error) => return refuse(sender, method, &error),
    };
    if !report::finite(sender, method, at.position.is_finite()) {
        return;
    }
    let world = |node: &Gd<Node>| {
        let viewport = node.get_viewport()?;
        if space.is_flat() {
            viewport.find_world_2d().map(|world| world.instance_id())
        } else {
            viewport.find_world_3d().map(|world| world.instance_id())
        }
    };
    let Some(home) = world(sender) else {
        return report::error(sender, method, "needs the node to be in the tree.");
    };
    for link in clock::directors() {
        if link.space.is_flat() == space.is_flat() && world(&link.node) == Some(home) {
            let (impulse, sender) = (impulse.clone(), sender.clone());
            super::calls::act(&link, move |director| {
                let emitted = director.core.layers.impulses.emit(at.position, &impulse);
                emitted.unwrap_or_else(|error| refuse(&sender, method, &error));
            });
        }
    }
}

macro_rules! impulse_classes {
    (
        $name:ident = $initial:expr, $emitter:ident($base:ident) in $space:expr;
        $unit:literal, $speed:literal; $($push:tt)*
    ) => {pastey::paste! {
        resource! {
            /// A blow from a point in the world: it pushes the view one way, swings back and rings
            /// down. Distance is measured to the camera or to its subject, whichever is nearer.
            $name(Resource): Impulse = $initial;
            settings {
                /// The farthest that it moves the view.
                #[export(range = (0.0, 20.0, 0.01, or_greater, hide_slider, suffix = $unit))]
                strength: f32;
                $($push)*
                /// Swings to and fro each second. 0 is a single push.
                #[export(range = (0.0, 30.0, 0.1, or_greater, suffix = "Hz"))]
                frequency: f32;
                /// The share of it that is noise in every direction. 0 moves along `direction` only.
                #[export(range = (0.0, 1.0, 0.01))]
                rumble: f32;
                /// Its layers. A director feels it if its `impulse_mask` shares one.
                #[export(flags = (Layer1, Layer2, Layer3, Layer4, Layer5, Layer6, Layer7, Layer8))]
                layers: u32;
                /// Whether it runs on through slow motion and a paused tree.
                #[export]
                real_time: bool => clock;
                /// It is felt in full up to this distance.
                #[export_group(name = "Reach")]
                #[export(range = (0.0, 1000.0, 0.1, or_greater, hide_slider, suffix = $unit))]
                inner_radius: f32;
                /// It is not felt past this distance. 0 is felt in full everywhere.
                #[export(range = (0.0, 1000.0, 0.1, or_greater, hide_slider, suffix = $unit))]
                radius: f32;
                /// How it weakens between the two: 1 evenly, more sooner, 0 not at all.
                #[export(range = (0.0, 16.0, 0.01))]
                falloff: f32;
                /// How fast it spreads from its source. 0 arrives everywhere at once.
                #[export(range = (0.0, 1000.0, 0.1, or_greater, hide_slider, suffix = $speed))]
                speed: f32;
                /// Seconds to reach full strength. 0 starts at full strength.
                #[export_group(name = "Envelope")]
                #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
                attack: f32 => envelope.attack;
                /// Seconds at full strength.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                hold: f32 => envelope.hold;
                /// Seconds to die away. 0 stops at once.
                #[export(range = (0.0, 3.0, 0.001, or_greater, suffix = "s"))]
                release: f32 => envelope.release;
            }
            resources {
                /// Its strength over those three times together, in place of their smooth shape.
                #[export]
                curve: Option<Gd<Curve>>;
            }
        }

        impl $name {
            pub fn or_default(impulse: Option<&Gd<Self>>) -> Impulse {
                impulse.map_or_else(|| $initial, |it| it.bind().settings())
            }
        }

        /// Sends an impulse from its place to every director that looks at its world. The impulse's
        /// `direction` turns with this node.
        #[derive(GodotClass)]
        #[class(init, base = $base)]
        pub struct $emitter {
            /// The impulse to send. With none the defaults apply.
            #[export]
            #[var(set)]
            impulse: Option<Gd<$name>>,
            /// Whether it emits by itself once it is in the tree, as a spawned explosion should.
            #[export]
            emit_on_ready: bool,
            base: Base<$base>,
        }

        #[godot_api]
        impl [<I $base>] for $emitter {
            fn ready(&mut self) {
                let node = self.to_gd();
                // Games often place a node just after they add it.
                if self.emit_on_ready && !clock::directors().is_empty() {
                    later::run(move || {
                        if node.is_instance_valid() && node.is_inside_tree() {
                            node.bind().emit(1.0);
                        }
                    });
                }
            }
        }

        #[godot_api]
        impl $emitter {
            /// Sends the impulse, `scale` times as strong. It plays on if this node is freed.
            #[func]
            fn emit(&self, #[opt(default = 1.0)] scale: f32) {
                let node = self.to_gd().upcast::<Node>();
                let sampler = $space.sampler(&node).filter(|_| node.is_inside_tree());
                let at = sampler.map(|mut it| it.pose()).unwrap_or_default();
                broadcast(&node, $space, "emit", at, $name::or_default(self.impulse.as_ref()), scale);
            }

            #[func]
            fn set_impulse(&mut self, impulse: Option<Gd<$name>>) {
                resource::hold(&impulse, &self.to_gd().upcast());
                self.impulse = impulse;
            }
        }
    }};
}

impulse_classes! {
    JibImpulse3D = Impulse::default(), JibImpulseEmitter3D(Node3D) in &crate::solid::Solid;
    "m", "m/s";
    /// The most degrees that it tips the view. 0 only shifts it.
    #[export(range = (0.0, 15.0, 0.01, or_greater, suffix = "°"))]
    turn: f32;
    /// The way that it pushes. Zero pushes away from its source.
    #[export(range = (-1.0, 1.0, 0.01, hide_slider))]
    direction: Vector3;
}

impulse_classes! {
    JibImpulse2D = Impulse::flat(), JibImpulseEmitter2D(Node2D) in &crate::flat::Flat;
    "px", "px/s";
    /// The way that it pushes, with Y down. Zero pushes away from its source.
    #[export(range = (-1.0, 1.0, 0.01, hide_slider))]
    direction: Vector2, by Canvas;
}

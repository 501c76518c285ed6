//! Points of interest, and how a framing camera learns of them.

use std::cell::RefCell;

use godot::classes::notify::{CanvasItemNotification, Node3DNotification};
use godot::prelude::*;
use jibcam::Rig;
use jibcam::body::{Body, Interest};

use crate::convert::{from_canvas, vec3};
use crate::resource::resource;
use crate::slot::{Attendant, Cue};

/// A point in the tree: its node, its world, and how to read it while it is visible.
type Entry = (InstanceId, Option<InstanceId>, fn(InstanceId) -> Option<Interest>);

thread_local! {
    static POINTS: RefCell<Vec<Entry>> = RefCell::default();
}

/// The world that a node is in, which split-screen viewports share.
fn world_of(node: &Gd<Node>, flat: bool) -> Option<InstanceId> {
    let viewport = node.get_viewport()?;
    Some(if flat {
        viewport.find_world_2d()?.instance_id()
    } else {
        viewport.find_world_3d()?.instance_id()
    })
}

/// Gives a framing body the points in its world.
pub struct Scout;

impl Attendant for Scout {
    fn feed(&mut self, rig: &mut Rig, cue: &Cue) {
        let Some(Body::Framing(framing)) = &mut rig.body else { return };
        let interests = &mut framing.settings.interests;
        interests.clear();
        POINTS.with_borrow(|points| {
            if !points.is_empty() {
                let world = world_of(&cue.camera.node, cue.camera.space.is_flat());
                let here = points.iter().filter(|point| point.1 == world);
                interests.extend(here.filter_map(|(id, _, read)| read(*id)));
            }
        });
    }
}

macro_rules! interest_node {
    (
        $(#[$($doc:tt)*])*
        $name:ident($base:ident, $interface:ident, $notification:ident) = $initial:expr;
        flat: $flat:literal, place: $place:expr, most: $most:literal, $unit:literal;
    ) => {
        resource! {
            $(#[$($doc)*])*
            /// Hide it to turn it off. The target always stays within the body's hard limits.
            $name($base): Interest = $initial;
            settings {
                /// The distance at which it starts to draw the view. 0 never does.
                #[export(range = (0.0, $most, 0.01, or_greater, suffix = $unit))]
                radius: f32;
                /// The distance within which it draws with all its strength.
                #[export(range = (0.0, $most, 0.01, or_greater, suffix = $unit))]
                inner_radius: f32;
                /// The share of the way that the view goes to it. 1 centres it.
                #[export(range = (0.0, 1.0, 0.01))]
                strength: f32;
                /// How much it magnifies the view. 1 leaves it as it is.
                #[export(range = (0.25, 4.0, 0.01, or_greater, or_less, suffix = "×"))]
                zoom: f32;
            }
        }

        #[godot_api]
        impl $interface for $name {
            fn on_notification(&mut self, what: $notification) {
                let id = || self.base().instance_id();
                match what {
                    $notification::ENTER_TREE => {
                        let world = world_of(&self.to_gd().upcast(), $flat);
                        POINTS.with_borrow_mut(|points| points.push((id(), world, Self::read)));
                    }
                    $notification::EXIT_TREE => POINTS.with_borrow_mut(|points| points.retain(|it| it.0 != id())),
                    _ => {}
                }
            }
        }

        impl $name {
            fn read(id: InstanceId) -> Option<Interest> {
                let node = Gd::<Self>::try_from_instance_id(id).ok().filter(|it| it.is_visible_in_tree())?;
                let position = $place(node.get_global_position());
                position.is_finite().then(|| Interest { position, ..node.bind().core })
            }
        }
    };
}

interest_node! {
    /// A point that draws the view of a `JibFraming2D` camera as its target nears.
    JibInterest2D(Node2D, INode2D, CanvasItemNotification) = Interest::flat();
    flat: true, place: from_canvas, most: 2000.0, "px";
}

interest_node! {
    /// A point that draws the view of a `JibFraming3D` camera as its target nears.
    JibInterest3D(Node3D, INode3D, Node3DNotification) = Interest::default();
    flat: false, place: vec3, most: 50.0, "m";
}

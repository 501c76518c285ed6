//! `JibZone2D` and `JibZone3D`.

use godot::classes::notify::{CanvasItemNotification, Node3DNotification};
use godot::classes::{Area2D, Area3D, IArea2D, IArea3D};
use godot::prelude::*;
use jibcam::setting::FAR;

use super::zone::{Order, Zone};
use crate::camera::node::typed;
use crate::clock::{self, Phase};
use crate::flat::{Flat, JibCamera2D, JibDirector2D};
use crate::report;
use crate::solid::{JibCamera3D, JibDirector3D, Solid};
use crate::stages::JibBlend;

macro_rules! zone_node {
    (
        $(#[$($doc:tt)*])*
        $name:ident($base:ident, $interface:ident, $notification:ident) in $space:expr;
        camera: $camera:ident, director: $director:ident, target: $target:ident,
        margin: $margin:literal, $most:literal, $unit:literal;
    ) => {pastey::paste! {
        $(#[$($doc)*])*
        ///
        /// Its collision shapes are its area. It tests the target's origin, so the target needs no
        /// body, and collision layers play no part.
        #[derive(GodotClass)]
        #[class(init, base = $base)]
        pub struct $name {
            /// The camera to show while the target is inside. The zone enables and disables it,
            /// and gives it the zone's target if it has none.
            #[export]
            #[var(get)]
            camera: Option<Gd<$camera>>,
            /// The director's `bounds` while the target is inside. For a room, pick the zone's own
            /// shape.
            #[export]
            #[var(get)]
            bounds: Option<Gd<Node>>,
            /// The node to watch. With none it watches whatever the live camera follows.
            #[export]
            #[var(get)]
            target: Option<Gd<$target>>,
            /// The priority that `camera` gets. Where zones overlap, the highest wins, and then
            /// the one entered last.
            #[export]
            #[init(val = 100)]
            camera_priority: i32,
            /// How far beyond the border the target must go to have left, so that lingering there
            /// changes nothing. 0 leaves at the border.
            #[export(range = (0.0, $most, 0.01, or_greater, suffix = $unit))]
            #[var(set)]
            #[init(val = $margin)]
            margin: f32,
            /// The blend on entering and leaving. With none the director chooses as usual.
            #[export]
            blend: Option<Gd<JibBlend>>,
            /// The director that it acts on. With none it is `camera`'s, or that of its viewport.
            #[export]
            #[var(get)]
            director: Option<Gd<$director>>,
            zone: Zone,
            base: Base<$base>,
        }

        #[godot_api]
        impl $interface for $name {
            fn on_notification(&mut self, what: $notification) {
                match what {
                    $notification::ENTER_TREE => {
                        clock::subscribe(self.base().instance_id(), Phase::BeforeDirectors, Self::update);
                    }
                    $notification::EXIT_TREE => {
                        clock::unsubscribe(self.base().instance_id());
                        self.zone.leave();
                    }
                    $notification::CHILD_ORDER_CHANGED => self.zone.children_changed(),
                    _ => {}
                }
            }
        }

        #[godot_api]
        impl $name {
            /// Emitted when the target comes in.
            #[signal]
            fn target_entered();

            /// Emitted when the target has gone `margin` beyond the border.
            #[signal]
            fn target_exited();

            /// Whether the target is inside.
            #[func]
            fn has_target(&self) -> bool {
                self.zone.has_target()
            }

            #[func]
            fn get_camera(&self) -> Option<Gd<$camera>> {
                typed(alive(&self.camera).as_ref())
            }

            #[func]
            fn get_bounds(&self) -> Option<Gd<Node>> {
                alive(&self.bounds)
            }

            #[func]
            fn get_target(&self) -> Option<Gd<$target>> {
                typed(alive(&self.target).as_ref())
            }

            #[func]
            fn get_director(&self) -> Option<Gd<$director>> {
                typed(alive(&self.director).as_ref())
            }

            #[func]
            fn set_margin(&mut self, margin: f32) {
                if report::within(&self.to_gd(), "margin", margin, 0.0, FAR) {
                    self.margin = margin;
                }
            }

            fn update(node: Gd<Node>, tick: &clock::Tick) {
                let mut this = node.clone().cast::<Self>();
                let this = &mut *this.bind_mut();
                let order = Order {
                    camera: alive(&this.camera),
                    bounds: alive(&this.bounds),
                    target: alive(&this.target),
                    director: alive(&this.director),
                    priority: this.camera_priority,
                    margin: this.margin,
                    blend: this.blend.clone(),
                };
                this.zone.update(&node, $space, &order, tick);
            }
        }
    }};
}

fn alive<T: Inherits<Node>>(node: &Option<Gd<T>>) -> Option<Gd<Node>> {
    node.as_ref().filter(|it| it.is_instance_valid()).map(|it| it.clone().upcast())
}

zone_node! {
    /// An area that makes a `JibCamera2D` or bounds live while a target is inside.
    JibZone2D(Area2D, IArea2D, CanvasItemNotification) in &Flat;
    camera: JibCamera2D, director: JibDirector2D, target: Node2D, margin: 8.0, 100.0, "px";
}

zone_node! {
    /// An area that makes a `JibCamera3D` or bounds live while a target is inside.
    JibZone3D(Area3D, IArea3D, Node3DNotification) in &Solid;
    camera: JibCamera3D, director: JibDirector3D, target: Node3D, margin: 0.5, 5.0, "m";
}

//! `JibFraming2D` and `JibFraming3D`.

use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::body::{Body, Framing};

use super::interest::Scout;
use crate::convert::Canvas;
use crate::resource::{resource, show_if};
use crate::slot::{Attendant, Part, part};

/// Declares a framing class: its own settings, then those that both spaces share.
macro_rules! framing {
    ($(#[$($doc:tt)*])* $name:ident => $slot:ident = $initial:expr; $($own:tt)*) => {
        resource! {
            $(#[$($doc)*])*
            /// Whatever shifts the view, the target stays within `hard_limits`. Places and sizes are
            /// fractions of the view, so one tuning suits any resolution.
            $name(Resource): Framing = $initial;
            settings {
                $($own)*
                /// The target's place: (0, 0) is the top left and (1, 1) the bottom right.
                #[export_group(name = "Zones")]
                #[export(range = (0.0, 1.0, 0.01))]
                screen_position: Vector2 => zones.screen_position;
                /// Size of the zone in which the target moves without moving the camera. 0 has none.
                #[export(range = (0.0, 2.0, 0.01))]
                dead_zone: Vector2 => zones.dead_zone;
                /// Size of the zone in which the camera eases after the target. Beyond it, it hurries.
                #[export(range = (0.0, 2.0, 0.01))]
                soft_zone: Vector2 => zones.soft_zone;
                /// Size of the zone that the target never leaves. 0 pins it to its place.
                #[export(range = (0.0, 2.0, 0.01))]
                hard_limits: Vector2 => zones.hard_limits;
                /// Seconds to close half the gap to the dead zone. 0 holds the target at its edge.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                half_life: Vector2 => zones.half_life;
                /// Seconds of the target's velocity to look ahead by, along each axis. 0 does not.
                #[export_group(name = "Look Ahead", prefix = "look_ahead_")]
                #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
                look_ahead_time: Vector2 => look_ahead.time;
                /// The farthest that velocity leads the view, as a fraction of it.
                #[export(range = (0.0, 1.0, 0.01))]
                look_ahead_limit: Vector2 => look_ahead.limit;
                /// How far the view leads on the side that the target last went, moving or not, as a
                /// fraction of its width. 0 does not.
                #[export(range = (0.0, 1.0, 0.01))]
                look_ahead_facing: f32 => look_ahead.facing;
                /// How far the target must go back before that side swaps, as a fraction of the
                /// view's width. 0 swaps at once.
                #[export(range = (0.0, 1.0, 0.01))]
                look_ahead_facing_threshold: f32 => look_ahead.facing_threshold;
                /// Seconds to make half of a change in the lead. 0 makes it at once.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                look_ahead_half_life: f32 => look_ahead.half_life;
                /// Holds the view's height during a jump, eases it on landing, and follows a fall.
                #[export_group(name = "Platforms", prefix = "platform_")]
                #[export]
                platform_snap: bool => platforms.enabled;
                /// The highest jump that leaves the view still, as a fraction of its height. 0
                /// follows every jump.
                #[export(range = (0.0, 1.0, 0.01))]
                platform_jump_height: f32 => platforms.jump_height;
                /// Seconds to make up half of the height gained, on landing. 0 leaves it to the zones.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                platform_half_life: f32 => platforms.half_life;
                /// How far holding up or down shifts the view while the target stands, as a fraction
                /// of its height. 0 does not.
                #[export_group(name = "Peek and Lean")]
                #[export(range = (0.0, 1.0, 0.01))]
                peek: f32 => glance.peek;
                /// Seconds to hold before it does, so that a tap or a crouch does not. 0 peeks at once.
                #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
                peek_delay: f32 => glance.peek_delay;
                /// How far the view leans with the pointer at its edge, or the aim stick fully over,
                /// as a fraction of it. 0 does not.
                #[export(range = (0.0, 1.0, 0.01))]
                lean: f32 => glance.lean;
                /// Seconds to make half of a peek or a lean. 0 makes it at once.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                glance_half_life: f32 => glance.half_life;
                /// Seconds to make half of a change in the pull of points of interest. 0 makes it at
                /// once.
                #[export_group(name = "Points of Interest")]
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                interest_half_life: f32;
                /// Whether the view turns with the target.
                #[export_group(name = "Rotation")]
                #[export]
                turns_view: bool;
                /// Seconds to make up half of the target's turn. 0 turns with it.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                turn_half_life: f32;
            }
        }
        part!($name => $slot);

        impl Part<Body> for $name {
            fn build(&self) -> Body {
                self.settings().into()
            }

            fn attendant(&self) -> Option<Box<dyn Attendant>> {
                Some(Box::new(Scout))
            }
        }

        #[godot_api]
        impl IResource for $name {
            fn on_validate_property(&self, property: &mut PropertyInfo) {
                let snapping = ["platform_jump_height", "platform_half_life"];
                show_if(property, self.core.platforms.enabled, &snapping);
                show_if(property, self.core.turns_view, &["turn_half_life"]);
            }
        }
    };
}

framing! {
    /// A body that keeps the camera's `target` at a place on screen.
    JibFraming2D => Body2D = Framing::default().flattened();
    /// The point to frame, in pixels from the target.
    #[export(range = (-500.0, 500.0, 0.1, or_greater, or_less, hide_slider, suffix = "px"))]
    offset: Vector2, by Canvas;
}

framing! {
    /// A body for side-on and top-down games. The camera keeps its node's direction, and moves to
    /// keep its `target` at a place on screen.
    JibFraming3D => Body3D = Framing::default();
    /// The point to frame, in metres from the target.
    #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
    offset: Vector3;
    /// Metres that the camera stands back from it.
    #[export(range = (0.01, 50.0, 0.01, or_greater, suffix = "m"))]
    distance: f32;
    /// Seconds to make up half of the target's move to or from the camera. 0 keeps the distance.
    #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
    depth_half_life: f32;
}

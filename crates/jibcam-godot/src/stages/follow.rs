use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::body::{Body, FLAT_DISTANCE, Follow, FollowStyle, OffsetSpace};
use jibcam::glam::{BVec3, Vec3};

use crate::convert::{Pair, Plain, choices, converts, from_canvas, to_canvas};
use crate::resource::{resource, show_if};
use crate::slot::part;

/// A 2D offset, which also stands the camera in front of the canvas.
struct InFront;
/// Whether a 2D offset turns with its target.
struct Turning;

choices!(OffsetSpace: World, Heading, Rotation);
choices!(FollowStyle: Locked, Smooth, Spring, Timed, ConstantSpeed, Predictive);
converts! {
    Plain: u32, BVec3, BVec3::bitmask, |bits: u32| BVec3::from([1, 2, 4].map(|bit| bits & bit != 0));
    InFront: Vector2, Vec3, to_canvas, |it| from_canvas(it).with_z(FLAT_DISTANCE);
    Turning: bool, OffsetSpace, |it| it == OffsetSpace::Rotation,
        |it| if it { OffsetSpace::Rotation } else { OffsetSpace::World };
}

/// Declares a follow class. The styles' settings, which both spaces share, come between `first`
/// and `last`.
macro_rules! follow {
    (
        $(#[$($doc:tt)*])* $name:ident => $slot:ident = $initial:expr;
        most: $most:literal, $unit:literal, $speed:literal;
        first { $($first:tt)* } half_life { $($half_life:tt)* } last { $($last:tt)* } api { $($api:tt)* }
    ) => {
        resource! {
            $(#[$($doc)*])*
            $name(Resource): Follow = $initial;
            settings {
                $($first)*
                /// How the camera moves after the target.
                #[export(enum = (Locked, Smooth, Spring, Timed, ConstantSpeed, Predictive))]
                style: i32;
                /// Seconds to close half the gap, along each axis. 0 follows rigidly.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                $($half_life)*
                /// Seconds from the target's first move until the camera is on it. 0 is at once.
                #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
                duration: f32;
                /// The camera's speed, the same in every direction. 0 leaves it to the leash.
                #[export(range = (0.0, $most, 0.01, or_greater, suffix = $speed))]
                speed: f32;
                /// The farthest that the target can get away from the camera. 0 has no leash.
                #[export(range = (0.0, $most, 0.01, or_greater, suffix = $unit))]
                leash: f32;
                /// How far ahead of the target's travel the camera heads. To get there it needs a
                /// `speed` above the target's. 0 heads for the target.
                #[export(range = (0.0, $most, 0.01, or_greater, suffix = $unit))]
                lead: f32;
                /// This near a still target, the camera has arrived and ends on it. 0 goes all the way.
                #[export(range = (0.0, 10.0, 0.001, or_greater, suffix = $unit))]
                tolerance: f32;
                $($last)*
                /// Whether the view turns with the target, as well as the offset.
                #[export]
                turns_view: bool;
                /// Seconds to make up half of the target's turn. 0 turns with it.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                turn_half_life: f32;
            }
            api {
                /// Copies the target's position.
                #[constant]
                const STYLE_LOCKED: i32 = 0;
                /// Closes half the gap in each `half_life`.
                #[constant]
                const STYLE_SMOOTH: i32 = 1;
                /// Like smooth, with momentum: it also starts softly.
                #[constant]
                const STYLE_SPRING: i32 = 2;
                /// Arrives exactly `duration` after the target sets off, then stays with it until
                /// it stops.
                #[constant]
                const STYLE_TIMED: i32 = 3;
                /// Moves at `speed`, on a `leash`.
                #[constant]
                const STYLE_CONSTANT_SPEED: i32 = 4;
                /// Moves at `speed` to a point `lead` ahead of the target's travel.
                #[constant]
                const STYLE_PREDICTIVE: i32 = 5;
                $($api)*
            }
        }
        part!($name: Body => $slot);

        #[godot_api]
        impl IResource for $name {
            fn on_validate_property(&self, property: &mut PropertyInfo) {
                show_applicable(&self.core, property);
            }
        }
    };
}

fn show_applicable(follow: &Follow, property: &mut PropertyInfo) {
    use FollowStyle::{ConstantSpeed, Predictive, Smooth, Spring, Timed};
    let Follow { style, space, turns_view, .. } = *follow;
    show_if(property, matches!(style, Smooth | Spring), &["half_life"]);
    show_if(property, style == Timed, &["duration"]);
    show_if(property, matches!(style, ConstantSpeed | Predictive), &["speed", "leash"]);
    show_if(property, style == Predictive, &["lead"]);
    show_if(property, matches!(style, Timed | ConstantSpeed | Predictive), &["tolerance"]);
    show_if(property, turns_view || space != OffsetSpace::World, &["turn_half_life"]);
}

follow! {
    /// A body that trails the camera's `target` at an offset.
    JibFollow3D => Body3D = Follow::default();
    most: 50.0, "m", "m/s";
    first {
        /// Where the camera sits, in metres from the target.
        #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        offset: Vector3;
        /// The axes of `offset` and `half_life`: the world's, turning with the target's heading,
        /// or turning with its whole rotation.
        #[export(enum = (World, Heading, Rotation))]
        space: i32;
    }
    half_life { half_life: Vector3; }
    last {
        /// World axes on which the camera stays at its own node's position.
        #[export(flags = (X = 1, Y = 2, Z = 4))]
        lock: u32;
        /// Height in metres of the point on the target that avoidance keeps in sight.
        #[export(range = (0.0, 3.0, 0.01, or_greater, or_less, suffix = "m"))]
        pivot_height: f32;
    }
    api {
        /// The offset is in the world's axes.
        #[constant]
        const SPACE_WORLD: i32 = 0;
        /// The offset turns with the target's heading and stays level.
        #[constant]
        const SPACE_HEADING: i32 = 1;
        /// The offset turns with the target's whole rotation.
        #[constant]
        const SPACE_ROTATION: i32 = 2;
    }
}

follow! {
    /// A body that trails the camera's `target`.
    JibFollow2D => Body2D = Follow::flat();
    most: 2000.0, "px", "px/s";
    first {
        /// The view's centre, in pixels from the target.
        #[export(range = (-500.0, 500.0, 0.1, or_greater, or_less, hide_slider, suffix = "px"))]
        offset: Vector2, by InFront;
    }
    half_life { half_life: Vector2, by Pair; }
    last {
        /// World axes on which the camera stays at its own node's position.
        #[export(flags = (X = 1, Y = 2))]
        lock: u32;
        /// Whether `offset` turns with the target while the view stays level.
        #[export]
        turns_offset: bool => space, by Turning;
    }
    api {}
}

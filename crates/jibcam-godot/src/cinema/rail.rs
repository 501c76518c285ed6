//! `JibRail3D` and `JibRail2D`.

use godot::classes::Curve;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::body::{Body, Rail, RailDrive, RailFacing};

use super::playback::timed_body;
use super::rail_path::RailPath;
use crate::convert::{choices, converts};
use crate::resource::show_if;
use crate::slot::{Attendant, Part, part};

choices!(RailDrive: Timed, Target);
choices!(RailFacing: Auto, Path, Fixed);

/// Whether a 2D camera turns with its rail.
pub struct Turning;
converts! {
    Turning: bool, RailFacing, |it| it == RailFacing::Rolling,
        |turns| if turns { RailFacing::Rolling } else { RailFacing::Fixed };
}

macro_rules! rail {
    (
        $(#[$($doc:tt)*])*
        $name:ident in $slot:ident = $initial:expr, unit: $unit:literal, speed: $speed:literal;
        settings { $($settings:tt)* }
        api { $($api:tt)* }
    ) => {
        timed_body! {
            $(#[$($doc)*])*
            $name: Rail = $initial;
            settings {
                /// What moves the camera along its `path`: the clock, or its target.
                #[export(enum = (Timed, Target))]
                drive: i32;
                /// Seconds from one end of the path to the other.
                #[export(range = (0.1, 60.0, 0.01, or_greater, suffix = "s"))]
                duration: f32;
                /// How far along the rail the camera keeps behind the point nearest to its target.
                /// 0 is beside the target, and less is ahead of it.
                #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, suffix = $unit))]
                distance: f32;
                /// Seconds to close half the gap along the rail. 0 follows rigidly.
                #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
                half_life: f32;
                /// How fast it travels along the rail to another stretch that has become nearer to
                /// the target.
                #[export(range = (0.0, 50.0, 0.1, or_greater, suffix = $speed))]
                catch_up_speed: f32;
                $($settings)*
                /// The length of rail over which the camera turns through a corner. 0 follows
                /// every kink.
                #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = $unit))]
                turn_distance: f32;
                /// Degrees added to the field of view where `fov_curve` is 1. A flat view grows as
                /// much as one of 75 degrees would: 20 shows 42% more.
                #[export(range = (-60.0, 60.0, 0.1, or_greater, or_less, degrees))]
                fov_range: f32;
            }
            resources {
                /// Relative speed from the start of the duration to its end. The ride takes
                /// `duration` whatever the curve, even where it is 0. With none the speed is even.
                #[export]
                speed_curve: Option<Gd<Curve>>;
                /// Widens the view by `fov_range` times its value, from the path's start to its end.
                #[export]
                fov_curve: Option<Gd<Curve>>;
            }
            fields {}
            api {
                /// The camera travels the whole path in `duration`.
                #[constant]
                const DRIVE_TIMED: i32 = 0;
                /// The camera keeps to the point nearest its target, or `distance` behind that.
                #[constant]
                const DRIVE_TARGET: i32 = 1;
                $($api)*
            }
        }

        impl Part<Body> for $name {
            fn build(&self) -> Body {
                self.settings().into()
            }

            fn attendant(&self) -> Option<Box<dyn Attendant>> {
                Some(Box::<RailPath>::default())
            }
        }
        part!($name => $slot);

        #[godot_api]
        impl IResource for $name {
            fn on_validate_property(&self, property: &mut PropertyInfo) {
                let timed = self.core.drive == RailDrive::Timed;
                let playing = ["duration", "speed_curve", "autoplay", "repeat", "hand_back", "real_time"];
                show_if(property, timed, &playing);
                show_if(property, !timed, &["distance", "half_life", "catch_up_speed"]);
                let Rail { facing, playback, .. } = self.core;
                super::playback::present(property, &playback);
                show_if(property, facing == RailFacing::Auto, &["target_offset"]);
                show_if(property, facing != RailFacing::Fixed, &["turn_distance"]);
                show_if(property, self.fov_curve.is_some(), &["fov_range"]);
            }
        }
    };
}

rail! {
    /// A body that rides the camera's `path`, by the clock or beside its `target`.
    JibRail3D in Body3D = Rail::default(), unit: "m", speed: "m/s";
    settings {
        /// Where the camera looks, unless it has an `aim` or a `look_target`. Auto is at its
        /// `target`, or along the path if it has none. Fixed is the way that its node faces.
        #[export(enum = (Auto, Path, Fixed))]
        facing: i32;
        /// The point that it looks at, in metres from the `target`, with +Y up.
        #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        target_offset: Vector3;
        /// Whether the camera leans with the tilt of the path's points.
        #[export]
        use_tilt: bool;
    }
    api {
        /// It looks at its target, or along the path if it has none.
        #[constant]
        const FACING_AUTO: i32 = 0;
        /// It looks along the path.
        #[constant]
        const FACING_PATH: i32 = 1;
        /// It looks the way that its node faces.
        #[constant]
        const FACING_FIXED: i32 = 2;
    }
}

rail! {
    /// A body that rides the camera's `path`, by the clock or beside its `target`.
    JibRail2D in Body2D = Rail::flat(), unit: "px", speed: "px/s";
    settings {
        /// Whether the view turns so that the path always runs from left to right.
        #[export]
        turn_with_path: bool => facing, by Turning;
    }
    api {}
}

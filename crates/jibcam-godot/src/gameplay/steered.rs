//! The settings that every body which the player turns has in common.

use godot::register::info::PropertyInfo;
use jibcam::body::{FirstPerson, FreeFly, Recoil, Shoulder, TopDown};

use crate::resource::show_if;

/// Hides from the inspector the settings that others have turned off.
pub trait Shown {
    fn show(&self, _property: &mut PropertyInfo) {}
}

impl Shown for Recoil {
    fn show(&self, property: &mut PropertyInfo) {
        show_if(property, self.recover, &["recoil_recovery_delay", "recoil_recovery_half_life"]);
    }
}

impl Shown for Shoulder {
    fn show(&self, property: &mut PropertyInfo) {
        self.recoil.show(property);
    }
}

impl Shown for FirstPerson {
    fn show(&self, property: &mut PropertyInfo) {
        self.recoil.show(property);
        show_if(property, self.smoothing.enabled, &["smoothing_delay"]);
    }
}

impl Shown for TopDown {
    fn show(&self, property: &mut PropertyInfo) {
        show_if(property, self.can_turn, &["limit_yaw", "yaw_min", "yaw_max"]);
        show_if(property, self.can_tilt, &["pitch_min", "pitch_max"]);
    }
}

impl Shown for FreeFly {}

/// Like `resource!` for a body whose core type has `limits`. `recoil;` adds the settings of its
/// `recoil` too.
macro_rules! steered {
    ($(#[$($doc:tt)*])* $name:ident: $core:ty; recoil; settings { $($own:tt)* } $($rest:tt)*) => {
        $crate::gameplay::steered::steered! {
            $(#[$($doc)*])*
            $name: $core;
            settings {
                $($own)*

                /// Degrees that `add_recoil` kicks the view upward at strength 1.
                #[export_group(name = "Recoil", prefix = "recoil_")]
                #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "°"))]
                recoil_angle: f32 => recoil.angle;
                /// The most degrees that it kicks to either side. 0 kicks straight up.
                #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "°"))]
                recoil_spread: f32 => recoil.spread;
                /// One seed gives one pattern of sideways kicks.
                #[export]
                recoil_seed: i32 => recoil.seed;
                /// Seconds to make half of a kick. 0 makes it at once.
                #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
                recoil_half_life: f32 => recoil.half_life;
                /// Whether the view returns by as much as the player has not pulled it back.
                #[export]
                recoil_recovers: bool => recoil.recover;
                /// Seconds after the last shot before it starts to return. 0 starts at once.
                #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
                recoil_recovery_delay: f32 => recoil.recovery_delay;
                /// Seconds to return half the way. 0 returns at once.
                #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
                recoil_recovery_half_life: f32 => recoil.recovery_half_life;
            }
            $($rest)*
        }
    };
    ($(#[$($doc:tt)*])* $name:ident: $core:ty; settings { $($own:tt)* } $($rest:tt)*) => {
        $crate::resource::resource! {
            $(#[$($doc)*])*
            $name(Resource): $core = <$core>::default();
            settings {
                $($own)*

                /// The farthest that the player can look down, in negative degrees.
                #[export_group(name = "Limits")]
                #[export(range = (-90.0, 90.0, 0.1, degrees))]
                pitch_min: f32 => limits.pitch_min;
                /// The farthest that the player can look up, in degrees.
                #[export(range = (-90.0, 90.0, 0.1, degrees))]
                pitch_max: f32 => limits.pitch_max;
                /// Whether the heading stops at `yaw_min` and `yaw_max`. Otherwise it wraps.
                #[export]
                limit_yaw: bool => limits.limit_yaw;
                /// The farthest turn left of -Z, in negative degrees.
                #[export(range = (-360.0, 360.0, 0.1, degrees))]
                yaw_min: f32 => limits.yaw_min;
                /// The farthest turn right of -Z, in degrees.
                #[export(range = (-360.0, 360.0, 0.1, degrees))]
                yaw_max: f32 => limits.yaw_max;
            }
            $($rest)*
        }

        #[godot_api]
        impl IResource for $name {
            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                let limited = self.core.limits.limit_yaw;
                $crate::resource::show_if(property, limited, &["yaw_min", "yaw_max"]);
                $crate::gameplay::steered::Shown::show(&self.core, property);
            }
        }
    };
}
pub(crate) use steered;

//! The effects that go in a camera's `effects`.

use godot::prelude::*;
use jibcam::effect::{DepthOfField, Effect, Grip, Handheld, SpeedZoom};

use super::settings::Across;
use crate::resource::resource;
use crate::slot::part;

const GRIPS: [Grip; 4] = [Grip::Braced, Grip::Standing, Grip::Walking, Grip::Running];

macro_rules! handheld_resource {
    ($name:ident in $slot:ident, $adapt:expr; $($reach:tt)*) => {
        resource! {
            /// An effect that drifts as if the camera were held in the hand: a slow sway with a
            /// faster tremor on top. Like shake, it stays out of the steady shot.
            $name(Resource): Handheld = $adapt(Handheld::default());
            settings {
                /// Scales the whole drift. 0 holds still.
                #[export(range = (0.0, 4.0, 0.01, or_greater))]
                strength: f32;
                $($reach)*
                /// Sways each second, roughly. 0 stops the drift where it is.
                #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "Hz"))]
                frequency: f32;
                /// The share of the drift that is a fast tremor. 0 only sways.
                #[export(range = (0.0, 1.0, 0.01))]
                tremor: f32;
                /// One seed gives one drift.
                #[export]
                noise_seed: i32 => seed;
                /// Whether the drift runs on through slow motion and a paused tree.
                #[export]
                real_time: bool => clock;
            }
            fields {
                /// Sets the size, `frequency` and `tremor` to those of a ready-made profile. It
                /// reads `PROFILE_CUSTOM` once any of them is changed.
                #[var(
                    get, set, usage_flags = [EDITOR],
                    hint = ENUM, hint_string = "Braced,Standing,Walking,Running,Custom"
                )]
                profile: PhantomVar<i32>,
            }
            api {
                /// Barely breathing, for a long lens.
                #[constant]
                const PROFILE_BRACED: i32 = 0;
                /// Someone who stands still.
                #[constant]
                const PROFILE_STANDING: i32 = 1;
                /// Someone who walks.
                #[constant]
                const PROFILE_WALKING: i32 = 2;
                /// Someone who runs.
                #[constant]
                const PROFILE_RUNNING: i32 = 3;
                /// Settings of your own. Choosing it changes nothing.
                #[constant]
                const PROFILE_CUSTOM: i32 = 4;

                #[func]
                fn get_profile(&self) -> i32 {
                    let fits = |grip: &Grip| regrip(self.core, $adapt((*grip).into())) == self.core;
                    GRIPS.iter().position(fits).unwrap_or(GRIPS.len()) as i32
                }

                #[func]
                fn set_profile(&mut self, profile: i32) {
                    if profile != Self::PROFILE_CUSTOM {
                        let grip = usize::try_from(profile).ok().and_then(|index| GRIPS.get(index));
                        let edited = grip.map(|grip| regrip(self.core, $adapt((*grip).into())));
                        self.accept("profile", &profile.to_variant(), edited);
                    }
                }
            }
        }
        part!($name: Effect => $slot);
    };
}

/// `profile`, with the settings of `own` that are no part of a profile.
fn regrip(own: Handheld, profile: Handheld) -> Handheld {
    Handheld { strength: own.strength, seed: own.seed, clock: own.clock, ..profile }
}

handheld_resource! {
    JibHandheld3D in Effect3D, std::convert::identity;
    /// The largest pitch, yaw and roll, in degrees.
    #[export(range = (0.0, 90.0, 0.01, hide_slider, suffix = "°"))]
    max_turn: Vector3;
    /// The largest shift right, up and back, in metres.
    #[export(range = (0.0, 0.5, 0.001, or_greater, hide_slider, suffix = "m"))]
    max_offset: Vector3;
}

handheld_resource! {
    JibHandheld2D in Effect2D, Handheld::flat;
    /// The largest shift across and up or down, in the world's pixels.
    #[export(range = (0.0, 64.0, 0.1, or_greater, hide_slider, suffix = "px"))]
    max_offset: Vector2, by Across;
    /// The largest roll, in degrees. 0 keeps the view level.
    #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "°"))]
    max_roll: f32 => max_turn.z;
}

macro_rules! speed_zoom_resource {
    ($name:ident in $slot:ident = $initial:expr, $unit:literal; $($extent:tt)*) => {
        resource! {
            /// An effect that widens the view with the target's speed, or with the camera's own
            /// if it has no target.
            $name(Resource): SpeedZoom = $initial;
            settings {
                /// The speed at which the view starts to widen.
                #[export(range = (0.0, 1000.0, 0.1, or_greater, hide_slider, suffix = $unit))]
                speed_min: f32;
                /// The speed at which the view is widest. At `speed_min` or less it widens all
                /// the way as soon as that is passed.
                #[export(range = (0.0, 1000.0, 0.1, or_greater, hide_slider, suffix = $unit))]
                speed_max: f32;
                $($extent)*
                /// Whether rising and falling count as speed.
                #[export]
                vertical: bool;
                /// Seconds to get half-way to the view for a new speed. 0 follows at once.
                #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
                half_life: f32;
            }
        }
        part!($name: Effect => $slot);
    };
}

speed_zoom_resource! {
    JibSpeedZoom3D in Effect3D = SpeedZoom::default(), "m/s";
    /// Degrees that a perspective lens gains at `speed_max`. Negative narrows it.
    #[export(range = (-45.0, 45.0, 0.1, or_greater, or_less, suffix = "°"))]
    extra_fov: f32;
    /// How many times as much any other lens shows at `speed_max`. Under 1 zooms in.
    #[export(range = (0.01, 4.0, 0.01, or_greater, suffix = "×"))]
    zoom_out: f32;
}

speed_zoom_resource! {
    JibSpeedZoom2D in Effect2D = SpeedZoom::flat(), "px/s";
    /// How many times as wide the view is at `speed_max`. Under 1 zooms in.
    #[export(range = (0.01, 4.0, 0.01, or_greater, suffix = "×"))]
    zoom_out: f32;
}

resource! {
    /// An effect that keeps the camera's subject sharp, or the point given to `focus_on`, and
    /// blurs what is nearer and farther. It needs the Forward+ or the Mobile renderer.
    ///
    /// With `CameraAttributesPhysical` it only sets the focus distance, and the aperture decides
    /// the rest.
    JibDepthOfField3D(Resource): DepthOfField = DepthOfField::default();
    settings {
        /// How strong the blur is. 0 is none.
        #[export(range = (0.0, 1.0, 0.01))]
        amount: f32;
        /// Metres in front of and behind the subject within which everything is sharp.
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m"))]
        sharp_range: f32;
        /// How far past that the blur is complete, as a share of the subject's distance. 0 gives
        /// a hard edge.
        #[export(range = (0.0, 4.0, 0.01, or_greater))]
        softness: f32;
        /// Whether things in front of the subject blur too.
        #[export]
        blur_near: bool;
        /// Seconds to pull focus half-way to a new distance. 0 follows at once.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
    }
}
part!(JibDepthOfField3D: Effect => Effect3D);

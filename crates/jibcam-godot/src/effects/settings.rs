//! The resources in a director's `shake` and `effects`.

use godot::classes;
use godot::prelude::*;
use jibcam::effect::{Dip, Listener, Noise, ShakeProfile, ZoomProfile};
use jibcam::glam::Vec3;
use jibcam::{Clock, SettingError, Settings};

use crate::convert::{converts, vec2, vector2};
use crate::resource::{Bake, resource};

/// A pair of 2D sizes, with no depth.
pub struct Across;

converts! {
    Across: Vector2, Vec3, |it: Vec3| vector2(it.truncate()), |it| vec2(it).extend(0.0);
}

macro_rules! shake_resource {
    ($(#[$($doc:tt)*])* $name:ident = $initial:expr; $($reach:tt)*) => {
        resource! {
            $(#[$($doc)*])*
            $name(Resource): ShakeProfile = $initial;
            settings {
                $($reach)*
                /// Trauma lost each second.
                #[export(range = (0.001, 10.0, 0.001, or_greater, suffix = "/s"))]
                decay: f32;
                /// Whether the shake runs on through slow motion and a paused tree.
                #[export]
                real_time: bool => clock;
                /// How far the shake travels through its noise each second. More is more frantic.
                #[export_group(name = "Noise")]
                #[export(range = (0.0, 100.0, 0.1, or_greater, suffix = "/s"))]
                noise_speed: f32 => speed;
                /// Bumps of the built-in noise for each unit of that travel.
                #[export(range = (0.0, 2.0, 0.001, or_greater))]
                noise_frequency: f32 => frequency;
                /// The seed of the built-in noise. One seed gives one shake.
                #[export]
                noise_seed: i32 => seed;
            }
            resources {
                /// Noise to use in place of the built-in one. Its own seed and frequency apply: a
                /// frequency of 0.5 matches the default shake.
                #[export]
                noise: Option<Gd<classes::Noise>>;
            }
        }
    };
}

shake_resource! {
    /// How trauma shakes a `JibDirector3D`'s view. The strength is trauma squared, so that small
    /// hits stay subtle and large ones stand out.
    JibShake3D = ShakeProfile::default();
    /// The largest shift right, up and back, in metres, at full trauma.
    #[export(range = (0.0, 2.0, 0.01, or_greater, hide_slider, suffix = "m"))]
    max_offset: Vector3;
    /// The largest pitch, yaw and roll, in degrees, at full trauma.
    #[export(range = (0.0, 180.0, 0.1, hide_slider, suffix = "°"))]
    max_turn: Vector3;
}

shake_resource! {
    /// How trauma shakes a `JibDirector2D`'s view. The strength is trauma squared, so that small
    /// hits stay subtle and large ones stand out.
    JibShake2D = ShakeProfile::flat();
    /// The largest shift across and up or down, in the world's pixels, at full trauma.
    #[export(range = (0.0, 64.0, 0.1, or_greater, hide_slider, suffix = "px"))]
    max_offset: Vector2, by Across;
    /// The largest roll, in degrees, at full trauma. 0 keeps the view level.
    #[export(range = (0.0, 15.0, 0.1, or_greater, suffix = "°"))]
    max_roll: f32 => max_turn.z;
}

impl Bake<Option<Noise>> for Option<Gd<classes::Noise>> {
    fn bake(&self) -> Option<Noise> {
        /// Far enough apart that the rows of two axes have nothing in common.
        const ROW_GAP: f32 = 1009.3;
        let id = self.as_ref()?.instance_id();
        Some(Noise::new(move |travel, axis| {
            let noise = Gd::<classes::Noise>::try_from_instance_id(id);
            noise.map_or(0.0, |noise| noise.get_noise_2d(travel, f32::from(axis) * ROW_GAP))
        }))
    }
}

/// The settings of a director's effects other than shake.
#[derive(Clone, Copy, Default)]
pub struct Tuning {
    pub zoom: ZoomProfile,
    pub dip: Dip,
    pub listener: Listener,
    pub focus_clock: Clock,
    pub canvas_layer: i32,
}

impl Settings for Tuning {
    fn validate(&self) -> Result<(), SettingError> {
        self.zoom.validate().and(self.dip.validate()).and(self.listener.validate())
    }
}

resource! {
    /// The settings of a director's aim zoom, punch, slow motion, impulses, focus and screen
    /// effects. A 2D or orthographic view zooms by as much as a 75-degree lens would.
    JibEffects(Resource): Tuning = Tuning::default();
    settings {
        /// The canvas layer of the vignette, flash, fade and letterbox. At 0 they cover the game
        /// and leave a `CanvasLayer` of 1 or more, such as a HUD, in view.
        #[export(range = (-128.0, 128.0, 1.0, or_greater, or_less))]
        canvas_layer: i32;
        /// Whether `focus_on` runs on through slow motion and a paused tree.
        #[export]
        focus_in_real_time: bool => focus_clock;
        /// The field of view while aiming, in degrees. A lens that is narrower stays as it is.
        #[export_group(name = "Aim Zoom", prefix = "aim_")]
        #[export(range = (10.0, 170.0, 0.1, suffix = "°"))]
        aim_fov: f32 => zoom.aim_fov;
        /// Seconds to get half-way into or out of the aim zoom. 0 zooms at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        aim_half_life: f32 => zoom.aim_half_life;
        /// Degrees that a punch of strength 1 widens the view. Negative narrows it.
        #[export_group(name = "Punch", prefix = "punch_")]
        #[export(range = (-45.0, 45.0, 0.1, or_greater, or_less, suffix = "°"))]
        punch_fov: f32 => zoom.punch_fov;
        /// Seconds that a punch takes to go out. 0 starts at its widest.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        punch_attack: f32 => zoom.punch.attack;
        /// Seconds that a punch takes to come back. 0 comes back at once.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        punch_release: f32 => zoom.punch.release;
        /// Degrees that the view narrows in slow motion and hit-stop. 0 leaves it alone.
        #[export_group(name = "Slow-Motion Dip", prefix = "dip_")]
        #[export(range = (0.0, 45.0, 0.1, or_greater, or_less, suffix = "°"))]
        dip_fov: f32 => dip.fov;
        /// Seconds to narrow. A shorter slow motion narrows within its own length.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        dip_attack: f32 => dip.attack;
        /// Seconds to widen again once time is back. 0 widens at once.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        dip_release: f32 => dip.release;
        /// The layers of the impulses that the director feels.
        #[export_group(name = "Impulses", prefix = "impulse_")]
        #[export(flags = (Layer1, Layer2, Layer3, Layer4, Layer5, Layer6, Layer7, Layer8))]
        impulse_mask: u32 => listener.mask;
        /// Scales every impulse. 0 feels none.
        #[export(range = (0.0, 4.0, 0.01, or_greater))]
        impulse_gain: f32 => listener.gain;
    }
}

use godot::classes::Curve;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::body::{Body, Orbit};

use crate::resource::{resource, show_if};
use crate::slot::part;

resource! {
    /// A body that circles the camera's `target` under the player's control.
    JibOrbit3D(Resource): Orbit = Orbit::default();
    settings {
        /// The point that the camera circles, in metres from the target, with +Y up.
        #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        offset: Vector3;
        /// Metres from that point, before the player zooms.
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m"))]
        distance: f32 => zoom.distance;
        /// Degrees of pitch at the start; negative looks down. The camera starts behind the target.
        #[export(range = (-90.0, 90.0, 0.1, degrees))]
        start_pitch: f32;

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

        /// The least distance in metres that the player can zoom to.
        #[export_group(name = "Zoom")]
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m"))]
        distance_min: f32 => zoom.distance_min;
        /// The greatest distance in metres that the player can zoom to.
        #[export(range = (0.1, 50.0, 0.01, or_greater, suffix = "m"))]
        distance_max: f32 => zoom.distance_max;
        /// The share by which one wheel notch changes the distance. 0 turns zoom off.
        #[export(range = (0.0, 0.5, 0.01, or_greater))]
        zoom_step: f32 => zoom.step;
        /// Seconds to make half of a change of zoom. 0 makes it at once.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        zoom_half_life: f32 => zoom.half_life;

        /// Seconds to close half the gap to a target beyond the dead zone. 0 holds it at the edge.
        #[export_group(name = "Following")]
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32 => focus.half_life;
        /// Radius in metres in which the target moves without pulling the camera along. 0 has none.
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
        dead_zone: f32 => focus.dead_zone;
        /// Real seconds to close half the gap inside the dead zone. 0 closes it at once.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
        recenter_half_life: f32 => focus.recenter_half_life;

        /// Whether the camera turns behind the target's travel when the player leaves it alone.
        #[export_group(name = "Auto-Align")]
        #[export]
        auto_align: bool => align.enabled;
        /// Real seconds without look input before it starts to turn. 0 starts at once.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "s"))]
        align_delay: f32 => align.delay;
        /// Its fastest turn, in degrees a second.
        #[export(range = (0.0, 360.0, 1.0, suffix = "°/s"))]
        align_speed: f32 => align.speed;
        /// Degrees from its goal within which it slows down.
        #[export(range = (1.0, 180.0, 0.1, degrees))]
        align_smooth_range: f32 => align.smooth_range;
        /// The target's ground speed, in metres a second, at which it turns at full speed.
        #[export(range = (0.1, 20.0, 0.1, or_greater, suffix = "m/s"))]
        align_full_speed: f32 => align.full_speed;

        /// Whether looking up draws the camera in, so that it stays above the target's feet with
        /// no physics at all.
        #[export_group(name = "By Pitch")]
        #[export]
        stay_above_ground: bool;
    }
    resources {
        /// Scales the distance, from `pitch_min` at the curve's left to `pitch_max` at its right.
        #[export]
        distance_by_pitch: Option<Gd<Curve>>;
        /// Scales the field of view, from `pitch_min` at the curve's left to `pitch_max` at its right.
        #[export]
        fov_by_pitch: Option<Gd<Curve>>;
    }
}
part!(JibOrbit3D: Body => Body3D);

#[godot_api]
impl IResource for JibOrbit3D {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let Orbit { limits, align, .. } = self.core;
        let aligning = ["align_delay", "align_speed", "align_smooth_range", "align_full_speed"];
        show_if(property, limits.limit_yaw, &["yaw_min", "yaw_max"]);
        show_if(property, align.enabled, &aligning);
    }
}

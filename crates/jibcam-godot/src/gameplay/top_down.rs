//! `JibTopDown3D` and `JibPan2D`, which are one core body.

use godot::prelude::*;
use jibcam::body::{Body, TopDown};

use super::steered::steered;
use crate::convert::converts;
use crate::resource::resource;
use crate::slot::part;

/// Calls a macro that declares a class, with the settings for zooming and panning added. They
/// carry on the last group of the class's own.
macro_rules! panned {
    ($declare:ident { $($head:tt)* } $($own:tt)*) => {
        $declare! {
            $($head)*
            settings {
                $($own)*
                /// The share by which one wheel notch changes the zoom. 0 turns wheel and pinch off.
                #[export(range = (0.0, 0.5, 0.01, or_greater))]
                zoom_step: f32 => zoom.step;
                /// Seconds to make half of a change of zoom. 0 makes it at once.
                #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
                zoom_half_life: f32 => zoom.half_life;

                /// Heights of the view a second, by keys, stick and the screen's edge. 0 turns those off.
                #[export_group(name = "Panning")]
                #[export(range = (0.0, 4.0, 0.01, or_greater, suffix = "/s"))]
                pan_speed: f32 => pan.speed;
                /// Scales that speed while the player boosts. 1 has no boost.
                #[export(range = (0.0, 10.0, 0.01, or_greater))]
                pan_boost: f32 => pan.boost;
                /// Real seconds to make half of a change of speed. 0 starts and stops at once.
                #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
                pan_half_life: f32 => pan.half_life;
                /// Pixels from the screen's edge within which the pointer pans. 0 turns that off.
                #[export(range = (0.0, 100.0, 1.0, or_greater, suffix = "px"))]
                edge_width: f32 => pan.edge;
                /// Whether the player can drag the map with the mouse or a finger.
                #[export]
                can_drag: bool => pan.drag;
                /// Whether zoom keeps the point under the pointer still, in place of the middle.
                #[export]
                zoom_to_pointer: bool => pan.zoom_to_pointer;
            }
        }
    };
}

panned! {
    steered {
        /// A body that looks down on the camera's `target`. With no target the player pans it over
        /// a map, starting from the point below the camera's node. With an orthographic lens it is
        /// isometric, and zoom scales the lens's size.
        JibTopDown3D: TopDown;
    }
    /// The point that the camera looks at, in metres from the target, with +Y up.
    #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
    offset: Vector3;
    /// Metres from that point, before the player zooms.
    #[export(range = (0.1, 50.0, 0.01, or_greater, suffix = "m"))]
    distance: f32 => zoom.distance;
    /// Degrees of pitch. -90 looks straight down, and -35.264 is isometric.
    #[export(range = (-90.0, -1.0, 0.001, degrees))]
    pitch: f32;
    /// Degrees right of -Z that the camera faces at the start.
    #[export(range = (-360.0, 360.0, 0.1, degrees))]
    start_yaw: f32;
    /// Whether the player can turn the view.
    #[export]
    can_turn: bool;
    /// Whether the player can change the pitch, from `pitch_min` to `pitch_max`.
    #[export]
    can_tilt: bool;
    /// Height in metres of the map that the player pans over.
    #[export(range = (-50.0, 50.0, 0.01, or_greater, or_less, suffix = "m"))]
    ground_height: f32;

    /// Seconds to close half the gap to a target beyond the dead zone. 0 holds it at the edge.
    #[export_group(name = "Following")]
    #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
    half_life: f32 => focus.half_life;
    /// Radius in metres in which the target moves without pulling the camera along. 0 has none.
    #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
    dead_zone: f32 => focus.dead_zone;
    /// Real seconds to close half the gap inside the dead zone. 0 closes it at once.
    #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "s"))]
    recenter_half_life: f32 => focus.recenter_half_life;

    /// The least distance in metres that the player can zoom to.
    #[export_group(name = "Zoom")]
    #[export(range = (0.1, 50.0, 0.01, or_greater, suffix = "m"))]
    distance_min: f32 => zoom.distance_min;
    /// The greatest distance in metres that the player can zoom to.
    #[export(range = (0.1, 200.0, 0.01, or_greater, suffix = "m"))]
    distance_max: f32 => zoom.distance_max;
}
part!(JibTopDown3D: Body => Body3D);

/// A 2D zoom, which grows as the core's distance shrinks.
struct Magnification;

converts! {
    Magnification: f32, f32, f32::recip, f32::recip;
}

panned! {
    resource {
        /// A body that the player drags over a 2D map, and zooms to the pointer with the wheel or a
        /// pinch. It starts at the camera's node. With a `target` it follows that, and only zooms.
        JibPan2D(Resource): TopDown = TopDown::flat();
    }
    /// Seconds to close half the gap to a target, if there is one. 0 follows rigidly.
    #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
    half_life: f32 => focus.half_life;

    /// The farthest that the player can zoom out, as a multiple of the lens's zoom. 1 is not at all.
    #[export_group(name = "Zoom")]
    #[export(range = (0.01, 1.0, 0.001))]
    zoom_min: f32 => zoom.distance_max, by Magnification;
    /// The farthest that the player can zoom in, as a multiple of the lens's zoom. 1 is not at all.
    #[export(range = (1.0, 16.0, 0.01, or_greater))]
    zoom_max: f32 => zoom.distance_min, by Magnification;
}
part!(JibPan2D: Body => Body2D);

//! `JibFreeFly3D`.

use godot::prelude::*;
use jibcam::body::{Body, FreeFly};

use super::steered::steered;
use crate::slot::part;

steered! {
    /// A body that flies where the player steers, also while the game is paused. It starts at the
    /// camera's node, or from the current view if the camera has `adopt_view`.
    JibFreeFly3D: FreeFly;
    settings {
        /// Metres a second, before the player changes it with the wheel.
        #[export(range = (0.1, 50.0, 0.01, or_greater, suffix = "m/s"))]
        speed: f32;
        /// Scales the speed while the player boosts. 1 has no boost.
        #[export(range = (0.0, 10.0, 0.01, or_greater))]
        boost: f32;
        /// Real seconds to make half of a change of velocity. 0 starts and stops at once.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
        /// The gap in metres that it keeps from walls. With 0 and no `avoidance` on the camera, it
        /// flies through them.
        #[export(range = (0.0, 1.0, 0.01, or_greater, suffix = "m"))]
        radius: f32;
        /// Whether it keeps the field of view of a perspective view that it starts from.
        #[export]
        keep_fov: bool;

        /// The least speed, in metres a second, that the wheel can set.
        #[export_group(name = "Wheel")]
        #[export(range = (0.01, 10.0, 0.01, or_greater, suffix = "m/s"))]
        speed_min: f32;
        /// The greatest speed, in metres a second, that the wheel can set.
        #[export(range = (0.1, 500.0, 0.01, or_greater, suffix = "m/s"))]
        speed_max: f32;
        /// The share by which one wheel notch changes the speed. 0 turns the wheel off.
        #[export(range = (0.0, 1.0, 0.01, or_greater))]
        speed_step: f32;
    }
}
part!(JibFreeFly3D: Body => Body3D);

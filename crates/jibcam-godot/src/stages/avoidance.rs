use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::avoid::Avoidance;

use crate::resource::{resource, show_if};

resource! {
    /// How a 3D camera keeps out of walls and keeps its target in sight. Walls are the colliders
    /// in the director's `collision_mask`. A camera with no avoidance passes through them.
    JibAvoidance3D(Resource): Avoidance = Avoidance::default();
    settings {
        /// Whether the camera moves in front of what hides its target. Otherwise it only slides
        /// along what it touches.
        #[export]
        pull_in: bool;
        /// Posts and rails up to this many metres wide do not pull the camera in. 0 ignores nothing.
        #[export(range = (0.0, 1.0, 0.01, or_greater, suffix = "m"))]
        thin_width: f32;
        /// Metres that the camera stops short of a wall behind it. It never takes less than its
        /// near plane needs.
        #[export(range = (0.0, 1.0, 0.01, or_greater, suffix = "m"))]
        margin: f32;
        /// Seconds ahead that a feeler looks along the camera's motion, so that it starts moving
        /// in before a wall arrives. 0 has no feeler.
        #[export(range = (0.0, 1.0, 0.01, suffix = "s"))]
        look_ahead_time: f32;
        /// Seconds to move half the way in, for a wall that is yet to arrive. 0 moves at once.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        approach_half_life: f32;
        /// Seconds that the camera stays in after a wall has gone. Keep it above `look_ahead_time`.
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
        hold_time: f32;
        /// Seconds to win back half the distance once a wall is out of the way. 0 returns at once.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        recovery_half_life: f32;
        /// The most seconds that the target stays hidden behind something that came between,
        /// before the camera jumps in front of it. 0 never waits.
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
        hidden_time: f32;
    }
}

#[godot_api]
impl IResource for JibAvoidance3D {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let timing = ["look_ahead_time", "approach_half_life", "hold_time", "recovery_half_life"];
        show_if(property, self.core.pull_in, &timing);
        show_if(property, self.core.pull_in, &["margin", "hidden_time"]);
    }
}

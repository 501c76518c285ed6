use godot::prelude::*;
use jibcam::aim::{Aim, LookAt};

use crate::resource::resource;
use crate::slot::part;

resource! {
    /// An aim that looks at the camera's `look_target`, or else at its `target`. It keeps the
    /// horizon level, and does not flip when the target passes straight below or above.
    JibLookAt3D(Resource): LookAt = LookAt::default();
    settings {
        /// The point to look at, in metres from the target, with +Y up.
        #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        offset: Vector3;
        /// Seconds to make up half of the target's move. 0 keeps it in the centre.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
    }
}
part!(JibLookAt3D: Aim => Aim3D);

//! A 2D camera's lens and aim.

use godot::prelude::*;
use jibcam::Lens;
use jibcam::aim::{Aim, Pan};
use jibcam::pixel::Magnification;

use crate::resource::resource;
use crate::slot::{Part, part};

resource! {
    /// How much a `JibCamera2D` shows.
    JibLens2D(Resource): Magnification = Magnification::default();
    settings {
        /// As `Camera2D.zoom`: 2 draws the world twice as large, and 0.5 shows twice as much.
        #[export(range = (0.05, 16.0, 0.001, or_greater, or_less, exp, suffix = "×"))]
        zoom: f32;
    }
}
part!(JibLens2D => Lens2D);

impl Part<Lens> for JibLens2D {
    fn build(&self) -> Lens {
        self.core.lens(1.0)
    }
}

resource! {
    /// An aim that slides the view toward the camera's `look_target`, as far as keeps its `target`
    /// in sight. A camera with no body centres the look target.
    JibLookAt2D(Resource): Pan = Pan::default();
    settings {
        /// The share of the way that the view goes. 1 centres the look target.
        #[export(range = (0.0, 1.0, 0.01))]
        weight: f32;
        /// Size of the part of the view that the target stays in, as a fraction of it. 0 does not
        /// move the target at all.
        #[export(range = (0.0, 2.0, 0.01))]
        hard_limits: Vector2;
        /// Seconds to make up half of the look target's move. 0 follows it rigidly.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
    }
}
part!(JibLookAt2D: Aim => Aim2D);

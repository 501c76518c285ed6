//! The aim and the effects that compose a picture.

use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::aim::{Aim, Composer};
use jibcam::effect::{ConstantSize, Effect, FitGroup, FitMethod};

use crate::convert::choices;
use crate::resource::{resource, show_if};
use crate::slot::part;

choices!(FitMethod: Dolly, Zoom, Both);

resource! {
    /// An aim that turns as a camera operator would, to keep the `look_target`, or else the
    /// `target`, in a zone of the picture. Zones are fractions of the view.
    JibComposer3D(Resource): Composer = Composer::default();
    settings {
        /// The point to frame, in metres from the target, with +Y up.
        #[export(range = (-5.0, 5.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        offset: Vector3;
        /// The subject's place on screen: (0, 0) is the top left and (1, 1) the bottom right.
        #[export(range = (0.0, 1.0, 0.001))]
        screen_position: Vector2 => zones.screen_position;
        /// Size of the zone in which the subject moves without turning the camera. 0 has none.
        #[export(range = (0.0, 2.0, 0.001))]
        dead_zone: Vector2 => zones.dead_zone;
        /// Size of the zone in which the camera eases after the subject. Beyond it, it hurries.
        #[export(range = (0.0, 2.0, 0.001))]
        soft_zone: Vector2 => zones.soft_zone;
        /// Size of the zone that the subject never leaves. 0 pins it to its place.
        #[export(range = (0.0, 2.0, 0.001))]
        hard_limits: Vector2 => zones.hard_limits;
        /// Seconds to close half the gap to the dead zone. 0 holds the subject at its edge.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        half_life: Vector2 => zones.half_life;

        /// Seconds of the subject's travel that the camera looks ahead by. 0 does not.
        #[export_group(name = "Look-Ahead")]
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
        look_ahead_time: f32;
        /// Seconds in which the look-ahead makes up half of a change of speed. 0 does so at once.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        look_ahead_half_life: f32;
        /// Whether it also looks ahead of a jump or a fall.
        #[export]
        look_ahead_vertically: bool;
    }
}
part!(JibComposer3D: Aim => Aim3D);

resource! {
    /// An effect that keeps every member of a `JibGroup3D` or `JibGroup2D` in view. The group must
    /// be the camera's `target` or `look_target`. However slowly it eases, nobody leaves the
    /// picture until a limit is reached.
    JibFitGroup(Resource): FitGroup = FitGroup::default();
    settings {
        /// How a perspective camera makes room: by moving, by its lens, or by moving until
        /// `distance_max` and then by its lens. A 2D or orthographic camera always zooms.
        #[export(enum = (Dolly, Zoom, Both))]
        method: i32;
        /// The share of the picture that stays clear on each side. 0 fills the picture.
        #[export(range = (0.0, 0.45, 0.001))]
        margin: f32;
        /// Seconds to make half of a change. 0 fits exactly in every frame.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
        /// The farthest that it zooms out, in times the camera's own zoom. 1 never zooms out.
        #[export(range = (0.05, 1.0, 0.01, or_greater, or_less))]
        zoom_min: f32;
        /// The farthest that it zooms in, in times the camera's own zoom. 1 never zooms in.
        #[export(range = (1.0, 10.0, 0.01, or_greater, or_less))]
        zoom_max: f32;
        /// The nearest that a 3D camera moves to the group's centre.
        #[export(range = (0.0, 50.0, 0.01, or_greater, suffix = "m"))]
        distance_min: f32;
        /// The farthest that a 3D camera moves from the group's centre.
        #[export(range = (0.0, 200.0, 0.01, or_greater, suffix = "m"))]
        distance_max: f32;
    }
    api {
        /// It moves back and forward.
        #[constant]
        const METHOD_DOLLY: i32 = 0;
        /// It changes the lens.
        #[constant]
        const METHOD_ZOOM: i32 = 1;
        /// It moves, and widens the lens once it is at `distance_max`.
        #[constant]
        const METHOD_BOTH: i32 = 2;
    }
}
part!(JibFitGroup: Effect => Effect3D, Effect2D);

#[godot_api]
impl IResource for JibFitGroup {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        show_if(property, self.core.method != FitMethod::Zoom, &["distance_min", "distance_max"]);
    }
}

resource! {
    /// An effect that zooms so that the subject keeps its size on screen, between 10 and 170
    /// degrees. On a camera that moves toward or away from the subject, this is the dolly zoom.
    JibConstantSize3D(Resource): ConstantSize = ConstantSize::default();
    settings {
        /// The subject's height in metres.
        #[export(range = (0.1, 10.0, 0.01, or_greater, suffix = "m"))]
        subject_height: f32;
        /// The share of the picture's height that it fills. 1 fills all of it.
        #[export(range = (0.01, 1.0, 0.001, or_greater))]
        screen_height: f32;
        /// Seconds to make half of a change. 0 holds the size exactly.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        half_life: f32;
    }
}
part!(JibConstantSize3D: Effect => Effect3D);

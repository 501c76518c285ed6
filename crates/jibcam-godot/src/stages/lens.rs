use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::Lens;
use jibcam::view::{KeepAspect, Projection};

use crate::convert::choices;
use crate::resource::{resource, show_if};
use crate::slot::part;

choices!(Projection: Perspective, Orthographic, Frustum);
choices!(KeepAspect: Width, Height);

resource! {
    /// A 3D camera's optics. Every setting blends, also between projections.
    JibLens3D(Resource): Lens = Lens::default();
    settings {
        /// The kind of projection. It takes `Camera3D`'s `PROJECTION_` constants.
        #[export(enum = (Perspective, Orthographic, Frustum))]
        projection: i32;
        /// The field of view in degrees, from 10 to 170.
        #[export(range = (10.0, 170.0, 0.1, degrees))]
        fov: f32;
        /// The extent of the view in metres. For a frustum it is measured at the near plane.
        #[export(range = (0.001, 100.0, 0.001, or_greater, suffix = "m"))]
        size: f32;
        /// How far the frustum's window is shifted, in metres at the near plane.
        #[export(range = (-1.0, 1.0, 0.001, or_greater, or_less, hide_slider, suffix = "m"))]
        frustum_offset: Vector2;
        /// Metres to the nearest thing drawn. A smaller one lets the camera closer to walls.
        #[export(range = (0.001, 10.0, 0.001, or_greater, exp, suffix = "m"))]
        near: f32;
        /// Metres to the farthest thing drawn.
        #[export(range = (0.01, 4000.0, 0.01, or_greater, exp, suffix = "m"))]
        far: f32;
        /// Degrees that the camera leans clockwise. 0 keeps the horizon level.
        #[export(range = (-180.0, 180.0, 0.1, degrees))]
        roll: f32;
        /// Which extent of the picture `fov` and `size` measure, and so which stays the same when
        /// the window changes shape. It takes `Camera3D`'s `KEEP_` constants.
        #[export(enum = (Width, Height))]
        keep_aspect: i32;
    }
}
part!(JibLens3D: Lens => Lens3D);

#[godot_api]
impl IResource for JibLens3D {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let projection = self.core.projection;
        show_if(property, projection == Projection::Perspective, &["fov"]);
        show_if(property, projection != Projection::Perspective, &["size"]);
        show_if(property, projection == Projection::Frustum, &["frustum_offset"]);
    }
}

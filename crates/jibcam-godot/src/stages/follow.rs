use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::body::{Body, Follow, OffsetSpace};
use jibcam::glam::BVec3;

use crate::convert::{Plain, choices, converts};
use crate::resource::{resource, show_if};
use crate::slot::part;

choices!(OffsetSpace: World, Heading, Rotation);
converts! {
    Plain: u32, BVec3, BVec3::bitmask, |bits: u32| BVec3::from([1, 2, 4].map(|bit| bits & bit != 0));
}

resource! {
    /// A body that trails the camera's `target` at an offset.
    JibFollow3D(Resource): Follow = Follow::default();
    settings {
        /// Where the camera sits, in metres from the target.
        #[export(range = (-20.0, 20.0, 0.01, or_greater, or_less, hide_slider, suffix = "m"))]
        offset: Vector3;
        /// The axes of `offset` and `half_life`: the world's, turning with the target's heading,
        /// or turning with its whole rotation.
        #[export(enum = (World, Heading, Rotation))]
        space: i32;
        /// Seconds to close half the gap, along each axis. 0 follows rigidly.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        half_life: Vector3;
        /// Seconds to make up half of the target's turn. 0 turns with it.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        turn_half_life: f32;
        /// World axes on which the camera stays at its own node's position.
        #[export(flags = (X = 1, Y = 2, Z = 4))]
        lock: u32;
        /// Height in metres of the point on the target that avoidance keeps in sight.
        #[export(range = (0.0, 3.0, 0.01, or_greater, or_less, suffix = "m"))]
        pivot_height: f32;
    }
    api {
        /// The offset is in the world's axes.
        #[constant]
        const SPACE_WORLD: i32 = 0;
        /// The offset turns with the target's heading and stays level.
        #[constant]
        const SPACE_HEADING: i32 = 1;
        /// The offset turns with the target's whole rotation.
        #[constant]
        const SPACE_ROTATION: i32 = 2;
    }
}
part!(JibFollow3D: Body => Body3D);

#[godot_api]
impl IResource for JibFollow3D {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        show_if(property, self.core.space != OffsetSpace::World, &["turn_half_life"]);
    }
}

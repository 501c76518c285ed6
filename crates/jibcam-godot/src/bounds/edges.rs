use godot::prelude::*;
use jibcam::bounds::{Edges, SmallRoom};

use crate::convert::choices;
use crate::resource::resource;

choices!(SmallRoom: Zoom, Center);

resource! {
    /// How a view behaves at the edge of its `bounds`.
    JibEdges(Resource): Edges = Edges::default();
    settings {
        /// Distance from an edge at which the camera starts to slow, in pixels in 2D and metres in
        /// 3D. 0 stops it dead.
        #[export(range = (0.0, 500.0, 0.01, or_greater))]
        softness: f32;
        /// What a 2D view does where a room is smaller than it: zoom in until it fits, so that the
        /// outside never shows, or keep its zoom and centre on the room.
        #[export(enum = (Zoom, Center))]
        small_room: i32;
    }
    api {
        /// The view zooms in until it fits.
        #[constant]
        const SMALL_ROOM_ZOOM: i32 = 0;
        /// The view keeps its zoom and centres on the room.
        #[constant]
        const SMALL_ROOM_CENTER: i32 = 1;
    }
}

/// Reads the `bounds_edges` of a camera or a director.
pub struct EdgesOf {
    user: Gd<Node>,
    property: StringName,
}

impl EdgesOf {
    pub fn new(user: &Gd<Node>) -> Self {
        Self { user: user.clone(), property: "bounds_edges".into() }
    }

    pub fn get(&self) -> Option<Edges> {
        let edges = self.user.is_instance_valid().then(|| self.user.get(&self.property))?;
        (!edges.is_nil()).then(|| Some(edges.try_to::<Gd<JibEdges>>().ok()?.bind().settings()))?
    }
}

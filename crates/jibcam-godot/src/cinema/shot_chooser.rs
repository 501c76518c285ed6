//! `JibShotChooser3D`.

use godot::classes::notify::Node3DNotification;
use godot::prelude::*;
use jibcam::CameraId;
use jibcam::choose::{BestShot, ShotChoice};

use super::chooser::{Cast, Rule, chooser_node};
use crate::clock::Tick;
use crate::convert::Convert;
use crate::director::Director;
use crate::solid::Solid;

/// A whole number from 1 up.
pub struct Count;

impl Convert<i64, u32> for Count {
    fn to_godot(count: &u32) -> i64 {
        i64::from(*count)
    }

    fn to_core(count: i64) -> Option<u32> {
        u32::try_from(count).ok().filter(|count| *count > 0)
    }
}

chooser_node! {
    /// Shows whichever of its child cameras has the best view of the target. A camera that sees it
    /// beats one that does not; then the higher `priority` wins, and then the better distance. If
    /// none sees it, the current one stays.
    JibShotChooser3D(Node3D, INode3D, Node3DNotification) in &Solid;
    BestShot: ShotChoice = ShotChoice::default();
    settings {
        /// Seconds for which another camera must be better before it takes over. 0 does not wait.
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
        delay: f32 => patience.delay;
        /// The shortest that a shot lasts, in seconds. 0 has no minimum.
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "s"))]
        min_shot_time: f32 => patience.min_shot_time;
        /// The distance from the subject that is liked best. 0 likes the nearest camera.
        #[export(range = (0.0, 50.0, 0.1, or_greater, suffix = "m"))]
        ideal_distance: f32;
        /// A camera farther than this does not count as seeing the subject. 0 has no limit.
        #[export(range = (0.0, 100.0, 0.1, or_greater, suffix = "m"))]
        distance_max: f32;
        /// The height of the point on the target that a camera with no body or aim must see.
        #[export(range = (0.0, 5.0, 0.01, or_greater, or_less, suffix = "m"))]
        subject_height: f32;
        /// Posts and rails up to this wide hide nothing. 0 lets everything hide the subject.
        #[export(range = (0.0, 1.0, 0.01, or_greater, suffix = "m"))]
        thin_width: f32;
        /// How many cameras are looked through in a frame, in turn, besides the live one. It
        /// bounds the cost, however many there are.
        #[export(range = (1.0, 16.0, 1.0, or_greater))]
        checks_per_frame: i64, by Count;
    }
    fields {}
    api {}
}

impl Rule for BestShot {
    fn choose(
        &mut self,
        cast: &Cast,
        fresh: bool,
        director: &mut Director,
        tick: &Tick,
    ) -> Option<CameraId> {
        if fresh {
            self.snap();
        }
        self.update_with(&cast.candidates, tick.game_dt, |camera, settings| {
            let shot = director.preview(camera, tick)?;
            Some(settings.judge(&shot, director.core.get(camera)?, director.world()))
        })
    }
}

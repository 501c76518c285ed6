//! PLACEHOLDER

use crate::director::Director;

/// Called before the first update, and after any setting changed. Reads `director.shake`.
pub fn tune(_director: &mut Director) {}

/// Called after an update in which the live camera changed or any setting changed.
pub fn dress(_director: &mut Director) {}

/// The player's comfort settings. Called once in each director's frame.
pub fn comfort() -> jibcam::Comfort {
    jibcam::Comfort::default()
}

use godot::prelude::*;
use jibcam::effect::{Effect, Handheld};

crate::resource::resource! {
    /// PLACEHOLDER: a slot trait with no class makes Godot warn.
    JibHandheld(Resource): Handheld = Handheld::default();
    settings {}
}
crate::slot::part!(JibHandheld: Effect => Effect3D, Effect2D);

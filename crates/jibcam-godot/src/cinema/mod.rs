//! PLACEHOLDER

use godot::prelude::*;

use crate::slot::Attendant;

/// What feeds a rig from a target or look target that is a group. `None` for a plain node.
pub fn target_attendant(_target: &Gd<Node>, _is_look_target: bool) -> Option<Box<dyn Attendant>> {
    None
}

/// Whether `parent` chooses among its child cameras, which then do not compete by priority.
pub fn governs(_parent: &Gd<Node>) -> bool {
    false
}

pub fn playback_time(_camera: &crate::camera::CameraLink) -> f32 {
    0.0
}

pub fn set_playback_time(_camera: &crate::camera::CameraLink, _seconds: f32) {}

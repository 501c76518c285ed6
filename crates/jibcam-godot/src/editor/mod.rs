//! PLACEHOLDER

use godot::prelude::*;

use crate::camera::CameraLink;
use crate::director::DirectorLink;

pub fn camera_warnings(_camera: &CameraLink) -> PackedStringArray {
    PackedStringArray::new()
}

pub fn director_warnings(_director: &DirectorLink) -> PackedStringArray {
    PackedStringArray::new()
}

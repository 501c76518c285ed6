//! The Godot 4 extension of Jibcam.

use godot::prelude::*;

struct Jibcam;

// SAFETY: this is the library's only entry point.
#[gdextension]
unsafe impl ExtensionLibrary for Jibcam {}

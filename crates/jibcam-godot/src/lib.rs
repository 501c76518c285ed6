//! The Godot 4 extension of Jibcam: nodes and resources that convert and forward to the core.

mod bounds;
mod camera;
mod carrier;
mod cinema;
mod clock;
mod convert;
mod direct;
mod director;
mod editor;
mod effects;
mod flat;
mod gameplay;
mod input;
mod inspect;
mod later;
mod report;
mod resource;
mod slot;
mod solid;
mod space;
mod stages;

use godot::init::InitStage;
use godot::prelude::*;

struct Jibcam;

// SAFETY: this is the library's only entry point.
#[gdextension]
unsafe impl ExtensionLibrary for Jibcam {
    fn on_stage_deinit(stage: InitStage) {
        // Thread-locals outlive the engine, so they must let go of its objects first.
        if stage == InitStage::Scene {
            later::clear();
            clock::shut_down();
        }
    }
}

/// Whether this is the editor, where nodes keep their state but nothing runs by itself.
fn in_editor() -> bool {
    godot::classes::Engine::singleton().is_editor_hint()
}

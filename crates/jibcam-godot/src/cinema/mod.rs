//! Rails, keyframes, sequences, composition, automatic shots and split screen.

mod chooser;
mod composition;
mod group;
mod keyframes;
mod lock_on;
mod muster;
mod playback;
mod rail;
mod rail_path;
mod sequence;
mod shot_chooser;
mod split_screen;
mod split_seat;
mod state_camera;
mod watch;

use godot::prelude::*;

pub use group::target_attendant;
pub use playback::{playback_time, set_playback_time};

/// Whether `node` decides when its child cameras are live, so that they do not compete by priority.
pub fn governs(node: &Gd<Node>) -> bool {
    let classes = ["JibSequence", "JibShotChooser3D", "JibStateCamera3D", "JibStateCamera2D"];
    classes.into_iter().any(|class| node.is_class(class))
}

/// The nodes in a script's array, with `None` for what is empty, freed or no node.
fn nodes_in(array: &AnyArray) -> impl Iterator<Item = Option<Gd<Node>>> {
    array.iter_shared().map(|item| item.try_to::<Gd<Node>>().ok())
}

/// Has the editor's viewfinder draw again.
fn show_in_editor() {
    if crate::in_editor() {
        crate::resource::revise();
    }
}

fn is_camera(node: &Gd<Node>) -> bool {
    node.is_class("JibCamera3D") || node.is_class("JibCamera2D")
}

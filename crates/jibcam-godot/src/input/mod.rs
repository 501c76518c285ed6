//! PLACEHOLDER

use godot::prelude::*;
use jibcam::input::Sensitivity;
use jibcam::{Frame, Rig};

use crate::director::WeakDirector;
use crate::resource::resource;

resource! {
    /// PLACEHOLDER
    JibInput(Resource): Sensitivity = Sensitivity::default();
    settings {}
}

/// One director's input.
#[derive(Default)]
pub struct Player {
    pub enabled: bool,
}

impl Player {
    /// Called before the first frame and after any setting changed.
    pub fn tune(&mut self, enabled: bool, _settings: Option<&Gd<JibInput>>) {
        self.enabled = enabled;
    }

    /// Adds this frame's input to the live rig's controls, also to be called while disabled.
    /// `running` is false while the director's node is paused.
    pub fn steer(
        &mut self,
        _node: &Gd<Node>,
        _link: &WeakDirector,
        _rig: &mut Rig,
        _frame: &Frame,
        _running: bool,
    ) {
    }

    /// The director is leaving the tree.
    pub fn leave(&mut self) {}
}

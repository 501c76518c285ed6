//! Capturing the mouse, of which there is one however many directors there are.

use std::cell::Cell;

use godot::classes::input::MouseMode;
use godot::classes::{Engine, Input};
use godot::prelude::*;

#[derive(Default)]
struct Capture {
    claims: Cell<u32>,
    /// The mode to give back.
    before: Cell<Option<MouseMode>>,
    /// Whether it was asked for and the platform refused, as a browser does before a click.
    refused: Cell<bool>,
    /// The last event that toggled it, and its frame: every viewport hears the same one.
    toggled: Cell<Option<(InstanceId, u64)>>,
}

thread_local! {
    static CAPTURE: Capture = Capture::default();
}

/// The mouse is captured while any claim lives.
pub struct Claim(());

impl Claim {
    pub fn new() -> Self {
        if CAPTURE.with(|it| it.claims.replace(it.claims.get() + 1)) == 0 {
            CAPTURE.with(|it| it.before.set(Some(Input::singleton().get_mouse_mode())));
            seize();
        }
        Self(())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if CAPTURE.with(|it| it.claims.replace(it.claims.get() - 1)) == 1 {
            set(CAPTURE.with(|it| it.before.take()).filter(|_| is_captured()));
        }
    }
}

fn set(mode: Option<MouseMode>) {
    mode.into_iter().for_each(|mode| Input::singleton().set_mouse_mode(mode));
    CAPTURE.with(|it| it.refused.set(mode == Some(MouseMode::CAPTURED) && !is_captured()));
}

pub fn seize() {
    set(Some(MouseMode::CAPTURED));
}

pub fn is_captured() -> bool {
    Input::singleton().get_mouse_mode() == MouseMode::CAPTURED
}

/// Whether the mouse is for looking: it is captured, or would be if the platform allowed it.
pub fn is_looking() -> bool {
    is_captured() || CAPTURE.with(|it| it.refused.get() && it.claims.get() > 0)
}

/// Frees a captured mouse, or captures a free one, once for each event.
pub fn toggle(event: InstanceId) {
    let stamp = Some((event, Engine::singleton().get_process_frames()));
    if CAPTURE.with(|it| it.toggled.replace(stamp)) != stamp {
        set(Some(if is_looking() { MouseMode::VISIBLE } else { MouseMode::CAPTURED }));
    }
}

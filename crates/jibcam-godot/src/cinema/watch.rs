//! Noticing that resources which are costly to read have changed.

use std::cell::Cell;

use godot::prelude::*;

/// Its connections end when it is freed.
#[derive(GodotClass)]
#[class(init, internal, tool, base = RefCounted)]
struct JibEditWatch {
    edited: Cell<bool>,
}

#[godot_api]
impl JibEditWatch {
    #[func]
    fn note(&self) {
        self.edited.set(true);
        super::show_in_editor();
    }
}

/// Hears the `changed` signal of any number of resources, for as long as it lives.
pub struct EditWatch(Gd<JibEditWatch>, Callable);

impl Default for EditWatch {
    fn default() -> Self {
        let listener = JibEditWatch::new_gd();
        let note = listener.callable("note");
        Self(listener, note)
    }
}

impl EditWatch {
    pub fn add(&self, mut resource: Gd<Resource>) {
        if !resource.is_connected("changed", &self.1) {
            resource.connect("changed", &self.1);
        }
    }

    /// Whether any has changed since the last call.
    pub fn take_edit(&self) -> bool {
        self.0.bind().edited.take()
    }
}

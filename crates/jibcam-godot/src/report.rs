//! Messages that name their node and setting, and do not repeat in every frame.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Display;

use godot::classes::Engine;
use godot::prelude::*;

/// A mistake that recurs within this many frames has already been reported.
const QUIET_FRAMES: u64 = 120;

thread_local! {
    static RECENT: RefCell<HashMap<(InstanceId, &'static str), u64>> = RefCell::default();
}

/// Reports a wrong value for a setting, or a wrong call to a method, named `what`.
pub fn error<T: Inherits<Object>>(object: &Gd<T>, what: &'static str, problem: impl Display) {
    error_in(None, &object.clone().upcast(), what, problem);
}

/// Like [`error`], for a resource that the node `user` holds.
pub fn error_in(
    user: Option<InstanceId>,
    object: &Gd<Object>,
    what: &'static str,
    problem: impl Display,
) {
    if is_news(object, what) {
        let user = user.and_then(|id| Gd::try_from_instance_id(id).ok());
        let place = user.map(|node| format!("{}, ", describe(&node))).unwrap_or_default();
        godot_error!("{place}{}: {what} {problem}", describe(object));
    }
}

/// Reports a set-up that is incomplete.
pub fn warning<T: Inherits<Object>>(object: &Gd<T>, what: &'static str, problem: impl Display) {
    let object = object.clone().upcast();
    if is_news(&object, what) {
        godot_warn!("{}: {what} {problem}", describe(&object));
    }
}

/// Passes `ok` on, and reports a value that is not a finite number if it is false.
pub fn finite<T: Inherits<Object>>(object: &Gd<T>, what: &'static str, ok: bool) -> bool {
    if !ok {
        error(object, what, "needs finite numbers. Nothing was changed.");
    }
    ok
}

/// Whether `value` is from `min` to `max`. Reports it if not.
pub fn within<T: Inherits<Object>>(
    object: &Gd<T>,
    what: &'static str,
    value: f32,
    min: f32,
    max: f32,
) -> bool {
    let ok = (min..=max).contains(&value);
    if !ok {
        error(
            object,
            what,
            format!("must be between {min} and {max}, not {value}. Nothing was changed."),
        );
    }
    ok
}

fn describe(object: &Gd<Object>) -> String {
    let name = match object.clone().try_cast::<Node>() {
        Ok(node) if node.is_inside_tree() => node.get_path().to_string(),
        Ok(node) => node.get_name().to_string(),
        Err(other) => {
            other.try_cast::<Resource>().map(|it| it.get_path().into()).unwrap_or_default()
        }
    };
    let class = object.get_class();
    if name.is_empty() { class.into() } else { format!("{class} \"{name}\"") }
}

fn is_news(object: &Gd<Object>, what: &'static str) -> bool {
    let now = Engine::singleton().get_process_frames();
    RECENT.with_borrow_mut(|recent| {
        recent.retain(|_, frame| now - *frame <= QUIET_FRAMES);
        recent.insert((object.instance_id(), what), now).is_none()
    })
}

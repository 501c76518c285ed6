//! Signals as a queue, so that no handler runs while a tool is in the middle of something.

use std::cell::RefCell;
use std::rc::Rc;

use godot::prelude::*;

/// Passes one signal on. With a closure connected in its place, godot-rust would print a warning
/// whenever the editor closes.
#[derive(GodotClass)]
#[class(init, tool, internal)]
struct JibRelay {
    handler: Option<Box<dyn Fn(f64)>>,
}

#[godot_api]
impl JibRelay {
    #[func]
    fn relay(&self, #[opt(default = 0.0)] argument: f64) {
        self.handler.iter().for_each(|handler| handler(argument));
    }
}

/// What signals have asked for since the last frame.
pub struct Inbox<T> {
    queue: Rc<RefCell<Vec<T>>>,
    relays: Vec<Gd<JibRelay>>,
}

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        Self { queue: Rc::default(), relays: Vec::new() }
    }
}

impl<T: 'static> Inbox<T> {
    /// `request` gets the signal's one argument as a number, or 0.
    pub fn listen<S: Inherits<Object>>(
        &mut self,
        source: &Gd<S>,
        signal: &str,
        request: fn(f64) -> T,
    ) {
        let queue = self.queue.clone();
        let handler = Box::new(move |argument| queue.borrow_mut().push(request(argument)));
        let relay = Gd::from_object(JibRelay { handler: Some(handler) });
        source.clone().upcast::<Object>().connect(signal, &relay.callable("relay"));
        self.relays.push(relay);
    }

    pub fn take(&self) -> Vec<T> {
        self.queue.take()
    }
}

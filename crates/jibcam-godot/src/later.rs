//! Work that waits until every borrow is released, since it may call the game's scripts.

use std::cell::RefCell;
use std::collections::VecDeque;

use godot::prelude::*;

type Job = Box<dyn FnOnce()>;

thread_local! {
    static QUEUE: RefCell<VecDeque<Job>> = RefCell::default();
}

/// Runs `job` at the clock's next safe point: just before or just after a director's update.
pub fn run(job: impl FnOnce() + 'static) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(Box::new(job)));
}

/// Emits a signal at the next safe point, unless an earlier handler frees the node.
pub fn emit(node: &Gd<Node>, signal: &'static str, arguments: Vec<Variant>) {
    let mut node = node.clone();
    run(move || {
        if node.is_instance_valid() {
            let alive = |it: Variant| {
                let freed = it.get_type() == VariantType::OBJECT && !it.booleanize();
                if freed { Variant::nil() } else { it }
            };
            let arguments: Vec<_> = arguments.into_iter().map(alive).collect();
            node.emit_signal(signal, &arguments);
        }
    });
}

/// Runs what is waiting. Jobs that these jobs add wait for the next call.
pub fn flush() {
    for _ in 0..QUEUE.with_borrow(VecDeque::len) {
        if let Some(job) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            job();
        }
    }
}

pub fn clear() {
    drop(QUEUE.take());
}

//! Which director each camera belongs to.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use godot::prelude::*;

use super::DirectorLink;
use crate::camera::{CameraLink, WeakCamera};
use crate::clock;

#[derive(Default)]
struct Homes {
    /// Every camera in the tree, with its place in the order of entry.
    cameras: RefCell<HashMap<InstanceId, (u64, WeakCamera)>>,
    entered: Cell<u64>,
    /// Whether a director has left since the cameras were last placed.
    unsettled: Cell<bool>,
}

thread_local! {
    static HOMES: Homes = Homes::default();
}

/// The camera that `node` is, if it is one in the tree.
pub fn camera(node: &Gd<Node>) -> Option<CameraLink> {
    HOMES.with(|homes| homes.cameras.borrow().get(&node.instance_id())?.1.upgrade())
}

/// The director that `node` is, if it is one in the tree.
pub fn director(node: &Gd<Node>) -> Option<DirectorLink> {
    clock::find_director(|director| director.is_node(node))
}

pub fn add(camera: &CameraLink) {
    HOMES.with(|homes| {
        homes.entered.set(homes.entered.get() + 1);
        let entry = (homes.entered.get(), camera.downgrade());
        homes.cameras.borrow_mut().insert(camera.node().instance_id(), entry);
    });
    rehome(camera);
    camera.rerank();
}

pub fn remove(camera: &CameraLink) {
    HOMES.with(|homes| homes.cameras.borrow_mut().remove(&camera.node().instance_id()));
}

/// Asks for the cameras to be placed again before the next frame. A director that is only being
/// reparented is back by then, and keeps them.
pub fn unsettle() {
    HOMES.with(|homes| homes.unsettled.set(true));
}

pub fn settle() {
    if HOMES.with(|homes| homes.unsettled.take()) {
        rehome_all(|_| true);
    }
}

/// Places the cameras that `affected` picks, in the order in which they entered the tree.
pub fn rehome_all(affected: impl Fn(&CameraLink) -> bool) {
    let mut cameras: Vec<_> = HOMES.with(|homes| {
        let cameras = homes.cameras.borrow();
        let alive = cameras.values().filter_map(|(order, it)| Some((*order, it.upgrade()?)));
        alive.filter(|(_, camera)| affected(camera)).collect()
    });
    cameras.sort_by_key(|(order, _)| *order);
    cameras.iter().for_each(|(_, camera)| rehome(camera));
}

/// Seats a camera with the director that it should have, if any.
pub fn rehome(camera: &CameraLink) {
    let (wanted, seat) = (wanted_director(camera), camera.seat());
    if wanted.as_ref() == seat.as_ref().map(|(director, _)| director) {
        return;
    }
    if wanted.iter().chain(seat.iter().map(|(director, _)| director)).any(DirectorLink::is_busy) {
        let camera = camera.downgrade();
        return crate::later::run(move || camera.upgrade().iter().for_each(rehome));
    }
    if let Some((director, id)) = seat {
        director.edit(move |director| director.unseat(id));
    }
    if let Some(director) = wanted {
        director.with("seat", |state| state.seat(camera, &director));
        camera.remix_parent();
        if camera.borrow().mix_children {
            camera.remix();
        }
    }
}

fn wanted_director(camera: &CameraLink) -> Option<DirectorLink> {
    let camera = camera.borrow();
    let viewport = camera.viewport?;
    let named = camera.director.as_ref().filter(|node| node.is_instance_valid());
    clock::find_director(|director| match named {
        Some(node) => director.is_node(node),
        None => director.serves(viewport, camera.space),
    })
}

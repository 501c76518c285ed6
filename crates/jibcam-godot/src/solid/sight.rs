//! Telling the game what stands between the camera and its subject.

use godot::prelude::*;
use jibcam::avoid::{is_too_close, occluders};

use crate::clock::Tick;
use crate::director::{Addon, Director};
use crate::later;

/// Frames between checks of whether anybody listens.
const PATIENCE: u64 = 16;

/// Emits `occluders_changed` and `subject_too_close`. It casts rays only for a listener.
#[derive(Default)]
pub struct Lookout {
    listened: Option<bool>,
    occluders: Vec<u64>,
    too_close: bool,
}

impl Addon for Lookout {
    fn after(&mut self, director: &mut Director, tick: &Tick) {
        let Some(shot) = director.core.steady_shot() else { return };
        let too_close = is_too_close(shot, director.fade_distance, self.too_close);
        if std::mem::replace(&mut self.too_close, too_close) != too_close {
            later::emit(&director.node, "subject_too_close", vec![too_close.to_variant()]);
        }
        if self.listened.is_none() || tick.count.is_multiple_of(PATIENCE) {
            self.listened = Some(director.node.has_connections("occluders_changed"));
        }
        if self.listened == Some(true) {
            let found = between(director);
            if found != self.occluders {
                later::emit(&director.node, "occluders_changed", vec![nodes(&found).to_variant()]);
                self.occluders = found;
            }
        }
    }
}

/// The colliders between the subject and the camera, each once, in a stable order.
pub fn between(director: &Director) -> Vec<u64> {
    let line = director.core.steady_shot().and_then(|shot| Some((shot.subject?, shot.position)));
    let mut found: Vec<_> =
        line.into_iter().flat_map(|(from, to)| occluders(director.world(), from, to)).collect();
    found.sort_unstable();
    found.dedup();
    found
}

pub fn nodes(colliders: &[u64]) -> Array<Gd<Node>> {
    let node = |id: &u64| Gd::try_from_instance_id(InstanceId::try_from_i64(*id as i64)?).ok();
    colliders.iter().filter_map(node).collect()
}

//! The engine has one time scale, which the slow motion of every director shares with the game.

use std::cell::RefCell;

use godot::classes::Engine;
use godot::prelude::*;
use jibcam::effect::TimeScale;

use crate::director::Director;

thread_local! {
    /// With the factor of each director that slows time now.
    static SLOWED: RefCell<(TimeScale, Vec<(InstanceId, f32)>)> = RefCell::default();
}

/// Gives the engine a director's slow motion, unless that director cannot run to end it.
pub fn follow(director: &Director) {
    if director.real_camera.is_some() && !crate::in_editor() {
        ask(director.node.instance_id_unchecked(), director.core.layers.time.scale());
    }
}

/// Replaces what `director` asks for. A factor of 1 asks for nothing.
pub fn ask(director: InstanceId, factor: f32) {
    SLOWED.with_borrow_mut(|(keeper, factors)| {
        factors.retain(|(id, _)| *id != director);
        if factor < 1.0 {
            factors.push((director, factor));
        }
        let slowest = factors.iter().map(|(_, factor)| *factor).fold(1.0, f32::min);
        let mut engine = Engine::singleton();
        let scale = keeper.apply(engine.get_time_scale(), slowest);
        engine.set_time_scale(scale);
    });
}

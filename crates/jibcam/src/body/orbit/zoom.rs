//! A distance that the player changes with the wheel.

use std::f32::consts::LN_2;

use crate::motion::{decay, limit};
use crate::setting::{FAR, LONG, settings};

settings! {
    /// A distance, and how far the player may change it.
    #[derive(Copy)]
    pub struct Zoom {
        /// The distance before the player zooms.
        distance: f32 = 5.0, in (0.001, FAR);
        /// The least distance that the player can zoom to.
        distance_min: f32 = 1.0, in (0.001, FAR);
        /// The greatest distance that the player can zoom to.
        distance_max: f32 = 20.0, in (0.001, FAR);
        /// The share by which one wheel notch changes the distance. 0 turns zoom off.
        step: f32 = 0.12, in (0.0, 10.0);
        /// Seconds to make half of a change. 0 makes it at once.
        half_life: f32 = 0.06, in (0.0, LONG);
    }
}

/// The player's zoom, in doublings of the set distance.
#[derive(Debug, Clone, Copy, Default)]
pub struct ZoomState {
    goal: f32,
    now: f32,
}

impl ZoomState {
    pub(crate) fn snap(&mut self) {
        self.now = self.goal;
    }

    pub(crate) fn memory(&mut self, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        visit("zoom", &mut self.goal);
    }
}

impl Zoom {
    /// Eases to `distance`, or as near as the limits allow.
    pub fn zoom_to(&self, state: &mut ZoomState, distance: f32) {
        state.goal = (self.limited(distance) / self.distance).log2();
    }

    /// The distance that `state` is easing to.
    pub fn goal(&self, state: &ZoomState) -> f32 {
        self.limited(self.distance * state.goal.exp2())
    }

    /// Applies wheel notches, + closer, and returns the distance after `dt` seconds.
    pub(crate) fn update(&self, state: &mut ZoomState, notches: f32, dt: f32) -> f32 {
        if notches != 0.0 {
            self.zoom_to(state, self.goal(state) * (-notches * self.step.ln_1p() / LN_2).exp2());
        }
        let gap = state.now - state.goal;
        if gap != 0.0 {
            state.now =
                state.goal + if gap.abs() > 1e-5 { gap * decay(self.half_life, dt) } else { 0.0 };
        }
        if state.now == 0.0 {
            self.distance
        } else {
            self.limited(self.distance * state.now.exp2())
        }
    }

    /// The set distance always counts as within the limits.
    fn limited(&self, distance: f32) -> f32 {
        limit(distance, self.distance_min.min(self.distance), self.distance_max.max(self.distance))
    }
}

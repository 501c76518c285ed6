//! A value that glides to whatever it is asked to be.

use crate::motion::{Linear, Spring};

/// Exact for a goal that holds during the step.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Eased<T> {
    pub value: T,
    pub velocity: T,
}

impl<T: Linear> Eased<T> {
    pub fn at(value: T) -> Self {
        Self { value, velocity: T::default() }
    }

    pub fn toward(&mut self, goal: T, half_life: f32, dt: f32) -> T {
        let mut spring = Spring { lag: self.value - goal, velocity: self.velocity };
        spring.trail(T::default(), half_life, dt);
        *self = Self { value: goal + spring.lag, velocity: spring.velocity };
        self.value
    }
}

//! Trailing a rotation.

use glam::{Quat, Vec3};

use crate::motion::Damping;

/// A rotation that is followed, and how far the follower trails it.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Turn {
    goal: Quat,
    lag: Vec3,
}

impl Turn {
    pub fn at(goal: Quat) -> Self {
        Self { goal, lag: Vec3::ZERO }
    }

    /// The follower's rotation, once the goal has turned to `goal` in `dt` seconds.
    pub fn follow(&mut self, goal: Quat, half_life: f32, dt: f32) -> Quat {
        let turn = goal * std::mem::replace(&mut self.goal, goal).conjugate();
        let turn = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis();
        self.lag = Damping::new(half_life, dt).trail(self.lag, turn);
        Quat::from_scaled_axis(self.lag) * goal
    }
}

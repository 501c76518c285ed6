//! What a character is doing, and who is moving it.

use super::Movement;
use crate::frame::seconds;

/// The ground speed below which a character stands, as a share of its walking speed.
const STANDING: f32 = 0.05;
/// Seconds that a new gait must last before it counts, so that turning round is not a stop.
const SETTLE: f32 = 0.07;
/// Seconds within which a second move by something else shows that it is no teleport.
const HANDS_OFF: f32 = 0.25;

/// How a character is getting along, for its animation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Gait {
    /// Standing, or pushing against a wall.
    #[default]
    Idle,
    /// Moving at up to its walking speed.
    Walk,
    /// Moving nearer to its running speed.
    Run,
}

/// Reports each change of gait once.
#[derive(Debug, Clone, Copy, Default)]
pub struct GaitWatch {
    gait: Gait,
    next: Gait,
    /// Seconds for which `next` has lasted.
    lasted: f32,
}

impl GaitWatch {
    /// The gait that was last reported.
    pub fn gait(&self) -> Gait {
        self.gait
    }

    /// Returns the new gait, if it changed. `speed` is the true ground speed. `wanted` is the speed
    /// that the player asks for, if the player is in charge: a start to a run is then no walk.
    pub fn update(
        &mut self,
        movement: &Movement,
        speed: f32,
        wanted: Option<f32>,
        dt: f32,
    ) -> Option<Gait> {
        let Movement { walk_speed, run_speed, .. } = *movement;
        let pace = wanted.unwrap_or(speed);
        let now = if speed.min(pace) <= STANDING * walk_speed {
            Gait::Idle
        } else if run_speed > walk_speed && pace > walk_speed.midpoint(run_speed) {
            Gait::Run
        } else {
            Gait::Walk
        };
        self.lasted = if now == self.next { self.lasted } else { 0.0 } + seconds(dt);
        self.next = now;
        (now != self.gait && self.lasted >= SETTLE).then(|| {
            self.gait = now;
            now
        })
    }
}

/// Notices that something else, such as navigation or an animation, is moving a character.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ownership {
    /// Seconds for which the last move by something else still counts.
    recent: f32,
    taken: bool,
}

impl Ownership {
    /// Whether the character may be moved in this step. `moved` says that it is not where the last
    /// step left it. A lone move, such as a teleport, costs only that step.
    pub fn is_free(&mut self, moved: bool, dt: f32) -> bool {
        self.taken = self.recent > 0.0 && (self.taken || moved);
        self.recent = if moved { HANDS_OFF } else { self.recent - seconds(dt) };
        !(moved || self.taken)
    }
}

//! Rigs that feel right untuned, for a 1.8 m character whose origin is at its feet.

use super::Rig;
use crate::aim::LookAt;
use crate::avoid::Avoidance;
use crate::body::{Follow, Orbit};

impl Rig {
    /// Trails its target at a fixed offset and looks at it.
    pub fn follow() -> Self {
        Self::default()
            .with_body(Follow::default())
            .with_aim(LookAt::default())
            .with_avoidance(Avoidance::default())
    }

    /// Orbits its target under the player's control.
    pub fn third_person() -> Self {
        Self::default().with_body(Orbit::default()).with_avoidance(Avoidance::default())
    }

    /// Like [`Self::third_person`], with the target's up as its own.
    pub fn planet() -> Self {
        let mut rig =
            Self::third_person().with_body(Orbit { start_pitch: -25.0, ..Orbit::default() });
        rig.upright.from_target = true;
        rig
    }
}

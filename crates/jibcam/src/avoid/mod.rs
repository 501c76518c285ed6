//! Keeping the camera out of walls: soft avoidance on a rig, and the director's hard guard.

mod boom;
mod guard;
mod probe;
mod sight;

use glam::Vec3;

use crate::Shot;
use crate::setting::{FAR, LONG, settings};
use crate::stage::Context;
use crate::view::Projection;
use boom::{Boom, Temper};
pub use guard::slide;
pub(crate) use guard::{Guard, guard_radius};
use probe::Reach;
pub use sight::{Sight, is_too_close, occluders};

settings! {
    /// How a camera keeps clear of walls and keeps its subject in sight.
    ///
    /// ```
    /// use jibcam::avoid::Avoidance;
    ///
    /// let forest = Avoidance { thin_width: 0.5, ..Avoidance::default() };
    /// let rig = jibcam::Rig::third_person().with_avoidance(forest);
    /// ```
    #[derive(Copy)]
    pub struct Avoidance {
        /// Whether it moves in front of what hides the subject. Otherwise it only slides along
        /// what it touches.
        pull_in: bool = true;
        /// The gap that it leaves in front of a wall.
        margin: f32 = 0.3, in (0.0, FAR);
        /// Posts and rails up to this wide are ignored. 0 ignores nothing.
        thin_width: f32 = 0.2, in (0.0, 100.0);
        /// Seconds ahead that the feeler looks along the camera's motion. 0 has no feeler.
        look_ahead_time: f32 = 0.3, in (0.0, 10.0);
        /// Seconds to move half the way in, for a wall that is yet to arrive. 0 moves at once.
        approach_half_life: f32 = 0.07, in (0.0, LONG);
        /// Seconds that it stays in after a wall has gone.
        hold_time: f32 = 0.35, in (0.0, LONG);
        /// Seconds to win back half the distance once a wall is out of the way. 0 returns at once.
        recovery_half_life: f32 = 0.3, in (0.0, LONG);
        /// The longest that the subject may stay hidden before the camera jumps past the obstacle.
        hidden_time: f32 = 0.4, in (0.0, LONG);
    }
}

/// What a rig's avoidance remembers: three booms, each of which shortens for its own reason.
#[derive(Debug, Clone, Default)]
pub(crate) struct Avoider {
    /// From the target up to the pivot, for a ceiling lower than the pivot.
    neck: Boom,
    /// From the pivot out to the shoulder.
    shoulder: Boom,
    /// From the pivot to the camera.
    arm: Boom,
}

impl Avoider {
    pub fn update(&mut self, settings: &Avoidance, settle: bool, shot: &mut Shot, cx: &Context) {
        let flat = shot.lens.projection == Projection::Orthographic;
        let Some(mut pivot) = shot.pivot.filter(|_| settings.pull_in && !flat) else { return };
        let reach = Reach {
            settings,
            sight: Sight { world: cx.world, thin_width: settings.thin_width, up: shot.up },
            radius: guard_radius(shot) * 1.2,
            dt: cx.frame.real_dt,
            settle,
        };
        if let Some(target) = cx.target {
            let hips = target.position.lerp(pivot, 0.2);
            let duck = self.neck.fold(&reach, hips, pivot, Temper::Plain);
            pivot += duck;
            shot.position += duck;
        }
        shot.position += self.shoulder.fold(&reach, pivot, pivot + shot.shoulder, Temper::Gentle);
        shot.position += self.arm.fold(&reach, pivot, shot.position, Temper::Watchful);
        shot.pivot = Some(pivot);
    }

    pub fn warp(&mut self, offset: Vec3) {
        for boom in [&mut self.neck, &mut self.shoulder, &mut self.arm] {
            boom.warp(offset);
        }
    }
}

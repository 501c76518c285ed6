//! Turning behind the direction of travel when the player leaves the camera alone.

use glam::Vec2;

use crate::Track;
use crate::look::Look;
use crate::motion::{smoothstep, sub_steps, wrap_radians};
use crate::setting::{FAR, LONG, settings};

/// Seconds over which the turn fades in after the delay.
const FADE_IN: f32 = 1.0;
/// Degrees between heading and travel over which the turn fades out, so that a character can run
/// at the camera.
const RUNNING_BACK: (f32, f32) = (90.0, 150.0);

settings! {
    /// How a camera turns behind its target's travel.
    #[derive(Copy)]
    pub struct AutoAlign {
        /// Whether it turns by itself at all.
        enabled: bool = true;
        /// Real seconds without look input before it starts.
        delay: f32 = 2.0, in (0.0, LONG);
        /// Its fastest turn, in degrees a second.
        speed: f32 = 60.0, in (0.0, 1000.0);
        /// Degrees from its goal within which it slows down.
        smooth_range: f32 = 45.0, in (1.0, 180.0);
        /// The target's ground speed at which it turns at full speed. Slower travel turns less.
        full_speed: f32 = 3.0, in (0.001, FAR);
    }
}

impl AutoAlign {
    pub(crate) fn turn(&self, look: &mut Look, target: &Track) {
        if !self.enabled || look.idle <= self.delay || target.dt == 0.0 {
            return;
        }
        let velocity = look.frame.conjugate() * target.velocity;
        let ground = Vec2::new(-velocity.z, velocity.x);
        let pace = smoothstep(0.1 * self.full_speed, self.full_speed, ground.length());
        if pace == 0.0 {
            return;
        }
        let (goal, (count, dt)) = (ground.to_angle(), sub_steps(target.real_dt));
        let range = self.smooth_range.to_radians();
        for left in (0..count).rev() {
            let waited = look.idle - self.delay - (left as f32 + 0.5) * dt;
            let reach = self.speed.to_radians() * pace * smoothstep(0.0, FADE_IN, waited) * dt;
            let step = |yaw: f32| {
                let gap = wrap_radians(goal - yaw);
                let (start, end) = RUNNING_BACK;
                let keen = 1.0 - smoothstep(start, end, gap.abs().to_degrees());
                (reach * keen * (gap.abs() / range).min(1.0)).min(gap.abs()).copysign(gap)
            };
            look.radians.x += step(look.radians.x + step(look.radians.x) / 2.0);
        }
    }
}

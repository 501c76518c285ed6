//! Looking at something without turning, as a 2D camera must.

use glam::{Vec2, Vec3};

use crate::Shot;
use crate::motion::{Damping, steady_lag};
use crate::setting::{LONG, settings};
use crate::stage::{Context, Stage};

settings! {
    /// Slides the view toward the look target, as far as keeps its own subject in sight. With no
    /// subject it centres the look target.
    ///
    /// ```
    /// use jibcam::aim::Pan;
    ///
    /// let duel = jibcam::Rig::follow_2d(1080.0).with_aim(Pan { weight: 0.3, ..Pan::default() });
    /// ```
    pub struct Pan {
        /// The share of the way that the view goes. 1 centres the look target.
        weight: f32 = 0.5, in (0.0, 1.0);
        /// Size of the part of the view that the subject stays in, as a fraction of it.
        hard_limits: Vec2 = Vec2::splat(0.8), in (0.0, 2.0);
        /// Seconds to make up half of the look target's move. 0 follows it rigidly.
        half_life: f32 = 0.1, in (0.0, LONG);
    }
}

impl Stage for Pan {
    /// How far it trails the look target.
    type State = Vec3;

    fn snap(&self, lag: &mut Vec3, _: &Shot, cx: &mut Context) {
        *lag = steady_lag(cx.look_target.map_or(Vec3::ZERO, |it| it.velocity), self.half_life);
    }

    fn update(&self, lag: &mut Vec3, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.look_target else { return };
        *lag = Damping::new(self.half_life, target.dt).trail(*lag, target.travel);
        let (from, rotation) = (shot.position, shot.rolled());
        let seen = |point: Vec3| rotation.conjugate() * (point - from);
        let mut shift = seen(target.position + *lag).truncate();
        if let Some(subject) = shot.subject.map(seen) {
            let at = subject.truncate();
            let reach = (shot.spread().half_size(-subject.z) * self.hard_limits).max(at.abs());
            shift = (shift * self.weight).min(at + reach).max(at - reach);
        }
        shot.position += rotation * shift.extend(0.0);
        if let Some(bounds) = cx.bounds {
            shot.position = bounds.hold(shot, from);
        }
    }
}

//! The ways in which a camera moves after its target.

use glam::{Quat, Vec3};

use super::Follow;
use crate::Track;
use crate::motion::{Damping, Spring, smoothstep, steady_lag};

/// A chase has no closed form. Steps of the same small length give one path at any frame rate.
const CHASE_RATE: f32 = 960.0;
const MOST_CHASE_STEPS: f32 = 128.0;

/// How a camera moves after its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FollowStyle {
    /// Copies the target's position.
    Locked,
    /// Closes half the gap in each `half_life`.
    Smooth,
    /// Like `Smooth`, with momentum: it also starts softly.
    Spring,
    /// Arrives exactly `duration` after the target sets off, then stays with it until it stops.
    Timed,
    /// Moves at `speed`, on a `leash`.
    ConstantSpeed,
    /// Moves at `speed` to a point `lead` ahead of the target's travel.
    Predictive,
}

/// Where the camera is behind its goal.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Trail {
    pub lag: Vec3,
    velocity: Vec3,
    /// A timed trip: its age, and its start as seen from the goal.
    trip: Option<(f32, Vec3)>,
}

impl Follow {
    /// The trail behind a target that has always kept `velocity`.
    pub(super) fn settled(&self, velocity: Vec3, axes: Quat) -> Trail {
        let scaled = axes * (axes.conjugate() * velocity * self.half_life);
        let (way, speed) = velocity.normalize_and_length();
        let lag = match self.style {
            FollowStyle::Smooth => steady_lag(scaled, 1.0),
            FollowStyle::Spring => Spring::steady(scaled, 1.0).lag,
            FollowStyle::ConstantSpeed | FollowStyle::Predictive if speed > self.speed => {
                way * -self.reach()
            }
            FollowStyle::Predictive if speed > 0.0 => way * self.lead,
            _ => Vec3::ZERO,
        };
        let arrived = (speed > 0.0).then_some((f32::INFINITY, Vec3::ZERO));
        Trail { lag, velocity, trip: arrived.filter(|_| self.style == FollowStyle::Timed) }
    }

    #[inline]
    pub(super) fn trail(&self, trail: &mut Trail, target: &Track, axes: Quat) {
        // The style may change at any time, and must find nothing stale.
        if self.style != FollowStyle::Timed {
            trail.trip = None;
        }
        if self.style != FollowStyle::Spring {
            trail.velocity = target.velocity;
        }
        let even = self.half_life == Vec3::splat(self.half_life.x);
        if self.style == FollowStyle::Smooth && even {
            trail.lag = Damping::new(self.half_life.x, target.dt).trail(trail.lag, target.travel);
            return;
        }
        match self.style {
            FollowStyle::Locked => *trail = Trail::default(),
            FollowStyle::Smooth | FollowStyle::Spring => self.damp(trail, target, axes),
            FollowStyle::Timed => self.travel(trail, target),
            FollowStyle::ConstantSpeed | FollowStyle::Predictive => self.chase(trail, target),
        }
    }

    fn damp(&self, trail: &mut Trail, target: &Track, axes: Quat) {
        let [mut lag, mut velocity, travel] =
            [trail.lag, trail.velocity, target.travel].map(|it| axes.conjugate() * it);
        for i in 0..3 {
            if self.style == FollowStyle::Spring {
                let mut spring = Spring { lag: lag[i], velocity: velocity[i] };
                spring.trail(travel[i], self.half_life[i], target.dt);
                (lag[i], velocity[i]) = (spring.lag, spring.velocity);
            } else {
                lag[i] = Damping::new(self.half_life[i], target.dt).trail(lag[i], travel[i]);
            }
        }
        (trail.lag, trail.velocity) = (axes * lag, axes * velocity);
    }

    fn travel(&self, trail: &mut Trail, target: &Track) {
        let (age, start) = trail.trip.unwrap_or((0.0, trail.lag));
        let (age, start) = (age + target.dt, start - target.travel);
        // Sixty steps of a sixtieth add up to a hair under a second.
        let over = age >= self.duration - 1e-4;
        let rests = is_still(target) && (over || start.length() <= self.tolerance);
        if rests || (trail.trip.is_none() && start == Vec3::ZERO) {
            *trail = Trail::default();
        } else {
            let left = if over { 0.0 } else { 1.0 - smoothstep(0.0, self.duration, age) };
            (trail.lag, trail.trip) = (start * left, Some((age, start)));
        }
    }

    fn chase(&self, trail: &mut Trail, target: &Track) {
        let lead = if self.style == FollowStyle::Predictive { self.lead } else { 0.0 };
        let (goal, reach) = (target.travel.normalize_or_zero() * lead, self.reach());
        let count = (target.dt * CHASE_RATE).round().clamp(1.0, MOST_CHASE_STEPS);
        let (travel, step) = (target.travel / count, self.speed * target.dt / count);
        for _ in 0..count as u32 {
            let gap = trail.lag - travel - goal;
            trail.lag = goal + (gap - gap.clamp_length_max(step));
            if reach > 0.0 {
                trail.lag = trail.lag.clamp_length_max(reach);
            }
        }
        if is_still(target) && trail.lag.length() <= self.tolerance {
            trail.lag = Vec3::ZERO;
        }
    }

    /// The leash, which never holds a predictive camera back from its lead.
    fn reach(&self) -> f32 {
        let leads = self.style == FollowStyle::Predictive && self.leash > 0.0;
        if leads { self.leash.max(self.lead) } else { self.leash }
    }
}

fn is_still(target: &Track) -> bool {
    target.dt > 0.0 && target.travel == Vec3::ZERO
}

//! A line that shortens for walls and grows back gently.

use glam::Vec3;

use super::{Avoidance, Sight};
use crate::motion::{Spring, decay};

/// The fastest move in, in units a second: three quarters of a metre in a frame at 60 fps.
const RUSH_SPEED: f32 = 45.0;
/// The fastest move back out.
const RETURN_SPEED: f32 = 9.0;
/// A swing faster than this, in radians a second, is a flick, and the boom may jump with it.
const FLICK: f32 = 2.1;
/// The farthest that the feeler strays from the boom, as a share of its length.
const FEELER_SPREAD: f32 = 0.6;
/// Smooths the motion that aims the feeler, so that it scans outward and skips nothing.
const FEELER_HALF_LIFE: f32 = 0.06;
/// A boom keeps this much length, so that it keeps a direction.
const STUB: f32 = 0.02;

/// What every boom of a rig shares in one frame.
pub(super) struct Reach<'a> {
    pub settings: &'a Avoidance,
    pub sight: Sight<'a>,
    /// Of the sphere that must fit at the boom's tip.
    pub radius: f32,
    pub dt: f32,
    pub settle: bool,
}

/// How a boom meets a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Temper {
    /// One ray; it moves in at once.
    Plain,
    /// One ray and a feeler; it always eases, since a later boom keeps the camera safe.
    Gentle,
    /// A swept sphere and a feeler; it waits a moment behind an obstacle that may pass.
    Watchful,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Boom {
    /// The last root, direction and full length.
    last: Option<(Vec3, Vec3, f32)>,
    /// The length that it is easing to, and how far it is from that.
    goal: f32,
    spring: Spring<f32>,
    hold: f32,
    /// The smoothed velocities of the root, and of the tip at full length.
    drift: [Vec3; 2],
    /// Seconds for which something has stood between root and tip.
    hidden: f32,
}

impl Boom {
    /// How far to move `tip` toward `root`.
    pub fn fold(&mut self, reach: &Reach, root: Vec3, tip: Vec3, temper: Temper) -> Vec3 {
        let (direction, full) = (tip - root).normalize_and_length();
        if full <= STUB {
            self.last = None;
            return Vec3::ZERO;
        }
        let (clear, wall) = clear_length(reach, root, direction, full, temper);
        let last = self.last.replace((root, direction, full));
        let Some((old_root, old_direction, old_full)) = last.filter(|_| !reach.settle) else {
            *self = Self { last: self.last, goal: clear, ..Self::default() };
            return direction * (clear - full);
        };
        let old_length = self.goal + self.spring.lag;
        if self.goal >= old_full {
            // Zoom and lag pass straight through a boom that nothing holds.
            self.goal = full;
        }
        let length = (self.goal + self.spring.lag).clamp(STUB, full);

        let moved = [root - old_root, tip - (old_root + old_direction * old_full)];
        let felt = if temper == Temper::Plain { full } else { self.feel(reach, root, tip, moved) };
        let swing = direction.distance(old_direction) / (FLICK * reach.dt).max(1e-9);
        let rush = RUSH_SPEED * reach.dt * swing.max(1.0).powi(2);

        let spots = (old_root + old_direction * old_length, root + direction * length);
        let behind = temper == Temper::Watchful && wall.is_some_and(|wall| wall < length);
        if self.waits(reach, behind, spots, length - clear) {
            (self.goal, self.spring) = (length, Spring::default());
            return direction * (length - full);
        }
        let mut eased = self.ease(reach, length, clear.min(felt), full).max(length - rush);
        if temper != Temper::Gentle && eased > clear {
            eased = clear.max(length - rush).min(eased);
            self.spring.velocity = self.spring.velocity.min(0.0);
        }
        self.spring.lag = eased - self.goal;
        direction * (eased - full)
    }

    pub fn warp(&mut self, offset: Vec3) {
        if let Some((root, ..)) = &mut self.last {
            *root += offset;
        }
    }

    /// The clear length along the line where the boom will soon be.
    fn feel(&mut self, reach: &Reach, root: Vec3, tip: Vec3, moved: [Vec3; 2]) -> f32 {
        if reach.dt > 0.0 {
            let keep = decay(FEELER_HALF_LIFE, reach.dt);
            self.drift = [0, 1].map(|end| (moved[end] / reach.dt).lerp(self.drift[end], keep));
        }
        let (direction, full) = (tip - root).normalize_and_length();
        let [mut root_lead, tip_lead] = self.drift.map(|drift| {
            let lead = drift.reject_from_normalized(direction) * reach.settings.look_ahead;
            lead.clamp_length_max(FEELER_SPREAD * full)
        });
        let matters = |lead: Vec3| lead.length_squared() > reach.radius * reach.radius / 4.0;
        if !matters(root_lead) && !matters(tip_lead) {
            return full;
        }
        let swing = tip_lead - root_lead;
        // A character that heads for a wall or the floor will stop short of it.
        if matters(root_lead)
            && let Some(hit) = reach.sight.blocker(root, root + root_lead * 1.5)
        {
            root_lead =
                root_lead.clamp_length_max((hit.distance - reach.settings.margin).max(0.0) / 1.5);
        }
        let ahead = (tip - root + swing).normalize();
        clear_length(reach, root + root_lead, ahead, full, Temper::Plain).0
    }

    /// Whether to stay put behind an obstacle: passing it would be a jump, and it may go by itself.
    fn waits(&mut self, reach: &Reach, behind: bool, spots: (Vec3, Vec3), to_go: f32) -> bool {
        if !behind {
            self.hidden = 0.0;
            return false;
        }
        let patience = reach.settings.hidden_time - to_go / RUSH_SPEED;
        self.hidden += reach.dt;
        if self.hidden < patience && reach.sight.blocker(spots.0, spots.1).is_some() {
            // The tip itself ran into the obstacle.
            self.hidden = f32::MAX;
        }
        self.hidden < patience
    }

    /// Moves toward `wanted`: in quickly, and out slowly after a hold.
    fn ease(&mut self, reach: &Reach, length: f32, wanted: f32, full: f32) -> f32 {
        let settings = reach.settings;
        self.hold -= reach.dt;
        if wanted < full && wanted <= self.goal {
            (self.goal, self.hold) = (wanted, settings.hold_time);
        } else if self.hold <= 0.0 {
            self.goal = wanted;
        }
        self.goal = self.goal.min(full);
        self.spring.lag = length - self.goal;
        if self.spring.lag.abs() < 1e-4 {
            self.spring = Spring::default();
            return self.goal;
        }
        let outward = self.spring.lag < 0.0;
        let half_life =
            if outward { settings.recovery_half_life } else { settings.approach_half_life };
        // Speed from moving in would carry a slow return further in.
        self.spring.velocity = self.spring.velocity.max(if outward { 0.0 } else { -RUSH_SPEED });
        self.spring.trail(0.0, half_life, reach.dt);
        let most = if half_life > 0.0 { length + RETURN_SPEED * reach.dt } else { full };
        let eased = self.goal + self.spring.lag;
        if outward { eased.min(most).min(self.goal) } else { eased.max(self.goal) }
    }
}

/// How long the boom can be, and the distance of the wall on its centre line.
fn clear_length(
    reach: &Reach,
    root: Vec3,
    direction: Vec3,
    full: f32,
    temper: Temper,
) -> (f32, Option<f32>) {
    let margin = reach.settings.margin.max(reach.radius);
    let wall = reach.sight.blocker(root, root + direction * (full + margin));
    let mut clear = wall.map_or(full, |hit| {
        // Along a glancing wall the sphere touches long before its centre does.
        let facing = (-direction.dot(hit.normal)).max(0.02);
        let gap = margin.max(reach.radius * 1.1 / facing);
        (hit.distance - gap).max(hit.distance * 0.2).min(full)
    });
    if temper == Temper::Watchful
        && let Some(hit) = reach.sight.swept_blocker(root, root + direction * clear, reach.radius)
    {
        clear = clear.min(hit.distance);
    }
    (clear.max(STUB), wall.map(|hit| hit.distance))
}

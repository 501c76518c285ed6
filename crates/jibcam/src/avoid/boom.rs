//! A line that shortens for walls and grows back gently.

use glam::Vec3;

use super::probe::{Feeler, Reach, Reading, STUB};
use crate::motion::Spring;

/// The fastest move in, in units a second: three quarters of a metre in a frame at 60 fps.
const RUSH_SPEED: f32 = 45.0;
/// The fastest move back out.
const RETURN_SPEED: f32 = 9.0;
/// A swing faster than this, in radians a second, is a flick, and the boom may jump with it.
const FLICK: f32 = 2.1;
/// A feeler only guesses, so it never takes the camera nearer to the subject than this.
const ELBOW_ROOM: f32 = 1.2;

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
    /// Seconds for which something has stood between root and tip.
    hidden: f32,
    feeler: Feeler,
    /// The length at which the sphere last met something, or for a plain boom the ray.
    checked: Reading,
}

impl Boom {
    /// How far to move `tip` toward `root`.
    pub fn fold(&mut self, reach: &Reach, root: Vec3, tip: Vec3, temper: Temper) -> Vec3 {
        let (direction, full) = (tip - root).normalize_and_length();
        if full <= STUB {
            self.last = None;
            return Vec3::ZERO;
        }
        let last = self.last.replace((root, direction, full));
        let Some((old_root, old_direction, old_full)) = last.filter(|_| !reach.settle) else {
            *self = Self { last: self.last, ..Self::default() };
            self.goal = self.probe(reach, root, direction, full, temper).0.min(full);
            return direction * (self.goal - full);
        };
        let old_length = self.goal + self.spring.lag;
        if self.goal >= old_full {
            // Zoom and lag pass straight through a boom that nothing holds.
            self.goal = full;
        }
        let length = (self.goal + self.spring.lag).clamp(STUB, full);
        // While it is held in, what lies farther out changes nothing, and a miss is cheap.
        let range =
            if self.hold > reach.dt { (length.max(self.goal) + 0.01).min(full) } else { full };
        let (clear, wall) = self.probe(reach, root, direction, range, temper);

        let moved = [root - old_root, tip - (old_root + old_direction * old_full)];
        let felt = match temper {
            Temper::Plain => f32::INFINITY,
            Temper::Gentle => self.feeler.feel(reach, root, tip, range, moved),
            Temper::Watchful => self.feeler.feel(reach, root, tip, range, moved).max(ELBOW_ROOM),
        };
        let swing = direction.distance(old_direction) / (FLICK * reach.dt).max(1e-9);
        let rush = RUSH_SPEED * reach.dt * swing.max(1.0).powi(2);

        let spots = (old_root + old_direction * old_length, root + direction * length);
        let behind = temper == Temper::Watchful && wall.is_some_and(|wall| wall < length);
        if self.waits(reach, behind, spots, length - clear) {
            (self.goal, self.spring) = (length, Spring::default());
            return direction * (length - full);
        }
        let wanted = clear.min(felt).min(full);
        let clear = if self.feeler.is_short(reach, moved) { wanted } else { clear };
        let mut eased = self.ease(reach, length, wanted, full).max(length - rush);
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

    /// The length at which something within `range` stops the boom, and the distance of the wall
    /// on its centre line.
    fn probe(
        &mut self,
        reach: &Reach,
        root: Vec3,
        direction: Vec3,
        range: f32,
        temper: Temper,
    ) -> (f32, Option<f32>) {
        let line = || reach.line(root, direction, range);
        match temper {
            Temper::Plain => (self.checked.read(reach.dt, || line().0), None),
            Temper::Gentle => line(),
            Temper::Watchful => {
                let (clear, wall) = line();
                let swept = self.checked.read(reach.dt, || {
                    let end = root + direction * clear.min(range);
                    let hit = reach.sight.swept_blocker(root, end, reach.radius);
                    hit.map_or(f32::INFINITY, |hit| hit.distance.max(STUB))
                });
                (clear.min(swept), wall)
            }
        }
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

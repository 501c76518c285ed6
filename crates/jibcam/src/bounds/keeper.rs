//! Keeping one view in a room from frame to frame.
//!
//! The best place for the view may jump, as when it clears a step in a wall. The view itself never
//! does: it eases over, inside the room.

use glam::DVec2;

use super::outline::Window;
use super::place::{SEEDS, Wish, improve, soften};
use super::room::Room;
use crate::motion::decay;

/// The best place has jumped when it moves more than this many times as far as its goal, or twice
/// that many times as far as what the goal follows.
const PACE: f64 = 1.5;
/// Seconds in which the view makes up half of a jump.
const CATCH_UP: f32 = 0.07;
/// How quickly it gathers speed for that, and its least speed, in half-sizes of the view.
const ACCELERATION: f64 = 20.0;
const CREEP: f64 = 0.4;
/// Seconds for which a view may find no way to its best place before it cuts there.
const PATIENCE: f32 = 0.15;
/// Seconds between searches for a better place far away.
const SEARCH_INTERVAL: f32 = 0.045;

/// Points are in the world's axes.
#[derive(Debug, Clone, Default)]
pub(super) struct Keeper {
    best: Window,
    /// `best` after soft edges.
    ideal: Window,
    shown: Window,
    /// The last wish's goal, centre and target.
    asked: [DVec2; 3],
    full: DVec2,
    right: DVec2,
    chase: Chase,
    /// Counts of frames, and of searches for a better place.
    turns: [usize; 2],
    since_search: f32,
}

/// How the view is making up a jump.
#[derive(Debug, Clone, Copy, Default)]
struct Chase {
    /// Along each axis of the view: of its centre, and of its size.
    speeds: [DVec2; 2],
    /// A point that the view passes to get round something.
    detour: Option<DVec2>,
    stuck_for: f32,
}

impl Keeper {
    /// Settles in the room.
    pub fn new(room: &Room, wish: &Wish) -> Self {
        let start = room.grow(room.enter(wish.centre));
        let best =
            (0..4 * SEEDS.len()).fold(start, |best, turn| improve(room, wish, best, turn, true));
        let (ideal, mut keeper) = (soften(room, wish, best), Self::default());
        keeper.remember(room, wish, wish.goal(room, &best), [best, ideal, ideal]);
        keeper
    }

    fn remember(&mut self, room: &Room, wish: &Wish, goal: DVec2, windows: [Window; 3]) {
        [self.best, self.ideal, self.shown] =
            windows.map(|window| Window { centre: room.world(window.centre), ..window });
        self.asked = [goal, wish.centre, wish.target].map(|point| room.world(point));
        (self.full, self.right) = (room.full, room.right);
    }

    /// Whether the view is still making up a jump.
    pub fn is_behind(&self) -> bool {
        self.shown != self.ideal
    }

    pub fn warp(&mut self, offset: DVec2) {
        let centres = [&mut self.best, &mut self.ideal, &mut self.shown].map(|it| &mut it.centre);
        let points = centres.into_iter().chain(&mut self.asked).chain(&mut self.chase.detour);
        points.for_each(|point| *point += offset);
    }

    /// The window to show, in the view's axes.
    pub fn update(&mut self, room: &Room, wish: &Wish) -> Window {
        let seen = |window: Window| Window { centre: room.seen(window.centre), ..window };
        let within = |window: Window| room.contains(seen(window).centre);
        if wish.reshaped && !(within(self.best) && within(self.shown)) {
            *self = Self::new(room, wish);
        }
        self.since_search += wish.dt;
        let seeks = self.since_search >= SEARCH_INTERVAL;
        self.turns[0] = self.turns[0].wrapping_add(1);
        if seeks {
            (self.since_search, self.turns[1]) = (0.0, self.turns[1].wrapping_add(1));
        }
        let turn = self.turns[usize::from(seeks)];
        let best = improve(room, wish, room.fit(seen(self.best), room.full), turn, seeks);
        let ideal = soften(room, wish, best);

        let goal = wish.goal(room, &best);
        let most = self.explained(room, wish, goal);
        let (step, growth) = (ideal.centre - seen(self.ideal).centre, ideal.half - self.ideal.half);
        let mut shown = ideal;
        if self.is_behind() || step.length().max(growth.length()) > most {
            let before = seen(self.shown);
            let carried = Window {
                centre: before.centre + step.clamp_length_max(most),
                half: before.half + growth.clamp_length_max(most),
            };
            shown = self.chase.advance(room, before, carried, ideal, wish.dt);
        }
        if shown == ideal {
            self.chase = Chase::default();
        }
        self.remember(room, wish, goal, [best, ideal, shown]);
        shown
    }

    /// How far the best place may have moved without its being a jump.
    fn explained(&self, room: &Room, wish: &Wish, goal: DVec2) -> f64 {
        if wish.reshaped {
            return f64::INFINITY;
        }
        let [led, centre, target] = self.asked.map(|point| room.seen(point));
        let cause = centre.distance(wish.centre).max(target.distance(wish.target));
        let turned = room.right.distance(self.right) * room.full.length();
        let changed = self.full.distance(room.full) + turned;

        let drive = led.distance(goal).min(2.0 * cause);
        PACE * (drive + 2.0 * changed) + 100.0 * room.tolerance
    }
}

impl Chase {
    /// Eases from `before` toward `ideal`. `carried` is `before` moved on with the goal.
    fn advance(
        &mut self,
        room: &Room,
        before: Window,
        carried: Window,
        ideal: Window,
        dt: f32,
    ) -> Window {
        let (unit, time) = (room.full.max_element(), f64::from(dt));
        let (creep, share) = (CREEP * unit * time, f64::from(1.0 - decay(CATCH_UP, dt)));
        // Each axis by itself, so that one that a wall holds does not slow the other.
        let toward = |from: DVec2, to: DVec2, speed: DVec2| {
            let most = ((to - from).abs() * share + creep)
                .min((speed + ACCELERATION * unit * time) * time);
            to + (from - to) - (from - to).clamp(-most, most)
        };
        let half = toward(carried.half, ideal.half, self.speeds[1]).max(room.full * 1e-3);
        let resized = room.fit(before, room.within_view(half));
        let near = |a: DVec2, b: DVec2| a.abs_diff_eq(b, 4.0 * room.tolerance);
        let arrives = |from: Window| near(room.slide(from, ideal.centre).centre, ideal.centre);
        self.detour.take_if(|_| arrives(resized));
        let (from, heading) = match self.detour {
            Some(detour) => (resized.centre, room.seen(detour)),
            None => (carried.centre, ideal.centre),
        };
        let (shown, contacts) = room.slide_against(resized, toward(from, heading, self.speeds[0]));
        if near(shown.centre, ideal.centre) && near(shown.half, ideal.half) {
            return ideal;
        }
        if dt <= 0.0 {
            return shown;
        }
        let gain = |from: DVec2, to: DVec2, goal: DVec2| {
            ((from - goal).abs() - (to - goal).abs()).max(DVec2::ZERO) / time
        };
        self.speeds =
            [gain(from, shown.centre, heading), gain(carried.half, shown.half, ideal.half)];
        let moved = (shown.centre - before.centre).abs().max(self.speeds[1] * time).max_element();
        if moved >= creep.min(ACCELERATION * unit * time * time) / 4.0 {
            self.stuck_for = 0.0;
            return shown;
        }
        if self.detour.is_none() {
            let ways = contacts
                .walls()
                .iter()
                .flat_map(|it| [it.normal.perp(), -it.normal.perp(), it.normal]);
            let aside = [0.25, 0.75, 2.0, 4.0].into_iter().flat_map(|reach| {
                ways.clone().map(move |way| room.slide(shown, shown.centre + way * reach * unit))
            });
            self.detour = aside.into_iter().find(|it| arrives(*it)).map(|it| room.world(it.centre));
        }
        self.stuck_for += dt;
        if self.stuck_for > PATIENCE { ideal } else { shown }
    }
}

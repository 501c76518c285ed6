//! The best place for a view in a room.
//!
//! It slides along the walls after its goal. Sliding alone would catch on a step in a wall, or lose
//! a target that enters a side passage, so other places challenge it.

use glam::DVec2;

use super::outline::Window;
use super::room::Room;

/// A target beyond this share of the view's half-size is on its way out of it.
const BRINK: f64 = 0.6;
/// Where challengers grow from, in half-sizes of the view from the target.
pub(super) const SEEDS: [[f64; 2]; 5] =
    [[0.0, 0.0], [0.7, 0.7], [-0.7, -0.7], [0.7, -0.7], [-0.7, 0.7]];
/// How far beyond the target a passage is looked for, in the same unit.
const AHEAD: f64 = 0.4;

/// What a view asks of a room in one frame, in the view's axes.
pub(super) struct Wish {
    pub centre: DVec2,

    /// What should stay in sight.
    pub target: DVec2,
    /// Where that has jumped from. Without it, corners do not lead the view.
    pub ground: Option<DVec2>,
    pub softness: f64,
    pub dt: f32,
    /// Whether the room itself has changed, which shows at once.
    pub reshaped: bool,
}

impl Wish {
    /// Where `window` should be.
    pub fn goal(&self, room: &Room, window: &Window) -> DVec2 {
        let half = window.half.max(room.full * 1e-3);
        self.ground.map_or(self.centre, |it| room.round_corners(self.centre, self.target, it, half))
    }
}

/// Slides `window` toward the goal, and lets other places challenge it. Challenges from afar are
/// costly, so they come only when `seeks` says so, and take turns.
pub(super) fn improve(
    room: &Room,
    wish: &Wish,
    window: Window,
    turn: usize,
    seeks: bool,
) -> Window {
    let goal = wish.goal(room, &window);
    let (mut best, contacts) = room.slide_against(window, goal);
    best = regrown(room, best);
    let (short, whole) = (goal - best.centre, room.share(&best) == DVec2::ONE);
    let caught = contacts.walls().len() > 1;
    if !(seeks || caught) || (whole && short.abs_diff_eq(DVec2::ZERO, room.tolerance)) {
        return best;
    }
    let strays = !whole || beyond(room, &best, wish.target, BRINK) > 0.0;
    let target = Some(wish.target).filter(|target| strays && room.contains(*target));
    let out = (wish.target - best.centre) / room.full;
    if let [one, other, ..] = contacts.walls() {
        // Caught between two walls: back away from one, to pass the other.
        let (back, on) = if turn.is_multiple_of(2) { (one, other) } else { (other, one) };
        let along = on.normal.perp() * on.normal.perp_dot(back.normal).signum();
        let depth = (-short.dot(on.normal)).max(0.0);
        let backed = room.slide(best, best.centre + along * depth);
        let passed = room.slide(backed, backed.centre - on.normal * depth);
        let rival = room.slide(passed, goal);
        best = if beats(room, wish, target, &rival, &best) { rival } else { best };
    }
    if !seeks {
        return best;
    }
    let ahead = [DVec2::X, DVec2::Y].map(|axis| {
        let point = target? + axis * out.signum() * AHEAD * room.full;
        (out.dot(axis).abs() >= BRINK && room.contains(point)).then_some(point)
    });
    // A dent in a wall is no reason to zoom in: there must be a way on.
    let may_shrink = !whole || ahead != [None; 2] || out.abs().max_element() > 1.0 + AHEAD / 2.0;
    let offset = DVec2::from(SEEDS[turn % SEEDS.len()]) * room.full;
    let nearby = match target {
        Some(target) => Some(target + offset),
        None if !whole => Some(best.centre + offset),
        None => (offset == DVec2::ZERO).then_some(wish.centre),
    };
    for seed in ahead.into_iter().flatten().chain(nearby.filter(|it| room.contains(*it))) {
        let grown = room.grow(seed);
        if may_shrink || room.share(&grown) == DVec2::ONE {
            let rival = regrown(room, room.slide(grown, wish.goal(room, &grown)));
            best = if beats(room, wish, target, &rival, &best) { rival } else { best };
        }
    }
    best
}

fn regrown(room: &Room, window: Window) -> Window {
    if window.half == room.full { window } else { room.fit(window, room.full) }
}

/// Whether `rival` is the better place. Losing the target is worst, then a smaller view, then
/// distance from the goal.
fn beats(room: &Room, wish: &Wish, target: Option<DVec2>, rival: &Window, best: &Window) -> bool {
    let zoom = |window: &Window| -room.share(window).min_element().max(1e-9).ln();
    let change = zoom(rival) - zoom(best);
    // A change of size takes time, so it starts well before the target is lost, and zooming in
    // must be well worth it, or the view would pump.
    let (goal, foresight) =
        if change.abs() > 1e-3 { (wish.centre, 8.0) } else { (wish.goal(room, best), 0.3) };
    let margin = if change > 1e-3 { 0.4 } else { 1e-3 };
    let cost = |window: &Window| {
        let out = |share| target.map_or(0.0, |target| beyond(room, window, target, share));
        let away = (window.centre - goal).abs().element_sum() / room.full.min_element();
        30.0 * out(1.0) + foresight * out(BRINK) + 0.3 * away
    };
    cost(rival) + 3.0 * change + margin < cost(best)
}

/// How far `target` is outside `share` of what `window` shows, in half-sizes of the view.
fn beyond(room: &Room, window: &Window, target: DVec2, share: f64) -> f64 {
    let half = if room.zooms { window.half } else { room.full };
    (Window { half: half * share, ..*window }.outside(target) / room.full).max_element()
}

/// Holds `window` off the walls that it nears, so that it slows evenly to a stop at each.
pub(super) fn soften(room: &Room, wish: &Wish, window: Window) -> Window {
    let (soft, mut shift) = (wish.softness, DVec2::ZERO);
    if soft <= 0.0 {
        return window;
    }
    for way in [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y] {
        let ahead = Window { centre: window.centre + way * soft, ..window };
        if let Some((share, _)) = room.sweep(window, ahead) {
            let (gap, beyond) =
                (share * soft, way.dot(wish.goal(room, &window) - window.centre).max(0.0));
            let kept = (gap - beyond + soft).max(0.0).powi(2) / (4.0 * soft);
            shift -= way * (kept - gap).max(0.0);
        }
    }
    room.slide(window, window.centre + shift)
}

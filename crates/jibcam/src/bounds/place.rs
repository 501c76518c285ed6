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
    /// `centre` before corners led it.
    pub unled: DVec2,
    /// What should stay in sight.
    pub target: DVec2,
    pub softness: f64,
    pub dt: f32,
    /// Whether the room itself has changed, which shows at once.
    pub reshaped: bool,
}

impl Wish {
    /// Where `window` should be. Corners lead only a whole view: they would lead one that has
    /// shrunk into a passage out of it again.
    pub fn goal(&self, room: &Room, window: &Window) -> DVec2 {
        if room.share(window) == DVec2::ONE { self.centre } else { self.unled }
    }
}

/// Slides `window` toward the goal, and lets other places challenge it. Challenges are costly, so
/// they take turns.
pub(super) fn improve(room: &Room, wish: &Wish, window: Window, turn: usize) -> Window {
    let (mut best, contacts) = room.slide_against(window, wish.goal(room, &window));
    if best.half != room.full {
        best = room.fit(best, room.full);
    }
    let (short, whole) = (wish.goal(room, &best) - best.centre, room.share(&best) == DVec2::ONE);
    if whole && short.abs_diff_eq(DVec2::ZERO, room.tolerance) {
        return best;
    }
    let strays = !whole || beyond(room, &best, wish.target, BRINK) > 0.0;
    let target = Some(wish.target).filter(|target| strays && room.contains(*target));
    let challenge = |best: &mut Window, rival: Window| {
        if beats(room, wish, target, &rival, best) {
            *best = rival;
        }
    };
    if let [one, other, ..] = contacts.walls() {
        // Caught between two walls: back away from one, to pass the other.
        let (back, on) = if turn.is_multiple_of(2) { (one, other) } else { (other, one) };
        let along = on.normal.perp() * on.normal.perp_dot(back.normal).signum();
        let depth = (-short.dot(on.normal)).max(0.0);
        let backed = room.slide(best, best.centre + along * depth);
        let passed = room.slide(backed, backed.centre - on.normal * depth);
        challenge(&mut best, room.slide(passed, wish.goal(room, &passed)));
    }
    let seed = if turn.is_multiple_of(2) {
        target.map(|target| {
            let out = (target - best.centre) / room.full;
            let lost = beyond(room, &best, target, 1.0) > 0.0;
            let way =
                DVec2::select(out.abs().cmpge(DVec2::splat(BRINK)), out.signum(), DVec2::ZERO);
            if lost { target } else { target + way * AHEAD * room.full }
        })
    } else {
        let offset = DVec2::from(SEEDS[turn / 2 % SEEDS.len()]) * room.full;
        match target {
            Some(target) => Some(target + offset),
            None if !whole => Some(best.centre + offset),
            None => (offset == DVec2::ZERO).then_some(wish.centre),
        }
    };
    if let Some(point) = seed.filter(|point| room.contains(*point)) {
        let grown = room.grow(point);
        let rival = room.slide(grown, wish.goal(room, &grown));
        challenge(
            &mut best,
            if rival.half == room.full { rival } else { room.fit(rival, room.full) },
        );
    }
    best
}

/// Whether `rival` is the better place. Losing the target is worst, then a smaller view, then
/// distance from the goal.
fn beats(room: &Room, wish: &Wish, target: Option<DVec2>, rival: &Window, best: &Window) -> bool {
    let zoom = |window: &Window| -room.share(window).min_element().max(1e-9).ln();
    let change = zoom(rival) - zoom(best);
    // A change of size takes time, so it starts well before the target is lost, and zooming in
    // must be well worth it, or the view would pump.
    let (goal, foresight) =
        if change.abs() > 1e-3 { (wish.unled, 8.0) } else { (wish.goal(room, best), 0.3) };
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

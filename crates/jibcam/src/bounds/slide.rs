//! Moving and growing a window so that it never crosses the room's outline.

use glam::{DMat2, DVec2};

use super::outline::Window;
use super::room::{Room, Wall};

/// The most sweeps in one move. What is left of the move waits for the next frame.
const SWEEPS: usize = 24;
/// A window stops growing in a wedge that would push it this many times as far as it grows.
const WEDGE: f64 = 3.0;

/// The walls that a window touches.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Contacts {
    walls: [Wall; 4],
    count: usize,
}

impl Contacts {
    pub fn walls(&self) -> &[Wall] {
        &self.walls[..self.count]
    }

    /// Adds `wall`, and drops those that `window` has left.
    fn meet(&mut self, wall: Wall, window: &Window, tolerance: f64) {
        let before = std::mem::take(self);
        let touched = before.walls().iter().filter(|old| old.gap(window) < 4.0 * tolerance);
        for wall in [&wall].into_iter().chain(touched).take(self.walls.len()) {
            self.walls[self.count] = *wall;
            self.count += 1;
        }
    }

    /// The window nearest to `goal` that is in front of every wall. Distance is in shares of the
    /// view, so that a slanted wall pushes it along its diagonal and its target stays in sight.
    fn nearest(&self, goal: Window, room: &Room) -> Option<Window> {
        let (tolerance, cost) = (room.tolerance, |push: DVec2| (push / room.full).length_squared());
        let mut best: Option<DVec2> = None;
        let mut offer = |push: DVec2| {
            let window = Window { centre: goal.centre + push, ..goal };
            if best.is_none_or(|best| cost(push) < cost(best))
                && self.walls().iter().all(|wall| wall.gap(&window) >= -tolerance)
            {
                best = Some(push);
            }
        };
        offer(DVec2::ZERO);
        for (index, one) in self.walls().iter().enumerate() {
            let way = one.normal * room.full * room.full;
            offer(way * (-one.gap(&goal) / way.dot(one.normal)));
            for other in &self.walls[..index] {
                let normals = DMat2::from_cols(one.normal, other.normal).transpose();
                if normals.determinant().abs() > 1e-9 {
                    offer(normals.inverse() * -DVec2::new(one.gap(&goal), other.gap(&goal)));
                }
            }
        }
        best.map(|push| Window { centre: goal.centre + push, ..goal })
    }
}

impl Room<'_> {
    /// Moves `window` to `aim`, or to the wall on the way, which it adds to `contacts`.
    fn advance(&self, window: &mut Window, aim: Window, contacts: &mut Contacts) -> bool {
        let Some((share, wall)) = self.sweep(*window, aim) else {
            *window = aim;
            return true;
        };
        window.centre = window.centre.lerp(aim.centre, share);
        window.half = window.half.lerp(aim.half, share);
        contacts.meet(wall, window, self.tolerance);
        false
    }

    /// Slides along the walls to as near `goal` as it can get, and says what stopped it.
    pub fn slide_against(&self, mut window: Window, goal: DVec2) -> (Window, Contacts) {
        let (goal, mut contacts) = (Window { centre: goal, ..window }, Contacts::default());
        for _ in 0..SWEEPS {
            let Some(aim) = contacts.nearest(goal, self) else { break };
            if aim.centre.abs_diff_eq(window.centre, self.tolerance * 1e-3) {
                break;
            }
            if self.advance(&mut window, aim, &mut contacts) {
                // It may have slid past the end of a wall.
                contacts = Contacts::default();
            }
        }
        (window, contacts)
    }

    pub fn slide(&self, window: Window, goal: DVec2) -> Window {
        self.slide_against(window, goal).0
    }

    /// Grows toward `half`, pushed aside by the walls, until they leave no room.
    fn inflate(&self, mut window: Window, half: DVec2) -> Window {
        let mut contacts = Contacts::default();
        for _ in 0..SWEEPS {
            let most = WEDGE * half.distance(window.half) + 4.0 * self.tolerance;
            let aim = contacts.nearest(Window { half, ..window }, self);
            let Some(aim) = aim.filter(|aim| aim.centre.distance(window.centre) <= most) else {
                break;
            };
            if window.half == half || self.advance(&mut window, aim, &mut contacts) {
                break;
            }
        }
        window
    }

    /// `half`, made no larger than the view, and of its shape where the view zooms.
    pub fn within_view(&self, half: DVec2) -> DVec2 {
        let share = (half / self.full).min(DVec2::ONE);
        self.full * if self.zooms { DVec2::splat(share.min_element()) } else { share }
    }

    /// The largest window up to `half` that `window` becomes with the least movement. Its centre
    /// must be in the room; the rest of it need not be.
    pub fn fit(&self, mut window: Window, half: DVec2) -> Window {
        window.half = self.within_view(window.half.min(half));
        window.half *= self.clearance(window);
        window = self.inflate(window, half);
        if !self.zooms && window.half != half {
            window = self.inflate(window, window.half.with_x(half.x));
            window = self.inflate(window, window.half.with_y(half.y));
        }
        window
    }

    /// The largest window that grows from a point in the room.
    pub fn grow(&self, centre: DVec2) -> Window {
        self.fit(Window { centre, half: self.full }, self.full)
    }

    /// The share of the view's width and height that `window` has.
    pub fn share(&self, window: &Window) -> DVec2 {
        let share = window.half / self.full;
        DVec2::select(share.cmpgt(DVec2::splat(1.0 - 1e-5)), DVec2::ONE, share)
    }
}

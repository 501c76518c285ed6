//! An outline as one view sees it: in the view's own axes, where the view is an upright box.
//!
//! It works in `f64`, so that a view can slide down a corridor that it fits exactly.

use glam::{Affine3A, DAffine2, DMat2, DVec2};

use super::outline::{Edge, Outline, Search, Window};

/// The share of a view's size by which it may overlap a wall, to absorb rounding.
const TOLERANCE: f64 = 2e-6;

/// A line that a window stays in front of.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Wall {
    /// Of unit length, pointing into the room.
    pub normal: DVec2,
    offset: f64,
}

impl Wall {
    pub fn gap(&self, window: &Window) -> f64 {
        self.normal.dot(window.centre) - self.normal.abs().dot(window.half) - self.offset
    }

    /// A window is clear of an edge exactly when it is in front of one of these.
    fn round([a, b]: Edge) -> [Self; 6] {
        let across = (b - a).perp().normalize_or(DVec2::X);
        [across, -across, DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y]
            .map(|normal| Self { normal, offset: normal.dot(a).max(normal.dot(b)) })
    }
}

pub(super) struct Room<'a> {
    pub outline: &'a Outline,
    /// From the outline's own coordinates to the view's.
    pub to_view: DAffine2,
    /// The view's right in the world.
    pub right: DVec2,
    /// Half the size that the view asks for.
    pub full: DVec2,
    /// Whether a view that does not fit shrinks in proportion.
    pub zooms: bool,
    pub tolerance: f64,
    stretch: DMat2,
}

impl<'a> Room<'a> {
    pub fn new(
        outline: &'a Outline,
        transform: &Affine3A,
        right: DVec2,
        full: DVec2,
        zooms: bool,
    ) -> Self {
        let [x, y, origin] =
            [transform.matrix3.x_axis, transform.matrix3.y_axis, transform.translation]
                .map(|column| right.with_y(-right.y).rotate(column.truncate().into()));
        let (to_view, stretch) = (DAffine2::from_cols(x, y, origin), DMat2::from_cols(x, y).abs());
        let tolerance = TOLERANCE * full.max_element();
        Self { outline, to_view, right, full, zooms, tolerance, stretch }
    }

    /// The room in the world's axes, for questions about points.
    pub fn upright(outline: &'a Outline, transform: &Affine3A) -> Self {
        Self::new(outline, transform, DVec2::X, DVec2::ZERO, false)
    }

    pub fn seen(&self, world: DVec2) -> DVec2 {
        self.right.with_y(-self.right.y).rotate(world)
    }

    pub fn world(&self, seen: DVec2) -> DVec2 {
        self.right.rotate(seen)
    }

    /// Runs a search in the view's axes.
    pub fn search<S: Search>(&self, search: S) -> S {
        let heading = self.to_view.matrix2.transpose() * search.heading();
        self.outline.search(Seen(self, search, heading)).1
    }

    pub fn contains(&self, point: DVec2) -> bool {
        self.search(Parity(point, false)).1
    }

    /// The point of the outline that is nearest to `point`.
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        self.nearest_edge(point).best
    }

    fn nearest_edge(&self, point: DVec2) -> Nearest {
        let best = self.to_view.transform_point2(self.outline.any_point());
        self.search(Nearest { point, best, edge: [best; 2], squared: f64::INFINITY })
    }

    /// `point`, or one just inside the room if it is not.
    pub fn enter(&self, point: DVec2) -> DVec2 {
        if self.contains(point) {
            return point;
        }
        let Nearest { best, edge: [a, b], .. } = self.nearest_edge(point);
        let inward =
            (b - a).perp().normalize_or_zero() * self.to_view.matrix2.determinant().signum();
        // Away from the edge's ends, where inward may be outside the next edge.
        best.move_towards(a.midpoint(b), 1e3 * self.tolerance) + inward * 4.0 * self.tolerance
    }

    /// The share of its size, at most 1, at which `window` overlaps no edge.
    pub fn clearance(&self, window: Window) -> f64 {
        self.search(Clearance { window, share: 1.0, tolerance: self.tolerance }).share
    }

    /// The first wall that a window meets as it turns into another, and at what share of the way.
    pub fn sweep(&self, from: Window, to: Window) -> Option<(f64, Wall)> {
        let (step, growth) = (to.centre - from.centre, to.half - from.half);
        let slowness = [slowness(growth - step), slowness(growth + step)];
        let tolerance = self.tolerance;
        let sweep = Sweep { from, step, growth, slowness, tolerance, first: 1.0, edge: None };
        let Sweep { edge, first, .. } = self.search(sweep);
        // The window is least far behind the line that it passed last.
        let then = Window { centre: from.centre + step * first, half: from.half + growth * first };
        let depth = |it: &Wall| it.gap(&then) + tolerance * it.normal.abs().element_sum();
        let nearest = |a: &Wall, b: &Wall| depth(a).total_cmp(&depth(b));
        let wall = Wall::round(edge?)
            .into_iter()
            .filter(|it| it.gap(&to) < it.gap(&from))
            .max_by(nearest)?;
        let (start, end) = (wall.gap(&from), wall.gap(&to));
        Some(((start / (start - end)).clamp(0.0, 1.0), wall))
    }
}

struct Seen<'a, S>(&'a Room<'a>, S, DVec2);

impl<S: Search> Search for Seen<'_, S> {
    #[inline]
    fn enters(&self, window: &Window) -> bool {
        let centre = self.0.to_view.transform_point2(window.centre);
        self.1.enters(&Window { centre, half: self.0.stretch * window.half })
    }

    fn heading(&self) -> DVec2 {
        self.2
    }

    fn visit(&mut self, [a, b]: Edge) {
        self.1.visit([self.0.to_view.transform_point2(a), self.0.to_view.transform_point2(b)]);
    }
}

/// Whether an odd number of edges lie to the right of a point.
struct Parity(DVec2, bool);

impl Search for Parity {
    fn enters(&self, window: &Window) -> bool {
        let (to, reach) = (window.centre - self.0, window.half + 1e-6);
        to.y.abs() <= reach.y && to.x >= -reach.x
    }

    fn visit(&mut self, edge: Edge) {
        let [a, b] = edge.map(|end| end - self.0);
        self.1 ^= (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > a.y);
    }
}

struct Nearest {
    point: DVec2,
    best: DVec2,
    edge: Edge,
    squared: f64,
}

impl Search for Nearest {
    fn enters(&self, window: &Window) -> bool {
        window.outside(self.point).length_squared() < self.squared
    }

    fn visit(&mut self, edge @ [a, b]: Edge) {
        let along = (self.point - a).dot(b - a) / a.distance_squared(b);
        let on = a.lerp(b, along.clamp(0.0, 1.0));
        let squared = on.distance_squared(self.point);
        if squared < self.squared {
            (self.best, self.edge, self.squared) = (on, edge, squared);
        }
    }
}

struct Clearance {
    window: Window,
    share: f64,
    tolerance: f64,
}

impl Search for Clearance {
    fn enters(&self, window: &Window) -> bool {
        window
            .meets(&Window { half: self.window.half * self.share - self.tolerance, ..self.window })
    }

    fn visit(&mut self, edge: Edge) {
        let walls = Wall::round(edge);
        let window = Window { half: self.window.half * self.share, ..self.window };
        if walls.iter().all(|wall| wall.gap(&window) < -self.tolerance) {
            let lost = |wall: &Wall| wall.gap(&window) / wall.normal.abs().dot(self.window.half);
            self.share = (self.share + walls.iter().map(lost).fold(-1.0, f64::max)).max(0.0);
        }
    }
}

struct Sweep {
    from: Window,
    step: DVec2,
    growth: DVec2,
    /// The reciprocals of how far the window's lower and upper sides move outward.
    slowness: [DVec2; 2],
    tolerance: f64,
    /// When it first overlaps an edge, and which.
    first: f64,
    edge: Option<Edge>,
}

/// A side that stays put gets a tiny speed, which keeps every product a number.
fn slowness(speed: DVec2) -> DVec2 {
    (speed + 1e-30).recip()
}

impl Sweep {
    /// Narrows the time for which the window overlaps something to when it is behind two more
    /// lines, which it starts `gap` in front of.
    fn behind((start, end): (f64, f64), gap: DVec2, slowness: DVec2) -> (f64, f64) {
        let (time, closes) = (gap * slowness, slowness.cmpgt(DVec2::ZERO));
        let enters = DVec2::select(closes, time, DVec2::NEG_INFINITY).max_element();
        let leaves = DVec2::select(closes, DVec2::INFINITY, time).min_element();
        (if enters > start { enters } else { start }, if leaves < end { leaves } else { end })
    }

    /// The time for which the window overlaps `other`. It starts below 0 if it already does.
    #[inline]
    fn overlap(&self, other: &Window) -> (f64, f64) {
        let to = other.centre - self.from.centre;
        let reach = other.half + self.from.half - self.tolerance;
        let span = Self::behind((-1.0, self.first), -to - reach, self.slowness[0]);
        Self::behind(span, to - reach, self.slowness[1])
    }

    /// A window that rounding has left in an edge may leave it, but not go deeper.
    #[cold]
    fn sinks(&self, edge: Edge) -> bool {
        let to =
            Window { centre: self.from.centre + self.step, half: self.from.half + self.growth };
        let walls = Wall::round(edge).into_iter().map(|wall| (wall.gap(&self.from), wall.gap(&to)));
        walls
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .is_some_and(|(start, end)| end < start - self.tolerance)
    }
}

impl Search for Sweep {
    #[inline]
    fn enters(&self, window: &Window) -> bool {
        let (start, end) = self.overlap(window);
        start < end && end > 0.0
    }

    fn heading(&self) -> DVec2 {
        self.step
    }

    #[inline]
    fn visit(&mut self, edge @ [a, b]: Edge) {
        let span = self.overlap(&Window { centre: a.midpoint(b), half: (b - a).abs() / 2.0 });
        if span.0 >= span.1 {
            return;
        }
        let (across, sides) = ((b - a).perp(), DVec2::new(1.0, -1.0));
        let reach = across.abs().dot(self.from.half - self.tolerance);
        let gap = sides * across.dot(self.from.centre - a) - reach;
        let closing = across.abs().dot(self.growth) - sides * across.dot(self.step);
        let (start, end) = Self::behind(span, gap, slowness(closing));
        if start < end && end > 0.0 && (start >= 0.0 || self.sinks(edge)) {
            (self.first, self.edge) = (start.max(0.0), Some(edge));
        }
    }
}

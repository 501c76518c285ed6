//! A room's outline, checked and indexed. Nothing here depends on the view, so zoom and rotation
//! never rebuild it.

use glam::{DVec2, Vec2, Vec3};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::BoundsError;
use super::corners::Corner;

/// The most edges under a leaf of the tree.
const LEAF: usize = 4;

/// From one point to the next, with the room on its left.
pub(super) type Edge = [DVec2; 2];

/// An upright box: its centre and half its size.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Window {
    pub centre: DVec2,
    pub half: DVec2,
}

impl Window {
    fn between(min: DVec2, max: DVec2) -> Self {
        Self { centre: (min + max) / 2.0, half: (max - min) / 2.0 }
    }

    fn round(edges: &[Edge]) -> Self {
        let points = || edges.as_flattened().iter().copied();
        let min = points().fold(DVec2::INFINITY, DVec2::min);
        Self::between(min, points().fold(DVec2::NEG_INFINITY, DVec2::max))
    }

    pub fn meets(&self, other: &Self) -> bool {
        (self.centre - other.centre).abs().cmple(self.half + other.half).all()
    }

    /// How far `point` is outside it along each axis.
    pub fn outside(&self, point: DVec2) -> DVec2 {
        ((point - self.centre).abs() - self.half).max(DVec2::ZERO)
    }
}

/// A walk through the edges that skips whole runs of them.
pub(super) trait Search {
    /// Whether any edge in `window` could matter.
    fn enters(&self, window: &Window) -> bool;

    /// The way in which what matters most comes first, so that it rules out the rest.
    fn heading(&self) -> DVec2 {
        DVec2::ZERO
    }

    fn visit(&mut self, edge: Edge);
}

#[derive(Debug)]
pub(super) struct Outline {
    edges: Vec<Edge>,
    /// A binary heap of boxes. Neighbours in an outline are near each other, so halving the list
    /// of edges makes a good tree with no sorting.
    tree: Vec<Window>,
    /// The inner corners, largest first.
    pub corners: Vec<Corner>,
}

impl Outline {
    pub fn new(points: &[Vec2]) -> Result<Self, BoundsError> {
        let drawn = [points.iter().map(|point| point.as_dvec2()).collect::<Vec<_>>()];
        let rough = Self::of(&drawn);
        // This finds a scribble at its first crossing, before the clipper works out all of them.
        if rough.edges.iter().any(|edge| rough.search(Crossing(*edge, false)).1) {
            return Err(BoundsError::CrossesItself);
        }
        let path: Vec<[f64; 2]> = drawn[0].iter().map(DVec2::to_array).collect();
        let loops = path.simplify_shape_as::<i64>(FillRule::EvenOdd).into_iter().flatten();
        let loops: Vec<Vec<_>> =
            loops.map(|it| it.into_iter().map(DVec2::from).collect()).collect();
        let mut outline = Self::of(&loops);
        if outline.area() <= 0.0 {
            return Err(BoundsError::Empty);
        }
        // An outline that crosses exactly at a point of its own winds some part the other way.
        if (rough.area().abs() / outline.area() - 1.0).abs() > 1e-6 {
            return Err(BoundsError::CrossesItself);
        }
        outline.corners = Corner::all(&loops);
        Ok(outline)
    }

    fn of(loops: &[Vec<DVec2>]) -> Self {
        let edges: Vec<Edge> = loops
            .iter()
            .flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)).map(|(a, b)| [*a, *b]))
            .collect();
        let mut tree = vec![Window::default(); 2 * edges.len().div_ceil(LEAF).next_power_of_two()];
        fill(&mut tree, 1, &edges);
        Self { edges, tree, corners: Vec::new() }
    }

    /// Twice the area, which is negative for a clockwise outline.
    fn area(&self) -> f64 {
        let origin = self.tree[1].centre;
        self.edges.iter().map(|[a, b]| (*a - origin).perp_dot(*b - origin)).sum()
    }

    pub fn search<S: Search>(&self, mut search: S) -> S {
        self.descend(1, &self.edges, &mut search);
        search
    }

    fn descend(&self, node: usize, edges: &[Edge], search: &mut impl Search) {
        if !search.enters(&self.tree[node]) {
            return;
        }
        if edges.len() <= LEAF {
            return edges.iter().for_each(|edge| search.visit(*edge));
        }
        let (first, second) = edges.split_at(edges.len() / 2);
        let mut halves = [(2 * node, first), (2 * node + 1, second)];
        if search.heading().dot(self.tree[2 * node + 1].centre - self.tree[2 * node].centre) < 0.0 {
            halves.swap(0, 1);
        }
        for (node, edges) in halves {
            self.descend(node, edges, search);
        }
    }

    /// A point of the outline.
    pub fn any_point(&self) -> DVec2 {
        self.edges[0][0]
    }

    pub fn lines(&self) -> Vec<[Vec3; 2]> {
        self.edges.iter().map(|edge| edge.map(|end| end.as_vec2().extend(0.0))).collect()
    }
}

fn fill(tree: &mut [Window], node: usize, edges: &[Edge]) {
    tree[node] = Window::round(edges);
    if edges.len() > LEAF {
        let (first, second) = edges.split_at(edges.len() / 2);
        fill(tree, 2 * node, first);
        fill(tree, 2 * node + 1, second);
    }
}

/// Whether any edge passes right through this one.
struct Crossing(Edge, bool);

impl Search for Crossing {
    fn enters(&self, window: &Window) -> bool {
        let ([a, b], Window { centre, half }) = (self.0, *window);
        let across = (b - a).perp();
        !self.1
            && Window::between(a.min(b), a.max(b)).meets(window)
            && across.dot(centre - a).abs() <= across.abs().dot(half)
    }

    fn visit(&mut self, edge: Edge) {
        let straddles =
            |[a, b]: Edge, [c, d]: Edge| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
        self.1 |= straddles(self.0, edge) && straddles(edge, self.0);
    }
}

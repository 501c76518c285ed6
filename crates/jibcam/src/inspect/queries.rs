//! A log of what cameras ask their world, for a debug view.

use std::cell::RefCell;

use glam::Vec3;

use crate::{Hit, World};

/// Which question of [`World`] was asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QueryKind {
    /// [`World::ray`].
    Ray,
    /// [`World::sweep`].
    Sweep,
    /// [`World::overlap`].
    Overlap,
}

/// One question to the world, and its answer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Query {
    /// What was asked.
    pub kind: QueryKind,
    /// Where the ray or the sphere started.
    pub from: Vec3,
    /// Where it was bound for.
    pub to: Vec3,
    /// The sphere's radius. 0 for a ray.
    pub radius: f32,
    /// If it met something: where it stopped, or where an overlap pushed it to.
    pub stop: Option<Vec3>,
}

/// A [`World`] that passes every query on and notes it.
///
/// ```
/// use jibcam::glam::Vec3;
/// use jibcam::inspect::QueryLog;
/// use jibcam::{OpenSpace, World};
///
/// let mut queries = Vec::new();
/// QueryLog::new(&OpenSpace, &mut queries).sweep(Vec3::ZERO, Vec3::X, 0.2);
/// assert_eq!((queries[0].radius, queries[0].stop), (0.2, None));
/// ```
pub struct QueryLog<'a> {
    world: &'a dyn World,
    queries: RefCell<&'a mut Vec<Query>>,
}

impl<'a> QueryLog<'a> {
    /// The most queries that are noted. Later ones are still answered.
    pub const MOST: usize = 256;

    /// Empties `queries`, and fills it with what `world` is asked.
    pub fn new(world: &'a dyn World, queries: &'a mut Vec<Query>) -> Self {
        queries.clear();
        queries.reserve(Self::MOST);
        Self { world, queries: RefCell::new(queries) }
    }

    fn note(&self, query: Query) {
        let mut queries = self.queries.borrow_mut();
        if queries.len() < Self::MOST {
            queries.push(query);
        }
    }

    fn note_cast(&self, kind: QueryKind, [from, to]: [Vec3; 2], radius: f32, hit: Option<Hit>) {
        let stop = hit.map(|hit| from + (to - from).normalize_or_zero() * hit.distance);
        self.note(Query { kind, from, to, radius, stop });
    }
}

impl World for QueryLog<'_> {
    fn ray(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let hit = self.world.ray(from, to);
        self.note_cast(QueryKind::Ray, [from, to], 0.0, hit);
        hit
    }

    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let hit = self.world.sweep(from, to, radius);
        self.note_cast(QueryKind::Sweep, [from, to], radius, hit);
        hit
    }

    fn overlap(&self, centre: Vec3, radius: f32) -> Option<Vec3> {
        let push = self.world.overlap(centre, radius);
        let stop = push.map(|push| centre + push);
        self.note(Query { kind: QueryKind::Overlap, from: centre, to: centre, radius, stop });
        push
    }

    fn is_open(&self) -> bool {
        self.world.is_open()
    }
}

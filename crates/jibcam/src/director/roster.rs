//! A director's cameras, and which of them should be live.

use std::collections::BTreeSet;

use glam::Vec3;

use super::{Blend, Mixer};
use crate::{Rig, Shot};

/// Names a camera of one director. It never comes to mean another after a removal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct CameraId {
    index: u32,
    serial: u32,
}

impl CameraId {
    /// A small number that no other current camera has, for a host's own tables.
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// No camera has this name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no camera named {0:?}")]
pub struct UnknownCamera(pub String);

/// Why a camera is the one to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// It has the highest enabled priority.
    Priority,
    /// The game switched to it.
    Switched,
    /// It is held, as by a cutscene.
    Held,
}

/// What a director knows of a camera besides its rig.
///
/// ```
/// use jibcam::{Blend, Director, Rig};
///
/// let mut director = Director::default();
/// let id = director.add(Rig::default());
/// let role = director.role_mut(id).unwrap();
/// role.name = "Map".into();
/// role.blend_in = Some(Blend::cut());
/// assert_eq!(director.find("Map"), Ok(id));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Role {
    /// What rules and [`Director::find`](super::Director::find) call it.
    pub name: String,
    /// Its own blend for taking over.
    pub blend_in: Option<Blend>,
    /// Whether it takes over with the current view's heading.
    pub adopt_view: bool,
    /// Cameras that it shows a weighted mix of, in place of its own rig.
    pub mix: Vec<(CameraId, f32)>,
    /// A camera that goes live in its place whenever it is chosen.
    pub stand_in: Option<CameraId>,
}

#[derive(Debug, Clone)]
pub(super) struct Seat {
    pub rig: Rig,
    pub role: Role,
    pub priority: i32,
    pub enabled: bool,
    /// The director's frame in which it last ran, or 0.
    pub ran: u64,
    /// For a mixing camera: its last mix, and the state of each step of it.
    pub mixed: Option<Box<(Shot, [Mixer; MOST_MIXED])>>,
    pub id: CameraId,
    /// When its rank last changed.
    stamp: u64,
}

/// The most cameras in one mix. Any more are left out.
pub const MOST_MIXED: usize = 16;

impl Seat {
    fn key(&self) -> (i32, u64, CameraId) {
        (self.priority, self.stamp, self.id)
    }

    /// What it last showed: its mix, or else its rig's shot.
    pub fn shot(&self) -> Option<Shot> {
        self.mixed.as_ref().map(|mixed| mixed.0).or(self.rig.shot().copied())
    }

    pub fn warp(&mut self, offset: Vec3) {
        self.rig.warp(offset);
        self.mixed.iter_mut().for_each(|mixed| mixed.0.shift(offset));
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Roster {
    seats: Vec<Option<Box<Seat>>>,
    free: Vec<u32>,
    ranking: BTreeSet<(i32, u64, CameraId)>,
    picked: Option<CameraId>,
    holds: Vec<CameraId>,
    chosen: Option<(CameraId, Reason)>,
    clock: u64,
}

impl Roster {
    pub fn add(&mut self, rig: Rig, priority: i32, enabled: bool) -> CameraId {
        self.clock += 1;
        let index = self.free.pop().unwrap_or_else(|| {
            self.seats.push(None);
            self.seats.len() as u32 - 1
        });
        let (id, stamp) = (CameraId { index, serial: self.clock as u32 }, self.clock);
        let role = Role::default();
        let seat = Seat { rig, role, priority, enabled, ran: 0, mixed: None, id, stamp };
        if enabled {
            self.ranking.insert(seat.key());
        }
        self.seats[id.index()] = Some(Box::new(seat));
        // A camera that merely appears does not undo a switch unless it outranks it.
        let outranks =
            self.picked.and_then(|id| self.get(id)).is_some_and(|it| priority > it.priority);
        self.decide(outranks && self.top() == Some(id));
        id
    }

    pub fn remove(&mut self, id: CameraId) -> Option<Rig> {
        self.get(id)?;
        let seat = self.seats[id.index()].take()?;
        self.free.push(id.index);
        self.ranking.remove(&seat.key());
        self.release(id);
        Some(seat.rig)
    }

    pub fn get(&self, id: CameraId) -> Option<&Seat> {
        self.seats.get(id.index())?.as_deref().filter(|seat| seat.id == id)
    }

    pub fn get_mut(&mut self, id: CameraId) -> Option<&mut Seat> {
        self.seats.get_mut(id.index())?.as_deref_mut().filter(|seat| seat.id == id)
    }

    pub fn ids(&self) -> impl Iterator<Item = CameraId> {
        self.seats.iter().flatten().map(|seat| seat.id)
    }

    pub fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.seats.iter_mut().flatten().map(Box::as_mut)
    }

    pub fn find(&self, name: &str) -> Result<CameraId, UnknownCamera> {
        let named = self.seats.iter().flatten().filter(|seat| seat.role.name == name);
        let best = named.max_by_key(|seat| (seat.enabled, seat.key()));
        best.map(|seat| seat.id).ok_or_else(|| UnknownCamera(name.into()))
    }

    /// Setting the same rank again changes nothing, so an animation may key it in every frame.
    pub fn rerank(&mut self, id: CameraId, priority: i32, enabled: bool) {
        let stamp = self.clock + 1;
        let Some(seat) = self.get_mut(id) else { return };
        if (seat.priority, seat.enabled) == (priority, enabled) {
            return;
        }
        let (old, disabled) = (seat.key(), seat.enabled && !enabled);
        let lowered = priority < seat.priority;
        (seat.priority, seat.enabled, seat.stamp) = (priority, enabled, stamp);
        let new = seat.key();
        self.clock = stamp;
        self.ranking.remove(&old);
        if enabled {
            self.ranking.insert(new);
        }
        if disabled {
            self.release(id);
        } else {
            self.decide(if lowered { self.picked == Some(id) } else { self.top() == Some(id) });
        }
    }

    pub fn pick(&mut self, id: CameraId) {
        if self.get(id).is_some() {
            self.picked = Some(id);
            self.holds.clear();
            self.decide(false);
        }
    }

    pub fn hold(&mut self, id: CameraId) {
        if self.get(id).is_some() {
            self.holds.retain(|held| *held != id);
            self.holds.push(id);
            self.decide(false);
        }
    }

    pub fn release(&mut self, id: CameraId) {
        self.holds.retain(|held| *held != id);
        self.decide(self.picked == Some(id));
    }

    /// The camera that was switched to, and those that are held.
    pub fn overrides(&self) -> (Option<CameraId>, &[CameraId]) {
        (self.picked, &self.holds)
    }

    pub fn drop_overrides(&mut self) {
        self.holds.clear();
        self.decide(true);
    }

    pub fn by_latest_change(&self) -> Vec<&Seat> {
        let mut seats: Vec<_> = self.seats.iter().flatten().map(Box::as_ref).collect();
        seats.sort_by_key(|seat| seat.stamp);
        seats
    }

    pub fn is_held(&self, id: CameraId) -> bool {
        self.holds.contains(&id)
    }

    pub fn chosen(&self) -> Option<(CameraId, Reason)> {
        self.chosen
    }

    fn top(&self) -> Option<CameraId> {
        self.ranking.last().map(|(.., id)| *id)
    }

    fn decide(&mut self, drop_pick: bool) {
        if drop_pick {
            self.picked = None;
        }
        let held = self.holds.last().map(|id| (*id, Reason::Held));
        let picked = self.picked.map(|id| (id, Reason::Switched));
        self.chosen = held.or(picked).or(self.top().map(|id| (id, Reason::Priority)));
    }
}

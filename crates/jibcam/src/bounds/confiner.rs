//! Applying bounds to shots: softly in a rig, and as a hard guard after blends and shake.

use glam::{DVec2, Vec2, Vec3};

use super::keeper::Keeper;
use super::outline::Window;
use super::place::Wish;
use super::room::Room;
use super::{Bounds, Shape, SmallRoom};
use crate::motion::smoothstep;
use crate::view::Projection;
use crate::{Frame, Shot};

/// In a change of room the target is kept this share of the view's half-size from its edge, after
/// this many seconds.
const ESCORT_MARGIN: f32 = 0.15;
const ESCORT_TIME: f32 = 0.25;
/// A target is escorted if it starts no farther off screen than this, in view space.
const ESCORT_REACH: f32 = 1.15;

/// What keeps one view inside its bounds.
#[derive(Debug, Clone, Default)]
pub(crate) struct Confiner {
    kept: Option<(Keeper, Bounds)>,
    crossing: Option<Crossing>,
}

/// A blend from one room to another, during which neither may be able to hold the view.
#[derive(Debug, Clone, Copy)]
struct Crossing {
    age: f32,
    /// Whether the view began inside the new room, which then holds it all the way.
    held: bool,
    target: Vec3,
    /// Where the target was in the view at the start, if it was in or near it.
    start: Option<Vec2>,
}

/// The bounds of the cameras that a director shows.
pub(crate) struct Shown<'a> {
    pub live: Option<&'a Bounds>,
    /// While blending: the bounds that the view is leaving.
    pub leaving: Option<Option<&'a Bounds>>,
    /// The live camera's own shot and its target.
    pub focus: Option<(&'a Shot, Vec3)>,
}

impl Confiner {
    /// A rig's step, after its body.
    #[inline]
    pub fn confine(
        &mut self,
        bounds: Option<&Bounds>,
        settle: bool,
        shot: &mut Shot,
        frame: &Frame,
    ) {
        if settle || bounds.is_none() {
            self.kept = None;
        }
        if let Some(bounds) = bounds {
            self.hold(bounds, shot, frame);
        }
    }

    fn hold(&mut self, bounds: &Bounds, shot: &mut Shot, frame: &Frame) {
        if let Shape::Solid(solid) = &*bounds.shape {
            shot.position =
                solid.soft_clamp(&bounds.transform, shot.position, bounds.edges.softness);
        } else if let Some(room) = room(bounds, shot) {
            let target = shot.subject.unwrap_or(shot.position);
            let [centre, target, ground] =
                [shot.position, target, shot.pivot.unwrap_or(target)].map(|it| seen(&room, it));
            let (softness, dt) = (bounds.edges.softness.into(), frame.real_dt);
            let wish = Wish { centre, target, ground: Some(ground), softness, dt, reshaped: false };
            show(bounds, &room, self.keep(bounds, &room, wish), shot);
        }
    }

    fn keep(&mut self, bounds: &Bounds, room: &Room, mut wish: Wish) -> Window {
        self.kept.take_if(|(_, old)| old.id != bounds.id);
        let (keeper, old) =
            self.kept.get_or_insert_with(|| (Keeper::new(room, &wish), bounds.clone()));
        if !old.coincides(bounds) {
            (*old, wish.reshaped) = (bounds.clone(), true);
        }
        keeper.update(room, &wish)
    }

    /// Whether it has yet to see the end of a change of room.
    pub fn is_busy(&self) -> bool {
        self.crossing.is_some()
    }

    /// The director's hard step, after blend and shake. `steady` is `shot` without its shake.
    pub fn guard(&mut self, shown: Shown, steady: &mut Shot, shot: &mut Shot, frame: &Frame) {
        let id = |bounds: Option<&Bounds>| bounds.map(|bounds| bounds.id);
        // Cameras without bounds may be fixed on rooms too.
        let crossing = shown
            .leaving
            .is_some_and(|it| self.crossing.is_some() || it.is_none() || id(it) != id(shown.live));
        if steady.cut || shown.live.is_none() {
            self.kept = None;
        }
        if !crossing {
            self.crossing = None;
        } else if !self.cross(&shown, steady, shot, frame.real_dt) {
            self.kept = None;
            let mut rooms = [shown.live, shown.leaving.flatten()].into_iter().flatten();
            if let Some(bounds) = rooms.find(|bounds| holds(bounds, steady)) {
                shake_inside(bounds, DVec2::ONE, steady, steady, shot);
            }
            return;
        }
        let Some(bounds) = shown.live else { return };
        let Some(room) = room(bounds, steady) else {
            let push = bounds.clamp(steady.position) - steady.position;
            steady.position += push;
            shot.position = bounds.clamp(shot.position + push);
            return;
        };
        let (wanted, centre) = (*steady, seen(&room, steady.position));
        // A rig's own view is already inside, but a blend or an effect may have moved it.
        let near = room.grow(room.enter(centre));
        let moved =
            shown.leaving.is_some() || near.centre.distance(centre) > 100.0 * room.tolerance;
        let window = if moved || self.kept.as_ref().is_some_and(|kept| kept.0.is_behind()) {
            let target = steady.subject.map_or(centre, |subject| seen(&room, subject));
            let wish = Wish {
                centre,
                ground: None,
                target,
                softness: 0.0,
                dt: frame.real_dt,
                reshaped: false,
            };
            self.keep(bounds, &room, wish)
        } else {
            self.kept = None;
            near
        };
        show(bounds, &room, window, steady);
        shake_inside(bounds, room.share(&window), &wanted, steady, shot);
    }

    /// Keeps the target on screen between two rooms. Returns whether the new one holds the view.
    fn cross(&mut self, shown: &Shown, steady: &mut Shot, shot: &mut Shot, dt: f32) -> bool {
        let flat = |shot: &Shot| shot.lens.projection == Projection::Orthographic;
        let focus = shown.focus.filter(|(live, _)| flat(live) && flat(steady));
        let places = focus.and_then(|(live, it)| live.to_view(it).zip(steady.to_view(it)));
        let start = places.map(|(_, at)| at.truncate().abs());
        let start = start.filter(|at| at.max_element() < ESCORT_REACH);
        let (target, reach) = (focus.map_or(Vec3::ZERO, |it| it.1), steady.lens.size / 2.0);
        // A blend that is interrupted by one to another target starts afresh.
        self.crossing.take_if(|it| it.target.distance(target) > reach);
        let crossing = self.crossing.get_or_insert_with(|| {
            let held = shown.live.is_some_and(|bounds| holds(bounds, steady));
            Crossing { age: 0.0, held, start, target }
        });
        // A further change of room may leave the view outside the latest.
        crossing.held &= self
            .kept
            .as_ref()
            .zip(shown.live)
            .is_none_or(|(it, live)| it.1.id == live.id || holds(live, steady));
        crossing.target = target;
        crossing.age += dt;
        if let Some(((end, at), start)) = places.zip(crossing.start) {
            // It starts at once, as the target is already leaving, and settles softly.
            let eased = 2.0 * smoothstep(-ESCORT_TIME, ESCORT_TIME, crossing.age) - 1.0;
            let margin = start.max(Vec2::splat(1.0 - ESCORT_MARGIN));
            let margin = margin.lerp(Vec2::splat(1.0 - ESCORT_MARGIN), eased);
            let limit = margin.max(end.truncate().abs());
            let held = at.truncate().clamp(-limit, limit).extend(at.z);
            let push = steady.view_point(at) - steady.view_point(held);
            steady.position += push;
            shot.position += push;
        }
        crossing.held
    }

    pub fn warp(&mut self, offset: Vec3) {
        self.crossing.iter_mut().for_each(|crossing| crossing.target += offset);
        if let Some((keeper, bounds)) = &mut self.kept {
            keeper.warp(offset.truncate().into());
            // Unless the room moves too, this makes it count as changed.
            bounds.transform.translation += glam::Vec3A::from(offset);
        }
    }
}

/// The room as `shot` sees it. `None` for a solid, and for a camera that is not in front of it.
pub(super) fn room<'a>(bounds: &'a Bounds, shot: &Shot) -> Option<Room<'a>> {
    let Shape::Flat(outline) = &*bounds.shape else { return None };
    let full = shot.spread().half_size(shot.position.z - bounds.transform.translation.z);
    let right = (shot.rolled() * Vec3::X).truncate().as_dvec2().normalize_or(DVec2::X);
    let zooms = bounds.edges.small_room == SmallRoom::Zoom;
    (full.min_element() > 0.0 && (full + shot.position.truncate()).is_finite())
        .then(|| Room::new(outline, &bounds.transform, right, full.into(), zooms))
}

/// Whether the whole of `shot` is inside a room.
fn holds(bounds: &Bounds, shot: &Shot) -> bool {
    room(bounds, shot).is_some_and(|room| {
        let centre = seen(&room, shot.position);
        room.contains(centre) && room.clearance(Window { centre, half: room.full }) == 1.0
    })
}

pub(super) fn seen(room: &Room, point: Vec3) -> DVec2 {
    room.seen(point.truncate().into())
}

/// Makes `shot` show `window`.
fn show(bounds: &Bounds, room: &Room, window: Window, shot: &mut Shot) {
    shot.position = room.world(window.centre).as_vec2().extend(shot.position.z);
    let share = (room.share(&window).min_element() as f32).max(1e-3);
    if room.zooms && share < 1.0 {
        if shot.lens.projection == Projection::Orthographic {
            shot.lens.size *= share;
        } else {
            let depth = shot.position.z - bounds.transform.translation.z + shot.lens.setback;
            shot.position.z -= depth * (1.0 - share);
        }
    }
}

/// `shot` is `wanted` with its shake; this makes it `steady` with as much of that shake as the
/// room allows. `fits` is the share of the wanted view that the room holds.
fn shake_inside(bounds: &Bounds, fits: DVec2, wanted: &Shot, steady: &Shot, shot: &mut Shot) {
    let shake = (shot.position - wanted.position).with_z(0.0);
    if shake == Vec3::ZERO && (shot.rotation, shot.lens) == (wanted.rotation, wanted.lens) {
        (shot.position, shot.lens) = (steady.position, steady.lens);
        return;
    }
    shot.position = steady.position;
    shot.lens.size *= steady.lens.size / wanted.lens.size;
    let Some(mut room) = room(bounds, shot) else { return };
    let mut calm = room.grow(room.enter(seen(&room, steady.position)));
    if !room.zooms && fits == DVec2::ONE && room.share(&calm) != DVec2::ONE {
        // There is no space to roll in.
        (shot.rotation, shot.lens) = (steady.rotation, steady.lens);
        let Some(level) = self::room(bounds, shot) else { return };
        calm = level.grow(seen(&level, steady.position));
        room = level;
    }
    let (shake, goal) = (seen(&room, shake), calm.centre + seen(&room, shake));
    let mut window = room.slide(calm, goal);
    // What a wall stops bounces back into the room, so that it is still felt.
    let bounce = window.centre - (goal - window.centre);
    window = room.slide(window, bounce);
    let mut lost = bounce - window.centre;
    // In a corridor, it goes along it instead.
    for way in [lost.perp(), -lost.perp()] {
        let along = room.slide(window, window.centre + way);
        if along.centre.distance(window.centre) > way.length() * 0.99 {
            (window, lost) = (along, DVec2::ZERO);
            break;
        }
    }
    if room.zooms {
        // With walls all round, the view zooms in by just enough to move.
        let share = (1.0 - (lost.abs() / window.half).max_element()).max(0.5);
        if share < 1.0 - 1e-5 {
            window = room.slide(Window { half: window.half * share, ..window }, goal);
        }
    } else {
        // Where the outside shows anyway, nothing is to be hidden.
        window.centre = DVec2::select(fits.cmplt(DVec2::ONE), calm.centre + shake, window.centre);
    }
    show(bounds, &room, window, shot);
}

/// Where a view gets to that slides from `from` toward its position.
pub(super) fn slide_view(bounds: &Bounds, shot: &Shot, from: Vec3) -> Vec3 {
    room(bounds, shot).map_or(shot.position, |room| {
        let window = room.grow(room.enter(seen(&room, from)));
        let centre = room.slide(window, seen(&room, shot.position)).centre;
        room.world(centre).as_vec2().extend(shot.position.z)
    })
}

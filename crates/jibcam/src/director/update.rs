//! One frame of a director: choose, blend, effects, guard.

use glam::Vec3;

use super::blend::most_specific;
use super::ghost::Ghost;
use super::roster::MOST_MIXED;
use super::route::Route;
use super::transition::{Source, Stride, Transition};
use super::{Blend, BlendPath, CameraId, Director, Event, Mixer};
use crate::avoid::{Avoidance, Guard, Sight};
use crate::bounds::{Bounds, Shown};
use crate::{Frame, Rig, Shot, Track, World};

/// How deeply mixing cameras may nest.
const DEEPEST_MIX: u32 = 4;

/// What one update hands to every camera that it runs.
struct Pass<'a> {
    frame: Frame,
    world: &'a dyn World,
    feed: &'a mut dyn FnMut(CameraId, &mut Rig),
    /// The target's motion as the camera that was live knew it.
    known: Option<Track>,
}

impl Director {
    /// Advances by one frame and returns what to draw.
    pub fn update(&mut self, frame: Frame, world: &dyn World) -> Shot {
        *self.update_with(frame, world, &mut |_, _| {})
    }

    /// Like [`Self::update`], but calls `feed` just before each camera runs, so that a host need
    /// look up the targets of only those cameras that are awake.
    pub fn update_with(
        &mut self,
        frame: Frame,
        world: &dyn World,
        feed: &mut dyn FnMut(CameraId, &mut Rig),
    ) -> &Shot {
        let pass = &mut Pass { frame: frame.sanitized(), world, feed, known: None };
        self.frame_count += 1;
        self.events.clear();
        self.warps = (Vec3::ZERO, self.warps.0);
        let (shot, judder) = self.compose(pass);
        self.steady = shot;
        match &mut self.blended {
            Some(blended) => blended.observe(&self.steady, pass.frame, judder),
            None if self.live.is_some() => self.blended = Some(Ghost::new(shot)),
            None => {}
        }
        self.finish(pass);
        if self.shot.cut {
            self.events.push(Event::Cut);
        }
        self.hand_back_finished();
        &self.shot
    }

    /// What a camera shows now, live or not. A sleeping camera is settled for the answer.
    pub fn preview(
        &mut self,
        id: CameraId,
        frame: Frame,
        world: &dyn World,
        feed: &mut dyn FnMut(CameraId, &mut Rig),
    ) -> Option<Shot> {
        let seat = self.roster.get_mut(id)?;
        if seat.ran == self.frame_count && seat.ran > 0 {
            return seat.mixed.as_ref().map(|mixed| mixed.0).or(seat.rig.shot().copied());
        }
        feed(id, &mut seat.rig);
        seat.rig.wake(None);
        Some(*seat.rig.update_within(frame.sanitized(), world, self.bounds.as_ref()))
    }

    /// The blended shot, before effects, and its judder.
    fn compose(&mut self, pass: &mut Pass) -> (Shot, Vec3) {
        let (before, snapping) = (self.live, std::mem::take(&mut self.snapping));
        let reblending = std::mem::take(&mut self.reblending);
        self.live = self.chosen();
        let changed = self.live != before;
        if changed {
            self.hand_over(before, pass);
        }
        if snapping && let Some(rig) = self.live.and_then(|id| self.get_mut(id)) {
            rig.snap();
        }
        let Some((id, mut live)) = self.live.and_then(|id| Some((id, self.shoot(id, pass, 0)?)))
        else {
            let last = self.blended.as_ref().map_or_else(Shot::default, |blended| blended.shot);
            self.announce(before, changed);
            let shake = Default::default();
            return (Shot { viewport: pass.frame.viewport, cut: false, shake, ..last }, Vec3::ZERO);
        };
        let stride = self.stride(id, &pass.frame);
        let rooms = self.shown_bounds.as_ref().zip(self.bounds_of(Some(id)));
        let eases = reblending || rooms.is_some_and(|(old, new)| old.id != new.id);
        if changed || live.cut || eases {
            let blends = !snapping && (changed || !live.cut || self[id].retargeted());
            let next = if blends { self.plan(before, id, &live, pass) } else { None };
            self.announce(before, changed);
            live.cut = next.is_none();
            if next.is_some() {
                self.events.push(Event::BlendStarted);
            }
            self.transition = next;
        }
        self.asked = None;
        if self.transition.is_none() {
            return (live, stride.judder);
        }
        self.blend(&live, stride, pass).unwrap_or_else(|| {
            self.end_blend(true);
            // Whatever still holds the camera back lets go now.
            live.cut = self.guard_push > 0.5 && self[id].avoidance.is_none();
            (live, stride.judder)
        })
    }

    fn hand_over(&mut self, before: Option<CameraId>, pass: &mut Pass) {
        self.previous = before.or(self.previous);
        pass.known = before.and_then(|id| self.get(id)).and_then(Rig::tracked).copied();
        if self.blended.is_some()
            && let Some(seat) = self.live.and_then(|id| self.roster.get_mut(id))
            && seat.role.adopt_view
        {
            (pass.feed)(self.live.expect("it has a seat"), &mut seat.rig);
            seat.rig.adopt(&self.steady);
        }
    }

    fn announce(&mut self, before: Option<CameraId>, changed: bool) {
        self.end_blend(false);
        if changed {
            self.events.push(Event::CameraChanged { from: before, to: self.live });
        }
    }

    fn end_blend(&mut self, finished: bool) {
        if self.transition.take().is_some() {
            self.events.push(Event::BlendEnded { finished });
        }
    }

    /// The blend to camera `id`, whose shot is `live`. `None` means a cut.
    fn plan(
        &self,
        before: Option<CameraId>,
        id: CameraId,
        live: &Shot,
        pass: &Pass,
    ) -> Option<Transition> {
        let mut from = self.blended.clone()?;
        let blend = self.blend_for(before, id).clone();
        let distance = from.shot.position.distance(live.position);
        let mut duration = if blend.speed > 0.0 { distance / blend.speed } else { blend.duration };
        if let Some(most) = self.transition.as_ref().and_then(|it| it.reversal_time(id)) {
            duration = duration.min(most);
        }
        let rig = &self[id];
        // A target that was left far behind is a cut, whichever camera shows it next.
        let teleported = pass.known.zip(rig.tracked()).is_some_and(|(known, track)| {
            track.id != 0
                && known.id == track.id
                && rig.cut_distance > 0.0
                && known.position.distance(track.position)
                    > rig.cut_distance + known.velocity.length()
        });
        if !(1e-4..f32::INFINITY).contains(&duration) || teleported {
            return None;
        }
        let outgoing = before.filter(|before| *before != id && self.transition.is_none());
        // A camera whose bounds have just been swapped would jump into the new ones.
        let room = |bounds: Option<&Bounds>| bounds.map(|bounds| bounds.id);
        let outgoing = outgoing.filter(|before| {
            self.get(*before).is_some()
                && room(self.bounds_of(Some(*before))) == room(self.shown_bounds.as_ref())
        });
        let avoided = outgoing.is_none_or(|before| self[before].avoidance.is_some());
        let mixer = Mixer::new(blend.path, &from.shot, live);
        let start = Shot { position: self.steady.position, ..from.shot };
        let mut route =
            Route::find(pass.world, mixer, &start, live, [avoided, rig.avoidance.is_some()])?;
        route.guarded &= self.transition.as_ref().is_none_or(|old| old.route.guarded);
        from.bounds = self.shown_bounds.clone();
        // A view that leaves a room stays behind in it.
        let stays = from
            .bounds
            .as_ref()
            .is_some_and(|old| self.bounds_of(Some(id)).is_none_or(|new| new.id != old.id));
        let mut transition = Transition::new(from, before, route, blend, duration);
        match outgoing {
            Some(camera) => transition.source = Source::Camera(camera),
            None => transition.let_go(self.carrier(&transition.from.shot, live).filter(|_| !stays)),
        }
        Some(transition)
    }

    fn blend_for(&self, before: Option<CameraId>, id: CameraId) -> &Blend {
        let name = |id| self.role(id).map_or("", |role| role.name.as_str());
        let blend_in = self.role(id).and_then(|role| role.blend_in.as_ref());
        let asked = self.asked.as_ref().filter(|(to, _)| *to == id).map(|(_, blend)| blend);
        asked
            .or_else(|| most_specific(&self.rules, before.map_or("", name), name(id), blend_in))
            .unwrap_or(&self.default_blend)
    }

    /// The live target's velocity, if `view` is of that target too.
    fn carrier(&self, view: &Shot, live: &Shot) -> Option<Vec3> {
        let track = self.get(self.live?)?.tracked()?;
        let (there, here) = (view.pivot.or(view.subject)?, live.pivot.or(live.subject)?);
        let reach = view.position.distance(there) / 2.0 + track.velocity.length() * 0.1 + 1.0;
        (there.distance(here) < reach).then_some(track.velocity)
    }

    fn blend(&mut self, live: &Shot, mut stride: Stride, pass: &mut Pass) -> Option<(Shot, Vec3)> {
        let mut outgoing = None;
        if let Source::Camera(id) = self.transition.as_ref()?.source {
            let shot = self.shoot(id, pass, 0).filter(|shot| !shot.cut);
            outgoing = shot.map(|shot| (shot, self.stride(id, &pass.frame).judder));
            if outgoing.is_none() {
                let carrier = self.carrier(&self.transition.as_ref()?.from.shot, live);
                self.transition.as_mut()?.let_go(carrier);
            }
        }
        // A camera that has just settled saw no travel, but its target did move.
        if let Some(track) = self.get(self.live?)?.tracked().filter(|track| track.real_dt == 0.0) {
            stride.travel = match pass.known {
                Some(known) if known.id == track.id => track.position - known.position,
                _ if self[self.live?].shot().is_some_and(|shot| shot.cut) => {
                    track.velocity * pass.frame.game_dt
                }
                _ => Vec3::ZERO,
            };
        }
        self.transition.as_mut()?.advance(pass.frame, outgoing, live, stride)
    }

    fn stride(&self, id: CameraId, frame: &Frame) -> Stride {
        self.get(id).and_then(Rig::tracked).map_or_else(Stride::default, |track| Stride {
            travel: track.travel,
            judder: if self[id].shot().is_some_and(|shot| shot.cut) {
                Vec3::ZERO
            } else {
                track.velocity * (track.dt - frame.game_dt)
            },
        })
    }

    /// Runs a camera, once in a frame.
    fn shoot(&mut self, id: CameraId, pass: &mut Pass, depth: u32) -> Option<Shot> {
        let seat = self.roster.get_mut(id)?;
        let ran = std::mem::replace(&mut seat.ran, self.frame_count);
        if ran == self.frame_count {
            return seat.mixed.as_ref().map(|mixed| mixed.0).or(seat.rig.shot().copied());
        }
        (pass.feed)(id, &mut seat.rig);
        if ran == 0 || ran + 1 != self.frame_count {
            seat.rig.wake(pass.known.as_ref());
        }
        if seat.role.mix.is_empty() || depth >= DEEPEST_MIX {
            seat.mixed = None;
            return Some(*seat.rig.update_within(pass.frame, pass.world, self.bounds.as_ref()));
        }
        self.shoot_mix(id, pass, depth)
    }

    /// Runs a mixing camera. With no weight on any part, its view holds.
    fn shoot_mix(&mut self, id: CameraId, pass: &mut Pass, depth: u32) -> Option<Shot> {
        let seat = self.roster.get_mut(id)?;
        let controls = seat.rig.controls;
        let own = *seat.rig.update_within(pass.frame, pass.world, None);
        let fresh = own.cut || seat.mixed.is_none();
        let mut mixed = seat.mixed.take().unwrap_or_else(|| Box::new((own, Default::default())));
        let (mut sum, mut total, mut cut): (Option<Shot>, f32, bool) = (None, 0.0, own.cut);
        for index in 0..MOST_MIXED {
            let Some(&(part, weight)) = self.role(id)?.mix.get(index) else { break };
            let Some(rig) = self.get_mut(part).filter(|_| part != id) else { continue };
            rig.controls = controls;
            if own.cut {
                rig.snap();
            }
            let Some(shot) = self.shoot(part, pass, depth + 1) else { continue };
            let weight = if weight.is_finite() { weight.max(0.0) } else { 0.0 };
            total += weight;
            cut |= shot.cut && weight > 0.0;
            sum = Some(sum.map_or(shot, |sum| {
                if fresh || shot.cut {
                    mixed.1[index] = Mixer::new(BlendPath::Auto, &sum, &shot);
                }
                mixed.1[index].mix(&sum, &shot, if total > 0.0 { weight / total } else { 0.0 })
            }));
        }
        let shot = sum.filter(|sum| (total > 0.0 || fresh) && sum.is_usable()).unwrap_or(mixed.0);
        mixed.0 = Shot { cut, viewport: pass.frame.viewport, ..shot };
        Some(self.roster.get_mut(id)?.mixed.insert(mixed).0)
    }

    fn bounds_of(&self, id: Option<CameraId>) -> Option<&Bounds> {
        id.and_then(|id| self.get(id)?.bounds.as_ref()).or(self.bounds.as_ref())
    }

    /// Effects, shake, bounds and walls.
    fn finish(&mut self, pass: &Pass) {
        let rig = self.live.and_then(|id| self.roster.get(id)).map(|seat| &seat.rig);
        self.layers.autofocus.choose(rig.map_or(&[], |rig| &rig.effects));
        self.layers.apply(&mut self.steady, &pass.frame);
        self.shot = self.steady;
        self.shot.apply_shake();
        self.steady.shake = Default::default();

        let seat = self.live.and_then(|id| self.roster.get(id));
        let live = seat.and_then(|seat| seat.rig.bounds.as_ref()).or(self.bounds.as_ref());
        if live.is_some()
            || self.shown_bounds.is_some()
            || self.transition.is_some()
            || self.confiner.is_busy()
        {
            let leaving = self.transition.as_ref().map(|it| it.from.bounds.as_ref());
            let focus =
                seat.and_then(|seat| Some((seat.rig.shot()?, seat.rig.tracked()?.position)));
            let shown = Shown { live, leaving, focus };
            self.confiner.guard(shown, &mut self.steady, &mut self.shot, &pass.frame);
            self.shown_bounds = live.cloned();
        }

        self.guard_push = 0.0;
        if pass.world.is_open() || !Guard::covers(&self.shot) || self.blended.is_none() {
            return self.guard.forget();
        }
        let avoidance = seat.and_then(|seat| seat.rig.avoidance);
        let guarded = match &self.transition {
            Some(transition) => transition.route.guarded,
            None => avoidance.is_some() || seat.is_some_and(|seat| seat.mixed.is_some()),
        };
        if self.shot.cut || !guarded {
            self.guard.forget();
        }
        let (wanted, steady) = (self.shot.position, self.steady.position);
        if guarded {
            let Avoidance { thin_width, pull_in, .. } = avoidance.unwrap_or_default();
            let sight = Sight { world: pass.world, thin_width, up: self.steady.up };
            let pulls_in = pull_in && avoidance.is_some() && self.transition.is_none();
            self.guard.protect(&sight, steady, pulls_in, &mut self.shot);
        } else {
            Guard::protect_shake(pass.world, steady, &mut self.shot);
        }
        self.guard_push = wanted.distance(self.shot.position);
        if wanted == steady {
            self.steady.position = self.shot.position;
        }
    }
}

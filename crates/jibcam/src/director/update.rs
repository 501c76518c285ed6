//! One frame of a director: choose, blend, effects, guard.

use glam::Vec3;

use super::ghost::Ghost;
use super::transition::{Source, Stride};
use super::{CameraId, Director, Event};
use crate::bounds::Bounds;
use crate::{Frame, Rig, Shot, Track, World};

/// What one update hands to every camera that it runs.
pub(super) struct Pass<'a> {
    pub frame: Frame,
    pub world: &'a dyn World,
    pub feed: &'a mut dyn FnMut(CameraId, &mut Rig),
    /// The target's motion as the camera that was live knew it.
    pub known: Option<Track>,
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
            return seat.shot();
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

    pub(super) fn end_blend(&mut self, finished: bool) {
        if self.transition.take().is_some() {
            self.events.push(Event::BlendEnded { finished });
        }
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

    pub(super) fn bounds_of(&self, id: Option<CameraId>) -> Option<&Bounds> {
        id.and_then(|id| self.get(id)?.bounds.as_ref()).or(self.bounds.as_ref())
    }
}

//! One frame of a rig.

use glam::{Quat, Vec2, Vec3};

use super::Rig;
use crate::aim::Aim;
use crate::avoid::Avoider;
use crate::body::Body;
use crate::bounds::{Bounds, Confiner};
use crate::effect::Effect;
use crate::input::Controls;
use crate::look::{Look, Upright};
use crate::stage::Context;
use crate::{Frame, Shot, Target, Track, World};

/// How a target's latest sample relates to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Moved,
    Replaced,
    Jumped,
}

impl Rig {
    /// Advances by one frame. A [`Director`](crate::Director) calls this for the cameras that it
    /// shows, and adds blends, shake and the guard.
    #[inline]
    pub fn update(&mut self, frame: Frame, world: &dyn World) -> Shot {
        *self.update_within(frame.sanitized(), world, None)
    }

    /// `bounds` apply if the rig has none of its own.
    pub(crate) fn update_within(
        &mut self,
        frame: Frame,
        world: &dyn World,
        bounds: Option<&Bounds>,
    ) -> &Shot {
        self.gather_group(frame.game_dt, self.settle);
        let settle = self.follow_targets(&frame);
        let frame = if settle { frame.frozen() } else { frame };
        let side = self.shown == Some(false);
        let draft = usize::from(side);
        self.shots[draft] = Shot::new(self.pose, self.lens, frame.viewport);
        let traits = self.traits();
        let stranded = self.track.is_none() && traits.needs_target;
        if !stranded {
            self.steady_controls(&frame);
            let Upright { from_target, direction, .. } = self.upright;
            if settle || from_target || direction != Vec3::Y || self.angles.frame != Quat::IDENTITY
            {
                self.turn_up(settle, &frame);
                self.shots[draft].up = self.angles.up();
            }
            self.run_stages(settle, draft, traits.aims, frame, world, bounds);
        }
        self.controls = Controls::default();
        self.shots[draft].cut |= settle;
        self.settle = false;
        if !self.shots[draft].is_usable() {
            self.start_afresh();
            self.shots[draft] = self.held(frame.viewport).unwrap_or_default();
        } else if stranded && let Some(held) = self.held(frame.viewport) {
            // Until it has had a target, the camera stands at its own pose.
            if held.pivot.or(held.subject).is_some() || self.angles.placed {
                self.shots[draft] = held;
            }
        }
        self.shown = Some(side);
        &self.shots[draft]
    }

    fn held(&self, viewport: Vec2) -> Option<Shot> {
        self.shot().map(|shot| Shot { viewport, cut: false, shake: Default::default(), ..*shot })
    }

    /// Brings both tracks up to date. Returns whether the camera must settle.
    fn follow_targets(&mut self, frame: &Frame) -> bool {
        // A body that was doing without a target has a view worth blending from.
        let roamed = self.track.is_none() && self.body.is_some() && !self.traits().needs_target;
        let mut change = advance(&mut self.track, self.target.as_ref(), frame, self.cut_distance);
        if roamed {
            change = change.min(Change::Replaced);
        }
        if self.look_track.is_some() || self.look_target.is_some() {
            let looked = self.look_track.is_some();
            let target = self.look_target.as_ref();
            let step = advance(&mut self.look_track, target, frame, self.cut_distance);
            let came_or_went = looked != self.look_track.is_some();
            change = change.max(if came_or_went { Change::Replaced } else { step });
        }
        self.retargeted = change == Change::Replaced && !self.settle;
        let settle = self.settle || change != Change::Moved;
        if settle {
            for (track, target) in
                [(&mut self.track, &self.target), (&mut self.look_track, &self.look_target)]
            {
                if let (Some(track), Some(target)) = (track, target.filter(Target::is_usable)) {
                    let known = self.retargeted && track.travel != Vec3::ZERO;
                    let velocity = if known { Some(track.velocity) } else { target.velocity };
                    *track = Track::settled(&Target { velocity, ..target });
                }
            }
        }
        settle
    }

    fn steady_controls(&mut self, frame: &Frame) {
        let Controls { look, zoom, movement, stick, drag, pinch, .. } = self.controls;
        let sum = (look + stick + drag).element_sum() + movement.element_sum() + zoom + pinch;
        if !sum.is_finite() {
            self.controls = Controls::default();
        }
        self.angles.idle = if look == Vec2::ZERO { self.angles.idle + frame.real_dt } else { 0.0 };
    }

    fn turn_up(&mut self, settle: bool, frame: &Frame) {
        let (goal, dt) = match &self.track {
            Some(track) if self.upright.from_target => (track.up(), track.dt),
            None if self.upright.from_target => (self.angles.up(), 0.0),
            _ if self.upright.direction == Vec3::Y => (Vec3::Y, frame.game_dt),
            _ => (self.upright.direction.normalize_or(self.angles.up()), frame.game_dt),
        };
        if settle {
            self.angles.snap_up(goal);
        } else {
            self.angles.turn_up(goal, &self.upright, dt);
        }
    }

    fn run_stages(
        &mut self,
        settle: bool,
        draft: usize,
        body_aims: bool,
        frame: Frame,
        world: &dyn World,
        bounds: Option<&Bounds>,
    ) {
        let shot = &mut self.shots[draft];
        let cx = &mut Context {
            frame,
            target: self.track.as_ref(),
            look_target: self.look_track.as_ref(),
            group: &self.group,
            path: &self.path,
            controls: &self.controls,
            look: &mut self.angles,
            bounds: self.bounds.as_ref().or(bounds),
            world,
        };
        if let Some(body) = &mut self.body {
            body.run(settle, shot, cx);
        }
        // A body may jump by itself, as a looping rail does.
        let settle = settle || shot.cut;
        let implied = cx.look_target.is_some() && !body_aims;
        let aim = self.aim.as_mut().or(implied.then_some(&mut self.implied_aim));
        // Framing needs to know where the camera will point, so a copy of the aim goes first.
        if let Some(aim) = aim.as_deref().filter(|aim| !matches!(aim, Aim::Custom(_)))
            && self.effects.iter().any(|effect| effect.traits().frames)
        {
            aim.clone().run(settle, shot, cx);
        }
        for effect in self.effects.iter_mut().filter(|effect| effect.traits().frames) {
            effect.run(settle, shot, cx);
        }
        self.confiner.confine(cx.bounds, settle, shot, &frame);
        if let Some(avoidance) = &self.avoidance
            && !world.is_open()
            && shot.is_usable()
        {
            self.avoider.update(avoidance, settle, shot, cx);
        }
        if let Some(body) = &self.body {
            body.reframe(shot, cx);
        }
        if let Some(aim) = aim {
            aim.run(settle, shot, cx);
        }
        for effect in self.effects.iter_mut().filter(|effect| !effect.traits().frames) {
            effect.run(settle, shot, cx);
        }
    }

    /// Drops state that a bad setting may have poisoned.
    #[cold]
    fn start_afresh(&mut self) {
        self.body.iter_mut().for_each(Body::forget);
        self.aim.iter_mut().chain([&mut self.implied_aim]).for_each(Aim::forget);
        self.effects.iter_mut().for_each(Effect::forget);
        (self.avoider, self.confiner) = (Avoider::default(), Confiner::default());
        if !(self.angles.radians.is_finite() && self.angles.frame.is_finite()) {
            self.angles = Look::default();
        }
        self.settle = true;
    }
}

#[inline(always)]
fn advance(
    track: &mut Option<Track>,
    target: Option<&Target>,
    frame: &Frame,
    cut_distance: f32,
) -> Change {
    match (track.as_mut(), target) {
        (_, None) => *track = None,
        // A target that is nowhere counts as standing where it was last seen.
        (Some(old), Some(target)) if !target.is_usable() => {
            let still = Target { position: old.position, rotation: old.rotation, ..*target };
            old.advance(&still, frame, 0.0);
        }
        (None, Some(target)) if !target.is_usable() => {}
        (None, Some(target)) => {
            *track = Some(Track::settled(target));
            return Change::Jumped;
        }
        (Some(old), Some(target)) if old.id != target.id => {
            *old = Track::settled(target);
            return Change::Replaced;
        }
        (Some(old), Some(target)) => {
            if old.advance(target, frame, cut_distance) {
                return Change::Jumped;
            }
        }
    }
    Change::Moved
}

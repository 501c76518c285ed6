//! The last steps of a frame, after the blend.

use glam::Vec3;

use super::Director;
use super::update::Pass;
use crate::avoid::{Avoidance, Guard, Sight};
use crate::bounds::{Passage, Shown};
use crate::{Frame, Shot};

impl Director {
    /// Effects, shake, bounds and walls.
    pub(super) fn finish(&mut self, pass: &Pass) {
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
            let passage = Passage::between(leaving.flatten(), live);
            let strays = passage.is_some_and(|it| !it.covers(&self.steady));
            if passage.is_some_and(|it| !it.covers(&self.shot)) {
                self.shot = self.steady;
            }
            self.shown_bounds = live.cloned();
            if strays {
                self.cut_to_live(&pass.frame);
            }
        }
        self.guard_walls(pass);
    }

    /// Gives up a blend that can go no farther inside its rooms.
    fn cut_to_live(&mut self, frame: &Frame) {
        let Some(live) = self.live.and_then(|id| self.get(id)?.shot()) else { return };
        self.steady = Shot { cut: true, shake: Default::default(), ..*live };
        self.shot = self.steady;
        self.blended.iter_mut().for_each(|it| it.observe(&self.steady, *frame, Vec3::ZERO));
        self.end_blend(false);
    }

    fn guard_walls(&mut self, pass: &Pass) {
        let seat = self.live.and_then(|id| self.roster.get(id));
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

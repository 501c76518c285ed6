//! Deciding how the view passes to another camera.

use glam::Vec3;

use super::blend::most_specific;
use super::route::Route;
use super::transition::{Source, Transition};
use super::update::Pass;
use super::{Blend, CameraId, Director, Mixer};
use crate::Shot;
use crate::bounds::{Bounds, Passage};

impl Director {
    /// The blend to camera `id`, whose shot is `live`. `None` means a cut.
    pub(super) fn plan(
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
        if let Some(passage) =
            Passage::between(self.shown_bounds.as_ref(), self.bounds_of(Some(id)))
        {
            route = route.through(passage, &start, live)?;
        }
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
    pub(super) fn carrier(&self, view: &Shot, live: &Shot) -> Option<Vec3> {
        let track = self.get(self.live?)?.tracked()?;
        let (there, here) = (view.pivot.or(view.subject)?, live.pivot.or(live.subject)?);
        let reach = view.position.distance(there) / 2.0 + track.velocity.length() * 0.1 + 1.0;
        (there.distance(here) < reach).then_some(track.velocity)
    }
}

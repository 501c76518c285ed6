//! Bringing a rig up to date with its camera's resources and nodes.

use godot::prelude::*;
use jibcam::aim::Aim;
use jibcam::body::Body;
use jibcam::{Frame, Lens, Rig};

use super::{Camera, Tracker, UpSource};
use crate::clock::Tick;
use crate::resource::revision;
use crate::slot::{Attendant, Cue, Slot};

/// What a director tells a camera that is about to run.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub tick: &'a Tick,
    pub frame: Frame,
    /// The real camera's own lens.
    pub lens: Lens,
    pub live: bool,
}

impl Camera {
    /// Copies the settings into `rig`, if any changed. Stages of the same kind keep their state.
    pub fn tune(&mut self, rig: &mut Rig) {
        let effects_hash = if self.effects.is_empty() { 0 } else { self.effects.hash_u32() };
        if self.tuned == revision() && effects_hash == self.effects_hash {
            return;
        }
        self.tuned = revision();
        if std::mem::replace(&mut self.effects_hash, effects_hash) != effects_hash {
            let admit = self.space.slots().effect;
            let effects = self.effects.iter_shared().flatten();
            self.effect_slots =
                effects.filter_map(|it| Slot::admit(admit, it, &self.node, "effects")).collect();
        }
        let mut same = retune(&mut rig.body, self.body.as_ref(), Body::retune);
        same &= retune(&mut rig.aim, self.aim.as_ref(), Aim::retune);
        if !same {
            rig.snap();
        }
        let mut old = std::mem::take(&mut rig.effects).into_iter();
        rig.effects.extend(self.effect_slots.iter().map(|slot| match old.next() {
            Some(mut effect) => {
                effect.retune(slot.build());
                effect
            }
            None => slot.build(),
        }));
        self.built_lens = self.lens.as_ref().map(Slot::build);
        rig.avoidance = self.avoidance.as_ref().map(|it| it.bind().settings());
        rig.cut_distance = self.cut_distance;
        rig.upright = self.upright;
        rig.upright.from_target = self.up_source != UpSource::Vector;
        self.hire_attendants(rig);
    }

    /// Keeps the attendants whose resource or node is still here, and makes those that are new.
    fn hire_attendants(&mut self, rig: &mut Rig) {
        let mut old = std::mem::take(&mut self.attendants);
        let mut staff = Vec::new();
        let mut hire = |key, make: &dyn Fn() -> Option<Box<dyn Attendant>>| {
            let kept =
                old.iter().position(|(other, _)| *other == key).map(|at| old.swap_remove(at).1);
            let hired = kept.or_else(make).map(|attendant| (key, attendant));
            let found = hired.is_some();
            staff.extend(hired);
            found
        };
        let mut grouped = false;
        for (node, looked_at) in [(self.target(), false), (self.look_target(), true)] {
            if let Some(node) = node {
                let make = || crate::cinema::target_attendant(node, looked_at);
                grouped |= hire((node.instance_id(), looked_at), &make);
            }
        }
        // A group that was freed goes on holding the view where its members were.
        let lost = self.target.iter().chain(&self.look_target).any(|it| it.node().is_none());
        if !grouped && !lost {
            rig.group = Default::default();
        }
        let key = |resource: &Gd<Resource>| (resource.instance_id(), false);
        if let Some(slot) = &self.body {
            hire(key(&slot.resource), &|| slot.with(|part| part.attendant()));
        }
        if let Some(slot) = &self.aim {
            hire(key(&slot.resource), &|| slot.with(|part| part.attendant()));
        }
        for slot in &self.effect_slots {
            hire(key(&slot.resource), &|| slot.with(|part| part.attendant()));
        }
        self.attendants = staff;
    }

    /// Gives `rig` everything that it needs for one frame.
    pub fn feed(&mut self, rig: &mut Rig, call: &Call) {
        self.find_target();
        self.tune(rig);
        rig.target = self.target.as_mut().and_then(|it| it.sample(call.tick));
        if self.own.is_none() {
            self.own = Tracker::new(&self.node, self.space);
        }
        if let Some(own) = self.own.as_mut().filter(|_| self.viewport.is_some() && rig.uses_pose())
        {
            rig.pose = own.drawn(call.tick);
        }
        rig.lens = self.built_lens.unwrap_or(call.lens);
        self.space.fit(rig, call.frame.viewport);
        rig.look_target = self.look_target.as_mut().and_then(|it| it.sample(call.tick));
        if self.up_source != UpSource::Vector
            && let (Some(node), Some(target)) = (self.target(), &mut rig.target)
        {
            target.up = crate::solid::up_of(node, self.up_source, rig.angles.up());
        }
        if std::mem::take(&mut self.bounds_changed) {
            rig.bounds = None;
        }
        if let Some((_, source)) = &mut self.bounds {
            source.refresh(&mut rig.bounds);
        }
        self.attend(rig, call, |attendant, rig, cue| attendant.feed(rig, cue));
    }

    /// Lets attendants act on what the rig did.
    pub fn after(&mut self, rig: &mut Rig, call: &Call) {
        self.attend(rig, call, |attendant, rig, cue| attendant.after(rig, cue));
    }

    fn attend(&mut self, rig: &mut Rig, call: &Call, act: fn(&mut dyn Attendant, &mut Rig, &Cue)) {
        if self.attendants.is_empty() {
            return;
        }
        let mut attendants = std::mem::take(&mut self.attendants);
        let Call { tick, frame, live, .. } = *call;
        let cue = Cue { camera: self, tick, frame, live };
        attendants.iter_mut().for_each(|(_, attendant)| act(attendant.as_mut(), rig, &cue));
        self.attendants = attendants;
    }

    /// With no target of its own, follows the first member of `target_group`.
    pub fn find_target(&mut self) {
        let Some(group) = self.target_group.as_ref().filter(|_| self.viewport.is_some()) else {
            return;
        };
        let serves = |node: &Gd<Node>| {
            !self.target_found || (node.is_inside_tree() && node.is_in_group(group))
        };
        if self.target().is_some_and(serves) {
            return;
        }
        let members = self.node.get_tree().get_nodes_in_group(group);
        let mut alive = members.iter_shared().filter(|node| !node.is_queued_for_deletion());
        if let Some(tracker) = alive.find_map(|node| Tracker::new(&node, self.space)) {
            let tracker = tracker.succeeding(self.target.as_ref());
            (self.target, self.target_found, self.tuned) = (Some(tracker), true, 0);
        }
    }
}

/// Returns whether the stage is of the same kind as before.
fn retune<T: 'static>(
    stage: &mut Option<T>,
    slot: Option<&Slot<T>>,
    keep: fn(&mut T, T) -> bool,
) -> bool {
    match (stage.as_mut(), slot.map(Slot::build)) {
        (Some(stage), Some(built)) => keep(stage, built),
        (None, None) => true,
        (_, built) => {
            *stage = built;
            false
        }
    }
}

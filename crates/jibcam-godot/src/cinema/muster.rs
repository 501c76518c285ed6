//! Telling a rig where a group's members are.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use godot::prelude::*;
use jibcam::Rig;
use jibcam::glam::Vec3;
use jibcam::group::{Gathering, Group, Member};

use super::group::Roll;
use super::nodes_in;
use crate::camera::Tracker;
use crate::report;
use crate::slot::{Attendant, Cue};

/// Samples a group's members for one camera.
pub struct Muster {
    node: Gd<Node>,
    roll: Rc<RefCell<Roll>>,
    settings: Box<dyn Fn() -> Gathering>,
    /// In order of id.
    trackers: Vec<Tracker>,
    /// For each, its place in `members` if it is there, and where it last was.
    places: Vec<(Option<usize>, Option<Vec3>)>,
    /// Whether whoever last moved did so in every frame, and not only at physics ticks.
    smooth: bool,
    /// A rig fits one group. If it looks at one, a group that it follows is kept here, with the
    /// count of the tick in which it last advanced.
    second: Option<(Group, u64)>,
    /// The hashes of the lists that the trackers were made from.
    hashes: Option<[u32; 2]>,
    warned: bool,
}

impl Muster {
    pub fn new(
        node: Gd<Node>,
        roll: Rc<RefCell<Roll>>,
        settings: Box<dyn Fn() -> Gathering>,
    ) -> Self {
        let (trackers, places) = Default::default();
        Self {
            node,
            roll,
            settings,
            trackers,
            places,
            smooth: false,
            second: None,
            hashes: None,
            warned: false,
        }
    }

    fn call_roll(&mut self, cue: &Cue) {
        let roll = self.roll.borrow();
        let found = (!roll.scene_group.is_empty())
            .then(|| self.node.get_tree().get_nodes_in_group(&roll.scene_group));
        let hashes = [roll.members.hash_u32(), found.as_ref().map_or(0, |it| it.hash_u32())];
        if self.hashes.replace(hashes) == Some(hashes) {
            return;
        }
        let listed = nodes_in(&roll.members).zip(0..).filter_map(|(it, at)| Some((it?, Some(at))));
        let found = found.iter().flat_map(|it| it.iter_shared()).map(|node| (node, None));
        let mut nodes: Vec<_> = listed.chain(found).collect();
        nodes.sort_by_key(|(node, _)| node.instance_id().to_i64());
        nodes.dedup_by_key(|(node, _)| node.instance_id());
        let old = self.trackers.drain(..).filter_map(|it| Some((it.node()?.instance_id(), it)));
        let mut old: HashMap<_, _> = old.collect();
        let tracked = nodes.into_iter().filter_map(|(node, place)| {
            let kept = old.remove(&node.instance_id());
            Some((kept.or_else(|| Tracker::new(&node, cue.camera.space))?, (place, None)))
        });
        (self.trackers, self.places) = tracked.unzip();
    }

    /// Gives `group` its members. Returns the step of the physics ticks, if they move in those.
    fn sample(&mut self, group: &mut Group, cue: &Cue) -> Option<f32> {
        let (roll, mut step, mut smooth) = (self.roll.borrow(), None, None);
        let (mut present, mut weighty) = (false, false);
        group.set(self.trackers.iter_mut().zip(&mut self.places).filter_map(
            |(tracker, (place, last))| {
                tracker.node().filter(|node| node.is_inside_tree())?;
                let target = tracker.sample(cue.tick)?;
                if last.replace(target.position).is_some_and(|last| last != target.position) {
                    smooth = smooth.max(Some(target.step.is_none()));
                }
                let entry = |list: &[f32]| list.get((*place)?).copied();
                let weight = entry(&roll.weights).unwrap_or(1.0);
                let radius = entry(&roll.radii).filter(|radius| *radius > 0.0);
                (step, present, weighty) = (step.or(target.step), true, weighty || weight > 0.0);
                Some(Member { id: target.id, position: target.position, radius, weight })
            },
        ));
        let never_filled = group.centre().is_none() && roll.scene_group.is_empty();
        if !weighty && (present || never_filled) && !self.warned && !crate::in_editor() {
            let problem = if present { "all have a weight of 0" } else { "is empty" };
            report::warning(&self.node, "members", format!("{problem}, so the view stands still."));
            self.warned = true;
        }
        self.smooth = smooth.unwrap_or(self.smooth);
        step.filter(|_| !self.smooth)
    }
}

impl Attendant for Muster {
    fn feed(&mut self, rig: &mut Rig, cue: &Cue) {
        if !(self.node.is_instance_valid() && self.node.is_inside_tree()) {
            return rig.group.set([]);
        }
        let (first, settings) = (self.hashes.is_none(), (self.settings)());
        self.call_roll(cue);
        let is_group = |node: &Gd<Node>| node.is_class("JibGroup3D") || node.is_class("JibGroup2D");
        let target = if settings.looked_at { &mut rig.look_target } else { &mut rig.target };
        let Some(target) = target else { return };
        if settings.looked_at || !cue.camera.look_target().is_some_and(is_group) {
            if first || rig.group.settings.looked_at != settings.looked_at {
                rig.group.clear();
            }
            rig.group.settings = settings;
            target.step = self.sample(&mut rig.group, cue);
        } else {
            let (mut group, ran) = self.second.take().unwrap_or_default();
            group.settings = settings;
            target.step = self.sample(&mut group, cue);
            group.place(target, cue.frame.game_dt, ran + 1 < cue.tick.count);
            self.second = Some((group, cue.tick.count));
        }
    }

    fn trackers(&mut self) -> &mut [Tracker] {
        &mut self.trackers
    }
}

//! How a watcher gets each of a director's updates.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use godot::prelude::*;
use jibcam::inspect::{Query, QueryLog};
use jibcam::{Director, Frame, World};

use crate::director::{DirectorLink, WeakDirector, homes};
use crate::{clock, report};

pub trait Watcher: 'static {
    /// Called just after an update, with what it asked of `world`.
    fn watch(&mut self, core: &Director, frame: Frame, world: &dyn World, queries: &[Query]);
}

/// Calls a watcher for as long as the watcher's node holds it.
type Lead = dyn Fn(&Director, Frame, &dyn World, &[Query]);

/// A director's watchers.
#[derive(Default)]
pub struct Tap {
    leads: Vec<Weak<Lead>>,
    queries: Vec<Query>,
}

impl Tap {
    /// Lets `run` update `core`, and shows the result to the watchers.
    pub fn update(
        &mut self,
        core: &mut Director,
        frame: Frame,
        world: &dyn World,
        run: impl FnOnce(&mut Director, &dyn World),
    ) {
        if self.leads.is_empty() {
            return run(core, world);
        }
        run(core, &QueryLog::new(world, &mut self.queries));
        self.leads.retain(|lead| {
            lead.upgrade().inspect(|lead| lead(core, frame, world, &self.queries)).is_some()
        });
    }
}

/// A node's watcher, and its hold on a director.
#[derive(Default)]
pub struct Watch<W> {
    pub watcher: Rc<RefCell<W>>,
    /// The node's `director` property.
    named: Option<Gd<Node>>,
    held: Option<(WeakDirector, Rc<Lead>)>,
}

impl<W: Watcher> Watch<W> {
    pub fn named(&self) -> Option<Gd<Node>> {
        self.named.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

    /// Sets the `director` property of `owner`, unless `node` is no director.
    pub fn name(&mut self, owner: &Gd<Node>, node: Option<Gd<Node>>) {
        let is_director =
            |it: &Gd<Node>| it.is_class("JibDirector3D") || it.is_class("JibDirector2D");
        match node {
            Some(node) if !is_director(&node) => {
                let problem = format!("cannot be a {}. Nothing was changed.", node.get_class());
                report::error(owner, "director", problem);
            }
            node => self.named = node,
        }
    }

    pub fn director(&self) -> Option<DirectorLink> {
        self.held.as_ref()?.0.upgrade()
    }

    /// The named director, or else the one that `owner` is under, the one in its viewport, or
    /// the first of all.
    pub fn wanted(&self, owner: &Gd<Node>) -> Option<DirectorLink> {
        match &self.named {
            Some(_) => homes::director(&self.named()?),
            None => nearest(owner),
        }
    }

    /// Watches the wanted director. Returns it if it was not watched before.
    pub fn follow(&mut self, owner: &Gd<Node>) -> Option<DirectorLink> {
        let wanted = self.wanted(owner);
        if wanted == self.director() {
            return None;
        }
        self.let_go();
        let (director, watcher) = (wanted?, self.watcher.clone());
        let lead: Rc<Lead> = Rc::new(move |core, frame, world, queries| {
            watcher.borrow_mut().watch(core, frame, world, queries);
        });
        let weak = Rc::downgrade(&lead);
        director.edit(|director| director.tap.leads.push(weak));
        self.held = Some((director.downgrade(), lead));
        Some(director)
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }
}

fn nearest(owner: &Gd<Node>) -> Option<DirectorLink> {
    let viewport = owner.get_viewport()?.instance_id();
    let above = owner.get_parent().and_then(|parent| homes::director(&parent));
    above
        .or_else(|| clock::find_director(|it| it.serves(viewport, it.space)))
        .or_else(|| clock::find_director(|_| true))
}

//! What `JibZone2D` and `JibZone3D` do.

use std::cell::RefCell;

use godot::prelude::*;
use jibcam::Blend;
use jibcam::bounds::Bounds;
use jibcam::zone::{Entry, Presence};

use super::BoundsSource;
use crate::camera::Tracker;
use crate::clock::{self, Tick};
use crate::director::{Addon, DirectorLink, homes};
use crate::space::Space;
use crate::stages::JibBlend;
use crate::{later, report};

/// A zone's properties.
pub struct Order {
    pub camera: Option<Gd<Node>>,
    pub bounds: Option<Gd<Node>>,
    pub target: Option<Gd<Node>>,
    pub director: Option<Gd<Node>>,
    pub priority: i32,
    pub margin: f32,
    pub blend: Option<Gd<JibBlend>>,
}

#[derive(Default)]
pub struct Zone {
    presence: Presence,
    /// Its children that are shapes. `None` after the children have changed.
    sources: Option<Vec<BoundsSource>>,
    shapes: Vec<Bounds>,
    tracker: Option<Tracker>,
    /// The camera that it has taken charge of.
    camera: Option<InstanceId>,
    /// What it has put in force.
    claim: Option<Claim>,
}

/// What a zone with its target inside asks for.
#[derive(Clone, PartialEq)]
struct Claim {
    zone: InstanceId,
    director: Option<InstanceId>,
    camera: Option<InstanceId>,
    bounds: Option<InstanceId>,
    priority: i32,
}

thread_local! {
    /// In the order of entry.
    static CLAIMS: RefCell<Vec<Claim>> = RefCell::default();
}

fn node_of(id: Option<InstanceId>) -> Option<Gd<Node>> {
    Gd::try_from_instance_id(id?).ok()
}

fn id_of(node: &Option<Gd<Node>>) -> Option<InstanceId> {
    node.as_ref().filter(|it| it.is_instance_valid()).map(Gd::instance_id)
}

/// The claim in force among those that `concerns` picks: the highest priority, then the latest.
fn strongest(concerns: impl Fn(&Claim) -> bool) -> Option<Claim> {
    CLAIMS.with_borrow(|claims| {
        claims.iter().filter(|it| concerns(it)).max_by_key(|it| it.priority).cloned()
    })
}

impl Zone {
    pub fn has_target(&self) -> bool {
        self.presence.is_inside()
    }

    pub fn children_changed(&mut self) {
        self.sources = None;
    }

    pub fn update(
        &mut self,
        node: &Gd<Node>,
        space: &'static dyn Space,
        order: &Order,
        tick: &Tick,
    ) {
        let director = director_of(node, space, order);
        let camera = id_of(&order.camera);
        if std::mem::replace(&mut self.camera, camera) != camera {
            rank(camera);
        }
        let mut wanted = target_of(order, director.as_ref());
        if wanted.is_none() && self.tracker.is_none() {
            // At the start, another zone's fixed camera may not have been disabled yet.
            wanted = director.as_ref().and_then(any_target);
        }
        if wanted.is_some() && self.tracker.as_ref().and_then(Tracker::node) != wanted.as_ref() {
            self.tracker = wanted.and_then(|target| Tracker::new(&target, space));
        }
        self.read_shapes(node, space);
        // A target that is gone counts as staying where it was, as it does for a camera.
        let tracker =
            self.tracker.as_mut().filter(|it| it.node().is_some_and(|it| it.is_inside_tree()));
        if let Some(tracker) = tracker {
            let at = tracker.drawn(&Tick { interpolating: false, ..*tick }).position;
            if let Some(entry) = self.presence.update(&self.shapes, at, order.margin) {
                let signal =
                    if entry == Entry::Entered { "target_entered" } else { "target_exited" };
                later::emit(node, signal, Vec::new());
            }
        }
        let claim = self.has_target().then(|| Claim {
            zone: node.instance_id(),
            director: director.map(|it| it.node.instance_id()),
            camera,
            bounds: id_of(&order.bounds),
            priority: order.priority,
        });
        if claim != self.claim {
            self.lend_target(claim.as_ref());
            self.stake(claim, order.blend.as_ref().map(|it| it.bind().settings()).as_ref());
        }
    }

    pub fn leave(&mut self) {
        self.stake(None, None);
        *self = Self::default();
    }

    fn read_shapes(&mut self, node: &Gd<Node>, space: &'static dyn Space) {
        let sources = self.sources.get_or_insert_with(|| {
            let classes = [
                "CollisionShape2D",
                "CollisionPolygon2D",
                "CollisionShape3D",
                "CollisionPolygon3D",
            ];
            let children = node.get_children();
            let shapes =
                children.iter_shared().filter(|it| classes.iter().any(|class| it.is_class(*class)));
            let sources: Vec<_> =
                shapes.map(|it| BoundsSource::part_of(&it, node, space)).collect();
            if sources.is_empty() {
                report::warning(
                    node,
                    "its area",
                    "is empty. Give it a collision shape as a child.",
                );
            }
            sources
        });
        self.shapes.clear();
        for source in sources.iter_mut().filter(|it| !it.reader.is_disabled()) {
            let mut shape = None;
            source.refresh(&mut shape);
            self.shapes.extend(shape);
        }
    }

    /// A camera with no target follows the zone's. A fixed one then keeps it on screen as it blends in.
    fn lend_target(&self, claim: Option<&Claim>) {
        let camera = claim.and_then(|it| homes::camera(&node_of(it.camera)?));
        if let Some(camera) =
            camera.filter(|it| it.borrow().target().is_none() && it.borrow().target_group.is_none())
        {
            let target = self.tracker.as_ref().and_then(Tracker::node).cloned();
            camera.edit(|camera| camera.set_target(target));
        }
    }

    fn stake(&mut self, claim: Option<Claim>, blend: Option<&Blend>) {
        let old = std::mem::replace(&mut self.claim, claim.clone());
        CLAIMS.with_borrow_mut(|claims| {
            claims.retain(|it| Some(it) != old.as_ref());
            claims.extend(claim.clone());
        });
        for claim in old.iter().chain(&claim) {
            rank(claim.camera);
            if let Some(director) = node_of(claim.director).and_then(|it| homes::director(&it)) {
                confine(&director, blend.cloned());
            }
        }
    }
}

fn director_of(node: &Gd<Node>, space: &dyn Space, order: &Order) -> Option<DirectorLink> {
    if let Some(named) = node_of(id_of(&order.director)) {
        return homes::director(&named);
    }
    let seat = node_of(id_of(&order.camera)).and_then(|it| homes::camera(&it)?.seat());
    seat.map(|(director, _)| director).or_else(|| {
        let viewport = node.get_viewport()?.instance_id();
        clock::find_director(|director| director.serves(viewport, space))
    })
}

/// Whom the zone watches: its own target, or else whom the live camera or its own camera follows.
fn target_of(order: &Order, director: Option<&DirectorLink>) -> Option<Gd<Node>> {
    node_of(id_of(&order.target))
        .or_else(|| followed(director?.live_node()?))
        .or_else(|| followed(node_of(id_of(&order.camera))?))
}

fn followed(camera: Gd<Node>) -> Option<Gd<Node>> {
    let camera = homes::camera(&camera)?;
    camera.borrow_mut().find_target();
    camera.borrow().target().cloned()
}

/// The target of the director's foremost camera that has one.
fn any_target(link: &DirectorLink) -> Option<Gd<Node>> {
    link.peek(|director| {
        let ranked = director.core.cameras().filter_map(|id| {
            let (priority, enabled) = director.core.rank(id)?;
            Some(((enabled, priority), followed(director.node_of(id)?)?))
        });
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, target)| target)
    })?
}

/// Enables a zone's camera only while some zone claims it.
fn rank(camera: Option<InstanceId>) {
    let Some(mut node) = node_of(camera) else { return };
    let claim = strongest(|it| it.camera == camera);
    if let Some(claim) = &claim {
        node.set("priority", &claim.priority.to_variant());
    }
    node.set("enabled", &claim.is_some().to_variant());
}

/// The director's own bounds, while a zone's stand in for them.
#[derive(Default)]
struct Lent {
    own: Option<InstanceId>,
    lent: Option<InstanceId>,
}

impl Addon for Lent {}

/// Gives a director the bounds that zones ask for, or its own back. `blend` also serves a change of camera.
fn confine(link: &DirectorLink, blend: Option<Blend>) {
    let (link, id) = (link.clone(), Some(link.node.instance_id()));
    let wanted = strongest(|it| it.director == id && it.bounds.is_some()).and_then(|it| it.bounds);
    link.clone().edit(move |director| {
        let (now, lent) = (id_of(&link.properties.borrow().bounds), director.addon::<Lent>());
        // Anything but what was lent is the game's own choice.
        if lent.lent.is_none() || (now != lent.lent && node_of(lent.lent).is_some()) {
            lent.own = now;
        }
        lent.lent = wanted;
        let next = node_of(wanted.or(lent.own));
        let changes = id_of(&next) != now;
        if changes {
            link.set(|it| it.bounds = next);
        }
        let (chosen, live) = (director.core.chosen(), director.core.live());
        let affected =
            chosen.and_then(|id| director.core.get(id)).is_some_and(|it| it.bounds.is_none());
        let blends = if chosen == live { changes && affected } else { blend.is_some() };
        if blends {
            director.core.reblend(blend);
        }
    });
}

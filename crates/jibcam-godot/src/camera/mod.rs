//! A virtual camera's node references and resources, in 2D or 3D.

mod feed;
mod link;
pub mod node;
mod tracker;

use godot::prelude::*;
use jibcam::aim::Aim;
use jibcam::body::Body;
use jibcam::effect::Effect;
use jibcam::look::Upright;
use jibcam::{Lens, Rig};

use crate::bounds::BoundsSource;
use crate::slot::{Attendant, Slot};
use crate::space::Space;
use crate::stages::{JibAvoidance3D, JibBlend};
pub use feed::Call;
pub use link::{CameraLink, Home, WeakCamera};
pub use tracker::Tracker;

/// Where a 3D camera's up direction comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UpSource {
    Vector,
    Target,
    TargetBasis,
    Gravity,
}

/// What a camera brings to the real camera besides its shot.
#[derive(Default)]
pub struct Dressing {
    pub attributes: Option<Gd<godot::classes::CameraAttributes>>,
    pub environment: Option<Gd<godot::classes::Environment>>,
    /// 0 keeps the real camera's.
    pub cull_mask: u32,
    /// A 2D camera's background. Fully transparent is none.
    pub background: Option<Color>,
}

pub struct Camera {
    pub node: Gd<Node>,
    pub space: &'static dyn Space,
    pub home: Home,
    /// The viewport that it is in, while it is in the tree.
    pub viewport: Option<InstanceId>,
    /// The director that its `director` property names.
    pub director: Option<Gd<Node>>,
    pub priority: i32,
    pub enabled: bool,
    pub mix_children: bool,
    pub mix_weight: f32,
    pub adopt_view: bool,
    pub cut_distance: f32,
    pub up_source: UpSource,
    pub upright: Upright,
    pub dressing: Dressing,

    target: Option<Tracker>,
    /// Whether `target` was found through `target_group`, and so is not saved.
    target_found: bool,
    pub target_group: Option<StringName>,
    look_target: Option<Tracker>,
    pub path: Option<Gd<Node>>,
    bounds: Option<(Gd<Node>, BoundsSource)>,

    pub body: Option<Slot<Body>>,
    pub aim: Option<Slot<Aim>>,
    pub lens: Option<Slot<Lens>>,
    pub avoidance: Option<Gd<JibAvoidance3D>>,
    pub blend_in: Option<Gd<JibBlend>>,
    /// Shared with scripts, which may change it in place.
    pub effects: Array<Option<Gd<Resource>>>,
    effect_slots: Vec<Slot<Effect>>,
    effects_hash: u32,

    own: Option<Tracker>,
    built_lens: Option<Lens>,
    /// Each with the object that it serves, and whether that is as a look target.
    attendants: Vec<((InstanceId, bool), Box<dyn Attendant>)>,
    /// The revision of the settings that the rig has, or 0 after a change of this camera's own.
    tuned: u64,
    bounds_changed: bool,
}

impl Camera {
    fn new(node: Gd<Node>, space: &'static dyn Space) -> Self {
        let rig: Rig = space.rig();
        Self {
            own: None,
            node,
            space,
            viewport: None,
            director: None,
            priority: 0,
            enabled: true,
            mix_children: false,
            mix_weight: 1.0,
            adopt_view: false,
            cut_distance: rig.cut_distance,
            up_source: UpSource::Vector,
            upright: rig.upright,
            dressing: Dressing::default(),
            target: None,
            target_found: false,
            target_group: None,
            look_target: None,
            path: None,
            bounds: None,
            body: None,
            aim: None,
            lens: None,
            avoidance: None,
            blend_in: None,
            effects: Array::new(),
            effect_slots: Vec::new(),
            effects_hash: 0,
            built_lens: None,
            attendants: Vec::new(),
            tuned: 0,
            bounds_changed: false,
            home: Home::Loose(Box::new(rig)),
        }
    }

    /// Whom it follows, whether set or found by group.
    pub fn target(&self) -> Option<&Gd<Node>> {
        self.target.as_ref()?.node()
    }

    pub fn look_target(&self) -> Option<&Gd<Node>> {
        self.look_target.as_ref()?.node()
    }

    pub fn path(&self) -> Option<&Gd<Node>> {
        self.path.as_ref().filter(|path| path.is_instance_valid())
    }

    pub fn bounds(&self) -> Option<&Gd<Node>> {
        self.bounds.as_ref().map(|(node, _)| node).filter(|node| node.is_instance_valid())
    }

    /// The value of the `target` property.
    pub fn given_target(&self) -> Option<&Gd<Node>> {
        self.target().filter(|_| !self.target_found)
    }

    pub fn set_target(&mut self, node: Option<Gd<Node>>) {
        if node.is_none() || self.target() != node.as_ref() {
            let tracker = node.and_then(|node| Tracker::new(&node, self.space));
            self.target = tracker.map(|it| it.succeeding(self.target.as_ref()));
        }
        (self.target_found, self.tuned) = (false, 0);
    }

    pub fn set_look_target(&mut self, node: Option<Gd<Node>>) {
        if node.is_none() || self.look_target() != node.as_ref() {
            self.look_target = node.and_then(|node| Tracker::new(&node, self.space));
        }
        self.tuned = 0;
    }

    pub fn set_bounds(&mut self, node: Option<Gd<Node>>) {
        if node.is_none() || self.bounds() != node.as_ref() {
            let source =
                |node: Gd<Node>| (node.clone(), BoundsSource::new(&node, &self.node, self.space));
            (self.bounds, self.bounds_changed) = (node.map(source), true);
        }
    }

    /// The trackers of its target, its look target and itself.
    pub fn trackers(&mut self) -> impl Iterator<Item = &mut Tracker> {
        let members = self.attendants.iter_mut().flat_map(|(_, it)| it.trackers());
        self.target.iter_mut().chain(&mut self.look_target).chain(members).chain(&mut self.own)
    }

    /// The trackers of its target and its look target.
    pub fn subjects(&mut self) -> impl Iterator<Item = &mut Tracker> {
        let members = self.attendants.iter_mut().flat_map(|(_, it)| it.trackers());
        self.target.iter_mut().chain(&mut self.look_target).chain(members)
    }
}

//! The typed slots of a camera, and what a resource in one can do.

use godot::prelude::*;
use jibcam::aim::Aim;
use jibcam::body::Body;
use jibcam::effect::Effect;
use jibcam::{Frame, Lens, Rig};

use crate::camera::{Camera, Tracker};
use crate::clock::Tick;
use crate::report;
use crate::resource::Held;

/// A resource that stands for a core value of type `T`.
pub trait Part<T>: Held {
    fn build(&self) -> T;

    /// Made once for each camera that holds this resource, if it needs more than settings.
    fn attendant(&self) -> Option<Box<dyn Attendant>> {
        None
    }
}

// Each of these gives its slot a drop-down of just the classes that implement it.
pub trait Body3D: Part<Body> {}
pub trait Aim3D: Part<Aim> {}
pub trait Effect3D: Part<Effect> {}
pub trait Lens3D: Part<Lens> {}
pub trait Body2D: Part<Body> {}
pub trait Aim2D: Part<Aim> {}
pub trait Effect2D: Part<Effect> {}
pub trait Lens2D: Part<Lens> {}

/// Puts a class of `resource!` in slots: `part!(Class: CoreType => Slot, ...)`. A class with an
/// attendant implements [`Part`] by hand and uses `part!(Class => Slot)`.
macro_rules! part {
    ($name:ident: $core:ty => $($slot:ident),+) => {
        impl $crate::slot::Part<$core> for $name {
            fn build(&self) -> $core {
                self.settings().into()
            }
        }
        $crate::slot::part!($name => $($slot),+);
    };
    ($name:ident => $($slot:ident),+) => {$(
        #[godot_dyn]
        impl $crate::slot::$slot for $name {}
    )+};
}
pub(crate) use part;

/// Carries things between the scene and one camera's rig, in each frame in which it is awake.
/// Its camera and director are borrowed meanwhile: whatever may run a script goes through
/// [`later`](crate::later).
pub trait Attendant {
    /// Before the rig runs, once its targets are sampled.
    fn feed(&mut self, _rig: &mut Rig, _cue: &Cue) {}

    /// After the director's update. Not called in the editor.
    fn after(&mut self, _rig: &mut Rig, _cue: &Cue) {}

    /// Further nodes that the camera follows, such as a group's members.
    fn trackers(&mut self) -> &mut [Tracker] {
        &mut []
    }
}

/// What an attendant may read.
pub struct Cue<'a> {
    pub camera: &'a Camera,
    pub tick: &'a Tick,
    pub frame: Frame,
    /// Whether this is the live camera, and not one that is blending out or previewed.
    pub live: bool,
}

type Visit<T> = dyn Fn(&mut dyn FnMut(&dyn Part<T>));

/// A resource in a slot.
pub struct Slot<T> {
    pub resource: Gd<Resource>,
    part: Box<Visit<T>>,
}

/// Checks that a resource may go in a slot. Any other gives `None`.
pub type Admit<T> = fn(Gd<Resource>) -> Option<Slot<T>>;

/// The [`Admit`] of a slot trait.
macro_rules! admit {
    ($slot:ident) => {
        |resource| {
            let typed = resource.clone().try_dynify::<dyn $crate::slot::$slot>().ok()?;
            Some($crate::slot::Slot::new(resource, move |visit| visit(&*typed.dyn_bind())))
        }
    };
}
pub(crate) use admit;

impl<T: 'static> Slot<T> {
    pub fn new(
        resource: Gd<Resource>,
        part: impl Fn(&mut dyn FnMut(&dyn Part<T>)) + 'static,
    ) -> Self {
        Self { resource, part: Box::new(part) }
    }

    /// Admits `resource` to the slot `setting` of `node`, or reports that it does not fit.
    pub fn admit(
        admit: Admit<T>,
        resource: Gd<Resource>,
        node: &Gd<Node>,
        setting: &'static str,
    ) -> Option<Self> {
        let slot = admit(resource.clone());
        match &slot {
            Some(slot) => slot.with(|part| part.held_by(node.instance_id())),
            None => {
                report::error(node, setting, format!("cannot hold a {}.", resource.get_class()))
            }
        }
        slot
    }

    pub fn with<R>(&self, read: impl Fn(&dyn Part<T>) -> R) -> R {
        let mut result = None;
        (self.part)(&mut |part| result = Some(read(part)));
        result.expect("a slot always visits its part")
    }

    pub fn build(&self) -> T {
        self.with(|part| part.build())
    }
}

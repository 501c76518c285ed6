//! All that differs between 2D and 3D. Everything else in this crate serves both.

use godot::prelude::*;
use jibcam::aim::Aim;
use jibcam::body::Body;
use jibcam::bounds::Bounds;
use jibcam::effect::Effect;
use jibcam::glam::Vec2;
use jibcam::{Lens, Pose, Rig, Shot, Target};

use crate::clock::Tick;
use crate::director::Director;
use crate::slot::Admit;

pub trait Space {
    fn is_flat(&self) -> bool;

    /// A new camera's rig, before its resources apply.
    fn rig(&self) -> Rig {
        Rig::default()
    }

    fn slots(&self) -> Slots;

    /// Gives a director that enters the tree the add-ons that it always needs.
    fn equip(&self, _director: &mut Director) {}

    /// `None` unless `node` has a place in this space.
    fn sampler(&self, node: &Gd<Node>) -> Option<Box<dyn Sampler>>;

    /// Takes over a director's parent. `None` unless it is a real camera of this space. In the
    /// editor it must change nothing, and is never asked to show a shot.
    fn screen(&self, parent: &Gd<Node>) -> Option<Box<dyn Screen>>;

    /// Fits a rig to a picture of `viewport` pixels, just after its own pose is sampled and its
    /// lens is set from its lens resource or the real camera.
    fn fit(&self, _rig: &mut Rig, _viewport: Vec2) {}
}

/// Which resources a camera's slots take.
pub struct Slots {
    pub body: Admit<Body>,
    pub aim: Admit<Aim>,
    pub effect: Admit<Effect>,
    pub lens: Admit<Lens>,
}

/// Reads one node, which is alive and in the tree at every call.
pub trait Sampler {
    /// Its pose as of the latest tick or move.
    fn pose(&mut self) -> Pose;

    /// Its pose on screen. Called only while physics interpolation is on.
    fn interpolated(&mut self, tick: &Tick) -> Pose;

    /// Called just before each physics tick while physics interpolation is on.
    fn before_tick(&mut self) {}

    /// Whether it is a physics body, and so probably moves at ticks.
    fn is_body(&self) -> bool;

    /// Adds what a physics body knows. Its velocity is only needed where `settling`.
    fn describe(&mut self, target: &mut Target, settling: bool);
}

/// The real camera, which is alive and in the tree at every call.
pub trait Screen {
    /// The size of its picture.
    fn size(&self) -> Vec2;

    /// Its own lens, for cameras that bring none.
    fn lens(&self) -> Lens;

    /// Its own limits, where neither camera nor director has bounds. Called in each frame.
    fn limits(&mut self, _bounds: &mut Option<Bounds>) {}

    fn show(&mut self, shot: &Shot, tick: &Tick);

    /// Gives back whatever it took over.
    fn release(&mut self);
}

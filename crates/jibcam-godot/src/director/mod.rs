//! A director's cameras, real camera and add-ons, in 2D or 3D.

mod choose;
pub mod homes;
mod link;
pub mod node;
mod save;
mod update;

use std::any::Any;

use godot::prelude::*;
use jibcam::CameraId;

use crate::bounds::BoundsSource;
use crate::camera::{Camera, CameraLink, Home};
use crate::clock::Tick;
use crate::input::Player;
use crate::report;
use crate::solid::Physics;
use crate::space::{Screen, Space};
pub use link::{DirectorLink, WeakDirector};

/// Extra state of a director, made on first use, so that a director without it pays nothing.
/// The director is borrowed during each call: whatever may run a script goes through
/// [`later`](crate::later).
pub trait Addon: Any {
    fn before(&mut self, _director: &mut Director, _tick: &Tick) {}

    /// After the real camera has been given this frame's shot.
    fn after(&mut self, _director: &mut Director, _tick: &Tick) {}

    /// The director is leaving the tree. It may come back.
    fn leave(&mut self, _director: &mut Director) {}
}

pub struct Director {
    pub core: jibcam::Director,
    pub node: Gd<Node>,
    pub space: &'static dyn Space,
    /// The real camera, while the director is its child in the tree.
    pub real_camera: Option<Gd<Node>>,
    /// The `shake` property.
    pub shake: Option<Gd<Resource>>,
    /// The `effects` property.
    pub effects: Option<Gd<Resource>>,
    pub fade_distance: f32,
    pub player: Player,
    pub tap: crate::inspect::Tap,
    link: WeakDirector,
    comfort: jibcam::Comfort,
    screen: Option<Box<dyn Screen>>,
    physics: Option<Physics>,
    bounds: Option<(Gd<Node>, BoundsSource)>,
    /// By the index of their ids.
    cameras: Vec<Option<CameraLink>>,
    /// The cameras that ran in the last update.
    awake: Vec<CameraId>,
    addons: Vec<Box<dyn Addon>>,
    tuned: u64,
    /// Whether a setting changed since the real camera was last dressed.
    undressed: bool,
    /// The count of the last tick that it ran in, and whether that was a physics tick.
    ran: (u64, bool),
}

impl Director {
    fn new(node: Gd<Node>, space: &'static dyn Space, link: WeakDirector) -> Self {
        Self {
            core: jibcam::Director::default(),
            node,
            space,
            real_camera: None,
            shake: None,
            effects: None,
            fade_distance: 0.0,
            player: Player::default(),
            tap: Default::default(),
            link,
            comfort: Default::default(),
            screen: None,
            physics: None,
            bounds: None,
            cameras: Vec::new(),
            awake: Vec::new(),
            addons: Vec::new(),
            tuned: 0,
            undressed: true,
            ran: (0, false),
        }
    }

    pub fn link(&self) -> DirectorLink {
        self.link.upgrade().expect("a director is only reached through its link")
    }

    pub fn camera(&self, id: CameraId) -> Option<&CameraLink> {
        self.core.get(id).and(self.cameras.get(id.index())?.as_ref())
    }

    pub fn node_of(&self, id: CameraId) -> Option<Gd<Node>> {
        let camera = self.camera(id)?.borrow();
        camera.node.is_instance_valid().then(|| camera.node.clone())
    }

    /// Its add-on of this type, which is made if it has none. Not for use inside an add-on's hook.
    pub fn addon<T: Addon + Default>(&mut self) -> &mut T {
        let found = self.addons.iter().position(|it| (it.as_ref() as &dyn Any).is::<T>());
        let index = found.unwrap_or_else(|| {
            self.addons.push(Box::<T>::default());
            self.addons.len() - 1
        });
        (self.addons[index].as_mut() as &mut dyn Any).downcast_mut().expect("it was just checked")
    }

    fn each_addon(&mut self, visit: impl Fn(&mut dyn Addon, &mut Self)) {
        if !self.addons.is_empty() {
            let mut addons = std::mem::take(&mut self.addons);
            addons.iter_mut().for_each(|addon| visit(addon.as_mut(), self));
            addons.append(&mut self.addons);
            self.addons = addons;
        }
    }

    fn each_awake(&self, mut visit: impl FnMut(&mut Camera)) {
        self.awake
            .iter()
            .filter_map(|id| self.camera(*id))
            .for_each(|it| visit(&mut it.borrow_mut()));
    }

    fn seat(&mut self, camera: &CameraLink, link: &DirectorLink) {
        let (priority, enabled) = camera.rank();
        let id = self.core.add_ranked(*camera.take_rig(), priority, enabled);
        camera.borrow_mut().home = Home::Seated(link.downgrade(), id);
        self.cameras.resize(self.cameras.len().max(id.index() + 1), None);
        self.cameras[id.index()] = Some(camera.clone());
        self.cast(id);
    }

    pub fn unseat(&mut self, id: CameraId) {
        if let Some(rig) = self.core.remove(id)
            && let Some(camera) = self.cameras[id.index()].take()
        {
            camera.borrow_mut().home = Home::Loose(Box::new(rig));
        }
    }

    fn unseat_all(&mut self) {
        self.core.cameras().collect::<Vec<_>>().into_iter().for_each(|id| self.unseat(id));
    }

    fn take_screen(&mut self) {
        let parent = self.node.get_parent();
        self.screen = parent.as_ref().and_then(|parent| self.space.screen(parent));
        self.real_camera = parent.filter(|_| self.screen.is_some());
        if self.screen.is_none() && !crate::in_editor() {
            let class = if self.space.is_flat() { "Camera2D" } else { "Camera3D" };
            report::warning(
                &self.node,
                "its parent",
                format!("must be the {class} that it is to drive."),
            );
        }
        self.tuned = 0;
        self.space.equip(self);
    }

    fn leave(&mut self) {
        self.each_addon(|addon, director| addon.leave(director));
        self.player.leave();
        let present = self.real_camera.take().is_some_and(|camera| camera.is_instance_valid());
        if let Some(mut screen) = self.screen.take().filter(|_| present) {
            screen.release();
        }
        self.physics = None;
    }
}

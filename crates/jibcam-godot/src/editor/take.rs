//! A private director that shows copies of the scene's cameras.

use godot::prelude::*;
use jibcam::effect::Shaker;
use jibcam::inspect::Sketch;
use jibcam::record::Space;
use jibcam::{CameraId, Director, Frame, Lens, OpenSpace, Rig, Shot, World};

use super::scene;
use crate::camera::{Call, CameraLink, Tracker};
use crate::clock::Tick;
use crate::inspect::measured;
use crate::solid::Physics;

pub struct Take {
    pub core: Director,
    real_camera: Option<Gd<Node>>,
    space: Space,
    physics: Option<Physics>,
    lens: Lens,
    frame: Frame,
}

/// The target that a parent which chooses among its children gives to them in the game.
pub fn lent_target(camera: &Gd<Node>) -> Option<Gd<Node>> {
    let choosers = scene::lineage(camera).skip(1).take_while(crate::cinema::governs);
    choosers.filter_map(|chooser| chooser.get("target").try_to().ok()).next()
}

impl Take {
    /// `camera`, settled as it would be at the start of the game.
    pub fn new(camera: &CameraLink) -> Self {
        let mut take = Self {
            core: Director::default(),
            real_camera: None,
            space: measured(camera.borrow().space),
            physics: None,
            lens: Lens::default(),
            frame: Frame { viewport: scene::game_size(&camera.node()), ..Frame::new(0.0) },
        };
        if let Some((link, id)) = camera.seat() {
            let mask = link.properties.borrow().collision_mask;
            link.peek(|director| {
                director.refresh(id);
                take.copy_settings(&director.core);
                take.real_camera.clone_from(&director.real_camera);
            });
            let real = take.real_camera.as_ref();
            take.physics = real.and_then(|real| Physics::new(real, mask));
            take.lens = real.and_then(|it| link.space.screen(it)).map_or(take.lens, |it| it.lens());
        }
        take.switch_to(camera);
        take
    }

    fn copy_settings(&mut self, director: &Director) {
        self.core.default_blend.clone_from(&director.default_blend);
        self.core.rules.clone_from(&director.rules);
        self.core.bounds.clone_from(&director.bounds);
        self.core.layers.clone_from(&director.layers);
    }

    /// Starts the change to `camera` that the game would make.
    pub fn switch_to(&mut self, camera: &CameraLink) {
        let id = self.copy(camera);
        self.core.switch_to(id, None);
        self.advance(0.0);
    }

    /// Adds a copy of a camera, and of any that it mixes.
    fn copy(&mut self, camera: &CameraLink) -> CameraId {
        let (tick, frame, lens) = (&Tick::default(), self.frame, self.lens);
        let call = Call { tick, frame, lens, live: false };
        let rig = camera.with_rig("the viewfinder", |rig| {
            camera.borrow_mut().feed(rig, &call);
            rig.clone()
        });
        let mut rig = rig.unwrap_or_default();
        let lent = lent_target(&camera.node()).filter(|_| rig.target.is_none());
        if let Some(mut tracker) =
            lent.as_ref().and_then(|it| Tracker::new(it, camera.borrow().space))
        {
            rig.target = tracker.sample(tick);
        }
        let id = self.core.add_ranked(rig, 0, false);
        if let Some(physics) = &self.physics {
            let mut camera = camera.borrow_mut();
            let subjects = camera.subjects().filter_map(|it| it.node());
            subjects.chain(&lent).for_each(|node| physics.ignore(node));
        }
        let cast = camera.seat().and_then(|(link, seat)| {
            link.peek(|director| {
                director.refresh(seat);
                let role = director.core.role(seat)?.clone();
                let parts = role.mix.iter();
                let parts =
                    parts.filter_map(|(id, weight)| Some((director.camera(*id)?.clone(), *weight)));
                Some((parts.collect::<Vec<_>>(), role))
            })?
        });
        if let Some((parts, mut role)) = cast {
            role.mix = parts.iter().map(|(part, weight)| (self.copy(part), *weight)).collect();
            self.core.role_mut(id).into_iter().for_each(|copy| copy.clone_from(&role));
        }
        id
    }

    pub fn shake(&mut self) {
        self.core.add_trauma(Shaker::HEAVY);
    }

    pub fn advance(&mut self, dt: f32) {
        let world = self.physics.as_ref().map_or(&OpenSpace as &dyn World, |physics| physics);
        self.core.update(Frame { game_dt: dt, real_dt: dt, ..self.frame }, world);
    }

    /// Whether a blend or a shake is under way.
    pub fn is_moving(&self) -> bool {
        self.core.is_blending() || self.core.layers.shake.is_active()
    }

    pub fn shot(&self) -> Shot {
        self.core.shot().copied().unwrap_or_default()
    }

    /// The real camera that would show it.
    pub fn real_camera(&self) -> Option<&Gd<Node>> {
        self.real_camera.as_ref().filter(|camera| camera.is_instance_valid())
    }

    pub fn rig(&self) -> Option<&Rig> {
        self.core.get(self.core.live()?)
    }

    /// Its gizmo: in full, or only its view.
    pub fn sketch(&self, full: bool) -> Sketch {
        let space = self.space;
        if full { Sketch::of(&self.core, space) } else { Sketch::of_view(&self.shot(), space) }
    }
}

//! One frame of a director: gather from the scene, run the core, and show the result.

use godot::prelude::*;
use jibcam::{CameraId, Event, Frame, Lens, OpenSpace, Rig, Shot, World};

use super::{Director, DirectorLink};
use crate::bounds::BoundsSource;
use crate::camera::{Call, CameraLink};
use crate::clock::Tick;
use crate::later;
use crate::resource::revision;
use crate::solid::{Physics, can_query, is_threaded};

impl Director {
    /// With physics on its own thread, the world can be asked only in a tick.
    pub(super) fn updates_in_physics(&mut self, link: &DirectorLink) -> bool {
        self.tune(link);
        self.physics.is_some() && is_threaded()
    }

    /// Runs once for `tick`, if it is of the kind that this director runs in.
    pub(super) fn update(&mut self, link: &DirectorLink, tick: &Tick) {
        let ran = (tick.count, tick.in_physics);
        if self.screen.is_none()
            || self.ran == ran
            || self.updates_in_physics(link) != tick.in_physics
        {
            return;
        }
        self.ran = ran;
        let running = link.direct.can_process();
        let tick = &Tick { game_dt: if running { tick.game_dt } else { 0.0 }, ..*tick };
        self.each_addon(|addon, director| addon.before(director, tick));
        let call = self.call(tick);
        self.step(link, call, running);
        // A custom stage may have freed anything.
        if !self.real_camera.as_ref().is_some_and(|it| it.is_instance_valid()) || !link.is_in_tree()
        {
            return;
        }
        if let (Some(screen), Some(shot)) = (&mut self.screen, self.core.shot()) {
            screen.show(shot, tick);
        }
        let live = self.core.live();
        for id in &self.awake {
            if let (Some(camera), Some(rig)) = (&self.cameras[id.index()], self.core.get_mut(*id)) {
                camera.borrow_mut().after(rig, &Call { live: live == Some(*id), ..call });
            }
        }
        let changed = !self.core.events().is_empty();
        if changed {
            self.signal(link);
        }
        if changed || std::mem::take(&mut self.undressed) {
            crate::effects::dress(self);
        }
        self.each_addon(|addon, director| addon.after(director, tick));
    }

    /// Brings the core's settings and camera `id`'s role up to date without running anything, for
    /// the editor's previews to copy.
    pub fn refresh(&mut self, id: CameraId) {
        let link = self.link();
        self.tune(&link);
        self.prepare_blend(&link);
        self.refresh_bounds();
        self.cast(id);
    }

    fn refresh_bounds(&mut self) {
        match (&mut self.bounds, &mut self.screen) {
            (Some((node, source)), _) if node.is_instance_valid() => {
                source.refresh(&mut self.core.bounds)
            }
            (Some(_), _) => (self.bounds, self.core.bounds) = (None, None),
            (None, Some(screen)) => screen.limits(&mut self.core.bounds),
            (None, None) => {}
        }
    }

    /// Gives the real camera a shot other than the director's own, for this frame.
    pub fn show(&mut self, shot: &Shot, tick: &Tick) {
        self.screen.iter_mut().for_each(|screen| screen.show(shot, tick));
    }

    /// What a camera shows, live or not.
    pub fn preview(&mut self, id: CameraId, tick: &Tick) -> Option<Shot> {
        self.tune(&self.link());
        let call = self.call(tick);
        let (physics, world) = askable(self.physics.as_ref());
        let mut feed = |id, rig: &mut Rig| feed(&self.cameras, physics, id, rig, &call);
        self.core.preview(id, call.frame, world, &mut feed)
    }

    /// What blocks this director's cameras. Nothing does where physics cannot be asked just now.
    pub fn world(&self) -> &dyn World {
        askable(self.physics.as_ref()).1
    }

    fn call<'a>(&self, tick: &'a Tick) -> Call<'a> {
        let mut frame = Frame { game_dt: tick.game_dt, ..Frame::new(tick.real_dt) };
        frame.comfort = self.comfort;
        let mut lens = Lens::default();
        if let Some(screen) = &self.screen {
            (frame.viewport, lens) = (screen.size(), screen.lens());
        }
        Call { tick, frame, lens, live: false }
    }

    fn step(&mut self, link: &DirectorLink, call: Call, running: bool) {
        let chosen = self.core.chosen();
        if chosen != self.core.live() {
            self.prepare_blend(link);
        }
        self.refresh_bounds();
        self.awake.clear();
        let zoomed = self.core.layers.zoom.look_scale();
        self.physics.iter().for_each(Physics::begin_frame);
        let (physics, world) = askable(self.physics.as_ref());
        let mut feed = |id, rig: &mut Rig| {
            let live = chosen == Some(id);
            feed(&self.cameras, physics, id, rig, &Call { live, ..call });
            if !self.awake.contains(&id) {
                self.awake.push(id);
                if live {
                    let given = rig.controls.look;
                    self.player.steer(&self.node, rig, &call.frame, running);
                    rig.controls.look = given.lerp(rig.controls.look, zoomed);
                }
            }
        };
        self.tap.update(&mut self.core, call.frame, world, |core, world| {
            core.update_with(call.frame, world, &mut feed);
        });
    }

    /// Takes up changed properties and settings.
    fn tune(&mut self, link: &DirectorLink) {
        if !link.edited.take() && self.tuned == revision() {
            return;
        }
        (self.tuned, self.undressed) = (revision(), true);
        let properties = link.properties.borrow();
        let bounds = properties.bounds.as_ref().filter(|node| node.is_instance_valid());
        if bounds != self.bounds.as_ref().map(|(node, _)| node).filter(|it| it.is_instance_valid())
        {
            self.bounds =
                bounds.map(|it| (it.clone(), BoundsSource::new(it, &self.node, self.space)));
            self.core.bounds = None;
        }
        let mask = properties.collision_mask;
        if self.physics.as_ref().map_or(0, Physics::mask) != mask {
            self.physics = self.real_camera.as_ref().and_then(|camera| Physics::new(camera, mask));
        }
        self.player.tune(properties.input_enabled, properties.input.as_ref());
        self.shake = properties.shake.clone();
        self.effects = properties.effects.clone();
        self.fade_distance = properties.fade_distance;
        self.comfort = crate::effects::comfort();
        drop(properties);
        self.prepare_blend(link);
        crate::effects::tune(self);
    }

    fn signal(&mut self, link: &DirectorLink) {
        let mut status = link.status.borrow_mut();
        status.blending = self.core.is_blending();
        let (from, to) = (status.live(), self.core.live().and_then(|id| self.node_of(id)));
        status.live = to.as_ref().map(Gd::instance_id);
        let pair = || vec![from.to_variant(), to.to_variant()];
        for event in self.core.events() {
            match *event {
                Event::CameraChanged { .. } => {
                    from.iter().for_each(|node| later::emit(node, "stopped_being_live", vec![]));
                    to.iter().for_each(|node| later::emit(node, "became_live", vec![]));
                    later::emit(&self.node, "camera_changed", pair());
                }
                Event::BlendStarted => later::emit(&self.node, "blend_started", pair()),
                Event::BlendEnded { finished } => {
                    later::emit(&self.node, "blend_ended", vec![finished.to_variant()]);
                }
                Event::Cut => later::emit(&self.node, "cut", vec![]),
            }
        }
    }
}

/// `physics` if it can be asked just now, and the world that it or its absence makes.
fn askable(physics: Option<&Physics>) -> (Option<&Physics>, &dyn World) {
    let physics = physics.filter(|_| can_query());
    (physics, physics.map_or(&OpenSpace, |physics| physics))
}

fn feed(
    cameras: &[Option<CameraLink>],
    physics: Option<&Physics>,
    id: CameraId,
    rig: &mut Rig,
    call: &Call,
) {
    let Some(camera) = &cameras[id.index()] else { return };
    let mut camera = camera.borrow_mut();
    camera.feed(rig, call);
    if let Some(physics) = physics {
        camera.subjects().filter_map(|it| it.node()).for_each(|node| physics.ignore(node));
    }
}

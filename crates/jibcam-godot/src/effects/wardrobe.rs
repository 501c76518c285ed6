//! Gives a `Camera3D` the live camera's attributes, environment, cull mask and depth of field, and
//! gives its own back afterwards.

use godot::classes::{Camera3D, CameraAttributes, Environment};
use godot::prelude::*;
use jibcam::effect::Effect;
use jibcam::view::Projection;
use jibcam::{Event, Shot};

use super::alter::{Alteration, Suns};
use super::crossfade::Crossfade;
use crate::clock::Tick;
use crate::director::{Addon, Director};
use crate::resource::revision;

type Look = Option<Gd<Resource>>;

/// What the live camera brings: its attributes, its environment and its cull mask.
fn brought(director: &Director) -> (Look, Look, Option<u32>) {
    let Some(camera) = director.core.live().and_then(|id| director.camera(id)) else {
        return Default::default();
    };
    let dressing = &camera.borrow().dressing;
    (
        dressing.attributes.clone().map(Gd::upcast),
        dressing.environment.clone().map(Gd::upcast),
        Some(dressing.cull_mask).filter(|mask| *mask != 0),
    )
}

/// Whether the live camera asks for anything of the kind, or the eye may be set back.
pub fn is_needed(director: &Director) -> bool {
    let rig = director.core.live().and_then(|id| director.core.get(id));
    let Some(rig) = rig.filter(|_| !director.space.is_flat()) else { return false };
    brought(director) != Default::default()
        || rig.effects.iter().any(|effect| matches!(effect, Effect::DepthOfField(_)))
        || rig.lens.projection == Projection::Orthographic
        || director.core.shot().is_some_and(|shot| shot.lens.setback > 0.0)
}

/// One property of the real camera, which the game may also set at any time.
#[derive(Default)]
struct Borrowed<T> {
    /// The camera's own value, and the one that stands in for it.
    values: Option<(T, T)>,
}

impl<T: Clone + PartialEq> Borrowed<T> {
    fn own(&self, current: &T) -> T {
        let untouched = self.values.as_ref().filter(|(_, given)| given == current);
        untouched.map_or(current, |(own, _)| own).clone()
    }

    /// What the property must become to show `wanted`, or its own value again, if that differs.
    fn swap(&mut self, current: T, wanted: Option<T>) -> Option<T> {
        let own = self.own(&current);
        self.values = wanted.clone().map(|wanted| (own.clone(), wanted));
        Some(wanted.unwrap_or(own)).filter(|next| *next != current)
    }
}

/// A property that holds a resource, which blends.
#[derive(Default)]
struct Garment {
    slot: Borrowed<Look>,
    /// What the live camera brings, and what shows in place of the real camera's own.
    goal: Look,
    shown: Look,
    /// What showed as the blend began, and the way from there.
    from: Look,
    fade: Option<Crossfade>,
    altered: Option<Alteration>,
}

/// Where the director's blend is.
#[derive(Clone, Copy)]
struct Stride {
    started: bool,
    weight: Option<f32>,
}

impl Garment {
    /// `usual` is what shows where no camera brings anything. Returns what shows.
    fn advance(&mut self, goal: Look, usual: Look, Stride { started, weight }: Stride) -> Look {
        if started {
            self.from = self.shown.take();
        }
        if weight.is_none() {
            (self.from, self.fade) = (None, None);
        } else if started || goal != self.goal {
            let [from, to] = [&self.from, &goal].map(|it| it.as_ref().or(usual.as_ref()));
            self.fade = if from == to { None } else { Crossfade::new(from, to) };
        }
        self.goal = goal;
        let fading = self.fade.as_mut().zip(weight).map(|(fade, weight)| fade.at(weight));
        self.shown = fading.or_else(|| self.goal.clone());
        self.shown.clone().or(usual)
    }

    /// While `wanted`, shows a copy of `base` on which `change` was made.
    fn alter(&mut self, wanted: bool, base: Look, own: &[&str], change: impl Fn(&mut Alteration)) {
        let old = self.altered.take();
        self.altered = wanted.then(|| Alteration::renew(old, base, own));
        self.altered.iter_mut().for_each(change);
    }

    /// What the property must become, if it must change.
    fn swap(&mut self, current: Look) -> Option<Look> {
        let altered = self.altered.as_ref().map(|it| it.copy.clone());
        self.slot.swap(current, altered.or_else(|| self.shown.clone()).map(Some))
    }
}

#[derive(Default)]
pub struct Wardrobe {
    attributes: Garment,
    environment: Garment,
    cull_mask: Borrowed<u32>,
    /// The live camera's mask, once a blend to it is half-way.
    mask: Option<u32>,
    suns: Option<Suns>,
    /// The revision of the settings, if nothing was moving in the last frame.
    rested: Option<u64>,
}

impl Addon for Wardrobe {
    fn after(&mut self, director: &mut Director, _: &Tick) {
        let core = &director.core;
        let Some(shot) = core.shot() else { return };
        let (blur, set_back) = (core.layers.autofocus.blur(), shot.lens.setback > 0.0);
        let weight = core.blend_progress().map(|it| it.weight);
        let still = core.events().is_empty() && blur.is_none() && weight.is_none() && !set_back;
        let rested = still.then(revision);
        if std::mem::replace(&mut self.rested, rested) == rested && still {
            return;
        }
        let Some(mut camera) = real_camera(director) else { return };
        let stride = Stride { started: core.events().contains(&Event::BlendStarted), weight };
        let (attributes, environment, mask) = brought(director);
        let world = camera.get_world_3d();

        let own = self.environment.slot.own(&camera.get_environment().map(Gd::upcast));
        let usual = own.or_else(|| {
            let world = world.as_ref()?;
            world.get_environment().or_else(|| world.get_fallback_environment()).map(Gd::upcast)
        });
        let base = self.environment.advance(environment, usual, stride);
        self.environment.alter(set_back && base.is_some(), base, &[], |it| it.set_back(shot));

        let own = self.attributes.slot.own(&camera.get_attributes().map(Gd::upcast));
        let usual = own.or_else(|| world?.get_camera_attributes().map(Gd::upcast));
        let base = self.attributes.advance(attributes, usual, stride);
        match blur {
            Some(blur) => {
                self.attributes.alter(true, base, Alteration::FOCUSED, |it| it.focus(&blur))
            }
            None => {
                self.attributes.alter(set_back && base.is_some(), base, &[], |it| it.set_back(shot))
            }
        }

        self.suns = set_back.then(|| self.suns.take().unwrap_or_else(|| Suns::of(&camera)));
        self.suns.iter_mut().for_each(|suns| suns.set_back(shot.lens.setback));
        if weight.is_none_or(|weight| weight >= 0.5) {
            self.mask = mask;
        }
        self.wear(&mut camera, shot);
    }

    fn leave(&mut self, director: &mut Director) {
        for garment in [&mut self.attributes, &mut self.environment] {
            (garment.shown, garment.altered) = (None, None);
        }
        self.mask = None;
        if let Some((mut camera, shot)) = real_camera(director).zip(director.core.shot()) {
            self.wear(&mut camera, shot);
        }
        *self = Self::default();
    }
}

impl Wardrobe {
    fn wear(&mut self, camera: &mut Gd<Camera3D>, shot: &Shot) {
        if let Some(next) = self.attributes.swap(camera.get_attributes().map(Gd::upcast)) {
            camera.set_attributes(next.map(Gd::cast::<CameraAttributes>).as_ref());
        }
        if let Some(next) = self.environment.swap(camera.get_environment().map(Gd::upcast)) {
            camera.set_environment(next.map(Gd::cast::<Environment>).as_ref());
        }
        if let Some(next) = self.cull_mask.swap(camera.get_cull_mask(), self.mask) {
            camera.set_cull_mask(next);
        }
        // Physical attributes set the real camera's lens at each edit, and it is the director's.
        if camera.get_attributes().is_some_and(|it| it.is_class("CameraAttributesPhysical")) {
            crate::solid::fit_lens(camera, &shot.lens);
            self.rested = None;
        }
    }
}

fn real_camera(director: &Director) -> Option<Gd<Camera3D>> {
    director.real_camera.as_ref().filter(|it| it.is_instance_valid())?.clone().try_cast().ok()
}

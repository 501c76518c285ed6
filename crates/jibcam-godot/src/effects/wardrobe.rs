//! Gives a `Camera3D` the live camera's attributes, environment, cull mask and depth of field, and
//! gives its own back afterwards.

use godot::classes::{
    Camera3D, CameraAttributes, CameraAttributesPhysical, CameraAttributesPractical, Environment,
};
use godot::prelude::*;
use jibcam::Event;
use jibcam::effect::{Blur, Effect};

use super::crossfade::{Crossfade, copy, stored_properties};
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

/// Whether the live camera asks for anything of the kind.
pub fn is_needed(director: &Director) -> bool {
    let rig = director.core.live().and_then(|id| director.core.get(id));
    let blurs = |effect: &Effect| matches!(effect, Effect::DepthOfField(_));
    brought(director) != Default::default() || rig.is_some_and(|it| it.effects.iter().any(blurs))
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
}

/// Where the director's blend is.
#[derive(Clone, Copy)]
struct Stride {
    started: bool,
    weight: Option<f32>,
}

impl Garment {
    /// `usual` is what shows where no camera brings anything.
    fn advance(&mut self, goal: Look, usual: &Look, Stride { started, weight }: Stride) {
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
    }
}

#[derive(Default)]
pub struct Wardrobe {
    attributes: Garment,
    environment: Garment,
    cull_mask: Borrowed<u32>,
    /// The live camera's mask, once a blend to it is half-way.
    mask: Option<u32>,
    focuser: Option<Focuser>,
    /// The revision of the settings, if nothing was moving in the last frame.
    rested: Option<u64>,
}

impl Addon for Wardrobe {
    fn after(&mut self, director: &mut Director, _: &Tick) {
        let core = &director.core;
        let (blur, weight) =
            (core.layers.autofocus.blur(), core.blend_progress().map(|it| it.weight));
        let still = core.events().is_empty() && blur.is_none() && weight.is_none();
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
        self.environment.advance(environment, &usual, stride);

        let own = self.attributes.slot.own(&camera.get_attributes().map(Gd::upcast));
        let usual = own.or_else(|| world?.get_camera_attributes().map(Gd::upcast));
        self.attributes.advance(attributes, &usual, stride);
        let base = self.attributes.shown.clone().or(usual);
        let kept = self.focuser.take().filter(|it| it.base == base);
        self.focuser = blur.map(|blur| kept.unwrap_or_else(|| Focuser::new(base)).focused(&blur));

        if weight.is_none_or(|weight| weight >= 0.5) {
            self.mask = mask;
        }
        self.wear(&mut camera);
        // Physical attributes set the real camera's lens, which is the director's to set.
        let physical =
            camera.get_attributes().is_some_and(|it| it.is_class("CameraAttributesPhysical"));
        if let Some(shot) = core.shot().filter(|_| physical) {
            crate::solid::fit_lens(&mut camera, &shot.lens);
        }
    }

    fn leave(&mut self, director: &mut Director) {
        (self.attributes.shown, self.environment.shown) = (None, None);
        (self.mask, self.focuser) = (None, None);
        if let Some(mut camera) = real_camera(director) {
            self.wear(&mut camera);
        }
        *self = Self::default();
    }
}

impl Wardrobe {
    fn wear(&mut self, camera: &mut Gd<Camera3D>) {
        let focused = self.focuser.as_ref().map(|it| it.scratch.clone());
        let wanted = focused.or_else(|| self.attributes.shown.clone()).map(Some);
        let current = camera.get_attributes().map(Gd::upcast);
        if let Some(next) = self.attributes.slot.swap(current, wanted) {
            camera.set_attributes(next.map(Gd::cast::<CameraAttributes>).as_ref());
        }
        let current = camera.get_environment().map(Gd::upcast);
        if let Some(next) =
            self.environment.slot.swap(current, self.environment.shown.clone().map(Some))
        {
            camera.set_environment(next.map(Gd::cast::<Environment>).as_ref());
        }
        if let Some(next) = self.cull_mask.swap(camera.get_cull_mask(), self.mask) {
            camera.set_cull_mask(next);
        }
    }
}

fn real_camera(director: &Director) -> Option<Gd<Camera3D>> {
    director.real_camera.as_ref().filter(|it| it.is_instance_valid())?.clone().try_cast().ok()
}

/// Attributes that follow `base` in everything but their depth of field.
struct Focuser {
    base: Look,
    scratch: Gd<Resource>,
    followed: Vec<StringName>,
}

impl Focuser {
    fn new(base: Look) -> Self {
        let scratch =
            base.as_ref().map_or_else(|| CameraAttributesPractical::new_gd().upcast(), copy);
        let mut followed = base.as_ref().map(stored_properties).unwrap_or_default();
        followed.retain(|name| !name.begins_with("dof_") && *name != "frustum_focus_distance");
        Self { base, scratch, followed }
    }

    fn focused(mut self, blur: &Blur) -> Self {
        for name in &self.followed {
            let value = self.base.as_ref().map(|base| base.get(name)).unwrap_or_default();
            if value != self.scratch.get(name) {
                self.scratch.set(name, &value);
            }
        }
        if let Ok(mut it) = self.scratch.clone().try_cast::<CameraAttributesPhysical>() {
            it.set_focus_distance(blur.focus);
        } else if let Ok(mut it) = self.scratch.clone().try_cast::<CameraAttributesPractical>() {
            if !it.is_dof_blur_far_enabled() || it.is_dof_blur_near_enabled() != (blur.near > 0.0) {
                it.set_dof_blur_far_enabled(true);
                it.set_dof_blur_near_enabled(blur.near > 0.0);
            }
            it.set_dof_blur_amount(blur.amount);
            it.set_dof_blur_near_distance(blur.near);
            it.set_dof_blur_near_transition(blur.near_transition);
            it.set_dof_blur_far_distance(blur.far);
            it.set_dof_blur_far_transition(blur.far_transition);
        }
        self
    }
}

//! What a shot changes in the real camera's attributes and environment, and in the sun's shadows.
//!
//! Near the orthographic end of a blend the eye is set back by kilometres. Godot measures fog, blur
//! and shadows from the eye, so they are moved along; otherwise the picture would white out.

use std::cell::RefCell;
use std::collections::HashSet;

use godot::classes::light_3d::Param;
use godot::classes::{
    Camera3D, CameraAttributesPhysical, CameraAttributesPractical, DirectionalLight3D,
};
use godot::prelude::*;
use jibcam::Shot;
use jibcam::effect::Blur;

use super::crossfade::{copy, stored_properties};

/// A copy of a resource that follows it, apart from what is then changed on the copy.
pub struct Alteration {
    base: Option<Gd<Resource>>,
    pub copy: Gd<Resource>,
    followed: Vec<StringName>,
}

impl Alteration {
    /// An up-to-date copy of `base`, which is `old` if that serves. Properties whose names start
    /// with one of `own` do not follow. With no base it is default camera attributes.
    pub fn renew(old: Option<Self>, base: Option<Gd<Resource>>, own: &[&str]) -> Self {
        let mut it = old.filter(|it| it.base == base).unwrap_or_else(|| {
            let blank = || CameraAttributesPractical::new_gd().upcast();
            let followed = base.as_ref().map(stored_properties).unwrap_or_default();
            Self { copy: base.as_ref().map_or_else(blank, copy), base, followed }
        });
        let Some(base) = &it.base else { return it };
        for name in it.followed.iter().filter(|name| !own.iter().any(|it| name.begins_with(*it))) {
            let value = base.get(name);
            if value != it.copy.get(name) {
                it.copy.set(name, &value);
            }
        }
        it
    }

    /// The properties that [`Self::focus`] sets.
    pub const FOCUSED: &[&str] = &["dof_", "frustum_focus_distance"];

    pub fn focus(&mut self, blur: &Blur) {
        if let Ok(mut it) = self.copy.clone().try_cast::<CameraAttributesPhysical>() {
            it.set_focus_distance(blur.focus);
        } else if let Ok(mut it) = self.copy.clone().try_cast::<CameraAttributesPractical>() {
            // Each switch makes the engine list the properties anew.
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
    }

    /// Makes fog and blur look as they would from the camera's position.
    pub fn set_back(&mut self, shot: &Shot) {
        const DEPTHS: [&str; 6] = [
            "fog_depth_begin",
            "fog_depth_end",
            "volumetric_fog_length",
            "dof_blur_near_distance",
            "dof_blur_far_distance",
            "frustum_focus_distance",
        ];
        let Some(base) = &self.base else { return };
        let mut change = |name: &str, by: &dyn Fn(f32) -> f32| {
            if let Ok(value) = base.get(name).try_to() {
                self.copy.set(name, &by(value).to_variant());
            }
        };
        DEPTHS.iter().for_each(|name| change(name, &|depth| depth + shot.lens.setback));
        let depth = shot.subject.map_or(shot.spread().base.y, |it| it.distance(shot.position));
        let thinned = |density| density * depth / (depth + shot.lens.setback);
        change("volumetric_fog_density", &thinned);
        // In depth mode, the density is the fog's final opacity.
        if !base.get("fog_mode").booleanize() {
            change("fog_density", &thinned);
        }
    }
}

/// The directional lights of a world, whose shadows reach farther while this lives.
pub struct Suns(Vec<Sun>);

/// A light, with its own shadow distance and fade start.
struct Sun(Gd<DirectionalLight3D>, f32, f32);

thread_local! {
    /// The lights that some director has changed. Another would take those values for their own.
    static TAKEN: RefCell<HashSet<InstanceId>> = RefCell::default();
}

impl Suns {
    pub fn of(camera: &Gd<Camera3D>) -> Self {
        let found = camera
            .get_tree()
            .get_root()
            .map(|root| root.find_children_ex("*").type_("DirectionalLight3D").owned(false).done());
        let take = |node: Gd<Node>| {
            let light = node.try_cast::<DirectionalLight3D>().ok()?;
            let reach = light.get_param(Param::SHADOW_MAX_DISTANCE);
            let fade = light.get_param(Param::SHADOW_FADE_START);
            let wanted = reach > 0.0 && light.get_world_3d() == camera.get_world_3d();
            let free = wanted && TAKEN.with_borrow_mut(|taken| taken.insert(light.instance_id()));
            free.then_some(Sun(light, reach, fade))
        };
        Self(found.unwrap_or_default().iter_shared().filter_map(take).collect())
    }

    pub fn set_back(&mut self, setback: f32) {
        for Sun(light, reach, fade) in self.0.iter_mut().filter(|it| it.0.is_instance_valid()) {
            let farther = *reach + setback;
            light.set_param(Param::SHADOW_MAX_DISTANCE, farther);
            light.set_param(Param::SHADOW_FADE_START, *fade + (1.0 - *fade) * setback / farther);
        }
    }
}

impl Drop for Suns {
    fn drop(&mut self) {
        self.set_back(0.0);
        for sun in &self.0 {
            TAKEN.with_borrow_mut(|taken| taken.remove(&sun.0.instance_id_unchecked()));
        }
    }
}

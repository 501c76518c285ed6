//! Shake, impulses, lens and screen effects, and what a camera brings to the real camera.

mod alter;
mod calls;
mod comfort;
mod crossfade;
mod impulse;
mod overlay;
mod runner;
mod script;
mod settings;
mod stages;
mod time_scale;
mod wardrobe;

use godot::prelude::*;
use jibcam::effect::ShakeProfile;

use crate::director::Director;
use crate::resource::Held;
pub use comfort::comfort;
use settings::{JibEffects, JibShake2D, JibShake3D, Tuning};

/// Called before the first update, and after any setting changed.
pub fn tune(director: &mut Director) {
    let (node, shake) = (director.node.instance_id(), director.shake.as_ref());
    let profile = if director.space.is_flat() {
        read(shake, node, JibShake2D::settings).unwrap_or_else(ShakeProfile::flat)
    } else {
        read(shake, node, JibShake3D::settings).unwrap_or_default()
    };
    let Tuning { zoom, dip, listener, .. } = tuning(director);
    let layers = &mut director.core.layers;
    (layers.shake.profile, layers.impulses.listener) = (profile, listener);
    (layers.zoom.profile, layers.time.dip) = (zoom, dip);
}

/// Called after an update in which the live camera changed or any setting changed.
pub fn dress(director: &mut Director) {
    if wardrobe::is_needed(director) {
        director.addon::<wardrobe::Wardrobe>();
    }
}

fn tuning(director: &Director) -> Tuning {
    let node = director.node.instance_id_unchecked();
    read(director.effects.as_ref(), node, JibEffects::settings).unwrap_or_default()
}

/// The settings in a director's resource, which learns who holds it.
fn read<T, S>(slot: Option<&Gd<Resource>>, node: InstanceId, settings: fn(&T) -> S) -> Option<S>
where
    T: Held + Inherits<Resource> + godot::obj::Bounds<Declarer = godot::obj::bounds::DeclUser>,
{
    let resource = slot?.clone().try_cast::<T>().ok()?;
    let resource = resource.bind();
    resource.held_by(node);
    Some(settings(&resource))
}

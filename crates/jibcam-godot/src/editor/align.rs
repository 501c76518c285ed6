//! Bringing a camera to the editor's own view.

use godot::classes::ClassDb;
use godot::prelude::*;
use jibcam::inspect::Alignment;

use super::take::Take;
use super::undo::Action;
use super::{scene, undo};
use crate::camera::CameraLink;
use crate::convert::{from_canvas, to_canvas, vec2, vec3, vector3};

/// Where the editor looks from.
#[derive(Clone, Copy)]
pub enum View {
    /// The part of the world that the 2D view shows.
    Flat(Rect2),
    Solid(Transform3D),
}

impl View {
    pub fn now(flat: bool) -> Option<Self> {
        if flat {
            let view = scene::editor().get_editor_viewport_2d()?;
            let to_world = view.get_global_canvas_transform().affine_inverse();
            return Some(Self::Flat(to_world * view.get_visible_rect()));
        }
        let camera = scene::editor().get_editor_viewport_3d()?.get_camera_3d()?;
        Some(Self::Solid(camera.get_global_transform()))
    }

    /// The property that puts a node here, and its value.
    pub fn placement(self) -> (&'static str, Variant) {
        match self {
            Self::Flat(view) => ("global_position", view.center().to_variant()),
            Self::Solid(view) => ("global_transform", view.to_variant()),
        }
    }
}

/// What the viewfinder's button would do.
pub struct Offer {
    pub title: &'static str,
    /// What it does, or why it cannot.
    pub tooltip: String,
    pub plan: Option<(Alignment, View)>,
}

fn body(camera: &CameraLink) -> Option<Gd<Resource>> {
    camera.borrow().body.as_ref().map(|slot| slot.resource.clone())
}

pub fn offer(camera: &CameraLink, take: &Take) -> Offer {
    let editable = scene::can_edit(&camera.node(), body(camera).as_ref());
    let plan = View::now(camera.borrow().space.is_flat()).filter(|_| editable).and_then(|view| {
        let place = match view {
            View::Flat(view) => from_canvas(view.center()).with_z(take.shot().position.z),
            View::Solid(view) => vec3(view.origin),
        };
        Some((Alignment::of(take.rig()?, place)?, view))
    });
    let tooltip = match plan.map(|(alignment, _)| alignment) {
        Some(Alignment::Pose) => "Move the camera to the editor's view.",
        Some(Alignment::Offset(_)) => "Set the body's offset from the editor's view.",
        Some(Alignment::Orbit { .. }) => "Set distance and start pitch from the editor's view.",
        Some(Alignment::Keyframe(time)) => {
            let tooltip = format!("Make the editor's view the keyframe at {time:.2} s.");
            return Offer { title: "Key This View", tooltip, plan };
        }
        None if editable => "This camera's body and target decide where it is.",
        None => "This camera's settings are saved in another scene. Open that one.",
    };
    Offer { title: "Align with View", tooltip: tooltip.into(), plan }
}

pub fn with_view(camera: &CameraLink) {
    let take = Take::new(camera);
    let Offer { title, plan: Some((alignment, view)), .. } = offer(camera, &take) else { return };
    let node = camera.node();
    let lens = camera.borrow().lens.as_ref().map(|slot| slot.resource.clone());
    undo::action(title, |action| {
        match (alignment, body(camera), view) {
            (Alignment::Keyframe(time), Some(body), _) => {
                key(&node, &body, time, view, action);
                return action.set(&node, "playback_time", time);
            }
            (Alignment::Offset(offset), Some(body), View::Flat(_)) => {
                action.set(&body, "offset", to_canvas(offset));
            }
            (Alignment::Offset(offset), Some(body), _) => {
                action.set(&body, "offset", vector3(offset));
            }
            (Alignment::Orbit { distance, pitch }, Some(body), _) => {
                action.set(&body, "distance", distance);
                return action.set(&body, "start_pitch", pitch);
            }
            _ => {}
        }
        // A follow body with no aim takes its direction from the node.
        let (property, place) = view.placement();
        action.set(&node, property, place);
        if let (View::Flat(view), Some(lens)) = (view, lens)
            && scene::can_edit(&node, Some(&lens))
        {
            action.set(&lens, "zoom", (take.shot().viewport / vec2(view.size)).max_element());
        }
    });
}

/// Adds a keyframe, or replaces the pose of the one at `time`. They are measured from the
/// camera's parent, without its scale.
fn key(camera: &Gd<Node>, body: &Gd<Resource>, time: f32, view: View, action: &mut Action) {
    let parent = camera.get_parent().map(|it| it.get("global_transform")).unwrap_or_default();
    let (position, rotation) = match view {
        View::Flat(view) => {
            let parent = parent.try_to::<Transform2D>().unwrap_or_default().orthonormalized();
            let position = parent.affine_inverse() * view.center();
            (position.to_variant(), (-parent.rotation().to_degrees()).to_variant())
        }
        View::Solid(view) => {
            let parent = parent.try_to::<Transform3D>().unwrap_or_default().orthonormalized();
            let local = parent.affine_inverse() * view;
            (local.origin.to_variant(), (local.basis.get_euler() * 1_f32.to_degrees()).to_variant())
        }
    };
    let Ok(keys) = body.get("keyframes").try_to::<AnyArray>() else { return };
    let mut existing = keys.iter_shared().filter_map(|key| key.try_to::<Gd<Resource>>().ok());
    let key = existing.find(|key| key.get("time").try_to().ok() == Some(time));
    let key = key.or_else(|| {
        let class = scene::class("JibKeyframe", matches!(view, View::Flat(_)));
        let mut key: Gd<Resource> = ClassDb::singleton().instantiate(&class).try_to().ok()?;
        key.set("time", &time.to_variant());
        let longer: VarArray = keys.iter_shared().chain([key.to_variant()]).collect();
        action.set(body, "keyframes", longer);
        Some(key)
    });
    if let Some(key) = key {
        action.set(&key, "position", position);
        action.set(&key, "rotation_degrees", rotation);
    }
}

//! Configuration warnings. Each says what is wrong and how to mend it.

use godot::prelude::*;
use jibcam::body::Body;

use super::scene::{class, lineage};
use crate::bounds::BoundsSource;
use crate::camera::{Camera, CameraLink};
use crate::director::DirectorLink;
use crate::space::Space;

/// A scene's root gets its parent, director and target from the scene that instances it.
fn can_be_judged(node: &Gd<Node>) -> bool {
    node.is_inside_tree() && node.get_tree().get_edited_scene_root().as_ref() != Some(node)
}

pub fn camera_warnings(link: &CameraLink) -> PackedStringArray {
    let mut warnings = PackedStringArray::new();
    if !can_be_judged(&link.node()) {
        return warnings;
    }
    let (director, camera) = (link.seat().map(|(director, _)| director), link.borrow());
    let mut warn = |text: String| warnings.push(&text);
    let real = class("Camera", camera.space.is_flat());
    match director {
        None => warn(format!(
            "No director shows this camera. Add a {} as a child of a {real}, or choose Jibcam > \
             Add Director in the toolbar. Ignore this if the director is in another scene.",
            class("JibDirector", camera.space.is_flat())
        )),
        Some(director) => {
            let driven = director.node.get_parent().filter(|parent| parent.is_class(&real));
            driven.iter().for_each(|driven| feedback(&camera, driven, &mut warn));
        }
    }
    missing(&camera, &mut warn);
    let unbounded = |(director, id): (DirectorLink, _)| {
        director.peek(|it| it.core.get(id).is_some_and(|rig| rig.bounds.is_none()))
    };
    if let Some(bounds) = camera.bounds().filter(|_| link.seat().and_then(unbounded) == Some(true))
        && let Some(fault) = unusable(bounds, camera.space)
    {
        warn(fault);
    }
    warnings
}

/// Reading a shape can be slow, so this is asked only of bounds that gave the core none.
fn unusable(bounds: &Gd<Node>, space: &dyn Space) -> Option<String> {
    let fault = bounds.is_instance_valid().then(|| BoundsSource::fault(bounds, space))?;
    fault.map(|fault| format!("The {fault}"))
}

fn missing(camera: &Camera, warn: &mut impl FnMut(String)) {
    // A node that was deleted in the editor lives on in the undo history, outside the tree.
    let present = |node: Option<&Gd<Node>>| node.is_some_and(|node| node.is_inside_tree());
    let lent = super::take::lent_target(&camera.node).is_some();
    let has_target = present(camera.given_target()) || camera.target_group.is_some() || lent;
    let body = camera.body.as_ref().map(|slot| slot.build());
    if body.as_ref().is_some_and(|body| body.traits().needs_target) && !has_target {
        warn(
            "The body has nothing to follow. Set Target, or set Target Group for a target that \
              is in another scene or spawns later."
                .into(),
        );
    } else if camera.aim.is_some() && !has_target && !present(camera.look_target()) {
        warn("The aim has nothing to look at. Set Look Target or Target, or clear Aim.".into());
    }
    if matches!(&body, Some(Body::Keyframes(it)) if it.settings.keys.as_slice().is_empty()) {
        warn(
            "The body has no keyframes. Add them in the inspector, or with Key This View in the \
              viewfinder."
                .into(),
        );
    }
    if matches!(body, Some(Body::Rail(_))) {
        let points = |path: &Gd<Node>| {
            path.get("curve").try_to::<Gd<Object>>().map_or(0, |it| it.get("point_count").to())
        };
        match camera.path().filter(|path| path.is_inside_tree()) {
            None => {
                let path = class("Path", camera.space.is_flat());
                warn(format!("The rail has no path. Draw a {path} and set Path to it."));
            }
            Some(path) if points(path) < 2 => {
                let name = path.get_name();
                warn(format!(
                    "The path \"{name}\" needs two points or more. Select it to add them."
                ));
            }
            Some(_) => {}
        }
    }
}

/// Whatever the real camera carries cannot also say where that camera goes.
fn feedback(camera: &Camera, driven: &Gd<Node>, warn: &mut impl FnMut(String)) {
    let real = driven.get_name();
    let carried = |node: &&Gd<Node>| {
        let placed = |node: &Gd<Node>| node.get("top_level").try_to::<bool>();
        // A node that is top level, or has no transform, passes none of its parent's motion on.
        lineage(node).find(|it| it == driven || placed(it).unwrap_or(true)).as_ref() == Some(driven)
    };
    for (setting, node) in [
        ("Target", camera.given_target()),
        ("Look Target", camera.look_target()),
        ("Path", camera.path()),
        ("Bounds", camera.bounds()),
    ] {
        if let Some(name) = node.filter(carried).map(|node| node.get_name()) {
            warn(format!(
                "{setting} \"{name}\" moves with \"{real}\", so the view would chase itself. \
                 Choose a node that is not \"{real}\" or under it."
            ));
        }
    }
    if camera.body.is_none() && carried(&&camera.node) {
        warn(format!(
            "This camera is under \"{real}\", which it moves, so the view would chase itself. \
             Move it elsewhere in the scene."
        ));
    }
}

pub fn director_warnings(link: &DirectorLink) -> PackedStringArray {
    let Some(parent) = link.node.get_parent().filter(|_| can_be_judged(&link.node)) else {
        return PackedStringArray::new();
    };
    let flat = link.space.is_flat();
    let (real, own) = (class("Camera", flat), class("JibDirector", flat));
    let twins = parent.get_children().iter_shared().filter(|it| it.is_class(&own)).count();
    let idle = link.peek(|director| director.core.cameras().next().is_none()) == Some(true);
    let warning = if !parent.is_class(&real) {
        format!("A {own} drives its parent. Make it a child of a {real}.")
    } else if twins > 1 {
        format!(
            "\"{}\" has {twins} directors, which would fight over it. Delete all but one.",
            parent.get_name()
        )
    } else if let Some(first) = rival(link).filter(|_| idle) {
        format!(
            "The cameras in this viewport belong to \"{}\". Set a camera's Director to this \
             node, or give this {real} a SubViewport of its own.",
            first.get_parent().unwrap_or(first).get_name()
        )
    } else if idle {
        format!(
            "This director has no camera to show. Choose one from the Jibcam menu in the \
             toolbar, or add a {}. Ignore this if the cameras are in other scenes.",
            class("JibCamera", flat)
        )
    } else if let Some(bounds) = link.properties.borrow().bounds.as_ref()
        && link.peek(|director| director.core.bounds.is_none()) == Some(true)
        && let Some(fault) = unusable(bounds, link.space)
    {
        fault
    } else {
        return PackedStringArray::new();
    };
    PackedStringArray::from([GString::from(&warning)])
}

/// The other director that takes this one's viewport's cameras.
fn rival(link: &DirectorLink) -> Option<Gd<Node>> {
    let viewport = link.node.get_viewport()?.instance_id();
    let first = crate::clock::find_director(|it| it.serves(viewport, link.space))?;
    (first != *link).then(|| first.node.clone())
}

//! What the edited scene holds.

use godot::classes::{EditorInterface, ProjectSettings, Viewport};
use godot::prelude::*;
use jibcam::glam::Vec2;

use crate::camera::CameraLink;
use crate::convert::vec2;
use crate::director::homes;

pub fn editor() -> Gd<EditorInterface> {
    EditorInterface::singleton()
}

pub fn root() -> Option<Gd<Node>> {
    editor().get_edited_scene_root().filter(|root| root.is_inside_tree())
}

pub fn selected() -> Vec<Gd<Node>> {
    let selection = editor().get_selection();
    selection.map(|it| it.get_selected_nodes().iter_shared().collect()).unwrap_or_default()
}

pub fn select(node: &Gd<Node>) {
    if let Some(mut selection) = editor().get_selection() {
        selection.clear();
        selection.add_node(node);
    }
}

/// The 2D or the 3D class of a family, such as `Camera`.
pub fn class(family: &str, flat: bool) -> String {
    format!("{family}{}", if flat { "2D" } else { "3D" })
}

/// The nodes of a class in the edited scene, in the tree's order.
pub fn find(class: &str) -> Vec<Gd<Node>> {
    let Some(root) = root() else { return Vec::new() };
    let below = root.find_children_ex("*").type_(class).owned(false).done();
    let own = Some(root).filter(|root| root.is_class(class));
    own.into_iter().chain(below.iter_shared()).collect()
}

/// The camera that a node was, if it is still one in the tree.
pub fn camera(id: InstanceId) -> Option<CameraLink> {
    homes::camera(&Gd::try_from_instance_id(id).ok()?)
}

/// `node` and its ancestors.
pub fn lineage(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(Some(node.clone()), |node| node.get_parent())
}

/// The viewport of the scene's own that `node` is or is in, if any.
pub fn inner_viewport(node: &Gd<Node>) -> Option<Gd<Viewport>> {
    let viewport = node.get_viewport()?;
    (Some(viewport.instance_id()) != editor().get_editor_viewport_2d().map(|it| it.instance_id()))
        .then_some(viewport)
}

/// The size of the picture that a camera will have when the game starts.
pub fn game_size(camera: &Gd<Node>) -> Vec2 {
    let setting = |name: &str| {
        let value = ProjectSettings::singleton().get_setting(&format!("display/window/{name}"));
        value.try_to_relaxed::<f32>().unwrap_or(1.0)
    };
    let window = || {
        let size = Vec2::new(setting("size/viewport_width"), setting("size/viewport_height"));
        size / setting("stretch/scale").max(0.01)
    };
    let inner = inner_viewport(camera).map(|viewport| vec2(viewport.get_visible_rect().size));
    inner.unwrap_or_else(window).max(Vec2::ONE)
}

/// Whether a change to `node`, or to a resource that it holds, would be saved with this scene.
pub fn can_edit(node: &Gd<Node>, resource: Option<&Gd<Resource>>) -> bool {
    let Some(root) = root() else { return false };
    let owner = node.get_owner();
    let own = *node == root || owner.is_some_and(|it| it == root || root.is_editable_instance(&it));
    let path = resource.map(|resource| resource.get_path().to_string()).unwrap_or_default();
    let inside = |(file, _): (&str, _)| {
        file.is_empty() || root.get_scene_file_path() == file || !file.ends_with("scn")
    };
    own && path.split_once("::").is_none_or(inside)
}

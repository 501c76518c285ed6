//! The plugin that puts the tools in the editor and keeps them current.
//!
//! Anything may move a camera: a target, a wall, an animation, a tool script. So the tools look
//! again in each frame, and ask for a redraw only when what they show has changed.

use std::collections::HashMap;

use godot::classes::editor_plugin::CustomControlContainer as Place;
use godot::classes::{Control, EditorPlugin, IEditorPlugin};
use godot::prelude::*;

use super::gizmos::JibGizmos;
use super::inbox::Inbox;
use super::menu::{Menu, viewfinder_is_on};
use super::viewfinder::Viewfinder;
use super::{camera_warnings, director_warnings, scene};
use crate::director::homes;
use crate::{clock, later};

/// How many cameras besides the shown ones are looked at again in one frame.
const REVIEWS: usize = 4;

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct JibEditorPlugin {
    tools: Option<Tools>,
    base: Base<EditorPlugin>,
}

struct Tools {
    /// For 3D, then for 2D.
    viewfinders: [Viewfinder; 2],
    menus: [Menu; 2],
    gizmos: Gd<JibGizmos>,
    /// The warnings that the scene dock was last told of.
    warnings: HashMap<InstanceId, PackedStringArray>,
    tree_changes: Inbox<()>,
    turn: usize,
}

#[godot_api]
impl IEditorPlugin for JibEditorPlugin {
    fn get_plugin_name(&self) -> GString {
        "Jibcam".into()
    }

    fn enter_tree(&mut self) {
        let mut tools = Tools {
            viewfinders: [false, true].map(Viewfinder::new),
            menus: [false, true].map(Menu::new),
            gizmos: JibGizmos::new_gd(),
            warnings: HashMap::new(),
            tree_changes: Inbox::default(),
            turn: 0,
        };
        let mut plugin = self.base_mut();
        tools.tree_changes.listen(&plugin.get_tree(), "tree_changed", |_| ());
        for (place, control) in tools.controls() {
            plugin.add_control_to_container(place, &control);
        }
        plugin.add_node_3d_gizmo_plugin(&tools.gizmos);
        plugin.set_force_draw_over_forwarding_enabled();
        drop(plugin);
        self.tools = Some(tools);
    }

    fn exit_tree(&mut self) {
        let Some(tools) = self.tools.take() else { return };
        let mut plugin = self.base_mut();
        plugin.remove_node_3d_gizmo_plugin(&tools.gizmos);
        for (place, control) in tools.controls() {
            plugin.remove_control_from_container(place, &control);
            control.free();
        }
    }

    fn process(&mut self, delta: f64) {
        // An action makes the editor call back into its plugins.
        let Some(mut tools) = self.tools.take() else { return };
        let plugin = self.base_mut();
        if tools.update(delta as f32) {
            plugin.update_overlays();
        }
        drop(plugin);
        self.tools = Some(tools);
    }

    fn forward_canvas_force_draw_over_viewport(&mut self, overlay: Option<Gd<Control>>) {
        if let Some((tools, overlay)) = self.tools.as_ref().zip(overlay) {
            tools.gizmos.bind().draw_flat(overlay);
        }
    }
}

impl Tools {
    fn controls(&self) -> [(Place, Gd<Control>); 4] {
        let [solid, flat] = self.viewfinders.each_ref().map(|it| it.panel.root.clone());
        let [solid_menu, flat_menu] = self.menus.each_ref().map(|it| it.button.clone().upcast());
        [
            (Place::SPATIAL_EDITOR_SIDE_RIGHT, solid),
            (Place::CANVAS_EDITOR_SIDE_RIGHT, flat),
            (Place::SPATIAL_EDITOR_MENU, solid_menu),
            (Place::CANVAS_EDITOR_MENU, flat_menu),
        ]
    }

    /// Returns whether any gizmo changed.
    fn update(&mut self, dt: f32) -> bool {
        // The clock, which does these in a game, does not run in the editor.
        homes::settle();
        later::flush();
        self.menus.iter_mut().for_each(Menu::update);
        let relisted = self.list();
        let wanted = self.viewfinders.iter().any(|it| !it.cameras.is_empty()) && viewfinder_is_on();
        self.viewfinders.iter_mut().for_each(|viewfinder| viewfinder.update(dt, wanted));
        for director in clock::directors() {
            self.warn(&director.node, director_warnings(&director));
        }
        self.review() || relisted
    }

    /// Lists the cameras again if the tree has changed.
    fn list(&mut self) -> bool {
        let stale = !self.tree_changes.take().is_empty();
        if stale {
            self.viewfinders.iter_mut().for_each(Viewfinder::find_cameras);
            self.gizmos.bind_mut().forget_absent();
            self.warnings.retain(|id, _| id.lookup_validity());
        }
        stale
    }

    /// Looks at the cameras that are or were drawn in full, and at a few others in turn.
    fn review(&mut self) -> bool {
        let all: Vec<_> = self.viewfinders.iter().flat_map(|it| &it.cameras).copied().collect();
        let shown = self.viewfinders.each_ref().map(|viewfinder| viewfinder.shown);
        let mut due: Vec<_> =
            shown.into_iter().flatten().chain(self.gizmos.bind().prominent()).collect();
        due.extend(all.iter().cycle().skip(self.turn).take(REVIEWS));
        self.turn = (self.turn + REVIEWS) % all.len().max(1);
        due.sort();
        due.dedup();
        let mut changed = false;
        for camera in due.into_iter().filter_map(scene::camera) {
            let prominent = shown.contains(&Some(camera.node().instance_id()));
            changed |= self.gizmos.bind_mut().review(&camera, prominent);
            self.warn(&camera.node(), camera_warnings(&camera));
        }
        changed
    }

    /// Warnings depend on other nodes, whose changes the scene dock does not hear of.
    fn warn(&mut self, node: &Gd<Node>, warnings: PackedStringArray) {
        if self.warnings.insert(node.instance_id(), warnings.clone()) != Some(warnings) {
            node.clone().update_configuration_warnings();
        }
    }
}

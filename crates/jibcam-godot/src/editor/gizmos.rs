//! Cameras drawn in the editor's 2D and 3D views.

use std::collections::HashMap;

use godot::classes::base_material_3d::{Flags, ShadingMode, Transparency};
use godot::classes::{
    Control, EditorNode3DGizmo, EditorNode3DGizmoPlugin, IEditorNode3DGizmoPlugin,
    StandardMaterial3D,
};
use godot::prelude::*;
use jibcam::inspect::{Ink, Sketch};

use super::scene;
use super::take::Take;
use crate::camera::CameraLink;
use crate::convert::{to_canvas, vector3};
use crate::inspect::paint::{Painter, colour};

/// The opacity of a camera that is not in the viewfinder.
const FAINT: f32 = 0.45;

/// What is drawn of one camera.
#[derive(PartialEq)]
struct Drawing {
    sketch: Sketch,
    prominent: bool,
    /// False for a hidden 2D camera. The editor hides 3D gizmos itself.
    visible: bool,
    /// A 3D gizmo's lines are in its node's space, so they change when only the node moves.
    placement: Transform3D,
}

/// Draws `JibCamera3D` nodes, and keeps the drawings of 2D ones for the plugin's overlay.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorNode3DGizmoPlugin)]
pub struct JibGizmos {
    drawings: HashMap<InstanceId, Drawing>,
    materials: HashMap<(usize, bool), Gd<StandardMaterial3D>>,
    base: Base<EditorNode3DGizmoPlugin>,
}

#[godot_api]
impl IEditorNode3DGizmoPlugin for JibGizmos {
    fn get_gizmo_name(&self) -> GString {
        "JibCamera3D".into()
    }

    fn has_gizmo(&self, node: Option<Gd<Node3D>>) -> bool {
        node.is_some_and(|node| node.is_class("JibCamera3D"))
    }

    fn redraw(&mut self, gizmo: Option<Gd<EditorNode3DGizmo>>) {
        let Some(mut gizmo) = gizmo else { return };
        gizmo.clear();
        let drawing = gizmo.get_node_3d().and_then(|node| self.drawings.get(&node.instance_id()));
        let Some(drawing) = drawing.filter(|it| it.placement.basis.determinant() != 0.0) else {
            return;
        };
        let to_local = drawing.placement.affine_inverse();
        for ink in Ink::ALL {
            let points = drawing.sketch.lines(ink).as_flattened().iter();
            let lines: PackedVector3Array = points.map(|it| to_local * vector3(*it)).collect();
            let material = self.materials.entry((ink as usize, drawing.prominent));
            gizmo.add_lines(&lines, &*material.or_insert_with(|| material_of(drawing.tint(ink))));
            if ink == Ink::View {
                gizmo.add_collision_segments(&lines);
            }
        }
    }
}

impl Drawing {
    fn tint(&self, ink: Ink) -> Color {
        colour(ink).with_alpha(if self.prominent { 1.0 } else { FAINT })
    }
}

fn material_of(colour: Color) -> Gd<StandardMaterial3D> {
    let mut material = StandardMaterial3D::new_gd();
    material.set_shading_mode(ShadingMode::UNSHADED);
    material.set_transparency(Transparency::ALPHA);
    material.set_flag(Flags::DISABLE_FOG, true);
    material.set_albedo(colour);
    material
}

impl JibGizmos {
    /// Brings a camera's drawing up to date. Returns whether it changed.
    pub fn review(&mut self, camera: &CameraLink, prominent: bool) -> bool {
        let mut solid = camera.node().try_cast::<Node3D>().ok();
        let placement =
            solid.as_ref().map_or(Transform3D::IDENTITY, |it| it.get_global_transform());
        let flat = camera.node().try_cast::<Node2D>().ok();
        let visible = flat.is_none_or(|node| node.is_visible_in_tree());
        let sketch = Take::new(camera).sketch(prominent);
        let drawing = Drawing { sketch, prominent, visible, placement };
        let id = camera.node().instance_id();
        // A transform that is not a number never equals itself, and would be redrawn for ever.
        let changed = placement.is_finite() && self.drawings.get(&id) != Some(&drawing);
        if changed {
            self.drawings.insert(id, drawing);
            solid.iter_mut().for_each(|node| node.update_gizmos());
        }
        changed
    }

    pub fn prominent(&self) -> impl Iterator<Item = InstanceId> {
        self.drawings.iter().filter(|(_, drawing)| drawing.prominent).map(|(id, _)| *id)
    }

    pub fn forget_absent(&mut self) {
        self.drawings.retain(|id, _| scene::camera(*id).is_some());
    }

    /// Draws the 2D cameras over the 2D view.
    pub fn draw_flat(&self, overlay: Gd<Control>) {
        let Some(view) = scene::editor().get_editor_viewport_2d() else { return };
        let mut drawings: Vec<_> = self.drawings.iter().collect();
        drawings.sort_by_key(|(id, drawing)| (drawing.prominent, **id));
        let painter = &mut Painter { canvas: overlay, pen: 1.0 };
        for (id, drawing) in drawings {
            let node = Gd::<Node2D>::try_from_instance_id(*id).ok();
            let here = |node: Gd<Node2D>| node.get_viewport() == Some(view.clone().upcast());
            if !drawing.visible || !node.is_some_and(here) {
                continue;
            }
            let place = view.get_global_canvas_transform();
            painter.pen =
                scene::editor().get_editor_scale() * if drawing.prominent { 2.0 } else { 1.0 };
            for ink in Ink::ALL {
                let lines = drawing.sketch.lines(ink).iter();
                painter
                    .lines(lines.map(|it| it.map(|it| place * to_canvas(it))), drawing.tint(ink));
            }
        }
    }
}

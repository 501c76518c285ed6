//! The viewfinder's picture, with guides that can be dragged.

use godot::classes::control::CursorShape;
use godot::classes::{
    Control, IControl, InputEvent, InputEventMouseButton, InputEventMouseMotion, Texture2D,
};
use godot::global::MouseButton;
use godot::prelude::*;
use jibcam::glam::Vec2;
use jibcam::inspect::{Grip, Guides};

use super::{scene, undo};
use crate::convert::{vec2, vector2};
use crate::inspect::paint::Painter;

/// How near the pointer must come to a handle, in pixels at an editor scale of 1.
const REACH: f32 = 6.0;

/// What is drawn besides the camera's own picture.
#[derive(Default, PartialEq)]
pub struct Trim {
    /// `None` while the guides are turned off.
    pub guides: Option<Guides>,
    /// The body or aim that the guides stand for, where it can be edited.
    pub resource: Option<Gd<Resource>>,
    pub background: Color,
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = Control)]
pub struct JibPicture {
    pub texture: Option<Gd<Texture2D>>,
    trim: Trim,
    held: Option<(Grip, Gd<Resource>)>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for JibPicture {
    fn draw(&mut self) {
        let mut canvas = self.to_gd().upcast::<Control>();
        let area = Rect2::new(Vector2::ZERO, canvas.get_size());
        canvas.draw_rect(area, self.trim.background);
        self.texture.iter().for_each(|texture| canvas.draw_texture_rect(texture, area, false));
        if let Some(guides) = &self.trim.guides {
            let mut painter = Painter { canvas, pen: scene::editor().get_editor_scale() };
            painter.thirds();
            painter.guides(guides);
        }
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        if let Ok(motion) = event.clone().try_cast::<InputEventMouseMotion>() {
            self.point_at(motion.get_position());
        } else if let Ok(button) = event.try_cast::<InputEventMouseButton>() {
            match (button.get_button_index(), button.is_pressed()) {
                (MouseButton::LEFT, true) => {
                    self.held = self.grip(button.get_position()).zip(self.trim.resource.clone());
                }
                (MouseButton::LEFT, false) => self.let_go(true),
                (MouseButton::RIGHT, true) => self.let_go(false),
                _ => {}
            }
        }
    }

    fn get_tooltip(&self, at: Vector2) -> GString {
        let setting = self.grip(at).filter(|_| self.held.is_none()).map(|grip| grip.setting);
        let tip = |name| format!("Drag to change {}.", GString::from(name).capitalize());
        GString::from(&setting.map(tip).unwrap_or_default())
    }
}

impl JibPicture {
    pub fn set_trim(&mut self, trim: Trim) {
        if self.trim != trim {
            self.trim = trim;
            self.base_mut().queue_redraw();
        }
    }

    /// The setting that is being dragged, and its value.
    pub fn dragging(&self) -> Option<String> {
        let (grip, resource) = self.held.as_ref()?;
        let Vector2 { x, y } = resource.get(grip.setting).try_to().ok()?;
        Some(format!("{}: {x:.2}, {y:.2}", GString::from(grip.setting).capitalize()))
    }

    fn fraction(&self, pixels: Vector2) -> Vec2 {
        vec2(pixels / self.base().get_size().coord_max(Vector2::ONE))
    }

    fn grip(&self, at: Vector2) -> Option<Grip> {
        let reach = Vector2::splat(REACH * scene::editor().get_editor_scale());
        let guides = self.trim.guides.filter(|_| self.trim.resource.is_some())?;
        guides.grip(self.fraction(at), self.fraction(reach))
    }

    fn point_at(&mut self, at: Vector2) {
        if let Some((grip, mut resource)) = self.held.clone() {
            return resource
                .set(grip.setting, &vector2(grip.dragged(self.fraction(at))).to_variant());
        }
        let shape = self.grip(at).map_or(CursorShape::ARROW, |grip| match grip.edges.to_array() {
            [0.0, 0.0] => CursorShape::MOVE,
            [_, 0.0] => CursorShape::HSIZE,
            [0.0, _] => CursorShape::VSIZE,
            [x, y] if x == y => CursorShape::FDIAGSIZE,
            _ => CursorShape::BDIAGSIZE,
        });
        self.base_mut().set_default_cursor_shape(shape);
    }

    /// Ends a drag. One that is kept becomes a single step of the history.
    fn let_go(&mut self, keep: bool) {
        let Some((grip, mut resource)) = self.held.take() else { return };
        let (old, new) = (vector2(grip.value).to_variant(), resource.get(grip.setting));
        resource.set(grip.setting, &old);
        if keep && new != old {
            let name = format!("Set {}", grip.setting);
            undo::action(&name, |action| action.set(&resource, grip.setting, new));
        }
    }
}

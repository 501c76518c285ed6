//! A 2D shot that scripts can question.

use godot::prelude::*;
use jibcam::body::FLAT_DISTANCE;
use jibcam::pixel::Magnification;
use jibcam::{Frame, OpenSpace, Rig, Settings, Shot};

use super::{radians, turn};
use crate::convert::{from_canvas, to_canvas, vec2, vector2};
use crate::report;

/// What a 2D camera shows in one frame, live or not. It is a copy: it does not follow the camera.
///
/// Screen points are pixels from the top left of the viewport.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct JibShot2D {
    /// The world point at the centre of the view.
    #[var(get, set)]
    position: PhantomVar<Vector2>,
    /// How the view is turned, in radians, as `Node2D.rotation`.
    #[var(get, set)]
    rotation: PhantomVar<f32>,
    /// How large the world is drawn, as `Camera2D.zoom`.
    #[var(get, set)]
    zoom: PhantomVar<f32>,
    #[init(val = Rig::flat(1080.0).update(Frame::new(0.0), &OpenSpace))]
    pub shot: Shot,
    base: Base<RefCounted>,
}

impl JibShot2D {
    pub fn of(shot: Shot) -> Gd<Self> {
        let mut object = Self::new_gd();
        object.bind_mut().shot = shot;
        object
    }
}

#[godot_api]
impl JibShot2D {
    /// The pixel that shows a world point, perhaps off the picture.
    #[func]
    fn to_screen(&self, point: Vector2) -> Vector2 {
        vector2(self.shot.to_screen(from_canvas(point)).unwrap_or_default())
    }

    /// The world point that a pixel shows.
    #[func]
    fn to_world(&self, pixel: Vector2) -> Vector2 {
        to_canvas(self.shot.screen_point(vec2(pixel), FLAT_DISTANCE))
    }

    /// The view's corners in the world: top left, top right, bottom right, bottom left.
    #[func]
    fn get_corners(&self) -> PackedVector2Array {
        self.shot.corners(FLAT_DISTANCE).map(to_canvas).into()
    }

    /// The smallest upright rectangle of the world that holds the view.
    #[func]
    fn get_rect(&self) -> Rect2 {
        let corners = self.shot.corners(FLAT_DISTANCE).map(to_canvas);
        corners.into_iter().fold(Rect2::new(corners[0], Vector2::ZERO), Rect2::expand)
    }

    /// Whether a point is in view.
    #[func]
    fn sees_point(&self, point: Vector2) -> bool {
        self.shot.sees_point(from_canvas(point))
    }

    /// Whether any of a circle may be in view. Just outside a corner it errs toward true.
    #[func]
    fn sees_circle(&self, center: Vector2, radius: f32) -> bool {
        self.shot.sees_sphere(from_canvas(center), radius)
    }

    /// Whether any of a rectangle may be in view. Beside a turned view it errs toward true.
    #[func]
    fn sees_rect(&self, rect: Rect2) -> bool {
        self.shot.sees_box(from_canvas(rect.position), from_canvas(rect.end()))
    }

    #[func]
    fn get_position(&self) -> Vector2 {
        to_canvas(self.shot.position)
    }

    #[func]
    fn set_position(&mut self, position: Vector2) {
        if report::finite(&self.to_gd(), "position", position.is_finite()) {
            self.shot.position = from_canvas(position).with_z(self.shot.position.z);
        }
    }

    #[func]
    fn get_rotation(&self) -> f32 {
        radians(self.shot.rolled())
    }

    #[func]
    fn set_rotation(&mut self, radians: f32) {
        if report::finite(&self.to_gd(), "rotation", radians.is_finite()) {
            self.shot.rotation = turn(radians - self.shot.lens.roll.to_radians());
        }
    }

    #[func]
    fn get_zoom(&self) -> f32 {
        self.shot.viewport.y / self.shot.lens.size
    }

    #[func]
    fn set_zoom(&mut self, zoom: f32) {
        let zoom = Magnification { zoom };
        match zoom.validate() {
            Ok(()) => self.shot.lens.size = zoom.lens(self.shot.viewport.y).size,
            Err(range) => {
                _ = report::within(&self.to_gd(), "zoom", zoom.zoom, range.min, range.max)
            }
        }
    }
}

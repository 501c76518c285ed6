//! Drawing that the debug overlay, the viewfinder and the gizmos share.

use godot::classes::Control;
use godot::prelude::*;
use jibcam::glam::Vec2;
use jibcam::inspect::{Guides, Ink};

use crate::convert::vector2;

pub const GOOD: Color = Color::from_rgb(0.35, 0.9, 0.55);
pub const BAD: Color = Color::from_rgb(1.0, 0.35, 0.35);
pub const NOTICE: Color = Color::from_rgb(1.0, 0.82, 0.3);
pub const CALM: Color = Color::from_rgb(0.35, 0.72, 1.0);
/// What keeps a light mark readable over a light picture.
pub const SHADE: Color = Color::from_rgba(0.04, 0.05, 0.08, 0.78);

/// The opacity of the soft zone and of what lies beyond the hard limits.
const TINT: f32 = 0.1;

pub fn colour(ink: Ink) -> Color {
    match ink {
        Ink::View => Color::from_rgb(1.0, 0.6, 0.2),
        Ink::Body => CALM,
        Ink::Bounds => Color::from_rgb(0.9, 0.45, 1.0),
        Ink::Target => GOOD,
        Ink::LookTarget => NOTICE,
    }
}

/// Draws on a control, during its `draw`.
pub struct Painter {
    pub canvas: Gd<Control>,
    /// The width of a thin line.
    pub pen: f32,
}

impl Painter {
    pub fn lines(&mut self, lines: impl IntoIterator<Item = [Vector2; 2]>, colour: Color) {
        let points: PackedVector2Array = lines.into_iter().flatten().collect();
        if !points.is_empty() {
            self.canvas.draw_multiline_ex(&points, colour).width(self.pen).done();
        }
    }

    pub fn dot(&mut self, at: Vector2, colour: Color) {
        self.canvas.draw_circle(at, self.pen * 4.0, SHADE);
        self.canvas.draw_circle(at, self.pen * 3.0, colour);
    }

    pub fn ring(&mut self, at: Vector2, radius: f32, colour: Color) {
        self.canvas.draw_circle_ex(at, radius, colour).filled(false).width(self.pen).done();
    }

    /// A point given in fractions of the control.
    pub fn at(&self, fraction: Vec2) -> Vector2 {
        vector2(fraction) * self.canvas.get_size()
    }

    pub fn thirds(&mut self) {
        let across = [1.0 / 3.0, 2.0 / 3.0].map(|it| [Vec2::new(0.0, it), Vec2::new(1.0, it)]);
        let down = across.map(|line| line.map(|it| Vec2::new(it.y, it.x)));
        let lines = [across, down].concat().into_iter().map(|line| line.map(|it| self.at(it)));
        self.lines(lines.collect::<Vec<_>>(), Color::WHITE.with_alpha(0.35));
    }

    pub fn guides(&mut self, guides: &Guides) {
        if let Some(zones) = guides.zones {
            let [dead, soft, hard] = zones.rectangles();
            self.frame(dead, soft, CALM.with_alpha(TINT));
            self.frame(hard, [Vec2::ZERO, Vec2::ONE], BAD.with_alpha(TINT));
            for (zone, colour) in [(hard, BAD), (soft, CALM), (dead, GOOD)] {
                let outline = self.rectangle(zone);
                for (colour, width) in
                    [(SHADE.with_alpha(0.35), self.pen * 3.0), (colour, self.pen)]
                {
                    self.canvas.draw_rect_ex(outline, colour).filled(false).width(width).done();
                }
            }
        }
        for (_, place) in guides.places.into_iter().flatten() {
            self.ring(self.at(place), self.pen * 7.0, Color::WHITE);
        }
        if let Some(subject) = guides.subject.filter(|it| *it == it.clamp(Vec2::ZERO, Vec2::ONE)) {
            self.dot(self.at(subject), NOTICE);
        }
    }

    fn rectangle(&self, [low, high]: [Vec2; 2]) -> Rect2 {
        Rect2::from_position_end(self.at(low), self.at(high))
    }

    /// Fills between two rectangles.
    fn frame(&mut self, [low, high]: [Vec2; 2], [start, end]: [Vec2; 2], colour: Color) {
        for part in [
            [start, end.with_y(low.y)],
            [start.with_y(high.y), end],
            [start.with_y(low.y), low.with_y(high.y)],
            [high.with_y(low.y), end.with_y(high.y)],
        ] {
            let part = self.rectangle(part);
            self.canvas.draw_rect(part, colour);
        }
    }
}

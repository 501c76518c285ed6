//! A 2D director's last steps: the pixel grid and the background.

use godot::classes::control::{LayoutPreset, MouseFilter};
use godot::classes::node::InternalMode;
use godot::classes::{Camera2D, CanvasLayer, ColorRect, Viewport};
use godot::prelude::*;
use jibcam::Event;
use jibcam::pixel::PixelSnap;

use super::pixel_view::JibPixelView;
use super::screen::viewport_of;
use crate::clock::Tick;
use crate::director::{Addon, Director};

/// Behind any layer that a game is likely to use.
const BACKGROUND_LAYER: i32 = -1024;

/// Which pixels the view keeps to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Grid {
    #[default]
    Off,
    WorldPixels,
    ScreenPixels,
}

#[derive(Default)]
pub struct Finish {
    pub grid: Grid,
    snap: PixelSnap,
    /// The viewport that is drawn to, and the pixel view that shows it.
    place: Option<(Gd<Viewport>, Option<Gd<JibPixelView>>)>,
    backdrop: Option<Gd<ColorRect>>,
    /// The background that a blend started from, and the one that shows.
    colors: Option<[Color; 2]>,
}

impl Addon for Finish {
    fn after(&mut self, director: &mut Director, tick: &Tick) {
        if self.place.is_none() {
            let camera = director.real_camera.clone().and_then(|it| it.try_cast::<Camera2D>().ok());
            self.place = camera
                .and_then(|it| viewport_of(&it))
                .map(|it| (it.clone(), JibPixelView::of(&it)));
        }
        if self.place.as_ref().is_some_and(|(viewport, _)| viewport.is_instance_valid()) {
            self.snap(director, tick);
            self.paint(director);
        }
    }

    fn leave(&mut self, _: &mut Director) {
        self.place = None;
    }
}

impl Finish {
    fn snap(&mut self, director: &mut Director, tick: &Tick) {
        let Some((viewport, view)) = &mut self.place else { return };
        let shots = director.core.steady_shot().zip(director.core.shot());
        let Some((steady, shot)) = shots.filter(|_| view.is_some() || self.grid != Grid::Off)
        else {
            return;
        };
        let (mut shot, picture_pixel) = (*shot, shot.lens.size / shot.viewport.y);
        let pixel = match self.grid {
            Grid::WorldPixels => 1.0,
            _ => picture_pixel / viewport.get_stretch_transform().b.length(),
        };
        let left_over = self.snap.apply(pixel, steady, &mut shot);
        if let Some(view) = view.as_mut().filter(|_| self.grid != Grid::WorldPixels) {
            let seen = shot.rolled().conjugate() * left_over.extend(0.0);
            view.bind_mut().scroll(seen.truncate() / picture_pixel);
            if !view.bind().strict_grid {
                PixelSnap::break_tie(pixel, &mut shot);
            }
        }
        director.show(&shot, tick);
    }

    fn paint(&mut self, director: &mut Director) {
        let live = director.core.live().and_then(|id| director.camera(id));
        let wanted = live.and_then(|camera| camera.borrow().dressing.background);
        if wanted.is_none() && self.colors.is_none() {
            return;
        }
        let [from, shown] = self.colors.get_or_insert([Color::TRANSPARENT_BLACK; 2]);
        if director.core.events().contains(&Event::BlendStarted) {
            *from = *shown;
        }
        let weight = director.core.blend_progress().map_or(1.0, |it| it.weight.clamp(0.0, 1.0));
        let color = fade(*from, wanted.unwrap_or(Color::TRANSPARENT_BLACK), weight);
        if std::mem::replace(shown, color) != color {
            self.backdrop(&mut director.node).set_color(color);
        }
    }

    fn backdrop(&mut self, director: &mut Gd<Node>) -> &mut Gd<ColorRect> {
        self.backdrop.take_if(|it| !it.is_instance_valid());
        self.backdrop.get_or_insert_with(|| {
            let (mut layer, mut rect) = (CanvasLayer::new_alloc(), ColorRect::new_alloc());
            layer.set_layer(BACKGROUND_LAYER);
            self.place.iter().for_each(|(viewport, _)| layer.set_custom_viewport(viewport));
            rect.set_mouse_filter(MouseFilter::IGNORE);
            rect.set_anchors_preset(LayoutPreset::FULL_RECT);
            layer.add_child(&rect);
            let mut director = director.clone();
            // Scripts hear of a new child.
            crate::later::run(move || match director.is_instance_valid() {
                true => director.add_child_ex(&layer).internal(InternalMode::BACK).done(),
                false => layer.free(),
            });
            rect
        })
    }
}

/// A colour that comes from nothing, or goes to it, keeps its hue.
fn fade(from: Color, to: Color, weight: f32) -> Color {
    let hued =
        |color: Color, other: Color| if color.a > 0.0 { color } else { other.with_alpha(0.0) };
    hued(from, to).lerp(hued(to, from), weight.into())
}

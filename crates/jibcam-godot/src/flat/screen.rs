//! Driving a `Camera2D`.

use godot::builtin::Side;
use godot::classes::node::PhysicsInterpolationMode as Interpolation;
use godot::classes::{Camera2D, Viewport};
use godot::prelude::*;
use jibcam::bounds::{Bounds, Edges, SmallRoom};
use jibcam::glam::Vec2;
use jibcam::pixel::Magnification;
use jibcam::{Lens, Shot};

use super::pixel_view::JibPixelView;
use super::{JibDirector2D, radians};
use crate::bounds::EdgesOf;
use crate::carrier::Carrier;
use crate::clock::Tick;
use crate::convert::{to_canvas, vec2};
use crate::space::Screen;

/// Left, top, right and bottom, as a `Camera2D` with no limits has them.
const NO_LIMITS: [i32; 4] = [-10_000_000, -10_000_000, 10_000_000, 10_000_000];
/// A switch that Godot has from 4.5 on.
const LIMITS_SWITCH: &str = "limit_enabled";

pub struct Screen2D {
    camera: Gd<Camera2D>,
    carrier: Option<Carrier>,
    viewport: Gd<Viewport>,
    pixel_view: Option<Gd<JibPixelView>>,
    edges: Option<EdgesOf>,
    /// The game's own settings, while they are overridden.
    taken: Vec<(&'static str, Variant)>,
    /// The zoom that the game gave the camera, and the one that it was last given here.
    own_zoom: Vector2,
    shown_zoom: Vector2,
    /// The limits that bounds were last made from.
    limits: Option<([i32; 4], Option<Bounds>)>,
    limits_lifted: bool,
}

/// The viewport that a camera draws to.
pub fn viewport_of(camera: &Gd<Camera2D>) -> Option<Gd<Viewport>> {
    camera.get_custom_viewport().and_then(|it| it.try_cast().ok()).or_else(|| camera.get_viewport())
}

impl Screen2D {
    pub fn new(camera: Gd<Camera2D>) -> Option<Self> {
        let (viewport, zoom) = (viewport_of(&camera)?, camera.get_zoom());
        let director = camera
            .get_children()
            .iter_shared()
            .find(|it| it.is_class(&JibDirector2D::class_id().to_gstring()));
        Some(Self {
            carrier: Carrier::of(camera.clone().upcast()),
            pixel_view: JibPixelView::of(&viewport),
            edges: director.as_ref().map(EdgesOf::new),
            camera,
            viewport,
            taken: Vec::new(),
            own_zoom: zoom,
            shown_zoom: zoom,
            limits: None,
            limits_lifted: false,
        })
    }

    /// The game may still set the camera's zoom, for cameras that bring no lens.
    fn own_zoom(&self) -> Vector2 {
        let zoom = self.camera.get_zoom();
        if zoom == self.shown_zoom || !zoom.is_finite() { self.own_zoom } else { zoom }
    }

    fn take_over(&mut self) {
        let (off, centred) =
            (false.to_variant(), godot::classes::camera_2d::AnchorMode::DRAG_CENTER);
        for (property, value) in [
            ("physics_interpolation_mode", Interpolation::OFF.to_variant()),
            ("anchor_mode", centred.to_variant()),
            ("ignore_rotation", off.clone()),
            ("position_smoothing_enabled", off.clone()),
            ("rotation_smoothing_enabled", off.clone()),
            ("drag_horizontal_enabled", off.clone()),
            ("drag_vertical_enabled", off.clone()),
        ] {
            self.taken.push((property, self.camera.get(property)));
            self.camera.set(property, &value);
        }
    }

    fn own_limits(&self) -> Option<[i32; 4]> {
        let limits =
            [Side::LEFT, Side::TOP, Side::RIGHT, Side::BOTTOM].map(|it| self.camera.get_limit(it));
        let on = || self.limits_lifted || self.camera.get(LIMITS_SWITCH).try_to().unwrap_or(true);
        (limits != NO_LIMITS && on()).then_some(limits)
    }

    /// The camera would apply its limits once more, knowing nothing of bounds or rotation.
    fn lift_limits(&mut self, lift: bool) {
        if std::mem::replace(&mut self.limits_lifted, lift) != lift {
            self.camera.set(LIMITS_SWITCH, &(!lift).to_variant());
        }
    }
}

impl Screen for Screen2D {
    fn size(&self) -> Vec2 {
        let size = match &self.pixel_view {
            _ if !self.viewport.is_instance_valid() => Vec2::ONE,
            Some(view) if view.is_instance_valid() => view.bind().picture(),
            _ => vec2(self.viewport.get_visible_rect().size),
        };
        // The core has one zoom, so an uneven one counts as a picture of another shape.
        let zoom = self.own_zoom().abs();
        size.with_x(size.x * (zoom.y / zoom.x))
    }

    fn lens(&self) -> Lens {
        Magnification { zoom: self.own_zoom().y.abs() }.lens(1.0)
    }

    fn limits(&mut self, bounds: &mut Option<Bounds>) {
        let Some(limits) = self.own_limits() else { return *bounds = None };
        self.limits.take_if(|(old, _)| *old != limits);
        let (_, built) = self.limits.get_or_insert_with(|| {
            let [left, top, right, bottom] = limits.map(|limit| limit as f32);
            (limits, Bounds::rectangle(Vec2::new(left, -top), Vec2::new(right, -bottom)).ok())
        });
        bounds.clone_from(built);
        // Limits never change a `Camera2D`'s zoom.
        let plain = Edges { small_room: SmallRoom::Center, ..Edges::default() };
        let edges = self.edges.as_ref().and_then(EdgesOf::get).unwrap_or(plain);
        bounds.iter_mut().for_each(|bounds| bounds.edges = edges);
    }

    fn show(&mut self, shot: &Shot, _: &Tick) {
        if self.taken.is_empty() {
            self.take_over();
        }
        let (centre, half) = (to_canvas(shot.position), shot.spread().base);
        let passes = |[left, top, right, bottom]: [i32; 4]| {
            // A pixel view draws a pixel more all round.
            let reach = half * (1.0 + 4.0 * f32::from(self.pixel_view.is_some()) / shot.viewport);
            let (min, max) = (vec2(centre) - reach, vec2(centre) + reach);
            min.x < left as f32
                || min.y < top as f32
                || max.x > right as f32
                || max.y > bottom as f32
        };
        self.lift_limits(self.own_limits().is_some_and(passes));

        self.own_zoom = self.own_zoom();
        let scale = (shot.viewport.y / shot.lens.size).clamp(1e-4, 1e6);
        // The trip through the lens's size must not turn a zoom of 3 into 2.9999998.
        let scale = if (scale / scale.round() - 1.0).abs() < 1e-6 { scale.round() } else { scale };
        self.shown_zoom = self.own_zoom / self.own_zoom.y.abs() * scale;
        if self.camera.get_zoom() != self.shown_zoom {
            self.camera.set_zoom(self.shown_zoom);
        }
        self.carrier.iter_mut().for_each(Carrier::check);
        let angle = radians(shot.rolled());
        if self.camera.get_global_rotation() != angle {
            self.camera.set_global_rotation(angle);
        }
        self.camera.set_global_position(centre);
        self.camera.force_update_scroll();
    }

    fn release(&mut self) {
        self.carrier.iter_mut().for_each(Carrier::release);
        self.lift_limits(false);
        if !self.taken.is_empty() {
            let zoom = self.own_zoom();
            self.camera.set_zoom(zoom);
        }
        for (property, value) in self.taken.drain(..) {
            self.camera.set(property, &value);
        }
    }
}

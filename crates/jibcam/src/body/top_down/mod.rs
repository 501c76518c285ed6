//! A camera that looks down on a target or a map.

mod pan;
mod roam;

use glam::{Vec2, Vec3};

use super::{Focus, Zoom, ZoomState};
use crate::avoid::Avoidance;
use crate::bounds::Confiner;
use crate::input::InputKind;
use crate::look::LookLimits;
use crate::setting::{FAR, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::Projection;
use crate::{Lens, Rig, Shot};
use pan::Map;
pub use pan::Pan;
pub(crate) use roam::{Place, glide};

settings! {
    /// Looks down on its target. With none, the player pans it over a map, starting from the
    /// point below the rig's pose. Through an orthographic lens, zoom scales the lens's size.
    ///
    /// ```
    /// use jibcam::body::TopDown;
    /// use jibcam::{Lens, Rig};
    ///
    /// let isometric = TopDown { start_yaw: -45.0, pitch: -35.264, ..TopDown::default() };
    /// let rig = Rig::top_down().with_body(isometric).with_lens(Lens::orthographic(16.0));
    /// ```
    pub struct TopDown {
        /// Whether the map is the XY plane, seen from the rig's own pose, as in a 2D game. Zoom
        /// then only scales the lens, and the angles are not used.
        flat: bool = false;
        /// The point that the camera looks at, measured from the target with +Y up.
        offset: Vec3 = Vec3::new(0.0, 1.0, 0.0), in (-FAR, FAR);
        /// Height of the map that the player pans over.
        ground_height: f32 = 0.0, in (-FAR, FAR);
        /// Degrees right of -Z that the camera faces at the start.
        start_yaw: f32 = 0.0, in (-360.0, 360.0);
        /// Degrees of pitch. -90 looks straight down.
        pitch: f32 = -55.0, in (-90.0, -1.0);
        /// Whether the player can turn the view.
        can_turn: bool = true;
        /// Whether the player can change the pitch.
        can_tilt: bool = false;
        /// How far the player may turn and tilt.
        limits: LookLimits =
            LookLimits { pitch_min: -90.0, pitch_max: -25.0, ..LookLimits::default() },
            check validate;
        /// The distance, and how far the player may change it.
        zoom: Zoom =
            Zoom { distance: 14.0, distance_min: 5.0, distance_max: 60.0, ..Zoom::default() },
            check validate;
        /// How the view trails a target.
        focus: Focus = Focus { half_life: 0.12, dead_zone: 0.0, ..Focus::default() },
            check validate;
        /// How the player moves the view when there is no target.
        pan: Pan = Pan::default(), check validate;
    }
}

/// What a [`TopDown`] remembers.
#[derive(Debug, Clone, Default)]
pub struct TopDownState {
    /// The player's zoom.
    pub zoom: ZoomState,
    /// The point in the middle of the picture.
    centre: Place,
    lag: Vec3,
    velocity: Vec2,
    /// The last distance, and the pixel that the zoom under way holds still.
    distance: Option<f32>,
    anchor: Option<Vec2>,
    /// A view that it has adopted, whose middle is yet to be found on the map.
    adopted: Option<Shot>,
}

impl TopDownState {
    /// Puts a point in the middle of the picture. One that is not finite is ignored.
    pub fn move_to(&mut self, point: Vec3) {
        self.centre.set(point);
    }
}

impl TopDown {
    /// Pans and zooms a 2D view, from an eighth of its scale to eight times.
    pub fn flat() -> Self {
        let zoom =
            Zoom { distance: 1.0, distance_min: 0.125, distance_max: 8.0, ..Zoom::default() };
        let pan = Pan { edge: 0.0, ..Pan::default() };
        Self { flat: true, offset: Vec3::ZERO, zoom, pan, ..Self::default() }
    }

    fn turn(&self, cx: &mut Context) {
        let turn =
            Vec2::select([self.can_turn, self.can_tilt].into(), cx.controls.look, Vec2::ZERO);
        cx.look.steer(turn, &self.limits);
        if !self.can_tilt {
            cx.look.radians.y = self.pitch.to_radians();
        }
    }

    /// Applies wheel and pinch, and returns the distance before and after.
    fn zoom(&self, state: &mut TopDownState, shot: &Shot, cx: &Context) -> (f32, f32) {
        let controls = cx.controls;
        if controls.zoom != 0.0 || controls.pinch != 0.0 {
            state.anchor = controls.pointer.filter(|_| self.pan.zoom_to_pointer);
        }
        if controls.pinch != 0.0 && self.zoom.step > 0.0 {
            // The map must stay under the fingers, so a pinch is not eased.
            let now = self.zoom.update(&mut state.zoom, 0.0, 0.0);
            self.zoom.zoom_to(&mut state.zoom, now * (-controls.pinch).exp());
            state.zoom.snap();
        }
        let mut distance = self.zoom.update(&mut state.zoom, controls.zoom, cx.frame.real_dt);
        if self.flat && cx.bounds.is_some() && state.distance != Some(distance) {
            // Zoom that the room does not show would have to be wound back before any did.
            let wanted = self.map(shot, distance).view.lens;
            let mut shown = Shot { lens: wanted, ..*shot };
            Confiner::default().confine(cx.bounds, true, &mut shown, &cx.frame);
            if shown.lens.size < wanted.size && distance > state.distance.unwrap_or(0.0) {
                self.zoom.zoom_to(&mut state.zoom, distance * shown.lens.size / wanted.size);
                state.zoom.snap();
                distance = self.zoom.goal(&state.zoom);
            }
        }
        (state.distance.replace(distance).unwrap_or(distance), distance)
    }

    /// `shot` as it looks at the origin from `distance`.
    fn map(&self, shot: &Shot, distance: f32) -> Map {
        let mut view = *shot;
        let mut away = distance;
        if view.lens.projection == Projection::Orthographic {
            view.lens.size *= distance / self.zoom.distance;
            // Near enough, the bottom of the picture would start below the ground.
            let (sine, cosine) = (-view.forward().dot(view.up), view.forward().cross(view.up));
            let clear = view.spread().base.y * cosine.length() / sine.max(LEAST_SINE);
            away = if self.flat { 0.0 } else { self.zoom.distance.max(distance) + clear };
        }
        view.position = view.forward() * -away;
        Map { view, normal: if self.flat { -shot.forward() } else { shot.up } }
    }

    /// How far the player's input moves the middle of the picture.
    fn panned(&self, state: &mut TopDownState, maps: [&Map; 2], cx: &Context) -> Vec3 {
        let ([before, after], controls) = (maps, cx.controls);
        let (viewport, dt) = (after.view.viewport, cx.frame.real_dt);
        let glide = after.across(self.pan.travel(&mut state.velocity, controls, viewport, dt));
        let drag = if self.pan.drag { controls.drag } else { Vec2::ZERO };
        let held = controls.pointer.filter(|_| drag != Vec2::ZERO).or(state.anchor);
        let held = held.filter(|pixel| pixel.is_finite()).unwrap_or(viewport / 2.0);
        glide + (before.under(held - drag) - after.under(held))
    }

    fn on_ground(&self, point: Vec3, up: Vec3) -> Vec3 {
        if self.flat { point } else { point + up * (self.ground_height - point.dot(up)) }
    }
}

/// Keeps an orthographic camera that looks nearly level from backing off without end.
const LEAST_SINE: f32 = 0.2;

impl Stage for TopDown {
    type State = TopDownState;

    fn traits(&self) -> Traits {
        Traits { input: InputKind::Pointer, ..Traits::PLAIN }
    }

    fn snap(&self, state: &mut TopDownState, shot: &Shot, cx: &mut Context) {
        if !cx.look.placed {
            cx.look.set_degrees(Vec2::new(self.start_yaw, self.pitch));
        }
        if let Some(view) = state.adopted.take() {
            let seen = if self.flat { None } else { view.subject.or(view.pivot) };
            state.centre.set(self.on_ground(seen.unwrap_or(view.position), shot.up));
        }
        state.lag = cx.target.map_or(Vec3::ZERO, |target| self.focus.steady_lag(target.velocity));
        (state.velocity, state.distance) = (Vec2::ZERO, None);
        state.zoom.snap();
    }

    fn update(&self, state: &mut TopDownState, shot: &mut Shot, cx: &mut Context) {
        if !self.flat {
            self.turn(cx);
            shot.rotation = cx.look.rotation();
        }
        let last = state.centre.get().unwrap_or(self.on_ground(shot.position, shot.up));
        let (before, distance) =
            self.zoom(state, &Shot { position: last.with_z(shot.position.z), ..*shot }, cx);
        let map = self.map(shot, distance);
        let mut centre = if let Some(target) = cx.target {
            state.lag = self.focus.trail(state.lag, target);
            shot.pivot = Some(target.position + cx.look.frame * self.offset);
            target.position + (cx.look.frame * self.offset + state.lag)
        } else {
            last + self.panned(state, [&self.map(shot, before), &map], cx)
        };
        if self.flat {
            centre.z = shot.position.z;
        }
        (shot.position, shot.lens) = (centre + map.view.position, map.view.lens);
        if let Some(bounds) = cx.bounds.filter(|_| cx.target.is_none()) {
            let held = bounds.hold(shot, last + map.view.position);
            let push = (held - shot.position).reject_from_normalized(map.normal);
            (centre, shot.position) = (centre + push, shot.position + push);
        }
        shot.subject = shot.pivot.or((!self.flat).then_some(centre));
        state.centre.set(centre);
    }

    fn warp(&self, state: &mut TopDownState, offset: Vec3) {
        state.centre.shift(offset);
    }

    fn adopt(&self, state: &mut TopDownState, view: &Shot) {
        state.adopted = Some(*view);
    }

    fn memory(&self, state: &mut TopDownState, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        state.centre.memory(visit);
        state.zoom.memory(visit);
    }
}

impl Rig {
    /// Looks down on its target, or on a map that the player pans. It keeps its distance when
    /// something hides the target, and only slides along what it touches.
    pub fn top_down() -> Self {
        let avoidance = Avoidance { pull_in: false, ..Avoidance::default() };
        let lens = Lens::perspective(50.0);
        Self::default().with_body(TopDown::default()).with_lens(lens).with_avoidance(avoidance)
    }
}

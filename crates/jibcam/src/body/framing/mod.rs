//! A camera that keeps its direction and moves to hold its target at a place on screen.

mod eased;
mod glance;
mod interest;
mod look_ahead;
mod platform;
mod presets;

use glam::{Vec2, Vec3};

use super::Turn;
use crate::input::InputKind;
use crate::motion::{Damping, steady_lag};
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::Projection;
use crate::zone::{Band, ScreenZones};
use crate::{Shot, Track};
pub use glance::Glance;
use glance::GlanceState;
pub use interest::Interest;
use interest::Pull;
use look_ahead::Lead;
pub use look_ahead::LookAhead;
use platform::Footing;
pub use platform::PlatformSnap;
pub use presets::FLAT_DISTANCE;

settings! {
    /// Keeps the target at a place on screen, for 2D and for side-on or top-down 3D. The camera
    /// keeps its own direction. Whatever shifts the view, the target stays in the hard limits.
    ///
    /// ```
    /// use jibcam::body::Framing;
    ///
    /// let side_on = Framing { distance: 12.0, ..Framing::platformer() };
    /// let rig = jibcam::Rig::default().with_body(side_on);
    /// ```
    pub struct Framing {
        /// The point to frame, measured from the target.
        offset: Vec3 = Vec3::new(0.0, 1.0, 0.0), in (-FAR, FAR);
        /// How far the camera stands back from it.
        distance: f32 = 8.0, in (0.01, FAR);
        /// Seconds to make up half of the target's move to or from the camera. 0 keeps the distance.
        depth_half_life: f32 = 0.3, in (0.0, LONG);
        /// Its place on screen, and how far it may stray.
        zones: ScreenZones = ScreenZones::default(), check validate;
        /// How the view leads it.
        look_ahead: LookAhead = LookAhead::default(), check validate;
        /// How the view treats its jumps.
        platforms: PlatformSnap = PlatformSnap::default(), check validate;
        /// How the player may shift the view.
        glance: Glance = Glance::default(), check validate;
        /// The points that draw the view.
        interests: Vec<Interest> = Vec::new(), check validate;
        /// Seconds to make half of a change in their pull. 0 makes it at once.
        interest_half_life: f32 = 0.2, in (0.0, LONG);
        /// Whether the view turns with the target.
        turns_view: bool = false;
        /// Seconds to make up half of the target's turn. 0 turns with it.
        turn_half_life: f32 = 0.2, in (0.0, LONG);
    }
}

/// What a [`Framing`] remembers. It is all measured from the target, so a warp changes none of it.
#[derive(Debug, Clone, Default)]
pub struct FramingState {
    /// Where the framed point is from the view's centre, before anything shifts the view.
    at: Vec2,
    /// The size of the view that `at` was measured in.
    view: Vec2,
    depth_lag: f32,
    turn: Turn,
    lead: Lead,
    footing: Footing,
    glance: GlanceState,
    pull: Pull,
}

impl Framing {
    /// The zones in world units, for a view of this size.
    fn bands(&self, view: Vec2) -> [Band; 2] {
        let [x, y] = self.zones.bands();
        [x.map(|edge| edge * view.x / 2.0), y.map(|edge| edge * view.y / 2.0)]
    }

    fn view(&self, shot: &Shot) -> Vec2 {
        shot.spread().half_size(self.distance) * 2.0
    }

    /// Advances the framed point through the zones. Returns where the view's centre is from it.
    fn frame(&self, state: &mut FramingState, travel: Vec2, target: &Track, cx: &Context) -> Vec2 {
        let (view, dt, height) = (state.view, target.dt, state.footing.height());
        let climb =
            self.platforms.update(&mut state.footing, travel.y, target.on_floor, view.y, dt);
        let followed = travel.with_y(travel.y - (state.footing.height() - height));
        let [x, y] = self.bands(view);
        state.at =
            Vec2::new(x.trail(state.at.x, followed.x, dt), y.trail(state.at.y, followed.y, dt));

        let lead = self.look_ahead.update(&mut state.lead, travel.with_y(climb) / view, dt);
        let speed = target.velocity.length() / view.min_element();
        let glance = self.glance.update(&mut state.glance, speed, cx);
        (lead + glance) * view - state.at - Vec2::Y * state.footing.height()
    }
}

impl Stage for Framing {
    type State = FramingState;

    fn traits(&self) -> Traits {
        let input = if self.glance.listens() { InputKind::Pointer } else { InputKind::None };
        Traits { input, ..Traits::FOLLOWS }
    }

    fn snap(&self, state: &mut FramingState, shot: &Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        let rotation =
            if self.turns_view { target.rotation * shot.rolled() } else { shot.rolled() };
        let mut velocity = rotation.conjugate() * target.velocity;
        if self.platforms.enabled && target.on_floor != Some(true) {
            velocity.y = velocity.y.min(0.0);
        }
        state.view = self.view(shot);
        let [x, y] = self.bands(state.view);
        state.at = Vec2::new(x.steady(velocity.x), y.steady(velocity.y));
        state.depth_lag = steady_lag(velocity.z, self.depth_half_life);
        (state.turn, state.footing) = (Turn::at(target.rotation), Footing::default());
        state.pull = Pull::of(&self.interests, target.position + self.offset, rotation);
        self.look_ahead.snap(&mut state.lead, velocity.truncate() / state.view);
        self.glance.snap(&mut state.glance, cx);
    }

    fn update(&self, state: &mut FramingState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        let mut point = target.position + self.offset;
        if self.turns_view {
            let axes = state.turn.follow(target.rotation, self.turn_half_life, target.dt);
            (shot.rotation, shot.up) = ((axes * shot.rotation).normalize(), axes * shot.up);
            point = target.position + axes * self.offset;
        } else {
            state.turn = Turn::at(target.rotation);
        }
        let (rotation, view) = (shot.rolled(), self.view(shot));
        if view != state.view {
            // Through a zoom or a resize the target keeps its place on screen.
            state.at *= view / state.view.max(Vec2::splat(1e-6));
            state.view = view;
        }
        let travel = rotation.conjugate() * target.travel;
        let centre = self.frame(state, travel.truncate(), target, cx);
        let pull = Pull::of(&self.interests, point, rotation);
        state.pull.follow(pull, travel.truncate(), self.interest_half_life, target.dt);
        state.depth_lag =
            Damping::new(self.depth_half_life, target.dt).trail(state.depth_lag, travel.z);

        let (zoom, mut depth) = (state.pull.zoom(), self.distance);
        if shot.lens.projection == Projection::Orthographic {
            shot.lens.size /= zoom;
        } else {
            depth /= zoom;
        }
        depth = (depth + state.depth_lag).max(depth / 4.0);
        let at = -state.pull.draw(centre / zoom);
        let [x, y] = self.bands(shot.spread().half_size(depth) * 2.0);
        shot.position = point + rotation * Vec3::new(-x.hold(at.x), -y.hold(at.y), depth);
        let ground = point - rotation * Vec3::Y * state.footing.height();
        // Only a flat game has no walls for that point to be in.
        let flat = shot.lens.projection == Projection::Orthographic && cx.world.is_open();
        (shot.subject, shot.pivot) = (Some(point), Some(if flat { ground } else { point }));
    }
}

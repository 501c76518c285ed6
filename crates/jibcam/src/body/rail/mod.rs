//! A camera that rides a path, by the clock or beside its target.

mod nearest;
mod path;
mod playback;

use glam::Vec3;

use crate::aim::{LookAt, LookAtState};
use crate::motion::{Curve, Spring, lerp};
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage};
use crate::view::{Projection, look_rotation};
use crate::{Lens, Rig, Shot, Track};
pub use path::{Knot, Path, PathError};
use path::{Line, Mark};
pub use playback::{Cues, Playback, Playhead, Repeat};

/// What moves a camera along its rail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RailDrive {
    /// The clock.
    Timed,
    /// The target: the camera keeps to the nearest point, or a distance behind it.
    Target,
}

/// Where a camera on a rail looks, unless it has an aim or a look target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RailFacing {
    /// At its target, or along the path if it has none.
    Auto,
    /// Along the path.
    Path,
    /// The way that its own pose does.
    Fixed,
    /// As `Fixed`, rolling so that the path runs from left to right. This is for 2D.
    Rolling,
}

settings! {
    /// Travels the rig's [`Path`]. With an empty path the camera stands at its own pose.
    ///
    /// ```
    /// use jibcam::body::Path;
    /// use jibcam::glam::Vec3;
    /// use jibcam::{Frame, OpenSpace, Rig};
    ///
    /// let mut rig = Rig::dolly();
    /// rig.path = Path::new([Vec3::ZERO, Vec3::X * 10.0], false)?;
    /// rig.seek(2.5);
    /// assert_eq!(rig.update(Frame::new(0.016), &OpenSpace).position, Vec3::X * 5.0);
    /// # Ok::<(), jibcam::body::PathError>(())
    /// ```
    pub struct Rail {
        /// What moves the camera.
        drive: RailDrive = RailDrive::Timed;
        /// Seconds from one end to the other, when timed.
        duration: f32 = 5.0, in (0.001, LONG);
        /// Relative speed over the duration, which it does not change. Below 0 counts as 0.
        speed_curve: Option<Curve> = None, check validate;
        /// How it plays, when timed.
        playback: Playback = Playback::default();
        /// How far along the rail it keeps behind its target. 0 is beside it, and less is ahead.
        distance: f32 = 0.0, in (-FAR, FAR);
        /// Seconds to close half the gap along the rail. 0 follows rigidly.
        half_life: f32 = 0.2, in (0.0, LONG);
        /// Units a second at which it travels to a stretch that has become nearer to the target.
        catch_up_speed: f32 = 12.0, in (0.0, FAR);
        /// Where it looks.
        facing: RailFacing = RailFacing::Auto;
        /// The point on the target that it looks at, with +Y up.
        target_offset: Vec3 = Vec3::new(0.0, 1.5, 0.0), in (-FAR, FAR);
        /// The length of rail over which it turns through a corner. 0 follows every kink.
        turn_distance: f32 = 2.0, in (0.0, FAR);
        /// Whether it leans with the path's tilt.
        use_tilt: bool = true;
        /// Widens the view along the path, from its start at 0 to its end at 1.
        fov_curve: Option<Curve> = None, check validate;
        /// Degrees added where `fov_curve` is 1. An orthographic view grows as `lens.fov` would.
        fov_range: f32 = 20.0, in (-Lens::MAX_FOV, Lens::MAX_FOV);
    }
}

/// What a [`Rail`] remembers.
#[derive(Debug, Clone, Default)]
pub struct RailState {
    pub(crate) playhead: Playhead,
    /// The distance along the rail that is nearest to the target, once that is known.
    nearest: Option<f32>,
    /// Where the camera is heading, which reaches `nearest` at a bounded speed.
    goal: f32,
    spring: Spring<f32>,
    look: LookAtState,
}

impl Rig {
    /// Travels its `path` in 5 seconds, looking at its target or else ahead.
    pub fn dolly() -> Self {
        Self::default().with_body(Rail::default())
    }
}

impl Rail {
    /// The defaults for 2D, in pixels.
    pub fn flat() -> Self {
        Self {
            facing: RailFacing::Fixed,
            catch_up_speed: 800.0,
            turn_distance: 150.0,
            target_offset: Vec3::ZERO,
            ..Self::default()
        }
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.drive == RailDrive::Timed
    }

    /// The share of the rail that is behind the camera after this share of the duration.
    fn progress(&self, time: f32) -> f32 {
        const SPANS: usize = 64;
        let Some(curve) = &self.speed_curve else { return time };
        let speed = |span: usize| curve.at(span as f32 / SPANS as f32).max(0.0);
        let (mut covered, mut whole, mut from) = (0.0, 0.0, speed(0));
        for span in 0..SPANS {
            let (to, part) = (speed(span + 1), (time * SPANS as f32 - span as f32).clamp(0.0, 1.0));
            covered += part * lerp(from, to, part / 2.0);
            whole += lerp(from, to, 0.5);
            from = to;
        }
        if whole > 0.0 { covered / whole } else { time }
    }

    /// The camera's distance along the rail as it keeps up with `target`.
    fn pursue(&self, state: &mut RailState, path: &Path, line: &Line, target: &Track) -> f32 {
        let point = path.to_local(target.position);
        let Some(before) = state.nearest else {
            let nearest = line.nearest_within(point, f32::INFINITY).unwrap_or_default();
            let earlier =
                line.slide(nearest, path.to_local(target.position - target.velocity / 64.0));
            state.spring = Spring::steady(line.way(earlier, nearest) * 64.0, self.half_life);
            (state.nearest, state.goal) = (Some(nearest), line.onto(nearest - self.distance));
            return state.goal + state.spring.lag;
        };
        let nearest = line.nearest_from(before, point);
        // Round the inside of a bend the nearest point outruns the target.
        let most = 2.0 * target.travel.length() + self.catch_up_speed * target.dt;
        let travel = line.way(state.goal, line.onto(nearest - self.distance));
        let travel = travel.min(most).max(-most);
        (state.nearest, state.goal) = (Some(nearest), line.onto(state.goal + travel));
        state.spring.trail(travel, self.half_life, target.dt);
        state.goal + state.spring.lag
    }

    fn face(
        &self,
        state: &mut RailState,
        line: &Line,
        at: &Mark,
        shot: &mut Shot,
        cx: &mut Context,
    ) {
        let axes = cx.path.placement.rotation;
        let heading = || {
            let [behind, ahead] =
                [-0.5, 0.5].map(|side| line.at(at.distance + side * self.turn_distance).position);
            let chord = ahead - behind;
            if chord.length_squared() > 1e-4 { chord } else { at.tangent }
        };
        match self.facing {
            RailFacing::Auto if cx.look_target.is_some() => {}
            RailFacing::Auto if cx.target.is_some() => {
                let look = LookAt { offset: self.target_offset, half_life: 0.0 };
                look.update(&mut state.look, shot, cx);
            }
            _ if line.length == 0.0 => {}
            RailFacing::Auto | RailFacing::Path => {
                let along = look_rotation(heading(), at.up).or(look_rotation(at.tangent, at.up));
                shot.rotation = along.map_or(shot.rotation, |along| axes * along);
            }
            RailFacing::Rolling => {
                let across = shot.rotation.conjugate() * (axes * heading());
                shot.lens.roll -= across.y.atan2(across.x).to_degrees();
            }
            RailFacing::Fixed => {}
        }
    }

    fn widen(&self, lens: &mut Lens, progress: f32) {
        let Some(curve) = &self.fov_curve else { return };
        let before = lens.fov;
        lens.widen(self.fov_range * curve.at(progress));
        if lens.projection != Projection::Perspective {
            lens.size *= (lens.fov.to_radians() / 2.0).tan() / (before.to_radians() / 2.0).tan();
        }
    }
}

impl Stage for Rail {
    type State = RailState;

    fn snap(&self, state: &mut RailState, _: &Shot, _: &mut Context) {
        (state.nearest, state.look) = (None, LookAtState::default());
    }

    fn update(&self, state: &mut RailState, shot: &mut Shot, cx: &mut Context) {
        let path = cx.path;
        let mut timed = None;
        if self.is_timed() {
            let (time, wrapped) = state.playhead.advance(&self.playback, self.duration, &cx.frame);
            timed = Some(self.progress(time / self.duration));
            shot.cut |= wrapped && path.length() > 0.0 && !path.is_closed();
            state.nearest = None;
        }
        let Some(line) = path.line.as_deref() else { return };
        let distance = match (timed, cx.target.or(cx.look_target)) {
            (Some(progress), _) => progress * line.length,
            (None, Some(target)) => self.pursue(state, path, line, target),
            (None, None) => state.goal + state.spring.lag,
        };
        let at = line.at(distance);
        shot.position = path.to_world(at.position);
        shot.subject = cx.target.map(|target| target.position + self.target_offset);
        if self.use_tilt {
            shot.lens.roll += at.tilt;
        }
        self.widen(&mut shot.lens, timed.unwrap_or(at.distance / line.length.max(1e-6)));
        self.face(state, line, &at, shot, cx);
    }

    fn memory(&self, state: &mut RailState, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        state.playhead.memory(visit);
    }
}

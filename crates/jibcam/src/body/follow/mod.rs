//! A camera that trails its target at an offset.

use glam::{BVec3, Quat, Vec3};

use crate::motion::{Damping, steady_lag};
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::heading_radians;
use crate::{Shot, Track};

/// The axes in which an offset is measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OffsetSpace {
    /// The world's, tilted to the camera's up.
    World,
    /// Turning with the target's heading, and staying level.
    Heading,
    /// Turning with the target's whole rotation.
    Rotation,
}

settings! {
    /// Trails the target at an offset.
    ///
    /// ```
    /// use jibcam::body::{Follow, OffsetSpace};
    ///
    /// let chase = Follow { space: OffsetSpace::Heading, ..Follow::default() };
    /// let rig = jibcam::Rig::follow().with_body(chase);
    /// ```
    pub struct Follow {
        /// Where the camera sits, measured from the target.
        offset: Vec3 = Vec3::new(0.0, 2.0, 5.0), in (-FAR, FAR);
        /// The axes of `offset` and `half_life`.
        space: OffsetSpace = OffsetSpace::World;
        /// Seconds to close half the gap, along each axis. 0 follows rigidly.
        half_life: Vec3 = Vec3::splat(0.14), in (0.0, LONG);
        /// Seconds to make up half of the target's turn. 0 turns with it.
        turn_half_life: f32 = 0.2, in (0.0, LONG);
        /// World axes on which the camera stays at its own position.
        lock: BVec3 = BVec3::FALSE;
        /// Height of the point on the target that collision keeps in sight.
        pivot_height: f32 = 1.5, in (-FAR, FAR);
    }
}

/// What a [`Follow`] remembers.
#[derive(Debug, Clone, Default)]
pub struct FollowState {
    lag: Vec3,
    /// The axes that the offset is turning to, and how far it trails them.
    axes: Quat,
    turn_lag: Vec3,
}

impl Follow {
    fn axes(&self, target: &Track, frame: Quat) -> Quat {
        match self.space {
            OffsetSpace::World => frame,
            OffsetSpace::Heading => {
                frame * Quat::from_rotation_y(-heading_radians(frame.conjugate() * target.rotation))
            }
            OffsetSpace::Rotation => target.rotation,
        }
    }

    fn turn(&self, state: &mut FollowState, target: &Track, frame: Quat) -> Quat {
        let goal = self.axes(target, frame);
        let before = std::mem::replace(&mut state.axes, goal);
        if self.space == OffsetSpace::World {
            return goal;
        }
        let turn = goal * before.conjugate();
        let turn = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis();
        state.turn_lag = Damping::new(self.turn_half_life, target.dt).trail(state.turn_lag, turn);
        Quat::from_scaled_axis(state.turn_lag) * goal
    }

    fn trail(&self, lag: Vec3, target: &Track, axes: Quat) -> Vec3 {
        if self.half_life == Vec3::splat(self.half_life.x) {
            return Damping::new(self.half_life.x, target.dt).trail(lag, target.travel);
        }
        let (lag, travel) = (axes.conjugate() * lag, axes.conjugate() * target.travel);
        let along = |i: usize| Damping::new(self.half_life[i], target.dt).trail(lag[i], travel[i]);
        axes * Vec3::new(along(0), along(1), along(2))
    }
}

impl Stage for Follow {
    type State = FollowState;

    fn traits(&self) -> Traits {
        Traits::FOLLOWS
    }

    fn snap(&self, state: &mut FollowState, _: &Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        let axes = self.axes(target, cx.look.frame);
        let lag = steady_lag(axes.conjugate() * target.velocity * self.half_life, 1.0);
        *state = FollowState { lag: axes * lag, axes, turn_lag: Vec3::ZERO };
    }

    fn update(&self, state: &mut FollowState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        let axes = self.turn(state, target, cx.look.frame);
        state.lag = self.trail(state.lag, target, axes);
        if self.space == OffsetSpace::Rotation {
            shot.up = axes * Vec3::Y;
        }
        let offset = if axes == Quat::IDENTITY { self.offset } else { axes * self.offset };
        shot.position =
            Vec3::select(self.lock, shot.position, target.position + (offset + state.lag));
        shot.pivot = Some(target.position + shot.up * self.pivot_height);
        shot.subject = shot.pivot;
    }
}

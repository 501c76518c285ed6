//! A camera that trails its target at an offset.

mod style;
mod turn;

use glam::{BVec3, Quat, Vec3};

use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::heading_radians;
use crate::{Shot, Track};
pub use style::FollowStyle;
use style::Trail;
pub(crate) use turn::Turn;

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
        /// How it moves after the target.
        style: FollowStyle = FollowStyle::Smooth;
        /// Smooth and spring: seconds to close half the gap, along each axis. 0 follows rigidly.
        half_life: Vec3 = Vec3::splat(0.14), in (0.0, LONG);
        /// Timed: seconds from the target's first move until the camera is on it. 0 is at once.
        duration: f32 = 1.0, in (0.0, LONG);
        /// Constant speed and predictive: units a second, in every direction. 0 leaves it to the
        /// leash.
        speed: f32 = 5.0, in (0.0, FAR);
        /// Constant speed and predictive: the farthest that the target can get away. 0 has none.
        leash: f32 = 3.0, in (0.0, FAR);
        /// Predictive: how far ahead of the target's travel the camera heads. 0 heads for it.
        lead: f32 = 2.0, in (0.0, FAR);
        /// Timed and constant speed: this near a still target, the camera has arrived.
        tolerance: f32 = 0.01, in (0.0, FAR);
        /// Whether the view turns with the target, as well as the offset. In the world's space, both
        /// then take its whole rotation.
        turns_view: bool = false;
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
    trail: Trail,
    turn: Turn,
}

impl Follow {
    pub(crate) fn axes(&self, target: &Track, frame: Quat) -> Quat {
        match self.space {
            OffsetSpace::World if !self.turns_view => frame,
            OffsetSpace::Heading => {
                frame * Quat::from_rotation_y(-heading_radians(frame.conjugate() * target.rotation))
            }
            OffsetSpace::World | OffsetSpace::Rotation => target.rotation,
        }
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
        *state = FollowState { trail: self.settled(target.velocity, axes), turn: Turn::at(axes) };
    }

    fn update(&self, state: &mut FollowState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        let mut axes = self.axes(target, cx.look.frame);
        if self.space == OffsetSpace::World && !self.turns_view {
            state.turn = Turn::at(axes);
        } else {
            axes = state.turn.follow(axes, self.turn_half_life, target.dt);
        }
        self.trail(&mut state.trail, target, axes);
        if self.turns_view {
            shot.rotation = (axes * shot.rotation).normalize();
        }
        if self.space == OffsetSpace::Rotation || self.turns_view {
            shot.up = axes * Vec3::Y;
        }
        let offset = if axes == Quat::IDENTITY { self.offset } else { axes * self.offset };
        shot.position =
            Vec3::select(self.lock, shot.position, target.position + (offset + state.trail.lag));
        shot.pivot = Some(target.position + shot.up * self.pivot_height);
        shot.subject = shot.pivot;
    }
}

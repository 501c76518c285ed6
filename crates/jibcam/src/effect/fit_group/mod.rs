//! Keeping a whole group in view.

use crate::Shot;
use crate::group::{Room, widening_to_fit};
use crate::motion::Damping;
use crate::setting::{FAR, LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::view::Projection;

/// The share of the view's size in which it is eased to a stop before it would lose a member.
const CUSHION: f32 = 0.15;

/// How a camera makes room for a group. An orthographic lens always zooms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FitMethod {
    /// By moving back and forward.
    Dolly,
    /// By changing the lens.
    Zoom,
    /// By moving, and by widening the lens once it is as far back as it may go.
    Both,
}

settings! {
    /// Keeps every member of the rig's [`Group`](crate::group::Group) in view. However slowly it
    /// eases, nobody leaves the picture until a limit is reached.
    ///
    /// ```
    /// use jibcam::effect::{FitGroup, FitMethod};
    ///
    /// let by_zoom = FitGroup { method: FitMethod::Zoom, ..FitGroup::default() };
    /// let rig = jibcam::Rig::follow().with_effect(by_zoom);
    /// ```
    pub struct FitGroup {
        /// How it makes room.
        method: FitMethod = FitMethod::Both;
        /// The share of the picture that stays clear on each side.
        margin: f32 = 0.1, in (0.0, 0.45);
        /// Seconds to make half of a change. 0 fits exactly in every frame.
        half_life: f32 = 0.25, in (0.0, LONG);
        /// The nearest that it moves to the group's centre.
        distance_min: f32 = 4.0, in (0.0, FAR);
        /// The farthest that it moves from the group's centre.
        distance_max: f32 = 50.0, in (0.0, FAR);
        /// The farthest that it zooms out, in times the lens's own magnification.
        zoom_min: f32 = 0.25, in (0.001, 1000.0);
        /// The farthest that it zooms in.
        zoom_max: f32 = 2.0, in (0.001, 1000.0);
    }
}

/// A value that trails its goal.
#[derive(Debug, Clone, Copy, Default)]
struct Eased {
    goal: Option<f32>,
    lag: f32,
}

impl Eased {
    /// Trails `goal`, but never falls below what `least` gives. A hard stop would be felt, so it
    /// slows within `cushion` of that.
    fn toward(
        &mut self,
        goal: f32,
        damping: Damping,
        cushion: f32,
        least: impl FnOnce() -> f32,
    ) -> f32 {
        let before = self.goal.replace(goal).unwrap_or(goal);
        self.lag = damping.trail(self.lag, goal - before);
        if self.lag >= 0.0 {
            return goal + self.lag;
        }
        let (least, eased) = (least(), goal + self.lag);
        let cushion = cushion.min(goal - least).max(1e-6);
        let into = (least + cushion - eased) / cushion;
        if into > 0.0 { least + cushion * (-into).exp() } else { eased }
    }
}

/// What a [`FitGroup`] remembers.
#[derive(Debug, Clone, Default)]
pub struct FitGroupState {
    distance: Eased,
    /// The logarithm of how many times wider the view is.
    widening: Eased,
    aspect: f32,
}

impl Stage for FitGroup {
    type State = FitGroupState;

    fn traits(&self) -> Traits {
        Traits { frames: true, ..Traits::PLAIN }
    }

    fn snap(&self, state: &mut FitGroupState, _: &Shot, _: &mut Context) {
        *state = FitGroupState::default();
    }

    fn update(&self, state: &mut FitGroupState, shot: &mut Shot, cx: &mut Context) {
        let group = cx.group;
        let Some(centre) = group.centre() else { return };
        if state.aspect != shot.aspect() {
            *state = FitGroupState { aspect: shot.aspect(), ..FitGroupState::default() };
        }
        let track = if group.settings.looked_at { cx.look_target } else { cx.target };
        let damping = Damping::new(self.half_life, track.map_or(cx.frame.game_dt, |it| it.dt));
        let flat = shot.lens.projection == Projection::Orthographic;
        let moves = !flat && self.method != FitMethod::Zoom;
        let mut farthest = *shot;
        if moves {
            let now = (centre + group.settings.offset - shot.position).dot(shot.forward());
            let needed = |room: Room| (now + room.retreat()).min(self.distance_max);
            let goal = needed(Room::of(shot, self.margin, group.spheres())).max(self.distance_min);
            let least = || needed(Room::of(shot, 0.0, group.spheres()));
            let distance = state.distance.toward(goal, damping, goal * CUSHION, least);
            farthest.position -= shot.forward() * (goal - now);
            shot.position -= shot.forward() * (distance - now);
        }
        if flat || self.method != FitMethod::Dolly {
            let most = if moves { self.zoom_max.min(1.0) } else { self.zoom_max };
            let needed = |widening: f32| widening.min(self.zoom_min.recip()).ln();
            // The lens makes up only what the move will leave undone when it has arrived.
            let goal =
                needed(widening_to_fit(&farthest, self.margin, group.spheres()).max(most.recip()));
            let least = || needed(widening_to_fit(shot, 0.0, group.spheres()));
            let widening = state.widening.toward(goal, damping, CUSHION, least);
            shot.lens.magnify((-widening).exp());
        }
    }
}

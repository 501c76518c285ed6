//! The director: it chooses a camera, blends to it, adds effects and guards the result.

mod blend;
mod event;
mod finish;
mod ghost;
mod mix;
mod optics;
mod plan;
mod playback;
mod roster;
mod route;
mod save;
mod shoot;
mod transition;
mod update;

use std::ops::{Index, IndexMut};

use glam::Vec3;

use crate::avoid::Guard;
use crate::bounds::{Bounds, Confiner};
use crate::effect::Layers;
use crate::{Rig, Shot};
pub use blend::{Blend, BlendPath, BlendRule};
pub use event::Event;
use event::Events;
use ghost::Ghost;
pub use mix::Mixer;
use roster::Roster;
pub use roster::{CameraId, MOST_MIXED, Reason, Role, UnknownCamera};
pub use save::{RestoreError, SavedState};
use transition::Transition;

/// Stand-ins are followed no farther than this, since they may form a ring.
const LONGEST_CHAIN: usize = 8;

/// Shows one of its cameras at a time. A camera that it does not show costs nothing.
///
/// ```
/// use jibcam::{Director, Frame, OpenSpace, Rig};
///
/// let mut director = Director::default();
/// let wide = director.add(Rig::default());
/// director.update(Frame::new(0.016), &OpenSpace);
///
/// let close = director.add(Rig::default());
/// director.set_priority(close, 10);
/// director.update(Frame::new(0.016), &OpenSpace);
/// assert_eq!(director.live(), Some(close));
/// assert_eq!(director.blend_progress().map(|progress| progress.from), Some(Some(wide)));
/// ```
#[derive(Debug, Clone, Default)]
pub struct Director {
    /// The blend for a change of camera that nothing else describes.
    pub default_blend: Blend,
    /// Blends for pairs of cameras.
    pub rules: Vec<BlendRule>,
    /// What confines every camera that has no bounds of its own.
    pub bounds: Option<Bounds>,
    /// Shake and the other effects that apply to whichever camera is live.
    pub layers: Layers,
    roster: Roster,
    live: Option<CameraId>,
    previous: Option<CameraId>,
    /// The blend that the game asked for, and the camera that it is meant for.
    asked: Option<(CameraId, Blend)>,
    transition: Option<Transition>,
    /// The blended shot before effects, with its motion.
    blended: Option<Ghost>,
    steady: Shot,
    shot: Shot,
    guard: Guard,
    guard_push: f32,
    confiner: Confiner,
    /// The live camera's bounds in the last update.
    shown_bounds: Option<Bounds>,
    reblending: bool,
    events: Events,
    frame_count: u64,
    snapping: bool,
    /// The sum of warps since the last update, and between the last two.
    warps: (Vec3, Vec3),
}

/// How far a blend has come.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BlendProgress {
    /// The camera that was live before.
    pub from: Option<CameraId>,
    /// The share of the duration that has passed.
    pub time: f32,
    /// The live camera's eased share of the view.
    pub weight: f32,
}

impl Director {
    /// Adds an enabled camera of priority 0. As the latest, it wins a tie.
    pub fn add(&mut self, rig: Rig) -> CameraId {
        self.roster.add(rig, 0, true)
    }

    /// Adds a camera with a priority, enabled or not.
    pub fn add_ranked(&mut self, rig: Rig, priority: i32, enabled: bool) -> CameraId {
        self.roster.add(rig, priority, enabled)
    }

    /// Removes a camera. If it was live, the view blends to the next, or holds if there is none.
    pub fn remove(&mut self, id: CameraId) -> Option<Rig> {
        self.roster.remove(id)
    }

    /// A camera, unless it was removed.
    pub fn get(&self, id: CameraId) -> Option<&Rig> {
        self.roster.get(id).map(|seat| &seat.rig)
    }

    /// A camera to change, unless it was removed.
    pub fn get_mut(&mut self, id: CameraId) -> Option<&mut Rig> {
        self.roster.get_mut(id).map(|seat| &mut seat.rig)
    }

    /// A camera's name and how it takes over.
    pub fn role(&self, id: CameraId) -> Option<&Role> {
        self.roster.get(id).map(|seat| &seat.role)
    }

    /// A camera's name and how it takes over, to change.
    pub fn role_mut(&mut self, id: CameraId) -> Option<&mut Role> {
        self.roster.get_mut(id).map(|seat| &mut seat.role)
    }

    /// Every camera.
    pub fn cameras(&self) -> impl Iterator<Item = CameraId> {
        self.roster.ids()
    }

    /// The camera with this name. Of several, the one that ranks highest.
    pub fn find(&self, name: &str) -> Result<CameraId, UnknownCamera> {
        self.roster.find(name)
    }

    /// A camera's priority, and whether it is enabled.
    pub fn rank(&self, id: CameraId) -> Option<(i32, bool)> {
        self.roster.get(id).map(|seat| (seat.priority, seat.enabled))
    }

    /// The highest enabled priority is live, and the latest change wins a tie.
    pub fn set_priority(&mut self, id: CameraId, priority: i32) {
        if let Some((_, enabled)) = self.rank(id) {
            self.roster.rerank(id, priority, enabled);
        }
    }

    /// A disabled camera is never chosen by priority.
    pub fn set_enabled(&mut self, id: CameraId, enabled: bool) {
        if let Some((priority, _)) = self.rank(id) {
            self.roster.rerank(id, priority, enabled);
        }
    }

    /// Makes a camera live, whatever its rank, until the next switch or until a change of
    /// priority puts another on top. `blend` replaces the usual one.
    pub fn switch_to(&mut self, id: CameraId, blend: Option<Blend>) {
        self.roster.pick(id);
        self.ask_blend(blend);
    }

    /// Switches back to the camera that was live before. False if there is none.
    pub fn switch_back(&mut self, blend: Option<Blend>) -> bool {
        let back = if self.chosen() == self.live { self.previous } else { self.live };
        let back = back.filter(|id| self.get(*id).is_some());
        back.inspect(|id| self.switch_to(*id, blend)).is_some()
    }

    /// Holds a camera live above every priority, as a cutscene does, until [`Self::release`] or a
    /// switch. The latest hold wins.
    pub fn hold(&mut self, id: CameraId, blend: Option<Blend>) {
        self.roster.hold(id);
        self.ask_blend(blend);
    }

    /// Ends a camera's hold or switch, and hands back to whatever is next.
    pub fn release(&mut self, id: CameraId, blend: Option<Blend>) {
        let before = self.chosen();
        self.roster.release(id);
        if self.chosen() != before {
            self.ask_blend(blend);
        }
    }

    /// Blends from the present view to the live camera, to ease a change in its settings or its
    /// bounds. A change from one [`Bounds::id`] to another does this by itself.
    pub fn reblend(&mut self, blend: Option<Blend>) {
        self.reblending = true;
        self.ask_blend(blend);
    }

    fn ask_blend(&mut self, blend: Option<Blend>) {
        self.asked = self.chosen().zip(blend);
    }

    /// The camera that the next update will make live.
    pub fn chosen(&self) -> Option<CameraId> {
        self.chain_of_choice().last()
    }

    /// The camera that won, and then each stand-in in turn.
    pub fn chain_of_choice(&self) -> impl Iterator<Item = CameraId> {
        let stand_in =
            |id: &CameraId| self.role(*id)?.stand_in.filter(|it| self.get(*it).is_some());
        std::iter::successors(self.roster.chosen().map(|(id, _)| id), stand_in).take(LONGEST_CHAIN)
    }

    /// Whether a camera is held, even if a later hold is above it.
    pub fn is_held(&self, id: CameraId) -> bool {
        self.roster.is_held(id)
    }

    /// Why [`Self::chosen`] won.
    pub fn reason(&self) -> Option<Reason> {
        self.roster.chosen().map(|(_, reason)| reason)
    }

    /// The camera that the last update showed or blended to.
    pub fn live(&self) -> Option<CameraId> {
        self.live
    }

    /// Whether a blend is under way.
    pub fn is_blending(&self) -> bool {
        self.transition.is_some()
    }

    /// How far the current blend has come.
    pub fn blend_progress(&self) -> Option<BlendProgress> {
        self.transition.as_ref().map(Transition::progress)
    }

    /// What happened in the last update, in order.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    /// What the last update returned, once a camera has been live.
    pub fn shot(&self) -> Option<&Shot> {
        self.blended.as_ref().map(|_| &self.shot)
    }

    /// The last shot without its shake, for aiming and movement.
    pub fn steady_shot(&self) -> Option<&Shot> {
        self.blended.as_ref().map(|_| &self.steady)
    }

    /// How far the guard moved the last shot to keep it out of walls.
    pub fn guard_push(&self) -> f32 {
        self.guard_push
    }

    /// How far [`Self::warp`] shifted the view between the last two updates.
    pub fn warped(&self) -> Vec3 {
        self.warps.1
    }

    /// Shakes the view, from 0 to 1.
    pub fn add_trauma(&mut self, amount: f32) {
        self.layers.add_trauma(amount);
    }

    /// Ends any blend and settles the live camera in the next update, which is a cut.
    pub fn snap(&mut self) {
        self.snapping = true;
    }

    /// Whether [`Self::snap`] was called since the last update.
    pub fn is_snapping(&self) -> bool {
        self.snapping
    }

    /// Shifts every camera with a portal or a moved origin, keeping all motion.
    pub fn warp(&mut self, offset: Vec3) {
        if !offset.is_finite() {
            return;
        }
        self.roster.seats_mut().for_each(|seat| seat.warp(offset));
        self.transition.iter_mut().for_each(|transition| transition.warp(offset));
        self.blended.iter_mut().for_each(|blended| blended.warp(offset));
        self.warps.0 += offset;
        self.steady.shift(offset);
        self.shot.shift(offset);
        self.guard.warp(offset);
        self.confiner.warp(offset);
        self.layers.warp(offset);
    }
}

/// Panics if the camera was removed.
impl Index<CameraId> for Director {
    type Output = Rig;

    fn index(&self, id: CameraId) -> &Rig {
        self.get(id).expect("the camera was removed")
    }
}

impl IndexMut<CameraId> for Director {
    fn index_mut(&mut self, id: CameraId) -> &mut Rig {
        self.get_mut(id).expect("the camera was removed")
    }
}

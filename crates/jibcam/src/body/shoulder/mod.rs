//! A camera that looks past its target's shoulder.

mod sights;
mod stance;

use glam::{Vec2, Vec3};

use super::{Recoil, RecoilState, above_ground};
use crate::avoid::Avoidance;
use crate::input::InputKind;
use crate::look::LookLimits;
use crate::motion::{Damping, Spring, steady_lag};
use crate::setting::{LONG, settings};
use crate::stage::{Context, Stage, Traits};
use crate::{Lens, Rig, Shot};
pub use stance::{Stance, UnknownStance};

settings! {
    /// Looks past the target's shoulder, from one of several stances.
    ///
    /// ```
    /// use jibcam::Rig;
    /// use jibcam::body::Body;
    ///
    /// let mut rig = Rig::shoulder();
    /// if let Some(Body::Shoulder(body)) = &mut rig.body {
    ///     body.settings.set_stance(&mut body.state, "aim").unwrap();
    ///     body.settings.swap(&mut body.state);
    /// }
    /// ```
    pub struct Shoulder {
        /// The stances. The camera starts in the first.
        stances: Vec<Stance> = Stance::usual(), check validate;
        /// Whether the camera starts over the left shoulder.
        start_left: bool = false;
        /// Degrees of pitch at the start. The camera starts behind the target.
        start_pitch: f32 = 0.0, in (-90.0, 90.0);
        /// How far the player may turn.
        limits: LookLimits = LookLimits::default(), check validate;
        /// Seconds to close half the gap to the target. 0 follows rigidly.
        half_life: f32 = 0.045, in (0.0, LONG);
        /// Real seconds to make half of a change of stance. 0 makes it at once.
        stance_half_life: f32 = 0.09, in (0.0, LONG);
        /// Real seconds to cross half the way to the other shoulder. 0 crosses at once.
        swap_half_life: f32 = 0.12, in (0.0, LONG);
        /// Whether looking up draws the camera in, so that it stays above the target's feet.
        stay_above_ground: bool = true;
        /// How a shot kicks the view.
        recoil: Recoil = Recoil::default(), check validate;
    }
}

/// What a [`Shoulder`] remembers.
#[derive(Debug, Clone, Default)]
pub struct ShoulderState {
    /// The kicks that are under way.
    pub recoil: RecoilState,
    /// The stance that the game set.
    chosen: usize,
    /// The stance whose button is held, and whether the game has set another since the press.
    held: Option<usize>,
    overruled: bool,
    swapped: bool,
    offset: Eased<Vec3>,
    /// Field of view and sensitivity.
    optics: Eased<Vec2>,
    side: Eased<f32>,
    lag: Vec3,
}

/// A value that springs after a goal which changes in steps.
#[derive(Debug, Clone, Copy, Default)]
struct Eased<T> {
    goal: Option<T>,
    spring: Spring<T>,
}

impl<T: crate::motion::Linear> Eased<T> {
    fn toward(&mut self, goal: T, half_life: f32, dt: f32) -> T {
        let before = self.goal.replace(goal).unwrap_or(goal);
        self.spring.lag = self.spring.lag + (before - goal);
        self.spring.trail(T::default(), half_life, dt);
        goal + self.spring.lag
    }
}

impl Shoulder {
    /// The stance that the camera is in or easing to. `None` if there are no stances.
    pub fn stance(&self, state: &ShoulderState) -> Option<&Stance> {
        let held = state.held.filter(|_| !state.overruled).and_then(|at| self.stances.get(at));
        held.or(self.stances.get(state.chosen)).or(self.stances.first())
    }

    /// Eases to a stance. A button that is pressed later overrides it for as long as it is held.
    pub fn set_stance(&self, state: &mut ShoulderState, name: &str) -> Result<(), UnknownStance> {
        let found = self.stances.iter().position(|stance| stance.name == name);
        let chosen = found.ok_or_else(|| UnknownStance(name.into()))?;
        state.overruled |= chosen != state.chosen;
        state.chosen = chosen;
        Ok(())
    }

    /// Eases over to the other shoulder.
    pub fn swap(&self, state: &mut ShoulderState) {
        state.swapped = !state.swapped;
    }

    /// Whether the camera is over the left shoulder, or on its way there.
    pub fn is_left(&self, state: &ShoulderState) -> bool {
        self.start_left != state.swapped
    }
}

impl Stage for Shoulder {
    type State = ShoulderState;

    fn traits(&self) -> Traits {
        Traits { input: InputKind::Look, ..Traits::FOLLOWS }
    }

    fn snap(&self, state: &mut ShoulderState, _: &Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        cx.look.start_behind(target.rotation, self.start_pitch);
        state.lag = steady_lag(target.velocity, self.half_life);
        (state.offset, state.optics, state.side) = Default::default();
        state.recoil.settle();
    }

    fn update(&self, state: &mut ShoulderState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        if state.held != cx.controls.stance {
            (state.held, state.overruled) = (cx.controls.stance, false);
        }
        let plain = Stance::default();
        let (stance, dt) = (self.stance(state).unwrap_or(&plain), cx.frame.real_dt);
        let offset = state.offset.toward(stance.offset, self.stance_half_life, dt);
        let optics = Vec2::new(stance.fov, stance.sensitivity);
        let [fov, sensitivity] = state.optics.toward(optics, self.stance_half_life, dt).to_array();
        let side = if self.is_left(state) { -1.0 } else { 1.0 };
        let side = state.side.toward(side, self.swap_half_life, dt);

        let turn = cx.controls.look * sensitivity;
        self.recoil.steer(&mut state.recoil, cx.look, turn, &self.limits, cx.frame.game_dt);
        state.lag = Damping::new(self.half_life, target.dt).trail(state.lag, target.travel);

        // Narrowing is what aiming is for; only the widening is a matter of comfort.
        let wider = fov / Lens::default().fov - 1.0;
        let comfort = if wider > 0.0 { cx.frame.comfort.fov_kick } else { 1.0 };
        shot.lens.widen(shot.lens.fov * wider * comfort);

        let height = if self.stay_above_ground { offset.y } else { 0.0 };
        let distance = above_ground(height, offset.z, cx.look.radians.y);
        shot.rotation = cx.look.rotation();
        shot.shoulder = shot.rotation * Vec3::X * (offset.x * side);
        let (neck, arm) = (shot.up * offset.y, shot.shoulder - shot.forward() * distance);
        shot.position = target.position + (neck + arm + state.lag);
        shot.pivot = Some(target.position + neck);
        shot.subject = shot.pivot;
    }

    fn memory(&self, state: &mut ShoulderState, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        let (mut stance, mut swapped) = (state.chosen as f32, f32::from(state.swapped));
        visit("stance", &mut stance);
        visit("swapped", &mut swapped);
        (state.chosen, state.swapped) = (stance as usize, swapped > 0.5);
    }
}

impl Rig {
    /// Looks past its target's shoulder under the player's control.
    pub fn shoulder() -> Self {
        Self::default().with_body(Shoulder::default()).with_avoidance(Avoidance::default())
    }
}

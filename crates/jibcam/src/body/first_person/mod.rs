//! A camera that looks through its target's eyes.

mod head;
mod recoil;
mod samples;
mod weapon;

use glam::Vec3;

use crate::avoid::Avoidance;
use crate::input::InputKind;
use crate::look::LookLimits;
use crate::setting::{FAR, settings};
use crate::stage::{Context, Stage, Traits};
use crate::{Rig, Shot};
use head::Footing;
pub use head::{HeadBob, LandingDip, Stairs, StrafeTilt};
pub use recoil::{Recoil, RecoilState};
pub use samples::{LookSamples, LookSmoothing};
pub use weapon::{Weapon, WeaponState};

settings! {
    /// Looks through the target's eyes. Bob, tilt and dip go into the shot's shake, so they never
    /// disturb the aim.
    ///
    /// ```
    /// use jibcam::body::FirstPerson;
    ///
    /// let mut steady = FirstPerson::default();
    /// steady.bob.height = 0.0;
    /// let rig = jibcam::Rig::first_person().with_body(steady);
    /// ```
    pub struct FirstPerson {
        /// Where the eyes are, measured from the target. It turns with the view's heading.
        offset: Vec3 = Vec3::new(0.0, 1.6, 0.0), in (-FAR, FAR);
        /// How far the player may turn.
        limits: LookLimits = LookLimits::UPRIGHT, check validate;
        /// Whether the host should turn the target to [`Look::heading`](crate::look::Look::heading).
        turn_target: bool = true;
        /// How steps are smoothed.
        stairs: Stairs = Stairs::default(), check validate;
        /// How the head moves with each stride.
        bob: HeadBob = HeadBob::default(), check validate;
        /// How the view leans into a sidestep.
        tilt: StrafeTilt = StrafeTilt::default(), check validate;
        /// How the head sinks on landing.
        dip: LandingDip = LandingDip::default(), check validate;
        /// How a shot kicks the view.
        recoil: Recoil = Recoil::default(), check validate;
        /// How angles that arrive now and then are smoothed.
        smoothing: LookSmoothing = LookSmoothing::default(), check validate;
    }
}

impl LookLimits {
    /// Any look short of straight up and straight down.
    pub const UPRIGHT: Self =
        Self { pitch_min: -89.0, pitch_max: 89.0, limit_yaw: false, yaw_min: -90.0, yaw_max: 90.0 };
}

/// What a [`FirstPerson`] remembers.
#[derive(Debug, Clone, Default)]
pub struct FirstPersonState {
    /// The kicks that are under way.
    pub recoil: RecoilState,
    /// The angles that arrived lately.
    pub samples: LookSamples,
    footing: Footing,
}

impl Stage for FirstPerson {
    type State = FirstPersonState;

    fn traits(&self) -> Traits {
        Traits { input: InputKind::Look, ..Traits::FOLLOWS }
    }

    fn snap(&self, state: &mut FirstPersonState, _: &Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        cx.look.start_behind(target.rotation, 0.0);
        state.footing = Footing::settled(self, target, cx.look);
        state.recoil.settle();
    }

    fn update(&self, state: &mut FirstPersonState, shot: &mut Shot, cx: &mut Context) {
        let Some(target) = cx.target else { return };
        if let Some(degrees) = self.smoothing.advance(&mut state.samples, cx.frame.real_dt) {
            cx.look.set_degrees(degrees);
        }
        let turn = cx.controls.look;
        self.recoil.steer(&mut state.recoil, cx.look, turn, &self.limits, cx.frame.game_dt);
        state.footing.advance(self, target, cx.look);

        let eyes = self.offset + Vec3::Y * state.footing.step_lag;
        shot.rotation = cx.look.rotation();
        shot.position = target.position + cx.look.heading() * eyes;
        shot.pivot = Some(shot.position);
        shot.shake += state.footing.sway(self, cx.look, &cx.frame.comfort);
    }
}

impl Rig {
    /// Looks through its target's eyes under the player's control.
    pub fn first_person() -> Self {
        // A wider margin would duck under a ceiling that the character's own head clears.
        let avoidance = Avoidance { margin: 0.1, ..Avoidance::default() };
        Self::default().with_body(FirstPerson::default()).with_avoidance(avoidance)
    }
}

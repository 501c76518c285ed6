//! The kick that a shot gives the player's aim.

use fastnoise_lite::{FastNoiseLite, NoiseType};
use glam::Vec2;

use crate::look::{Look, LookLimits};
use crate::motion::{decay, limit, wrap_radians};
use crate::setting::{LONG, settings};

settings! {
    /// How a shot kicks the view. Unlike shake, it moves the aim.
    ///
    /// ```
    /// use jibcam::Rig;
    /// use jibcam::body::Body;
    ///
    /// let mut rig = Rig::first_person();
    /// if let Some(Body::FirstPerson(body)) = &mut rig.body {
    ///     body.settings.recoil.kick(&mut body.state.recoil, 1.0);
    /// }
    /// ```
    #[derive(Copy)]
    pub struct Recoil {
        /// Degrees that a shot of strength 1 kicks upward.
        angle: f32 = 1.5, in (-90.0, 90.0);
        /// The most degrees that it kicks to either side.
        spread: f32 = 0.5, in (0.0, 90.0);
        /// One seed gives one pattern of sideways kicks.
        seed: i32 = 0;
        /// Seconds to make half of a kick. 0 makes it at once.
        half_life: f32 = 0.012, in (0.0, LONG);
        /// Whether the view returns by as much as the player has not pulled it back.
        recover: bool = true;
        /// Seconds after the last shot before it starts to return.
        recovery_delay: f32 = 0.15, in (0.0, LONG);
        /// Seconds to return half the way. 0 returns at once.
        recovery_half_life: f32 = 0.09, in (0.0, LONG);
    }
}

/// The kicks that are under way, in degrees of yaw and pitch.
#[derive(Debug, Clone, Copy, Default)]
pub struct RecoilState {
    shots: u16,
    /// Kicks since the last update.
    fresh: Vec2,
    /// What is yet to show.
    pending: Vec2,
    /// What recovery is yet to take back.
    owed: Vec2,
    /// Seconds until recovery starts.
    wait: f32,
    /// The angles as the last update left them, in radians.
    left_at: Vec2,
}

impl RecoilState {
    pub(crate) fn settle(&mut self) {
        *self = Self { shots: self.shots, ..Self::default() };
    }
}

impl Recoil {
    /// Fires a shot. `strength` scales the kick, up to 100 times; one that is not above 0 does
    /// nothing.
    pub fn kick(&self, state: &mut RecoilState, strength: f32) {
        if strength > 0.0 {
            // At whole coordinates, value noise is an even spread of unrelated numbers.
            let mut noise = FastNoiseLite::with_seed(self.seed);
            noise.set_noise_type(Some(NoiseType::Value));
            noise.set_frequency(Some(1.0));
            state.shots = state.shots.wrapping_add(1);
            let side = noise.get_noise_2d(f32::from(state.shots), 1.0);
            state.fresh += Vec2::new(side * self.spread, self.angle) * strength.min(100.0);
            state.wait = self.recovery_delay;
        }
    }

    /// Turns `look` by the player's `turn` in degrees, and by the kicks.
    pub(crate) fn steer(
        &self,
        state: &mut RecoilState,
        look: &mut Look,
        turn: Vec2,
        limits: &LookLimits,
        dt: f32,
    ) {
        if look.radians != state.left_at {
            // The game has set a heading of its own.
            (state.pending, state.owed) = (Vec2::ZERO, Vec2::ZERO);
        }
        look.steer(turn, limits);
        let fresh = std::mem::take(&mut state.fresh);
        state.pending += fresh;
        state.owed = if self.recover { repaid(state.owed + fresh, turn) } else { Vec2::ZERO };
        if state.pending != Vec2::ZERO || state.owed != Vec2::ZERO {
            let mut kick = spend(&mut state.pending, decay(self.half_life, dt));
            if dt > state.wait {
                kick -= spend(&mut state.owed, decay(self.recovery_half_life, dt - state.wait));
            }
            state.wait = (state.wait - dt).max(0.0);
            let before = look.radians;
            look.steer(kick, limits);
            // What a limit swallowed never showed, so it must not be taken back.
            let lost = kick - (look.radians - before).map(|it| wrap_radians(it).to_degrees());
            if lost.abs().max_element() > 1e-4 {
                state.owed = repaid(state.owed, -lost);
            }
        }
        state.left_at = look.radians;
    }
}

/// What is still owed after a turn. Only a turn against the kick counts, and only down to nothing.
fn repaid(owed: Vec2, turn: Vec2) -> Vec2 {
    let axis = |owed: f32, turn: f32| limit(owed + turn, owed.min(0.0), owed.max(0.0));
    Vec2::new(axis(owed.x, turn.x), axis(owed.y, turn.y))
}

/// Shrinks `store` to the share `keep`, and returns what was taken.
fn spend(store: &mut Vec2, keep: f32) -> Vec2 {
    let left = if store.length_squared() > 1e-6 { *store * keep } else { Vec2::ZERO };
    std::mem::replace(store, left) - left
}

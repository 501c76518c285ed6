//! The motion of a weapon that is held in front of the view.

use glam::{Quat, Vec3};

use crate::frame::seconds;
use crate::motion::{Damping, Ease, Transition, decay, lerp};
use crate::setting::{FAR, LONG, settings};
use crate::{Lens, Pose};

/// Seconds in which a weapon passes half the way into or out of a shadow.
const SHADE_HALF_LIFE: f32 = 0.05;

settings! {
    /// A held weapon's lens, sway and kick. The host draws it over the main view.
    ///
    /// ```
    /// use jibcam::body::{Weapon, WeaponState};
    /// use jibcam::glam::{Quat, Vec3};
    ///
    /// let (weapon, mut state) = (Weapon::default(), WeaponState::default());
    /// weapon.kick(&mut state, 1.0);
    /// let held = weapon.update(&mut state, Quat::IDENTITY, 0.05);
    /// assert!((held.rotation * Vec3::NEG_Z).y > 0.0);
    /// ```
    #[derive(Copy)]
    pub struct Weapon {
        /// Its field of view in degrees, whatever the main view's is.
        fov: f32 = 60.0, in (Lens::MIN_FOV, Lens::MAX_FOV);
        /// Distance of the nearest part of it that is drawn.
        near: f32 = 0.01, in (0.001, 10.0);
        /// The point that it turns about, measured from the eye.
        grip: Vec3 = Vec3::new(0.2, -0.2, -0.3), in (-FAR, FAR);
        /// The share of the view's turn that it trails by. 0 has no sway.
        sway: f32 = 0.25, in (-10.0, 10.0);
        /// The most degrees that it sways.
        sway_limit: f32 = 0.1_f32.to_degrees(), in (0.0, 90.0);
        /// Seconds to make up half of the sway. 0 has no sway.
        sway_half_life: f32 = 0.14, in (0.0, LONG);
        /// How far a kick of strength 1 drives it back.
        kick_back: f32 = 0.05, in (-FAR, FAR);
        /// Degrees that such a kick raises the muzzle.
        kick_angle: f32 = 5.0, in (-90.0, 90.0);
        /// Seconds that a kick takes to go out.
        kick_time: f32 = 0.05, in (0.0, LONG);
        /// Seconds that it takes to come home.
        return_time: f32 = 0.2, in (0.0, LONG);
    }
}

/// What a [`Weapon`] remembers. The default is at rest.
#[derive(Debug, Clone, Copy, Default)]
pub struct WeaponState {
    view: Option<Quat>,
    sway_radians: Vec3,
    /// The kick's size when it began and at its peak, and the seconds since it began.
    from: f32,
    peak: f32,
    age: f32,
}

impl WeaponState {
    /// Forgets the view's rotation, so that a cut does not sway the weapon.
    pub fn snap(&mut self) {
        (self.view, self.sway_radians) = (None, Vec3::ZERO);
    }
}

impl Weapon {
    /// Starts a kick from wherever the last one has got to, so that kicks never pile up.
    /// `strength` scales it, up to 10 times; one that is not above 0 does nothing.
    pub fn kick(&self, state: &mut WeaponState, strength: f32) {
        if strength > 0.0 {
            let from = self.kicked(state);
            *state = WeaponState { from, peak: strength.min(10.0).max(from), age: 0.0, ..*state };
        }
    }

    /// Advances by `dt` seconds, in which the steady view turned to `view`. Returns the weapon's
    /// pose in the camera's axes, which at rest is the identity.
    pub fn update(&self, state: &mut WeaponState, view: Quat, dt: f32) -> Pose {
        let (dt, before) = (seconds(dt), state.view.replace(view).unwrap_or(view));
        let turn = before.conjugate() * view;
        let turn = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis().with_z(0.0);
        let turn = if turn.is_finite() { turn * self.sway } else { Vec3::ZERO };
        let sway = Damping::new(self.sway_half_life, dt).trail(state.sway_radians, turn);
        state.sway_radians = sway.clamp_length_max(self.sway_limit.to_radians().max(0.0));
        state.age += dt;

        let kicked = self.kicked(state);
        let rise = Vec3::X * (kicked * self.kick_angle.to_radians());
        let rotation = Quat::from_scaled_axis(state.sway_radians + rise);
        let back = Vec3::Z * (kicked * self.kick_back);
        Pose { position: self.grip - rotation * self.grip + back, rotation }
    }

    /// The share of a light that reaches the weapon `dt` seconds after `share` did. A weapon that
    /// is drawn apart from the world gets no shadows from it, so the host tests for `shaded`.
    pub fn light_share(share: f32, shaded: bool, dt: f32) -> f32 {
        lerp(f32::from(!shaded), share, decay(SHADE_HALF_LIFE, seconds(dt)))
    }

    fn kicked(&self, state: &WeaponState) -> f32 {
        if state.age < self.kick_time {
            let out = Transition::Quad.at(Ease::Out, state.age / self.kick_time);
            return lerp(state.from, state.peak, out);
        }
        let home = (state.age - self.kick_time) / self.return_time.max(1e-6);
        state.peak * (1.0 - Transition::Sine.at(Ease::InOut, home))
    }
}

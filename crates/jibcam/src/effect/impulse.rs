//! Blows that start at a point in the world and are felt less with distance.

use std::f32::consts::TAU;

use glam::Vec3;

use super::envelope::{Age, Envelope};
use super::noise::simplex;
use super::pile::{self, HEADROOM};
use crate::motion::Curve;
use crate::setting::{FAR, LONG, Ranged, settings};
use crate::view::{Projection, Shake};
use crate::{Clock, Frame, SettingError, Settings, Shot};

settings! {
    /// A blow that pushes the view one way, swings back and rings down.
    ///
    /// ```
    /// use jibcam::effect::Impulse;
    /// use jibcam::glam::Vec3;
    ///
    /// let mut director = jibcam::Director::default();
    /// let stomp = Impulse { direction: Vec3::NEG_Y, radius: 15.0, ..Impulse::default() };
    /// director.layers.impulses.emit(Vec3::new(4.0, 0.0, -6.0), &stomp)?;
    /// # Ok::<(), jibcam::SettingError>(())
    /// ```
    pub struct Impulse {
        /// The farthest that it moves the view.
        strength: f32 = 0.3, in (0.0, FAR);
        /// The most degrees that it tips the view.
        turn: f32 = 2.0, in (0.0, 180.0);
        /// The way that it pushes, in the world. Zero pushes away from its source.
        direction: Vec3 = Vec3::ZERO, in (-FAR, FAR);
        /// Swings to and fro each second. 0 is a single push.
        frequency: f32 = 8.0, in (0.0, 1000.0);
        /// The share of it that is noise in every direction. 0 moves along `direction` only.
        rumble: f32 = 0.4, in (0.0, 1.0);
        /// How it rises and dies away.
        envelope: Envelope = Envelope { attack: 0.02, hold: 0.0, release: 0.5 }, check validate;
        /// Its strength over the envelope's length, in place of the envelope's own shape.
        curve: Option<Curve> = None, check validate;
        /// It is felt in full up to this distance.
        inner_radius: f32 = 3.0, in (0.0, FAR);
        /// It is not felt past this distance. 0 is felt in full everywhere.
        radius: f32 = 30.0, in (0.0, FAR);
        /// How it weakens between the two: 1 evenly, more sooner, 0 not at all.
        falloff: f32 = 2.0, in (0.0, 16.0);
        /// How fast it spreads, in units a second. 0 arrives everywhere at once.
        speed: f32 = 0.0, in (0.0, FAR);
        /// Its layers, as bits. A listener feels it if its mask shares one.
        layers: u32 = 1;
        /// The time that it runs on.
        clock: Clock = Clock::Game;
    }
}

impl Impulse {
    /// For a 2D game: 12 pixels, no turn, and felt within 1,000 pixels.
    pub fn flat() -> Self {
        Self { strength: 12.0, turn: 0.0, inner_radius: 100.0, radius: 1000.0, ..Self::default() }
    }

    /// The same impulse, `scale` times as strong.
    pub fn scaled(self, scale: f32) -> Result<Self, SettingError> {
        scale.check("scale", 0.0, 1000.0)?;
        let (strength, turn) = ((self.strength * scale).min(FAR), (self.turn * scale).min(180.0));
        Ok(Self { strength, turn, ..self })
    }

    /// The share of it that is felt at `distance`.
    pub fn felt_at(&self, distance: f32) -> f32 {
        if self.radius > 0.0 && distance >= self.radius {
            0.0
        } else if self.radius == 0.0 || distance <= self.inner_radius {
            1.0
        } else {
            ((self.radius - distance) / (self.radius - self.inner_radius)).powf(self.falloff)
        }
    }

    fn strength_at(&self, age: f32) -> f32 {
        match &self.curve {
            Some(curve) => curve.at(age / self.envelope.length()),
            None => self.envelope.at(age),
        }
    }
}

settings! {
    /// Which impulses a director feels, and how much.
    #[derive(Copy)]
    pub struct Listener {
        /// The layers that it feels, as bits.
        mask: u32 = 1;
        /// Scales every impulse. 0 feels none.
        gain: f32 = 1.0, in (0.0, 1000.0);
    }
}

/// The impulses that a director feels. Distance is measured to the camera or to its subject,
/// whichever is nearer, so that a distant camera still feels what hits the player.
#[derive(Debug, Clone, Default)]
pub struct Impulses {
    /// Which impulses it feels.
    pub listener: Listener,
    waves: Vec<Wave>,
    /// Seeds each wave's noise.
    emitted: i32,
}

#[derive(Debug, Clone)]
struct Wave {
    impulse: Impulse,
    source: Vec3,
    seed: i32,
    age: Age,
    /// Fixed in its first frame, so that a cut neither repeats nor skips it.
    delay: Option<f32>,
}

impl Wave {
    fn left(&self) -> f32 {
        self.delay.unwrap_or_default() + self.impulse.envelope.length() - self.age.seconds()
    }

    /// Its shift and turn, and the share of its strength that they stand for.
    fn felt(&mut self, shot: &Shot) -> Option<(Shake, f32)> {
        let it = &self.impulse;
        let away = from_source(self.source, shot);
        let distance = away.length();
        let arrival = if it.speed > 0.0 { (distance / it.speed).min(LONG) } else { 0.0 };
        let age = self.age.seconds() - *self.delay.get_or_insert(arrival);
        let felt = it.felt_at(distance);
        if felt == 0.0 || !(0.0..it.envelope.length()).contains(&age) {
            return None;
        }
        let weight = felt * it.strength_at(age);
        let given = it.direction.try_normalize().map(|way| shot.rotation.conjugate() * way);
        let push = given.unwrap_or_else(|| away.normalize_or(Vec3::NEG_Y));
        // The first swing peaks with the envelope.
        let swing = (TAU * it.frequency * (age - it.envelope.attack).max(0.0)).cos();
        let [shift, turn] = simplex(self.seed, f64::from(age * it.frequency.max(4.0) * 1.5));
        // The view tips the way that it is pushed, and nods for a push along it.
        let tip = Vec3::new(push.y + push.z * 0.5, 0.0, -push.x).clamp_length_max(1.0);
        let mix = |along: Vec3, noise| (along * swing).lerp(noise, it.rumble) * weight;
        let offset = on_screen(mix(push, shift), shot) * it.strength;
        let turn = mix(tip, turn) * it.turn.to_radians();
        Some((Shake { offset, turn_radians: turn, fov: 0.0 }, weight.abs()))
    }
}

/// From `source` to the nearer of the camera and its subject, in the camera's axes.
fn from_source(source: Vec3, shot: &Shot) -> Vec3 {
    let local = |point: Vec3| shot.rotation.conjugate() * (point - source);
    let camera = on_screen(local(shot.position), shot);
    let subject = shot.pivot.or(shot.subject).map(local);
    subject.filter(|it| it.length_squared() < camera.length_squared()).unwrap_or(camera)
}

/// Depth means nothing to an orthographic lens.
fn on_screen(local: Vec3, shot: &Shot) -> Vec3 {
    if shot.lens.projection == Projection::Orthographic { local.with_z(0.0) } else { local }
}

impl Impulses {
    /// Starts `impulse` at `source`, unless the listener ignores its layers.
    pub fn emit(&mut self, source: Vec3, impulse: &Impulse) -> Result<(), SettingError> {
        source.check("position", -1e12, 1e12)?;
        impulse.validate()?;
        if impulse.layers & self.listener.mask != 0 {
            self.emitted = self.emitted.wrapping_add(1);
            let (impulse, seed, age) = (impulse.clone(), self.emitted, Age::STARTED);
            let wave = Wave { impulse, source, seed, age, delay: None };
            pile::add(&mut self.waves, wave, |it| it.left() * it.impulse.strength);
        }
        Ok(())
    }

    /// Whether any impulse is under way.
    pub fn is_active(&self) -> bool {
        !self.waves.is_empty()
    }

    /// Ends every impulse at once.
    pub fn clear(&mut self) {
        self.waves.clear();
    }

    pub(super) fn advance(&mut self, shot: &Shot, frame: &Frame) -> Option<Shake> {
        if !self.is_active() {
            return None;
        }
        let (mut sum, mut reach, mut tilt) = (Shake::default(), 0.0_f32, 0.0_f32);
        self.waves.retain_mut(|wave| {
            wave.age.advance(frame.dt(wave.impulse.clock));
            if let Some((shake, weight)) = wave.felt(shot) {
                sum += shake;
                reach = reach.max(weight * wave.impulse.strength);
                tilt = tilt.max(weight * wave.impulse.turn.to_radians());
            }
            wave.left() > 0.0
        });
        sum.offset = sum.offset.clamp_length_max(HEADROOM * reach);
        sum.turn_radians = sum.turn_radians.clamp_length_max(HEADROOM * tilt);
        Some(sum * self.listener.gain)
    }

    pub(super) fn warp(&mut self, offset: Vec3) {
        self.waves.iter_mut().for_each(|wave| wave.source += offset);
    }
}

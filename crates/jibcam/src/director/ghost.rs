//! A view that carries on by itself after its camera has gone.
//!
//! An interrupted blend starts again from a ghost of the view, which coasts to rest. That keeps
//! position and velocity continuous with no stack of old blends.

use std::f32::consts::PI;

use glam::{Quat, Vec3};

use crate::bounds::Bounds;
use crate::{Clock, Frame, Shot};

/// The last shot of some view, with its change over the last frame.
#[derive(Debug, Clone)]
pub(super) struct Ghost {
    pub shot: Shot,
    /// What confined it.
    pub bounds: Option<Bounds>,
    /// The position, subject and rotation one frame earlier.
    before: (Vec3, Option<Vec3>, Quat),
    frame: Frame,
    /// The part of the last move that came from a target's stepping, and is no real speed.
    judder: Vec3,
}

/// How a ghost coasts.
#[derive(Debug, Clone, Copy)]
pub(super) struct Coast {
    velocity: Vec3,
    subject_velocity: Vec3,
    spin_radians: Vec3,
    /// For a ghost that is carried: the subject's velocity in the camera's own axes.
    framing_velocity: Option<Vec3>,
    /// Whether it also moves with the live camera's target.
    pub carried: bool,
    age: f32,
    span: f32,
}

impl Ghost {
    pub fn new(shot: Shot) -> Self {
        let before = (shot.position, shot.subject, shot.rotation);
        Self { shot, bounds: None, before, frame: Frame::new(0.0), judder: Vec3::ZERO }
    }

    pub fn observe(&mut self, shot: &Shot, frame: Frame, judder: Vec3) {
        let last = if shot.cut { shot } else { &self.shot };
        self.before = (last.position, last.subject, last.rotation);
        (self.shot, self.frame, self.judder) = (*shot, frame, judder);
    }

    pub fn warp(&mut self, offset: Vec3) {
        self.shot.shift(offset);
        self.before.0 += offset;
        self.before.1 = self.before.1.map(|subject| subject + offset);
    }

    /// Starts coasting for `span` seconds of `clock`. `carrier` is the velocity of a target that
    /// the ghost goes on following.
    pub fn release(&self, clock: Clock, span: f32, carrier: Option<Vec3>) -> Coast {
        let dt = self.frame.dt(clock);
        let rate = if dt > 1e-6 { dt.recip() } else { 0.0 };
        let carried = carrier.unwrap_or_default() * self.frame.game_dt;
        let speed = |now: Vec3, before: Vec3| (now - before - self.judder - carried) * rate;
        let (position, subject, rotation) = self.before;
        let turn = self.shot.rotation * rotation.conjugate();
        let subjects = self.shot.subject.zip(subject);
        let framing = subjects.filter(|_| carrier.is_some()).map(|(now, before)| {
            self.shot.rotation.conjugate() * (now - self.shot.position)
                - rotation.conjugate() * (before - position)
        });
        Coast {
            framing_velocity: framing.map(|change| change * rate),
            velocity: speed(self.shot.position, position),
            subject_velocity: subjects.map_or(Vec3::ZERO, |(now, before)| speed(now, before)),
            spin_radians: if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis() * rate,
            carried: carrier.is_some(),
            age: 0.0,
            span,
        }
    }
}

impl Coast {
    /// Moves `shot` on by `dt`. `travel` is how far the live camera's target moved.
    pub fn advance(&mut self, shot: &mut Shot, dt: f32, travel: Vec3) {
        // The speed falls as a squared cosine, so it leaves and reaches rest with no jerk.
        let covered = |age: f32| {
            let phase = PI * (age / self.span).min(1.0);
            self.span * (phase + phase.sin()) / (2.0 * PI)
        };
        let time = covered(self.age + dt) - covered(self.age);
        self.age += dt;
        if self.carried {
            shot.shift(travel);
        }
        let framing = shot.subject.map(|it| shot.rotation.conjugate() * (it - shot.position));
        shot.position += self.velocity * time;
        shot.rotation =
            (Quat::from_scaled_axis(self.spin_radians * time) * shot.rotation).normalize();
        for point in [&mut shot.subject, &mut shot.pivot].into_iter().flatten() {
            *point += self.subject_velocity * time;
        }
        // A view that was arcing round its subject goes on round it.
        if let (Some(subject), Some(framing), Some(velocity)) =
            (shot.subject, framing, self.framing_velocity)
        {
            shot.position = subject - shot.rotation * (framing + velocity * time);
        }
    }
}

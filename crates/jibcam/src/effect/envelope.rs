//! How an effect's strength changes over time.

use crate::motion::{lerp, smoothstep};
use crate::setting::{LONG, settings};

settings! {
    /// A smooth rise from 0 to 1, a hold, and a smooth fall back to exactly 0.
    ///
    /// ```
    /// let envelope = jibcam::effect::Envelope { attack: 1.0, hold: 1.0, release: 2.0 };
    /// assert_eq!([0.5, 1.5, 3.0, 4.0].map(|age| envelope.at(age)), [0.5, 1.0, 0.5, 0.0]);
    /// ```
    #[derive(Copy)]
    pub struct Envelope {
        /// Seconds to reach full strength. 0 starts at full strength.
        attack: f32 = 0.05, in (0.0, LONG);
        /// Seconds at full strength.
        hold: f32 = 0.0, in (0.0, LONG);
        /// Seconds to die away.
        release: f32 = 0.3, in (0.0, LONG);
    }
}

impl Envelope {
    /// Seconds from start to end.
    pub fn length(&self) -> f32 {
        self.attack + self.hold + self.release
    }

    /// The strength `age` seconds after the start.
    pub fn at(&self, age: f32) -> f32 {
        let fall = smoothstep(self.attack + self.hold, self.length(), age);
        smoothstep(0.0, self.attack, age) * (1.0 - fall)
    }
}

/// Seconds since a call. By default the frame of the call does not count, so that even the
/// shortest effect gets a whole frame.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Age(Option<f64>);

impl Age {
    /// Frame times are rounded, and their sum must not make a whole number of frames fall short.
    const SLACK: f32 = 1e-5;

    /// An age that counts the frame of the call, so that motion shows in that frame.
    pub const STARTED: Self = Self(Some(0.0));

    /// An age that is already counting.
    pub fn of(seconds: f32) -> Self {
        Self(Some(seconds.into()))
    }

    pub fn advance(&mut self, dt: f32) -> f32 {
        *self.0.insert(self.0.map_or(0.0, |age| age + f64::from(dt))) as f32
    }

    pub fn seconds(self) -> f32 {
        self.0.unwrap_or_default() as f32
    }

    pub fn reached(self, seconds: f32) -> bool {
        self.0.is_some_and(|age| age as f32 + Self::SLACK >= seconds)
    }

    /// The eased share of `duration` that has passed.
    pub fn progress(self, duration: f32) -> f32 {
        if self.reached(duration) { 1.0 } else { smoothstep(0.0, duration, self.seconds()) }
    }
}

/// Something that comes and goes once.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pulse<T> {
    pub peak: T,
    pub envelope: Envelope,
    pub age: Age,
}

impl<T> Pulse<T> {
    pub fn new(peak: T, envelope: Envelope) -> Self {
        Self { peak, envelope, age: Age::default() }
    }

    /// Returns whether it goes on.
    pub fn advance(&mut self, dt: f32) -> bool {
        self.age.advance(dt);
        !self.age.reached(self.envelope.length())
    }

    pub fn weight(&self) -> f32 {
        self.envelope.at(self.age.seconds())
    }

    pub fn left(&self) -> f32 {
        self.envelope.length() - self.age.seconds()
    }
}

/// A number that eases to a goal in a set time, and stays there.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ramp {
    pub value: f32,
    from: f32,
    to: f32,
    duration: f32,
    /// `None` once it has arrived.
    age: Option<Age>,
}

impl Ramp {
    /// Asking again for the goal that it is on its way to changes nothing, so that a game may
    /// ask in every frame.
    pub fn go(&mut self, to: f32, duration: f32) {
        if self.age.is_none() || (to, duration) != (self.to, self.duration) {
            *self = Self { from: self.value, to, duration, age: Some(Age::default()), ..*self };
        }
    }

    pub fn is_moving(&self) -> bool {
        self.age.is_some()
    }

    /// Returns whether it arrived in this step.
    pub fn advance(&mut self, dt: f32) -> bool {
        let Some(age) = &mut self.age else { return false };
        age.advance(dt);
        let arrived = age.reached(self.duration);
        self.value = lerp(self.from, self.to, age.progress(self.duration));
        if arrived {
            (self.value, self.age) = (self.to, None);
        }
        arrived
    }
}

//! Smoothing for look angles that arrive on a timer or over a network.

use glam::Vec2;

use crate::motion::{decay, wrap_radians};
use crate::setting::settings;

/// How many samples are kept: enough for the default delay at 240 samples a second.
const KEPT: usize = 32;
/// Samples closer than this many seconds count as one.
const SAME_TIME: f64 = 1e-4;
/// A sample this many seconds away from when it was expected starts a new stream.
const BREAK: f64 = 1.0;
/// Seconds in which playback makes up half of a difference from the sender's clock.
const CLOCK_HALF_LIFE: f32 = 1.0;

settings! {
    /// Plays look angles back a moment late, along the cubic through the last four samples.
    ///
    /// ```
    /// use jibcam::body::{LookSamples, LookSmoothing};
    /// use jibcam::glam::Vec2;
    ///
    /// let smoothing = LookSmoothing { enabled: true, delay: 0.1 };
    /// let mut samples = LookSamples::default();
    /// smoothing.add(&mut samples, Vec2::new(350.0, 0.0), None);
    /// smoothing.advance(&mut samples, 0.1);
    /// smoothing.add(&mut samples, Vec2::new(10.0, 0.0), None);
    /// let halfway = smoothing.advance(&mut samples, 0.05).unwrap();
    /// assert!(halfway.x.abs() < 1e-3);
    /// ```
    #[derive(Copy)]
    pub struct LookSmoothing {
        /// Whether samples are smoothed. Otherwise each shows at once.
        enabled: bool = false;
        /// Real seconds by which the view trails the samples. It should cover the longest gap
        /// between two.
        delay: f32 = 0.1, in (0.0, 10.0);
    }
}

#[derive(Debug, Clone, Copy, Default)]
struct Sample {
    time: f64,
    degrees: Vec2,
}

/// The look angles that arrived lately.
#[derive(Debug, Clone, Default)]
pub struct LookSamples {
    /// Oldest first.
    list: [Sample; KEPT],
    count: usize,
    /// The time that stamps a sample which brings none.
    clock: f64,
    /// The sample time that is shown, and how far it should yet move toward the sender's clock.
    cursor: f64,
    drift: f64,
    /// Whether the newest sample is yet to be reached.
    playing: bool,
}

impl LookSmoothing {
    /// Adds yaw and pitch in degrees. `time` is when they were measured, in seconds on any one
    /// clock; `None` is now. A sample that is not finite, or that a later one overtook, is ignored.
    pub fn add(&self, samples: &mut LookSamples, degrees: Vec2, time: Option<f64>) {
        let time = time.unwrap_or(samples.clock);
        if !(degrees.is_finite() && time.is_finite()) {
            return;
        }
        let due = time - f64::from(self.delay);
        let newest = samples.list[..samples.count].last().copied();
        match newest {
            Some(newest) if (due - samples.cursor).abs() <= BREAK => {
                if time < newest.time - SAME_TIME {
                    return;
                }
                samples.count -= usize::from(time <= newest.time + SAME_TIME);
            }
            _ => {
                (samples.count, samples.cursor) = (0, due);
                // After a silence, the view sets off from where it stands.
                if let Some(newest) = newest.filter(|_| time - due > SAME_TIME) {
                    samples.push(Sample { time: due, ..newest });
                }
            }
        }
        samples.push(Sample { time, degrees });
        (samples.drift, samples.playing) = (due - samples.cursor, true);
    }

    /// The angles after `dt` more real seconds. `None` once the last sample has been shown.
    pub fn advance(&self, samples: &mut LookSamples, dt: f32) -> Option<Vec2> {
        samples.clock += f64::from(dt);
        if !samples.playing {
            return None;
        }
        let catch_up = samples.drift * f64::from(1.0 - decay(CLOCK_HALF_LIFE, dt));
        samples.drift -= catch_up;
        samples.cursor += f64::from(dt) + catch_up;
        let list = &samples.list[..samples.count];
        let newest = list.last()?;
        if !self.enabled || samples.cursor >= newest.time {
            (samples.cursor, samples.playing) = (newest.time, false);
            return Some(newest.degrees);
        }
        // Samples beyond the next are left out, so that one that arrives does not bend the curve
        // under the view.
        let next = list.partition_point(|sample| sample.time < samples.cursor);
        Some(lagrange(&list[next.saturating_sub(3)..=next], samples.cursor))
    }
}

impl LookSamples {
    fn push(&mut self, sample: Sample) {
        if self.count == KEPT {
            self.list.rotate_left(1);
            self.count -= 1;
        }
        self.list[self.count] = sample;
        self.count += 1;
    }
}

fn wrap(degrees: f32) -> f32 {
    wrap_radians(degrees.to_radians()).to_degrees()
}

/// The polynomial through one to four samples, each the shorter way round from the one before.
fn lagrange(window: &[Sample], time: f64) -> Vec2 {
    let (mut sum, mut turned, mut widest) = (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);
    for (index, pair) in window.windows(2).enumerate() {
        let step = (pair[1].degrees - pair[0].degrees).map(wrap);
        (turned, widest) = (turned + step, widest.max(step.abs()));
        let others = window.iter().enumerate().filter(|(other, _)| *other != index + 1);
        let weight: f64 =
            others.map(|(_, other)| (time - other.time) / (pair[1].time - other.time)).product();
        sum += turned * weight as f32;
    }
    // Samples that arrive in a bunch would otherwise throw the curve far out.
    let reach = widest * 1.5;
    (window[0].degrees + sum.max(turned - reach).min(turned + reach)).map(wrap)
}

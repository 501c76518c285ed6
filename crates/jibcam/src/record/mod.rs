//! A flight recorder for a director's output.

mod figures;
mod marks;
mod report;
mod sample;

use std::collections::VecDeque;
use std::sync::Arc;

use crate::{Director, Frame, World};
pub use figures::{Figure, Figures};
pub use marks::{Mark, MarkKind};
pub use sample::{Sample, Series, Space, Unit, Visibility};

/// The most characters of a camera's name that a recording keeps.
const LONGEST_NAME: usize = 100;

/// Records what a director shows, frame by frame.
///
/// It keeps the latest frames, up to its capacity. Its [`Figures`] cover every frame since it was
/// cleared. All times and rates are in real time, as the player sees them.
///
/// ```
/// use jibcam::glam::Vec3;
/// use jibcam::record::Recorder;
/// use jibcam::{Director, Frame, OpenSpace, Rig};
///
/// let mut director = Director::default();
/// let camera = director.add(Rig::third_person());
/// let mut recorder = Recorder::default();
/// for step in 0..120 {
///     let frame = Frame::new(1.0 / 60.0);
///     director[camera].track(Vec3::NEG_Z * step as f32 / 20.0);
///     director.update(frame, &OpenSpace);
///     recorder.record(&director, frame, &OpenSpace);
/// }
/// assert!(recorder.figures().max_speed < 4.0);
/// assert!(recorder.report("A walk").starts_with("<!doctype html>"));
/// ```
#[derive(Debug, Clone)]
pub struct Recorder {
    space: Space,
    capacity: usize,
    samples: VecDeque<Sample>,
    figures: Figures,
    /// Whether frames were missed since the last sample.
    interrupted: bool,
}

impl Default for Recorder {
    fn default() -> Self {
        Self::new(Space::Deep, Self::DEFAULT_CAPACITY)
    }
}

impl Recorder {
    /// Five minutes at 60 frames a second.
    pub const DEFAULT_CAPACITY: usize = 18_000;
    /// The most frames that a recorder keeps.
    pub const MAX_CAPACITY: usize = 1_000_000;

    /// An empty recorder that keeps `capacity` frames: at least 1, at most [`Self::MAX_CAPACITY`].
    pub fn new(space: Space, capacity: usize) -> Self {
        let (samples, figures) = Default::default();
        let mut recorder = Self { space, capacity: 0, samples, figures, interrupted: false };
        recorder.set_capacity(capacity);
        recorder
    }

    /// The kind of game that it measures.
    pub fn space(&self) -> Space {
        self.space
    }

    /// Changes how many frames it keeps, and drops the oldest that no longer fit.
    pub fn set_capacity(&mut self, capacity: usize) {
        self.capacity = capacity.clamp(1, Self::MAX_CAPACITY);
        self.samples.drain(..self.samples.len().saturating_sub(self.capacity));
        self.samples.shrink_to(self.capacity);
        self.samples.reserve_exact(self.capacity - self.samples.len());
    }

    /// Forgets every frame and figure.
    pub fn clear(&mut self) {
        self.samples.clear();
        self.figures = Figures::default();
    }

    /// Says that frames are about to be missed, so that the gap is not measured as motion.
    pub fn interrupt(&mut self) {
        self.interrupted = true;
    }

    /// Records the update that `director` has just made with this `frame` and `world`. It does
    /// nothing until a camera has been live, and allocates only when another becomes live.
    pub fn record(&mut self, director: &Director, frame: Frame, world: &dyn World) {
        let Some(mut sample) = Sample::of(director, world, self.space, self.name(director)) else {
            return;
        };
        sample.dt = frame.sanitized().real_dt;
        sample.time = self.samples.back().map_or(0.0, Sample::end);
        let joined = !std::mem::take(&mut self.interrupted) && !sample.cut;
        let before = self.samples.back().filter(|_| joined);
        // The first frame of all is no jump to anyone.
        sample.cut &= !self.samples.is_empty();
        if let Some(before) = before {
            sample.continue_from(before, director.warped());
        }
        self.figures.add(&sample, self.samples.back());
        if self.samples.len() == self.capacity {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
    }

    fn name(&self, director: &Director) -> Option<Arc<str>> {
        let name = director.role(director.live()?)?.name.as_str();
        let name = name.char_indices().nth(LONGEST_NAME).map_or(name, |(end, _)| &name[..end]);
        let last = self.samples.back().and_then(|sample| sample.camera.clone());
        last.filter(|last| **last == *name).or_else(|| Some(name.into()))
    }

    /// The frames that it keeps, oldest first.
    pub fn samples(&self) -> &VecDeque<Sample> {
        &self.samples
    }

    /// Totals and extremes over every frame since it was cleared.
    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    /// What happened in the frames that it keeps, in order of starting time.
    pub fn marks(&self) -> Vec<Mark> {
        marks::find(&self.samples)
    }

    /// One HTML page that needs no other file. Its size has a limit, however long the recording.
    pub fn report(&self, title: &str) -> String {
        report::Page { recorder: self, title }.to_string()
    }
}

//! The stretches of a recording in which something happened.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Sample, Visibility};

/// A smaller push is rounding.
const LEAST_PUSH: f32 = 1e-4;

/// What a [`Mark`] marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    /// One camera was live.
    Camera,
    /// The view jumped.
    Cut,
    /// The view blended to another camera.
    Blend,
    /// The guard kept the view out of a wall.
    GuardPush,
    /// The subject was behind something.
    Hidden,
    /// The subject was outside the picture.
    OffScreen,
}

impl MarkKind {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::Camera, Self::Cut, Self::Blend, Self::GuardPush, Self::Hidden, Self::OffScreen];

    /// Its name in code, such as `guard_push`.
    pub fn name(self) -> &'static str {
        ["camera", "cut", "blend", "guard_push", "hidden", "off_screen"][self as usize]
    }

    pub(super) fn label(self) -> &'static str {
        ["Camera", "Cut", "Blend", "Guard push", "Hidden", "Off screen"][self as usize]
    }

    pub(super) fn covers(self, sample: &Sample) -> bool {
        match self {
            Self::Camera => sample.camera.is_some(),
            Self::Cut => sample.cut,
            Self::Blend => sample.blending || sample.blend_started,
            Self::GuardPush => sample.guard_push > LEAST_PUSH,
            Self::Hidden => sample.visibility == Visibility::Hidden,
            Self::OffScreen => sample.visibility == Visibility::OffScreen,
        }
    }

    /// Whether `sample` starts another mark even though one is open.
    fn restarts(self, sample: &Sample, open: &Mark) -> bool {
        match self {
            Self::Camera => sample.camera != open.camera,
            Self::Cut => true,
            Self::Blend => sample.blend_started,
            _ => false,
        }
    }
}

/// An unbroken run of frames.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    /// What happened in them.
    pub kind: MarkKind,
    /// Seconds from the start of the recording to their start.
    pub start: f64,
    /// Seconds to their end.
    pub end: f64,
    /// The camera that was live at their start.
    pub camera: Option<Arc<str>>,
}

pub(super) fn find(samples: &VecDeque<Sample>) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    let mut open = [None; MarkKind::ALL.len()];
    for sample in samples {
        for (kind, open) in MarkKind::ALL.into_iter().zip(&mut open) {
            *open = kind.covers(sample).then(|| {
                let going_on = open.filter(|index| !kind.restarts(sample, &marks[*index]));
                let index = going_on.unwrap_or_else(|| {
                    let (start, camera) = (sample.time, sample.camera.clone());
                    marks.push(Mark { kind, start, end: start, camera });
                    marks.len() - 1
                });
                marks[index].end = sample.end();
                index
            });
        }
    }
    marks
}

//! What a director reports.

use super::CameraId;

/// Something that happened in an update.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Another camera, or none, is live. `from` may have been removed.
    CameraChanged {
        /// The camera that was live.
        from: Option<CameraId>,
        /// The camera that is live now.
        to: Option<CameraId>,
    },
    /// A blend began. Exactly one [`Event::BlendEnded`] follows.
    BlendStarted,
    /// A blend is over.
    BlendEnded {
        /// False if another blend or a cut interrupted it.
        finished: bool,
    },
    /// The view jumped.
    Cut,
}

/// One update's events: at most an end, a change, a start, an end and a cut.
#[derive(Debug, Clone)]
pub(super) struct Events {
    list: [Event; 5],
    count: usize,
}

impl Default for Events {
    fn default() -> Self {
        Self { list: [Event::Cut; 5], count: 0 }
    }
}

impl Events {
    pub fn clear(&mut self) {
        self.count = 0;
    }

    pub fn push(&mut self, event: Event) {
        self.list[self.count] = event;
        self.count += 1;
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.list[..self.count]
    }
}

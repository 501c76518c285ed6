//! Choosing among cameras: by a list, by what they can see, or by the game's state.

mod best_shot;
mod patience;
mod sequence;

pub use best_shot::{BestShot, Candidate, ShotChoice, Verdict};
pub use patience::{Choice, Patience};
pub use sequence::{Sequence, SequenceEvent, SequenceShot};

//! What editors and debug views show of a camera, and how their handles change it.

mod align;
mod guides;
mod project;
mod queries;
mod sketch;

pub use align::Alignment;
pub use guides::{Grip, Guides};
pub use queries::{Query, QueryKind, QueryLog};
pub use sketch::{Ink, Sketch};

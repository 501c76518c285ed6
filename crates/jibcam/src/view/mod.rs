//! The shot that flows through every stage, its lens, and questions about what it sees.

mod lens;
mod orient;
mod query;
mod shot;

pub use lens::{KeepAspect, Lens, Projection, Spread};
pub use orient::{arc, heading_radians, look_rotation, up_frame};
pub use query::{Plane, Ray};
pub use shot::{Pose, Shake, Shot};

//! The resources of a plain camera.

mod avoidance;
mod blend;
mod follow;
mod lens;
mod look_at;
mod orbit;

pub use avoidance::JibAvoidance3D;
pub use blend::{JibBlend, JibBlendRule};
pub use orbit::JibOrbit3D;

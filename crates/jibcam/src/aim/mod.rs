//! Aims: what turns a camera once it is placed.

mod composer;
mod level;
mod look_at;
mod pan;

pub use composer::*;
pub(crate) use level::Leveller;
pub use look_at::*;
pub use pan::*;

crate::stage::stages! {
    /// What turns a camera.
    pub enum Aim {
        /// Looks straight at the target.
        LookAt,
        /// Keeps the target at a place on screen.
        Composer,
        /// Slides the view toward the look target without turning it.
        Pan,
    }
}

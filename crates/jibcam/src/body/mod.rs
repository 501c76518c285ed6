//! Bodies: what places a camera.

mod first_person;
mod follow;
mod framing;
mod free_fly;
mod keyframes;
mod lock_on;
mod orbit;
mod rail;
mod shoulder;
mod top_down;

pub use first_person::*;
pub use follow::*;
pub use framing::*;
pub use free_fly::*;
pub use keyframes::*;
pub use lock_on::*;
pub use orbit::*;
pub use rail::*;
pub use shoulder::*;
pub use top_down::*;

crate::stage::stages! {
    /// What places a camera.
    pub enum Body {
        /// Trails the target at an offset.
        Follow,
        /// Circles the target under the player's control.
        Orbit,
        /// Looks past the target's shoulder.
        Shoulder,
        /// Looks through the target's eyes.
        FirstPerson,
        /// Looks down on a target or a map.
        TopDown,
        /// Flies where the player steers.
        FreeFly,
        /// Keeps the target at a place on screen.
        Framing,
        /// Travels a path.
        Rail,
        /// Plays keyframes.
        Keyframes,
        /// Holds two subjects in place on screen.
        LockOn,
    }
}

//! Game cameras for any engine.
//!
//! A game places virtual cameras ([`Rig`]s) that each say what they want to see. A [`Director`]
//! picks one, blends to it, keeps it out of walls and returns the [`Shot`] to draw.
//!
//! ```
//! use jibcam::glam::{Vec2, Vec3};
//! use jibcam::{Director, Frame, OpenSpace, Rig};
//!
//! let mut director = Director::default();
//! let camera = director.add(Rig::third_person());
//!
//! // Each frame:
//! director[camera].track(Vec3::new(3.0, 0.0, 0.0));
//! director[camera].look(Vec2::new(10.0, 0.0));
//! let shot = director.update(Frame::new(1.0 / 60.0), &OpenSpace);
//!
//! assert!(shot.sees_point(Vec3::new(3.0, 1.5, 0.0)));
//! ```
//!
//! Space is right-handed with +Y up, and a camera looks along its -Z. Settings are in world units,
//! seconds and degrees. All smoothing is a half-life in seconds, and 0 means none.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod aim;
pub mod avoid;
pub mod body;
pub mod bounds;
pub mod choose;
mod comfort;
pub mod director;
pub mod effect;
mod frame;
pub mod group;
pub mod input;
pub mod inspect;
pub mod look;
pub mod motion;
pub mod movement;
pub mod pixel;
pub mod record;
mod rig;
pub mod setting;
pub mod split;
pub mod stage;
mod target;
pub mod view;
mod world;
pub mod zone;

pub use comfort::Comfort;
pub use director::{Blend, CameraId, Director, Event};
pub use frame::{Clock, Frame};
pub use glam;
pub use rig::Rig;
pub use setting::{SettingError, Settings};
pub use target::{Target, Track};
pub use view::{Lens, Pose, Shot};
pub use world::{Hit, OpenSpace, World};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

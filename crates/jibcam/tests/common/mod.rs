//! What the core's tests share.
#![allow(dead_code)]

#[path = "../../examples/parry/level.rs"]
mod level;

use jibcam::glam::{Quat, Vec3};
use jibcam::{Frame, Pose, Rig};
pub use level::Level;

pub const DT: f32 = 1.0 / 60.0;
pub const HEAD: Vec3 = Vec3::new(0.0, 1.5, 0.0);

pub fn frame() -> Frame {
    Frame::new(DT)
}

pub fn fixed(position: Vec3) -> Rig {
    Rig::at(Pose { position, rotation: Quat::IDENTITY })
}

pub fn floor() -> Level {
    let mut level = Level::default();
    level.add_box(Vec3::new(0.0, -0.5, 0.0), Vec3::new(200.0, 1.0, 200.0));
    level
}

/// Runs at 7 m/s for 2 s, stands for 1 s, then circles at 7 m/s.
pub fn run_stop_circle(time: f32) -> Vec3 {
    let angle = (time - 3.0).max(0.0) * 7.0 / 5.0;
    Vec3::new(7.0 * time.min(2.0) + 5.0 * angle.sin(), 0.0, 5.0 * angle.cos() - 5.0)
}

//! Effects: each by itself, and all of them together.

#[path = "../common/mod.rs"]
mod common;
mod focus;
mod impulse;
mod lens;
mod screen;
mod shake;
mod time;
mod together;

use jibcam::glam::Vec3;
use jibcam::{Director, Frame, OpenSpace, Rig, Shot};

/// A director that has settled on `rig`.
fn showing(rig: Rig) -> Director {
    let mut director = Director::default();
    director.add(rig);
    step(&mut director, 0.0);
    director
}

/// A director whose camera stands at the origin and looks along -Z.
fn director() -> Director {
    showing(common::fixed(Vec3::ZERO))
}

fn step(director: &mut Director, seconds: f32) -> Shot {
    director.update(Frame::new(seconds), &OpenSpace)
}

fn play(director: &mut Director, frames: usize, frame: Frame) -> Vec<Shot> {
    (0..frames).map(|_| director.update(frame, &OpenSpace)).collect()
}

#[track_caller]
fn near(actual: f32, expected: f32) {
    let tolerance = 1e-5 * expected.abs().max(1.0);
    assert!((actual - expected).abs() < tolerance, "{actual} is not {expected}");
}

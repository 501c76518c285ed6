//! Slow motion and hit-stop.

use jibcam::effect::TimeScale;
use jibcam::{Director, Frame, OpenSpace};

use crate::{director, near, step};

/// Plays as a host does, starting with the frame of the call. Returns each later frame's scale.
fn scales(director: &mut Director, frames: usize, fps: f32) -> Vec<f32> {
    let mut scale = 1.0;
    let mut run = || {
        director.update(Frame { game_dt: scale / fps, ..Frame::new(1.0 / fps) }, &OpenSpace);
        scale = director.layers.time.scale();
        scale
    };
    (0..frames).map(|_| run()).collect()
}

#[test]
fn a_hit_stop_lasts_its_real_duration_at_any_frame_rate() {
    for (fps, frames) in [(30.0, 3), (60.0, 6), (240.0, 24)] {
        let mut director = director();
        director.layers.time.slow(0.0, 0.1).unwrap();
        assert_eq!(scales(&mut director, 100, fps).iter().filter(|it| **it == 0.0).count(), frames);
    }
}

#[test]
fn the_slowest_of_overlapping_requests_counts() {
    let mut director = director();
    director.layers.time.slow(0.5, 0.4).unwrap();
    director.layers.time.slow(0.0, 0.1).unwrap();
    director.layers.time.slow(0.25, 0.2).unwrap();
    assert_eq!(scales(&mut director, 6, 10.0), [0.0, 0.25, 0.5, 0.5, 1.0, 1.0]);
}

#[test]
fn the_view_dips_ten_degrees_however_many_overlap_and_the_end_is_told_once() {
    let mut director = director();
    director.layers.time.slow(0.5, 1.0).unwrap();
    director.layers.time.slow(0.2, 0.5).unwrap();
    step(&mut director, 0.0);
    let mut ends = Vec::new();
    for (dt, fov) in [(0.05, 70.0), (0.05, 65.0), (0.5, 65.0), (0.5, 70.0), (0.1, 75.0)] {
        near(step(&mut director, dt).lens.fov, fov);
        ends.push(director.layers.news().slow_motion_ended);
    }
    assert_eq!(ends, [false, false, false, true, false]);
}

#[test]
fn stopping_brings_time_back_at_once_and_the_view_without_a_jump() {
    let mut director = director();
    director.layers.time.slow(0.5, 10.0).unwrap();
    step(&mut director, 0.0);
    let before = step(&mut director, 0.03).lens.fov;
    director.layers.time.stop();
    assert_eq!(director.layers.time.scale(), 1.0);
    near(step(&mut director, 0.0).lens.fov, before);
    assert!(director.layers.news().slow_motion_ended);
    assert_eq!(step(&mut director, 0.2).lens.fov, 75.0);
}

#[test]
fn a_time_scale_that_the_game_sets_meanwhile_is_the_one_that_comes_back() {
    let mut time = TimeScale::default();
    assert_eq!(time.apply(1.0, 0.5), 0.5);
    assert_eq!(time.apply(3.0, 0.5), 1.5);
    assert_eq!(time.apply(1.5, 1.0), 3.0);

    assert_eq!(time.apply(1.0, 0.0), TimeScale::STOPPED);
    assert_eq!(time.apply(0.0, 1.0), 0.0, "a pause during a hit-stop stays");
}

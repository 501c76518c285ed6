//! Impulses from points in the world.

use jibcam::effect::{Envelope, Impulse};
use jibcam::glam::{Quat, Vec3};
use jibcam::motion::Curve;
use jibcam::{Director, Frame, Lens, Pose, Rig};

use crate::common::{DT, fixed};
use crate::{director, near, play, showing, step};

/// A steady push of 1 for a second, felt evenly less from 10 to 20 away.
fn push() -> Impulse {
    Impulse {
        strength: 1.0,
        frequency: 0.0,
        rumble: 0.0,
        envelope: Envelope { attack: 0.0, hold: 1.0, release: 0.0 },
        inner_radius: 10.0,
        radius: 20.0,
        falloff: 1.0,
        ..Impulse::default()
    }
}

fn felt(mut director: Director, source: Vec3, impulse: &Impulse) -> Vec3 {
    let rest = director.shot().unwrap().position;
    director.layers.impulses.emit(source, impulse).unwrap();
    step(&mut director, DT).position - rest
}

#[test]
fn it_pushes_away_from_its_source_and_weakens_with_distance() {
    let from_left = |distance: f32, impulse| felt(director(), Vec3::NEG_X * distance, &impulse);
    assert_eq!(from_left(5.0, push()), Vec3::X);
    near(from_left(15.0, push()).x, 0.5);
    near(from_left(15.0, Impulse { falloff: 2.0, ..push() }).x, 0.25);
    assert_eq!(from_left(20.0, Impulse { falloff: 0.0, ..push() }), Vec3::ZERO);
    assert_eq!(from_left(1e4, Impulse { radius: 0.0, ..push() }), Vec3::X);
}

#[test]
fn its_direction_is_in_the_world_however_the_camera_is_turned() {
    let pose = Pose { position: Vec3::ZERO, rotation: Quat::from_rotation_y(1.0) };
    let impulse = Impulse { direction: Vec3::Z * 5.0, ..push() };
    assert!(felt(showing(Rig::at(pose)), Vec3::X, &impulse).abs_diff_eq(Vec3::Z, 1e-5));
}

#[test]
fn a_distant_camera_feels_what_hits_its_subject() {
    let mut rig = fixed(Vec3::Z * 100.0);
    rig.look_at(Vec3::ZERO);
    near(felt(showing(rig), Vec3::NEG_X * 15.0, &push()).x, 0.5);
}

#[test]
fn an_orthographic_view_measures_and_moves_in_its_plane() {
    let flat = || showing(fixed(Vec3::Z * 500.0).with_lens(Lens::orthographic(1080.0)));
    near(felt(flat(), Vec3::Y * 15.0, &push()).y, -0.5);
    let moved = felt(flat(), Vec3::X, &Impulse::flat());
    assert!(moved.z == 0.0 && moved.length() > 3.0);
}

#[test]
fn it_swings_at_its_frequency_inside_its_envelope() {
    let envelope = Envelope { attack: 0.1, hold: 0.0, release: 1.0 };
    let mut director = director();
    let impulse = Impulse { frequency: 1.0, envelope, ..push() };
    director.layers.impulses.emit(Vec3::NEG_X, &impulse).unwrap();
    near(step(&mut director, 0.05).position.x, 0.5);
    near(step(&mut director, 0.05).position.x, 1.0);
    near(step(&mut director, 0.5).position.x, -0.5);
    assert_eq!(step(&mut director, 0.51).eye(), Pose::default());
    assert!(!director.layers.impulses.is_active());
}

#[test]
fn a_curve_replaces_the_envelopes_shape() {
    let mut director = director();
    let impulse = Impulse { curve: Some(Curve::from_fn(|x| -x)), ..push() };
    director.layers.impulses.emit(Vec3::NEG_X, &impulse).unwrap();
    near(step(&mut director, 0.75).position.x, -0.75);
}

#[test]
fn it_arrives_at_its_speed_and_then_lasts_its_whole_length() {
    let mut director = director();
    director.layers.impulses.emit(Vec3::NEG_X * 10.0, &Impulse { speed: 5.0, ..push() }).unwrap();
    let shifts = [1.9, 0.2, 0.8, 0.2].map(|dt| step(&mut director, dt).position.x);
    assert_eq!(shifts, [0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn a_listener_feels_only_its_layers_scaled_by_its_gain() {
    let mut director = director();
    director.layers.impulses.listener.mask = 0b110;
    director.layers.impulses.listener.gain = 0.5;
    assert_eq!(felt(director.clone(), Vec3::NEG_X, &push()).x, 0.0);
    assert_eq!(felt(director, Vec3::NEG_X, &Impulse { layers: 0b011, ..push() }).x, 0.5);
}

#[test]
fn two_add_and_a_thousand_reach_twice_the_strongest() {
    let mut director = director();
    director.layers.impulses.emit(Vec3::NEG_X, &push()).unwrap();
    assert_eq!(felt(director.clone(), Vec3::NEG_Y, &push()), Vec3::new(1.0, 1.0, 0.0));
    (0..1000).for_each(|_| director.layers.impulses.emit(Vec3::NEG_X, &push()).unwrap());
    near(step(&mut director, DT).position.x, 2.0);
}

#[test]
fn its_source_moves_with_a_warp() {
    let mut director = director();
    director.layers.impulses.emit(Vec3::NEG_X * 15.0, &push()).unwrap();
    director.warp(Vec3::Z * 1000.0);
    near(step(&mut director, DT).position.x, 0.5);
}

#[test]
fn it_is_the_same_at_any_frame_rate() {
    let [slow, fast] = [30, 240].map(|fps| {
        let mut director = director();
        director.layers.impulses.emit(Vec3::X, &Impulse::default()).unwrap();
        play(&mut director, fps / 5, Frame::new(1.0 / fps as f32)).pop().unwrap().position
    });
    assert!(slow.length() > 0.02 && slow.distance(fast) < 1e-4);
}

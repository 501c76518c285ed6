//! Turning to a point of interest.

use jibcam::effect::Glance;
use jibcam::glam::{Quat, Vec2, Vec3};
use jibcam::{Director, Frame, Lens, Pose, Rig, Shot};

use crate::common::{DT, fixed, frame};
use crate::{director, play, showing, step};

const RIGHT: Vec3 = Vec3::new(10.0, 0.0, 0.0);

fn turn_to(director: &mut Director, point: Vec3) {
    director.layers.focus.turn_to(point, Glance::default()).unwrap();
}

fn yaw(shot: &Shot) -> f32 {
    shot.forward().x.atan2(-shot.forward().z).to_degrees()
}

fn centres(shot: &Shot, point: Vec3) -> bool {
    shot.to_screen(point).is_some_and(|at| at.distance(Vec2::new(960.0, 540.0)) < 0.05)
}

#[test]
fn it_eases_there_in_half_a_second_holds_and_returns_exactly() {
    let mut director = director();
    turn_to(&mut director, RIGHT);
    assert!(yaw(&step(&mut director, 0.01)) < 0.2);
    assert!((yaw(&step(&mut director, 0.24)) - 45.0).abs() < 1e-3);
    assert!(centres(&step(&mut director, 0.25), RIGHT));
    assert!(director.layers.news().focus_reached);
    assert!(centres(&step(&mut director, 100.0), RIGHT));
    assert!(!director.layers.news().focus_reached);
    director.layers.focus.release();
    assert!((yaw(&step(&mut director, 0.25)) - 45.0).abs() < 1e-3);
    assert_eq!(step(&mut director, 0.25).eye(), Pose::default());
    assert!(director.layers.news().focus_ended);
}

#[test]
fn a_set_hold_ends_by_itself_at_any_frame_rate() {
    for fps in [20, 240] {
        let mut director = director();
        director.layers.focus.turn_to(RIGHT, Glance { hold: 0.52, ..Glance::default() }).unwrap();
        let shots = play(&mut director, 2 * fps, Frame::new(1.0 / fps as f32));
        assert!(centres(&shots[fps - 1], RIGHT));
        // 0.23 s into the way back: 90 * (1 - smoothstep(0.46)).
        assert!((yaw(&shots[fps * 5 / 4 - 1]) - 50.388).abs() < 0.01);
        assert_eq!(shots[2 * fps - 1].eye(), Pose::default());
    }
}

#[test]
fn the_horizon_stays_level_on_the_way_under_any_up() {
    for up in [Vec3::Y, Vec3::X] {
        let frame_of_up = Quat::from_rotation_arc(Vec3::Y, up);
        let rotation = frame_of_up * Quat::from_rotation_x(-0.6);
        let mut rig = Rig::at(Pose { position: Vec3::ZERO, rotation });
        rig.upright.direction = up;
        let (mut director, point) = (showing(rig), frame_of_up * Vec3::new(4.0, 6.0, 3.0));
        turn_to(&mut director, point);
        let shots = play(&mut director, 30, frame());
        assert!(shots.iter().all(|shot| (shot.rotation * Vec3::X).dot(up).abs() < 1e-5));
        assert!(centres(&shots[29], point));
    }
}

#[test]
fn an_interrupted_turn_keeps_its_speed() {
    let mut director = director();
    turn_to(&mut director, RIGHT);
    let mut shots = play(&mut director, 60, Frame::new(1.0 / 240.0));
    turn_to(&mut director, -RIGHT);
    shots.extend(play(&mut director, 120, Frame::new(1.0 / 240.0)));
    let steps: Vec<f32> = shots.windows(2).map(|it| yaw(&it[1]) - yaw(&it[0])).collect();
    assert!(steps[58] > 1.1 && steps.windows(2).all(|it| (it[1] - it[0]).abs() < 0.12));
    assert!(centres(&shots[179], -RIGHT));
}

#[test]
fn a_point_that_wobbles_behind_the_camera_keeps_one_side() {
    let mut director = director();
    turn_to(&mut director, Vec3::new(0.1, 0.0, 10.0));
    for i in 0..25 {
        assert!(yaw(&step(&mut director, DT)) > 0.0);
        director.layers.focus.track(Vec3::new(if i % 2 == 0 { -0.1 } else { 0.1 }, 0.0, 10.0));
    }
}

#[test]
fn asking_in_every_frame_still_arrives() {
    let mut director = director();
    for i in 0..240 {
        turn_to(&mut director, RIGHT + Vec3::Y * 1e-6 * i as f32);
        step(&mut director, DT);
    }
    assert!((yaw(director.shot().unwrap()) - 90.0).abs() < 0.2);
}

#[test]
fn a_flat_view_pans_and_does_not_turn() {
    let rotation = Quat::from_rotation_z(0.5);
    let rig = Rig::at(Pose { position: Vec3::ZERO, rotation }).with_lens(Lens::orthographic(1080.));
    let mut director = showing(rig);
    turn_to(&mut director, Vec3::new(300.0, -200.0, 0.0));
    let shot = step(&mut director, 0.25);
    assert!(shot.position.abs_diff_eq(Vec3::new(150.0, -100.0, 0.0), 1e-3));
    assert_eq!(shot.rotation, rotation);
}

#[test]
fn points_overhead_and_at_the_camera_are_harmless_and_a_warp_takes_the_point_along() {
    let mut director = showing(fixed(Vec3::ZERO));
    for point in [Vec3::ZERO, Vec3::Y, Vec3::NEG_Y, RIGHT] {
        turn_to(&mut director, point);
        let shot = play(&mut director, 30, frame())[29];
        assert!(shot.forward().abs_diff_eq(point.normalize_or(Vec3::NEG_Z), 1e-4));
    }
    director.warp(Vec3::Z * 100.0);
    assert!(step(&mut director, DT).forward().abs_diff_eq(Vec3::X, 1e-4));
}

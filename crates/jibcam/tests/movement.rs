//! Movement that matches the view.

use jibcam::glam::{Quat, Vec2, Vec3};
use jibcam::movement::{Gait, GaitWatch, Heading, Movement, Ownership, Steering, along_slope};

const DT: f32 = 1.0 / 60.0;
const FORWARD: Vec2 = Vec2::NEG_Y;

fn view(yaw: f32, pitch: f32) -> Quat {
    Quat::from_rotation_y(-yaw.to_radians()) * Quat::from_rotation_x(pitch.to_radians())
}

fn level(yaw: f32) -> Heading {
    Heading::of(view(yaw, -20.0), Vec3::Y)
}

#[test]
fn forward_is_away_from_the_camera_at_any_pitch_and_on_any_plane() {
    for (view, up, forward, right) in [
        (view(90.0, -60.0), Vec3::Y, Vec3::X, Vec3::Z),
        (view(90.0, -90.0), Vec3::Y, Vec3::X, Vec3::Z),
        (view(0.0, 89.0), Vec3::Y, Vec3::NEG_Z, Vec3::X),
        (view(0.0, 10.0), Vec3::NEG_Y, Vec3::NEG_Z, Vec3::X),
        (view(0.0, 0.0), Vec3::X, Vec3::NEG_Z, Vec3::NEG_Y),
    ] {
        let way = |input| Steering::default().direction(input, Heading::of(view, up), false);
        assert!(way(FORWARD).abs_diff_eq(forward, 1e-5) && way(Vec2::X).abs_diff_eq(right, 1e-5));
        assert!((way(Vec2::ONE).length() - 1.0).abs() < 1e-5);
        assert!((way(Vec2::X * 0.4).length() - 0.4).abs() < 1e-5);
    }
}

#[test]
fn a_cut_keeps_a_held_direction_until_it_is_let_go() {
    let mut steering = Steering::default();
    steering.direction(FORWARD, level(0.0), false);
    assert!(steering.direction(FORWARD, level(180.0), true).z < -0.99);
    assert!(steering.direction(FORWARD, level(180.0), false).z < -0.99);
    assert!(steering.direction(Vec2::new(1.0, -1.0), level(180.0), false).z < -0.7);
    let mut turned = steering;
    assert!(turned.direction(Vec2::X, level(180.0), false).x < -0.99);
    steering.direction(Vec2::ZERO, level(180.0), false);
    assert!(steering.direction(FORWARD, level(180.0), false).z > 0.99);
}

#[test]
fn a_turn_of_the_camera_steers_at_once_also_after_a_cut_to_the_same_heading() {
    let mut steering = Steering::default();
    steering.direction(FORWARD, level(0.0), false);
    steering.direction(FORWARD, level(2.0), true);
    assert!(steering.direction(FORWARD, level(90.0), false).x > 0.99);
}

#[test]
fn a_slope_tilts_the_direction_without_turning_it() {
    let way = along_slope(Vec3::new(0.6, 0.0, 0.8), Vec3::new(-0.6, 0.8, 0.0), Vec3::Y);
    // The floor rises 3 in 4 along x.
    assert!(way.abs_diff_eq(Vec3::new(0.6, 0.45, 0.8).normalize(), 1e-5));
}

#[test]
fn a_character_turns_to_its_travel_and_stands_up_on_a_new_floor() {
    let movement = Movement::default();
    let half = movement.turn(Quat::IDENTITY, Vec3::X, Vec3::Y, movement.turn_half_life);
    assert!(half.abs_diff_eq(view(45.0, 0.0), 1e-5));
    let stood = movement.turn(Quat::IDENTITY, Vec3::ZERO, Vec3::X, DT);
    assert!((stood * Vec3::Y).abs_diff_eq(Vec3::X, 1e-5) && (stood * Vec3::Z).z > 0.999);
}

#[test]
fn a_jump_reaches_its_height_at_any_tick_rate() {
    for dt in [1.0 / 30.0, 1.0 / 120.0] {
        let movement = Movement::default();
        let (mut velocity, mut height) = (movement.fall(Vec3::ZERO, 9.8, Vec3::Y, true, dt), 0.0);
        while velocity.y > 0.0 {
            height += velocity.y * dt;
            velocity = movement.fall(velocity, 9.8, Vec3::Y, false, dt);
        }
        assert!((height - 1.2).abs() < 0.005, "{height}");
    }
}

#[test]
fn each_change_of_gait_is_reported_once_and_turning_round_is_none() {
    let (movement, mut watch, mut velocity) =
        (Movement::default(), GaitWatch::default(), Vec3::ZERO);
    let mut changes = Vec::new();
    for wanted in [0.0_f32, 7.0, -7.0, 4.5, -4.5, 0.0] {
        for _ in 0..60 {
            velocity = movement.accelerate(velocity, Vec3::X * wanted, Vec3::Y, true, DT);
            changes.extend(watch.update(&movement, velocity.length(), Some(wanted.abs()), DT));
        }
    }
    assert_eq!(changes, [Gait::Run, Gait::Walk, Gait::Idle]);
}

#[test]
fn a_teleport_costs_one_step_and_steady_outside_motion_takes_the_body() {
    let mut ownership = Ownership::default();
    let mut free =
        |moves: &[u8]| moves.iter().filter(|it| ownership.is_free(**it == 1, DT)).count();
    assert_eq!(free(&[0, 1, 0, 0]), 3);
    assert_eq!(free(&[1, 0, 1, 0, 0, 1, 0]), 0);
    assert!((40..50).contains(&free(&[0; 60])));
}

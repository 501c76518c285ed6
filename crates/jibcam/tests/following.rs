//! Damping, the follow body and the orbit.

mod common;

use common::{DT, HEAD, frame};
use jibcam::body::{Follow, OffsetSpace, Orbit};
use jibcam::glam::{BVec3, Quat, Vec2, Vec3};
use jibcam::motion::{Damping, Spring};
use jibcam::{Frame, OpenSpace, Rig, Shot, Target};

fn step(rig: &mut Rig, target: impl Into<Target>, dt: f32) -> Shot {
    rig.track(target);
    rig.update(Frame::new(dt), &OpenSpace)
}

fn orbit(change: impl FnOnce(&mut Orbit)) -> Rig {
    let mut body = Orbit::default();
    change(&mut body);
    Rig::default().with_body(body)
}

/// The yaw after running along `velocity` for `seconds`, and the largest yaw on the way.
fn aligned(start: f32, velocity: Vec3, seconds: f32) -> (f32, f32) {
    let mut rig = Rig::third_person();
    rig.set_look(Vec2::new(start, -15.0));
    let yaws = (0..(seconds / DT) as u32).map(|i| {
        step(&mut rig, velocity * i as f32 * DT, DT);
        rig.angles.degrees().x
    });
    yaws.fold((start, f32::MAX), |(_, least), yaw| (yaw, least.min(yaw.abs())))
}

#[test]
fn one_long_step_matches_a_fine_integration() {
    let (half_life, speed, fine) = (0.2_f64, 3.0, 1e-6);
    let (rate, omega) = (2.0_f64.ln() / half_life, 1.678_347 / half_life);
    let (mut damped, mut sprung, mut velocity) = (2.0, 2.0, 0.0);
    for i in 0..400_000 {
        let goal = speed * f64::from(i) * fine;
        damped += rate * (goal - damped) * fine;
        velocity += (omega * omega * (goal - sprung) - 2.0 * omega * velocity) * fine;
        sprung += velocity * fine;
    }
    let mut spring = Spring { lag: 2.0_f32, velocity: 0.0 };
    spring.trail(1.2, 0.2, 0.4);
    assert!((Damping::new(0.2, 0.4).trail(2.0_f32, 1.2) + 1.2 - damped as f32).abs() < 1e-4);
    assert!((spring.lag + 1.2 - sprung as f32).abs() < 1e-4);
    assert!((spring.velocity - velocity as f32).abs() < 1e-3);
}

#[test]
fn no_step_passes_a_still_target() {
    for mut rig in [Rig::follow(), Rig::third_person()] {
        step(&mut rig, Vec3::ZERO, DT);
        let mut last = 0.0;
        for dt in [0.0, 0.0, 0.5, 5.0] {
            let x = step(&mut rig, Vec3::X * 4.0, dt).position.x;
            assert!((last - 1e-6..=4.0 + 1e-5).contains(&x), "{x} after {dt} s");
            last = x;
        }
        assert!(last > 3.99);
    }
}

#[test]
fn the_lag_is_steady_under_uneven_steps() {
    let expected = [7.0 * 0.14 / 2.0_f32.ln(), 0.858];
    for (mut rig, expected) in
        [Rig::follow(), orbit(|it| it.align.enabled = false)].into_iter().zip(expected)
    {
        let mut time = 0.0;
        for i in 0..600 {
            let dt = 0.004 + 0.036 * (i as f32 * 12.9898).sin().abs();
            time += dt;
            let lag = 7.0 * time - step(&mut rig, Vec3::X * 7.0 * time, dt).position.x;
            assert!(time < 3.0 || (lag / expected - 1.0).abs() < 0.005, "{lag}");
        }
    }
}

#[test]
fn a_fast_vehicle_in_a_long_frame_is_no_teleport() {
    let mut rig = Rig::follow();
    step(&mut rig, Vec3::ZERO, DT);
    step(&mut rig, Vec3::X * 100.0 * DT, DT);
    assert!(!step(&mut rig, Vec3::X * 100.0 * (DT + 0.3), 0.3).cut);
    assert!(step(&mut rig, Vec3::Z * 50.0, DT).cut);
}

#[test]
fn the_offset_turns_with_the_heading_or_the_whole_rotation() {
    let rotation =
        Quat::from_rotation_y(90_f32.to_radians()) * Quat::from_rotation_x(90_f32.to_radians());
    let cases = [
        (OffsetSpace::World, Vec3::new(0.0, 2.0, 5.0)),
        (OffsetSpace::Heading, Vec3::new(5.0, 2.0, 0.0)),
        (OffsetSpace::Rotation, Vec3::new(2.0, -5.0, 0.0)),
    ];
    for (space, expected) in cases {
        let mut rig = Rig::follow().with_body(Follow { space, ..Follow::default() });
        let shot = step(&mut rig, Target { rotation, ..Target::default() }, DT);
        assert!(shot.position.abs_diff_eq(expected, 1e-4), "{space:?}");
    }
}

#[test]
fn each_axis_has_its_own_smoothing_and_lock() {
    let (half_life, lock) = (Vec3::new(0.0, 1.0, 0.0), BVec3::new(false, false, true));
    let mut rig = Rig::follow().with_body(Follow { half_life, lock, ..Follow::default() });
    rig.pose.position.z = 7.0;
    step(&mut rig, Vec3::ZERO, DT);
    step(&mut rig, Vec3::splat(2.0), 0.0);
    let shot = step(&mut rig, Vec3::splat(2.0), 1.0);
    assert!(shot.position.abs_diff_eq(Vec3::new(2.0, 3.0, 7.0), 1e-4), "{}", shot.position);
}

#[test]
fn pitch_and_yaw_stop_at_their_limits_or_wrap() {
    for (limit_yaw, expected) in [(false, -160.0), (true, 90.0)] {
        let mut rig = orbit(|it| it.limits.limit_yaw = limit_yaw);
        rig.look(Vec2::new(200.0, 500.0));
        step(&mut rig, Vec3::ZERO, DT);
        assert!(rig.angles.degrees().abs_diff_eq(Vec2::new(expected, 80.0), 1e-3));
    }
}

#[test]
fn zoom_stops_at_1_and_20_and_reset_undoes_it() {
    let mut rig = Rig::third_person();
    for (notches, expected) in [(99.0, 1.0), (-1.0, 1.12), (-99.0, 20.0)] {
        rig.controls.zoom = notches;
        step(&mut rig, Vec3::ZERO, DT);
        assert!((step(&mut rig, Vec3::ZERO, 5.0).position.distance(HEAD) - expected).abs() < 1e-3);
    }
    rig.look(Vec2::splat(30.0));
    rig.reset();
    assert!((rig.update(frame(), &OpenSpace).position.distance(HEAD) - 5.0).abs() < 1e-4);
    assert!(rig.angles.degrees().abs_diff_eq(Vec2::new(0.0, -15.0), 1e-4));
}

#[test]
fn the_focus_has_no_kink_at_the_dead_zones_edge() {
    let mut rig = orbit(|it| it.align.enabled = false);
    let dt = 0.001;
    let path: Vec<_> = (0..3000)
        .map(|i| step(&mut rig, Vec3::X * (i as f32 * dt).min(1.0), dt).position.x)
        .collect();
    let jolt =
        path.windows(3).map(|it| (it[2] - 2.0 * it[1] + it[0]).abs() / dt).fold(0.0, f32::max);
    assert!(jolt < 0.02, "the speed jumped by {jolt}");
    assert!(path[150] < 0.02, "inside the dead zone it barely follows");
    assert!(path[2999] > 0.97, "it recentres");
}

#[test]
fn auto_align_waits_and_then_turns_behind_the_travel() {
    assert_eq!(aligned(0.0, Vec3::X * 5.0, 1.9).0, 0.0);
    assert!((aligned(0.0, Vec3::X * 5.0, 10.0).0 - 90.0).abs() < 0.1);
}

#[test]
fn auto_align_takes_the_shorter_way() {
    let (end, least) = aligned(150.0, Vec3::new(-2.5, 0.0, 4.33), 10.0);
    assert!((end + 150.0).abs() < 0.1 && least > 149.0, "{end}, {least}");
}

#[test]
fn running_at_the_camera_does_not_turn_it() {
    assert_eq!(aligned(0.0, Vec3::new(1.0, 0.0, 5.0), 10.0).0, 0.0);
}

#[test]
fn looking_up_stays_above_flat_ground_at_any_zoom() {
    for distance in [1.0, 5.0, 20.0] {
        let mut rig = orbit(|it| it.zoom.distance = distance);
        for _ in 0..100 {
            rig.look(Vec2::Y);
            assert!(step(&mut rig, Vec3::ZERO, DT).position.y > 0.29);
        }
    }
}

#[test]
fn gravity_that_flips_rolls_the_view_at_a_limited_speed() {
    let mut rig = Rig::third_person();
    let mut last = step(&mut rig, Vec3::ZERO, DT);
    rig.upright.direction = Vec3::NEG_Y;
    for _ in 0..180 {
        let shot = step(&mut rig, Vec3::ZERO, DT);
        assert!(shot.up.angle_between(last.up).to_degrees() < 240.0 * DT + 0.05);
        assert!(shot.forward().z < -0.9, "the heading holds");
        last = shot;
    }
    assert!(last.up.abs_diff_eq(Vec3::NEG_Y, 1e-4));
}

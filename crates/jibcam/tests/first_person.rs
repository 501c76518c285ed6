//! The first-person body: head motion, recoil, look samples and the weapon.

mod common;

use common::{DT, frame, run_stop_circle};
use jibcam::body::{Body, FirstPerson, LookSamples, LookSmoothing, Weapon, WeaponState};
use jibcam::glam::{Quat, Vec2, Vec3};
use jibcam::stage::Running;
use jibcam::{Frame, OpenSpace, Rig, Shot, Target};

fn standing() -> Rig {
    let mut rig = Rig::first_person();
    step(&mut rig, Vec3::ZERO, true);
    rig
}

fn body(rig: &mut Rig) -> &mut Running<FirstPerson> {
    let Some(Body::FirstPerson(body)) = &mut rig.body else { panic!("not first person") };
    body
}

fn step(rig: &mut Rig, at: Vec3, on_floor: bool) -> Shot {
    rig.track(Target { on_floor: Some(on_floor), ..at.into() });
    rig.update(frame(), &OpenSpace)
}

/// Three seconds at one velocity.
fn walk(velocity: Vec3, on_floor: bool) -> Vec<Shot> {
    let mut rig = standing();
    (1..=180).map(|index| step(&mut rig, velocity * index as f32 * DT, on_floor)).collect()
}

fn largest(shots: &[Shot], of: impl Fn(&Shot) -> f32) -> f32 {
    shots.iter().map(of).fold(0.0, f32::max)
}

fn fire(rig: &mut Rig) {
    let body = body(rig);
    body.settings.recoil.kick(&mut body.state.recoil, 1.0);
}

fn wait(rig: &mut Rig, frames: u32) -> Vec2 {
    for _ in 0..frames {
        step(rig, Vec3::ZERO, true);
    }
    rig.angles.degrees()
}

#[test]
fn pitch_stops_at_89_degrees() {
    let mut rig = standing();
    rig.look(Vec2::new(0.0, 500.0));
    assert!((wait(&mut rig, 1).y - 89.0).abs() < 1e-3);
    assert_eq!(rig.shot().unwrap().position, Vec3::new(0.0, 1.6, 0.0));
}

#[test]
fn the_bob_is_5_cm_high_half_as_wide_and_keeps_pace_with_the_ground() {
    for (speed, footfalls) in [(5.0, 4), (2.5, 2)] {
        let shots = &walk(Vec3::NEG_Z * speed, true)[59..];
        assert!((largest(shots, |shot| shot.shake.offset.y) - 0.05).abs() < 1e-3);
        assert!((largest(shots, |shot| shot.shake.offset.x) - 0.025).abs() < 1e-3);
        let high = |shot: &Shot| shot.shake.offset.y > 0.04;
        assert_eq!(shots.windows(2).filter(|it| !high(&it[0]) && high(&it[1])).count(), footfalls);
    }
}

#[test]
fn there_is_no_bob_in_the_air_at_a_creep_or_on_a_moving_floor() {
    let size = |shot: &Shot| shot.shake.offset.length();
    assert_eq!(largest(&walk(Vec3::NEG_Z * 5.0, false), size), 0.0);
    assert_eq!(largest(&walk(Vec3::NEG_Z * 0.45, true), size), 0.0);
    let (mut rig, floor_velocity) = (standing(), Vec3::new(4.0, 3.0, 0.0));
    for index in 1..60 {
        let at = floor_velocity * index as f32 * DT;
        rig.track(Target { on_floor: Some(true), floor_velocity, ..at.into() });
        let shot = rig.update(frame(), &OpenSpace);
        assert!(size(&shot) == 0.0 && (shot.position.y - at.y - 1.6).abs() < 1e-4);
    }
}

#[test]
fn the_bob_fades_in_and_out() {
    let mut rig = standing();
    let mut last = Vec3::ZERO;
    for index in 1..200 {
        let at = Vec3::NEG_Z * 5.0 * index.min(68) as f32 * DT;
        let offset = step(&mut rig, at, true).shake.offset;
        assert!(offset.distance(last) < if index == 1 { 0.002 } else { 0.012 });
        last = offset;
    }
    assert_eq!(last, Vec3::ZERO);
}

#[test]
fn a_sidestep_leans_3_degrees_into_it() {
    let mut shot = walk(Vec3::X * 5.0, true)[179];
    shot.apply_shake();
    assert!(((shot.rotation * Vec3::Y).x.asin().to_degrees() - 3.0).abs() < 0.01);
}

#[test]
fn comfort_turns_bob_and_tilt_off() {
    let (mut rig, mut calm) = (standing(), frame());
    (calm.comfort.head_bob, calm.comfort.roll) = (0.0, 0.0);
    for index in 1..60 {
        rig.track(Vec3::X * index as f32 * 0.1);
        assert_eq!(rig.update(calm, &OpenSpace).shake, Default::default());
    }
}

#[test]
fn a_landing_dips_by_the_speed_of_the_fall_and_returns() {
    for (speed, depth) in [(1.0, 0.0), (5.0, 0.1), (30.0, 0.2)] {
        let mut rig = standing();
        for left in (0..10).rev() {
            step(&mut rig, Vec3::Y * speed * left as f32 * DT, false);
        }
        let shots: Vec<_> = (0..90).map(|_| step(&mut rig, Vec3::ZERO, true)).collect();
        assert!((largest(&shots, |shot| -shot.shake.offset.y) - depth).abs() < 2e-3);
        assert!(shots[89].shake.offset.length() < 1e-5);
    }
}

#[test]
fn a_step_is_smoothed_and_a_jump_is_not() {
    let mut rig = standing();
    let heights: Vec<_> = (0..60).map(|_| step(&mut rig, Vec3::Y * 0.2, true).position.y).collect();
    assert!(heights[0] < 1.63 && (heights[59] - 1.8).abs() < 1e-4);
    assert!(heights.windows(2).all(|pair| (0.0..0.04).contains(&(pair[1] - pair[0]))));
    assert!((step(&mut rig, Vec3::Y * 0.4, false).position.y - 2.0).abs() < 1e-4);
}

#[test]
fn the_head_moves_alike_at_30_and_240_fps() {
    let path = |fps: u32| {
        let mut rig = standing();
        let mut path = Vec::new();
        for index in 1..=6 * fps {
            if index == fps + 1 {
                fire(&mut rig);
            }
            rig.track(run_stop_circle(index as f32 / fps as f32));
            let mut shot = rig.update(Frame::new(1.0 / fps as f32), &OpenSpace);
            shot.apply_shake();
            path.extend((index % (fps / 30) == 0).then_some(shot.view_point(Vec3::ONE)));
        }
        path
    };
    assert!(path(30).iter().zip(path(240)).all(|(slow, fast)| slow.distance(fast) < 0.005));
}

#[test]
fn recoil_kicks_up_and_returns() {
    let mut rig = standing();
    fire(&mut rig);
    let kicked = wait(&mut rig, 8);
    assert!((kicked.y - 1.5).abs() < 0.01 && kicked.x.abs() <= 0.5);
    assert!(wait(&mut rig, 120).length() < 1e-3);
}

#[test]
fn one_seed_gives_one_spread_to_both_sides() {
    let spread = |seed| {
        let mut rig = standing();
        body(&mut rig).settings.recoil.seed = seed;
        let shot = |_| {
            rig.set_look(Vec2::ZERO);
            fire(&mut rig);
            wait(&mut rig, 8).x
        };
        (0..40).map(shot).collect::<Vec<_>>()
    };
    let kicks = spread(7);
    assert!(kicks == spread(7) && kicks != spread(8));
    assert!(kicks.iter().all(|kick| kick.abs() <= 0.5));
    assert!(kicks.iter().any(|kick| *kick > 0.3) && kicks.iter().any(|kick| *kick < -0.3));
}

#[test]
fn recovery_takes_back_only_what_the_player_has_not() {
    // Two shots raise the view by 3 degrees.
    for (pull, end) in [(-1.0, 0.0), (-3.0, 0.0), (-5.0, -2.0), (4.0, 4.0)] {
        let mut rig = standing();
        fire(&mut rig);
        fire(&mut rig);
        wait(&mut rig, 5);
        rig.look(Vec2::new(0.0, pull));
        assert!((wait(&mut rig, 120).y - end).abs() < 1e-3, "after a pull of {pull}");
    }
}

#[test]
fn recoil_stays_without_recovery_and_yields_to_limits_and_to_the_game() {
    let mut rig = standing();
    rig.set_look(Vec2::new(0.0, 88.5));
    fire(&mut rig);
    assert!((wait(&mut rig, 120).y - 88.5).abs() < 0.01);
    fire(&mut rig);
    wait(&mut rig, 2);
    rig.set_look(Vec2::new(20.0, 10.0));
    assert!(wait(&mut rig, 120).abs_diff_eq(Vec2::new(20.0, 10.0), 1e-4));
    body(&mut rig).settings.recoil.recover = false;
    fire(&mut rig);
    assert!((wait(&mut rig, 120).y - 11.5).abs() < 1e-3);
}

#[test]
fn samples_of_a_cubic_at_uneven_times_are_played_back_exactly_across_the_wrap() {
    let yaw = |t: f32| 120.0 + 90.0 * t + 60.0 * t * t - 25.0 * t * t * t;
    let smoothing = LookSmoothing { enabled: true, delay: 0.1 };
    let mut samples = LookSamples::default();
    for index in 0..120 {
        let now = index as f32 * DT;
        if [0, 2, 7, 10].contains(&(index % 14)) {
            let sent = Vec2::new((yaw(now) + 180.0).rem_euclid(360.0) - 180.0, 10.0 * now);
            smoothing.add(&mut samples, sent, None);
        }
        let (shown, then) = (smoothing.advance(&mut samples, DT).unwrap(), now + DT - 0.1);
        if index > 16 {
            let off = (shown.x - yaw(then) + 180.0).rem_euclid(360.0) - 180.0;
            assert!(off.abs() < 0.01 && (shown.y - 10.0 * then).abs() < 0.01, "at {now}: {off}");
        }
    }
}

#[test]
fn stamped_samples_play_evenly_however_they_arrive() {
    let smoothing = LookSmoothing { enabled: true, delay: 0.15 };
    let (mut samples, mut last) = (LookSamples::default(), 0.0);
    for index in 0..150 {
        // Sent every 3 frames on a clock of its own, and up to 4 frames late.
        for sent in (0..=index).step_by(3).filter(|sent| sent + sent * 7 % 5 == index) {
            let time = 5000.0 + f64::from(sent) / 60.0;
            smoothing.add(&mut samples, Vec2::new(sent as f32, 0.0), Some(time));
        }
        let yaw = smoothing.advance(&mut samples, DT).unwrap().x;
        assert!(index < 12 || (yaw - last - 1.0).abs() < 0.06, "frame {index}: {}", yaw - last);
        last = yaw;
    }
}

#[test]
fn without_smoothing_a_sample_shows_at_once_and_the_player_keeps_control() {
    let mut rig = standing();
    let body = body(&mut rig);
    body.settings.smoothing.add(&mut body.state.samples, Vec2::new(40.0, 5.0), None);
    assert!(wait(&mut rig, 1).abs_diff_eq(Vec2::new(40.0, 5.0), 1e-4));
    rig.look(Vec2::X);
    assert!(wait(&mut rig, 3).abs_diff_eq(Vec2::new(41.0, 5.0), 1e-4));
}

#[test]
fn a_weapon_kicks_back_and_up_on_time_and_never_piles_up() {
    let (weapon, mut state) = (Weapon::default(), WeaponState::default());
    let back = |state: &mut WeaponState, dt| {
        let pose = weapon.update(state, Quat::IDENTITY, dt);
        let rise = (pose.rotation * Vec3::NEG_Z).y.asin().to_degrees();
        ((pose.position + pose.rotation * weapon.grip - weapon.grip).z, rise)
    };
    weapon.kick(&mut state, 1.0);
    let (out, rise) = back(&mut state, 0.05);
    assert!((out - 0.05).abs() < 1e-5 && (rise - 5.0).abs() < 1e-3);
    assert!((back(&mut state, 0.1).0 - 0.025).abs() < 1e-5);
    assert!(back(&mut state, 0.1).0.abs() < 1e-6);
    for _ in 0..100 {
        weapon.kick(&mut state, 1.0);
        assert!(back(&mut state, DT).0 <= 0.050_01);
    }
}

#[test]
fn a_weapon_trails_a_turn_alike_at_any_rate_and_within_its_limit() {
    let sway = |fps: u32, speed: f32| {
        let (weapon, mut state) = (Weapon::default(), WeaponState::default());
        let turn = |index| {
            let view = Quat::from_rotation_y(-speed.to_radians() * index as f32 / fps as f32);
            weapon.update(&mut state, view, 1.0 / fps as f32).rotation.to_scaled_axis().y
        };
        (0..=2 * fps).map(turn).reduce(|_, last| last).unwrap()
    };
    // A quarter of the turn, at a rate of ln 2 / 0.14 a second.
    let expected = 60_f32.to_radians() * 0.25 * 0.14 / 2_f32.ln();
    assert!((sway(30, 60.0) - expected).abs() < 1e-4 && (sway(240, 60.0) - expected).abs() < 1e-4);
    assert!((sway(60, 900.0) - 0.1).abs() < 1e-5);
}

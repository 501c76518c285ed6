//! The ways in which a camera moves after its target.

use jibcam::aim::Pan;
use jibcam::body::{Follow, FollowStyle};
use jibcam::glam::{Quat, Vec2, Vec3, vec2};
use jibcam::{Frame, OpenSpace, Rig, Target};

/// A rig that has settled on a target at the origin.
fn settled(body: Follow) -> Rig {
    let mut rig = Rig::flat(1080.0).with_body(body);
    show(&mut rig, Vec2::ZERO, 0.0);
    rig
}

fn styled(style: FollowStyle) -> Rig {
    settled(Follow { style, ..Follow::flat() })
}

fn show(rig: &mut Rig, target: Vec2, dt: f32) -> Vec2 {
    rig.track(target.extend(0.0));
    rig.update(Frame::new(dt), &OpenSpace).position.truncate()
}

/// The camera's position after each frame.
fn run(rig: &mut Rig, fps: usize, seconds: usize, path: impl Fn(f32) -> Vec2) -> Vec<Vec2> {
    let frame = |i| show(rig, path(i as f32 / fps as f32), 1.0 / fps as f32);
    (1..=fps * seconds).map(frame).collect()
}

#[test]
fn locked_copies_the_target() {
    assert_eq!(show(&mut styled(FollowStyle::Locked), vec2(33.0, -7.0), 0.01), vec2(33.0, -7.0));
}

#[test]
fn smooth_and_spring_close_half_the_gap_in_a_half_life_and_only_the_spring_starts_softly() {
    let first_steps = [FollowStyle::Smooth, FollowStyle::Spring].map(|style| {
        let mut rig = styled(style);
        show(&mut rig, vec2(400.0, 0.0), 0.0);
        let path = run(&mut rig, 240, 1, |_| vec2(400.0, 0.0));
        assert!((path[15].x - 200.0).abs() < 0.1, "{style:?}: {}", path[15]);
        path[0].x
    });
    assert!(first_steps[0] > 15.0 && first_steps[1] < 3.0, "{first_steps:?}");
}

#[test]
fn timed_arrives_exactly_on_time_whether_or_not_the_target_stops() {
    let paths: [fn(f32) -> Vec2; 3] =
        [|_| vec2(300.0, 400.0), |t| vec2(20.0 * t, 0.0), |t| Vec2::from_angle(t) * 700.0 * t];
    for (path, fps) in paths.into_iter().zip([60, 240, 30]) {
        let shown = run(&mut styled(FollowStyle::Timed), fps, 2, path);
        for (i, at) in shown.into_iter().enumerate() {
            let arrived = at == path((i + 1) as f32 / fps as f32);
            assert_eq!(arrived, i + 1 >= fps, "{fps} fps, frame {}", i + 1);
        }
    }
}

#[test]
fn timed_sets_off_again_after_a_rest() {
    let path = |t: f32| vec2(if t > 2.0 { 200.0 } else { 100.0 }, 0.0);
    let shown = run(&mut styled(FollowStyle::Timed), 60, 3, path);
    assert!((shown[149].x - 150.0).abs() < 0.01, "{}", shown[149]);
    assert_eq!(shown[179].x, 200.0);
}

#[test]
fn within_the_tolerance_of_a_still_target_the_camera_ends_on_it() {
    for style in [FollowStyle::Timed, FollowStyle::ConstantSpeed] {
        let mut rig = settled(Follow { style, speed: 0.1, ..Follow::flat() });
        assert!(show(&mut rig, vec2(0.9, 0.0), 0.01).x < 0.1);
        assert_eq!(show(&mut rig, vec2(0.9, 0.0), 0.01).x, 0.9);
    }
}

#[test]
fn constant_speed_is_the_same_in_every_direction() {
    for degrees in [0.0_f32, 45.0, 200.0] {
        let goal = Vec2::from_angle(degrees.to_radians()) * 90.0;
        let mut rig = styled(FollowStyle::ConstantSpeed);
        show(&mut rig, goal, 0.0);
        let shown = run(&mut rig, 60, 1, |_| goal);
        assert!(shown[29].distance(goal * 50.0 / 90.0) < 0.01, "{}", shown[29]);
        assert_eq!(shown[59], goal);
    }
}

#[test]
fn the_target_never_outruns_the_leash() {
    let path = |t: f32| Vec2::from_angle(2.0 * t) * 700.0 * t;
    for style in [FollowStyle::ConstantSpeed, FollowStyle::Predictive] {
        let shown = run(&mut styled(style), 60, 3, path);
        let gaps = shown.iter().zip(1..).map(|(at, i)| at.distance(path(i as f32 / 60.0)));
        assert!((gaps.fold(0.0, f32::max) - 100.0).abs() < 0.01);
    }
}

#[test]
fn predictive_rests_at_first_then_gets_ahead_at_its_speed() {
    let (start, way) = (vec2(5000.0, -3000.0), vec2(0.6, 0.8));
    let body = Follow { style: FollowStyle::Predictive, ..Follow::flat() };
    let mut rig = Rig::flat(1080.0).with_body(body);
    assert!(run(&mut rig, 60, 1, |_| start).iter().all(|at| *at == start));
    let shown = run(&mut rig, 60, 4, |t| start + way * 50.0 * t);
    assert!(shown[59].distance(start + way * 100.0) < 0.1, "{}", shown[59]);
    assert!(shown[239].distance(start + way * 300.0) < 0.2, "{}", shown[239]);
}

#[test]
fn every_style_wakes_as_if_it_had_always_followed() {
    use FollowStyle::*;
    for style in [Locked, Smooth, Spring, Timed, ConstantSpeed, Predictive] {
        for velocity in [vec2(60.0, 0.0), vec2(300.0, 400.0)] {
            let mut rig = Rig::flat(1080.0).with_body(Follow { style, ..Follow::flat() });
            rig.track(Target { velocity: Some(velocity.extend(0.0)), ..Target::default() });
            let start = rig.update(Frame::new(0.0), &OpenSpace).position.truncate();
            let end = run(&mut rig, 60, 1, |t| velocity * t)[59];
            assert!((end - velocity).distance(start) < 0.05, "{style:?}: {start} {end}");
        }
    }
}

#[test]
fn the_view_can_turn_with_the_target() {
    let offset = Vec3::new(100.0, 0.0, 500.0);
    let mut rig =
        settled(Follow { turns_view: true, turn_half_life: 0.5, offset, ..Follow::flat() });
    rig.track(Target { rotation: Quat::from_rotation_z(1.0), ..Target::default() });
    rig.update(Frame::new(0.0), &OpenSpace);
    let shot = rig.update(Frame::new(0.5), &OpenSpace);
    assert!(shot.rotation.abs_diff_eq(Quat::from_rotation_z(0.5), 1e-5));
    assert!(shot.position.truncate().distance(Vec2::from_angle(0.5) * 100.0) < 1e-3);
}

#[test]
fn a_flat_camera_pans_toward_its_look_target_and_keeps_its_own() {
    let mut rig = Rig::follow_2d(1080.0).with_aim(Pan { half_life: 0.0, ..Pan::default() });
    rig.look_at(Vec3::new(600.0, 5000.0, 0.0));
    assert_eq!(show(&mut rig, Vec2::ZERO, 0.01), vec2(300.0, 432.0));
    assert_eq!(rig.shot().unwrap().rotation, Quat::IDENTITY);

    let mut fixed = Rig::flat(1080.0);
    fixed.look_at(Vec3::new(600.0, 5000.0, 0.0));
    assert_eq!(show(&mut fixed, Vec2::ZERO, 0.01), vec2(600.0, 5000.0));
}

#[test]
fn a_change_of_style_carries_on_from_where_the_camera_is() {
    let (mut rig, goal) = (styled(FollowStyle::Timed), vec2(500.0, 0.0));
    run(&mut rig, 60, 1, |t| if t > 0.9 { goal } else { Vec2::ZERO });
    for style in [FollowStyle::Smooth, FollowStyle::Timed] {
        let body = Follow { style, ..Follow::flat() };
        rig.body.as_mut().unwrap().retune(body.into());
        let shown = run(&mut rig, 60, 2, |_| goal);
        assert!(
            shown
                .iter()
                .skip(70 * usize::from(style != FollowStyle::Timed))
                .all(|at| at.distance(goal) < 0.01)
        );
    }
}

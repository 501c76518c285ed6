//! Rails, keyframes and their playback.

mod common;

use common::{DT, fixed, frame};
use jibcam::body::{
    Keyframe, Keyframes, Keys, Knot, Path, PathError, Playback, Rail, RailDrive, Repeat,
};
use jibcam::glam::{Quat, Vec3};
use jibcam::motion::Curve;
use jibcam::{Director, Frame, OpenSpace, Rig, Shot};

fn on(path: Path, rail: Rail) -> Rig {
    let mut rig = Rig::default().with_body(rail);
    rig.path = path;
    rig
}

fn line() -> Path {
    Path::new([Vec3::ZERO, Vec3::X, Vec3::X * 10.0], false).unwrap()
}

fn circle(radius: f32) -> Path {
    let knots = (0..8).map(|step| {
        let out = Quat::from_rotation_y(step as f32 * 45_f32.to_radians()) * Vec3::X * radius;
        let handle = Vec3::Y.cross(out) * 0.265_216;
        Knot { position: out, handle_in: -handle, handle_out: handle, tilt: 0.0 }
    });
    Path::new(knots, true).unwrap()
}

fn play(rig: &mut Rig, frames: usize) -> Vec<Shot> {
    (0..=frames).map(|_| rig.update(frame(), &OpenSpace)).collect()
}

fn repeating(repeat: Repeat) -> Playback {
    Playback { repeat, ..Playback::default() }
}

fn tracking() -> Rail {
    Rail { drive: RailDrive::Target, ..Rail::default() }
}

#[test]
fn a_dolly_rounds_a_circle_at_even_speed_looking_ahead() {
    let shots = play(&mut on(circle(20.0), Rail::default()), 300);
    for (index, shot) in shots.iter().enumerate() {
        let turn = Quat::from_rotation_y(std::f32::consts::TAU * index as f32 / 300.0);
        assert!(shot.position.distance(turn * Vec3::X * 20.0) < 0.003, "frame {index}");
        assert!(shot.forward().distance(turn * Vec3::NEG_Z) < 0.002, "frame {index}");
        assert!((shot.rotation * Vec3::X).y.abs() < 1e-5);
    }
}

#[test]
fn a_speed_curve_shapes_the_pace_and_never_the_duration() {
    let place = |speed: fn(f32) -> f32, time| {
        let mut rig =
            on(line(), Rail { speed_curve: Some(Curve::from_fn(speed)), ..Rail::default() });
        rig.seek(time);
        rig.update(frame(), &OpenSpace).position.x
    };
    assert!((place(|x| x, 2.0) - 10.0 * 0.4 * 0.4).abs() < 1e-4);
    for stalling in [|x| x, |_| 0.0, |_| -1.0, |x: f32| (x - 0.5).abs()] {
        assert_eq!(place(stalling, 5.0), 10.0);
    }
}

#[test]
fn seeking_gives_the_pose_that_playback_has() {
    let rail = Rail {
        speed_curve: Some(Curve::from_fn(|x| (x * 6.0).sin().abs())),
        fov_curve: Some(Curve::from_fn(|x| x)),
        playback: repeating(Repeat::PingPong),
        ..Rail::default()
    };
    let mut rig = on(circle(5.0), rail);
    let played = play(&mut rig, 800);
    for index in [790, 13, 420, 299, 0] {
        rig.seek(index as f32 * DT);
        let shot = rig.update(frame(), &OpenSpace);
        assert!(shot.position.distance(played[index].position) < 1e-3);
        assert!(shot.forward().distance(played[index].forward()) < 1e-3);
        assert!((shot.lens.fov - played[index].lens.fov).abs() < 1e-3);
    }
    assert!((played[300].lens.fov - 95.0).abs() < 1e-3);
}

#[test]
fn only_an_open_loop_cuts_when_it_repeats() {
    let cuts = |path, repeat| {
        let shots =
            play(&mut on(path, Rail { playback: repeating(repeat), ..Rail::default() }), 450);
        (shots[1..].iter().filter(|shot| shot.cut).count(), shots[360].position.x.round())
    };
    assert_eq!(cuts(line(), Repeat::Loop), (1, 2.0));
    assert_eq!(cuts(line(), Repeat::PingPong), (0, 8.0));
    assert_eq!(cuts(circle(5.0), Repeat::Loop).0, 0);
}

#[test]
fn play_holds_the_camera_live_and_hands_back_at_the_end() {
    let mut director = Director::default();
    let game = director.add_ranked(fixed(Vec3::Y), 100, true);
    let dolly = director.add_ranked(on(line(), Rail::default()), 0, false);
    director.play(dolly, None);
    let mut cues = Vec::new();
    for index in 0..400 {
        let playhead = director[dolly].playhead_mut().unwrap();
        match index {
            100 => playhead.pause(),
            130 => playhead.resume(),
            _ => {}
        }
        director.update(frame(), &OpenSpace);
        let cue = director[dolly].playhead_mut().unwrap().take_cues();
        cues.extend([cue.started, cue.finished].into_iter().filter(|it| *it).map(|_| index));
        assert_eq!(director.live(), Some(if index <= 330 { dolly } else { game }));
    }
    assert_eq!(cues, [0, 330]);
}

#[test]
fn a_rail_through_a_vertical_loop_never_flips() {
    let knots = (0..=64).map(|step| Quat::from_rotation_x(step as f32 * 0.098) * Vec3::NEG_Y * 8.0);
    let shots = play(&mut on(Path::new(knots, false).unwrap(), Rail::default()), 300);
    for pair in shots.windows(2) {
        assert!(pair[0].rotation.angle_between(pair[1].rotation) < 0.2);
    }
}

#[test]
fn tracking_a_u_shaped_rail_travels_round_the_bend() {
    let corners = [(0.0, 0.0), (0.0, -20.0), (6.0, -20.0), (6.0, 0.0)];
    let path = Path::new(corners.map(|(x, z)| Vec3::new(x, 0.0, z)), false).unwrap();
    let mut rig = on(path, tracking());
    let mut last = Vec3::Z * -5.0;
    for index in 0..900 {
        // It dithers on the middle line, and then settles beside the far leg.
        let x = if index < 300 { 2.9 + 0.25 * (index as f32 * 0.1).sin() } else { 5.0 };
        rig.track(Vec3::new(x, -30.0, -5.0));
        let at = rig.update(frame(), &OpenSpace).position;
        assert!(at.x.abs().min((at.x - 6.0).abs()).min((at.z + 20.0).abs()) < 1e-4);
        assert!(at.distance(last) < 0.5 && (index >= 300 || at.x == 0.0));
        last = at;
    }
    assert!(last.distance(Vec3::new(6.0, 0.0, -5.0)) < 0.01);
}

#[test]
fn tracking_keeps_its_distance_across_the_join_of_a_closed_rail_at_any_frame_rate() {
    let run = |fps: u32| {
        let mut rig = on(circle(10.0), Rail { distance: 5.0, ..tracking() });
        let mut at = Vec3::ZERO;
        for index in 0..=fps * 8 {
            rig.track(Quat::from_rotation_y(index as f32 / fps as f32) * Vec3::X * 7.0);
            at = rig.update(Frame::new(1.0 / fps as f32), &OpenSpace).position;
        }
        at
    };
    // At 10 m/s a critically damped spring trails by twice its time constant.
    let expected = Quat::from_rotation_y(8.0 - 0.5 - 2.0 * 0.2 / 1.678_347) * Vec3::X * 10.0;
    assert!(run(30).distance(expected) < 0.005 && run(240).distance(expected) < 0.005);
}

#[test]
fn the_nearest_point_agrees_with_a_plain_search() {
    let knot = |i: i32| Vec3::new((i as f32 * 1.7).sin(), (i as f32 * 0.3).cos(), (i as f32).cos());
    let path = Path::new((0..200).map(|i| knot(i) * 30.0), false).unwrap();
    for point in (300..340).map(|i| knot(i * 3) * 25.0) {
        let found = path.point(path.nearest(point).unwrap()).unwrap().distance(point);
        let steps = (0..40_000).map(|step| path.point(path.length() * step as f32 / 4e4).unwrap());
        assert!(steps.map(|it| it.distance(point)).all(|gap| gap > found - 1e-3));
    }
}

#[test]
fn paths_of_no_length_give_a_steady_view() {
    for (knots, expected) in [(0, Vec3::Y), (1, Vec3::X), (3, Vec3::X)] {
        for rail in [Rail::default(), tracking()] {
            let mut rig = on(Path::new(vec![Vec3::X; knots], true).unwrap(), rail);
            rig.pose.position = Vec3::Y;
            rig.track(Vec3::NEG_Z);
            assert!(play(&mut rig, 10).iter().all(|shot| shot.position == expected));
        }
    }
    assert_eq!(Path::new([Vec3::X, Vec3::NAN], false).unwrap_err(), PathError::BadKnot(1));
    assert_eq!(Path::new(std::iter::repeat(Vec3::X), false).unwrap_err(), PathError::TooLong);
}

fn key(time: f32, x: f32, yaw: f32) -> Keyframe {
    let rotation = Quat::from_rotation_y(yaw.to_radians());
    Keyframe { time, position: Vec3::X * x, rotation, ..Keyframe::default() }
}

fn keyed(keys: &[Keyframe], smooth: bool) -> Rig {
    let keys = Keys::new(keys.iter().copied()).unwrap();
    Rig::default().with_body(Keyframes { keys, smooth, ..Keyframes::default() })
}

#[test]
fn keyframes_in_any_order_take_the_short_arc_and_stop_at_the_ends() {
    let wide = Keyframe { fov: Some(95.0), ..key(3.0, 6.0, -170.0) };
    let shots = play(&mut keyed(&[wide, key(1.0, 2.0, 170.0)], false), 240);
    assert_eq!([0, 60, 90, 180, 240].map(|i| shots[i].position.x.round()), [2., 2., 3., 6., 6.]);
    assert!(shots[120].forward().distance(Vec3::Z) < 1e-4);
    assert!((shots[120].lens.fov - 85.0).abs() < 1e-3);
}

#[test]
fn smooth_keyframes_pass_through_each_key_without_a_kink_and_hold_a_hold() {
    let keys =
        [key(0., 0., 0.), key(1., 2., 40.), key(3., 9., 90.), key(4., 9., 90.), key(5., 0., 0.)];
    let shots = play(&mut keyed(&keys, true), 320);
    for key in keys {
        let shot = shots[(key.time * 60.0) as usize];
        assert!(shot.position.distance(key.position) < 1e-4);
        assert!(shot.forward().distance(key.rotation * Vec3::NEG_Z) < 1e-4);
    }
    assert!(shots[180..240].iter().all(|shot| (shot.position.x - 9.0).abs() < 1e-5));
    for three in shots.windows(3) {
        let bend = three[0].position - 2.0 * three[1].position + three[2].position;
        // The last span is a smoothstep over 9 m in 1 s, which peaks at 54 m/s².
        assert!(bend.length() <= 54.1 * DT * DT);
    }
}

#[test]
fn lone_and_clashing_keyframes_give_a_steady_view() {
    let clashing = [key(1.0, 2.0, 0.0), key(1.0, 5.0, 0.0)];
    assert_eq!(Keys::new(clashing).unwrap().clash(), Some(1.0));
    for keys in [&clashing[..], &[key(0.0, 5.0, 0.0)]] {
        assert!(play(&mut keyed(keys, true), 90).iter().all(|shot| shot.position.x == 5.0));
    }
    assert_eq!(Keys::new([key(f32::NAN, 0.0, 0.0)]).unwrap_err().setting, "time");
}

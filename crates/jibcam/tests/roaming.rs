//! The bodies that the player moves about: top-down, in 3D and in 2D, and free flight.

mod common;

use common::{floor, frame};
use jibcam::body::TopDown;
use jibcam::glam::{Quat, Vec2, Vec3};
use jibcam::input::{Controls, Touches};
use jibcam::{Director, Frame, Lens, OpenSpace, Pose, Rig, Shot};

const POINTER: Vec2 = Vec2::new(1500.0, 300.0);

/// Perspective, isometric and 2D, each with the normal of its map.
fn maps() -> [(Rig, Vec3); 3] {
    let isometric = TopDown { start_yaw: -45.0, pitch: -35.264, ..TopDown::default() };
    let above = Pose { position: Vec3::Z * 100.0, rotation: Quat::IDENTITY };
    [
        (Rig::top_down(), Vec3::Y),
        (Rig::top_down().with_body(isometric).with_lens(Lens::orthographic(20.0)), Vec3::Y),
        (Rig::at(above).with_body(TopDown::flat()).with_lens(Lens::orthographic(1080.0)), Vec3::Z),
    ]
}

fn step(rig: &mut Rig, controls: Controls) -> Shot {
    rig.controls = controls;
    rig.update(frame(), &OpenSpace)
}

fn hold(rig: &mut Rig, controls: Controls, seconds: u32, fps: u32) -> Shot {
    let step = |_| {
        rig.controls = controls;
        rig.update(Frame { game_dt: 0.0, ..Frame::new(1.0 / fps as f32) }, &OpenSpace)
    };
    (0..seconds * fps).map(step).reduce(|_, last| last).unwrap()
}

fn under(shot: &Shot, pixel: Vec2, normal: Vec3) -> Vec3 {
    let ray = shot.screen_ray(pixel);
    ray.origin - ray.direction * ray.origin.dot(normal) / ray.direction.dot(normal)
}

fn pushed(movement: Vec3) -> Controls {
    Controls { movement, ..Controls::default() }
}

#[test]
fn zoom_keeps_the_point_under_the_pointer_in_every_frame() {
    for (mut rig, normal) in maps() {
        let first = step(&mut rig, Controls::default());
        let [point, corner] = [POINTER, Vec2::ZERO].map(|pixel| under(&first, pixel, normal));
        for index in 0..90 {
            let zoom = if index < 30 { 1.0 } else { 0.0 };
            let shot =
                step(&mut rig, Controls { zoom, pointer: Some(POINTER), ..pushed(Vec3::ZERO) });
            assert!(shot.to_screen(point).unwrap().distance(POINTER) < 0.1);
        }
        assert!(!rig.shot().unwrap().sees_point(corner));
    }
}

#[test]
fn a_dragged_point_stays_under_the_pointer() {
    for (mut rig, normal) in maps() {
        let point = under(&step(&mut rig, Controls::default()), POINTER, normal);
        let drag = Vec2::new(-40.0, 25.0);
        for index in 1..20 {
            let at = POINTER + drag * index as f32;
            let shot = step(&mut rig, Controls { drag, pointer: Some(at), ..Controls::default() });
            assert!(shot.to_screen(point).unwrap().distance(at) < 0.1);
        }
    }
}

#[test]
fn a_pinch_keeps_the_map_under_both_fingers() {
    for (mut rig, normal) in maps().into_iter().skip(1) {
        let from = [Vec2::new(800.0, 400.0), Vec2::new(1000.0, 500.0)];
        let to = [Vec2::new(500.0, 500.0), Vec2::new(900.0, 700.0)];
        let first = step(&mut rig, Controls::default());
        let (mut touches, mut controls) = (Touches::default(), Controls::default());
        (0..2).for_each(|finger| touches.press(finger as i32, from[finger]));
        (0..2).for_each(|finger| touches.slide(finger as i32, to[finger], &mut controls));
        let shot = step(&mut rig, controls);
        for (from, to) in from.into_iter().zip(to) {
            assert!(shot.to_screen(under(&first, from, normal)).unwrap().distance(to) < 0.1);
        }
    }
}

#[test]
fn keys_pan_along_the_screen_at_one_speed_and_at_any_frame_rate() {
    for (mut rig, normal) in maps() {
        let start = step(&mut rig, Controls::default());
        let moved =
            |push, fps| hold(&mut rig.clone(), pushed(push), 1, fps).position - start.position;
        let (right, up) = (moved(Vec3::X, 30), moved(Vec3::NEG_Z, 30));
        assert!(right.normalize().abs_diff_eq(start.rotation * Vec3::X, 1e-4));
        assert!(up.normalize().abs_diff_eq(normal.cross(right.normalize()), 1e-4));
        for other in [up, moved(Vec3::new(1.0, 0.0, 1.0), 30), moved(Vec3::X, 240)] {
            assert!((other.length() / right.length() - 1.0).abs() < 1e-4);
        }
    }
}

#[test]
fn the_screens_edge_pans_unless_the_map_is_held() {
    let at = |x, grabbing| {
        let controls =
            Controls { pointer: Some(Vec2::new(x, 500.0)), grabbing, ..pushed(Vec3::ZERO) };
        hold(&mut Rig::top_down(), controls, 1, 60).position.x
    };
    assert!(at(1915.0, false) > 10.0 && at(2.0, false) < -10.0);
    assert_eq!([at(1900.0, false), at(1915.0, true)], [0.0; 2]);
}

#[test]
fn top_down_turns_about_its_target_and_stays_when_the_target_goes() {
    let mut rig = Rig::top_down();
    rig.track(Vec3::new(5.0, 0.0, 5.0));
    let shot = step(&mut rig, Controls { look: Vec2::new(90.0, 30.0), ..pushed(Vec3::X) });
    let (sine, cosine) = 55_f32.to_radians().sin_cos();
    let expected = Vec3::new(5.0 - 14.0 * cosine, 1.0 + 14.0 * sine, 5.0);
    assert!(shot.position.distance(expected) < 1e-4);
    rig.target = None;
    assert!(step(&mut rig, Controls::default()).position.distance(expected) < 1e-4);
}

#[test]
fn an_isometric_view_never_starts_below_the_ground() {
    let (mut rig, _) = maps().into_iter().nth(1).unwrap();
    for zoom in [1.0, -1.0] {
        let shot = hold(&mut rig, Controls { zoom, ..Controls::default() }, 2, 60);
        assert!(shot.corners(shot.lens.near).iter().all(|corner| corner.y > 5.0));
    }
}

#[test]
fn free_flight_runs_in_real_time_at_the_wheels_speed() {
    let flown = |controls, notches, fps| {
        let mut rig = Rig::free_fly();
        step(&mut rig, Controls { zoom: notches, ..Controls::default() });
        hold(&mut rig, controls, 1, fps);
        hold(&mut rig, Controls::default(), 2, fps).position
    };
    for fps in [30, 240] {
        assert!(flown(pushed(Vec3::NEG_Z), 0.0, fps).distance(Vec3::NEG_Z * 6.0) < 1e-3);
    }
    assert!((flown(pushed(Vec3::ONE), 0.0, 60).length() - 6.0).abs() < 1e-3);
    assert!((flown(pushed(Vec3::Y), 2.0, 60).y - 6.0 * 1.44).abs() < 1e-3);
    assert!((flown(Controls { boost: true, ..pushed(Vec3::X) }, 0.0, 60).x - 18.0).abs() < 1e-3);
}

#[test]
fn free_flight_starts_from_the_view_and_slides_along_the_floor() {
    let (mut director, level) = (Director::default(), floor());
    let orbit = director.add(Rig::third_person().with_lens(Lens::perspective(50.0)));
    director[orbit].track(Vec3::new(9.0, 0.0, 2.0));
    let before = director.update(frame(), &level);
    let free = director.add(Rig::free_fly());
    director.role_mut(free).unwrap().adopt_view = true;
    for _ in 0..70 {
        let shot = director.update(frame(), &level);
        assert!(shot.position.distance(before.position) < 1e-3);
        assert!(shot.rotation.abs_diff_eq(before.rotation, 1e-4));
        assert!((shot.lens.fov - 50.0).abs() < 1e-3);
    }
    for _ in 0..300 {
        director[free].controls.movement = Vec3::NEG_Z;
        assert!(director.update(frame(), &level).position.y > 0.23);
    }
    assert!(director.shot().unwrap().position.z < -20.0);
}

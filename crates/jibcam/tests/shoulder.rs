//! The shoulder body: stances, swap and aiming.

mod common;

use common::{DT, floor, frame, run_stop_circle};
use jibcam::body::{Body, Shoulder, Stance};
use jibcam::glam::{Vec2, Vec3};
use jibcam::stage::Running;
use jibcam::{Director, Frame, OpenSpace, Rig, Shot, World};

fn standing() -> Rig {
    let mut rig = Rig::shoulder();
    rig.track(Vec3::ZERO);
    rig.update(frame(), &OpenSpace);
    rig
}

fn body(rig: &mut Rig) -> &mut Running<Shoulder> {
    let Some(Body::Shoulder(body)) = &mut rig.body else { panic!("not a shoulder") };
    body
}

fn set_stance(rig: &mut Rig, name: &str) {
    let body = body(rig);
    body.settings.set_stance(&mut body.state, name).unwrap();
}

fn swap(rig: &mut Rig) {
    let body = body(rig);
    body.settings.swap(&mut body.state);
}

fn hold(rig: &mut Rig, stance: Option<usize>) -> Shot {
    let step = |_| {
        rig.controls.stance = stance;
        rig.update(frame(), &OpenSpace)
    };
    (0..120).map(step).reduce(|_, last| last).unwrap()
}

#[test]
fn each_stance_has_its_offset_and_field_of_view_and_looks_parallel() {
    let mut rig = standing();
    let crouch = Vec3::new(0.7, 1.1, 2.0);
    let own = Stance { name: "crouch".into(), offset: crouch, fov: 65.0, ..Stance::default() };
    body(&mut rig).settings.stances.push(own);
    for (name, offset, fov) in [
        ("aim", Vec3::new(0.5, 1.6, 1.5), 50.0),
        ("sprint", Vec3::new(0.0, 2.0, 4.0), 85.0),
        ("crouch", crouch, 65.0),
        ("normal", Vec3::new(0.8, 1.8, 3.0), 75.0),
    ] {
        set_stance(&mut rig, name);
        let shot = hold(&mut rig, None);
        assert!(shot.position.distance(offset) < 1e-3, "{name}: {}", shot.position);
        assert!((shot.lens.fov - fov).abs() < 1e-2);
        assert!(shot.forward().abs_diff_eq(Vec3::NEG_Z, 1e-6));
    }
}

#[test]
fn a_stance_is_half_made_after_its_half_life() {
    let mut rig = standing();
    set_stance(&mut rig, "aim");
    let shot = rig.update(Frame::new(0.09), &OpenSpace);
    assert!((shot.lens.fov - 62.5).abs() < 0.01 && (shot.position.z - 2.25).abs() < 1e-3);
}

#[test]
fn an_unknown_stance_changes_nothing() {
    let mut rig = standing();
    set_stance(&mut rig, "aim");
    let body = body(&mut rig);
    assert!(body.settings.set_stance(&mut body.state, "prone").is_err());
    assert_eq!(body.settings.stance(&body.state).unwrap().name, "aim");
}

#[test]
fn a_button_overrides_the_games_stance_only_while_it_is_the_later_word() {
    let mut rig = standing();
    set_stance(&mut rig, "sprint");
    assert_eq!(hold(&mut rig, Some(1)).lens.fov.round(), 50.0);
    assert_eq!(hold(&mut rig, None).lens.fov.round(), 85.0);
    hold(&mut rig, Some(1));
    set_stance(&mut rig, "normal");
    assert_eq!(hold(&mut rig, Some(1)).lens.fov.round(), 75.0);
}

#[test]
fn aiming_slows_the_look() {
    let mut rig = standing();
    set_stance(&mut rig, "aim");
    hold(&mut rig, None);
    rig.look(Vec2::new(10.0, 0.0));
    rig.update(frame(), &OpenSpace);
    assert!((rig.angles.degrees().x - 6.0).abs() < 1e-3);
}

#[test]
fn a_swap_eases_across_without_turning() {
    let mut rig = standing();
    swap(&mut rig);
    let mut x = 0.8;
    for _ in 0..120 {
        let next = rig.update(frame(), &OpenSpace).position.x;
        assert!(next <= x && x - next < 0.15);
        x = next;
    }
    assert!((x + 0.8).abs() < 1e-3);
}

#[test]
fn the_path_is_the_same_at_30_and_240_fps() {
    let path = |fps: u32| {
        let mut rig = standing();
        let mut path = Vec::new();
        for index in 1..=6 * fps {
            if index == fps + 1 {
                set_stance(&mut rig, "aim");
                swap(&mut rig);
            }
            rig.track(run_stop_circle(index as f32 / fps as f32));
            let shot = rig.update(Frame::new(1.0 / fps as f32), &OpenSpace);
            path.extend((index % (fps / 30) == 0).then_some(shot.position));
        }
        path
    };
    assert!(path(30).iter().zip(path(240)).all(|(slow, fast)| slow.distance(fast) < 0.005));
}

#[test]
fn hugging_a_wall_while_orbiting_and_swapping_never_enters_it() {
    let mut level = floor();
    level.add_box(Vec3::new(0.85, 2.0, 0.0), Vec3::new(1.0, 4.0, 40.0));
    let mut director = Director::default();
    let id = director.add(Rig::shoulder());
    body(&mut director[id]).settings.stances[0].offset.x = 1.0;
    director[id].track(Vec3::ZERO);
    let first = director.update(frame(), &level);
    assert!(first.position.x < 0.35 && first.position.z > 2.9, "it tucks in: {}", first.position);
    for index in 0..600 {
        if index % 70 == 0 {
            swap(&mut director[id]);
        }
        director[id].look(Vec2::new(90.0 * DT, 0.0));
        let shot = director.update(frame(), &level);
        assert!(shot.position.x < 0.35);
        assert_eq!(level.overlap(shot.position, shot.near_radius()), None);
    }
}

#[test]
fn the_aim_skips_what_is_behind_the_character_and_ignores_shake() {
    let mut level = floor();
    level.add_pillar(Vec3::new(0.8, 0.0, 1.5), 0.1, 3.0);
    level.add_box(Vec3::new(0.0, 2.0, -10.5), Vec3::new(20.0, 4.0, 1.0));
    let mut director = Director::default();
    let id = director.add(Rig::shoulder());
    director[id].track(Vec3::ZERO);
    let mut shaken = false;
    for _ in 0..30 {
        director.add_trauma(1.0);
        shaken |= director.update(frame(), &level).forward().distance(Vec3::NEG_Z) > 0.01;
        let point = director.steady_shot().unwrap().aim_point(&level, 100.0);
        assert!(point.distance(Vec3::new(0.8, 1.8, -10.0)) < 1e-3, "{point}");
    }
    assert!(shaken);
    let far = director.steady_shot().unwrap().aim_point(&OpenSpace, 100.0);
    assert!(far.distance(Vec3::new(0.8, 1.8, -100.0)) < 1e-3);
}

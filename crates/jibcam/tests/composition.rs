//! Where subjects fall in the picture: the composing aim, groups, lock-on and constant size.

mod common;

use common::{DT, HEAD, fixed, frame};
use jibcam::aim::Composer;
use jibcam::body::{LockOn, Path};
use jibcam::effect::{ConstantSize, FitGroup, FitMethod};
use jibcam::glam::{Quat, Vec2, Vec3};
use jibcam::group::Member;
use jibcam::{Director, Frame, Lens, OpenSpace, Rig, Shot, Target};

const CHEST: Vec3 = Vec3::new(0.0, 1.2, 0.0);

fn place(shot: &Shot, point: Vec3) -> Vec2 {
    shot.to_screen(point).expect("it is in front") / shot.viewport
}

fn composed(composer: Composer) -> Rig {
    fixed(Vec3::new(0.0, 6.0, 10.0)).with_aim(composer)
}

fn see(rig: &mut Rig, target: Vec3) -> Shot {
    rig.track(target);
    rig.update(frame(), &OpenSpace)
}

#[test]
fn the_composer_puts_its_subject_in_place_with_a_level_horizon() {
    let mut composer = Composer::default();
    composer.zones.screen_position = Vec2::new(0.3, 0.7);
    let shot = see(&mut composed(composer), Vec3::X * 4.0);
    assert!(place(&shot, Vec3::X * 4.0 + HEAD).distance(Vec2::new(0.3, 0.7)) < 1e-4);
    assert!((shot.rotation * Vec3::X).y.abs() < 1e-5);
}

#[test]
fn the_composer_rests_in_its_dead_zone_and_holds_its_hard_limits() {
    let mut rig = composed(Composer { look_ahead_half_life: 0.1, ..Composer::default() });
    let first = see(&mut rig, Vec3::ZERO);
    assert!(see(&mut rig, Vec3::new(0.8, 0.5, 0.0)).forward().distance(first.forward()) < 1e-5);
    let mut composer = Composer { look_ahead_time: 3.0, ..Composer::default() };
    composer.zones.hard_limits = Vec2::splat(0.4);
    let mut rig = composed(composer);
    for index in 0..600 {
        let at = Vec3::new(15.0 * (index as f32 * 0.1).sin(), 0.0, 0.0);
        let off = (place(&see(&mut rig, at), at + HEAD) - 0.5).abs();
        assert!(off.max_element() < 0.2001, "frame {index}");
    }
}

#[test]
fn the_composer_leaves_room_ahead_and_is_the_same_at_any_frame_rate() {
    let run = |look_ahead_time, fps: u32| {
        let mut rig = composed(Composer { look_ahead_time, ..Composer::default() });
        let shots = (0..=fps * 2).map(|index| {
            rig.track(Vec3::X * (7.0 * index as f32 / fps as f32 - 14.0));
            rig.update(Frame::new(1.0 / fps as f32), &OpenSpace)
        });
        place(&shots.last().unwrap(), HEAD)
    };
    assert!(run(0.0, 60).x > 0.55 && run(0.8, 60).x < 0.45);
    assert!(run(0.8, 30).distance(run(0.8, 240)) < 0.003);
}

#[test]
fn the_composer_does_not_flip_when_its_subject_passes_below() {
    let mut composer = Composer::default();
    composer.zones.screen_position = Vec2::new(0.3, 0.6);
    let mut rig = composed(composer);
    let mut last = see(&mut rig, Vec3::ZERO);
    for index in 1..300 {
        let at = Vec3::Z * index as f32 * 4.0 * DT;
        let shot = see(&mut rig, at);
        assert!(shot.rotation.angle_between(last.rotation) < 0.1 && shot.sees_point(at + HEAD));
        last = shot;
    }
}

/// How near the edge of the picture the members' spheres come, by sampling them.
fn clearance(shot: &Shot, members: &[Member]) -> f32 {
    let round = (0..2000).map(|i| {
        let height = 1.0 - (i as f32 + 0.5) / 1000.0;
        (Vec2::from_angle(i as f32 * 2.399_963) * (1.0 - height * height).sqrt()).extend(height)
    });
    let points = round
        .flat_map(|out| members.iter().map(move |it| it.position + out * it.radius.unwrap_or(1.0)));
    let places = points.map(|point| place(shot, point + Vec3::Y * 0.9));
    places.map(|at| at.min(1.0 - at).min_element()).fold(1.0, f32::min)
}

fn trio() -> [Member; 3] {
    let big = Member { radius: Some(2.5), ..Member::new(7, Vec3::new(5.0, 1.0, -9.0)) };
    [big, Member::new(2, Vec3::X * -4.0), Member { weight: 2.0, ..Member::new(3, Vec3::X * 2.0) }]
}

#[test]
fn a_group_keeps_its_margin_by_every_method_at_every_aspect() {
    let limited = FitGroup { distance_max: 9.0, ..FitGroup::default() };
    let by = |method| FitGroup { method, zoom_min: 0.05, zoom_max: 9.0, ..FitGroup::default() };
    let flat = Lens::orthographic(20.0);
    let cases =
        [by(FitMethod::Dolly), by(FitMethod::Zoom), limited].map(|it| (it, Lens::default()));
    for (fit, lens) in cases.into_iter().chain([(by(FitMethod::Both), flat)]) {
        for viewport in [(800.0, 600.0), (2100.0, 900.0), (900.0, 1600.0)].map(Vec2::from) {
            let body =
                jibcam::body::Follow { offset: Vec3::new(0.0, 8.0, 14.0), ..Default::default() };
            let mut rig = Rig::follow().with_body(body).with_lens(lens).with_effect(fit.clone());
            rig.group.set(trio());
            let shot = rig.update(Frame { viewport, ..frame() }, &OpenSpace);
            let clear = clearance(&shot, &trio());
            assert!((clear - 0.1).abs() < 0.003, "{clear} with {fit:?} at {viewport}");
            assert_eq!(rig.group.centre(), Some(Vec3::new(1.25, 0.25, -2.25)));
        }
    }
}

#[test]
fn a_far_member_eases_in_and_out() {
    let mut rig = Rig::follow().with_effect(FitGroup::default());
    let members = [Member::new(1, Vec3::ZERO), Member::new(2, Vec3::X * 20.0)];
    let mut places = Vec::new();
    for index in 0..600 {
        rig.group.set(members.into_iter().take(if (10..250).contains(&index) { 2 } else { 1 }));
        let shot = rig.update(frame(), &OpenSpace);
        assert!(
            shot.sees_point(Vec3::ZERO) && (index != 249 || clearance(&shot, &members) > 0.098)
        );
        places.push(shot.position);
    }
    assert!(places.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.5));
    assert!(places.windows(3).all(|it| (it[0] - 2.0 * it[1] + it[2]).length() < 3.0 * DT));
    assert!(places[599].distance(places[0]) < 0.01);
}

#[test]
fn slow_fitting_still_loses_nobody() {
    let mut rig = Rig::follow().with_effect(FitGroup { half_life: 5.0, ..FitGroup::default() });
    for index in 0..120 {
        let members =
            [-1.0, 1.0].map(|side| Member::new(side as u64, Vec3::X * side * index as f32 * 0.3));
        rig.group.set(members);
        assert!(clearance(&rig.update(frame(), &OpenSpace), &members) > -0.001);
    }
}

#[test]
fn a_group_that_empties_or_loses_its_weight_holds_the_view() {
    let mut rig = Rig::follow().with_effect(FitGroup::default());
    rig.group.set(trio());
    let first = rig.update(frame(), &OpenSpace);
    for (count, weight) in [(0, 1.0), (3, 0.0), (3, f32::NAN)] {
        for _ in 0..100 {
            rig.group.set(trio().into_iter().take(count).map(|it| Member { weight, ..it }));
            assert!(rig.update(frame(), &OpenSpace).position.distance(first.position) < 1e-4);
        }
    }
}

#[test]
fn a_dolly_zoom_keeps_the_subject_the_same_size() {
    let mut rig = Rig::dolly().with_effect(ConstantSize::default());
    rig.path = Path::new([20.0, 2.0].map(|z| HEAD + Vec3::Z * z), false).unwrap();
    for _ in 0..300 {
        let shot = see(&mut rig, Vec3::ZERO);
        assert!((place(&shot, Vec3::ZERO).y - place(&shot, Vec3::Y * 1.8).y - 0.4).abs() < 1e-3);
    }
}

fn duel(rig: &mut Rig, [player, enemy]: [Vec3; 2], dt: f32) -> Shot {
    rig.track(player);
    rig.look_at(enemy);
    rig.update(Frame::new(dt), &OpenSpace)
}

#[test]
fn lock_on_puts_both_subjects_in_their_places() {
    let dialogue = LockOn {
        target_place: Vec2::new(0.7, 0.55),
        look_place: Vec2::new(0.4, 0.45),
        max_swing: 80.0,
        ..LockOn::default()
    };
    for body in [LockOn::default(), dialogue] {
        for enemy in [(4.0, 0.0, 1.0), (-9.0, 2.0, 7.0), (0.0, -5.0, 60.0)].map(Vec3::from) {
            let shot = duel(&mut Rig::lock_on().with_body(body.clone()), [Vec3::ZERO, enemy], DT);
            assert!(place(&shot, CHEST).distance(body.target_place) < 1e-3, "{enemy}");
            assert!(place(&shot, enemy + CHEST).distance(body.look_place) < 1e-3, "{enemy}");
            assert!((shot.rotation * Vec3::X).y.abs() < 1e-5);
        }
    }
}

#[test]
fn lock_on_stays_on_its_side_while_the_fighters_circle_either_way() {
    let run = |way: f32, fps: u32| {
        let (mut rig, mut last) = (Rig::lock_on(), Vec3::ZERO);
        for index in 0..=fps * 4 {
            let time = index as f32 / fps as f32;
            let player = Quat::from_rotation_y(way * 2.0 * time) * Vec3::Z * (4.0 - time / 2.0);
            last = duel(&mut rig, [player, Vec3::ZERO], 1.0 / fps as f32).position;
            assert!((-player).cross(Vec3::Y).dot(last - player) > 0.0);
        }
        last
    };
    for way in [-1.0, 1.0] {
        assert!(run(way, 30).distance(run(way, 240)) < 0.03);
    }
}

#[test]
fn lock_on_is_calm_when_the_enemy_passes_through_or_overhead() {
    for height in [0.0, 2.0, 12.0, -6.0] {
        let (mut rig, mut last) = (Rig::lock_on(), None::<Shot>);
        for index in 0..600 {
            let wobble = Vec2::from_angle(index as f32 * 0.3) * 0.03;
            let along =
                (index as f32 * 0.05 - 6.0).min(0.0) + (index as f32 * 0.05 - 15.0).max(0.0);
            let enemy = Vec3::new(wobble.x, height, along + wobble.y);
            let shot = duel(&mut rig, [Vec3::ZERO, enemy], DT);
            for point in [Vec3::ZERO, enemy].map(|feet| [feet, feet + Vec3::Y * 1.8]).concat() {
                assert!(shot.sees_point(point), "frame {index} at height {height}");
            }
            let before = last.replace(shot).unwrap_or(shot);
            let most = if (220..300).contains(&index) { 0.003 } else { 0.085 };
            assert!(shot.forward().distance(before.forward()) < most, "{index} at {height}");
            assert!(height < 0.0 || shot.position.y > 0.3);
        }
    }
}

#[test]
fn locking_switching_and_releasing_never_snap() {
    let mut director = Director::default();
    let id = director.add(Rig::lock_on());
    let enemies = [Vec3::new(6.0, 0.0, -3.0), Vec3::new(-5.0, 0.0, 2.0)];
    let mut shots = Vec::new();
    for index in 0..500 {
        director[id].track(Vec3::ZERO);
        let enemy = [None, Some(0), Some(1), Some(1), None][index / 100];
        director[id].look_target = enemy.map(|it| Target { id: it as u64, ..enemies[it].into() });
        shots.push(director.update(frame(), &OpenSpace));
    }
    for it in shots.windows(3) {
        assert!((it[0].position - 2.0 * it[1].position + it[2].position).length() < 0.03);
        assert!(it[2].sees_point(CHEST) && !it[2].cut);
    }
    assert!(shots[499].forward().distance(shots[399].forward()) < 1e-3);
}

#[test]
fn either_side_locks_on_without_crossing_the_line() {
    for side in [-1.0, 1.0] {
        let mut rig = Rig::lock_on().with_body(LockOn { either_side: true, ..LockOn::default() });
        let free = see(&mut rig, Vec3::ZERO);
        let enemy = Vec3::new(3.0 * side, 0.0, -6.0);
        let locked = duel(&mut rig, [Vec3::ZERO, enemy], DT);
        assert!(enemy.cross(free.position).y * enemy.cross(locked.position).y > 0.0);
    }
}

#[test]
fn lock_on_shows_both_fighters_in_a_room_too_small_for_the_camera() {
    for half in [8.0, 3.0] {
        let mut room = common::floor();
        for out in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
            room.add_box(out * (half + 20.0), Vec3::splat(40.0));
        }
        let mut director = Director::default();
        let id = director.add(Rig::lock_on());
        for index in 0..3600 {
            let wave = |rate: f32, phase: f32| (index as f32 * DT * rate + phase).sin();
            let reach = Vec3::new(half - 0.4, 1.3, half - 0.4);
            let player = Vec3::new(wave(0.9, 0.0), wave(3.0, 0.0).max(0.0), wave(0.6, 1.6)) * reach;
            let enemy = Vec3::new(wave(0.5, 2.0), wave(2.3, 0.0).max(0.0), wave(0.7, 1.0)) * reach;
            director[id].track(player);
            director[id].look_at(enemy);
            let shot = director.update(frame(), &room);
            // Fighters who overlap in a corner leave the camera no place to see both from.
            if (enemy - player).with_y(0.0).length() < 1.0 {
                continue;
            }
            assert!(shot.sees_point(player + CHEST), "the player at {index} in {half}");
            assert!(shot.sees_point(enemy + CHEST), "the enemy at {index} in {half}");
        }
    }
}

//! The rules that every stage keeps.

#[path = "common/catalog.rs"]
mod catalog;
mod common;

use common::{DT, frame, run_stop_circle};
use jibcam::glam::{Vec2, Vec3};
use jibcam::{Frame, OpenSpace, Rig, Settings, Shot, Target};

fn step(rig: &mut Rig, target: impl Into<Target>, dt: f32) -> Shot {
    rig.track(target);
    rig.update(Frame::new(dt), &OpenSpace)
}

/// Plays the usual course for `seconds`, and returns thirty shots a second.
fn play(rig: &mut Rig, seconds: u32, fps: u32) -> Vec<Shot> {
    rig.restart();
    let shots = (0..=seconds * fps)
        .map(|i| step(rig, run_stop_circle(i as f32 / fps as f32), 1.0 / fps as f32));
    shots.step_by(fps as usize / 30).collect()
}

/// The larger of the gap in position and the gap in what each looks at 5 units ahead.
fn gap(a: &Shot, b: &Shot) -> f32 {
    let ahead = |shot: &Shot| shot.position + shot.forward() * 5.0;
    a.position.distance(b.position).max(ahead(a).distance(ahead(b)))
}

/// Fails with every rig whose `measure` is over its `limit`.
fn hold_all(limit: impl Fn(&str) -> f32, measure: impl Fn(Rig) -> f32) {
    let measured = catalog::rigs().into_iter().map(|(name, rig)| (name, measure(rig)));
    let over: Vec<_> =
        measured.filter(|(name, value)| value.is_nan() || *value > limit(name)).collect();
    assert!(over.is_empty(), "{over:?}");
}

#[test]
fn defaults_are_valid() {
    catalog::rigs().iter().for_each(|(name, rig)| assert_eq!(rig.validate(), Ok(()), "{name}"));
}

#[test]
fn motion_is_the_same_at_30_and_240_fps() {
    // Dead zones, auto-align and limits on speed have no closed form.
    let stepped = [
        "third",
        "planet",
        "shoulder",
        "platformer",
        "composer",
        "timed",
        "constant speed",
        "predictive",
        "lock-on",
    ];
    let limit = |name: &str| if stepped.iter().any(|it| name.contains(it)) { 0.03 } else { 0.005 };
    hold_all(limit, |rig| {
        let [slow, fast] = [30, 240].map(|fps| play(&mut rig.clone(), 9, fps));
        slow.iter().zip(&fast).map(|(a, b)| a.position.distance(b.position)).fold(0.0, f32::max)
    });
}

#[test]
fn a_snapped_rig_is_settled() {
    hold_all(
        |_| 1e-3,
        |mut rig| {
            play(&mut rig, 4, 60);
            rig.playhead_mut().into_iter().for_each(|playhead| playhead.stop());
            rig.snap();
            let still = Vec3::new(8.0, 0.0, -2.0);
            let first = step(&mut rig, still, DT);
            assert!(first.cut);
            (0..120).map(|_| gap(&first, &step(&mut rig, still, DT))).fold(0.0, f32::max)
        },
    );
}

#[test]
fn a_warp_shifts_everything_and_keeps_the_motion() {
    let offset = Vec3::new(100.0, 20.0, 0.0);
    hold_all(
        |_| 2e-3,
        |mut rig| {
            play(&mut rig, 4, 60);
            let mut warped = rig.clone();
            warped.warp(offset);
            warped.look_target.iter_mut().for_each(|it| it.position += offset);
            let gaps = (241..300).map(|i| {
                let target = run_stop_circle(i as f32 * DT);
                let mut expected = step(&mut rig, target, DT);
                expected.shift(offset);
                gap(&expected, &step(&mut warped, target + offset, DT))
            });
            gaps.fold(0.0, f32::max)
        },
    );
}

#[test]
fn a_steered_rig_adopts_a_heading() {
    let mut source = Rig::third_person();
    source.set_look(Vec2::new(70.0, -20.0));
    let view = step(&mut source, Vec3::ZERO, DT);
    for (name, mut rig) in catalog::rigs() {
        rig.adopt(&view);
        let shot = step(&mut rig, Vec3::ZERO, DT);
        assert!(shot.is_usable(), "{name}");
        if matches!(
            rig.traits().input,
            jibcam::input::InputKind::Look | jibcam::input::InputKind::Fly
        ) && name != "lock-on"
        {
            assert!(shot.forward().abs_diff_eq(view.forward(), 1e-4), "{name}");
        }
    }
}

#[test]
fn bad_times_and_targets_leave_the_view_finite_and_it_recovers() {
    let targets = [Vec3::NAN, Vec3::INFINITY, Vec3::splat(1e30), Vec3::splat(1e5), Vec3::ZERO];
    for (name, mut rig) in catalog::rigs() {
        for target in targets {
            for dt in [0.0, -1.0, f32::NAN, f32::INFINITY, 1e-9, 0.5, 5.0, 1e9] {
                rig.look(Vec2::splat(dt));
                rig.controls.zoom = dt;
                assert!(step(&mut rig, target, dt).is_usable(), "{name}, {target}, {dt}");
            }
        }
        rig.reset();
        let mut fresh = catalog::rigs().into_iter().find(|it| it.0 == name).unwrap().1;
        assert!(gap(&step(&mut rig, Vec3::X, DT), &step(&mut fresh, Vec3::X, DT)) < 1e-3, "{name}");
    }
}

#[test]
fn a_setting_that_is_not_a_number_holds_the_view() {
    let mut rig = Rig::follow();
    let good = step(&mut rig, Vec3::ZERO, DT);
    rig.lens.fov = f32::NAN;
    assert_eq!(rig.update(frame(), &OpenSpace).position, good.position);
    assert_eq!(rig.validate().unwrap_err().setting, "fov");
}

//! Field of view, depth of field and handheld drift.

use jibcam::effect::{DepthOfField, Glance, Grip, Handheld, SpeedZoom};
use jibcam::glam::Vec3;
use jibcam::{Comfort, Director, Frame, Lens, OpenSpace, Rig, Target};

use crate::common::{DT, fixed, frame};
use crate::{director, near, play, showing, step};

/// The lens after `seconds` in which the target, which stood still at first, keeps `velocity`.
fn lens_at(zoom: SpeedZoom, lens: Lens, velocity: Vec3, seconds: f32, fps: f32) -> Lens {
    let mut rig = Rig::default().with_lens(lens).with_effect(zoom);
    rig.cut_distance = 0.0;
    for i in 0..=(seconds * fps).round() as u32 {
        rig.track(velocity * i as f32 / fps);
        rig.update(Frame::new(1.0 / fps), &OpenSpace);
    }
    rig.shot().unwrap().lens
}

#[test]
fn speed_widens_75_to_90_degrees_between_10_and_30_metres_a_second() {
    for (speed, fov) in [(0.0, 75.0), (9.9, 75.0), (20.0, 82.5), (30.0, 90.0), (200.0, 90.0)] {
        let lens = lens_at(SpeedZoom::default(), Lens::default(), Vec3::X * speed, 5.0, 60.0);
        assert!((lens.fov - fov).abs() < 0.01, "{} at {speed}", lens.fov);
    }
}

#[test]
fn speed_zoom_is_half_way_after_its_half_life_at_any_frame_rate() {
    for fps in [24.0, 240.0] {
        near(lens_at(SpeedZoom::default(), Lens::default(), Vec3::X * 40.0, 0.25, fps).fov, 82.5);
    }
}

#[test]
fn a_flat_view_zooms_out_with_speed_and_can_ignore_a_fall() {
    let zoom = SpeedZoom { vertical: false, ..SpeedZoom::flat() };
    let size = |velocity| lens_at(zoom, Lens::orthographic(1000.0), velocity, 10.0, 60.0).size;
    near(size(Vec3::X * 800.0), 1300.0);
    assert_eq!(size(Vec3::NEG_Y * 800.0), 1000.0);
}

#[test]
fn speed_zoom_settles_at_the_targets_speed_and_obeys_comfort() {
    let mut rig = Rig::default().with_effect(SpeedZoom::default());
    rig.track(Target { velocity: Some(Vec3::X * 30.0), ..Target::default() });
    assert_eq!(rig.clone().update(frame(), &OpenSpace).lens.fov, 90.0);
    assert_eq!(rig.update(Frame { comfort: Comfort::STILL, ..frame() }, &OpenSpace).lens.fov, 75.0);
}

#[test]
fn with_no_target_the_cameras_own_speed_counts_but_a_warp_does_not() {
    let mut rig = Rig::default().with_effect(SpeedZoom { half_life: 0.0, ..SpeedZoom::default() });
    rig.update(frame(), &OpenSpace);
    rig.pose.position.x += 2.0;
    near(rig.update(Frame::new(0.1), &OpenSpace).lens.fov, 82.5);
    rig.warp(Vec3::X * 100.0);
    assert_eq!(rig.update(frame(), &OpenSpace).lens.fov, 75.0);
}

#[test]
fn aiming_zooms_the_steady_view_to_50_degrees_and_exactly_back() {
    let mut director = director();
    director.layers.zoom.aiming = true;
    near(step(&mut director, 0.07).lens.fov, 62.5);
    step(&mut director, 2.0);
    assert_eq!(director.steady_shot().unwrap().lens.fov, 50.0);
    near(director.layers.zoom.look_scale(), 0.466_307_7 / 0.767_327);
    director.layers.zoom.aiming = false;
    assert_eq!(step(&mut director, 2.0).lens.fov, 75.0);
    assert_eq!(director.layers.zoom.look_scale(), 1.0);
}

#[test]
fn aiming_never_widens_a_long_lens_and_zooms_a_flat_view() {
    let aimed = |lens| {
        let mut director = showing(Rig::default().with_lens(lens));
        director.layers.zoom.aiming = true;
        step(&mut director, 2.0).lens
    };
    assert_eq!(aimed(Lens::perspective(30.0)).fov, 30.0);
    near(aimed(Lens::orthographic(767.327)).size, 466.3077);
}

#[test]
fn a_punch_is_15_degrees_out_in_a_twentieth_and_back_in_three_tenths() {
    let mut director = director();
    director.layers.zoom.punch(1.0).unwrap();
    near(step(&mut director, 0.05).lens.fov, 90.0);
    assert_eq!(director.steady_shot().unwrap().lens.fov, 75.0);
    near(step(&mut director, 0.15).lens.fov, 82.5);
    assert_eq!(step(&mut director, 0.15).lens.fov, 75.0);
}

#[test]
fn punches_add_to_the_aim_zoom_and_to_each_other_within_a_limit() {
    let mut director = director();
    director.layers.zoom.aiming = true;
    step(&mut director, 2.0);
    (0..100).for_each(|_| director.layers.zoom.punch(1.0).unwrap());
    near(step(&mut director, 0.05).lens.fov, 50.0 + 2.0 * 15.0);
}

fn focused_on(subject: Vec3) -> Director {
    let mut rig = fixed(Vec3::ZERO);
    rig.look_at(subject);
    let mut director = showing(rig);
    let camera = director.live().unwrap();
    director[camera].effects.push(DepthOfField::default().into());
    director
}

#[test]
fn blur_fades_in_round_the_subject_and_out_again() {
    let mut director = focused_on(Vec3::NEG_Z * 8.0);
    step(&mut director, 0.1);
    let blur = director.layers.autofocus.blur().unwrap();
    near(blur.amount, 0.05);
    near(blur.near, 6.5);
    near(blur.far, 9.5);
    director.add(fixed(Vec3::X));
    step(&mut director, 0.1);
    near(director.layers.autofocus.blur().unwrap().amount, 0.025);
    step(&mut director, 1.0);
    assert_eq!(director.layers.autofocus.blur(), None);
}

#[test]
fn focus_is_pulled_to_the_point_that_the_view_turns_to() {
    let mut director = focused_on(Vec3::NEG_Z * 2.0);
    step(&mut director, 1.0);
    director.layers.focus.turn_to(Vec3::X * 32.0, Glance::default()).unwrap();
    step(&mut director, 0.0);
    step(&mut director, 0.1);
    near(director.layers.autofocus.blur().unwrap().focus, 8.0);
}

#[test]
fn focus_is_at_the_depth_of_a_subject_that_is_off_centre() {
    let mut director = showing(Rig::follow().with_effect(DepthOfField::default()));
    let camera = director.live().unwrap();
    director[camera].aim = None;
    director[camera].track(Vec3::ZERO);
    step(&mut director, DT);
    near(director.layers.autofocus.blur().unwrap().focus, 5.0);
}

#[test]
fn each_grip_drifts_more_than_the_last_and_within_its_limits() {
    let sways = [Grip::Braced, Grip::Standing, Grip::Walking, Grip::Running].map(|grip| {
        let handheld = Handheld::from(grip);
        let mut director = showing(Rig::default().with_effect(handheld));
        let shots = play(&mut director, 3600, frame());
        assert_eq!(director.steady_shot().unwrap().eye(), Default::default());
        let yaws = shots.iter().map(|shot| shot.rotation.to_scaled_axis().y.to_degrees().abs());
        let most = yaws.fold(0.0, f32::max);
        assert!((0.5..=1.0).contains(&(most / handheld.max_turn.y)), "{grip:?}: {most}");
        most
    });
    assert!(sways.is_sorted());
}

#[test]
fn handheld_drift_is_smooth_after_a_day_and_the_same_at_any_frame_rate() {
    let run = |fps: usize| {
        let mut director = showing(Rig::default().with_effect(Handheld::default()));
        step(&mut director, 86_400.0);
        play(&mut director, 2 * fps, Frame::new(1.0 / fps as f32))
    };
    let (slow, fast) = (run(30), run(240));
    assert!(slow[59].forward().distance(fast[479].forward()) < 1e-5);
    let point = |i: usize| fast[i].to_screen(Vec3::NEG_Z * 10.0).unwrap();
    assert!((2..480).all(|i| (point(i) - 2.0 * point(i - 1) + point(i - 2)).length() < 0.05));
}

#[test]
fn comfort_stills_a_handheld_camera() {
    let mut director = showing(Rig::default().with_effect(Handheld::default()));
    let shot = director.update(Frame { comfort: Comfort::STILL, ..Frame::new(DT) }, &OpenSpace);
    assert_eq!(shot.eye(), Default::default());
}

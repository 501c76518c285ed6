//! Trauma, continuous and timed shake.

use crate::common::DT;
use crate::{director, near, play};
use jibcam::effect::{Noise, ShakeProfile, Shaker};
use jibcam::glam::{Quat, Vec3};
use jibcam::{Clock, Comfort, Director, Frame, OpenSpace};

/// A director whose noise is all to the right, so that its x is the shake's strength.
fn gauge() -> Director {
    let mut director = director();
    director.layers.shake.profile.noise = Some(Noise::new(|_, axis| f32::from(axis == 0)));
    director
}

fn after(director: &mut Director, seconds: f32) -> f32 {
    director.update(Frame::new(seconds), &OpenSpace).position.x
}

#[test]
fn strength_is_trauma_squared_and_trauma_loses_one_and_a_half_a_second() {
    let mut director = gauge();
    director.add_trauma(1.0);
    near(after(&mut director, 0.2), 0.5 * 0.7 * 0.7);
    near(after(&mut director, 0.4), 0.5 * 0.1 * 0.1);
    assert_eq!(after(&mut director, 0.1), 0.0);
}

#[test]
fn full_shake_uses_six_axes_up_to_half_a_metre_and_five_degrees() {
    let mut director = director();
    director.layers.shake.start(1.0).unwrap();
    let (mut shift, mut turn) = (Vec3::ZERO, Vec3::ZERO);
    for shot in play(&mut director, 3600, Frame::new(DT)) {
        let degrees = shot.rotation.to_scaled_axis().map(f32::to_degrees);
        assert!(shot.position.length() <= 0.5001 && degrees.length() <= 5.001);
        (shift, turn) = (shift.max(shot.position.abs()), turn.max(degrees.abs()));
    }
    assert!(shift.cmpgt(Vec3::new(0.4, 0.4, 0.2)).all() && turn.min_element() > 4.0);
}

#[test]
fn the_noise_is_smooth() {
    let mut director = director();
    director.layers.shake.start(1.0).unwrap();
    let shots = play(&mut director, 4000, Frame::new(0.001));
    assert!(shots.windows(2).all(|pair| pair[0].position.distance(pair[1].position) < 0.07));
}

#[test]
fn a_weak_shake_adds_to_a_strong_one_and_the_view_returns_exactly_to_rest() {
    let mut director = gauge();
    let rest = director.update(Frame::new(DT), &OpenSpace);
    director.add_trauma(Shaker::HEAVY);
    after(&mut director, 0.1);
    director.add_trauma(Shaker::LIGHT);
    director.layers.shake.shake_for(0.1, 0.3).unwrap();
    near(after(&mut director, 0.1), 0.5 * 0.6 * 0.6 + 0.1);
    assert_eq!(play(&mut director, 25, Frame::new(DT))[24], rest);
    assert!(!director.layers.shake.is_active());
}

#[test]
fn one_seed_gives_one_shake_at_any_frame_rate() {
    let run = |seed, fps: usize| {
        let mut director = director();
        director.layers.shake.profile.seed = seed;
        director.add_trauma(1.0);
        play(&mut director, fps / 5, Frame::new(1.0 / fps as f32)).pop().unwrap().position
    };
    assert_eq!(run(3, 60), run(3, 60));
    assert!(run(3, 30).distance(run(3, 240)) < 1e-3);
    assert!(run(3, 60).distance(run(4, 60)) > 0.01);
}

#[test]
fn each_bout_differs_but_none_depends_on_when_it_starts() {
    let bouts = |wait: usize| {
        let mut director = director();
        [(); 2].map(|()| {
            play(&mut director, 60 + wait, Frame::new(DT));
            director.add_trauma(1.0);
            after(&mut director, DT)
        })
    };
    assert_eq!(bouts(0), bouts(17));
    assert_ne!(bouts(0)[0], bouts(0)[1]);
}

#[test]
fn continuous_shake_lasts_until_it_is_stopped_and_then_dies_away() {
    let mut director = gauge();
    director.layers.shake.start(0.6).unwrap();
    near(after(&mut director, 100.0), 0.5 * 0.36);
    director.layers.shake.stop();
    near(after(&mut director, 0.2), 0.5 * 0.09);
    assert_eq!(after(&mut director, 0.21), 0.0);
}

#[test]
fn a_call_may_bring_its_own_decay() {
    let mut director = gauge();
    director.layers.shake.add_fading(1.0, 5.0).unwrap();
    near(after(&mut director, 0.1), 0.5 * 0.25);
    assert_eq!(after(&mut director, 0.11), 0.0);
}

#[test]
fn timed_shakes_add_up_to_twice_the_strongest_and_end_on_time() {
    let mut director = gauge();
    director.layers.shake.shake_for(0.1, 0.3).unwrap();
    director.layers.shake.shake_for(0.05, 0.3).unwrap();
    near(after(&mut director, 0.05), 0.15);
    (0..1000).for_each(|_| director.layers.shake.shake_for(0.01, 0.25).unwrap());
    near(after(&mut director, 0.05), 0.2);
    assert!(after(&mut director, 0.19) > 0.0);
    assert_eq!(after(&mut director, 0.011), 0.0);
}

#[test]
fn shake_stays_out_of_the_steady_view() {
    let mut director = director();
    director.add_trauma(1.0);
    assert_ne!(after(&mut director, DT), 0.0);
    let steady = director.steady_shot().unwrap();
    assert_eq!((steady.position, steady.rotation), (Vec3::ZERO, Quat::IDENTITY));
}

#[test]
fn shake_stops_with_the_game_unless_it_runs_on_real_time() {
    let paused = Frame { game_dt: 0.0, ..Frame::new(1.0) };
    for (clock, left) in [(Clock::Game, 1.0), (Clock::Real, 0.0)] {
        let mut director = director();
        director.layers.shake.profile.clock = clock;
        director.add_trauma(1.0);
        director.update(paused, &OpenSpace);
        assert_eq!(director.layers.shake.trauma(), left);
    }
}

#[test]
fn comfort_scales_shake_and_can_take_out_its_roll() {
    let run = |comfort| {
        let mut director = director();
        director.add_trauma(1.0);
        director.update(Frame { comfort, ..Frame::new(DT) }, &OpenSpace)
    };
    let full = run(Comfort::default());
    let gentle = run(Comfort { shake: 0.5, roll: 0.0, ..Comfort::default() });
    assert_eq!(gentle.position, full.position / 2.0);
    assert!(full.rotation.z != 0.0 && gentle.rotation.z == 0.0);
    assert_eq!(run(Comfort::STILL).eye(), Default::default());
}

#[test]
fn flat_shake_is_six_pixels_in_the_plane_for_a_quarter_second() {
    let mut director = director();
    director.layers.shake.profile = ShakeProfile::flat();
    director.add_trauma(1.0);
    let shots = play(&mut director, 16, Frame::new(DT));
    assert!(shots.iter().all(|shot| shot.position.z == 0.0 && shot.rotation == Quat::IDENTITY));
    let most = shots.iter().map(|shot| shot.position.length()).fold(0.0, f32::max);
    assert!((2.0..=6.0).contains(&most), "{most}");
    assert_eq!(shots[15].position, Vec3::ZERO);
}

#[test]
fn bad_calls_change_nothing() {
    let mut shaker = Shaker::default();
    shaker.add_trauma(f32::NAN);
    for bad in [f32::NAN, f32::INFINITY, -1.0] {
        assert_eq!(shaker.start(bad).unwrap_err().setting, "trauma");
        assert_eq!(shaker.shake_for(0.1, bad).unwrap_err().setting, "duration");
        assert_eq!(shaker.shake_for(bad, 0.3).unwrap_err().setting, "distance");
        assert_eq!(shaker.add_fading(0.5, bad).unwrap_err().setting, "decay");
    }
    assert!(!shaker.is_active());
}

//! Screen zones.

use jibcam::glam::Vec2;
use jibcam::zone::{Band, ScreenZones};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn band() -> Band {
    Band { place: 0.0, dead: [-1.0, 2.0], soft: [-4.0, 5.0], hard: [-7.0, 8.0], half_life: 0.2 }
}

/// The same rule by brute force, in very small steps.
fn stepped(at: f32, travel: f32, dt: f32) -> f32 {
    let (mut at, steps) = (f64::from(at), 20_000);
    let rate = f64::from(dt) * 2_f64.ln() / 0.2;
    for _ in 0..steps {
        let gap = (at - at.clamp(-1.0, 2.0)) + 3.0 * (at - at.clamp(-4.0, 5.0));
        at = (at + (f64::from(travel) - rate * gap) / f64::from(steps)).clamp(-7.0, 8.0);
    }
    at as f32
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn one_long_step_equals_many_short_ones(
        at in -7.0_f32..8.0, travel in -40.0_f32..40.0, dt in 0.0_f32..1.0,
    ) {
        prop_assert!((band().trail(at, travel, dt) - stepped(at, travel, dt)).abs() < 0.01);
    }

    #[test]
    fn a_settled_target_stays_where_it_is(velocity in -90.0_f32..90.0) {
        let at = band().steady(velocity);
        prop_assert!((band().trail(at, velocity * 0.1, 0.1) - at).abs() < 1e-4);
    }
}

#[test]
fn half_the_gap_to_the_dead_zone_closes_in_a_half_life() {
    assert!((band().trail(4.0, 0.0, 0.2) - 3.0).abs() < 1e-5);
    assert!((band().trail(-3.0, 0.0, 0.2) + 2.0).abs() < 1e-5);
}

#[test]
fn a_long_frame_never_pulls_past_the_dead_zone() {
    assert!((2.0..2.001).contains(&band().trail(8.0, 0.0, 5.0)));
    assert_eq!(band().trail(6.0, 0.0, 0.0), 6.0);
}

#[test]
fn no_half_life_holds_the_target_at_the_dead_zone() {
    assert_eq!(Band { half_life: 0.0, ..band() }.trail(0.0, 6.0, 0.01), 2.0);
}

#[test]
fn zones_nest_and_end_at_the_picture() {
    let zones = ScreenZones {
        screen_position: Vec2::new(0.25, 0.75),
        dead_zone: Vec2::new(0.25, 1.5),
        soft_zone: Vec2::ZERO,
        hard_limits: Vec2::new(1.0, 0.25),
        ..ScreenZones::default()
    };
    let [dead, soft, hard] = zones.rectangles();
    assert_eq!(dead, [Vec2::new(0.125, 0.625), Vec2::new(0.375, 0.875)]);
    assert_eq!(soft, dead);
    assert_eq!(hard, [Vec2::new(0.0, 0.625), Vec2::new(0.75, 0.875)]);
}

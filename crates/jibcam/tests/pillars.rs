//! The orbit among pillars that stand anywhere, from any start.

mod common;

use common::{HEAD, Level, frame};
use jibcam::glam::{Vec2, Vec3};
use jibcam::{Director, Rig, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn orbiting_from_rest_is_gentle_and_keeps_the_subject(
        pillars in prop::collection::vec((0.0..6.3_f32, 1.5..5.5_f32, 0.3..1.5_f32, any::<bool>()), 1..6),
        speed in prop_oneof![-90.0..-10.0_f32, 10.0..90.0_f32, Just(90.0)],
    ) {
        let mut level = Level::default();
        for (angle, distance, width, square) in pillars {
            let foot = Vec3::new(angle.sin(), 0.0, angle.cos()) * distance;
            if square {
                level.add_box(foot + Vec3::Y * 3.0, Vec3::new(width, 6.0, width));
            } else {
                level.add_pillar(foot, width, 6.0);
            }
        }
        let mut director = Director::default();
        let camera = director.add(Rig::third_person());
        director[camera].track(Vec3::ZERO);
        let mut last = director.update(frame(), &level).position.distance(HEAD);
        let mut hidden = 0;
        for i in 0..240 {
            director[camera].look(Vec2::X * speed / 60.0);
            let shot = director.update(frame(), &level);
            let distance = shot.position.distance(HEAD);
            prop_assert!((-1.0..=0.25).contains(&(distance - last)), "{last} to {distance} in frame {i}");
            prop_assert!(level.overlap(shot.position, shot.near_radius()).is_none());
            hidden = if level.ray(HEAD, shot.position).is_some() { hidden + 1 } else { 0 };
            prop_assert!(hidden <= 30);
            last = distance;
        }
    }
}

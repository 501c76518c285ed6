//! A director under random use, and its walls.

mod common;

use common::{DT, HEAD, fixed, floor, frame};
use jibcam::glam::{Vec2, Vec3};
use jibcam::{Blend, CameraId, Director, Event, Frame, OpenSpace, Rig, Shot};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Debug, Clone)]
enum Action {
    Add { place: [f32; 3], kind: u8 },
    Remove(usize),
    Switch(usize, f32),
    Priority(usize, i32),
    Warp([f32; 3]),
    Snap,
    Step(f32),
}

fn action() -> impl Strategy<Value = Action> {
    let place = || [-10.0..10.0_f32, 1.0..6.0_f32, -10.0..10.0_f32];
    let duration = prop_oneof![Just(0.0), 0.5..2.0_f32];
    prop_oneof![
        3 => (place(), 0..4_u8).prop_map(|(place, kind)| Action::Add { place, kind }),
        2 => any::<usize>().prop_map(Action::Remove),
        4 => (any::<usize>(), duration).prop_map(|(which, time)| Action::Switch(which, time)),
        4 => (any::<usize>(), -3..3).prop_map(|(which, rank)| Action::Priority(which, rank)),
        1 => place().prop_map(Action::Warp),
        1 => Just(Action::Snap),
        60 => prop_oneof![1 => Just(0.0), 30 => 0.004..0.04_f32, 1 => 0.5..5.0_f32].prop_map(Action::Step),
    ]
}

#[derive(Clone, Default)]
struct Game {
    director: Director,
    cameras: Vec<CameraId>,
    target: Vec3,
}

impl Game {
    /// Returns the shot if the action was a step.
    fn act(&mut self, action: &Action) -> Option<Shot> {
        let pick = |which: usize| self.cameras.get(which % self.cameras.len().max(1)).copied();
        match *action {
            Action::Add { place, kind } => {
                let rig = match kind {
                    0 => Rig::follow(),
                    1 => Rig::third_person(),
                    _ => fixed(self.target + Vec3::from(place) * Vec3::new(1.0, 3.0, 1.0)),
                };
                self.cameras.push(self.director.add(rig));
            }
            Action::Remove(which) => {
                let id = pick(which)?;
                self.cameras.retain(|other| *other != id);
                self.director.remove(id);
            }
            Action::Switch(which, time) => {
                self.director.switch_to(pick(which)?, Some(Blend::over(time)))
            }
            Action::Priority(which, rank) => self.director.set_priority(pick(which)?, rank),
            Action::Warp(offset) => {
                self.target += Vec3::from(offset);
                self.director.warp(offset.into());
            }
            Action::Snap => self.director.snap(),
            Action::Step(dt) => {
                self.target += Vec3::X * dt;
                let mut feed = |_, rig: &mut Rig| rig.track(self.target);
                return Some(*self.director.update_with(Frame::new(dt), &OpenSpace, &mut feed));
            }
        }
        None
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_use_is_finite_continuous_paired_and_repeatable(
        actions in prop::collection::vec(action(), 1000..2000),
    ) {
        let (mut game, mut twin) = (Game::default(), None::<Game>);
        let (mut last, mut open) = (None::<Vec3>, 0);
        for (index, action) in actions.iter().enumerate() {
            let shot = game.act(action);
            match &mut twin {
                Some(twin) => prop_assert_eq!(twin.act(action), shot),
                None if index == 500 => twin = Some(game.clone()),
                None => {}
            }
            let (Some(shot), Action::Step(dt)) = (shot, action) else { continue };
            prop_assert!(shot.is_usable());
            if let Some(last) = last.filter(|_| !shot.cut) {
                // No blend here covers more than 150 units in half a second.
                let moved = shot.position.distance(last + game.director.warped());
                prop_assert!(moved <= 500.0 * dt + 0.01, "{moved} in {dt} s at action {index}");
            }
            last = game.director.shot().map(|shot| shot.position);
            for event in game.director.events() {
                open += i32::from(*event == Event::BlendStarted);
                open -= i32::from(matches!(event, Event::BlendEnded { .. }));
                prop_assert!((0..=1).contains(&open));
            }
            prop_assert_eq!(open == 1, game.director.is_blending());
        }
        let winner = game.director.add_ranked(fixed(Vec3::ONE), 3, true);
        let shot = game.act(&Action::Step(5.0)).unwrap();
        prop_assert_eq!((game.director.live(), shot.position), (Some(winner), Vec3::ONE));
    }
}

#[test]
fn interruptions_in_every_frame_keep_the_velocity_continuous() {
    let mut director = Director::default();
    let cameras = [Vec3::ZERO, Vec3::X * 10.0, Vec3::Z * 10.0].map(|it| director.add(fixed(it)));
    director.default_blend.transition = jibcam::motion::Transition::Linear;
    let mut path = vec![director.update(frame(), &OpenSpace).position];
    for i in 0..3000 {
        director.switch_to(cameras[i / (1 + i / 100) % 3], None);
        path.push(director.update(frame(), &OpenSpace).position);
    }
    // The first blend is not an interruption, and is as abrupt as its easing.
    let jolts = path[5..].windows(3).map(|it| (it[2] - 2.0 * it[1] + it[0]).length() / DT);
    assert!(jolts.fold(0.0, f32::max) < 3.0);
}

#[test]
fn a_waking_camera_settles_at_the_live_cameras_speed() {
    let mut director = Director::default();
    let [sleeper, live] = [Rig::follow(), Rig::follow()].map(|it| director.add(it));
    let play = |director: &mut Director, i: u16| {
        let mut feed = |_, rig: &mut Rig| rig.track(Vec3::X * 20.0 * DT * f32::from(i));
        director.update_with(frame(), &OpenSpace, &mut feed).position
    };
    (0..200).for_each(|i| _ = play(&mut director, i));
    assert!(director[sleeper].shot().is_none(), "an idle camera never ran");
    director.switch_to(sleeper, None);
    play(&mut director, 200);
    let [woken, settled] = [sleeper, live].map(|id| director[id].shot().unwrap().position);
    assert!(woken.abs_diff_eq(settled, 0.01));
}

#[test]
fn a_wall_stops_the_camera_by_its_margin_and_lets_go_after_a_hold() {
    let (mut level, mut director) = (floor(), Director::default());
    level.add_box(Vec3::new(0.0, 3.0, 3.5), Vec3::new(20.0, 6.0, 1.0));
    let camera = director.add(Rig::third_person());
    director[camera].track(Vec3::ZERO);
    director[camera].set_look(Vec2::ZERO);
    for _ in 0..3 {
        assert!((director.update(frame(), &level).position.z - 2.7).abs() < 1e-4);
    }
    let open = floor();
    let distances: Vec<_> =
        (0..300).map(|_| director.update(frame(), &open).position.distance(HEAD)).collect();
    assert!((distances[18] - 2.7).abs() < 1e-4, "it holds for 0.35 s");
    assert!((distances[38] - 3.85).abs() < 0.1, "half is won back by 0.65 s, the 39th frame");
    assert!((distances[299] - 5.0).abs() < 1e-3);
}

#[test]
fn shake_never_enters_a_wall_and_stays_out_of_the_steady_view() {
    let (mut level, mut director) = (floor(), Director::default());
    level.add_box(Vec3::new(0.7, 3.0, 0.0), Vec3::new(1.0, 6.0, 20.0));
    director.add(fixed(HEAD));
    let mut farthest: f32 = 0.0;
    for _ in 0..600 {
        director.add_trauma(1.0);
        let shot = director.update(frame(), &level);
        assert!(shot.corners(shot.lens.near).iter().all(|corner| corner.x < 0.2));
        assert_eq!(director.steady_shot().unwrap().position, HEAD);
        farthest = farthest.min(shot.position.x);
    }
    assert!(farthest < -0.15, "it still shakes away from the wall");
}

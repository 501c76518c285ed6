//! Sequences, automatic shots and split screen.

mod common;

use std::cell::Cell;

use common::{DT, Level, fixed, frame};
use jibcam::aim::LookAt;
use jibcam::bounds::Bounds;
use jibcam::choose::{
    BestShot, Candidate, Choice, Patience, Sequence, SequenceEvent, SequenceShot,
};
use jibcam::glam::{UVec2, Vec2, Vec3};
use jibcam::split::{DynamicSplit, Layout};
use jibcam::{Blend, CameraId, Director, Frame, Hit, OpenSpace, Rig, World};

fn cutscene(holds: &[f32]) -> (Director, CameraId, Sequence) {
    let (mut director, mut sequence) = (Director::default(), Sequence::default());
    let game = director.add_ranked(Rig::default(), 50, true);
    for &hold in holds {
        let camera = director.add_ranked(Rig::dolly(), 0, false);
        sequence.shots.push(SequenceShot { camera, hold, blend: Some(Blend::cut()) });
    }
    sequence.play();
    (director, game, sequence)
}

fn run(
    director: &mut Director,
    sequence: &mut Sequence,
    frames: usize,
) -> Vec<(usize, SequenceEvent)> {
    let step = |index| {
        let event = sequence.update(director, &frame());
        director.update(frame(), &OpenSpace);
        event.map(|event| (index, event))
    };
    (0..frames).filter_map(step).collect()
}

#[test]
fn a_sequence_keeps_time_and_hands_back() {
    let (mut director, game, mut sequence) = cutscene(&[0.51, 0.0, 0.49]);
    let shot = SequenceEvent::Shot;
    let end = SequenceEvent::Finished { skipped: false };
    let events = run(&mut director, &mut sequence, 400);
    assert_eq!(events, [(0, shot(0)), (31, shot(1)), (331, shot(2)), (360, end)]);
    assert_eq!(director.live(), Some(game));
}

#[test]
fn a_looping_sequence_passes_over_removed_cameras_until_it_is_skipped() {
    let (mut director, game, mut sequence) = cutscene(&[0.5, 0.5, 0.5]);
    sequence.looping = true;
    director.remove(sequence.shots[1].camera);
    let events: Vec<_> = run(&mut director, &mut sequence, 100).iter().map(|it| it.1).collect();
    assert_eq!(events, [0, 2, 0, 2].map(SequenceEvent::Shot));
    sequence.paused = true;
    assert_eq!(run(&mut director, &mut sequence, 100), []);
    assert!(
        (director[sequence.shots[2].camera].playhead().unwrap().time() - 9.0 * DT).abs() < 1e-4
    );
    sequence.skip();
    let end = SequenceEvent::Finished { skipped: true };
    assert_eq!(run(&mut director, &mut sequence, 9), [(0, end)]);
    assert_eq!(director.live(), Some(game));
}

#[test]
fn a_switch_by_the_game_ends_a_sequence() {
    let (mut director, game, mut sequence) = cutscene(&[1.0, 1.0]);
    run(&mut director, &mut sequence, 10);
    director.switch_to(game, None);
    let end = SequenceEvent::Finished { skipped: true };
    assert_eq!(run(&mut director, &mut sequence, 200), [(0, end)]);
}

#[test]
fn a_choice_waits_for_its_delay_and_its_shortest_shot() {
    let mut director = Director::default();
    let [a, b] = [(); 2].map(|()| Some(director.add(Rig::default())));
    let (mut choice, patience) = (Choice::default(), Patience { delay: 0.5, min_shot_time: 1.0 });
    let wishes = [a, b, b, b, b, b, b, b, b, a, b, a, a];
    let shown = wishes.map(|wish| choice.update(wish, &patience, 0.25));
    assert_eq!(shown, [a, a, a, a, b, b, b, b, b, b, b, b, a]);
}

struct Counted(Level, Cell<usize>);

impl World for Counted {
    fn ray(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        self.1.set(self.1.get() + 1);
        self.0.ray(from, to)
    }

    fn sweep(&self, _: Vec3, _: Vec3, _: f32) -> Option<Hit> {
        unreachable!("only rays are needed")
    }

    fn overlap(&self, _: Vec3, _: f32) -> Option<Vec3> {
        unreachable!("only rays are needed")
    }
}

#[test]
fn the_best_shot_goes_by_sight_then_priority_then_distance_within_its_budget() {
    let mut world = Counted(Level::default(), Cell::new(0));
    world.0.add_box(Vec3::ZERO, Vec3::new(1.0, 20.0, 200.0));
    let mut director = Director::default();
    let spots = [(-20.0, 1), (-6.0, 0), (30.0, 0), (8.0, 0)].into_iter().chain([(90.0, 0); 20]);
    let candidates: Vec<_> = spots
        .map(|(x, priority)| {
            let rig = fixed(Vec3::new(x, 3.0, 0.0)).with_aim(LookAt::default());
            Candidate { camera: director.add_ranked(rig, 0, false), priority }
        })
        .collect();
    let (mut best, mut changes) = (BestShot::default(), Vec::new());
    for index in 0..240 {
        let mut feed = |_, rig: &mut Rig| rig.track(Vec3::X * if index < 100 { -4.0 } else { 4.0 });
        world.1.set(0);
        let choice = best.update(&candidates, &mut director, frame(), &world, &mut feed);
        assert!(index == 0 || world.1.get() <= 6);
        if changes.last().is_none_or(|(_, last)| *last != choice) {
            changes.push((index, choice));
        }
    }
    assert_eq!(changes.len(), 2);
    assert_eq!(
        (changes[0].1, changes[1].1),
        (Some(candidates[0].camera), Some(candidates[3].camera))
    );
    assert!((111..126).contains(&changes[1].0));
}

#[test]
fn panes_tile_the_screen_without_overlap() {
    let screen = UVec2::new(101, 57);
    for layout in [Layout::Auto, Layout::SideBySide, Layout::Stacked] {
        for players in 1..=4 {
            let panes: Vec<_> = (0..5).filter_map(|i| layout.pane(i, players, screen, 0)).collect();
            assert_eq!(panes.len(), players);
            for pixel in (0..101 * 57).map(|i| UVec2::new(i % 101, i / 101)) {
                let over =
                    panes.iter().filter(|it| pixel.wrapping_sub(it.position).cmplt(it.size).all());
                assert_eq!(over.count(), 1);
            }
        }
    }
    assert_eq!(Layout::Stacked.pane(1, 2, screen, 5).unwrap().position, UVec2::new(0, 31));
    assert_eq!(Layout::Auto.pane(0, 5, screen, 0), None);
}

fn shots_of(players: [Vec3; 2]) -> [jibcam::Shot; 2] {
    players.map(|player| {
        let body = jibcam::body::Follow { offset: Vec3::new(0.0, 10.0, 7.0), ..Default::default() };
        let mut rig = Rig::follow().with_body(body);
        rig.track(player);
        rig.update(Frame::new(DT), &OpenSpace)
    })
}

#[test]
fn a_dynamic_split_opens_with_no_seam_and_keeps_each_player_on_their_side() {
    for heading in (0..12).map(|step| Vec2::from_angle(step as f32 * 0.52)) {
        let (mut split, mut last) = (DynamicSplit::default(), shots_of([Vec3::ZERO; 2]));
        let mut was_split = false;
        for step in 0..1500 {
            let players = [Vec3::ZERO, Vec3::new(heading.x, 0.0, heading.y) * step as f32 * 0.04];
            let mut shots = shots_of(players);
            let divider = split.update(&mut shots, 0.5, [None; 2]);
            assert!(divider.is_some() || !was_split && shots[0].position == shots[1].position);
            for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
                assert!(shots[index].position.distance(last[index].position) < 0.045);
                let pixel = shots[index].to_screen(players[index] + common::HEAD).unwrap();
                assert!((pixel / shots[0].viewport - 0.5).abs().max_element() < 0.251);
                assert!(divider.is_none_or(|it| (pixel - it.point).dot(it.normal) * side > 100.0));
            }
            assert!(was_split || divider.is_none_or(|it| it.strength < 0.01));
            (last, was_split) = (shots, divider.is_some());
        }
        assert!(was_split);
    }
}

#[test]
fn a_dynamic_split_does_not_flicker_at_its_threshold() {
    let mut split = DynamicSplit::default();
    let mut at =
        |x: f32| split.update(&mut shots_of([Vec3::ZERO, Vec3::X * x]), 0.5, [None; 2]).is_some();
    let threshold = (0..9000).map(|step| step as f32 * 0.01).find(|x| at(*x)).unwrap();
    assert!((0..100).all(|step| at(threshold + 0.3 * (step as f32).sin())));
    assert!(!at(threshold * 0.8));
}

#[test]
fn a_dynamic_split_keeps_both_views_inside_an_l_shaped_room() {
    let corners = [(0, 0), (9000, 0), (9000, 1500), (2500, 1500), (2500, 9000), (0, 9000)];
    let room = Bounds::polygon(&corners.map(|(x, y)| Vec2::new(x as f32, y as f32))).unwrap();
    let mut split = DynamicSplit::default();
    for step in 0..200 {
        let way = step as f32 * 20.0;
        let mut shots = [(1200.0 + way, 900.0), (1500.0, 700.0 + way)].map(|(x, y)| {
            let mut rig = Rig::follow_2d(1080.0);
            rig.bounds = Some(room.clone());
            rig.track(Vec3::new(x, y, 0.0));
            rig.update(frame(), &OpenSpace)
        });
        let divider = split.update(&mut shots, 0.5, [Some(&room); 2]);
        assert!(step > 0 || divider.is_none());
        for corner in shots.map(|shot| shot.corners(1.0)).concat() {
            assert!(corner.x.min(corner.y) > -0.5 && (corner.x < 2500.5 || corner.y < 1500.5));
        }
    }
}

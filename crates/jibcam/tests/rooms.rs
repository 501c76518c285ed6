//! Blends from one room to another.

mod common;

use common::{DT, fixed, frame};
use jibcam::bounds::{Bounds, SmallRoom};
use jibcam::glam::{Vec2, Vec3};
use jibcam::{Director, OpenSpace, Rig, Shot};

type Rect = [f32; 4];

const HALL: Rect = [0.0, 0.0, 4000.0, 1080.0];
const SHAFT: Rect = [4000.0, 0.0, 6000.0, 4000.0];
const ISLAND: Rect = [5000.0, 0.0, 7000.0, 1080.0];

fn room(id: u64, [left, bottom, right, top]: Rect) -> Option<Bounds> {
    let mut bounds = Bounds::rectangle(Vec2::new(left, bottom), Vec2::new(right, top)).unwrap();
    bounds.id = id;
    Some(bounds)
}

fn assert_inside(shot: &Shot, rooms: [Rect; 2]) {
    for pixel in (0..=20).flat_map(|x| (0..=20).map(move |y| Vec2::new(x as f32, y as f32))) {
        let Vec3 { x, y, .. } = shot.screen_point(pixel / 20.0 * shot.viewport, 1.0);
        let within =
            |it: &Rect| x > it[0] - 1.5 && y > it[1] - 1.5 && x < it[2] + 1.5 && y < it[3] + 1.5;
        assert!(rooms.iter().any(within), "({x}, {y}) shows");
    }
}

/// Switches between fixed views in two rooms, under shake. Returns the frames that blended.
fn switch(rooms: [Rect; 2], places: [[f32; 2]; 2], small_room: SmallRoom) -> usize {
    let mut director = Director::default();
    let cameras = [0, 1].map(|i| {
        let mut rig = Rig::flat(1080.0);
        rig.pose.position += Vec2::from(places[i]).extend(0.0);
        rig.bounds = room(i as u64 + 1, rooms[i]);
        rig.bounds.as_mut().unwrap().edges.small_room = small_room;
        director.add_ranked(rig, -(i as i32), true)
    });
    director.layers.shake.profile = jibcam::effect::ShakeProfile::flat();
    director.update(frame(), &OpenSpace);
    director.switch_to(cameras[1], None);
    let blended = (0..70).filter(|_| {
        director.add_trauma(1.0);
        let shot = director.update(frame(), &OpenSpace);
        if small_room == SmallRoom::Zoom {
            assert_inside(&shot, rooms);
        }
        director.is_blending()
    });
    blended.count()
}

#[test]
fn a_blend_turns_the_corner_between_two_rooms_either_way() {
    let places = [[1000.0, 540.0], [5000.0, 3000.0]];
    assert_eq!(switch([HALL, SHAFT], places, SmallRoom::Zoom), 59);
    assert_eq!(switch([SHAFT, HALL], [places[1], places[0]], SmallRoom::Zoom), 59);
}

#[test]
fn rooms_that_do_not_touch_cut_unless_the_outside_may_show() {
    let places = [[1000.0, 540.0], [6000.0, 540.0]];
    assert_eq!(switch([HALL, ISLAND], places, SmallRoom::Zoom), 0);
    assert_eq!(switch([HALL, ISLAND], places, SmallRoom::Center), 59);
}

#[test]
fn a_runner_stays_on_screen_and_the_outside_off_it() {
    for way in [1.0, -1.0] {
        let mut director = Director::default();
        let camera = director.add(Rig::follow_2d(1080.0));
        for i in 0..200 {
            let runner = Vec3::new(4000.0 + way * (600.0 * DT * i as f32 - 800.0), 900.0, 0.0);
            director.bounds = if runner.x < 4000.0 { room(1, HALL) } else { room(2, SHAFT) };
            director[camera].track(runner);
            let shot = director.update(frame(), &OpenSpace);
            assert_inside(&shot, [HALL, SHAFT]);
            assert!(shot.sees_sphere(runner, 1.0), "frame {i}");
            assert!(i == 0 || way < 0.0 || !shot.cut, "the way up the shaft is open");
        }
    }
}

#[test]
fn a_blend_between_boxes_stays_in_them_or_cuts() {
    for (gap, blends) in [(0.0, true), (3.0, false)] {
        let mut director = Director::default();
        let cameras = [0.0, 10.0 + gap].map(|x| {
            let place = jibcam::glam::Affine3A::from_translation(Vec3::X * x);
            let mut bounds = Bounds::cuboid(Vec3::splat(10.0)).unwrap().placed(place).unwrap();
            bounds.id = x as u64 + 1;
            let mut rig = fixed(Vec3::X * x);
            rig.bounds = Some(bounds);
            director.add(rig)
        });
        director.update(frame(), &OpenSpace);
        director.switch_to(cameras[0], None);
        director.update(frame(), &OpenSpace);
        assert_eq!(director.is_blending(), blends);
    }
}

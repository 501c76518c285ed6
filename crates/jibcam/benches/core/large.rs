//! Small and large inputs side by side, to show how cost grows.

use std::f32::consts::TAU;
use std::hint::black_box;

use jibcam::body::{Keyframe, Keyframes, Keys, Path, Rail, RailDrive};
use jibcam::bounds::Bounds;
use jibcam::effect::FitGroup;
use jibcam::glam::{Vec2, Vec3};
use jibcam::group::Member;
use jibcam::{Director, Frame, OpenSpace, Rig};

use crate::timer::Timer;
use crate::{Course, DT, time_director};

/// `count` points round a ring with bays in it.
fn ring(count: usize, radius: f32) -> impl Iterator<Item = Vec2> {
    let angles = (0..count).map(move |i| i as f32 / count as f32 * TAU);
    angles.map(move |angle| Vec2::from_angle(angle) * radius * (1.0 + 0.2 * (7.0 * angle).sin()))
}

pub fn run(timer: &Timer, course: &Course) {
    let level = |point: Vec2| Vec3::new(point.x, 3.0, point.y);
    let keep_playing = |director: &mut Director| {
        let id = director.chosen().expect("it has one camera");
        if !director.is_held(id) {
            director.play(id, None);
        }
    };
    for count in [10, 1000] {
        let mut rig = Rig::dolly();
        rig.path = Path::new(ring(count, 20.0).map(level), true).expect("a valid path");
        time_director(timer, course, &format!("rail of {count}, timed"), rig.clone(), keep_playing);
        let rig = rig.with_body(Rail { drive: RailDrive::Target, ..Rail::default() });
        time_director(timer, course, &format!("rail of {count}, tracking"), rig, |_| {});

        let members: Vec<_> = ring(count, 9.0).map(level).collect();
        let mut rig = Rig::follow().with_effect(FitGroup::default());
        timer.time(&format!("group of {count}"), |frame| {
            let placed =
                members.iter().zip(1..).map(|(it, id)| Member::new(id, *it + course.at(frame)));
            rig.group.set(placed);
            rig.track(Vec3::ZERO);
            black_box(rig.update(Frame::new(DT), &OpenSpace));
        });
    }
    for count in [10, 10_000] {
        let key = |(point, i): (Vec2, u16)| Keyframe {
            time: f32::from(i) * 60.0 / count as f32,
            position: level(point),
            ..Keyframe::default()
        };
        let keys = Keys::new(ring(count, 20.0).zip(0..).map(key)).expect("valid keys");
        let rig = Rig::default().with_body(Keyframes { keys, ..Keyframes::default() });
        time_director(timer, course, &format!("{count} keyframes"), rig, keep_playing);

        let mut director = Director::default();
        let cameras: Vec<_> = (0..count).map(|_| director.add(Rig::follow())).collect();
        timer.time(&format!("a change of priority among {count}"), |frame| {
            director.set_priority(cameras[frame * 7919 % count], (frame % 1009) as i32);
        });
    }
    for count in [20, 2000] {
        let mut rig = Rig::follow_2d(6.0);
        rig.bounds = Bounds::polygon(&ring(count, 12.0).collect::<Vec<_>>()).ok();
        time_director(timer, course, &format!("room of {count} vertices"), rig, |_| {});
    }
    let mut rig = Rig::follow();
    rig.bounds = Bounds::cuboid(Vec3::splat(14.0)).ok();
    time_director(timer, course, "box bounds", rig, |_| {});
}

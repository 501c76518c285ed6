//! The cost of one frame through the Rust interface: `cargo bench -p jibcam [FILTER]`.

#[path = "../../tests/common/catalog.rs"]
mod catalog;
mod large;
mod timer;

use std::hint::black_box;

use dolly::prelude::{Arm, CameraRig, LookAt, Position, Smooth, YawPitch};
use jibcam::body::Orbit;
use jibcam::director::BlendPath;
use jibcam::glam::{Vec2, Vec3};
use jibcam::{Blend, Director, Frame, Lens, OpenSpace, Rig};
use timer::Timer;

const DT: f32 = 1.0 / 60.0;

/// A target's course, worked out beforehand so that it is not timed.
struct Course(Vec<Vec3>);

impl Course {
    fn new() -> Self {
        let angle = |step: usize| step as f32 / 1024.0 * std::f32::consts::TAU;
        let point =
            |t: f32| Vec3::new(12.0 * t.sin(), (5.0 * t).sin().abs(), 7.0 * (2.0 * t).sin());
        Self((0..1024).map(angle).map(point).collect())
    }

    fn at(&self, frame: usize) -> Vec3 {
        self.0[frame % 1024]
    }
}

fn main() {
    let (timer, course) = (Timer::from_arguments(), Course::new());
    beside_dolly(&timer, &course);
    for (name, rig) in catalog::rigs() {
        time_director(&timer, &course, name, rig, |_| {});
    }
    time_director(&timer, &course, "follow under full shake", Rig::follow(), |it| {
        it.add_trauma(1.0)
    });
    blends(&timer, &course);
    large::run(&timer, &course);
}

fn time_director(
    timer: &Timer,
    course: &Course,
    name: &str,
    rig: Rig,
    each_frame: impl Fn(&mut Director),
) {
    let mut director = Director::default();
    let camera = director.add(rig);
    timer.time(&format!("director: {name}"), |frame| {
        director[camera].track(course.at(frame));
        director[camera].look(Vec2::new(0.4, 0.0));
        each_frame(&mut director);
        black_box(director.update(Frame::new(DT), &OpenSpace));
    });
}

/// One rig against one `dolly` rig that does the same job.
fn beside_dolly(timer: &Timer, course: &Course) {
    let smoothed =
        || CameraRig::builder().with(Position::new([0.0; 3])).with(Smooth::new_position(1.0));
    let mut theirs: CameraRig =
        smoothed().with(Arm::new([0.0, 2.0, 5.0])).with(LookAt::new([0.0; 3])).build();
    timer.time("follow and look-at: dolly", |frame| {
        theirs.driver_mut::<Position>().position = course.at(frame).to_array().into();
        theirs.driver_mut::<LookAt>().target = (course.at(frame) + Vec3::Y * 1.5).to_array().into();
        black_box(theirs.update(black_box(DT)));
    });
    let mut ours = Rig::follow();
    timer.time("follow and look-at: jibcam", |frame| {
        ours.track(course.at(frame));
        black_box(ours.update(Frame::new(black_box(DT)), &OpenSpace).eye());
    });

    let mut theirs: CameraRig =
        smoothed().with(YawPitch::new()).with(Arm::new([0.0, 0.0, 5.0])).build();
    timer.time("orbit: dolly", |frame| {
        theirs.driver_mut::<Position>().position = course.at(frame).to_array().into();
        theirs.driver_mut::<YawPitch>().rotate_yaw_pitch(0.4, 0.0);
        black_box(theirs.update(black_box(DT)));
    });
    let mut plain = Orbit { stay_above_ground: false, ..Orbit::default() };
    (plain.focus.dead_zone, plain.align.enabled) = (0.0, false);
    let mut ours = Rig::default().with_body(plain);
    timer.time("orbit: jibcam", |frame| {
        ours.track(course.at(frame));
        ours.look(Vec2::new(0.4, 0.0));
        black_box(ours.update(Frame::new(black_box(DT)), &OpenSpace).eye());
    });
}

fn blends(timer: &Timer, course: &Course) {
    let kinds = [
        ("straight", BlendPath::Straight, Lens::default()),
        ("cylindrical", BlendPath::Cylindrical, Lens::default()),
        ("spherical", BlendPath::Spherical, Lens::default()),
        ("to orthographic", BlendPath::Auto, Lens::orthographic(10.0)),
    ];
    for (name, path, lens) in kinds {
        let mut director = Director::default();
        director.default_blend = Blend { path, ..Blend::over(10.0) };
        let cameras =
            [Rig::follow(), Rig::third_person().with_lens(lens)].map(|it| director.add(it));
        timer.time(&format!("blend, with both cameras: {name}"), |frame| {
            director.switch_to(cameras[frame / 600 % 2], None);
            cameras.iter().for_each(|id| director[*id].track(course.at(frame)));
            black_box(director.update(Frame::new(DT), &OpenSpace));
        });
    }
}

//! The flight recorder and its report.

mod common;

use common::{DT, HEAD, Level, fixed, floor, frame, run_stop_circle};
use jibcam::glam::{Quat, Vec3};
use jibcam::inspect::{QueryKind, QueryLog};
use jibcam::record::{MarkKind, Recorder, Space};
use jibcam::{Blend, CameraId, Director, Frame, Lens, OpenSpace, Rig, World};

struct Flight {
    director: Director,
    camera: CameraId,
    recorder: Recorder,
    level: Level,
}

impl Flight {
    fn new(rig: Rig) -> Self {
        let mut director = Director::default();
        let camera = director.add(rig);
        director.role_mut(camera).unwrap().name = "Main".into();
        Self { director, camera, recorder: Recorder::default(), level: Level::default() }
    }

    fn step(&mut self, frame: Frame) {
        self.director.update(frame, &self.level);
        self.recorder.record(&self.director, frame, &self.level);
    }

    /// `each` gets the camera and the seconds since the start of this call.
    fn run(&mut self, frames: u32, mut each: impl FnMut(&mut Rig, f32)) {
        for index in 0..frames {
            each(&mut self.director[self.camera], index as f32 * DT);
            self.step(frame());
        }
    }

    fn spans(&self, kind: MarkKind) -> Vec<(u32, u32)> {
        let frames = |time: f64| (time * 60.0).round() as u32;
        let marks = self.recorder.marks().into_iter().filter(|mark| mark.kind == kind);
        marks.map(|mark| (frames(mark.start), frames(mark.end))).collect()
    }
}

#[track_caller]
fn near(value: impl Into<f64>, expected: f64, tolerance: f64) {
    let value = value.into();
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected}");
}

#[test]
fn circular_motion_has_its_textbook_speed_and_acceleration() {
    let mut flight = Flight::new(Rig::default());
    flight.run(121, |rig, time| {
        rig.pose.position = Quat::from_rotation_y(2.0 * time) * Vec3::Z * 3.0;
        rig.look_at(Vec3::ZERO);
    });
    let figures = flight.recorder.figures();
    near(figures.max_speed, 6.0, 0.01);
    near(figures.max_acceleration, 12.0, 0.05);
    near(figures.max_turn_speed, 114.59, 0.1);
    near(figures.path_length, 12.0, 0.01);
    near(figures.duration, 121.0 / 60.0, 1e-5);
    near(figures.min_distance.unwrap(), 3.0, 1e-4);
    assert_eq!((figures.frames, figures.cuts, figures.max_fov), (121, 0, Some(75.0)));
}

#[test]
fn uneven_frames_add_no_acceleration() {
    let (mut flight, mut time) = (Flight::new(Rig::default()), 0.0);
    for dt in [0.01, 0.04, 0.02, 0.0, 0.03, 0.01, 0.04] {
        time += dt;
        flight.director[flight.camera].pose.position.x = 5.0 * time * time;
        flight.step(Frame::new(dt));
    }
    near(flight.recorder.figures().max_acceleration, 10.0, 0.01);
}

#[test]
fn cuts_warps_and_gaps_are_not_motion() {
    let mut flight = Flight::new(Rig::default());
    flight.run(5, |_, _| {});
    flight.director.warp(Vec3::X * 100.0);
    flight.run(5, |_, _| {});
    flight.director.snap();
    flight.run(5, |rig, _| rig.pose.position = Vec3::Y * 50.0);
    flight.recorder.interrupt();
    flight.run(5, |rig, _| rig.pose.position = Vec3::ZERO);
    let figures = flight.recorder.figures();
    assert_eq!((figures.cuts, figures.max_speed, figures.path_length), (1, 0.0, 0.0));
    assert_eq!(flight.spans(MarkKind::Cut), [(10, 11)]);
}

#[test]
fn an_interrupted_blend_is_two_marks() {
    let mut flight = Flight::new(Rig::default());
    flight.run(10, |_, _| {});
    for name in ["Second", "Third"] {
        let id = flight.director.add(fixed(Vec3::X * name.len() as f32));
        flight.director.role_mut(id).unwrap().name = name.into();
        flight.run(20, |_, _| {});
    }
    assert_eq!(flight.recorder.figures().blends, 2);
    assert_eq!(flight.spans(MarkKind::Blend), [(10, 30), (30, 50)]);
    assert_eq!(flight.spans(MarkKind::Camera), [(0, 10), (10, 30), (30, 50)]);
}

#[test]
fn a_wall_hides_the_subject_and_a_post_does_not() {
    let mut flight = Flight::new(fixed(Vec3::Z * 10.0));
    // Halfway to the subject, so each hides twice its own width of the subject's path.
    flight.level.add_box(Vec3::new(-1.0, 0.0, 5.0), Vec3::new(1.0, 4.0, 0.01));
    flight.level.add_pillar(Vec3::new(1.0, -2.0, 5.0), 0.15, 4.0);
    flight.run(240, |rig, time| rig.look_at(Vec3::X * (2.0 * time - 4.0)));
    let figures = flight.recorder.figures();
    near(figures.time_hidden, 1.0, 0.02);
    near(figures.longest_hidden, 1.0, 0.02);
    assert_eq!(flight.spans(MarkKind::Hidden).len(), 1);
}

#[test]
fn a_flat_recording_measures_in_the_plane() {
    let mut flight = Flight::new(Rig::follow().with_lens(Lens::orthographic(540.0)));
    flight.recorder = Recorder::new(Space::Flat, 100);
    flight.run(3, |rig, _| rig.track(Vec3::ZERO));
    let shot = flight.director.shot().unwrap();
    let gap = (shot.position - shot.subject.unwrap()).truncate().length();
    let figures = flight.recorder.figures();
    assert_eq!(figures.max_distance, Some(gap));
    assert_eq!((figures.max_zoom, figures.max_fov), (Some(2.0), None));
    assert!(flight.recorder.report("").contains("px/s"));
}

#[test]
fn the_guard_is_marked_while_it_holds_the_camera() {
    let mut flight = Flight::new(fixed(Vec3::Y).with_avoidance(Default::default()));
    flight.level = floor();
    for height in [1.0, -0.2, 1.0, -0.1] {
        flight.run(10, |rig, _| rig.pose.position.y = height);
    }
    assert_eq!(flight.spans(MarkKind::GuardPush), [(10, 20), (30, 40)]);
    let (figures, lowest) = (flight.recorder.figures(), flight.recorder.samples()[15].position.y);
    assert_eq!(figures.guard_pushes, 2);
    near(figures.max_guard_push, f64::from(lowest) + 0.2, 0.01);
}

#[test]
fn old_frames_are_dropped_but_their_figures_stay() {
    let mut flight = Flight::new(Rig::default());
    flight.recorder.set_capacity(50);
    let room = flight.recorder.samples().capacity();
    flight.run(1000, |rig, time| rig.pose.position.x = 9.0 * time.min(1.0));
    assert_eq!((flight.recorder.samples().len(), flight.recorder.samples().capacity()), (50, room));
    near(flight.recorder.samples()[0].time, 950.0 / 60.0, 1e-4);
    near(flight.recorder.figures().max_speed, 9.0, 0.01);
    assert!(flight.recorder.report("").contains("its last 50 frames"));
}

#[test]
fn names_stay_text_in_the_page() {
    let name = "</title></script><img src=x onerror='go()'>\"&amp;";
    let mut flight = Flight::new(Rig::default());
    flight.director.role_mut(flight.camera).unwrap().name = name.into();
    flight.run(10, |_, _| {});
    let page = flight.recorder.report(name);
    assert!(!page.contains("<img") && !page.contains("'go()'") && !page.contains("&amp;"));
    assert_eq!(page.matches("</script>").count(), 1);
    // The tab, the heading, the bar, its tooltip and the table.
    assert_eq!(page.matches("&#60;img src=x onerror=&#39;go()&#39;&#62;").count(), 5);
}

#[test]
fn the_page_stays_small_when_every_frame_is_an_event() {
    let mut flight = Flight::new(Rig::default());
    let other = flight.director.add(fixed(Vec3::X));
    flight.director.role_mut(other).unwrap().name = "<".repeat(10_000);
    flight.recorder.set_capacity(100_000);
    for index in 0..100_000 {
        flight.director.switch_to([flight.camera, other][index % 2], Some(Blend::cut()));
        flight.step(frame());
    }
    let size = flight.recorder.report("").len();
    assert!(size < 1_000_000, "{size} bytes");
}

#[test]
fn odd_recordings_give_finite_pages() {
    let mut flight = Flight::new(Rig::default());
    assert!(flight.recorder.report("").contains("Nothing was recorded"));
    for (dt, x) in [(0.0, 0.0), (f32::NAN, 1e11), (-1.0, 0.0), (2e-6, -1e11), (1e30, 0.0)] {
        flight.director[flight.camera].pose.position.x = x;
        flight.step(Frame::new(dt));
        let page = flight.recorder.report("");
        assert!(!page.contains("NaN") && !page.contains("inf"), "{dt}");
    }
}

#[test]
fn logging_queries_changes_no_shot() {
    let mut level = floor();
    level.add_box(Vec3::new(0.0, 2.0, 3.0), Vec3::new(8.0, 4.0, 0.5));
    let mut plain = Director::default();
    let camera = plain.add(Rig::third_person());
    let (mut logged, mut queries) = (plain.clone(), Vec::new());
    for index in 0..30 {
        for director in [&mut plain, &mut logged] {
            director[camera].track(run_stop_circle(index as f32 * DT));
        }
        let shot = logged.update(frame(), &QueryLog::new(&level, &mut queries));
        assert_eq!(shot, plain.update(frame(), &level));
        assert!(!queries.is_empty());
    }
    QueryLog::new(&level, &mut queries).sweep(HEAD, HEAD + Vec3::Z * 5.0, 0.25);
    assert_eq!((queries.len(), queries[0].kind), (1, QueryKind::Sweep));
    near(queries[0].stop.unwrap().z, 2.5, 1e-3);
}

#[test]
fn the_query_log_is_bounded() {
    let mut queries = Vec::new();
    let log = QueryLog::new(&OpenSpace, &mut queries);
    for _ in 0..1000 {
        log.ray(Vec3::ZERO, Vec3::X);
    }
    assert_eq!(queries.len(), QueryLog::MOST);
}

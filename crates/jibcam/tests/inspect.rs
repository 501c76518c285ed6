//! Gizmos, guides and their handles.

mod common;

use common::{HEAD, fixed, frame};
use jibcam::aim::Composer;
use jibcam::body::{Follow, OffsetSpace, Orbit, Path};
use jibcam::glam::{Quat, Vec2, Vec3};
use jibcam::inspect::{Alignment, Guides, Ink, Sketch};
use jibcam::record::Space;
use jibcam::zone::ScreenZones;
use jibcam::{Director, Lens, OpenSpace, Rig, Shot, Target};

fn showing(mut rig: Rig, target: impl Into<Target>) -> Director {
    rig.track(target);
    let mut director = Director::default();
    director.add(rig);
    director.update(frame(), &OpenSpace);
    director
}

fn live(director: &Director) -> &Rig {
    &director[director.live().unwrap()]
}

fn points(director: &Director, ink: Ink) -> Vec<Vec3> {
    Sketch::of(director, Space::Deep).lines(ink).as_flattened().to_vec()
}

fn passes(points: &[Vec3], place: Vec3) -> bool {
    points.iter().any(|point| point.distance(place) < 1e-3)
}

#[test]
fn a_frustum_opens_by_the_field_of_view() {
    let director = showing(fixed(Vec3::X).with_lens(Lens::perspective(90.0)), Vec3::ZERO);
    let view = points(&director, Ink::View);
    assert!(passes(&view, Vec3::X));
    assert!(passes(&view, Vec3::X + Vec3::new(16.0 / 9.0, 1.0, -1.0) * 0.5));
    assert!(passes(&points(&director, Ink::Target), Vec3::ZERO));
}

#[test]
fn an_orbit_is_drawn_on_its_sphere_through_the_camera() {
    let director = showing(Rig::third_person(), Vec3::ZERO);
    let orbit = points(&director, Ink::Body);
    assert!(orbit.iter().all(|point| (point.distance(HEAD) - 5.0).abs() < 1e-3));
    assert!(passes(&orbit, director.shot().unwrap().position));
}

#[test]
fn a_shoulder_arm_runs_from_the_feet_to_the_camera() {
    let director = showing(Rig::shoulder(), Vec3::X);
    let arm = points(&director, Ink::Body);
    assert!(passes(&arm, Vec3::X) && passes(&arm, director.shot().unwrap().position));
}

#[test]
fn a_rail_is_drawn_from_end_to_end() {
    let mut rig = Rig::dolly();
    rig.path = Path::new([Vec3::Y, Vec3::X * 9.0], false).unwrap();
    let rail = points(&showing(rig, Vec3::Z), Ink::Body);
    assert!(passes(&rail, Vec3::Y) && passes(&rail, Vec3::X * 9.0));
}

#[test]
fn a_segment_is_cut_off_where_it_leaves_the_view() {
    let shot = Shot { lens: Lens::perspective(90.0), ..Shot::default() };
    let [from, to] =
        shot.to_screen_segment([Vec3::new(0.0, -1.0, -2.0), Vec3::new(0.0, -1.0, 5.0)]).unwrap();
    assert!(from.abs_diff_eq(Vec2::new(960.0, 810.0), 0.1), "{from}");
    assert!(to.abs_diff_eq(Vec2::new(960.0, 1080.0), 0.1), "{to}");
    assert_eq!(shot.to_screen_segment([Vec3::Z, Vec3::ONE]), None);
}

#[test]
fn the_overhead_view_has_the_camera_below_its_pivot() {
    let turned = Target { rotation: Quat::from_rotation_y(1.0), ..Target::from(Vec3::X) };
    let shot = *showing(Rig::third_person(), turned).shot().unwrap();
    let [camera, pivot] =
        [shot.position, shot.pivot.unwrap()].map(|it| shot.overhead(100.0).to_screen(it).unwrap());
    assert!((camera.x - 50.0).abs() < 0.01 && (pivot.x - 50.0).abs() < 0.01);
    assert!(pivot.y < 50.0 && camera.y > 50.0);
}

#[test]
fn dragging_an_edge_sizes_its_zone_about_the_place() {
    let zones = ScreenZones { screen_position: Vec2::new(0.4, 0.5), ..ScreenZones::default() };
    let rig = fixed(Vec3::Z * 5.0).with_aim(Composer { zones, ..Composer::default() });
    let (guides, reach) = (Guides::of(&showing(rig, Vec3::ZERO)), Vec2::splat(0.01));
    assert!(guides.subject.unwrap().abs_diff_eq(Vec2::new(0.4, 0.5), 1e-3));

    let side = guides.grip(Vec2::new(0.15, 0.4), reach).unwrap();
    assert_eq!(
        (side.setting, side.dragged(Vec2::new(0.1, 0.9))),
        ("soft_zone", Vec2::new(0.6, 0.5))
    );
    assert_eq!(side.dragged(Vec2::new(0.9, 0.9)), Vec2::new(0.0, 0.5));
    let corner = guides.grip(Vec2::new(0.45, 0.45), reach).unwrap();
    assert_eq!(
        (corner.setting, corner.dragged(Vec2::new(0.5, 0.3))),
        ("dead_zone", Vec2::new(0.2, 0.4))
    );
    assert_eq!(guides.grip(Vec2::new(0.55, 0.5), reach), None);
}

#[test]
fn a_zone_of_no_height_opens_either_way() {
    let zones = ScreenZones { dead_zone: Vec2::new(0.4, 0.0), ..ScreenZones::default() };
    let guides = Guides { zones: Some(zones), ..Guides::default() };
    let grip = guides.grip(Vec2::new(0.6, 0.5), Vec2::splat(0.01)).unwrap();
    for y in [0.4, 0.6] {
        assert_eq!(grip.dragged(Vec2::new(0.6, y)), Vec2::new(0.4, 0.2));
    }
}

#[test]
fn an_aligned_follow_camera_stands_at_the_view() {
    let place = Vec3::new(3.0, 4.0, -7.0);
    let target = Target { rotation: Quat::from_scaled_axis(Vec3::ONE), ..Target::from(Vec3::X) };
    for space in [OffsetSpace::World, OffsetSpace::Heading, OffsetSpace::Rotation] {
        let follow =
            |offset| Rig::default().with_body(Follow { offset, space, ..Follow::default() });
        let before = showing(follow(Vec3::Y), target);
        let Some(Alignment::Offset(offset)) = Alignment::of(live(&before), place) else { panic!() };
        assert!(showing(follow(offset), target).shot().unwrap().position.distance(place) < 1e-4);
    }
}

#[test]
fn an_aligned_orbit_takes_the_views_distance_and_pitch() {
    let director = showing(Rig::default().with_body(Orbit::default()), Vec3::ZERO);
    let place = HEAD + Vec3::new(3.0, 3.0, 0.0);
    let Some(Alignment::Orbit { distance, pitch }) = Alignment::of(live(&director), place) else {
        panic!()
    };
    assert!((distance - 18f32.sqrt()).abs() < 1e-4 && (pitch + 45.0).abs() < 1e-3);
    assert_eq!(Alignment::of(live(&showing(Rig::dolly(), Vec3::ZERO)), place), None);
}

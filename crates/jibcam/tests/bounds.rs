//! Rooms and solids that confine a camera.

use jibcam::body::{Follow, FollowStyle};
use jibcam::bounds::{Bounds, BoundsError, MOST_POINTS, SmallRoom};
use jibcam::glam::{Affine3A, DVec2, Quat, Vec2, Vec3, vec2};
use jibcam::{Blend, CameraId, Director, Frame, OpenSpace, Rig, Shot};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const DT: f32 = 1.0 / 60.0;

fn points(list: &[[i32; 2]]) -> Vec<Vec2> {
    list.iter().map(|[x, y]| vec2(*x as f32, *y as f32)).collect()
}

/// A hall that comes from the left below y = 0, and turns up to the right of x = 0.
fn hall(width: i32, height: i32) -> Vec<Vec2> {
    points(&[[-6000, 0], [-6000, -height], [width, -height], [width, 6000], [0, 6000], [0, 0]])
}

fn cave(count: usize, roughness: f32) -> Vec<Vec2> {
    let point = |i: usize| {
        let angle = std::f32::consts::TAU * i as f32 / count as f32;
        let rough = roughness * ((i * i * 7919 % 101) as f32 / 100.0);
        Vec2::from_angle(angle) * (6000.0 + 1500.0 * (5.0 * angle).sin() + rough)
    };
    (0..count).map(point).collect()
}

/// How deep the outline reaches into the view, in pixels of a 1080-line picture, by clipping every
/// edge against it. Infinite for a view that is wholly outside.
fn leak(outline: &[Vec2], shot: &Shot) -> f64 {
    let half = shot.spread().base.as_dvec2();
    let right = (shot.rolled() * Vec3::X).truncate().as_dvec2();
    let local = |point: Vec2| {
        let to = point.as_dvec2() - shot.position.truncate().as_dvec2();
        DVec2::new(to.dot(right), to.dot(right.perp()))
    };
    let edges =
        || (0..outline.len()).map(|i| (local(outline[i]), local(outline[(i + 1) % outline.len()])));
    let winding: f64 = edges().map(|(a, b)| a.angle_to(b)).sum();
    if winding.abs() < 3.0 {
        return f64::INFINITY;
    }
    let cuts = |inset: f64| {
        edges().any(|(a, b)| {
            let [one, other] = [-1.0, 1.0].map(|side| ((half - inset) * side - a) / (b - a));
            one.min(other).max_element().max(0.0) < one.max(other).min_element().min(1.0)
        })
    };
    [99.7, 9.7, 0.97, 0.05].into_iter().find(|inset| cuts(*inset)).unwrap_or(0.0)
}

struct Stage {
    director: Director,
    camera: CameraId,
    outline: Vec<Vec2>,
    dt: f32,
}

/// The worst of a walk.
#[derive(Debug, Default)]
struct Walk {
    step: f32,
    hidden_frames: u32,
    last: Shot,
}

impl Stage {
    fn new(outline: Vec<Vec2>) -> Self {
        let mut director = Director::default();
        director.bounds = Some(Bounds::polygon(&outline).unwrap());
        let camera = director.add(Rig::follow_2d(1080.0));
        Self { director, camera, outline, dt: DT }
    }

    fn locked(mut self) -> Self {
        let body = Follow { style: FollowStyle::Locked, ..Follow::flat() };
        self.director[self.camera].body = Some(body.into());
        self
    }

    fn edges(&mut self) -> &mut jibcam::bounds::Edges {
        &mut self.director.bounds.as_mut().unwrap().edges
    }

    fn show(&mut self, target: Vec2) -> Shot {
        self.director[self.camera].track(target.extend(0.0));
        self.director.update(Frame::new(self.dt), &OpenSpace)
    }

    fn inside(&mut self, target: Vec2) -> Shot {
        let shot = self.show(target);
        assert_eq!(leak(&self.outline, &shot), 0.0, "following {target}: {}", shot.position);
        shot
    }

    /// Walks at 700 px/s, then stands for a second.
    fn walk(&mut self, path: &[[i32; 2]]) -> Walk {
        let path = points(path);
        let (mut at, mut walk) = (path[0], Walk { last: self.inside(path[0]), ..Walk::default() });
        let (mut rest, mut next) = (1.0, 1);
        while rest > 0.0 {
            match path.get(next) {
                Some(goal) => at = at.move_towards(*goal, 700.0 * self.dt),
                None => rest -= self.dt,
            }
            next += usize::from(path.get(next) == Some(&at));
            let shot = self.inside(at);
            walk.step = walk.step.max(shot.position.distance(walk.last.position));
            walk.hidden_frames += u32::from(!shot.sees_point(at.extend(0.0)));
            walk.last = shot;
        }
        walk
    }
}

#[test]
fn the_view_rounds_an_inner_corner_with_its_target_in_sight() {
    for (width, height) in [(1920, 1080), (2600, 1500)] {
        for gap in [8, 60, 300, 700] {
            let there = [[-4000, -gap], [gap, -gap], [gap, 4000]];
            for path in [there, [there[2], there[1], there[0]]] {
                let walk = Stage::new(hall(width, height)).walk(&path);
                assert_eq!(walk.hidden_frames, 0, "{width} {gap}");
                // The target moves 11.7 px a frame.
                assert!(walk.step < 36.0, "{width} {gap}: {}", walk.step);
                assert_eq!(walk.last.lens.size, 1080.0);
            }
        }
    }
}

#[test]
fn the_way_round_a_corner_is_the_same_at_any_frame_rate() {
    let path = |fps: u32| {
        let mut stage = Stage { dt: 1.0 / fps as f32, ..Stage::new(hall(2200, 1300)) };
        let at = |t: f32| vec2(-2000.0 + 700.0 * t.min(3.0), -100.0 + 700.0 * (t - 3.0).max(0.0));
        let frames = (0..=6 * fps).map(|i| stage.show(at(i as f32 / fps as f32)).position);
        frames.step_by(fps as usize / 30).collect::<Vec<_>>()
    };
    for (slow, fast) in path(30).into_iter().zip(path(240)) {
        assert!(slow.distance(fast) < 0.5, "{slow} {fast}");
    }
}

#[test]
fn a_jump_beside_a_corner_does_not_move_the_view() {
    let mut stage =
        Stage::new(hall(2200, 1300).into_iter().map(|it| it * vec2(1.0, -1.0)).collect());
    stage.camera = stage.director.add(Rig::platformer_2d(1080.0));
    let rest = stage.inside(vec2(-100.0, 200.0));
    for frame in 1..48 {
        let height = 300.0 * (std::f32::consts::PI * frame as f32 / 48.0).sin();
        let shot = stage.inside(vec2(-100.0, 200.0 + height));
        assert!(shot.position.distance(rest.position) < 0.01, "{}", shot.position);
    }
}

#[test]
fn the_view_enters_a_shaft_that_it_fits_exactly() {
    let outline = [
        [-5000, 0],
        [-5000, -1080],
        [7000, -1080],
        [7000, 0],
        [1920, 0],
        [1920, 5000],
        [0, 5000],
        [0, 0],
    ];
    for x in [40, 960, 1700] {
        let walk = Stage::new(points(&outline)).walk(&[[-3000, -500], [x, -500], [x, 3000]]);
        assert_eq!(walk.hidden_frames, 0);
        assert!(walk.step < 36.0, "{x}: {}", walk.step);
        assert!(walk.last.position.truncate().distance(vec2(960.0, 3000.0)) < 0.1);
    }
}

#[test]
fn steps_in_a_wall_do_not_catch_the_view() {
    let mut outline = points(&[[9000, 3000], [-3000, 3000], [-3000, 0]]);
    for i in 0..24 {
        let (x, y) = (500 * i - 2500, [0, 32, 64, 16][i as usize % 4]);
        outline.extend(points(&[[x, outline.last().unwrap().y as i32], [x, y + 3 * i]]));
    }
    outline.dedup();
    let walk = Stage::new(outline).walk(&[[-1000, 250], [7000, 250], [0, 250]]);
    assert_eq!(walk.hidden_frames, 0);
    assert!(walk.step < 40.0, "{}", walk.step);
    assert!(walk.last.position.x.abs() < 70.0, "{}", walk.last.position);
}

#[test]
fn the_view_goes_round_the_tip_of_a_partition() {
    for thick in [20, 400] {
        let outline = [
            [-3000, 5000],
            [-3000, -2000],
            [3000, -2000],
            [3000, 5000],
            [thick, 5000],
            [thick, 0],
            [0, 0],
            [0, 5000],
        ];
        let far = thick + 200;
        let walk = Stage::new(points(&outline)).walk(&[
            [-200, 3000],
            [-200, -200],
            [far, -200],
            [far, 3000],
        ]);
        assert!(walk.last.position.truncate().distance(vec2(thick as f32 + 960.0, 3000.0)) < 0.1);
        assert_eq!(walk.hidden_frames, 0, "{thick}");
        assert!(walk.step < 130.0, "{thick}: {}", walk.step);
    }
}

#[test]
fn the_view_zooms_into_a_narrow_passage_and_out_again() {
    let outline = [
        [-4000, -2000],
        [0, -2000],
        [0, -360],
        [6000, -360],
        [6000, 360],
        [0, 360],
        [0, 2000],
        [-4000, 2000],
    ];
    let mut stage = Stage::new(points(&outline));
    let walk = stage.walk(&[[-2500, -200], [3000, -200]]);
    assert!((walk.last.lens.size - 720.0).abs() < 0.1, "{}", walk.last.lens.size);
    assert!(walk.last.position.truncate().distance(vec2(3000.0, 0.0)) < 0.1);
    assert!(walk.hidden_frames == 0 && walk.step < 130.0, "{walk:?}");
    let walk = stage.walk(&[[3000, -200], [-2500, -200]]);
    assert_eq!((walk.last.lens.size, walk.hidden_frames), (1080.0, 0));
    assert!(walk.step < 130.0, "{walk:?}");
}

#[test]
fn a_small_room_caps_the_zoom_or_centres_the_view() {
    let mut stage = Stage::new(points(&[[0, 0], [4000, 0], [4000, 540], [0, 540]])).locked();
    let shot = stage.inside(vec2(100.0, 100.0));
    assert!((shot.lens.size - 540.0).abs() < 0.01);
    assert!(shot.position.truncate().distance(vec2(480.0, 270.0)) < 0.01);

    stage.edges().small_room = SmallRoom::Center;
    stage.director.snap();
    let shot = stage.show(vec2(100.0, 100.0));
    assert_eq!(shot.lens.size, 1080.0);
    assert!(shot.position.truncate().distance(vec2(960.0, 270.0)) < 0.01);
}

#[test]
fn a_sudden_zoom_or_a_moved_vertex_is_right_in_that_frame() {
    let mut stage = Stage::new(points(&[[0, 0], [4000, 0], [4000, 3000], [0, 3000]])).locked();
    stage.inside(Vec2::splat(50.0));
    stage.director[stage.camera].lens.size = 9000.0;
    let shot = stage.inside(Vec2::splat(50.0));
    assert!((shot.lens.size - 2250.0).abs() < 0.05, "{}", shot.lens.size);
    stage.director[stage.camera].lens.size = 1080.0;
    assert!(
        stage.inside(Vec2::splat(50.0)).position.truncate().distance(vec2(960.0, 540.0)) < 0.01
    );
    for left in [1500, -300] {
        stage.outline = points(&[[left, 0], [4000, 0], [4000, 3000], [left, 3000]]);
        stage.director.bounds = Some(Bounds::polygon(&stage.outline).unwrap());
        assert!((stage.inside(Vec2::splat(50.0)).position.x - (left + 960) as f32).abs() < 0.01);
    }
}

#[test]
fn a_soft_edge_slows_the_view_evenly() {
    let mut stage = Stage::new(points(&[[0, 0], [9000, 0], [9000, 4000], [0, 4000]])).locked();
    stage.edges().softness = 200.0;
    let xs: Vec<f32> =
        (0..100).map(|i| stage.inside(vec2(1500.0 - 10.0 * i as f32, 2000.0)).position.x).collect();
    assert_eq!((xs[10], xs[99]), (1400.0, 960.0));
    // From 10 px a frame to rest over 400 px of the target's way is 0.25 px a frame squared.
    assert!(xs.windows(3).all(|x| (x[0] - 2.0 * x[1] + x[2]).abs() < 0.26), "{xs:?}");
}

#[test]
fn shake_is_felt_at_an_edge_and_in_a_room_that_fits_exactly() {
    for (width, height) in [(4000, 3000), (4000, 1080), (1920, 1080)] {
        let mut stage = Stage::new(points(&[[0, 0], [width, 0], [width, height], [0, height]]));
        let rest = stage.inside(Vec2::splat(50.0));
        let mut moved = 0;
        for _ in 0..60 {
            stage.director.layers.shake.profile = jibcam::effect::ShakeProfile::flat();
            stage.director.add_trauma(1.0);
            // Only a room with no space at all changes the zoom.
            assert!(width == 1920 || stage.director.shot().unwrap().lens == rest.lens);
            moved +=
                u32::from(stage.inside(Vec2::splat(50.0)).position.distance(rest.position) > 0.2);
        }
        assert!(moved > 54, "{moved}");
        let calm = (0..120).map(|_| stage.inside(Vec2::splat(50.0))).last().unwrap();
        assert_eq!((calm.position, calm.lens), (rest.position, rest.lens));
    }
}

#[test]
fn a_blend_goes_round_the_corner() {
    let mut stage = Stage::new(hall(2200, 1300));
    let mut last = stage.inside(vec2(-3000.0, -600.0));
    stage.camera = stage.director.add(Rig::follow_2d(1080.0));
    stage.director.default_blend = Blend::over(2.0);
    for _ in 0..180 {
        let shot = stage.inside(vec2(1100.0, 3000.0));
        assert!(
            shot.position.distance(last.position) < 330.0,
            "{} {}",
            last.position,
            shot.position
        );
        last = shot;
    }
    assert_eq!(last.position.truncate(), vec2(1100.0, 3000.0));
}

#[test]
fn a_blend_out_of_a_room_within_a_room_stays_in_the_outer_one() {
    let mut stage = Stage::new(hall(2200, 1300));
    let mut nook = Bounds::rectangle(vec2(-5000.0, -1200.0), vec2(-2000.0, 0.0)).unwrap();
    nook.id = 1;
    stage.director[stage.camera].bounds = Some(nook);
    stage.inside(vec2(-3000.0, -600.0));
    stage.camera = stage.director.add(Rig::follow_2d(1080.0));
    let last = (0..180).map(|_| stage.inside(vec2(1100.0, 3000.0))).last().unwrap();
    assert_eq!(last.position.truncate(), vec2(1100.0, 3000.0));
}

#[test]
fn a_change_of_room_eases_and_keeps_the_target_on_screen() {
    let room = |id: u64| {
        let left = 1920.0 * id as f32;
        let mut bounds = Bounds::rectangle(vec2(left, 0.0), vec2(left + 1920.0, 1080.0)).unwrap();
        bounds.id = id;
        bounds
    };
    let mut stage = Stage::new(hall(1, 1));
    let mut last: Option<Shot> = None;
    for frame in 0..200 {
        let at = vec2(1000.0 + 700.0 * DT * frame as f32, 200.0);
        stage.director.bounds = Some(room(u64::from(at.x > 1920.0)));
        let shot = stage.show(at);
        assert!(shot.to_view(at.extend(0.0)).unwrap().x < 1.001, "{frame}");
        assert!((shot.position.y - 540.0).abs() < 0.01);
        assert!(last.is_none_or(|last| last.position.distance(shot.position) < 55.0), "{frame}");
        last = Some(shot);
    }
    assert!((last.unwrap().position.x - 2880.0).abs() < 0.01);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn the_outside_never_shows(
        shape in 0..4_usize,
        spin in -1.0_f32..1.0,
        zoom in 0.0_f32..1.2,
        turn in -3.0_f32..3.0,
        scale in (0.6_f32..2.0, 0.6_f32..2.0, any::<bool>()),
        pace in (0.1_f32..0.6, 0.1_f32..0.6),
    ) {
        let outline = [hall(1920, 1080), hall(3000, 2500), cave(40, 900.0), cave(600, 120.0)][shape].clone();
        let scale = Vec3::new(if scale.2 { -scale.0 } else { scale.0 }, scale.1, 1.0);
        let place = Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_z(turn), Vec3::X * 5000.0);
        let world = |point: Vec2| place.transform_point3(point.extend(0.0)).truncate();
        let mut stage = Stage::new(outline.iter().copied().map(world).collect());
        stage.director.bounds = Some(Bounds::polygon(&outline).unwrap().placed(place).unwrap());
        stage.director.layers.shake.profile = jibcam::effect::ShakeProfile::flat();
        for frame in 0..400 {
            let time = frame as f32 * DT;
            if frame % 130 == 129 {
                stage.camera = stage.director.add(Rig::follow_2d(1080.0));
            }
            let rig = &mut stage.director[stage.camera];
            rig.pose.rotation = Quat::from_rotation_z(spin * time);
            rig.lens.size = 1080.0 * (zoom * time.sin()).exp();
            stage.director.add_trauma(0.1);
            stage.inside(world(vec2((pace.0 * time).cos(), (2.0 * pace.1 * time).sin()) * 6000.0));
        }
    }

    #[test]
    fn a_hull_of_a_boxs_corners_holds_as_the_box_does(point in prop::array::uniform3(-6.0_f32..6.0)) {
        let half = Vec3::new(1.0, 2.0, 3.0);
        let corner = |i: usize| Vec3::from([1, 2, 4].map(|bit| if i & bit == 0 { -1.0 } else { 1.0 })) * half;
        let hull = Bounds::hull(&(0..8).map(corner).chain([Vec3::ZERO]).collect::<Vec<_>>()).unwrap();
        let point = Vec3::from(point);
        prop_assert!(hull.clamp(point).distance(point.clamp(-half, half)) < 1e-4);
    }
}

#[test]
fn solids_hold_the_cameras_position() {
    let turned =
        Affine3A::from_rotation_translation(Quat::from_rotation_y(90_f32.to_radians()), Vec3::X);
    let cases = [
        (Bounds::cuboid(Vec3::new(2.0, 2.0, 8.0)).unwrap().placed(turned), [5.0, 1.0, 0.0]),
        (Bounds::capsule(5.0, 0.0), [4.0, 3.0, 0.0]),
        (Bounds::capsule(2.0, 100.0), [2.0, 30.0, 0.0]),
        (Bounds::cylinder(2.0, 6.0), [2.0, 3.0, 0.0]),
    ];
    for (bounds, held) in cases {
        let mut director = Director::default();
        let camera = director.add(Rig::follow());
        director.bounds = Some(bounds.unwrap());
        director[camera].track(Vec3::new(40.0, 28.0, -5.0));
        let shot = director.update(Frame::new(DT), &OpenSpace);
        assert!(shot.position.distance(held.into()) < 1e-4, "{}", shot.position);
        assert!(shot.sees_point(Vec3::new(40.0, 29.5, -5.0)));
    }
}

#[test]
fn a_solids_soft_edge_starts_early_and_ends_on_it() {
    let mut rig = Rig::default();
    let mut bounds = Bounds::cuboid(Vec3::splat(20.0)).unwrap();
    bounds.edges.softness = 2.0;
    rig.bounds = Some(bounds);
    let xs = [8.0, 10.0, 12.0].map(|x| {
        rig.pose.position.x = x;
        rig.update(Frame::new(DT), &OpenSpace).position.x
    });
    assert!(xs[0] == 8.0 && (9.2..9.6).contains(&xs[1]) && (xs[2] - 10.0).abs() < 1e-5, "{xs:?}");
}

#[test]
fn a_steered_view_is_held_at_the_wall() {
    let bounds = Bounds::polygon(&hall(2200, 1300)).unwrap();
    let mut shot = Rig::flat(1080.0).update(Frame::new(DT), &OpenSpace);
    shot.position = shot.position.with_x(-3100.0).with_y(900.0);
    let held = bounds.hold(&shot, Vec3::new(-3000.0, -600.0, 0.0));
    assert!(held.truncate().distance(vec2(-3100.0, -540.0)) < 0.01);
}

#[test]
fn untidy_outlines_work_and_broken_ones_are_refused() {
    let tidy = |list: &[[i32; 2]]| Bounds::polygon(&points(list)).map(|it| it.lines().len());
    assert_eq!(tidy(&[[0, 0], [0, 0], [0, 9], [5, 9], [9, 9], [9, 0], [0, 0]]), Ok(4));
    let keyhole = [[0, 0], [9, 0], [9, 9], [0, 9], [0, 0], [3, 3], [3, 6], [6, 6], [6, 3], [3, 3]];
    assert_eq!(tidy(&keyhole), Ok(8));
    for empty in [&[][..], &[[1, 1]], &[[0, 0], [5, 5], [9, 9]]] {
        assert_eq!(tidy(empty), Err(BoundsError::Empty));
    }
    assert_eq!(tidy(&[[0, 0], [9, 9], [9, 0], [0, 9]]), Err(BoundsError::CrossesItself));
    let through_a_point = [[0, 0], [4, 4], [9, 9], [9, -1], [4, 4], [0, 8]];
    assert_eq!(tidy(&through_a_point), Err(BoundsError::CrossesItself));
    assert_eq!(Bounds::polygon(&[Vec2::NAN; 3]).err(), Some(BoundsError::NotFinite));
    assert_eq!(
        Bounds::polygon(&cave(MOST_POINTS + 1, 0.0)).err(),
        Some(BoundsError::TooManyPoints)
    );
    let flattened = Bounds::stadium(5.0, 0.0).unwrap().placed(Affine3A::from_scale(Vec3::X));
    assert_eq!(flattened.err(), Some(BoundsError::Empty));
}

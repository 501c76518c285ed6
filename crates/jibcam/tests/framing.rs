//! Framing a target: zones, look-ahead, platforms, glances and points of interest.

use jibcam::body::{Framing, Glance, Interest, LookAhead};
use jibcam::glam::{Vec2, Vec3, vec2};
use jibcam::input::Controls;
use jibcam::zone::ScreenZones;
use jibcam::{Frame, OpenSpace, Rig, Shot, Target};

const DT: f32 = 1.0 / 60.0;

struct Game {
    rig: Rig,
    controls: Controls,
    on_floor: Option<bool>,
}

impl Game {
    fn new(framing: Framing) -> Self {
        let rig = Rig::flat(1080.0).with_body(framing.flattened());
        let mut game = Self { rig, controls: Controls::default(), on_floor: Some(true) };
        game.show(Vec2::ZERO);
        game
    }

    /// With no dead zone and no lag, so that only the feature under test moves the view.
    fn rigid(framing: Framing) -> Self {
        let zones = ScreenZones { dead_zone: Vec2::ZERO, half_life: Vec2::ZERO, ..framing.zones };
        Self::new(Framing { zones, ..framing })
    }

    fn show(&mut self, at: Vec2) -> Shot {
        self.rig.track(Target { on_floor: self.on_floor, ..Target::from(at.extend(0.0)) });
        self.rig.controls = self.controls;
        self.rig.update(Frame::new(DT), &OpenSpace)
    }

    /// The view's centre after each frame.
    fn run(&mut self, seconds: f32, path: impl Fn(f32) -> Vec2) -> Vec<Vec2> {
        let frames = 1..=(seconds / DT).round() as u32;
        frames.map(|i| self.show(path(i as f32 * DT)).position.truncate()).collect()
    }

    fn rest(&mut self, at: Vec2) -> Vec2 {
        *self.run(5.0, |_| at).last().unwrap()
    }
}

/// A jump of 300 px that takes 0.8 s.
fn jump(t: f32) -> f32 {
    1875.0 * t * (0.8 - t)
}

fn near(a: Vec2, b: Vec2) {
    assert!(a.distance(b) < 0.2, "{a} is not {b}");
}

#[test]
fn the_target_starts_at_its_place_in_2d_and_in_side_on_3d() {
    let zones = ScreenZones { screen_position: vec2(0.25, 0.7), ..ScreenZones::default() };
    let framing = Framing { zones, offset: Vec3::ZERO, ..Framing::default() };
    let mut turned = Rig::default().with_body(framing.clone());
    turned.pose.rotation = jibcam::glam::Quat::from_rotation_y(1.0);
    for mut rig in [Rig::flat(180.0).with_body(framing.flattened()), turned] {
        rig.track(Vec3::X * 3.0);
        let shot = rig.update(Frame::new(DT), &OpenSpace);
        near(shot.to_screen(Vec3::X * 3.0).unwrap(), vec2(480.0, 756.0));
    }
}

#[test]
fn leaving_the_dead_zone_sideways_while_jumping_inside_it_keeps_the_height() {
    let mut game = Game::new(Framing::default());
    let path = game.run(0.8, |t| vec2(700.0 * t, jump(t) / 6.0));
    assert!(path.iter().all(|at| at.y.abs() < 1e-3));
    assert!(path[7].x.abs() < 1e-3 && path[9].x > 0.1, "the zone ends 96 px out");
    near(game.rest(vec2(560.0, 0.0)), vec2(560.0 - 96.0, 0.0));
}

#[test]
fn nothing_takes_the_target_past_the_hard_limits() {
    let mut framing = Framing::platformer();
    framing.look_ahead.facing = 1.0;
    framing.interests.push(Interest { position: Vec3::Y * 9e3, radius: 1e5, ..Interest::flat() });
    let path = |t: f32| vec2((3.0 * t).sin(), (2.0 * t).cos() - 1.0) * 3000.0;
    let mut game = Game::new(framing);
    for i in 1..400 {
        let at = path(i as f32 * DT);
        let place = game.show(at).to_screen(at.extend(0.0)).unwrap() / vec2(1920.0, 1080.0);
        assert!((place - vec2(0.5, 0.6)).abs().max_element() < 0.3501, "{place}");
    }
}

#[test]
fn the_view_leads_by_the_velocity_up_to_a_limit() {
    let look_ahead = LookAhead { time: vec2(0.5, 0.5), ..LookAhead::default() };
    let mut game = Game::rigid(Framing { look_ahead, ..Framing::default() });
    let end = *game.run(5.0, |t| vec2(400.0, -900.0) * t).last().unwrap();
    near(end, vec2(2000.0 + 200.0, -4500.0 - 324.0));
    near(game.rest(vec2(2000.0, -4500.0)), vec2(2000.0, -4500.0));
}

#[test]
fn the_facing_side_swaps_only_past_its_threshold() {
    let look_ahead = LookAhead { facing: 0.1, ..LookAhead::default() };
    let mut game = Game::rigid(Framing { look_ahead, ..Framing::default() });
    // The threshold is 96 px, and the lead 192.
    for (x, lead) in [(90.0, 0.0), (300.0, 192.0), (210.0, 192.0), (290.0, 192.0), (200.0, -192.0)]
    {
        near(game.rest(vec2(x, 0.0)), vec2(x + lead, 0.0));
    }
}

#[test]
fn the_height_holds_during_a_jump_and_eases_on_landing() {
    for told in [true, false] {
        let mut game = Game::new(Framing::platformer());
        let ground = game.rest(Vec2::ZERO).y;
        game.on_floor = told.then_some(false);
        // It comes down on a ledge.
        let path = game.run(0.6, |t| Vec2::Y * jump(t));
        assert!(path.iter().all(|at| (at.y - ground).abs() < 0.01), "{path:?}");
        game.on_floor = told.then_some(true);
        let path = game.run(3.0, |_| Vec2::Y * jump(0.6));
        assert!(path.windows(2).all(|it| (-0.01..13.0).contains(&(it[1].y - it[0].y))));
        assert!(path[1].y - ground < 1.0, "it starts softly");
        near(path[179], vec2(0.0, ground + 225.0));
    }
}

#[test]
fn a_long_fall_shows_more_below_and_not_less() {
    let mut game = Game::new(Framing::platformer());
    game.on_floor = Some(false);
    let fall = |t: f32| Vec2::NEG_Y * if t < 0.5 { 1500.0 * t * t } else { 1500.0 * t - 375.0 };
    let path = game.run(3.0, fall);
    let below = |i: usize| fall((i + 1) as f32 * DT).y - (path[i].y - 540.0);
    assert!((0..180).all(|i| below(i) > 270.0));
    assert!(below(179) > 432.0, "{}", below(179));
}

#[test]
fn holding_up_or_down_peeks_after_a_delay_while_standing() {
    let glance = Glance { peek: 0.25, ..Glance::default() };
    let mut game = Game::rigid(Framing { glance, ..Framing::default() });
    game.controls.movement = Vec3::NEG_Z;
    assert!(game.run(0.33, |_| Vec2::ZERO).iter().all(|at| *at == Vec2::ZERO));
    near(game.rest(Vec2::ZERO), vec2(0.0, 270.0));
    game.controls.movement = Vec3::Z;
    near(game.rest(Vec2::ZERO), vec2(0.0, -270.0));
    near(game.run(3.0, |t| Vec2::X * 300.0 * t)[179], vec2(900.0, 0.0));
}

#[test]
fn the_view_leans_to_whichever_of_pointer_and_stick_was_used_last() {
    let glance = Glance { lean: 0.2, ..Glance::default() };
    let mut game = Game::rigid(Framing { glance, ..Framing::default() });
    game.controls.pointer = Some(vec2(1920.0, 270.0));
    near(game.rest(Vec2::ZERO), vec2(384.0, 108.0));
    game.controls.stick = Vec2::NEG_X;
    near(game.rest(Vec2::ZERO), vec2(-384.0, 0.0));
    game.controls.stick = Vec2::ZERO;
    near(game.rest(Vec2::ZERO), Vec2::ZERO);
    game.controls.pointer = Some(vec2(960.0, 1080.0));
    near(game.rest(Vec2::ZERO), vec2(0.0, -216.0));
}

#[test]
fn a_point_of_interest_draws_the_view_as_the_target_nears() {
    let position = Vec3::new(1000.0, 100.0, 0.0);
    let interests = vec![Interest { position, strength: 1.0, zoom: 1.25, ..Interest::flat() }];
    let mut game = Game::rigid(Framing { interests, ..Framing::default() });
    near(game.rest(vec2(390.0, 100.0)), vec2(390.0, 100.0));
    near(game.rest(vec2(600.0, 100.0)), vec2(800.0, 100.0));
    near(game.rest(vec2(900.0, 0.0)), vec2(1000.0, 100.0));
    assert!((game.rig.shot().unwrap().lens.size - 864.0).abs() < 0.1);
    // It holds still on screen while the target passes.
    game.run(0.5, |t| vec2(900.0 + 400.0 * t, 0.0))
        .iter()
        .for_each(|at| near(*at, vec2(1000.0, 100.0)));

    let Some(jibcam::body::Body::Framing(body)) = &mut game.rig.body else { unreachable!() };
    body.settings.interests.clear();
    let path = game.run(4.0, |_| vec2(1100.0, 0.0));
    assert!(path[0].distance(vec2(1000.0, 100.0)) < 3.0, "a point that goes lets go softly");
    near(path[239], vec2(1100.0, 0.0));
}

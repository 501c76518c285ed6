//! Pixel snapping and upscaling.

use jibcam::effect::ShakeProfile;
use jibcam::glam::{Vec2, vec2};
use jibcam::pixel::{PixelSnap, Upscale};
use jibcam::{Director, Frame, OpenSpace, Rig};

/// The top left of each view, with Y down: snapped, exact, and on a 6x screen after scrolling.
fn corners(rig: Rig, size: Vec2, eventful: bool, path: impl Fn(f32) -> Vec2) -> Vec<[Vec2; 3]> {
    let (mut director, mut snap) = (Director::default(), PixelSnap::default());
    let (mut camera, flip) = (director.add(rig.clone()), vec2(1.0, -1.0));
    director.layers.shake.profile = ShakeProfile::flat();
    let frame = Frame { viewport: size, ..Frame::new(1.0 / 144.0) };
    let each = |i: u32| {
        if eventful && i % 200 == 100 {
            let mut other = rig.clone();
            other.body = None;
            camera = director.add(if i % 400 == 100 { other } else { rig.clone() });
            director.add_trauma(1.0);
        }
        director[camera].track((path(i as f32 / 144.0) * flip).extend(0.0));
        let exact = director.update(frame, &OpenSpace);
        let mut shot = exact;
        let left_over = snap.apply(1.0, director.steady_shot().unwrap(), &mut shot);
        let [snapped, exact] = [shot, exact].map(|it| it.position.truncate() * flip - size / 2.0);
        [snapped, exact, snapped * 6.0 - Upscale::fit(size, size * 6.0).scroll(left_over)]
    };
    (0..1000).map(each).collect()
}

fn diagonal(t: f32) -> Vec2 {
    vec2(3.3, 0.6) + vec2(0.8, 0.6) * 37.0 * t
}

#[test]
fn neither_scenery_nor_target_steps_back_and_forth() {
    let views = corners(Rig::follow_2d(180.0), vec2(320.0, 180.0), false, diagonal);
    for pair in views.windows(2) {
        assert!(pair[1][0].cmpge(pair[0][0]).all() && pair[1][2].cmpge(pair[0][2]).all());
    }
    let on_screen = |i: usize| (diagonal(i as f32 / 144.0) + 0.5).floor() - views[i][0];
    assert!((144..1000).all(|i| on_screen(i) == on_screen(144)));
}

#[test]
fn a_resting_camera_stays_put_while_its_target_moves() {
    let mut rig = Rig::platformer_2d(180.0);
    rig.body = Some(jibcam::body::Framing::default().flattened().into());
    let views = corners(rig, vec2(320.0, 180.0), false, |t| vec2(0.4, 0.3) + 8.0 * t.sin());
    assert!(views.iter().all(|view| view[0] == views[0][0]));
}

#[test]
fn the_view_stays_on_the_grid_through_blends_and_shake_at_an_odd_size() {
    for [snapped, exact, scrolled] in
        corners(Rig::follow_2d(181.0), vec2(321.0, 181.0), true, diagonal)
    {
        assert!(snapped.abs_diff_eq(snapped.round(), 1e-3), "{snapped}");
        assert!(snapped.abs_diff_eq(exact, 1.0));
        assert!(scrolled.abs_diff_eq(exact * 6.0, 0.51), "{scrolled} {exact}");
    }
}

#[test]
fn the_scale_is_a_whole_number_and_at_least_one() {
    let fit = |x, y| Upscale::fit(vec2(320.0, 180.0), vec2(x, y));
    assert_eq!(fit(1920.0, 1080.0), Upscale { scale: 6.0, corner: Vec2::ZERO });
    assert_eq!(fit(1000.0, 2000.0), Upscale { scale: 3.0, corner: vec2(20.0, 730.0) });
    assert_eq!(fit(64.0, 64.0).scale, 1.0);
}

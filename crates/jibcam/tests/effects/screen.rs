//! Vignette, flash, fade and letterbox.

use jibcam::effect::{Overlay, Screen};
use jibcam::glam::{Vec2, Vec3, Vec4};
use jibcam::{Comfort, Director, Frame, OpenSpace};

use crate::{director, near};

/// The overlay after `seconds` of a paused game.
fn after(director: &mut Director, seconds: f32) -> Overlay {
    director.update(Frame { game_dt: 0.0, ..Frame::new(seconds) }, &OpenSpace);
    *director.layers.screen.overlay()
}

#[test]
fn the_damage_vignette_shows_at_half_strength_and_clears_in_a_fifth_of_a_second() {
    let mut director = director();
    director.layers.screen.vignette(Screen::DAMAGE, Screen::BRIEF).unwrap();
    assert_eq!(after(&mut director, 0.5).vignette, Vec4::new(0.8, 0.0, 0.0, 0.5));
    near(after(&mut director, 0.1).vignette.w, 0.25);
    assert!(after(&mut director, 0.1).is_clear());
}

#[test]
fn flashes_lie_over_each_other_and_obey_comfort() {
    let mut director = director();
    director.layers.screen.flash(Vec4::new(1.0, 0.0, 0.0, 0.5), 1.0).unwrap();
    director.layers.screen.flash(Vec4::new(0.0, 0.0, 1.0, 0.5), 1.0).unwrap();
    let both = Vec4::new(1.0 / 3.0, 0.0, 2.0 / 3.0, 0.75);
    assert!(after(&mut director, 0.0).flash.abs_diff_eq(both, 1e-6));
    director.update(Frame { comfort: Comfort::STILL, ..Frame::new(0.0) }, &OpenSpace);
    assert!(director.layers.screen.overlay().is_clear());
}

#[test]
fn a_fade_stays_until_it_is_reversed_and_each_arrival_is_told_once() {
    let mut director = director();
    director.layers.screen.fade_out(Vec3::X, 1.0).unwrap();
    after(&mut director, 0.0);
    assert_eq!(after(&mut director, 0.5).fade, Vec4::new(1.0, 0.0, 0.0, 0.5));
    assert_eq!(
        (after(&mut director, 0.5).fade.w, director.layers.news().fade_finished),
        (1., true)
    );
    assert_eq!(
        (after(&mut director, 9.).fade.w, director.layers.news().fade_finished),
        (1., false)
    );
    director.layers.screen.fade_in(1.0).unwrap();
    assert_eq!(after(&mut director, 0.0).fade.w, 1.0);
    assert!(after(&mut director, 1.0).is_clear() && director.layers.news().fade_finished);
}

#[test]
fn whoever_waits_for_a_fade_hears_of_it_when_it_is_cleared() {
    let mut director = director();
    director.layers.screen.fade_out(Vec3::ZERO, 10.0).unwrap();
    director.layers.clear();
    assert!(after(&mut director, 0.0).is_clear() && director.layers.news().fade_finished);
}

#[test]
fn a_scene_can_open_from_black() {
    let mut director = director();
    director.layers.screen.fade_out(Vec3::ZERO, 0.0).unwrap();
    director.layers.screen.fade_in(1.0).unwrap();
    // However long the frame that loaded the scene was.
    assert_eq!(after(&mut director, 3.0).fade.w, 1.0);
    assert_eq!(after(&mut director, 0.5).fade.w, 0.5);
}

#[test]
fn the_letterbox_crops_to_its_shape_also_after_a_resize() {
    let mut director = director();
    director.layers.screen.letterbox(2.4, 0.5).unwrap();
    after(&mut director, 0.0);
    near(after(&mut director, 0.25).bars.y * 1080.0, 70.0);
    let bars = after(&mut director, 0.25).bars;
    assert!((bars * 1080.0).abs_diff_eq(Vec2::new(0.0, 140.0), 1e-3));

    let ultrawide = Frame { viewport: Vec2::new(3000.0, 1000.0), ..Frame::new(0.01) };
    director.update(ultrawide, &OpenSpace);
    assert!(director.layers.screen.overlay().bars.abs_diff_eq(Vec2::new(0.1, 0.0), 1e-6));

    director.layers.screen.letterbox(0.0, 0.5).unwrap();
    assert!(!after(&mut director, 0.0).is_clear() && after(&mut director, 0.5).is_clear());
}

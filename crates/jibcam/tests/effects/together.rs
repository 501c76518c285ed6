//! Random calls to every effect at once.

use jibcam::effect::{DepthOfField, Glance, Impulse, Layers};
use jibcam::glam::{Vec3, Vec4};
use jibcam::{Lens, Rig, SettingError};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{showing, step};

fn call(layers: &mut Layers, kind: u8, a: f32, b: f32) -> Result<(), SettingError> {
    let point = Vec3::new(a, b, a - b);
    match kind {
        0 => layers.add_trauma(a),
        1 => layers.shake.add_fading(a, b)?,
        2 => layers.shake.start(a)?,
        3 => layers.shake.shake_for(a, b)?,
        4 => layers.impulses.emit(point, &Impulse { speed: b, ..Impulse::default() }.scaled(a)?)?,
        5 => layers.zoom.punch(a)?,
        6 => layers.zoom.aiming = a > b,
        7 => layers.time.slow(a, b)?,
        8 => layers.time.stop(),
        9 => layers.focus.turn_to(point, Glance { duration: a, hold: b, ..Glance::default() })?,
        10 => layers.focus.track(point),
        11 => layers.focus.release(),
        12 => layers.screen.vignette(Vec4::splat(a), b)?,
        13 => layers.screen.flash(Vec4::splat(a), b)?,
        14 => layers.screen.fade_out(Vec3::splat(a), b)?,
        15 => layers.screen.letterbox(a, b)?,
        _ => layers.clear(),
    }
    Ok(())
}

fn number() -> impl Strategy<Value = f32> {
    let odd = vec![0.0, -1.0, 1e-30, 1e30, 90.0, f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
    prop_oneof![3 => 0.0..1.5_f32, 1 => prop::sample::select(odd)]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), ..Config::with_cases(400) })]

    #[test]
    fn any_calls_give_a_finite_view_that_returns_exactly_to_rest(
        flat: bool,
        calls in prop::collection::vec((0..17_u8, number(), number(), number()), 1..60),
    ) {
        let lens = if flat { Lens::orthographic(1080.0) } else { Lens::default() };
        let mut director = showing(Rig::default().with_lens(lens).with_effect(DepthOfField::default()));
        let rest = step(&mut director, 0.0);
        for (kind, a, b, dt) in calls {
            let before = format!("{:?}", director.layers);
            if call(&mut director.layers, kind, a, b).is_err() {
                prop_assert_eq!(format!("{:?}", director.layers), before);
            }
            let twin = step(&mut director.clone(), dt / 10.0);
            let shot = step(&mut director, dt / 10.0);
            prop_assert!(shot.is_usable() && shot == twin);
            let it = director.layers.screen.overlay();
            prop_assert!((it.vignette + it.flash + it.fade).is_finite() && it.bars.is_finite());
        }
        let layers = &mut director.layers;
        layers.shake.stop();
        layers.focus.release();
        layers.zoom.aiming = false;
        layers.screen.fade_in(1.0).unwrap();
        layers.screen.letterbox(0.0, 1.0).unwrap();
        step(&mut director, 1e6);
        prop_assert_eq!(step(&mut director, 1e6), rest);
        prop_assert!(director.layers.screen.overlay().is_clear());
        prop_assert_eq!(director.layers.time.scale(), 1.0);
    }
}

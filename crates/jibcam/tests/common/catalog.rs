//! A rig for every kind of stage. A new stage gets a row here, which holds it to the rules in
//! `stages.rs` and times it in the benchmark.

use jibcam::aim::{Composer, LookAt};
use jibcam::body::{
    Follow, FollowStyle, Keyframe, Keyframes, Keys, OffsetSpace, Path, Rail, RailDrive,
};
use jibcam::effect::{ConstantSize, DepthOfField, FitGroup, Handheld, SpeedZoom};
use jibcam::glam::Vec3;
use jibcam::{Pose, Rig};

pub fn rigs() -> Vec<(&'static str, Rig)> {
    let follow = |change: fn(&mut Follow)| {
        let mut body = Follow::default();
        change(&mut body);
        Rig::follow().with_body(body)
    };
    let post = || Rig::at(Pose { position: Vec3::new(5.0, 9.0, 20.0), ..Pose::default() });
    let rail = |body: Rail| {
        let mut rig = Rig::dolly().with_body(body);
        let knots = [Vec3::new(-20.0, 4.0, 9.0), Vec3::new(40.0, 4.0, 9.0)];
        rig.path = Path::new(knots, false).unwrap();
        rig
    };
    let key = |time, x| Keyframe { time, position: Vec3::new(x, 2.0, 9.0), ..Keyframe::default() };
    let keys = Keys::new([key(0.0, 0.0), key(4.0, 9.0), key(9.0, 2.0)]).unwrap();
    let mut lock_on = Rig::lock_on();
    lock_on.look_at(Vec3::new(10.0, 0.0, -25.0));
    vec![
        ("follow", Rig::follow()),
        ("follow, by heading", follow(|it| it.space = OffsetSpace::Heading)),
        ("follow, by axis", follow(|it| it.half_life.y = 0.5)),
        ("follow, locked", follow(|it| it.style = FollowStyle::Locked)),
        ("follow, spring", follow(|it| it.style = FollowStyle::Spring)),
        ("follow, timed", follow(|it| it.style = FollowStyle::Timed)),
        ("follow, constant speed", follow(|it| it.style = FollowStyle::ConstantSpeed)),
        ("follow, predictive", follow(|it| it.style = FollowStyle::Predictive)),
        ("third person", Rig::third_person()),
        ("planet", Rig::planet()),
        ("shoulder", Rig::shoulder()),
        ("first person", Rig::first_person()),
        ("top-down", Rig::top_down()),
        ("free flight", Rig::free_fly()),
        ("2D follow", Rig::follow_2d(1080.0)),
        ("2D platformer", Rig::platformer_2d(1080.0)),
        ("rail, timed", rail(Rail::default())),
        ("rail, tracking", rail(Rail { drive: RailDrive::Target, ..Rail::default() })),
        ("keyframes", Rig::default().with_body(Keyframes { keys, ..Keyframes::default() })),
        ("lock-on", lock_on),
        ("look-at", post().with_aim(LookAt { half_life: 0.2, ..LookAt::default() })),
        ("composer", post().with_aim(Composer::default())),
        ("fit group", Rig::follow().with_effect(FitGroup::default())),
        ("constant size", post().with_aim(LookAt::default()).with_effect(ConstantSize::default())),
        ("speed zoom", Rig::follow().with_effect(SpeedZoom::default())),
        ("handheld", Rig::follow().with_effect(Handheld::default())),
        ("depth of field", Rig::follow().with_effect(DepthOfField::default())),
    ]
}

//! A third-person camera with no engine: `cargo run -p jibcam --example parry`.

mod level;

use jibcam::glam::{Vec2, Vec3};
use jibcam::{Director, Frame, Rig};
use level::Level;

fn main() {
    let mut level = Level::default();
    level.add_box(Vec3::new(0.0, -0.5, 0.0), Vec3::new(40.0, 1.0, 40.0));
    level.add_pillar(Vec3::new(-3.0, 0.0, 0.0), 1.0, 5.0);

    let mut director = Director::default();
    let camera = director.add(Rig::third_person());

    println!("The player turns past a pillar at 90 degrees a second.");
    for frame in 0..180 {
        director[camera].track(Vec3::ZERO);
        director[camera].look(Vec2::new(1.5, 0.0));
        let shot = director.update(Frame::new(1.0 / 60.0), &level);

        if frame % 6 == 0 {
            let distance = shot.position.distance(Vec3::new(0.0, 1.5, 0.0));
            println!("{distance:5.2} m {}", "#".repeat((distance * 8.0) as usize));
        }
    }
}

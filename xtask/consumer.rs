//! A user's program, which the shipping tests build outside the checkout.

use jibcam::glam::Vec3;
use jibcam::{Director, Frame, OpenSpace, Rig};

fn main() {
    let mut director = Director::default();
    let camera = director.add(Rig::third_person());
    for frame in 0..600 {
        let feet = Vec3::X * 0.1 * frame as f32;
        director[camera].track(feet);
        let shot = director.update(Frame::new(1.0 / 60.0), &OpenSpace);
        assert!(shot.sees_point(feet + Vec3::Y), "the player is out of view in frame {frame}");
    }
}

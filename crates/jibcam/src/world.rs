//! The geometry that the host supplies.

use glam::Vec3;

/// Where a ray or a swept sphere first meets a surface.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hit {
    /// How far the ray, or the sphere's centre, travelled.
    pub distance: f32,
    /// The point of contact.
    pub point: Vec3,
    /// The surface's unit normal there.
    pub normal: Vec3,
    /// The host's own id for what was hit.
    pub collider: u64,
}

/// Whatever blocks a camera. The followed character's own shapes must not count.
///
/// `examples/parry.rs` implements it on `parry3d`.
pub trait World {
    /// The first surface that faces a ray. Back faces and shapes that contain `from` are ignored.
    fn ray(&self, from: Vec3, to: Vec3) -> Option<Hit>;

    /// The first surface that a moving sphere meets. Shapes that it starts in may be ignored.
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit>;

    /// The shortest move that takes a sphere out of the shape that it is deepest in.
    fn overlap(&self, centre: Vec3, radius: f32) -> Option<Vec3>;

    /// True if no query can hit, so that cameras may skip theirs.
    fn is_open(&self) -> bool {
        false
    }
}

/// A world with nothing in it.
#[derive(Debug, Clone, Copy, Default)]
pub struct OpenSpace;

impl World for OpenSpace {
    fn ray(&self, _: Vec3, _: Vec3) -> Option<Hit> {
        None
    }

    fn sweep(&self, _: Vec3, _: Vec3, _: f32) -> Option<Hit> {
        None
    }

    fn overlap(&self, _: Vec3, _: f32) -> Option<Vec3> {
        None
    }

    fn is_open(&self) -> bool {
        true
    }
}

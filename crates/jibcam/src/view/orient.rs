//! Rotations from directions.

use glam::{Quat, Vec3};

/// The level rotation that looks along `direction`. `None` straight up or down, where every
/// heading is as good as another, and for a zero direction.
#[inline]
pub fn look_rotation(direction: Vec3, up: Vec3) -> Option<Quat> {
    if up == Vec3::Y {
        return level_rotation(direction);
    }
    let frame = up_frame(up);
    level_rotation(frame.conjugate() * direction).map(|level| frame * level)
}

/// [`look_rotation`] for +Y up. A vector plus its own length along an axis bisects its angle from
/// that axis, which gives each half-angle with no trigonometry.
#[inline]
fn level_rotation(Vec3 { x, y, z }: Vec3) -> Option<Quat> {
    let (across, length) = (x * x + z * z, x * x + z * z + y * y);
    (across > 1e-8 * length && (1e-12..1e30).contains(&length)).then(|| {
        let (across, length) = (across.sqrt(), length.sqrt());
        let (cos, sin) = if z <= 0.0 { (across - z, -x) } else { (-x, across + z) };
        let (level, lift) = (1.0 + across / length, y / length);
        Quat::from_xyzw(cos * lift, sin * level, -sin * lift, cos * level).normalize()
    })
}

/// How far `rotation` turns right of -Z about +Y. It stays steady when looking straight down.
pub fn heading_radians(rotation: Quat) -> f32 {
    crate::motion::wrap_radians(-2.0 * rotation.y.atan2(rotation.w))
}

/// The least rotation that takes +Y to the unit vector `up`.
pub fn up_frame(up: Vec3) -> Quat {
    if up == Vec3::Y { Quat::IDENTITY } else { arc(Vec3::Y, up) }
}

/// The least rotation between two unit vectors. Unlike `Quat::from_rotation_arc`, it does not
/// round small angles to nothing, which would stall slow turns at high frame rates.
pub fn arc(from: Vec3, to: Vec3) -> Quat {
    let halfway = from + to;
    if halfway.length_squared() < 1e-10 {
        return Quat::from_axis_angle(from.any_orthonormal_vector(), std::f32::consts::PI);
    }
    Quat::from_vec4(from.cross(halfway).extend(halfway.length_squared() / 2.0)).normalize()
}

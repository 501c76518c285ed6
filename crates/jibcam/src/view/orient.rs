//! Rotations from directions.

use glam::{Mat3, Quat, Vec3};

/// The level rotation that looks along `direction`. `None` straight up or down, where every
/// heading is as good as another, and for a zero direction.
pub fn look_rotation(direction: Vec3, up: Vec3) -> Option<Quat> {
    let right = direction.cross(up);
    let (across, length) = (right.length_squared(), direction.length_squared());
    (across > 1e-8 * length && length > 1e-12).then(|| {
        let (right, back) = (right / across.sqrt(), direction / -length.sqrt());
        Quat::from_mat3(&Mat3::from_cols(right, back.cross(right), back))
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

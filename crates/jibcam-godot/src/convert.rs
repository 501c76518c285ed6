//! Godot's values to the core's and back. `godot` pins its own `glam`, so this goes by field.

use godot::prelude::*;
use jibcam::Pose;
use jibcam::glam::{Mat3, Quat, Vec2, Vec3};

pub fn vec2(v: Vector2) -> Vec2 {
    Vec2::new(v.x, v.y)
}

pub fn vector2(v: Vec2) -> Vector2 {
    Vector2::new(v.x, v.y)
}

pub fn vec3(v: Vector3) -> Vec3 {
    Vec3::new(v.x, v.y, v.z)
}

pub fn vector3(v: Vec3) -> Vector3 {
    Vector3::new(v.x, v.y, v.z)
}

/// A 2D position or direction (pixels, Y down) in the core's space (Y up).
pub fn from_canvas(v: Vector2) -> Vec3 {
    Vec3::new(v.x, -v.y, 0.0)
}

pub fn to_canvas(v: Vec3) -> Vector2 {
    Vector2::new(v.x, -v.y)
}

/// The rotation of a basis at any scale. Under a mirror it keeps the forward and up directions;
/// with no scale left it is the identity.
pub fn quat(basis: Basis) -> Quat {
    let (up, back) = (vec3(basis.col_b()), vec3(basis.col_c()));
    let axes = up.cross(back).try_normalize().zip(back.try_normalize());
    axes.map_or(Quat::IDENTITY, |(right, back)| {
        Quat::from_mat3(&Mat3::from_cols(right, back.cross(right), back))
    })
}

pub fn basis(rotation: Quat) -> Basis {
    let axes = Mat3::from_quat(rotation);
    Basis::from_cols(vector3(axes.x_axis), vector3(axes.y_axis), vector3(axes.z_axis))
}

pub fn pose(transform: Transform3D) -> Pose {
    Pose { position: vec3(transform.origin), rotation: quat(transform.basis) }
}

pub fn transform(pose: Pose) -> Transform3D {
    Transform3D::new(basis(pose.rotation), vector3(pose.position))
}

/// How a property of Godot type `G` maps to a setting of core type `C`.
pub trait Convert<G, C> {
    fn to_godot(value: &C) -> G;

    /// `None` for a value that means nothing, such as an unknown choice.
    fn to_core(value: G) -> Option<C>;
}

/// The obvious mapping.
pub struct Plain;
/// A 2D position or direction as a point in the core's space.
pub struct Canvas;
/// A pair of 2D sizes or times, which have no direction to flip.
pub struct Pair;

/// Implements [`Convert`] from two functions.
macro_rules! converts {
    ($($by:ty: $godot:ty, $core:ty, $to_godot:expr, $to_core:expr;)*) => {$(
        #[allow(clippy::redundant_closure_call)]
        impl $crate::convert::Convert<$godot, $core> for $by {
            fn to_godot(value: &$core) -> $godot {
                ($to_godot)(<$core as Clone>::clone(value))
            }

            fn to_core(value: $godot) -> Option<$core> {
                Some(($to_core)(value))
            }
        }
    )*};
}
pub(crate) use converts;

converts! {
    Plain: f32, f32, |it| it, |it| it;
    Plain: bool, bool, |it| it, |it| it;
    Plain: u32, u32, |it| it, |it| it;
    Plain: i32, i32, |it| it, |it| it;
    Plain: Vector2, Vec2, vector2, vec2;
    Plain: Vector3, Vec3, vector3, vec3;
    Plain: StringName, String, |it: String| StringName::from(&it), |it: StringName| it.to_string();
    Canvas: Vector2, Vec3, to_canvas, from_canvas;
    Pair: Vector2, Vec3, |it: Vec3| vector2(it.truncate()), |it| vec2(it).extend(it.x);
}

/// Maps an `int` property to a core enum, in the order of its `#[export(enum = ...)]`.
macro_rules! choices {
    ($kind:ty: $($variant:ident),+) => {
        impl $crate::convert::Convert<i32, $kind> for $crate::convert::Plain {
            fn to_godot(value: &$kind) -> i32 {
                [$(<$kind>::$variant),+].iter().position(|it| it == value).unwrap_or(0) as i32
            }

            fn to_core(value: i32) -> Option<$kind> {
                [$(<$kind>::$variant),+].get(usize::try_from(value).ok()?).copied()
            }
        }
    };
}
pub(crate) use choices;

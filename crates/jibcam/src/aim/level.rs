//! Keeping the horizon level without a flip at the poles.

use glam::{Quat, Vec3};

use crate::motion::{decay, smoothstep, wrap_radians};
use crate::view::{arc, look_rotation, up_frame};

/// The sine of the angle from a pole within which the horizon is let go.
const POLE: f32 = 0.25;
/// The fastest roll back to level, in radians a second.
const ROLL_SPEED: f32 = 2.0;
const ROLL_HALF_LIFE: f32 = 0.15;

/// Turns a camera along a direction. Through a pole it carries on as a hand-held camera would,
/// upside down, and then rolls back.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Leveller {
    /// The last rotation, and the direction that it looked in.
    last: Option<(Quat, Vec3)>,
    tilted: bool,
}

impl Leveller {
    /// The rotation that looks along `direction`, `dt` real seconds after the last.
    #[inline]
    pub fn face(&mut self, direction: Vec3, up: Vec3, dt: f32) -> Option<Quat> {
        if !self.tilted
            && !is_steep(direction, up)
            && let Some(level) = look_rotation(direction, up)
        {
            self.last = Some((level, direction));
            return Some(level);
        }
        self.face_steeply(direction, up, dt)
    }

    fn face_steeply(&mut self, direction: Vec3, up: Vec3, dt: f32) -> Option<Quat> {
        let Some(forward) = direction.try_normalize() else {
            return self.last.map(|(rotation, _)| rotation);
        };
        let last = self.last.map(|(rotation, before)| (rotation, before.normalize()));
        let rotation = match (last, look_rotation(forward, up)) {
            (Some((last, before)), level) if self.tilted || passes_pole(before, forward, up) => {
                self.carry(last, before, forward, up, level, dt)
            }
            (_, Some(level)) => level,
            (_, None) => {
                self.tilted = true;
                let frame = up_frame(up);
                arc(frame * Vec3::NEG_Z, forward) * frame
            }
        };
        self.last = Some((rotation, forward));
        Some(rotation)
    }

    fn carry(
        &mut self,
        last: Quat,
        before: Vec3,
        forward: Vec3,
        up: Vec3,
        level: Option<Quat>,
        dt: f32,
    ) -> Quat {
        let carried = (arc(last * Vec3::NEG_Z, forward) * last).normalize();
        self.tilted = true;
        let Some(level) = level else { return carried };
        let off = level.conjugate() * carried;
        let roll = wrap_radians(2.0 * off.z.atan2(off.w));
        // Circling the pole rolls a carried camera by itself; that much is always undone.
        let circling = 3.0 * before.cross(forward).dot(up).abs() / POLE;
        let eased = (roll.abs() * (1.0 - decay(ROLL_HALF_LIFE, dt))).min(ROLL_SPEED * dt);
        let undone = circling + eased * smoothstep(0.0, POLE, forward.cross(up).length());
        if roll.abs() <= undone + 1e-5 {
            self.tilted = false;
            return level;
        }
        level * Quat::from_rotation_z(roll - undone.copysign(roll))
    }
}

/// Whether `direction` is within 45 degrees of a pole.
fn is_steep(direction: Vec3, up: Vec3) -> bool {
    2.0 * direction.dot(up).powi(2) > direction.length_squared()
}

fn passes_pole(before: Vec3, after: Vec3, up: Vec3) -> bool {
    let (from, to) = (before.cross(up), after.cross(up));
    let steep = is_steep(after, up) && is_steep(before, up);
    steep && (to.length_squared() < POLE * POLE || from.dot(to) < 0.0)
}

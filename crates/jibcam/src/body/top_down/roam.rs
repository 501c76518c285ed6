//! What the bodies share that the player moves about.

use glam::Vec3;

use crate::motion::{Linear, decay, steady_lag};
use crate::setting::{FAR, Ranged};

/// Eases `velocity` toward `wanted` for `dt` seconds, and returns exactly how far that goes.
pub(crate) fn glide<T: Linear>(velocity: &mut T, wanted: T, half_life: f32, dt: f32) -> T {
    let change = (wanted - *velocity) * (1.0 - decay(half_life, dt));
    *velocity = *velocity + change;
    wanted * dt + steady_lag(change, half_life)
}

/// A world position that is unset until the body first runs.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Place(Option<Vec3>);

impl Place {
    pub fn get(&self) -> Option<Vec3> {
        self.0
    }

    /// Ignores a point that is not finite, or so far out that nothing could move it back.
    pub fn set(&mut self, point: Vec3) {
        if point.within(-FAR * 100.0, FAR * 100.0) {
            self.0 = Some(point);
        }
    }

    pub fn shift(&mut self, offset: Vec3) {
        self.0 = self.0.map(|point| point + offset);
    }

    pub fn memory(&mut self, visit: &mut dyn FnMut(&'static str, &mut f32)) {
        let (mut point, mut placed) = (self.0.unwrap_or_default(), f32::from(self.0.is_some()));
        visit("x", &mut point.x);
        visit("y", &mut point.y);
        visit("z", &mut point.z);
        visit("placed", &mut placed);
        self.0 = (placed > 0.5).then_some(point);
    }
}

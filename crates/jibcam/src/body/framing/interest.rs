//! Points that draw the view as the target nears them.

use glam::{Quat, Vec2, Vec3, Vec4};

use super::eased::Eased;
use crate::motion::smoothstep;
use crate::setting::{FAR, settings};

settings! {
    /// A point that draws the view as the target nears it.
    ///
    /// ```
    /// use jibcam::body::{Framing, Interest};
    /// use jibcam::glam::Vec3;
    ///
    /// let mut framing = Framing::default();
    /// framing.interests.push(Interest { position: Vec3::X * 30.0, ..Interest::default() });
    /// ```
    #[derive(Copy)]
    pub struct Interest {
        /// Where it is.
        position: Vec3 = Vec3::ZERO, in (-1e12, 1e12);
        /// The distance at which it starts to draw the view.
        radius: f32 = 10.0, in (0.0, FAR);
        /// The distance within which it draws with all its strength.
        inner_radius: f32 = 3.0, in (0.0, FAR);
        /// The share of the way that the view goes to it. 1 centres it.
        strength: f32 = 0.6, in (0.0, 1.0);
        /// How much it magnifies the view. 1 leaves it as it is.
        zoom: f32 = 1.0, in (0.01, 100.0);
    }
}

/// The sum of all pulls: weighted offsets from the target, the weight, and the zoom's logarithm.
/// Easing these, and not their result, keeps a point still on screen as the target walks past it.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Pull(Eased<Vec4>);

impl Pull {
    /// The pull on a view that is turned by `rotation`, settled.
    pub fn of(interests: &[Interest], target: Vec3, rotation: Quat) -> Self {
        let (mut sum, mut nearness) = (Vec4::ZERO, 0.0);
        for it in interests {
            let to = it.position - target;
            let near = 1.0 - smoothstep(it.inner_radius.min(it.radius), it.radius, to.length());
            if near > 0.0 {
                let drawn = (rotation.conjugate() * to).with_z(1.0) * it.strength;
                sum += drawn.extend(it.zoom.ln()) * near;
                nearness += near;
            }
        }
        Self(Eased::at(sum / Vec3::splat(sum.z).extend(nearness).max(Vec4::ONE)))
    }

    /// Eases toward `goal`, while the target moves by `travel` in the view's axes.
    pub fn follow(&mut self, goal: Self, travel: Vec2, half_life: f32, dt: f32) {
        for part in [&mut self.0.value, &mut self.0.velocity] {
            *part -= (travel * part.z).extend(0.0).extend(0.0);
        }
        self.0.toward(goal.0.value, half_life, dt);
    }

    /// Where it draws a view whose centre is at `centre`, measured from the target.
    pub fn draw(&self, centre: Vec2) -> Vec2 {
        centre * (1.0 - self.0.value.z) + self.0.value.truncate().truncate()
    }

    pub fn zoom(&self) -> f32 {
        self.0.value.w.exp()
    }
}

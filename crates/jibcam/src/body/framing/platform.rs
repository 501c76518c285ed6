//! Holding the view's height through a jump.

use super::eased::Eased;
use crate::setting::{LONG, settings};

/// Where the host cannot tell, a target has landed once it has kept its height for this many
/// seconds, to within this fraction of the view a second. The top of a jump is briefer.
const REST_TIME: f32 = 0.08;
const REST_SPEED: f32 = 0.01;

settings! {
    /// Frames the ground that the target stands on, and not the target itself, so the height holds
    /// during a jump. A fall below that ground is followed.
    ///
    /// ```
    /// let mut framing = jibcam::body::Framing::default();
    /// framing.platforms.enabled = true;
    /// ```
    #[derive(Copy)]
    pub struct PlatformSnap {
        /// Whether it is in use.
        enabled: bool = false;
        /// The highest jump that leaves the view still, as a fraction of it. 0 follows every jump.
        jump_height: f32 = 0.4, in (0.0, 1.0);
        /// Seconds to make up half of the height gained, on landing. 0 leaves it to the zones.
        half_life: f32 = 0.12, in (0.0, LONG);
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Footing {
    /// The target's height above the ground that it left.
    rise: f32,
    /// What is yet to be made up of earlier landings.
    landing: Eased<f32>,
    level_for: f32,
}

impl Footing {
    /// The target's height above the point that is framed.
    pub fn height(&self) -> f32 {
        self.rise + self.landing.value
    }
}

impl PlatformSnap {
    /// Takes the target's `climb` in a view that is `view` high. Returns the part of it that is
    /// not a jump.
    pub(super) fn update(
        &self,
        footing: &mut Footing,
        climb: f32,
        on_floor: Option<bool>,
        view: f32,
        dt: f32,
    ) -> f32 {
        let level = climb.abs() <= REST_SPEED * view * dt;
        footing.level_for = if level { footing.level_for + dt } else { 0.0 };
        let stands = on_floor.unwrap_or(footing.level_for >= REST_TIME) || !self.enabled;
        let before = footing.rise;
        // The frame that lands is still part of the jump.
        if !stands || before > 0.0 {
            footing.rise = (before + climb).min(self.jump_height * view).max(0.0);
        }
        let followed = climb - (footing.rise - before);
        footing.landing.toward(0.0, self.half_life, dt);
        if stands {
            footing.landing.value += std::mem::take(&mut footing.rise);
        }
        followed
    }
}

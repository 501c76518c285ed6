//! Changing between a game's ways of seeing, and what movement makes of each.

use crate::body::Body;
use crate::input::InputKind;
use crate::{Blend, CameraId, Director, Rig, Shot};

impl Director {
    /// Hands over from one of a game's modes to another, once that is the only one enabled.
    /// Between two cameras that the player turns, the heading carries over; after a map or a
    /// cutscene, such a camera starts behind its target. A timed body plays from its start. A camera
    /// that outranks both stays live.
    ///
    /// ```
    /// use jibcam::{Blend, Director, Rig};
    ///
    /// let mut director = Director::default();
    /// let third = director.add(Rig::third_person());
    /// let first = director.add_ranked(Rig::first_person(), 0, false);
    ///
    /// director.set_enabled(third, false);
    /// director.set_enabled(first, true);
    /// director.change_mode(Some(third), first, Blend::over(0.5));
    /// assert_eq!(director.chosen(), Some(first));
    /// ```
    pub fn change_mode(&mut self, from: Option<CameraId>, to: CameraId, blend: Blend) {
        let old = from.and_then(|id| self.get(id)).map(|old| (old.traits().input, old.angles));
        let Some(rig) = self.get_mut(to) else { return };
        match old.filter(|_| rig.traits().input == InputKind::Look) {
            Some((InputKind::Look, angles)) if angles.placed => rig.angles = angles,
            Some((InputKind::None | InputKind::Pointer, _)) => rig.angles.placed = false,
            _ => {}
        }
        rig.restart();
        if self.chosen() == Some(to) {
            self.switch_to(to, Some(blend));
        }
    }

    /// The view that movement is relative to. During a blend it is the one that is being blended
    /// to, so that the keys change their meaning once and not all the way.
    pub fn steering_shot(&self) -> Option<&Shot> {
        let arriving = self.live().filter(|_| self.is_blending());
        arriving.and_then(|id| self.get(id)?.shot()).or(self.steady_shot())
    }
}

impl Rig {
    /// Whether the player's movement keys fly or pan this camera, so that no character should walk.
    pub fn takes_movement(&self) -> bool {
        match self.body {
            Some(Body::FreeFly(_)) => true,
            Some(Body::TopDown(_)) => self.target.is_none(),
            _ => false,
        }
    }
}

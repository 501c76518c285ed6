//! What the middle of the picture points at.

use crate::view::Ray;
use crate::{Hit, Shot, World};

impl Shot {
    /// The ray through the middle of the picture. It starts level with the character, so it skips
    /// whatever lies between camera and character. Ask it of
    /// [`Director::steady_shot`](crate::Director::steady_shot), which shake does not disturb.
    ///
    /// ```
    /// use jibcam::glam::Vec3;
    /// use jibcam::{Frame, OpenSpace, Rig};
    ///
    /// let mut rig = Rig::shoulder();
    /// rig.track(Vec3::ZERO);
    /// let ray = rig.update(Frame::new(0.016), &OpenSpace).aim_ray();
    /// assert!(ray.origin.abs_diff_eq(Vec3::new(0.8, 1.8, 0.0), 1e-5));
    /// ```
    pub fn aim_ray(&self) -> Ray {
        let Ray { origin, direction } = self.screen_ray(self.viewport / 2.0);
        let skipped = self.pivot.map_or(0.0, |pivot| (pivot - origin).dot(direction).max(0.0));
        Ray { origin: origin + direction * skipped, direction }
    }

    /// The first thing on the aim ray within `reach`.
    pub fn aim_hit(&self, world: &dyn World, reach: f32) -> Option<Hit> {
        let Ray { origin, direction } = self.aim_ray();
        world.ray(origin, origin + direction * reach)
    }

    /// Where the aim ray first meets something, or its point at `reach`.
    pub fn aim_point(&self, world: &dyn World, reach: f32) -> glam::Vec3 {
        let Ray { origin, direction } = self.aim_ray();
        self.aim_hit(world, reach).map_or(origin + direction * reach, |hit| hit.point)
    }
}

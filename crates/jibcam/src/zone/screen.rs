//! A target's place on screen, and the zones round it.

use glam::Vec2;

use super::Band;
use crate::setting::{LONG, settings};

settings! {
    /// Where a target belongs in the picture and how far it may stray. All are fractions of the
    /// view. The zones are centred on the place and end at the picture's edge, and each axis is
    /// independent of the other.
    ///
    /// ```
    /// use jibcam::glam::Vec2;
    /// use jibcam::zone::ScreenZones;
    ///
    /// let zones = ScreenZones { dead_zone: Vec2::splat(0.5), ..ScreenZones::default() };
    /// let [across, _] = zones.bands();
    /// // In the dead zone the target crosses the picture and the camera rests.
    /// assert_eq!(across.trail(0.0, 0.25, 1.0), 0.25);
    /// ```
    #[derive(Copy)]
    pub struct ScreenZones {
        /// The target's place: (0, 0) is the top left and (1, 1) the bottom right.
        screen_position: Vec2 = Vec2::splat(0.5), in (0.0, 1.0);
        /// Size of the zone in which the target moves without moving the camera. 0 has none.
        dead_zone: Vec2 = Vec2::splat(0.1), in (0.0, 2.0);
        /// Size of the zone in which the camera eases after the target. Beyond it, it hurries.
        soft_zone: Vec2 = Vec2::splat(0.5), in (0.0, 2.0);
        /// Size of the zone that the target never leaves. 0 pins it to its place.
        hard_limits: Vec2 = Vec2::splat(0.8), in (0.0, 2.0);
        /// Seconds to close half the gap to the dead zone. 0 holds the target at its edge.
        half_life: Vec2 = Vec2::splat(0.15), in (0.0, LONG);
    }
}

impl ScreenZones {
    /// The horizontal and the vertical band, in view space: -1 to 1, rightward and upward.
    pub fn bands(&self) -> [Band; 2] {
        let place = (self.screen_position * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let hard = self.hard_limits;
        let dead = self.dead_zone.min(hard);
        let soft = self.soft_zone.min(hard).max(dead);
        [0, 1].map(|axis| {
            let place = place[axis];
            let edges =
                |size: Vec2| [(place - size[axis]).max(-1.0), (place + size[axis]).min(1.0)];
            let half_life = self.half_life[axis];
            Band { place, dead: edges(dead), soft: edges(soft), hard: edges(hard), half_life }
        })
    }

    /// The dead zone, the soft zone and the hard limits as they act, for drawing: the top left
    /// and the bottom right corner of each, in fractions of the view.
    pub fn rectangles(&self) -> [[Vec2; 2]; 3] {
        let [x, y] = self.bands();
        [(x.dead, y.dead), (x.soft, y.soft), (x.hard, y.hard)].map(|(x, y)| {
            [Vec2::new(x[0], -y[1]), Vec2::new(x[1], -y[0])].map(|corner| (corner + 1.0) / 2.0)
        })
    }
}

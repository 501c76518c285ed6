//! Putting a 2D view on the pixel grid.

use glam::{DVec2, Vec2};

use crate::Shot;

/// A position this near a grid line, in pixels, is on it.
const ON_GRID: f64 = 2e-3;

/// A sprite this near halfway between two pixels may be drawn at either.
const TIE: f64 = 0.03;

/// Puts a 2D view's edges on a grid, after blends and shake.
///
/// Rounding the camera and its subject apart makes the subject tremble, as they step in different
/// frames. So the camera steps when its subject does, and never against its own motion.
///
/// ```
/// use jibcam::glam::Vec3;
/// use jibcam::pixel::PixelSnap;
/// use jibcam::{Lens, Shot};
///
/// let steady = Shot { position: Vec3::X * 7.3, lens: Lens::orthographic(180.0), ..Shot::default() };
/// let mut shot = steady;
/// let left_over = PixelSnap::default().apply(1.0, &steady, &mut shot);
/// assert_eq!(shot.position.x, 7.0);
/// assert!((left_over.x - 0.3).abs() < 1e-5);
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct PixelSnap {
    /// The steady view's corner in the last frame, exact and snapped, in pixels.
    last: Option<[DVec2; 2]>,
}

impl PixelSnap {
    /// Moves `shot` by less than one `pixel`, which is in world units. `steady` is `shot` without
    /// its shake. Returns the part of its position that was left out.
    pub fn apply(&mut self, pixel: f32, steady: &Shot, shot: &mut Shot) -> Vec2 {
        if !pixel.is_normal() || pixel < 0.0 {
            return Vec2::ZERO;
        }
        let pixel = f64::from(pixel);
        // In screen order, with Y down, since that is how an engine rounds its sprites.
        let flip = DVec2::new(1.0, -1.0);
        let cells = |point: glam::Vec3| point.truncate().as_dvec2() * flip / pixel;
        let corner = |it: &Shot| cells(it.position) - it.spread().base.as_dvec2() / pixel;
        let round = |point: DVec2| (point + 0.5).floor();
        let beside = |cell: DVec2, exact: DVec2| {
            cell.min((exact - ON_GRID).ceil()).max((exact + ON_GRID).floor())
        };

        let (calm, subject) = (corner(steady), steady.subject.map_or(DVec2::ZERO, cells));
        let mut snapped = round(subject) + round(calm - subject + ON_GRID);
        if let Some([before, was]) = self.last.filter(|_| !steady.cut) {
            let agrees = ((snapped - was) * (calm - before)).cmpgt(DVec2::ZERO);
            snapped = DVec2::select(agrees, snapped, was);
        }
        snapped = beside(snapped, calm);
        self.last = Some([calm, snapped]);

        let exact = corner(shot);
        let left_over = (exact - beside(snapped + round(exact - calm), exact)) * flip * pixel;
        shot.position = (shot.position.as_dvec3() - left_over.extend(0.0)).as_vec3();
        left_over.as_vec2()
    }

    /// For a renderer that does not round sprites itself: moves a snapped `shot` by a hair where
    /// its subject is halfway between two pixels, so that it is drawn where [`Self::apply`] expects.
    pub fn break_tie(pixel: f32, shot: &mut Shot) {
        let Some(subject) = shot.subject.filter(|_| pixel.is_normal()) else { return };
        let cell = DVec2::new(1.0, -1.0) * f64::from(pixel);
        let place = subject.truncate().as_dvec2() / cell;
        let off = place - (place + 0.5).floor();
        let nudge = off - off.clamp(DVec2::splat(TIE - 0.5), DVec2::splat(0.5 - TIE));
        shot.position += (nudge * cell).as_vec2().extend(0.0);
    }
}

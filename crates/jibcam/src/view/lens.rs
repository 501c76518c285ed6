//! How a camera projects the world.

use glam::Vec2;

use crate::setting::{FAR, settings};

/// The kind of projection.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Projection {
    /// Far things look smaller, by `fov`.
    Perspective,
    /// Distance changes nothing; the view is `size` across.
    Orthographic,
    /// Perspective through a window of `size` at the near plane, moved by `frustum_offset`.
    Frustum,
}

/// Which extent of the picture `fov` and `size` measure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeepAspect {
    /// The width.
    Width,
    /// The height.
    Height,
}

settings! {
    /// A camera's optics.
    ///
    /// ```
    /// let map = jibcam::Lens::orthographic(40.0);
    /// assert_eq!(map.spread(2.0).half_size(7.0).to_array(), [40.0, 20.0]);
    /// ```
    #[derive(Copy)]
    pub struct Lens {
        /// The kind of projection.
        projection: Projection = Projection::Perspective;
        /// Field of view in degrees, for a perspective lens.
        fov: f32 = 75.0, in (Self::MIN_FOV, Self::MAX_FOV);
        /// Extent of the view, for the other projections.
        size: f32 = 10.0, in (0.001, FAR);
        /// Shift of a frustum lens's window.
        frustum_offset: Vec2 = Vec2::ZERO, in (-FAR, FAR);
        /// Distance of the nearest thing drawn.
        near: f32 = 0.05, in (0.001, FAR);
        /// Distance of the farthest thing drawn.
        far: f32 = 1000.0, in (0.002, FAR);
        /// Degrees that the camera leans clockwise, as seen from behind it.
        roll: f32 = 0.0, in (-3600.0, 3600.0);
        /// Which extent of the picture stays the same when its shape changes.
        keep_aspect: KeepAspect = KeepAspect::Height;
        /// How far the eye sits behind the camera's position. A blend between perspective and
        /// orthographic raises it; the clip planes are still measured from the position.
        setback: f32 = 0.0, in (0.0, FAR);
    }
}

/// The view's cross-section as a linear function of depth, which covers every projection.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spread {
    /// Half the width and height at the camera's position.
    pub base: Vec2,
    /// Their growth for each unit of depth.
    pub slope: Vec2,
    /// The centre's shift for each unit of depth.
    pub skew: Vec2,
}

impl Spread {
    /// Half the view's width and height at `depth`.
    pub fn half_size(&self, depth: f32) -> Vec2 {
        self.base + self.slope * depth
    }
}

impl Lens {
    /// The narrowest field of view, in degrees.
    pub const MIN_FOV: f32 = 10.0;
    /// The widest field of view, in degrees.
    pub const MAX_FOV: f32 = 170.0;

    /// A perspective lens of `fov` degrees.
    pub fn perspective(fov: f32) -> Self {
        Self { fov, ..Self::default() }
    }

    /// An orthographic lens that shows `size` units.
    pub fn orthographic(size: f32) -> Self {
        Self { projection: Projection::Orthographic, size, ..Self::default() }
    }

    /// The view's cross-section for a picture `aspect` times as wide as it is high.
    pub fn spread(&self, aspect: f32) -> Spread {
        let shape = self.shape(aspect);
        let (base, slope, skew) = match self.projection {
            Projection::Perspective => {
                let slope = (self.fov.to_radians() / 2.0).tan();
                (slope * self.setback, slope, Vec2::ZERO)
            }
            Projection::Orthographic => (self.size / 2.0, 0.0, Vec2::ZERO),
            Projection::Frustum => {
                (0.0, self.size / 2.0 / self.near, self.frustum_offset / self.near)
            }
        };
        Spread { base: shape * base, slope: shape * slope, skew }
    }

    /// Width and height, with the kept extent as 1.
    pub(crate) fn shape(&self, aspect: f32) -> Vec2 {
        match self.keep_aspect {
            KeepAspect::Width => Vec2::new(1.0, aspect.recip()),
            KeepAspect::Height => Vec2::new(aspect, 1.0),
        }
    }

    /// Widens the field of view by `degrees`, within its limits. A lens that has no plain field of
    /// view, such as that of a 2D game, zooms out by as much as a 75-degree lens would.
    pub fn widen(&mut self, degrees: f32) {
        if degrees == 0.0 {
            return;
        }
        let wider = |fov: f32| (fov + degrees).clamp(Self::MIN_FOV, Self::MAX_FOV);
        if self.projection == Projection::Perspective && self.setback == 0.0 {
            self.fov = wider(self.fov);
            return;
        }
        let (usual, slope) = (Self::default().fov, |fov: f32| (fov.to_radians() / 2.0).tan());
        let ratio = slope(wider(usual)) / slope(usual);
        if self.projection == Projection::Perspective {
            self.fov = (2.0 * (slope(self.fov) * ratio).atan().to_degrees()).min(Self::MAX_FOV);
        } else {
            self.size *= ratio;
        }
    }

    /// Whether an engine can draw with it.
    #[inline]
    pub(crate) fn is_usable(&self) -> bool {
        let Self { fov, size, near, far, .. } = *self;
        let sum = size + near + far + self.roll + self.setback + self.frustum_offset.element_sum();
        sum.is_finite() && fov > 0.0 && fov < 180.0 && size > 0.0 && near > 0.0
    }
}

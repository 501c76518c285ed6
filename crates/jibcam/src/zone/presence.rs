//! Whether a target is in a place, without flicker on its border.

use glam::Vec3;

use crate::bounds::Bounds;

/// A change of presence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// The target came in.
    Entered,
    /// It left.
    Exited,
}

/// Whether a target is in a place. It enters at the border, but leaves only once it is a margin
/// beyond it, so one that lingers there changes nothing.
///
/// ```
/// use jibcam::bounds::Bounds;
/// use jibcam::glam::Vec3;
/// use jibcam::zone::{Entry, Presence};
///
/// let (hall, mut presence) = (Bounds::cuboid(Vec3::splat(2.0))?, Presence::default());
/// let mut visit = |x| presence.update([&hall], Vec3::X * x, 0.5);
/// assert_eq!([0.9, 1.2, 1.6].map(&mut visit), [Some(Entry::Entered), None, Some(Entry::Exited)]);
/// # Ok::<(), jibcam::bounds::BoundsError>(())
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Presence {
    inside: bool,
}

impl Presence {
    /// Whether the target is in the place.
    pub fn is_inside(&self) -> bool {
        self.inside
    }

    /// Takes the target's position. The place is all of `shapes` together.
    pub fn update<'a>(
        &mut self,
        shapes: impl IntoIterator<Item = &'a Bounds>,
        target: Vec3,
        margin: f32,
    ) -> Option<Entry> {
        if !target.is_finite() {
            return None;
        }
        let reach = if self.inside { margin } else { 0.0 };
        let inside = shapes.into_iter().any(|shape| shape.distance(target) <= reach);
        let entry = if inside { Entry::Entered } else { Entry::Exited };
        (std::mem::replace(&mut self.inside, inside) != inside).then_some(entry)
    }
}

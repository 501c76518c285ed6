//! What confines a camera: a flat room that its whole view stays inside, or a convex solid that
//! its position stays inside.

mod confiner;
mod corners;
mod keeper;
mod outline;
mod passage;
mod place;
mod room;
mod slide;
mod solid;

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3};

use crate::Shot;
use crate::setting::{FAR, settings};
pub(crate) use confiner::{Confiner, Shown};
use outline::Outline;
pub(crate) use passage::Passage;
use room::Room;
use solid::Solid;

/// The most points in one shape.
pub const MOST_POINTS: usize = 20_000;

/// Why a shape cannot confine a camera.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoundsError {
    /// It encloses nothing.
    #[error("its shape is empty")]
    Empty,
    /// Two of its edges cross.
    #[error("its outline crosses itself")]
    CrossesItself,
    /// A coordinate is not a number, or too large to work with.
    #[error("its shape has a point that is not finite or is too far away")]
    NotFinite,
    /// It has more than [`MOST_POINTS`].
    #[error("its shape has more than {MOST_POINTS} points")]
    TooManyPoints,
}

/// What happens where a room is smaller than the view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SmallRoom {
    /// The view zooms in until it fits, so the outside never shows.
    Zoom,
    /// The view keeps its zoom and centres on the room.
    Center,
}

settings! {
    /// How a camera behaves at the edge of its bounds.
    #[derive(Copy)]
    pub struct Edges {
        /// Distance from an edge at which the camera starts to slow. 0 stops it dead.
        softness: f32 = 0.0, in (0.0, FAR);
        /// What happens where a room is smaller than the view.
        small_room: SmallRoom = SmallRoom::Zoom;
    }
}

/// A shape that confines a camera. Cloning shares the shape.
///
/// A flat shape is a room in the XY plane, for a camera that looks along -Z: the whole view stays
/// inside it. A solid holds the camera's position.
///
/// ```
/// use jibcam::bounds::Bounds;
/// use jibcam::glam::{Vec2, Vec3};
/// use jibcam::{Frame, OpenSpace, Rig};
///
/// let mut rig = Rig::follow_2d(1080.0);
/// rig.bounds = Some(Bounds::rectangle(Vec2::ZERO, Vec2::new(4000.0, 2000.0))?);
/// rig.track(Vec3::new(10.0, 10.0, 0.0));
/// let shot = rig.update(Frame::new(0.016), &OpenSpace);
/// assert_eq!(shot.position.truncate(), Vec2::new(960.0, 540.0));
/// # Ok::<(), jibcam::bounds::BoundsError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Bounds {
    /// Which place it stands for. When this changes, the director blends over to the new bounds;
    /// any other change holds at once.
    pub id: u64,
    /// How a camera behaves at the edge.
    pub edges: Edges,
    shape: Arc<Shape>,
    transform: Affine3A,
}

#[derive(Debug)]
enum Shape {
    Flat(Outline),
    Solid(Solid),
}

impl Bounds {
    fn new(shape: Shape) -> Self {
        let (edges, transform) = (Edges::default(), Affine3A::IDENTITY);
        Self { id: 0, edges, shape: Arc::new(shape), transform }
    }

    /// A room of any outline, in either winding. Points may repeat, and edges may touch.
    pub fn polygon(points: &[Vec2]) -> Result<Self, BoundsError> {
        check_points(points.iter().map(|point| point.extend(0.0)))?;
        Ok(Self::new(Shape::Flat(Outline::new(points)?)))
    }

    /// A rectangular room between two opposite corners.
    pub fn rectangle(a: Vec2, b: Vec2) -> Result<Self, BoundsError> {
        Self::polygon(&[a, Vec2::new(b.x, a.y), b, Vec2::new(a.x, b.y)])
    }

    /// A room with round ends, `height` long along Y in all. No longer than wide, it is a circle.
    pub fn stadium(radius: f32, height: f32) -> Result<Self, BoundsError> {
        const SIDES: usize = 256;
        let reach = (height / 2.0 - radius).max(0.0);
        let points: [Vec2; SIDES + 2] = std::array::from_fn(|i| {
            let (step, end) = if i <= SIDES / 2 { (i, reach) } else { (i - 1, -reach) };
            Vec2::from_angle(TAU * (step % SIDES) as f32 / SIDES as f32) * radius + Vec2::Y * end
        });
        Self::polygon(&points)
    }

    /// A box round the origin.
    pub fn cuboid(size: Vec3) -> Result<Self, BoundsError> {
        Self::solid([size], Solid::Cuboid(size.abs() / 2.0))
    }

    /// A capsule along Y, `height` long in all. No longer than wide, it is a sphere.
    pub fn capsule(radius: f32, height: f32) -> Result<Self, BoundsError> {
        let (radius, reach) = (radius.abs(), (height / 2.0 - radius.abs()).max(0.0));
        Self::solid([Vec3::new(radius, height, 0.0)], Solid::Capsule { radius, reach })
    }

    /// A cylinder along Y.
    pub fn cylinder(radius: f32, height: f32) -> Result<Self, BoundsError> {
        let (radius, reach) = (radius.abs(), height.abs() / 2.0);
        Self::solid([Vec3::new(radius, height, 0.0)], Solid::Cylinder { radius, reach })
    }

    /// The convex hull of `points`.
    pub fn hull(points: &[Vec3]) -> Result<Self, BoundsError> {
        check_points(points.iter().copied())?;
        Ok(Self::new(Shape::Solid(Solid::Hull(points.to_vec()))))
    }

    fn solid(size: [Vec3; 1], solid: Solid) -> Result<Self, BoundsError> {
        check_points(size.into_iter()).map(|()| Self::new(Shape::Solid(solid)))
    }

    /// Moves, turns and scales the shape, which costs nothing.
    pub fn placed(self, transform: Affine3A) -> Result<Self, BoundsError> {
        let Affine3A { matrix3: axes, translation } = transform;
        check_points(
            [axes.x_axis, axes.y_axis, axes.z_axis, translation].map(Vec3::from).into_iter(),
        )?;
        let volume = match *self.shape {
            Shape::Flat(_) => axes.x_axis.truncate().perp_dot(axes.y_axis.truncate()),
            Shape::Solid(_) => axes.determinant(),
        };
        if volume.abs() < 1e-12 { Err(BoundsError::Empty) } else { Ok(Self { transform, ..self }) }
    }

    /// The point of the shape that is nearest to `point`. A room leaves Z as it is.
    pub fn clamp(&self, point: Vec3) -> Vec3 {
        match &*self.shape {
            Shape::Flat(outline) => {
                let (room, at) = (Room::upright(outline, &self.transform), point.truncate().into());
                if room.contains(at) { point } else { room.nearest(at).as_vec2().extend(point.z) }
            }
            Shape::Solid(solid) => solid.clamp(&self.transform, point),
        }
    }

    /// How far `point` is outside the shape. 0 inside it.
    pub fn distance(&self, point: Vec3) -> f32 {
        self.clamp(point).distance(point)
    }

    /// The nearest that `shot` may be to where it is, having come from `from`. It is for a body
    /// that the player steers, which must not drift on beyond the edge.
    pub fn hold(&self, shot: &Shot, from: Vec3) -> Vec3 {
        match &*self.shape {
            Shape::Flat(_) => confiner::slide_view(self, shot, from),
            Shape::Solid(_) => self.clamp(shot.position),
        }
    }

    /// Lines that show the shape, in the world.
    pub fn lines(&self) -> Vec<[Vec3; 2]> {
        let local = match &*self.shape {
            Shape::Flat(outline) => outline.lines(),
            Shape::Solid(solid) => solid.lines(),
        };
        local.into_iter().map(|ends| ends.map(|end| self.transform.transform_point3(end))).collect()
    }

    /// Whether both have the very same shape in the same place.
    fn coincides(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shape, &other.shape) && self.transform == other.transform
    }
}

fn check_points(mut points: impl ExactSizeIterator<Item = Vec3>) -> Result<(), BoundsError> {
    match points.len() {
        0 => Err(BoundsError::Empty),
        count if count > MOST_POINTS => Err(BoundsError::TooManyPoints),
        _ if points.all(|point| point.abs().cmple(Vec3::splat(1e10)).all()) => Ok(()),
        _ => Err(BoundsError::NotFinite),
    }
}

//! Reading a node's shape in every frame, and building bounds from it only when it has changed.

use godot::classes::{
    BoxShape3D, CanvasItem, CapsuleShape2D, CapsuleShape3D, CircleShape2D, CollisionPolygon2D,
    CollisionShape2D, CollisionShape3D, ConcavePolygonShape2D, Control, ConvexPolygonShape2D,
    ConvexPolygonShape3D, CylinderShape3D, Polygon2D, RectangleShape2D, Shape2D, Shape3D,
    SphereShape3D, TileMapLayer,
};
use godot::prelude::*;
use jibcam::bounds::{Bounds, BoundsError};
use jibcam::glam::{Affine3A, Vec2, Vec3};

use crate::convert::{from_canvas, vec3};

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    WrongNode,
    WrongShape,
    Shape(BoundsError),
}

const EMPTY: Problem = Problem::Shape(BoundsError::Empty);

enum Kind {
    Polygon(Gd<Polygon2D>),
    CollisionPolygon(Gd<CollisionPolygon2D>),
    Collision(Gd<CollisionShape2D>),
    Tiles(Gd<TileMapLayer>),
    Control(Gd<Control>),
    Solid(Gd<CollisionShape3D>),
    Other,
}

/// Everything that a shape is made from, in the node's own coordinates.
#[derive(PartialEq)]
enum Recipe {
    /// The outline, and how many points after it lie inside it.
    Polygon(Shared<Vector2>, usize),
    Segments(Shared<Vector2>),
    Rectangle(Rect2),
    Stadium(f32, f32),
    Cuboid(Vector3),
    Capsule(f32, f32),
    Cylinder(f32, f32),
    Hull(Shared<Vector3>),
}

/// Godot copies an array when it is written to, so while one is held here, the same address means
/// the same points. That makes an unchanged outline of any size free to check.
struct Shared<T: godot::meta::PackedElement>(PackedArray<T>);

impl<T: godot::meta::PackedElement + PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.0.as_slice(), other.0.as_slice());
        std::ptr::eq(ours, theirs) || ours == theirs
    }
}

pub struct Reader {
    node: Gd<Node>,
    item: Option<Gd<CanvasItem>>,
    kind: Kind,
    flat: bool,
    built: Option<(Recipe, Result<Bounds, Problem>)>,
}

impl Reader {
    pub fn new(node: &Gd<Node>, flat: bool) -> Self {
        let kind = match_class! { node.clone(),
            it @ Polygon2D => Kind::Polygon(it),
            it @ CollisionPolygon2D => Kind::CollisionPolygon(it),
            it @ CollisionShape2D => Kind::Collision(it),
            it @ TileMapLayer => Kind::Tiles(it),
            it @ Control => Kind::Control(it),
            it @ CollisionShape3D => Kind::Solid(it),
            _ => Kind::Other,
        };
        let item = node.clone().try_cast().ok();
        let kind = if item.is_some() == flat { kind } else { Kind::Other };
        Self { node: node.clone(), item, kind, flat, built: None }
    }

    /// Its shape now. A node that is freed or out of the tree has none.
    pub fn read(&mut self) -> Result<Option<Bounds>, Problem> {
        if !self.node.is_instance_valid() || !self.node.is_inside_tree() {
            return Ok(None);
        }
        let recipe = self.recipe()?;
        let built = match self.built.take() {
            Some((old, built)) if old == recipe => built,
            _ => recipe.build(),
        };
        let mut bounds = self.built.insert((recipe, built)).1.clone()?;
        bounds.id = self.node.instance_id_unchecked().to_i64() as u64;
        bounds.placed(self.transform()).map(Some).map_err(Problem::Shape)
    }

    /// Whether physics is told to leave the shape out.
    pub fn is_disabled(&self) -> bool {
        match &self.kind {
            _ if !self.node.is_instance_valid() => true,
            Kind::CollisionPolygon(it) => it.is_disabled(),
            Kind::Collision(it) => it.is_disabled(),
            Kind::Solid(it) => it.is_disabled(),
            _ => false,
        }
    }

    pub fn describe(&self, problem: Problem) -> String {
        let why = match (problem, self.flat) {
            (Problem::Shape(error), _) => error.to_string(),
            (Problem::WrongNode, true) => format!(
                "it is a {}, and not a Polygon2D, CollisionPolygon2D, CollisionShape2D, \
                 TileMapLayer or Control",
                self.node.get_class()
            ),
            (Problem::WrongNode, false) => {
                format!("it is a {}, and not a CollisionShape3D", self.node.get_class())
            }
            (Problem::WrongShape, true) => "its shape encloses no area".into(),
            (Problem::WrongShape, false) => "its shape is not a convex solid".into(),
        };
        format!("\"{}\" is ignored: {why}.", self.node.get_path())
    }

    fn recipe(&self) -> Result<Recipe, Problem> {
        Ok(match &self.kind {
            Kind::Polygon(it) => {
                let inner = usize::try_from(it.get_internal_vertex_count()).unwrap_or(0);
                Recipe::Polygon(Shared(it.get_polygon()), inner)
            }
            Kind::CollisionPolygon(it) => Recipe::Polygon(Shared(it.get_polygon()), 0),
            Kind::Collision(it) => flat_recipe(it.get_shape().ok_or(EMPTY)?)?,
            Kind::Tiles(it) => Recipe::Rectangle(tiles_rect(it).ok_or(EMPTY)?),
            Kind::Control(it) => Recipe::Rectangle(Rect2::new(Vector2::ZERO, it.get_size())),
            Kind::Solid(it) => solid_recipe(it.get_shape().ok_or(EMPTY)?)?,
            Kind::Other => return Err(Problem::WrongNode),
        })
    }

    fn transform(&self) -> Affine3A {
        let columns = match (&self.kind, &self.item) {
            (Kind::Solid(it), _) => {
                let Transform3D { basis, origin } = it.get_global_transform();
                [basis.col_a(), basis.col_b(), basis.col_c(), origin].map(vec3)
            }
            (kind, Some(item)) => {
                let mut place = item.get_global_transform();
                if let Kind::Polygon(it) = kind {
                    place = place.translated_local(it.get_offset());
                }
                // The shape's own Y is flipped too.
                [from_canvas(place.a), -from_canvas(place.b), Vec3::Z, from_canvas(place.origin)]
            }
            _ => return Affine3A::IDENTITY,
        };
        Affine3A::from_cols_array_2d(&columns.map(Into::into))
    }
}

fn flat_recipe(shape: Gd<Shape2D>) -> Result<Recipe, Problem> {
    Ok(match_class! { shape,
        it @ RectangleShape2D => Recipe::Rectangle(it.get_rect()),
        it @ ConvexPolygonShape2D => Recipe::Polygon(Shared(it.get_points()), 0),
        it @ CircleShape2D => Recipe::Stadium(it.get_radius(), 0.0),
        it @ CapsuleShape2D => Recipe::Stadium(it.get_radius(), it.get_height()),
        it @ ConcavePolygonShape2D => Recipe::Segments(Shared(it.get_segments())),
        _ => return Err(Problem::WrongShape),
    })
}

fn solid_recipe(shape: Gd<Shape3D>) -> Result<Recipe, Problem> {
    Ok(match_class! { shape,
        it @ BoxShape3D => Recipe::Cuboid(it.get_size()),
        it @ SphereShape3D => Recipe::Capsule(it.get_radius(), 0.0),
        it @ CapsuleShape3D => Recipe::Capsule(it.get_radius(), it.get_height()),
        it @ CylinderShape3D => Recipe::Cylinder(it.get_radius(), it.get_height()),
        it @ ConvexPolygonShape3D => Recipe::Hull(Shared(it.get_points())),
        _ => return Err(Problem::WrongShape),
    })
}

/// The rectangle round the cells in use. The layer keeps that until a cell changes.
fn tiles_rect(layer: &Gd<TileMapLayer>) -> Option<Rect2> {
    let (cells, tile) = (layer.get_used_rect(), layer.get_tile_set()?.get_tile_size().to_vector2());
    let (first, last) = (cells.position, cells.end() - Vector2i::ONE);
    let corners = [first, last, Vector2i::new(first.x, last.y), Vector2i::new(last.x, first.y)];
    let rects = corners.map(|cell| Rect2::new(layer.map_to_local(cell) - tile / 2.0, tile));
    rects.into_iter().reduce(Rect2::merge).filter(|_| cells.has_area())
}

impl Recipe {
    fn build(&self) -> Result<Bounds, Problem> {
        let flip = |point: &Vector2| -> Vec2 { from_canvas(*point).truncate() };
        let built = match self {
            Self::Polygon(Shared(points), inner) => {
                let outline = &points.as_slice()[..points.len().saturating_sub(*inner)];
                Bounds::polygon(&outline.iter().map(flip).collect::<Vec<_>>())
            }
            Self::Segments(Shared(ends)) => {
                let ends = ends.as_slice();
                let joined = |i: usize| ends[i] == ends[(i + 1) % ends.len()];
                if !(1..ends.len()).step_by(2).all(joined) {
                    return Err(Problem::WrongShape);
                }
                Bounds::polygon(&ends.iter().step_by(2).map(flip).collect::<Vec<_>>())
            }
            Self::Rectangle(rect) => Bounds::rectangle(flip(&rect.position), flip(&rect.end())),
            Self::Stadium(radius, height) => Bounds::stadium(*radius, *height),
            Self::Cuboid(size) => Bounds::cuboid(vec3(*size)),
            Self::Capsule(radius, height) => Bounds::capsule(*radius, *height),
            Self::Cylinder(radius, height) => Bounds::cylinder(*radius, *height),
            Self::Hull(Shared(points)) => {
                Bounds::hull(&points.as_slice().iter().copied().map(vec3).collect::<Vec<_>>())
            }
        };
        built.map_err(Problem::Shape)
    }
}

//! Convex solids, which hold a camera's position.

use std::f32::consts::TAU;

use glam::{Affine3A, DMat3, DVec3, Vec2, Vec3, Vec3Swizzles};

/// Offsets that sum to nothing and are spread evenly along each axis.
const SPREAD: [[f32; 3]; 4] = [[1., 5., -7.], [3., -7., -1.], [5., -1., 3.], [7., 3., 5.]];

/// Round the origin. `reach` is half the length of the straight part, along Y.
#[derive(Debug)]
pub(super) enum Solid {
    Cuboid(Vec3),
    Capsule { radius: f32, reach: f32 },
    Cylinder { radius: f32, reach: f32 },
    Hull(Vec<Vec3>),
}

impl Solid {
    pub fn clamp(&self, transform: &Affine3A, point: Vec3) -> Vec3 {
        let local = transform.inverse().transform_point3(point);
        let held = match *self {
            Self::Cuboid(half) => local.min(half).max(-half),
            Self::Capsule { radius, reach } => {
                let out = local.with_y(local.y - local.y.clamp(-reach, reach));
                local - (out - out.clamp_length_max(radius))
            }
            Self::Cylinder { radius, reach } => {
                local.xz().clamp_length_max(radius).extend(local.y.clamp(-reach, reach)).xzy()
            }
            Self::Hull(ref points) => local + way_to_hull(points, local.into()).as_vec3(),
        };
        if held == local { point } else { transform.transform_point3(held) }
    }

    /// The mean of several nearby points' clamps. A solid is convex, so the mean is inside it, and
    /// it slows by degrees as one after another meets the edge.
    pub fn soft_clamp(&self, transform: &Affine3A, point: Vec3, softness: f32) -> Vec3 {
        if softness <= 0.0 {
            return self.clamp(transform, point);
        }
        let offsets = SPREAD.map(|offset| Vec3::from(offset) * softness / 7.0);
        let nearby = offsets.iter().flat_map(|offset| [point + *offset, point - *offset]);
        point + nearby.map(|it| self.clamp(transform, it) - it).sum::<Vec3>() / 8.0
    }

    pub fn lines(&self) -> Vec<[Vec3; 2]> {
        if let Self::Cuboid(half) = *self {
            let corner = |bits: usize| Vec3::from([1, 2, 4].map(|bit| (bits & bit).min(1) as f32));
            let pairs = (0..8).flat_map(|bits| [1, 2, 4].map(|bit| [bits, bits | bit]));
            let edges = pairs.filter(|[a, b]| a != b);
            return edges.map(|ends| ends.map(|end| (corner(end) * 2.0 - 1.0) * half)).collect();
        }
        // Its outline from along each axis.
        const SIDES: usize = 48;
        let rims = [Vec3::xyz, Vec3::xzy, Vec3::zxy].into_iter().flat_map(|plane| {
            let way =
                move |i| plane(Vec2::from_angle(TAU * (i as f32 + 0.5) / SIDES as f32).extend(0.0));
            (0..SIDES).map(move |i| [self.farthest(way(i)), self.farthest(way(i + 1))])
        });
        rims.filter(|[a, b]| a != b).collect()
    }

    /// Its point that lies farthest along the unit vector `way`.
    fn farthest(&self, way: Vec3) -> Vec3 {
        match *self {
            Self::Cuboid(half) => half.copysign(way),
            Self::Capsule { radius, reach } => way * radius + Vec3::Y * reach.copysign(way.y),
            Self::Cylinder { radius, reach } => {
                (way.with_y(0.0).normalize_or_zero() * radius).with_y(reach.copysign(way.y))
            }
            Self::Hull(ref points) => farthest(points, way.into()).as_vec3(),
        }
    }
}

fn farthest(points: &[Vec3], way: DVec3) -> DVec3 {
    let points = points.iter().map(|point| point.as_dvec3());
    points.max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).unwrap_or_default()
}

/// The shortest move from `point` into the hull of `points`, by the Gilbert-Johnson-Keerthi
/// method, which needs no faces.
fn way_to_hull(points: &[Vec3], point: DVec3) -> DVec3 {
    let mut simplex = [farthest(points, DVec3::X) - point; 4];
    let (mut way, mut used) = (simplex[0], 1_u32);
    for _ in 0..32 {
        let next = farthest(points, -way) - point;
        let free = used.trailing_ones() as usize;
        if free == 4 || way.length_squared() < 1e-16 {
            return DVec3::ZERO;
        }
        if way.dot(way - next) <= 1e-12 * way.length_squared() {
            break;
        }
        simplex[free] = next;
        let all = used | 1 << free;
        for face in (1..16).filter(|face| face & !all == 0 && face >> free & 1 == 1) {
            let nearer = |it: &DVec3| it.length_squared() < way.length_squared();
            if let Some(foot) = foot_on_face(&simplex, face).filter(nearer) {
                (way, used) = (foot, face);
            }
        }
    }
    way
}

/// The origin's projection on the face whose corners are the set bits, if it falls within it.
fn foot_on_face(simplex: &[DVec3; 4], face: u32) -> Option<DVec3> {
    let mut corners = (0..4).filter(|i| face >> i & 1 == 1).map(|i| simplex[i]);
    let first = corners.next()?;
    let sides = [(); 3].map(|()| corners.next().map(|corner| corner - first));
    let [a, b, c] = sides.map(Option::unwrap_or_default);
    let span = DMat3::from_cols(a, b, c);
    let unused = DMat3::from_diagonal(sides.map(|side| f64::from(side.is_none())).into());
    let shares = (span.transpose() * span + unused).try_inverse()? * (span.transpose() * -first);
    (shares.min_element() >= 0.0 && shares.element_sum() <= 1.0).then(|| first + span * shares)
}

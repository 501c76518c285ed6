//! Going round an inner corner in good time.
//!
//! A target that hugs an inner corner stays in sight only if the view's own corner is there when
//! it turns. So the nearer the target comes to the corner, the farther the view is led clear of
//! both its walls. That depends on position alone, and so is the same at any frame rate.

use glam::DVec2;

use super::room::Room;
use crate::motion::smoothstep;

/// Corners lead the view once their walls are between these shares of its half-size. Smaller ones
/// are mere roughness.
const SIZES: [f32; 2] = [0.2, 0.6];
/// The lead fades out between these distances from the target, in half-sizes of the view.
const REACH: [f32; 2] = [1.2, 1.8];

/// A point at which the outline turns away from the room.
#[derive(Debug)]
pub(super) struct Corner {
    point: DVec2,
    /// The directions of the edges into and out of it.
    edges: [DVec2; 2],
    /// The length of its shorter wall.
    size: f64,
}

impl Corner {
    pub fn all(loops: &[Vec<DVec2>]) -> Vec<Self> {
        let mut corners = Vec::new();
        for points in loops {
            let count = points.len();
            let edge = |i: usize| points[(i + 1) % count] - points[i % count];
            let inner = |i: usize| edge(i + count - 1).perp_dot(edge(i)) < 0.0;
            for i in (2 * count..3 * count).filter(|i| inner(*i)) {
                // A wall goes on past a bevel or the tip of a partition.
                let beyond = |point, next| if inner(point) { edge(next).length() } else { 0.0 };
                let before = edge(i - 1).length() + beyond(i - 1, i - 2);
                let after = edge(i).length() + beyond(i + 1, i + 1);
                let (point, edges) = (points[i % count], [edge(i - 1), edge(i)]);
                corners.push(Self { point, edges, size: before.min(after) });
            }
        }
        corners.sort_by(|a, b| b.size.total_cmp(&a.size));
        corners
    }
}

impl Room<'_> {
    /// `goal`, led clear of the corners that are near `target`, for a window of this `half` size.
    /// `ground` is the place that the target has jumped from.
    pub fn round_corners(&self, goal: DVec2, target: DVec2, ground: DVec2, half: DVec2) -> DVec2 {
        let (axes, area) = (self.to_view.matrix2, self.to_view.matrix2.determinant());
        let scale = area.abs().sqrt() / half.min_element();
        // For each side of each axis: the largest push, and how much say that side has.
        let (mut pushes, mut says) = ([DVec2::ZERO; 2], [DVec2::ZERO; 2]);
        for corner in &self.outline.corners {
            let size = (corner.size * scale) as f32;
            if size <= SIZES[0] {
                break;
            }
            let normals = corner.edges.map(|edge| (axes * edge).perp() * area.signum());
            // The edge of a floor leads from the ground, or each jump would move the view sideways.
            let (point, rise) = (self.to_view.transform_point2(corner.point), target - ground);
            let faces_up = || (normals[0].normalize() + normals[1].normalize()).dot(rise) > 0.0;
            let target = if rise.dot(ground - point) > 0.0 && faces_up() { ground } else { target };
            let to = point - target;
            let distance = (to.abs() / half).max_element();
            if distance as f32 >= REACH[1] {
                continue;
            }
            let near = 1.0 - smoothstep(REACH[0], REACH[1], distance as f32);
            let weight = f64::from(smoothstep(SIZES[0], SIZES[1], size) * near);
            for normal in normals.map(DVec2::normalize) {
                let depth = normal.abs().dot(half);
                let lead = depth * (1.0 - distance);
                // The far side of a partition must not undo the near side's lead.
                let remote = distance + 0.05 + 2.0 * (normal.dot(to) / depth).max(0.0);
                let push = normal * weight * (lead - normal.dot(goal - target)).max(0.0);
                for (side, push) in [push, -push].map(|it| it.max(DVec2::ZERO)).iter().enumerate() {
                    pushes[side] = pushes[side].max(*push);
                    says[side] += *push / remote.powi(4);
                }
            }
        }
        let total = (says[0] + says[1]).max(DVec2::splat(f64::MIN_POSITIVE));
        // A side with nearly all the say gets all its push, as a view that fits exactly needs.
        let share = (says[0] / total).map(|share| smoothstep(0.1, 0.9, share as f32).into());
        goal + pushes[0] * share - pushes[1] * (1.0 - share)
    }
}

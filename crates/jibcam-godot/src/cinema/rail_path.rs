//! Keeping a rig's path the same as its camera's `Path3D` or `Path2D`.

use godot::classes::{Curve2D, Curve3D, Path2D, Path3D};
use godot::prelude::*;
use jibcam::Rig;
use jibcam::body::{Knot, Path, PathError};
use jibcam::glam::{Mat3, Vec3};

use super::watch::EditWatch;
use crate::camera::Tracker;
use crate::convert::{from_canvas, quat, vec3, vector3};
use crate::report;
use crate::slot::{Attendant, Cue};

#[derive(Default)]
pub struct RailPath {
    tracker: Option<Tracker>,
    /// The curve that the rig's path was read from.
    watched: Option<(Gd<Resource>, EditWatch)>,
    /// The scale and skew that are baked into the rig's path.
    stretch: Mat3,
    warned: bool,
}

/// A path node's curve, and its axes in the core's space.
fn curve_of(node: &Gd<Node>) -> Option<(Gd<Resource>, Mat3)> {
    if let Ok(path) = node.clone().try_cast::<Path3D>() {
        let [x, y, z] = path.get_global_basis().to_cols().map(vec3);
        return Some((path.get_curve()?.upcast(), Mat3::from_cols(x, y, z)));
    }
    let path = node.clone().try_cast::<Path2D>().ok()?;
    let Transform2D { a, b, .. } = path.get_global_transform();
    Some((path.get_curve()?.upcast(), Mat3::from_cols(from_canvas(a), -from_canvas(b), Vec3::Z)))
}

fn read(curve: &Gd<Resource>, stretch: Mat3) -> Result<Path, PathError> {
    let knot = |points: [Vec3; 3], tilt: f32| {
        let [position, handle_in, handle_out] = points.map(|point| stretch * point);
        Knot { position, handle_in, handle_out, tilt: tilt.to_degrees() }
    };
    match curve.clone().try_cast::<Curve3D>() {
        Ok(it) => {
            let points = |i| [it.get_point_position(i), it.get_point_in(i), it.get_point_out(i)];
            let knots =
                (0..it.get_point_count()).map(|i| knot(points(i).map(vec3), it.get_point_tilt(i)));
            Path::new(knots, it.is_closed())
        }
        Err(other) => {
            let it = other.cast::<Curve2D>();
            let points = |i| [it.get_point_position(i), it.get_point_in(i), it.get_point_out(i)];
            Path::new(
                (0..it.get_point_count()).map(|i| knot(points(i).map(from_canvas), 0.0)),
                false,
            )
        }
    }
}

impl RailPath {
    /// Returns what is wrong with the path, if that is news.
    fn refresh(&mut self, rig: &mut Rig, cue: &Cue) -> Option<String> {
        let Some(node) = cue.camera.path() else {
            // A path that was freed stays as it was, so that the view does not jump.
            if cue.camera.path.is_none() {
                (rig.path, self.watched) = (Path::default(), None);
            }
            return (rig.path.length() == 0.0).then(|| "is not set, and its rail needs one".into());
        };
        if !node.is_inside_tree() {
            return None;
        }
        if self.tracker.as_ref().and_then(Tracker::node) != Some(node) {
            self.tracker = Tracker::new(node, cue.camera.space);
        }
        let mut placement = self.tracker.as_mut()?.drawn(cue.tick);
        if cue.camera.space.is_flat() {
            placement.position.z = rig.pose.position.z;
        }
        let Some((curve, axes)) = curve_of(node) else {
            (rig.path, self.watched) = (Path::default(), None);
            return Some(format!("\"{}\" has no curve", node.get_name()));
        };
        rig.path.placement = placement;
        let [x, y, z] = [axes.x_axis, axes.y_axis, axes.z_axis].map(vector3);
        let stretch = Mat3::from_quat(quat(Basis::from_cols(x, y, z)).conjugate()) * axes;
        self.watched.take_if(|(watched, _)| *watched != curve);
        let edited = self.watched.as_ref().is_none_or(|(_, watch)| watch.take_edit());
        let (curve, _) = self.watched.get_or_insert_with(|| {
            let watch = EditWatch::default();
            watch.add(curve.clone());
            (curve, watch)
        });
        if !edited && stretch.abs_diff_eq(self.stretch, 1e-4) {
            return None;
        }
        self.stretch = stretch;
        match read(curve, stretch) {
            Ok(path) => (rig.path, rig.path.placement) = (path, placement),
            Err(error) => return Some(format!("\"{}\" cannot be used: {error}", node.get_name())),
        }
        self.warned &= rig.path.length() == 0.0;
        (rig.path.length() == 0.0).then(|| format!("\"{}\" has no length", node.get_name()))
    }
}

impl Attendant for RailPath {
    fn feed(&mut self, rig: &mut Rig, cue: &Cue) {
        if let Some(problem) = self.refresh(rig, cue).filter(|_| !crate::in_editor())
            && !std::mem::replace(&mut self.warned, true)
        {
            report::warning(&cue.camera.node, "path", format!("{problem}."));
        }
    }

    fn after(&mut self, rig: &mut Rig, cue: &Cue) {
        super::playback::announce(rig, cue);
    }

    fn trackers(&mut self) -> &mut [Tracker] {
        self.tracker.as_mut_slice()
    }
}

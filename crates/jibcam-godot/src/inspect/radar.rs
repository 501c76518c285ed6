//! A camera's sweeps seen from above, since from the camera itself they are all end-on.

use godot::prelude::*;
use jibcam::Shot;
use jibcam::glam::Vec3;
use jibcam::inspect::{Query, QueryKind};

use super::paint::{BAD, CALM, GOOD, NOTICE, Painter, SHADE};
use crate::convert::vector2;

pub fn draw(painter: &mut Painter, area: Rect2, shot: &Shot, queries: &[Query]) {
    let map = shot.overhead(area.size.x);
    let scale = area.size.x / map.lens.size;
    let line = |line| Some(map.to_screen_segment(line)?.map(|it| area.position + vector2(it)));
    let point = |point: Vec3| Some(line([point; 2])?[0]);
    painter.canvas.draw_rect(area, SHADE);

    let sides = [-1.0, 1.0].map(|x| [shot.position, shot.view_point(Vec3::new(x, 0.0, 1.5))]);
    painter.lines(sides.into_iter().filter_map(line), Color::WHITE.with_alpha(0.5));
    let (hits, clear): (Vec<Query>, Vec<Query>) = queries.iter().partition(|it| it.stop.is_some());
    for Query { kind, from, to, radius, stop } in clear.into_iter().chain(hits) {
        let (colour, end) = match (stop, kind) {
            (Some(stop), _) => (BAD, stop),
            (None, QueryKind::Ray) => (CALM, to),
            (None, _) => (GOOD, to),
        };
        painter.lines(line([from, end]), colour);
        if let Some(end) = point(end).filter(|_| radius > 0.0 || stop.is_some()) {
            painter.ring(end, (radius * scale).max(painter.pen * 2.0), colour);
        }
    }
    for (place, colour) in [(shot.pivot, NOTICE), (Some(shot.position), Color::WHITE)] {
        place.and_then(point).into_iter().for_each(|at| painter.dot(at, colour));
    }
}

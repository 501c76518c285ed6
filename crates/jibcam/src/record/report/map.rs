//! The camera's path, seen from above.

use std::collections::VecDeque;
use std::fmt::{Display, Formatter, Result};

use glam::{Vec2, Vec3};

use super::text::{Number, round_step, ticks};
use crate::record::{MarkKind, Sample, Space, Unit};

/// The drawing's width and height.
const SIZE: f32 = 500.0;
const MARGIN: f32 = 30.0;
/// The most frames that one line is drawn through, and the most cuts.
const MOST_POINTS: usize = 4000;
/// How many times the direction of view is drawn along the path.
const HEADINGS: usize = 60;

pub struct Map<'a> {
    samples: &'a VecDeque<Sample>,
    space: Space,
    centre: Vec2,
    /// Drawing units to a unit of the world.
    scale: f32,
}

impl<'a> Map<'a> {
    pub fn new(samples: &'a VecDeque<Sample>, space: Space) -> Self {
        let points = samples.iter().flat_map(|it| [Some(it.position), it.subject]).flatten();
        let (low, high) = points
            .map(|point| space.map(point))
            .fold((Vec2::MAX, Vec2::MIN), |(low, high), it| (low.min(it), high.max(it)));
        let least = if space == Space::Flat { 100.0 } else { 2.0 };
        let scale = (SIZE - 2.0 * MARGIN) / (high - low).max_element().max(least);
        Self { samples, space, centre: low.midpoint(high), scale }
    }

    /// Where a point of the world is drawn.
    pub fn place(&self, point: Vec3) -> Vec2 {
        (self.space.map(point) - self.centre) * self.scale + SIZE / 2.0
    }

    /// Returns the side of a square, in units of the world.
    fn grid(&self, out: &mut Formatter) -> std::result::Result<f64, std::fmt::Error> {
        let (half, scale) = (f64::from(SIZE / 2.0), f64::from(self.scale));
        let step = round_step(half / scale / 6.0);
        let lines = |centre: f32| {
            let centre = f64::from(centre);
            ticks(centre - half / scale, centre + half / scale, step)
                .map(move |tick| (tick - centre) * scale + half)
        };
        write!(out, "<path class=\"grid\" d=\"")?;
        lines(self.centre.x).try_for_each(|x| write!(out, "M{x:.1} 0V{SIZE}"))?;
        lines(self.centre.y).try_for_each(|y| write!(out, "M0 {y:.1}H{SIZE}"))?;
        writeln!(out, "\"/>")?;
        Ok(step)
    }

    /// A line through the frames that have a point, broken at cuts and between runs.
    fn line(
        &self,
        out: &mut Formatter,
        class: &str,
        point: impl Fn(&Sample) -> Option<Vec3>,
    ) -> Result {
        let stride = self.samples.iter().filter_map(&point).count().div_ceil(MOST_POINTS).max(1);
        let (mut joined, mut seen) = (false, 0);
        write!(out, "<path class=\"{class}\" d=\"")?;
        for sample in self.samples {
            let point = point(sample);
            joined &= point.is_some() && sample.travel.is_some();
            let Some(Vec2 { x, y }) = point.map(|point| self.place(point)) else { continue };
            if seen % stride == 0 {
                // `h0` makes a dot of a run that has only one point.
                let (start, end) = if joined { ("L", "") } else { ("M", "h0") };
                write!(out, "{start}{x:.1} {y:.1}{end}")?;
                joined = true;
            }
            seen += 1;
        }
        writeln!(out, "\"/>")
    }

    fn headings(&self, out: &mut Formatter) -> Result {
        write!(out, "<path class=\"heading\" d=\"")?;
        for sample in self.samples.iter().step_by(self.samples.len().div_ceil(HEADINGS)) {
            let (from, way) =
                (self.place(sample.position), self.space.map(sample.rotation * Vec3::NEG_Z) * 16.0);
            write!(out, "M{:.1} {:.1}l{:.1} {:.1}", from.x, from.y, way.x, way.y)?;
        }
        writeln!(out, "\"/>")
    }
}

impl Display for Map<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let title = if self.space == Space::Flat { "Path" } else { "Path from above" };
        writeln!(
            out,
            "<h2>{title}</h2><svg id=\"map\" viewBox=\"0 0 {SIZE} {SIZE}\" role=\"img\" \
             aria-label=\"{title}\">"
        )?;
        let square = self.grid(out)?;
        self.line(out, "subject", |sample| sample.subject)?;
        self.headings(out)?;
        let marked = &MarkKind::ALL[1..];
        for kind in marked.iter().rev() {
            self.line(out, kind.name(), |sample| kind.covers(sample).then_some(sample.position))?;
        }
        self.line(out, "camera", |sample| Some(sample.position))?;
        for (label, sample) in [("start", self.samples.front()), ("end", self.samples.back())] {
            let Vec2 { x, y } = sample.map_or(Vec2::ZERO, |sample| self.place(sample.position));
            let shift = if label == "start" { -9.0 } else { 17.0 };
            writeln!(
                out,
                "<circle class=\"end\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3.5\"/>\
                 <text x=\"{x:.1}\" y=\"{:.1}\" text-anchor=\"middle\">{label}</text>",
                y + shift
            )?;
        }
        writeln!(out, "<line id=\"sight\"/><circle id=\"here\"/></svg><p class=\"note\">")?;
        write!(out, "<span><i class=\"camera\"></i>Camera</span> ")?;
        write!(out, "<span><i class=\"subject\"></i>Subject</span> ")?;
        for kind in marked {
            write!(out, "<span><i class=\"{}\"></i>{}</span> ", kind.name(), kind.label())?;
        }
        let (square, unit) = (Number(square), Unit::Length.symbol(self.space));
        let axes = if self.space == Space::Flat { "" } else { " +X is right and +Z is down." };
        writeln!(out, "<br>A square is {square} {unit}.{axes}</p>")
    }
}

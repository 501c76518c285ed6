//! Marks and plots against time.

use std::collections::VecDeque;
use std::fmt::{Formatter, Result};

use super::map::Map;
use super::text::{Number, Text, round_step, ticks};
use crate::record::{Mark, MarkKind, Sample, Series, Space, Unit};

/// A drawing's width, and the part of it at the left that holds labels.
const WIDTH: f64 = 900.0;
const LEFT: f64 = 84.0;
/// Time is drawn in this many columns, which limits the page's size.
const COLUMNS: f64 = WIDTH - LEFT;
const LANE: f64 = 19.0;
const PLOT: f64 = 84.0;
/// Room above and below a plot for half a label.
const EDGE: f64 = 7.0;
/// A generous width for one letter of a camera's name.
const LETTER: f64 = 7.5;

pub struct Timeline<'a> {
    samples: &'a VecDeque<Sample>,
    start: f64,
    length: f64,
}

/// The frames that share one column of a plot.
struct Column {
    x: f64,
    low: f32,
    high: f32,
    first: f32,
    last: f32,
    /// Whether its line goes on from the column before.
    joined: bool,
}

impl<'a> Timeline<'a> {
    pub fn new(samples: &'a VecDeque<Sample>) -> Option<Self> {
        let (start, end) = (samples.front()?.time, samples.back()?.end());
        Some(Self { samples, start, length: (end - start).max(1e-3) })
    }

    fn x(&self, time: f64) -> f64 {
        LEFT + (time - self.start) / self.length * COLUMNS
    }

    fn seconds(&self) -> impl Iterator<Item = f64> {
        ticks(self.start, self.start + self.length, round_step(self.length / 12.0))
    }

    /// Whether a series has anything to plot.
    pub fn shows(&self, series: &Series) -> bool {
        let mut values = self.samples.iter().filter_map(series.value);
        values.any(|value| value != 0.0 || series.name != "guard_push")
    }

    /// Starts a drawing, with a line down it at each round time.
    fn open(&self, out: &mut Formatter, label: &str, top: f64, height: f64) -> Result {
        write!(
            out,
            "<svg viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" aria-label=\"{label}\">\
             <path class=\"grid\" d=\""
        )?;
        self.seconds().try_for_each(|time| write!(out, "M{:.1} {top}V{height}", self.x(time)))?;
        writeln!(out, "\"/>")
    }

    pub fn lanes(&self, out: &mut Formatter, marks: &[Mark]) -> Result {
        write!(out, "<figure id=\"lanes\"><figcaption>Time <output></output></figcaption>")?;
        self.open(out, "Events over time", LANE, LANE * (MarkKind::ALL.len() + 1) as f64)?;
        for time in self.seconds().filter(|time| self.x(*time) < WIDTH - 20.0) {
            let (x, time) = (self.x(time), (time * 1e4).round() / 1e4 + 0.0);
            write!(out, "<text x=\"{x:.1}\" y=\"13\" text-anchor=\"middle\">{time} s</text>")?;
        }
        for kind in MarkKind::ALL {
            let y = LANE * f64::from(kind as u8 + 1);
            label(out, y + LANE / 2.0, kind.label())?;
            let mut drawn_to = 0.0;
            for mark in marks.iter().filter(|mark| mark.kind == kind) {
                let x = self.x(mark.start);
                // A mark that ends inside the last one's least width would add nothing.
                if self.x(mark.end) > drawn_to {
                    let width = (self.x(mark.end) - x).max(2.0);
                    drawn_to = x + width;
                    bar(out, mark, [x, y + 2.0], width)?;
                }
            }
        }
        writeln!(out, "<line class=\"cursor\" y2=\"100%\"/></svg></figure>")
    }

    pub fn plot(&self, out: &mut Formatter, series: &Series, space: Space) -> Result {
        let columns = self.columns(series);
        let most = f64::from(columns.iter().map(|it| it.high).fold(0.0, f32::max));
        let least = match series.unit {
            Unit::Angle => {
                f64::from(columns.iter().map(|it| it.low).fold(f32::MAX, f32::min)) - 1.0
            }
            _ => 0.0,
        };
        let step = round_step((most - least).max(0.01) / 3.0);
        let low = (least / step).floor() * step;
        let high = ((most / step).floor() + 1.0) * step;
        let y = |value: f64| EDGE + PLOT * (high - value) / (high - low);
        write!(
            out,
            "<figure class=\"plot\" id=\"plot_{}\"><figcaption>{} <small>{}</small> \
             <output></output></figcaption>",
            series.name,
            series.label,
            series.unit.symbol(space)
        )?;
        self.open(out, series.label, EDGE, PLOT + 2.0 * EDGE)?;
        for tick in ticks(low, high, step) {
            write!(out, "<path class=\"grid\" d=\"M{LEFT} {:.1}H{WIDTH}\"/>", y(tick))?;
            label(out, y(tick), Number(tick))?;
        }
        write!(out, "<path class=\"camera\" d=\"")?;
        for Column { x, low, high, first, last, joined } in columns {
            write!(out, "{}{x:.1} {:.1}", if joined { "L" } else { "M" }, y(first.into()))?;
            if low < high || !joined {
                [low, high, last]
                    .iter()
                    .try_for_each(|it| write!(out, "V{:.1}", y((*it).into())))?;
            }
        }
        writeln!(out, "\"/><line class=\"cursor\" y2=\"100%\"/></svg></figure>")
    }

    /// Keeps each column's extremes, so that a spike of one frame always shows.
    fn columns(&self, series: &Series) -> Vec<Column> {
        let (mut columns, mut joined) = (Vec::<Column>::new(), false);
        for sample in self.samples {
            let value = (series.value)(sample).filter(|value| value.is_finite());
            joined &= value.is_some() && !sample.cut;
            let Some(value) = value else { continue };
            let x = self.x(sample.time);
            match columns.last_mut().filter(|column| column.x.floor() == x.floor()) {
                Some(it) => {
                    (it.low, it.high, it.last) = (it.low.min(value), it.high.max(value), value)
                }
                None => {
                    let [low, high, first, last] = [value; 4];
                    columns.push(Column { x, low, high, first, last, joined });
                }
            }
            joined = true;
        }
        columns
    }

    /// One frame of each column, as a JavaScript array of numbers.
    pub fn cursor_data(&self, out: &mut Formatter, plotted: &[Series], map: &Map) -> Result {
        let mut last = 0.0;
        write!(out, "[")?;
        for sample in self.samples {
            let x = self.x(sample.time);
            if x.floor() == std::mem::replace(&mut last, x.floor()) {
                continue;
            }
            write!(out, "[{x:.1},{:.2}", sample.time)?;
            for point in [sample.position, sample.subject.unwrap_or(sample.position)] {
                let place = map.place(point);
                write!(out, ",{:.0},{:.0}", place.x, place.y)?;
            }
            for series in plotted {
                match (series.value)(sample).filter(|value| value.is_finite()) {
                    Some(value) => write!(out, ",{}", Number(value.into()))?,
                    None => write!(out, ",null")?,
                }
            }
            write!(out, "],")?;
        }
        write!(out, "]")
    }
}

fn label(out: &mut Formatter, y: f64, text: impl std::fmt::Display) -> Result {
    let (x, y) = (LEFT - 8.0, y + 4.0);
    write!(out, "<text x=\"{x}\" y=\"{y:.1}\" text-anchor=\"end\">{text}</text>")
}

fn bar(out: &mut Formatter, mark: &Mark, [x, y]: [f64; 2], width: f64) -> Result {
    let (class, height) = (mark.kind.name(), LANE - 4.0);
    write!(out, "<rect class=\"{class}\" x=\"{x:.1}\" y=\"{y}\" width=\"{width:.1}\" ")?;
    write!(out, "height=\"{height}\"")?;
    let Some(name) = mark.camera.as_deref().filter(|_| mark.kind == MarkKind::Camera) else {
        return writeln!(out, "/>");
    };
    write!(out, "><title>{}</title></rect>", Text(name))?;
    if width > 4.0 * LETTER {
        // A drawing of its own clips the name to the bar.
        write!(out, "<svg x=\"{x:.1}\" y=\"{y}\" width=\"{width:.1}\" height=\"{height}\">")?;
        write!(out, "<text class=\"name\" x=\"4\" y=\"11.5\">{}</text></svg>", Text(name))?;
    }
    writeln!(out)
}

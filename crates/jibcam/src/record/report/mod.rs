//! A recording as one HTML page. The drawings are inline SVG, and the script only adds a cursor.

mod map;
mod text;
mod timeline;

use std::fmt::{Display, Formatter, Result};

use super::{Mark, MarkKind, Recorder, Series};
use map::Map;
use text::{Number, Text};
use timeline::Timeline;

/// The most rows in the table of events.
const MOST_EVENTS: usize = 300;

pub(super) struct Page<'a> {
    pub recorder: &'a Recorder,
    pub title: &'a str,
}

impl Display for Page<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(
            out,
            "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
             style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\
             <link rel=\"icon\" href=\"data:,\"><title>{title}</title>\n<style>\n{}</style></head>\n\
             <body><header><p>Jibcam flight recorder</p><h1>{title}</h1></header>\n",
            include_str!("page.css"),
            title = Text(self.title),
        )?;
        match Timeline::new(self.recorder.samples()) {
            Some(timeline) => self.body(out, &timeline)?,
            None => writeln!(out, "<p>Nothing was recorded: no camera was live.</p>")?,
        }
        writeln!(out, "</body></html>")
    }
}

impl Page<'_> {
    fn body(&self, out: &mut Formatter, timeline: &Timeline) -> Result {
        let (samples, space) = (self.recorder.samples(), self.recorder.space());
        let (map, marks) = (Map::new(samples, space), self.recorder.marks());
        self.figures(out)?;
        writeln!(out, "<main><aside>{map}</aside><section id=\"timeline\"><h2>Over time</h2>")?;
        timeline.lanes(out, &marks)?;
        let plotted: Vec<_> = Series::ALL.into_iter().filter(|it| timeline.shows(it)).collect();
        for series in &plotted {
            timeline.plot(out, series, space)?;
        }
        writeln!(out, "</section></main>")?;
        events(out, &marks)?;
        write!(out, "<script>\nconst recorded = ")?;
        timeline.cursor_data(out, &plotted, &map)?;
        writeln!(out, ";\n{}</script>", include_str!("page.js"))
    }

    fn figures(&self, out: &mut Formatter) -> Result {
        let figures = self.recorder.figures();
        write!(out, "<dl>")?;
        for figure in figures.list() {
            let Some(value) = figure.value.map(Number) else { continue };
            let (name, label) = (figure.name, figure.label);
            let unit = figure.unit.symbol(self.recorder.space());
            writeln!(
                out,
                "<div><dt>{label}</dt><dd id=\"{name}\">{value} <small>{unit}</small></dd></div>"
            )?;
        }
        writeln!(out, "</dl>")?;
        let kept = self.recorder.samples().len();
        if (kept as u64) < figures.frames {
            writeln!(
                out,
                "<p class=\"note\">The figures cover the whole recording. \
                 The rest of the page shows its last {kept} frames.</p>"
            )?;
        }
        Ok(())
    }
}

fn events(out: &mut Formatter, marks: &[Mark]) -> Result {
    writeln!(
        out,
        "<section><h2>Events</h2><table><tr><th>At</th><th>For</th><th>Event</th><th>Camera</th></tr>"
    )?;
    for Mark { kind, start, end, camera } in marks.iter().take(MOST_EVENTS) {
        write!(out, "<tr><td>{start:.2} s</td><td>")?;
        if *kind != MarkKind::Cut {
            write!(out, "{:.2} s", end - start)?;
        }
        let label = if *kind == MarkKind::Camera { "Live" } else { kind.label() };
        let (class, camera) = (kind.name(), Text(camera.as_deref().unwrap_or_default()));
        writeln!(out, "</td><td><i class=\"{class}\"></i>{label}</td><td>{camera}</td></tr>")?;
    }
    writeln!(out, "</table>")?;
    if marks.len() > MOST_EVENTS {
        writeln!(out, "<p class=\"note\">{} more are not listed.</p>", marks.len() - MOST_EVENTS)?;
    }
    writeln!(out, "</section>")
}

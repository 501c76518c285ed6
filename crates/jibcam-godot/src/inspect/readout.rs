//! What a director is doing and why, in words.

use std::cmp::Reverse;

use godot::prelude::*;
use jibcam::CameraId;
use jibcam::director::Reason;
use jibcam::record::{Space, Unit, Visibility};
use jibcam::view::Projection;

use super::measured;
use super::paint::{BAD, CALM, GOOD, NOTICE};
use crate::director::Director;

/// The most cameras that are listed below the live one.
const MOST_RIVALS: usize = 4;
const LONGEST_NAME: usize = 32;
pub const PLAIN: Color = Color::from_rgb(0.85, 0.87, 0.92);
const FAINT: Color = Color::from_rgb(0.62, 0.66, 0.74);

pub struct Row {
    pub text: String,
    pub colour: Color,
    /// The filled share of a bar behind the text.
    pub bar: Option<f32>,
}

pub fn row(text: impl Into<String>, colour: Color) -> Row {
    Row { text: text.into(), colour, bar: None }
}

pub fn rows(director: &Director, visibility: Visibility) -> Vec<Row> {
    let core = &director.core;
    let Some(live) = core.chosen() else {
        let none = core.cameras().next().is_none();
        let why = if none { "its director has no cameras" } else { "none is enabled" };
        return vec![row(format!("No live camera: {why}"), NOTICE)];
    };
    let mut rivals: Vec<_> = core
        .cameras()
        .filter(|id| *id != live)
        .filter_map(|id| Some((id, core.rank(id)?)))
        .collect();
    rivals.sort_by_key(|(_, (priority, enabled))| Reverse((*enabled, *priority)));
    let best = rivals.first().filter(|(_, (_, enabled))| *enabled).map(|(id, rank)| (*id, rank.0));
    let mut rows = vec![
        row(format!("Live: {}", name(director, live)), GOOD),
        row(why(director, live, best), PLAIN),
    ];
    if let Some(blend) = core.blend_progress() {
        let from = blend.from.map_or("the last view".into(), |id| name(director, id));
        let text = format!("Blending from {from}: {:.0}%", blend.time * 100.0);
        rows.push(Row { text, colour: CALM, bar: Some(blend.time) });
    }
    state(director, live, visibility, &mut rows);
    for (id, (priority, enabled)) in rivals.iter().take(MOST_RIVALS) {
        let note = if *enabled { "" } else { ", not competing" };
        rows.push(row(format!("{}: priority {priority}{note}", name(director, *id)), FAINT));
    }
    if rivals.len() > MOST_RIVALS {
        rows.push(row(format!("and {} more", rivals.len() - MOST_RIVALS), FAINT));
    }
    rows
}

fn name(director: &Director, id: CameraId) -> String {
    let name = director.node_of(id).map(|node| node.get_name().to_string());
    name.map_or("a freed camera".into(), |name| name.chars().take(LONGEST_NAME).collect())
}

/// `best` is the enabled camera that comes next, with its priority.
fn why(director: &Director, live: CameraId, best: Option<(CameraId, i32)>) -> String {
    let priority = director.core.rank(live).map_or(0, |(priority, _)| priority);
    match (director.core.reason(), best) {
        (Some(Reason::Held), _) => "Held above every priority".into(),
        (Some(Reason::Switched), _) => "The game switched to it".into(),
        (_, None) => "The only enabled camera".into(),
        (_, Some((id, next))) if next == priority => {
            format!("Ties with {} at priority {priority}, and changed last", name(director, id))
        }
        (_, Some((id, next))) => {
            format!("Priority {priority} beats {} at {next}", name(director, id))
        }
    }
}

fn state(director: &Director, live: CameraId, visibility: Visibility, rows: &mut Vec<Row>) {
    let (core, space) = (&director.core, measured(director.space));
    let Some(shot) = core.steady_shot() else { return };
    let length = |value: f32| {
        let decimals = if space == Space::Flat { 0 } else { 2 };
        format!("{value:.decimals$} {}", Unit::Length.symbol(space))
    };
    let lens = match (space, shot.lens.projection) {
        (Space::Flat, _) => format!("Zoom {:.2}", shot.viewport.y / 2.0 / shot.spread().base.y),
        (_, Projection::Perspective) => format!("FOV {:.0}°", shot.lens.fov),
        _ => format!("Size {}", length(shot.lens.size)),
    };
    let distance = space.distance(shot).map(|it| format!(", {} from the subject", length(it)));
    rows.push(row(lens + &distance.unwrap_or_default(), PLAIN));

    if core.get(live).is_some_and(|rig| rig.traits().needs_target && rig.tracked().is_none()) {
        rows.push(row("It has no target, so it holds still", NOTICE));
    }
    if core.layers.shake.trauma() > 0.0 {
        let trauma = core.layers.shake.trauma();
        rows.push(Row { text: format!("Trauma {trauma:.2}"), colour: NOTICE, bar: Some(trauma) });
    }
    if core.guard_push() > 0.005 {
        rows.push(row(format!("Guard pushes {}", length(core.guard_push())), NOTICE));
    }
    match visibility {
        Visibility::Seen => {}
        Visibility::Hidden => rows.push(row("The subject is hidden", BAD)),
        Visibility::OffScreen => rows.push(row("The subject is off screen", BAD)),
    }
}

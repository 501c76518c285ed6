//! Carries a director's effects between its core and the scene, in each frame.

use jibcam::effect::News;

use super::overlay::Canvas;
use super::{time_scale, tuning};
use crate::camera::Tracker;
use crate::clock::Tick;
use crate::director::{Addon, Director};
use crate::later;

#[derive(Default)]
pub struct Runner {
    /// The node that `focus_on` was given.
    pub watched: Option<Tracker>,
    canvas: Option<Canvas>,
    slowed: bool,
}

impl Addon for Runner {
    fn before(&mut self, director: &mut Director, tick: &Tick) {
        let Some(watched) = &mut self.watched else { return };
        let focus = &mut director.core.layers.focus;
        if focus.point().is_some() && watched.node().is_some_and(|node| node.is_inside_tree()) {
            focus.track(watched.drawn(tick).position);
        } else {
            focus.release();
            self.watched = None;
        }
    }

    fn after(&mut self, director: &mut Director, _: &Tick) {
        let layers = &director.core.layers;
        let (news, slowed) = (layers.news(), layers.time.scale() < 1.0);
        if std::mem::replace(&mut self.slowed, slowed) || slowed || news.slow_motion_ended {
            time_scale::follow(director);
        }
        self.draw(director);
        if news != News::default() {
            let signals = [
                (news.focus_reached, "focus_reached"),
                (news.focus_ended, "focus_ended"),
                (news.fade_finished, "fade_finished"),
                (news.slow_motion_ended, "slow_motion_ended"),
            ];
            for (_, signal) in signals.into_iter().filter(|(happened, _)| *happened) {
                later::emit(&director.node, signal, vec![]);
            }
        }
    }

    fn leave(&mut self, director: &mut Director) {
        time_scale::ask(director.node.instance_id_unchecked(), 1.0);
        self.canvas = None;
    }
}

impl Runner {
    fn draw(&mut self, director: &Director) {
        let overlay = director.core.layers.screen.overlay();
        if self.canvas.is_none() && !overlay.is_clear() {
            self.canvas = director.node.get_viewport().map(Canvas::new);
        }
        if let Some(canvas) = &mut self.canvas {
            canvas.show(overlay, || tuning(director).canvas_layer);
        }
    }
}

//! The panel beside the 2D or 3D view that shows a camera's picture.

use std::cmp::Reverse;

use godot::prelude::*;
use jibcam::inspect::Guides;

use super::monitor::assign;
use super::panel::{Panel, Request, Row};
use super::picture::Trim;
use super::take::Take;
use super::{align, camera_warnings, scene};
use crate::camera::CameraLink;
use crate::clock;
use crate::director::homes;

/// Seconds after which a preview ends even if it is still moving, as a shake that never fades is.
const LONGEST_PREVIEW: f32 = 30.0;
/// The longest step of a preview. An idle editor may have slept for much longer.
const LONGEST_STEP: f32 = 0.1;

/// A shake or a blend that is playing.
struct Preview {
    take: Take,
    age: f32,
}

pub struct Viewfinder {
    pub panel: Panel,
    /// The scene's cameras of this space, in the tree's order.
    pub cameras: Vec<InstanceId>,
    pub shown: Option<InstanceId>,
    flat: bool,
    solo: Option<InstanceId>,
    preview: Option<Preview>,
}

impl Viewfinder {
    pub fn new(flat: bool) -> Self {
        let panel = Panel::new(flat);
        Self { panel, cameras: Vec::new(), shown: None, flat, solo: None, preview: None }
    }

    pub fn find_cameras(&mut self) {
        let nodes = scene::find(&scene::class("JibCamera", self.flat));
        self.cameras = nodes.iter().map(Gd::instance_id).collect();
    }

    /// `wanted` is whether the user has the panel turned on.
    pub fn update(&mut self, dt: f32, wanted: bool) {
        self.solo = self.solo.filter(|id| self.cameras.contains(id));
        let camera = self.choose();
        let id = camera.as_ref().map(|camera| camera.node().instance_id());
        if std::mem::replace(&mut self.shown, id) != id {
            self.stop();
        }
        assign(&self.panel.root, "visible", wanted && camera.is_some());
        let requests = self.panel.inbox.take();
        match camera.filter(|_| self.panel.root.is_visible_in_tree()) {
            Some(camera) => {
                requests.into_iter().for_each(|request| self.serve(request, &camera));
                self.show(&camera, dt.min(LONGEST_STEP));
            }
            None => self.stop(),
        }
    }

    fn stop(&mut self) {
        self.preview = None;
        assign(&self.panel.play, "button_pressed", false);
    }

    /// The solo camera, or else the selected one, or else the one that the game would show.
    fn choose(&self) -> Option<CameraLink> {
        let listed = || self.cameras.iter().filter_map(|id| scene::camera(*id));
        // A node that chooses among its children does so only in the game, so its best stands in.
        let resolve = |node: Gd<Node>| {
            let node = homes::director(&node).map_or(Some(node), |it| it.live_node())?;
            if self.cameras.contains(&node.instance_id()) {
                return homes::camera(&node);
            }
            let governs = crate::cinema::governs(&node);
            let children = listed().filter(|it| governs && node.is_ancestor_of(&it.node()));
            children.min_by_key(|it| (!it.borrow().enabled, Reverse(it.borrow().priority)))
        };
        let directors = clock::directors().into_iter().map(|director| director.node.clone());
        (self.solo.and_then(scene::camera))
            .or_else(|| scene::selected().into_iter().chain(directors).find_map(resolve))
            .or_else(|| listed().max_by_key(|camera| (camera.rank().1, camera.rank().0)))
    }

    fn serve(&mut self, request: Request, camera: &CameraLink) {
        let row = |row: usize| scene::camera(*self.cameras.get(row)?);
        match request {
            Request::Solo => self.solo = self.shown.filter(|_| self.panel.solo.is_pressed()),
            Request::Align => align::with_view(camera),
            Request::Shake => {
                let still = || Preview { take: Take::new(camera), age: 0.0 };
                self.preview.get_or_insert_with(still).take.shake();
            }
            Request::Blend(from) => {
                self.preview = row(from).map(|from| {
                    let mut take = Take::new(&from);
                    take.switch_to(camera);
                    Preview { take, age: 0.0 }
                });
            }
            Request::Play => {
                let over = playhead(&Take::new(camera)).is_some_and(|(now, end)| now >= end);
                if over && self.panel.play.is_pressed() {
                    seek(camera, 0.0);
                }
            }
            Request::Seek(time) => seek(camera, time),
            Request::Select(index) => {
                if let Some(node) = row(index).map(|camera| camera.node()) {
                    self.solo = self.solo.and(Some(node.instance_id()));
                    scene::select(&node);
                }
            }
        }
    }

    fn show(&mut self, camera: &CameraLink, dt: f32) {
        let still = Take::new(camera);
        let time = playhead(&still);
        if let Some((now, end)) = time.filter(|_| self.panel.play.is_pressed()) {
            seek(camera, end.min(now + dt));
            self.panel.play.set_pressed_no_signal(now + dt < end);
        }
        self.preview.take_if(|preview| {
            preview.age += dt;
            preview.take.advance(dt);
            !preview.take.is_moving() || preview.age > LONGEST_PREVIEW
        });
        let take = self.preview.as_ref().map_or(&still, |preview| &preview.take);
        let size = self.panel.fit(take.shot().aspect());
        self.panel.monitor.show(take, &camera.borrow(), size);

        let guides = Guides::of(&take.core);
        let trim = Trim {
            guides: self.panel.guides.is_pressed().then_some(guides),
            resource: guided(camera, &guides),
            background: camera.borrow().dressing.background.unwrap_or(Color::BLACK),
        };
        self.panel.picture.bind_mut().set_trim(trim);
        let blending =
            take.core.blend_progress().map(|it| format!("Blending: {:.0}%", it.time * 100.0));
        let activity = self.panel.picture.bind().dragging().or(blending);
        let title = activity.unwrap_or_else(|| camera.node().get_name().to_string());
        assign(&self.panel.title, "text", title);

        let offer = align::offer(camera, &still);
        assign(&self.panel.align, "disabled", offer.plan.is_none());
        assign(&self.panel.align, "text", offer.title);
        assign(&self.panel.align, "tooltip_text", offer.tooltip);
        self.panel.solo.set_pressed_no_signal(self.solo.is_some());
        self.panel.show_time(time);
        self.panel.show_note(&camera_warnings(camera).get(0).unwrap_or_default().to_string());
        self.panel.show_rows(self.rows());
        self.panel.theme();
    }

    fn rows(&self) -> Vec<Row> {
        let row = |id: &InstanceId| {
            let camera = scene::camera(*id)?;
            let (live, name) = (camera.is_live(), camera.node().get_name());
            let state = match camera.rank() {
                (priority, true) => format!("priority {priority}"),
                _ if camera.borrow().enabled => "chosen by its parent".into(),
                _ => "disabled".into(),
            };
            let text = format!("{name}  ({state}{})", if live { ", live" } else { "" });
            Some(Row { text, live, shown: self.shown == Some(*id) })
        };
        self.cameras.iter().filter_map(row).collect()
    }
}

/// How far a timed body has played, and its duration.
fn playhead(take: &Take) -> Option<(f32, f32)> {
    let rig = take.rig()?;
    Some((rig.playhead()?.time(), rig.playback()?.1))
}

fn seek(camera: &CameraLink, seconds: f32) {
    camera.with_rig("the viewfinder", |rig| rig.seek(seconds));
}

/// The resource that dragging `guides` would edit.
fn guided(camera: &CameraLink, guides: &Guides) -> Option<Gd<Resource>> {
    let camera = camera.borrow();
    let aim = camera.aim.as_ref().map(|slot| &slot.resource);
    let body = camera.body.as_ref().map(|slot| &slot.resource);
    let resource = if guides.of_aim { aim } else { body };
    resource.filter(|resource| scene::can_edit(&camera.node, Some(resource))).cloned()
}

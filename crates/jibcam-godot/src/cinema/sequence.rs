//! `JibSequence` and its shots.

use godot::prelude::*;
use jibcam::choose::{Sequence, SequenceEvent, SequenceShot};
use jibcam::{CameraId, Frame};

use crate::camera::CameraLink;
use crate::clock::{self, Phase, Tick};
use crate::convert::{Convert, Plain};
use crate::director::{WeakDirector, homes};
use crate::resource::{Bake, ListVar, elements, resource};
use crate::stages::JibBlend;
use crate::{later, report};

fn plain_shot(camera: CameraId) -> SequenceShot {
    SequenceShot { camera, hold: 0.0, blend: None }
}

resource! {
    /// One shot of a `JibSequence`.
    JibSequenceShot(Resource): SequenceShot = plain_shot(CameraId::default());
    settings {
        /// Seconds until the next shot, counting the blend in. 0 is as long as the camera's rail
        /// or keyframes take, or else 2 seconds.
        #[export(range = (0.0, 30.0, 0.01, or_greater, suffix = "s"))]
        hold: f32;
    }
    resources {
        /// How this shot takes over. With none the camera's `blend_in` or the director decides.
        #[export]
        blend: Option<Gd<JibBlend>>;
    }
    fields {
        /// The camera, from the sequence's node. A rail or keyframes on it play from the start.
        #[export(node_path = ("JibCamera3D", "JibCamera2D"))]
        camera: NodePath,
        /// The camera that `add_shot` was given, which may have had no path then.
        given: Option<InstanceId>,
    }
}

/// Shows a list of 2D or 3D cameras one after another, above every priority, and then hands back
/// to gameplay. Cameras that are its children are only ever live in it; with no `shots`, it
/// plays them in order.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct JibSequence {
    /// The shots, in order. They are read when it starts to play.
    #[export]
    #[var(get, set)]
    #[allow(dead_code)]
    shots: ListVar<Gd<JibSequenceShot>>,
    shot_list: Array<Option<Gd<JibSequenceShot>>>,
    /// Whether it plays as soon as it is ready.
    #[export]
    autoplay: bool,
    /// Whether it starts again after the last shot, until it is skipped.
    #[export]
    looping: bool,
    /// The blend back to gameplay. With none the director decides.
    #[export]
    blend_out: Option<Gd<JibBlend>>,
    /// Whether its holds run on through slow motion and a paused tree.
    #[export]
    real_time: bool,
    core: Sequence,
    /// For each of the core's shots, its index in the list.
    indices: Vec<usize>,
    director: WeakDirector,
    /// Whether `play` was called since the shots were read.
    cued: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for JibSequence {
    fn enter_tree(&mut self) {
        clock::subscribe(self.base().instance_id(), Phase::BeforeDirectors, Self::on_frame);
    }

    fn ready(&mut self) {
        if self.autoplay {
            self.play();
        }
    }

    fn exit_tree(&mut self) {
        clock::unsubscribe(self.base().instance_id());
        let mut core = std::mem::take(&mut self.core);
        core.skip();
        if let Some(director) = self.director.upgrade() {
            director.edit(move |director| _ = core.update(&mut director.core, &Frame::new(0.0)));
        }
    }
}

#[godot_api]
impl JibSequence {
    /// Emitted when it starts to play.
    #[signal]
    fn started();

    /// Emitted as the shot with this index takes over.
    #[signal]
    fn shot_started(index: i64);

    /// Emitted when it ends and hands back. `skipped` is true after `skip()`, or if the game
    /// switched to another camera.
    #[signal]
    fn finished(skipped: bool);

    /// Plays from the first shot.
    #[func]
    fn play(&mut self) {
        self.cued = true;
        self.core.play();
    }

    /// Stands still on the current shot, with its rail or keyframes.
    #[func]
    fn pause(&mut self) {
        self.core.paused = true;
    }

    /// Goes on after `pause()`.
    #[func]
    fn resume(&mut self) {
        self.core.paused = false;
    }

    /// Goes on to the next shot now, as when the player dismisses a line of dialogue.
    #[func]
    fn next_shot(&mut self) {
        self.core.next_shot();
    }

    /// Ends it now and hands back to gameplay.
    #[func]
    fn skip(&mut self) {
        self.core.skip();
    }

    /// Whether it has been played and has not yet ended. It is true while paused.
    #[func]
    fn is_playing(&self) -> bool {
        self.core.is_playing()
    }

    /// The index of the shot that it shows, or -1.
    #[func]
    fn get_current_shot(&self) -> i64 {
        self.core.shot().and_then(|shot| self.indices.get(shot)).map_or(-1, |index| *index as i64)
    }

    /// Adds a shot of `camera` to the end and returns it, so that its `blend` can be set. A `hold`
    /// of 0 is as long as the camera's rail or keyframes take, or else 2 seconds.
    #[func]
    fn add_shot(
        &mut self,
        camera: Option<Gd<Node>>,
        #[opt(default = 0.0)] hold: f32,
    ) -> Option<Gd<JibSequenceShot>> {
        let node = self.to_gd();
        let Some(camera) = camera.filter(super::is_camera) else {
            report::error(&node, "add_shot", "needs a JibCamera3D or a JibCamera2D.");
            return None;
        };
        if !report::within(&node, "add_shot's hold", hold, 0.0, jibcam::setting::LONG) {
            return None;
        }
        let mut shot = JibSequenceShot::new_gd();
        let mut fields = shot.bind_mut();
        (fields.core.hold, fields.given) = (hold, Some(camera.instance_id()));
        if node.is_ancestor_of(&camera) || node.is_inside_tree() && camera.is_inside_tree() {
            fields.camera = node.get_path_to(&camera);
        }
        drop(fields);
        if self.shot_list.is_read_only() {
            self.shot_list = self.shot_list.duplicate_shallow();
        }
        self.shot_list.push(Some(&shot));
        Some(shot)
    }

    #[func]
    fn get_shots(&self) -> AnyArray {
        self.shot_list.clone().upcast_any_array()
    }

    #[func]
    fn set_shots(&mut self, shots: AnyArray) {
        if let Some(shots) = elements(&self.to_gd(), "shots", shots) {
            self.shot_list = shots;
        }
    }
}

impl JibSequence {
    fn on_frame(node: Gd<Node>, tick: &Tick) {
        let mut sequence = node.cast::<Self>();
        if sequence.bind().core.is_idle() {
            return;
        }
        let game_dt = if sequence.can_process() { tick.game_dt } else { 0.0 };
        let frame = Frame { game_dt, ..Frame::new(tick.real_dt) };
        sequence.bind_mut().advance(&frame);
        later::flush();
        // A handler may have played or skipped it, and no frame of another view should show.
        if sequence.is_instance_valid() && sequence.is_inside_tree() {
            sequence.bind_mut().advance(&frame.frozen());
        }
    }

    fn advance(&mut self, frame: &Frame) {
        let node = self.to_gd().upcast();
        if std::mem::take(&mut self.cued) {
            self.read_shots(&node);
            later::emit(&node, "started", vec![]);
        }
        self.core.looping = self.looping;
        self.core.clock = Plain::to_core(self.real_time).unwrap_or_default();
        let event = match self.director.upgrade() {
            Some(director) => director.peek(|it| self.core.update(&mut it.core, frame)).flatten(),
            None => self.core.update(&mut jibcam::Director::default(), frame),
        };
        match event {
            Some(SequenceEvent::Shot(_)) => {
                later::emit(&node, "shot_started", vec![self.get_current_shot().to_variant()]);
            }
            Some(SequenceEvent::Finished { skipped }) => {
                later::emit(&node, "finished", vec![skipped.to_variant()]);
            }
            None => {}
        }
    }

    /// Gives the core the shots whose cameras belong to the first one's director.
    fn read_shots(&mut self, node: &Gd<Node>) {
        let listed = self.shot_list.iter_shared().map(|shot| {
            let shot = shot?;
            let shot = shot.bind();
            let given = shot.given.and_then(|id| Gd::try_from_instance_id(id).ok());
            let camera = node.get_node_or_null(&shot.camera).or(given)?;
            Some((homes::camera(&camera)?.seat()?, shot.settings()))
        });
        let mut shots: Vec<_> = listed.collect();
        if shots.is_empty() {
            let children = node.get_children();
            let cameras = children.iter_shared().filter_map(|child| homes::camera(&child));
            let shot =
                |camera: CameraLink| camera.seat().map(|seat| (seat.clone(), plain_shot(seat.1)));
            shots.extend(cameras.map(shot));
        }
        let director = shots.iter().flatten().next().map(|((director, _), _)| director.clone());
        let count = shots.len();
        (self.indices, self.core.shots) = (0..)
            .zip(shots)
            .filter_map(|(index, shot)| {
                let ((seat, camera), shot) = shot?;
                (Some(seat) == director).then_some((index, SequenceShot { camera, ..shot }))
            })
            .unzip();
        if count == 0 {
            report::warning(node, "shots", "is empty, and there is no child camera to play.");
        } else if let Some(index) = (0..count).find(|it| self.indices.get(*it) != Some(it)) {
            let problem =
                format!("has no camera of this director at index {index}. It is left out.");
            report::warning(node, "shots", problem);
        }
        self.core.blend_out = self.blend_out.bake();
        if let Some(director) = director {
            self.director = director.downgrade();
        }
    }
}

//! What a camera's `play`, `pause`, `resume`, `stop` and `seek` do, and its signals.

use godot::prelude::*;
use godot::register::info::PropertyInfo;
use jibcam::Rig;
use jibcam::body::{Playback, Playhead, Repeat};

use super::show_in_editor;
use crate::camera::CameraLink;
use crate::convert::choices;
use crate::flat::JibCamera2D;
use crate::resource::show_if;
use crate::slot::Cue;
use crate::solid::JibCamera3D;
use crate::{later, report};

choices!(Repeat: Once, Loop, PingPong);

macro_rules! playback_methods {
    ($camera:ident) => {
        #[godot_api(secondary)]
        impl $camera {
            /// Plays a timed rail or keyframes from the start, and makes this camera live above
            /// every priority until it finishes or is stopped.
            #[func]
            fn play(&self) {
                play(&self.link);
            }

            /// Stands still where playback is. The camera stays live.
            #[func]
            fn pause(&self) {
                pause(&self.link);
            }

            /// Goes on after `pause()` or `seek()`.
            #[func]
            fn resume(&self) {
                resume(&self.link);
            }

            /// Ends playback where it is, with no `finished` signal, and hands back.
            #[func]
            fn stop(&self) {
                stop(&self.link);
            }

            /// Cuts to what playback shows at `seconds`, and plays on from there if it was playing.
            #[func]
            fn seek(&self, seconds: f32) {
                seek(&self.link, seconds);
            }

            /// Whether a timed rail or keyframes are running.
            #[func]
            fn is_playing(&self) -> bool {
                read(&self.link, "is_playing", Playhead::is_playing)
            }
        }
    };
}
playback_methods!(JibCamera3D);
playback_methods!(JibCamera2D);

/// Acts on a rig with a timed body, or reports that `method` needs one.
fn with_timed(camera: &CameraLink, method: &'static str, act: impl FnOnce(&mut Rig)) -> bool {
    let timed = camera.with_rig(method, |rig| rig.playhead().is_some().then(|| act(rig)));
    if timed == Some(None) {
        report::error(&camera.node(), method, "needs a timed rail or keyframes as the body.");
    }
    timed.flatten().is_some()
}

fn read<R: Default>(camera: &CameraLink, method: &'static str, get: fn(&Playhead) -> R) -> R {
    camera.with_rig(method, |rig| rig.playhead().map(get)).flatten().unwrap_or_default()
}

fn play(camera: &CameraLink) {
    if !with_timed(camera, "play", Rig::restart) {
        return;
    }
    if camera.seat().is_some() {
        return camera.direct(|director, id| director.core.play(id, None));
    }
    // The camera or its director may be about to enter the tree.
    let camera = camera.downgrade();
    later::run(move || {
        if let Some(camera) = camera.upgrade().filter(|it| it.borrow().node.is_instance_valid()) {
            camera.direct(|director, id| director.core.hold_while_playing(id, None));
        }
    });
}

fn pause(camera: &CameraLink) {
    with_timed(camera, "pause", |rig| rig.playhead_mut().into_iter().for_each(Playhead::pause));
}

fn resume(camera: &CameraLink) {
    with_timed(camera, "resume", |rig| rig.playhead_mut().into_iter().for_each(Playhead::resume));
}

fn stop(camera: &CameraLink) {
    camera.with_rig("stop", |rig| rig.playhead_mut().into_iter().for_each(Playhead::stop));
    camera.direct(|director, id| director.core.stop(id, None));
}

fn seek(camera: &CameraLink, seconds: f32) {
    if report::finite(&camera.node(), "seek", seconds.is_finite()) {
        with_timed(camera, "seek", |rig| rig.seek(seconds));
        show_in_editor();
    }
}

pub fn playback_time(camera: &CameraLink) -> f32 {
    read(camera, "playback_time", Playhead::time)
}

/// Whoever sets the time is the clock from then on, so that a keyed time shows as it is keyed.
pub fn set_playback_time(camera: &CameraLink, seconds: f32) {
    if report::finite(&camera.node(), "playback_time", seconds.is_finite()) {
        camera.with_rig("playback_time", |rig| {
            if let Some(playhead) = rig.playhead_mut() {
                playhead.set_time(seconds);
                playhead.pause();
            }
        });
        show_in_editor();
    }
}

/// For a timed body's `on_validate_property`.
pub(super) fn present(property: &mut PropertyInfo, playback: &Playback) {
    show_if(property, playback.repeat == Repeat::Once, &["hand_back"]);
    if property.property_name == "repeat" {
        property.hint_info.hint_string = "Once,Loop,Ping-Pong".into();
    }
}

/// Emits the signals for what a timed body did in this frame.
pub(super) fn announce(rig: &mut Rig, cue: &Cue) {
    let cues = rig.playhead_mut().map(Playhead::take_cues).unwrap_or_default();
    for (happened, signal) in [(cues.started, "started"), (cues.finished, "finished")] {
        if happened {
            later::emit(&cue.camera.node, signal, vec![]);
        }
    }
}

/// Declares a timed body: `resource!` with the settings of its `Playback` added.
macro_rules! timed_body {
    (
        $(#[$($doc:tt)*])*
        $name:ident: $core:ty = $initial:expr;
        settings { $($settings:tt)* }
        resources { $($resources:tt)* }
        fields { $($fields:tt)* }
        api { $($api:tt)* }
    ) => {
        $crate::resource::resource! {
            $(#[$($doc)*])*
            $name(Resource): $core = $initial;
            settings {
                $($settings)*
                /// Whether it starts by itself when the camera is first shown. Otherwise it waits
                /// for the camera's `play()`.
                #[export]
                autoplay: bool => playback.autoplay;
                /// What it does at the end: finish, start again, or play back and forth.
                #[export(enum = (Once, Loop, PingPong))]
                repeat: i32 => playback.repeat;
                /// Whether a camera that `play()` made live hands back when it finishes. Otherwise
                /// it stays live until `stop()`.
                #[export]
                hand_back: bool => playback.hand_back;
                /// Whether it plays on through slow motion and a paused tree.
                #[export]
                real_time: bool => playback.clock;
            }
            resources { $($resources)* }
            fields { $($fields)* }
            api {
                /// It plays once and finishes.
                #[constant]
                const REPEAT_ONCE: i32 = 0;
                /// It starts again at the end, with a cut unless it ends where it starts.
                #[constant]
                const REPEAT_LOOP: i32 = 1;
                /// It plays back and forth.
                #[constant]
                const REPEAT_PING_PONG: i32 = 2;
                $($api)*
            }
        }
    };
}
pub(super) use timed_body;

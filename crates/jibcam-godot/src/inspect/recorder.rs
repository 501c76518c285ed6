//! `JibRecorder`.

use godot::classes::file_access::ModeFlags;
use godot::classes::notify::NodeNotification;
use godot::classes::{DirAccess, FileAccess, ProjectSettings};
use godot::global::{Error, error_string};
use godot::prelude::*;
use jibcam::inspect::Query;
use jibcam::record::{Mark, Recorder, Series, Space};
use jibcam::{Director, Frame, World};

use super::measured;
use super::tap::{Watch, Watcher};
use crate::clock::{self, Phase};
use crate::convert::{to_canvas, vector3};
use crate::report;

impl Watcher for Recorder {
    fn watch(&mut self, core: &Director, frame: Frame, world: &dyn World, _: &[Query]) {
        self.record(core, frame, world);
    }
}

/// A flight recorder for a 2D or 3D director. It measures every frame that the player sees, and
/// writes one HTML page with the camera's path, plots and events.
///
/// Add it anywhere in the scene and set `report_path`, or call `save_report`. A game's tests can
/// assert on `get_figures`. Lengths are metres or pixels, and times are real seconds.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct JibRecorder {
    /// The director to record. With none it is this node's parent, or else the one in its viewport.
    #[var(get, set, hint = NODE_TYPE, hint_string = "JibDirector3D,JibDirector2D", usage_flags = [DEFAULT])]
    director: PhantomVar<Option<Gd<Node>>>,
    /// Whether it records. What the camera does meanwhile counts as neither time nor motion.
    #[export]
    #[var(set)]
    #[init(val = true)]
    recording: bool,
    /// How many of the latest frames it keeps for plots and marks. The figures cover every frame.
    #[export(range = (1.0, 1000000.0, 1.0, exp, suffix = "frames"))]
    #[var(set)]
    #[init(val = Recorder::DEFAULT_CAPACITY as i64)]
    capacity: i64,
    /// Where the report is saved when the game loses focus or quits, or this node leaves the tree:
    /// for example `user://camera.html`. Empty saves nothing.
    #[export(placeholder = "user://camera.html")]
    report_path: GString,
    /// A `report_path` that could not be written, and has been reported.
    refused: Option<GString>,
    /// Whether it has printed where the report is.
    announced: bool,
    watch: Watch<Recorder>,
    base: Base<Node>,
}

#[godot_api]
impl INode for JibRecorder {
    fn enter_tree(&mut self) {
        clock::subscribe(self.base().instance_id(), Phase::BeforeDirectors, |node, _| {
            node.cast::<Self>().bind_mut().follow();
        });
        self.follow();
    }

    fn exit_tree(&mut self) {
        clock::unsubscribe(self.base().instance_id());
        self.watch.let_go();
        self.autosave();
    }

    // The editor's Stop button kills the game, but the click takes the focus from it first.
    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::APPLICATION_FOCUS_OUT {
            self.autosave();
        }
    }
}

#[godot_api]
impl JibRecorder {
    /// Forgets every frame and figure.
    #[func]
    fn clear(&self) {
        self.watch.watcher.borrow_mut().clear();
    }

    /// Totals and extremes since the start or the last `clear`. Cuts and warps are not motion. A
    /// figure that no frame had, such as a distance with no subject, is `NAN`.
    ///
    /// The keys are `duration`, `frames`, `cuts`, `blends`, `path_length`, `max_speed`,
    /// `max_acceleration`, `max_turn_speed`, `min_distance`, `max_distance`, `max_step_in`,
    /// `max_step_out`, `min_fov`, `max_fov`, `min_zoom`, `max_zoom`, `guard_pushes`,
    /// `max_guard_push`, `time_hidden`, `longest_hidden` and `time_off_screen`.
    #[func]
    fn get_figures(&self) -> VarDictionary {
        let mut figures = VarDictionary::new();
        for figure in self.watch.watcher.borrow().figures().list() {
            let value = figure.value.unwrap_or(f64::NAN);
            match figure.unit {
                jibcam::record::Unit::Count => figures.set(figure.name, value as i64),
                _ => figures.set(figure.name, value),
            }
        }
        figures
    }

    /// One value for each kept frame, oldest first, with `NAN` where a frame has none. `series` is
    /// `time`, `distance`, `speed`, `acceleration`, `turn_speed`, `fov`, `zoom` or `guard_push`.
    #[func]
    fn get_series(&self, series: GString) -> PackedFloat64Array {
        let recorder = self.watch.watcher.borrow();
        let samples = recorder.samples().iter();
        match Series::ALL.iter().find(|it| series == it.name) {
            Some(found) => {
                samples.map(|it| (found.value)(it).map_or(f64::NAN, f64::from)).collect()
            }
            None if series == "time" => samples.map(|sample| sample.time).collect(),
            None => {
                let known = Series::ALL.map(|it| it.name).join(", ");
                let problem = format!("knows no \"{series}\". It has time, {known}.");
                report::error(&self.to_gd(), "get_series", problem);
                PackedFloat64Array::new()
            }
        }
    }

    /// Where the view was in each kept frame: a `PackedVector3Array`, or in 2D a
    /// `PackedVector2Array` of its centres.
    #[func]
    fn get_positions(&self) -> Variant {
        let recorder = self.watch.watcher.borrow();
        let positions = recorder.samples().iter().map(|sample| sample.position);
        match recorder.space() {
            Space::Deep => positions.map(vector3).collect::<PackedVector3Array>().to_variant(),
            Space::Flat => positions.map(to_canvas).collect::<PackedVector2Array>().to_variant(),
        }
    }

    /// What happened in the kept frames, in order. Each mark has a `start` and an `end` in
    /// seconds, the live `camera`'s name, and a `kind`: `camera`, `cut`, `blend`, `guard_push`,
    /// `hidden` or `off_screen`.
    #[func]
    fn get_marks(&self) -> Array<VarDictionary> {
        let convert = |Mark { kind, start, end, camera }| {
            let camera = camera.as_deref().unwrap_or_default();
            vdict! { "kind" => kind.name(), "start" => start, "end" => end, "camera" => camera }
        };
        self.watch.watcher.borrow().marks().into_iter().map(convert).collect()
    }

    /// The report, as one HTML page that needs no other file.
    #[func]
    fn get_report(&self, #[opt(default = "")] title: GString) -> GString {
        let title = if title.is_empty() { "Camera report".into() } else { title.to_string() };
        GString::from(&self.watch.watcher.borrow().report(&title))
    }

    /// Writes the report to `path`, which ends in `.html`, and makes any folder that is missing.
    #[func]
    fn save_report(&self, path: GString, #[opt(default = "")] title: GString) -> Error {
        self.save("save_report", &path, &title)
    }

    #[func]
    fn get_director(&self) -> Option<Gd<Node>> {
        self.watch.named()
    }

    #[func]
    fn set_director(&mut self, director: Option<Gd<Node>>) {
        self.watch.name(&self.to_gd().upcast(), director);
        self.follow();
    }

    #[func]
    fn set_recording(&mut self, recording: bool) {
        self.recording = recording;
        self.follow();
    }

    #[func]
    fn set_capacity(&mut self, frames: i64) {
        let most = Recorder::MAX_CAPACITY as f32;
        if report::within(&self.to_gd(), "capacity", frames as f32, 1.0, most) {
            self.capacity = frames;
            self.watch.watcher.borrow_mut().set_capacity(frames as usize);
        }
    }
}

impl JibRecorder {
    fn follow(&mut self) {
        if !self.recording || !self.base().is_inside_tree() {
            return self.watch.let_go();
        }
        if let Some(director) = self.watch.follow(&self.to_gd().upcast()) {
            let (mut recorder, space) = (self.watch.watcher.borrow_mut(), measured(director.space));
            recorder.interrupt();
            // Metres and pixels cannot share a recording.
            if recorder.space() != space {
                *recorder = Recorder::new(space, self.capacity as usize);
            }
        }
    }

    fn autosave(&mut self) {
        let path = self.report_path.clone();
        if path.is_empty() || self.refused.as_ref() == Some(&path) {
            return;
        }
        if self.save("report_path", &path, &GString::new()) != Error::OK {
            self.refused = Some(path);
        } else if !std::mem::replace(&mut self.announced, true) {
            let path = ProjectSettings::singleton().globalize_path(&path);
            godot_print!("Jibcam saved a camera report: {path}");
        }
    }

    fn save(&self, what: &'static str, path: &GString, title: &GString) -> Error {
        // A slip of the path must not overwrite a scene or a script.
        if !["html", "htm"].iter().any(|it| path.get_extension().to_lower() == *it) {
            report::error(&self.to_gd(), what, format!("needs an .html file, not \"{path}\"."));
            return Error::ERR_FILE_BAD_PATH;
        }
        let folder = path.get_base_dir();
        if !folder.is_empty() && !DirAccess::dir_exists_absolute(&folder) {
            DirAccess::make_dir_recursive_absolute(&folder);
        }
        let error = match FileAccess::open(path, ModeFlags::WRITE) {
            Some(mut file) => match file.store_string(&self.get_report(title.clone())) {
                true => return Error::OK,
                false => Error::ERR_FILE_CANT_WRITE,
            },
            None => FileAccess::get_open_error(),
        };
        let reason = error_string(error.ord().into());
        report::error(&self.to_gd(), what, format!("could not write \"{path}\": {reason}."));
        error
    }
}

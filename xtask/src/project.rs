//! The Godot project of the checkout, ready to run.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::library::{self, Profile};
use crate::{engine, files, log};

/// The variable through which the editor's binary takes extra feature tags.
pub const FEATURES: &str = "GODOT_EDITOR_CUSTOM_FEATURES";

pub struct Project {
    pub engine: PathBuf,
    pub folder: PathBuf,
    /// Whether its library is a release build.
    pub optimised: bool,
}

impl Project {
    /// Builds the library, finds an engine and imports what has changed.
    pub fn prepare(profile: Profile) -> Result<Self> {
        let optimised = !matches!(profile, Profile::Debug);
        library::install(profile)?;
        let project =
            Self { engine: engine::find()?, folder: files::root().join("godot"), optimised };
        let stamp = project.folder.join(".godot/xtask_imported");
        let state = import_state(&project.folder)?;
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&state) {
            project.import()?;
            fs::write(stamp, state)?;
        }
        Ok(project)
    }

    /// Godot on this project, with the user's own settings.
    pub fn godot(&self) -> Command {
        let mut command = Command::new(&self.engine);
        command.arg("--path").arg(&self.folder);
        command
    }

    /// Godot on this project, with its settings and `user://` inside the build folder.
    pub fn isolated(&self) -> Command {
        let mut command = self.godot();
        isolate(&mut command);
        command
    }

    /// Fills the `.godot` folder, which holds imported pictures and the names of script classes.
    pub fn import(&self) -> Result<()> {
        // Godot crashes on exit from a headless import that discovers an extension (godot#111048).
        let list = self.folder.join(".godot/extension_list.cfg");
        files::shell()?.write_file(list, "res://addons/jibcam/jibcam.gdextension\n")?;
        let mut command = self.isolated();
        command.args(["--headless", "--import"]);
        log::run_clean(command, Duration::from_secs(300)).context("the import failed")?;
        Ok(())
    }
}

/// Keeps a Godot process away from the user's editor settings and from other checkouts.
pub fn isolate(command: &mut Command) {
    let home = files::target().join("godot-home");
    for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "APPDATA"] {
        command.env(name, &home);
    }
    command.env("GODOT_SILENCE_ROOT_WARNING", "1").arg("--no-header");
}

/// All that an import depends on. An import takes seconds, and most edits need none.
fn import_state(folder: &Path) -> Result<String> {
    let mut state = String::new();
    for name in files::list(folder)? {
        let path = folder.join(&name);
        match name.rsplit('.').next() {
            Some("gd") => {
                let source = fs::read_to_string(path)?;
                if source.lines().any(|line| line.starts_with("class_name ")) {
                    let header = |line: &&str| {
                        line.starts_with("class_name ") || line.starts_with("extends ")
                    };
                    writeln!(
                        state,
                        "{name} {:?}",
                        source.lines().filter(header).collect::<Vec<_>>()
                    )?;
                }
            }
            Some("svg" | "png" | "webp" | "ttf" | "glb" | "wav" | "ogg") => {
                writeln!(state, "{name} {:?}", path.metadata()?.modified()?)?;
            }
            _ => {}
        }
    }
    Ok(state)
}

//! A user's project: empty but for the unpacked package and one folder of scenes.

use std::env::{self, consts::OS};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use zip::ZipArchive;

use crate::project::{self, Project};
use crate::{engine, files, log};

/// Makes the project in the build folder. `scene` is its main scene, given relative to `godot/`,
/// and is copied with the rest of its folder.
pub fn create(name: &str, package: &Path, scene: &str) -> Result<Project> {
    let folder = files::scratch(name)?.join("project");
    let sh = files::shell()?;
    let settings = format!(
        "config_version=5\n\
         [application]\nconfig/name=\"Game\"\nrun/main_scene=\"res://{scene}\"\n\
         [display]\nwindow/stretch/mode=\"canvas_items\"\n\
         [rendering]\nrenderer/rendering_method=\"gl_compatibility\"\n"
    );
    sh.write_file(folder.join("project.godot"), settings)?;
    ZipArchive::new(File::open(package)?)?.extract(&folder)?;

    let scenes = Path::new(scene).parent().context("the scene lies in a folder")?;
    let source = files::root().join("godot").join(scenes);
    for file in files::list(&source)?.iter().filter(|file| !file.ends_with(".uid")) {
        sh.write_file(folder.join(scenes).join(file), sh.read_binary_file(source.join(file))?)?;
    }
    Ok(Project { engine: engine::find()?, folder, optimised: true })
}

/// Exports a project in release mode, and returns the path of the game's program.
pub fn export(project: &Project) -> Result<PathBuf> {
    let (platform, program) = match OS {
        "linux" => ("Linux", "game"),
        "windows" => ("Windows Desktop", "game.exe"),
        _ => bail!("xtask exports games on Linux and Windows only"),
    };
    let template = template(project);
    let template_path = template.as_deref().unwrap_or(Path::new("")).to_string_lossy();
    let preset = format!(
        "[preset.0]\nname=\"game\"\nplatform=\"{platform}\"\nrunnable=true\n\
         export_filter=\"all_resources\"\ninclude_filter=\"\"\nexclude_filter=\"\"\n\
         [preset.0.options]\ncustom_template/release={template_path:?}\n\
         application/modify_resources=false\n"
    );
    let sh = files::shell()?;
    sh.write_file(project.folder.join("export_presets.cfg"), preset)?;
    let program = sh.create_dir(project.folder.with_file_name("export"))?.join(program);

    project.import()?;
    // Templates that the editor has installed are among the user's own files.
    let mut command = if template.is_some() { project.isolated() } else { project.godot() };
    command.args(["--headless", "--export-release", "game"]).arg(&program);
    log::run_clean(command, Duration::from_secs(300))
        .context("the export failed; it needs export templates, or GODOT_TEMPLATE set to one")?;
    Ok(program)
}

/// An exported game, headless and at a fixed 60 frames a second.
pub fn play(program: &Path) -> Command {
    let mut command = Command::new(program);
    project::isolate(&mut command);
    command.args(["--headless", "--fixed-fps", "60"]);
    command
}

/// `$GODOT_TEMPLATE`, else the one that is unpacked with Debian's engine.
fn template(project: &Project) -> Option<PathBuf> {
    let unpacked = project.engine.with_file_name("root/usr/bin/godot-template-release");
    env::var_os("GODOT_TEMPLATE").map(PathBuf::from).or(unpacked.exists().then_some(unpacked))
}

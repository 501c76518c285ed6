//! Runs one scene, or takes a picture of it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::library::Profile;
use crate::process;
use crate::project::Project;
use crate::screen::{self, Screen};

#[derive(clap::Args)]
pub struct Options {
    /// The scene, relative to godot/.
    scene: String,
    /// Save the last frame as this PNG file.
    #[arg(long)]
    picture: Option<PathBuf>,
    /// Stop after this many frames of 1/60 s. A run without a window stops after 30 by default.
    #[arg(long)]
    frames: Option<u32>,
    /// Arguments for the scene, which `OS.get_cmdline_user_args()` returns.
    #[arg(last = true)]
    arguments: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let project = Project::prepare(Profile::Debug)?;
    let scene = options.scene.trim_start_matches("godot/");
    if screen::is_attached() && options.picture.is_none() && options.frames.is_none() {
        return process::attend(project.godot().args([scene, "--"]).args(&options.arguments));
    }

    let mut command = project.isolated();
    command.args(["--fixed-fps", "60", "--script", "tests/support/snapshot.gd"]);
    command.env("JIBCAM_SCENE", scene);
    command.env("JIBCAM_FRAMES", options.frames.unwrap_or(30).to_string());
    let _screen = if let Some(picture) = &options.picture {
        command.env("JIBCAM_PICTURE", std::path::absolute(picture)?);
        Some(Screen::provide(&mut command)?)
    } else {
        command.arg("--headless");
        None
    };
    command.arg("--").args(&options.arguments);
    let output = process::capture(command, Duration::from_secs(600))?;
    println!("{}", output.lines.join("\n"));
    output.failure.map_or(Ok(()), |failure| anyhow::bail!("Godot {failure}"))
}

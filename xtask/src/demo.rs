//! Opens the demo, or plays its stations' tours.

use anyhow::{Result, ensure};

use crate::library::Profile;
use crate::project::Project;
use crate::suite::{self, Job, PHYSICS, Tally};
use crate::{files, process, screen};

#[derive(clap::Args)]
pub struct Options {
    /// Only the stations whose folder name contains this.
    #[arg(default_value = "", hide_default_value = true)]
    station: String,
    /// Play the scripted tour and print what it measures. This is the default with no display.
    #[arg(long)]
    tour: bool,
    /// Play the tour and save its pictures in target/demo/.
    #[arg(long)]
    record: bool,
    /// Use the debug library, which builds faster.
    #[arg(long)]
    debug: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let project = Project::prepare(if options.debug { Profile::Debug } else { Profile::Release })?;
    if options.tour || options.record || !screen::is_attached() {
        return tour(&project, &options.station, options.record)?.conclude();
    }
    let first = stations(&project, &options.station)?.into_iter().next();
    let wanted = first.filter(|_| !options.station.is_empty());
    process::attend(project.godot().arg("--").args(wanted))
}

/// Plays each station's tour as a test: in both physics engines, or once when it is recorded.
pub fn tour(project: &Project, filter: &str, record: bool) -> Result<Tally> {
    let output = files::target().join("demo");
    let mut jobs = Vec::new();
    for station in stations(project, filter)? {
        jobs.extend(PHYSICS[..if record { 1 } else { 2 }].iter().map(|&physics| Job {
            name: format!("tour/{station}"),
            script: "res://demo/tour/tour.gd".to_owned(),
            tests: vec![station.clone()],
            physics,
            rates: vec![60],
            display: record,
            editor: false,
            output: Some(output.clone()),
        }));
    }
    let tally = suite::run_jobs(project, &jobs, false)?;
    let saved = if record { "pictures and flight reports" } else { "flight reports" };
    println!("The tour's {saved} are in {}", output.display());
    Ok(tally)
}

fn stations(project: &Project, filter: &str) -> Result<Vec<String>> {
    let all: Vec<String> = files::list(&project.folder.join("demo/stations"))?
        .iter()
        .filter_map(|path| path.strip_suffix(".tscn")?.split_once('/'))
        .filter(|(folder, scene)| folder == scene)
        .map(|(folder, _)| folder.to_owned())
        .collect();
    let chosen: Vec<String> = all.iter().filter(|name| name.contains(filter)).cloned().collect();
    ensure!(!chosen.is_empty(), "no station matches \"{filter}\"; there are: {}", all.join(", "));
    Ok(chosen)
}

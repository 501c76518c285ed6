//! Runs the tests inside Godot: one process for each file, physics set-up and frame rate.

mod plan;
mod verdict;

use std::fmt::Write;
use std::iter::Sum;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::project::{FEATURES, Project};
use crate::screen::Screen;
use crate::{files, process};
pub use plan::{Job, PHYSICS};

/// How long one process may take by the clock. The runner limits each test's simulated time.
const TIME_LIMIT: Duration = Duration::from_secs(900);

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
}

impl Tally {
    /// Prints the closing line, and fails unless some tests ran and all of them passed.
    pub fn conclude(self) -> Result<()> {
        println!("{} passed, {} failed", self.passed, self.failed);
        ensure!(self.failed == 0, "tests failed");
        ensure!(self.passed > 0, "no test ran");
        Ok(())
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            passed: a.passed + b.passed,
            failed: a.failed + b.failed,
        })
    }
}

pub fn run(project: &Project, filters: &[String], verbose: bool) -> Result<Tally> {
    run_jobs(project, &plan::jobs(&project.folder.join("tests"), filters)?, verbose)
}

pub fn run_jobs(project: &Project, jobs: &[Job], verbose: bool) -> Result<Tally> {
    let tallies = process::in_pairs(jobs, |job| {
        let name = job.name.trim_end_matches(".gd");
        let scratch = files::scratch(&format!("engine-tests/{name}/{}", job.physics.name))?;
        // In order, because later rates compare their traces with the first one's.
        job.rates
            .iter()
            .map(|&fps| run_process(project, job, fps, &scratch, verbose))
            .sum::<Result<Tally>>()
    })?;
    Ok(tallies.into_iter().sum())
}

fn run_process(
    project: &Project,
    job: &Job,
    fps: u32,
    scratch: &Path,
    verbose: bool,
) -> Result<Tally> {
    let mut command = project.isolated();
    command.env(FEATURES, job.physics.features);
    command.envs(project.optimised.then_some(("JIBCAM_OPTIMISED", "1")));
    command.envs(job.output.iter().map(|folder| ("JIBCAM_TOUR", folder)));
    command.args(["--fixed-fps", &fps.to_string(), "res://tests/support/runner.tscn"]);
    command.args(job.editor.then_some("--editor"));
    command.args((!job.display).then_some("--headless"));
    let _screen = job.display.then(|| Screen::provide(&mut command)).transpose()?;
    command
        .args(["--", &job.script, &fps.to_string(), job.physics.name])
        .arg(scratch)
        .args(&job.tests);

    let start = Instant::now();
    let verdicts = verdict::judge(&process::capture(command, TIME_LIMIT)?, &job.tests);
    let failed = verdicts.iter().filter(|verdict| !verdict.faults.is_empty()).count();
    let tally = Tally { passed: verdicts.len() - failed, failed };

    let mut report = format!(
        "{} {} [{fps} fps, {}] {} tests, {:.1} s\n",
        if failed == 0 { "ok  " } else { "FAIL" },
        job.name,
        job.physics.name,
        job.tests.len(),
        start.elapsed().as_secs_f32(),
    );
    for verdict in &verdicts {
        write!(report, "{}", verdict.describe(verbose))?;
    }
    print!("{report}");
    Ok(tally)
}

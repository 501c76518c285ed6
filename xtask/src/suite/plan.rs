//! Reads from the test files which tests they hold and which processes they need.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;

use crate::files;

/// A physics set-up, and the feature tags that select it in `project.godot`.
#[derive(Clone, Copy)]
pub struct Physics {
    pub name: &'static str,
    pub features: &'static str,
}

pub const PHYSICS: [Physics; 4] = [
    Physics { name: "godot", features: "" },
    Physics { name: "jolt", features: "jolt" },
    Physics { name: "godot_threaded", features: "physics_thread" },
    Physics { name: "jolt_threaded", features: "jolt,physics_thread" },
];

/// The chosen tests of one file in one physics set-up.
pub struct Job {
    pub name: String,
    pub script: String,
    pub tests: Vec<String>,
    pub physics: Physics,
    pub rates: Vec<u32>,
    pub display: bool,
    pub editor: bool,
    /// Where a tour saves its reports and pictures.
    pub output: Option<PathBuf>,
}

pub fn jobs(folder: &Path, filters: &[String]) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for file in files::list(folder)? {
        let name = file.rsplit('/').next().unwrap_or_default();
        if name.starts_with("test_") && name.ends_with(".gd") {
            let source = fs::read_to_string(folder.join(&file))?;
            jobs.extend(jobs_in(&file, &source, filters).with_context(|| format!("in {file}"))?);
        }
    }
    Ok(jobs)
}

fn jobs_in(file: &str, source: &str, filters: &[String]) -> Result<Vec<Job>> {
    let mut tests: Vec<String> = source
        .lines()
        .filter_map(|line| Some(line.strip_prefix("func ")?.split_once('(')?.0.to_owned()))
        .filter(|name| name.starts_with("test_"))
        .collect();
    ensure!(!tests.is_empty(), "there is no test");
    if !filters.is_empty() {
        tests.retain(|test| filters.iter().any(|part| format!("{file}::{test}").contains(part)));
    }
    if tests.is_empty() {
        return Ok(Vec::new());
    }

    let rates = constant(source, "FPS")?.unwrap_or(vec![60]);
    let set_ups = constant(source, "PHYSICS")?.unwrap_or(vec!["godot".to_owned()]);
    ensure!(!rates.is_empty() && !set_ups.is_empty(), "FPS and PHYSICS must not be empty");
    let job = |name: &String| {
        let known = PHYSICS.into_iter().find(|physics| physics.name == name);
        Ok(Job {
            name: file.to_owned(),
            script: format!("res://tests/{file}"),
            tests: tests.clone(),
            physics: known
                .with_context(|| format!("PHYSICS takes {:?}", PHYSICS.map(|p| p.name)))?,
            rates: rates.clone(),
            display: constant(source, "DISPLAY")?.unwrap_or(false),
            editor: constant(source, "EDITOR")?.unwrap_or(false),
            output: None,
        })
    };
    set_ups.iter().map(job).collect()
}

/// The value of a line such as `const FPS = [30, 240]`.
fn constant<T: DeserializeOwned>(source: &str, name: &str) -> Result<Option<T>> {
    let value = source.lines().find_map(|line| {
        let rest = line.strip_prefix("const ")?.strip_prefix(name)?;
        rest.split_once('=').filter(|_| rest.starts_with([' ', ':', '=']))?.1.split('#').next()
    });
    let parsed = value.map(serde_json::from_str).transpose();
    parsed.with_context(|| format!("{name} must be a literal on one line"))
}

#[cfg(test)]
mod tests {
    use super::jobs_in;

    const SOURCE: &str = "const FPS_LIMIT = 3\nconst FPS := [30, 240] # both ends\n\
        const PHYSICS: Array[String] = [\"godot\", \"jolt\"]\n\
        func test_walk():\nfunc helper():\nfunc test_run() -> void:\n";

    #[test]
    fn a_file_gets_one_job_for_each_physics_set_up() {
        let jobs = jobs_in("test_a.gd", SOURCE, &[]).unwrap();
        assert_eq!(jobs.iter().map(|job| job.physics.name).collect::<Vec<_>>(), ["godot", "jolt"]);
        assert_eq!(jobs[0].rates, [30, 240]);
        assert_eq!(jobs[0].tests, ["test_walk", "test_run"]);
    }

    #[test]
    fn filters_match_files_and_tests() {
        let jobs = |filter: &str| jobs_in("test_a.gd", SOURCE, &[filter.to_owned()]).unwrap();
        assert_eq!(jobs("run")[0].tests, ["test_run"]);
        assert_eq!(jobs("a.gd")[0].tests.len(), 2);
        assert!(jobs("swim").is_empty());
    }

    #[test]
    fn mistakes_in_a_file_are_errors() {
        assert!(jobs_in("test_a.gd", "func helper():", &[]).is_err());
        assert!(jobs_in("test_a.gd", "const PHYSICS = [\"x\"]\nfunc test_a():", &[]).is_err());
        assert!(jobs_in("test_a.gd", "const FPS = RATES\nfunc test_a():", &[]).is_err());
    }
}

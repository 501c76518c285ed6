//! The format check and the linters.

use std::time::Duration;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::library::Profile;
use crate::project::{FEATURES, Project};
use crate::{files, log, python};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    Gdscript,
}

pub fn run(only: Option<Language>, profile: Profile) -> Result<()> {
    if only != Some(Language::Gdscript) {
        rust()?;
    }
    if only != Some(Language::Rust) {
        gdscript(&Project::prepare(profile)?)?;
    }
    Ok(())
}

fn rust() -> Result<()> {
    let sh = files::shell()?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --all-features -- -D warnings").run()?;
    let docs = cmd!(sh, "cargo doc --package jibcam --all-features --no-deps");
    docs.env("RUSTDOCFLAGS", "-D warnings").run()?;
    Ok(())
}

fn gdscript(project: &Project) -> Result<()> {
    let mut scripts = files::list(&project.folder)?;
    scripts.retain(|name| name.ends_with(".gd"));

    let sh = files::shell()?;
    let gdlint = python::tool("gdlint", &["gdtoolkit==4.5.0"])?;
    let paths = scripts.iter().map(|name| format!("godot/{name}"));
    eprintln!("$ gdlint ({} scripts)", scripts.len());
    cmd!(sh, "{gdlint} {paths...}").quiet().run().ok().context("gdlint found problems")?;

    scripts.retain(|name| !name.starts_with("tests/") || name.starts_with("tests/support/"));
    eprintln!("$ type check ({} scripts)", scripts.len());
    let mut command = project.isolated();
    command.env(FEATURES, "strict");
    command.args(["--headless", "--script", "tests/support/type_check.gd", "--"]).args(scripts);
    log::run_clean(command, Duration::from_secs(300)).context("the type check failed")?;
    Ok(())
}

//! The format check and the linters.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::library::Profile;
use crate::project::{FEATURES, Project};
use crate::{files, log};

const GDTOOLKIT: &str = "4.5.0";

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
    Ok(())
}

fn gdscript(project: &Project) -> Result<()> {
    let mut scripts = files::list(&project.folder)?;
    scripts.retain(|name| name.ends_with(".gd"));

    let sh = files::shell()?;
    let gdlint = gdlint()?;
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

/// The path of `gdlint`, which is installed into the cache on first use.
fn gdlint() -> Result<PathBuf> {
    let home = files::cache()?.join(format!("gdtoolkit-{GDTOOLKIT}"));
    let (python, bin) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let program = |name| home.join(bin).join(format!("{name}{EXE_SUFFIX}"));
    let _lock = files::lock_cache()?;
    if !program("gdlint").exists() {
        let sh = files::shell()?;
        cmd!(sh, "{python} -m venv {home}")
            .run()
            .context("gdlint needs Python 3 with venv (on Debian: apt install python3-venv)")?;
        let pip = program("pip");
        cmd!(sh, "{pip} install --quiet --disable-pip-version-check gdtoolkit=={GDTOOLKIT}")
            .run()?;
    }
    Ok(program("gdlint"))
}

//! Tools that come as Python packages.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::files;

/// The path of `program`, for which `packages` are installed into the cache on first use.
pub fn tool(program: &str, packages: &[&str]) -> Result<PathBuf> {
    let home = files::cache()?.join(packages.join("+").replace("==", "-"));
    let (python, bin) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let path = |name| home.join(bin).join(format!("{name}{EXE_SUFFIX}"));
    let _lock = files::lock_cache()?;
    let finished = home.join("installed");
    if !finished.exists() {
        let sh = files::shell()?;
        cmd!(sh, "{python} -m venv {home}").run().with_context(|| {
            format!("{program} needs Python 3 with venv (on Debian: apt install python3-venv)")
        })?;
        let pip = path("pip");
        cmd!(sh, "{pip} install --quiet --disable-pip-version-check {packages...}").run()?;
        sh.write_file(finished, "")?;
    }
    Ok(path(program))
}

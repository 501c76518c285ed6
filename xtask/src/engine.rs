//! Finds Godot.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::files;

const OLDEST: (u32, u32) = (4, 4);

/// `$GODOT`, else a new enough Godot on `PATH`, else Debian's package unpacked into the cache.
pub fn find() -> Result<PathBuf> {
    if let Some(program) = env::var_os("GODOT").map(PathBuf::from) {
        let version = version(&program)
            .with_context(|| format!("GODOT is {}, which does not run", program.display()))?;
        ensure!(is_supported(&version), "GODOT is version {version}; Jibcam needs 4.4 or later");
        return Ok(if program.exists() { std::path::absolute(program)? } else { program });
    }
    let mut on_path = ["godot", "godot4"].into_iter().map(PathBuf::from);
    if let Some(program) = on_path.find(|name| version(name).is_ok_and(|v| is_supported(&v))) {
        return Ok(program);
    }
    ensure!(
        can_unpack(),
        "Godot 4.4 or later was not found. Install it from https://godotengine.org/download, then \
         put it on PATH as `godot` or set GODOT to the program's path."
    );
    unpack()
}

/// What `--version` prints, such as `4.6.3.stable.official.7d41c59c4`.
pub fn version(program: &Path) -> Result<String> {
    let output = Command::new(program).args(["--headless", "--version"]).output()?;
    let text = String::from_utf8(output.stdout)?;
    Ok(text.lines().last().context("it printed no version")?.trim().to_owned())
}

fn is_supported(version: &str) -> bool {
    let mut numbers = version.split('.').map_while(|part| part.parse::<u32>().ok());
    numbers.next().zip(numbers.next()).is_some_and(|found| found >= OLDEST)
}

fn can_unpack() -> bool {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    cfg!(target_arch = "x86_64") && release.lines().any(|line| line == "ID=debian")
}

fn unpack() -> Result<PathBuf> {
    let folder = files::cache()?.join("godot-debian");
    let launcher = folder.join("godot");
    let _lock = files::lock_cache()?;
    if !launcher.exists() {
        eprintln!("Unpacking Debian's Godot into {}", folder.display());
        let sh = files::shell()?;
        cmd!(sh, "bash xtask/unpack-godot {folder}").quiet().ignore_stdout().run()?;
    }
    Ok(launcher)
}

#[cfg(test)]
mod tests {
    use super::is_supported;

    #[test]
    fn versions_compare_by_number() {
        for version in ["4.4.stable.official", "4.10.1.stable", "5.0.dev"] {
            assert!(is_supported(version), "{version}");
        }
        for version in ["4.3.stable", "3.6.stable", "Godot", ""] {
            assert!(!is_supported(version), "{version}");
        }
    }
}

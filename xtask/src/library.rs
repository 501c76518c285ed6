//! Builds the extension and puts it where the add-on loads it.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use xshell::cmd;

use crate::files;

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

/// Builds the library for this machine, and returns its path in the add-on.
pub fn install(profile: Profile) -> Result<PathBuf> {
    let (flag, folder) = match profile {
        Profile::Debug => (None, "debug"),
        Profile::Release => (Some("--release"), "release"),
    };
    let sh = files::shell()?;
    cmd!(sh, "cargo build --package jibcam-godot {flag...}").quiet().run()?;

    let built = files::target().join(folder).join(format!("{DLL_PREFIX}jibcam_godot{DLL_SUFFIX}"));
    let installed = sh.create_dir("godot/addons/jibcam/bin")?.join(host_name());
    // Writing over a library would crash an engine that has it loaded; a new file does not.
    sh.remove_path(&installed)?;
    if fs::hard_link(&built, &installed).is_err() {
        sh.copy_file(&built, &installed)?;
    }
    Ok(installed)
}

/// The name that `jibcam.gdextension` gives this machine's library.
fn host_name() -> String {
    let arch = if ARCH == "aarch64" { "arm64" } else { ARCH };
    format!("{DLL_PREFIX}jibcam.{OS}.{arch}{DLL_SUFFIX}")
}

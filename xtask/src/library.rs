//! Builds the extension and puts it where the add-on loads it.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use xshell::cmd;

use crate::{files, python};

/// The glibc that the shipped Linux library is linked against: the oldest that Rust supports.
pub const GLIBC: &str = "2.17";

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
    /// The release build, made on Linux so that it loads on older systems than this one.
    Shipping,
}

/// Builds the library for this machine, and returns its path in the add-on.
pub fn install(profile: Profile) -> Result<PathBuf> {
    let built = build(profile)?.join(format!("{DLL_PREFIX}jibcam_godot{DLL_SUFFIX}"));
    let sh = files::shell()?;
    let installed = sh.create_dir("godot/addons/jibcam/bin")?.join(host_name());
    // Writing over a library would crash an engine that has it loaded; a new file does not.
    sh.remove_path(&installed)?;
    if fs::hard_link(&built, &installed).is_err() {
        sh.copy_file(&built, &installed)?;
    }
    Ok(installed)
}

/// Returns the folder that holds the result.
fn build(profile: Profile) -> Result<PathBuf> {
    let sh = files::shell()?;
    let (command, folder) = match profile {
        Profile::Debug => (cmd!(sh, "cargo build"), "debug".to_owned()),
        Profile::Shipping if OS == "linux" => {
            let zigbuild =
                python::tool("cargo-zigbuild", &["cargo-zigbuild==0.24.1", "ziglang==0.15.2"])?;
            // It finds Zig through the `python3` that lies beside it.
            let tools = zigbuild.parent().context("a program lies in a folder")?.to_owned();
            let path = env::var_os("PATH").unwrap_or_default();
            let target = format!("{ARCH}-unknown-linux-gnu");
            let command = cmd!(sh, "{zigbuild} zigbuild --release --target {target}.{GLIBC}")
                .env("PATH", env::join_paths([tools].into_iter().chain(env::split_paths(&path)))?);
            (command, format!("{target}/release"))
        }
        Profile::Release | Profile::Shipping => {
            (cmd!(sh, "cargo build --release"), "release".to_owned())
        }
    };
    command.args(["--package", "jibcam-godot"]).quiet().run()?;
    Ok(files::target().join(folder))
}

/// The name that `jibcam.gdextension` gives this machine's library.
pub fn host_name() -> String {
    let arch = if ARCH == "aarch64" { "arm64" } else { ARCH };
    format!("{DLL_PREFIX}jibcam.{OS}.{arch}{DLL_SUFFIX}")
}

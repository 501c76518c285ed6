//! Where things are, and the file operations that the tasks share.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xshell::Shell;

/// The root of the checkout.
pub fn root() -> PathBuf {
    // Cargo sets the variable at run time too, which stays right when a build folder is moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask lies inside the checkout").to_owned()
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The folder for downloaded tools, which all checkouts share.
pub fn cache() -> Result<PathBuf> {
    let folder = match env::var_os("JIBCAM_CACHE") {
        Some(folder) => std::path::absolute(folder)?,
        None => env::home_dir().context("no home folder: set JIBCAM_CACHE")?.join(".cache/jibcam"),
    };
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Keeps other checkouts from installing into the cache until the result is dropped.
pub fn lock_cache() -> Result<fs::File> {
    let file = fs::File::create(cache()?.join("lock"))?;
    file.lock()?;
    Ok(file)
}

/// An empty folder of this name in the build folder.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = target().join(name);
    let sh = shell()?;
    sh.remove_path(&folder)?;
    Ok(sh.create_dir(folder)?)
}

/// A shell in the root of the checkout.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    Ok(sh)
}

/// The files under a folder in order, as relative paths with forward slashes, without hidden ones.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let visible = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let mut names = Vec::new();
    for entry in
        WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(visible)
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}

//! Makes the zip that users unpack into their project.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files;
use crate::library::{self, Profile};

const MANIFEST: &str = "jibcam.gdextension";

/// Builds the release library and writes the zip, whose path it returns.
pub fn build() -> Result<PathBuf> {
    library::install(Profile::Release)?;
    let addon = files::root().join("godot/addons/jibcam");
    let mut names = files::list(&addon)?;
    names.retain(|name| !name.ends_with(".uid"));

    let path = files::scratch("dist")?.join(format!("jibcam-{}.zip", env!("CARGO_PKG_VERSION")));
    let mut zip = ZipWriter::new(File::create(&path)?);
    let mut add = |name: &str, bytes: &[u8]| -> Result<()> {
        zip.start_file(format!("addons/jibcam/{name}"), SimpleFileOptions::default())?;
        Ok(zip.write_all(bytes)?)
    };
    for name in &names {
        if name == MANIFEST {
            add(name, manifest_for(&fs::read_to_string(addon.join(name))?, &names).as_bytes())?;
        } else {
            add(name, &fs::read(addon.join(name))?)?;
        }
    }
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        add(licence, &fs::read(files::root().join(licence))?)?;
    }
    zip.finish()?;
    Ok(path)
}

/// The manifest without the libraries that are not among `files`.
fn manifest_for(manifest: &str, files: &[String]) -> String {
    let is_held = |line: &&str| match line.split('"').nth(1) {
        Some(path) if path.starts_with("bin/") => files.iter().any(|file| file == path),
        _ => true,
    };
    manifest.lines().filter(is_held).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::manifest_for;

    #[test]
    fn manifest_lists_only_the_libraries_held() {
        let manifest = "entry = \"init\"\nlinux = \"bin/a.so\"\nwindows = \"bin/a.dll\"\n";
        let kept = manifest_for(manifest, &["bin/a.so".to_owned()]);
        assert_eq!(kept, "entry = \"init\"\nlinux = \"bin/a.so\"\n");
    }
}

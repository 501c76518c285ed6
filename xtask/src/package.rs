//! Makes the zip that users unpack into their project.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files;
use crate::library::{self, Profile};

const MANIFEST: &str = "jibcam.gdextension";

/// Writes the zip and returns its path. It holds the libraries in the given folder, or else a new
/// build for this machine.
pub fn build(libraries: Option<&Path>) -> Result<PathBuf> {
    let addon = files::root().join("godot/addons/jibcam");
    let manifest = fs::read_to_string(addon.join(MANIFEST))?;
    let mut contents = BTreeMap::new();
    for name in files::list(&addon)? {
        if name != MANIFEST && !name.ends_with(".uid") && !name.starts_with("bin/") {
            contents.insert(name.clone(), addon.join(name));
        }
    }
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        contents.insert(licence.to_owned(), files::root().join(licence));
    }
    let libraries = match libraries {
        Some(folder) => files::list(folder)?.iter().map(|name| folder.join(name)).collect(),
        None => vec![library::install(Profile::Shipping)?],
    };
    ensure!(!libraries.is_empty(), "there is no library to package");
    for library in libraries {
        let name = format!("bin/{}", library.file_name().unwrap_or_default().display());
        ensure!(manifest.contains(&format!("\"{name}\"")), "{MANIFEST} does not list {name}");
        contents.insert(name, library);
    }

    let path = files::scratch("dist")?.join(format!("jibcam-{}.zip", env!("CARGO_PKG_VERSION")));
    let mut zip = ZipWriter::new(File::create(&path)?);
    let mut add = |name: &str, bytes: &[u8]| -> Result<()> {
        zip.start_file(format!("addons/jibcam/{name}"), SimpleFileOptions::default())?;
        Ok(zip.write_all(bytes)?)
    };
    let names: Vec<String> = contents.keys().cloned().collect();
    add(MANIFEST, manifest_for(&manifest, &names).as_bytes())?;
    for (name, source) in &contents {
        add(name, &fs::read(source)?)?;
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

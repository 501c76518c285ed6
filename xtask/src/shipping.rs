//! Tests what users receive: the zip in a new project, its export, and the core as a dependency.

use std::env::consts::OS;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use object::read::elf::ElfFile64;
use xshell::cmd;
use zip::ZipArchive;

use crate::screen::Screen;
use crate::suite::Tally;
use crate::{files, game, library, log, package};

const GAME: &str = "tests/shipping/game.tscn";

pub fn run() -> Result<Tally> {
    let package = package::build(None)?;
    let mut tallies = vec![
        test("the package works on first opening", || first_opening(&package)),
        test("the core packages", core_packages),
        test("the core works by path and by git URL", core_as_dependency),
    ];
    if OS != "macos" {
        tallies.push(test("a release export has working cameras", || release_export(&package)));
    }
    if OS == "linux" {
        let name = format!("the library needs no glibc newer than {}", library::GLIBC);
        tallies.push(test(&name, || glibc(&package)));
    }
    Ok(tallies.into_iter().sum())
}

fn test(name: &str, body: impl FnOnce() -> Result<()>) -> Tally {
    let start = Instant::now();
    match body() {
        Ok(()) => {
            println!("ok   shipping: {name}, {:.1} s", start.elapsed().as_secs_f32());
            Tally { passed: 1, failed: 0 }
        }
        Err(error) => {
            println!("FAIL shipping: {name}\n{error:#}");
            Tally { passed: 0, failed: 1 }
        }
    }
}

/// Opens the real editor once, with nothing imported beforehand, and then plays the game.
fn first_opening(package: &Path) -> Result<()> {
    let project = game::create("shipping/first-opening", package, GAME)?;
    let mut editor = project.isolated();
    let _screen = Screen::provide(&mut editor)?;
    editor.args(["--editor", GAME, "--", "check"]);
    expect_line(editor, "the editor has the add-on")?;

    let mut player = project.isolated();
    player.args(["--headless", "--fixed-fps", "60"]);
    expect_line(player, "the cameras work in a debug build")
}

fn release_export(package: &Path) -> Result<()> {
    let project = game::create("shipping/export", package, GAME)?;
    let program = game::export(&project)?;
    // The game must need nothing of the project.
    files::shell()?.remove_path(&project.folder)?;
    expect_line(game::play(&program), "the cameras work in a release build")
}

fn expect_line(command: Command, wanted: &str) -> Result<()> {
    let printed = log::run_clean(command, Duration::from_secs(300))?;
    ensure!(printed.iter().any(|line| line == wanted), "no \"{wanted}\" in {printed:#?}");
    Ok(())
}

fn glibc(package: &Path) -> Result<()> {
    let mut bytes = Vec::new();
    let name = format!("addons/jibcam/bin/{}", library::host_name());
    ZipArchive::new(File::open(package)?)?.by_name(&name)?.read_to_end(&mut bytes)?;

    let elf = ElfFile64::<object::Endianness>::parse(&*bytes)?;
    let (endian, sections) = (elf.endian(), elf.elf_section_table());
    let (mut libraries, link) = sections.gnu_verneed(endian, &*bytes)?.context("no versions")?;
    let strings = sections.strings(endian, &*bytes, link)?;
    let mut needed = Vec::new();
    while let Some((_, mut versions)) = libraries.next()? {
        while let Some(version) = versions.next()? {
            let name = str::from_utf8(version.name(endian, strings)?)?;
            needed.extend(name.strip_prefix("GLIBC_"));
        }
    }
    // A name that is not a number marks a feature of a recent loader.
    let numbers = |version: &str| -> Vec<u32> {
        version.split('.').map(|part| part.parse().unwrap_or(u32::MAX)).collect()
    };
    let newest = needed.into_iter().max_by_key(|name| numbers(name)).context("no glibc")?;
    ensure!(numbers(newest) <= numbers(library::GLIBC), "it needs glibc {newest}");
    Ok(())
}

fn core_packages() -> Result<()> {
    let sh = files::shell()?;
    Ok(cmd!(sh, "cargo package --quiet --package jibcam --allow-dirty").quiet().run()?)
}

/// Builds and runs a program in a temporary folder, with each kind of dependency in turn.
fn core_as_dependency() -> Result<()> {
    let sh = files::shell()?;
    let root = files::root();
    let folder = sh.create_temp_dir()?;
    sh.change_dir(folder.path());
    sh.set_var("CARGO_TARGET_DIR", files::target().join("shipping/consumer"));
    sh.write_file("src/main.rs", include_str!("../consumer.rs"))?;

    let url = format!("file:///{}", root.to_string_lossy().trim_start_matches('/'));
    let by_path = format!("path = {:?}", root.join("crates/jibcam"));
    let by_git = format!("git = {:?}", url.replace('\\', "/"));
    // A source archive has no repository to depend on.
    for source in [by_path].into_iter().chain(root.join(".git").exists().then_some(by_git)) {
        let manifest = format!(
            "[package]\nname = \"consumer\"\nedition = \"2024\"\n\
             [dependencies]\njibcam = {{ {source} }}\n[workspace]\n"
        );
        sh.write_file("Cargo.toml", manifest)?;
        cmd!(sh, "cargo run --quiet").quiet().run().with_context(|| format!("with {source}"))?;
    }
    Ok(())
}

//! Times the core through its Rust interface, and the add-on in a release export.

use std::time::Duration;

use anyhow::Result;
use xshell::cmd;

use crate::{files, game, log, package};

#[derive(clap::Args)]
pub struct Options {
    /// Only the cases whose name contains this.
    filter: Option<String>,
    /// Run one half only.
    #[arg(long)]
    only: Option<Half>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Half {
    Core,
    Godot,
}

pub fn run(Options { filter, only }: &Options) -> Result<()> {
    if *only != Some(Half::Godot) {
        let sh = files::shell()?;
        cmd!(sh, "cargo bench --package jibcam -- {filter...}").run()?;
    }
    if *only != Some(Half::Core) {
        let project = game::create("bench-godot", &package::build(None)?, "bench/bench.tscn")?;
        let mut command = game::play(&game::export(&project)?);
        command.arg("--").args(filter);
        eprintln!("Timing the release export");
        let table = log::run_clean(command, Duration::from_secs(1800))?;
        println!("{}", table.join("\n"));
    }
    Ok(())
}

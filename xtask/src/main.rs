//! Builds, tests, benchmarks and packages Jibcam. `docs/building.md` describes each command.

mod bench;
mod demo;
mod engine;
mod files;
mod game;
mod library;
mod lint;
mod log;
mod package;
mod process;
mod project;
mod python;
mod scene;
mod screen;
mod shipping;
mod suite;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::cmd;

use library::Profile;
use project::Project;

/// Builds, tests, benchmarks and packages Jibcam.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Open the demo. With no display, play its tour and print what it measures.
    Demo(demo::Options),
    /// Run the linters, the Rust tests and the tests inside Godot.
    Test,
    /// Run only the tests inside Godot, on the debug library.
    EngineTest {
        /// Keep the tests whose `folder/file.gd::test_name` contains any of these.
        filters: Vec<String>,
        /// Use the release library.
        #[arg(long)]
        release: bool,
        /// Name every test and show what it printed.
        #[arg(long, short)]
        verbose: bool,
    },
    /// Run the format check and the linters.
    Lint {
        /// Check one language only.
        language: Option<lint::Language>,
    },
    /// Run a scene on the debug library, or take a picture of it.
    Run(scene::Options),
    /// Start Godot on the project with the debug library, passing on the arguments.
    Godot {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Write target/dist/jibcam-VERSION.zip.
    Package {
        /// Package the libraries in this folder, instead of building one for this machine.
        #[arg(long)]
        libraries: Option<PathBuf>,
    },
    /// Run only the tests of the package, its export and the core as a dependency.
    ShippingTest,
    /// Time the core, and the add-on in a release export.
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let result = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Demo(options) => demo::run(&options),
        Task::Test => test(),
        Task::EngineTest { filters, release, verbose } => {
            let profile = if release { Profile::Release } else { Profile::Debug };
            suite::run(&Project::prepare(profile)?, &filters, verbose)?.conclude()
        }
        Task::Lint { language } => lint::run(language, Profile::Debug),
        Task::Run(options) => scene::run(&options),
        Task::Godot { arguments } => {
            process::attend(Project::prepare(Profile::Debug)?.godot().args(arguments))
        }
        Task::Package { libraries } => {
            package::build(libraries.as_deref()).map(|zip| println!("{}", zip.display()))
        }
        Task::ShippingTest => shipping::run()?.conclude(),
        Task::Bench(options) => bench::run(&options),
    }
}

fn test() -> Result<()> {
    lint::run(None, Profile::Shipping)?;
    let sh = files::shell()?;
    cmd!(sh, "cargo test --workspace --exclude jibcam-godot --all-features").run()?;
    let project = Project::prepare(Profile::Shipping)?;
    let tallies =
        [suite::run(&project, &[], false)?, demo::tour(&project, "", false)?, shipping::run()?];
    tallies.into_iter().sum::<suite::Tally>().conclude()
}

//! Reads Godot's output. Godot exits with 0 after script errors, caught panics and leaks, so its
//! messages decide whether a run went well.

use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::process;

/// What Godot says of the machine and not of the game: of a virtual display's driver, and of worker
/// threads that fall behind when frames run hundreds of times faster than real time.
const MACHINE_NOTICES: [&str; 2] =
    ["Could not set V-Sync mode", "Jolt Physics job system exceeded the maximum number of jobs"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Error,
    Warning,
}

/// One line of output with the indented lines that follow it, such as a backtrace.
#[derive(Debug)]
pub struct Message {
    pub text: String,
    pub level: Option<Level>,
}

pub fn messages(lines: &[String]) -> Vec<Message> {
    let mut messages: Vec<Message> = Vec::new();
    for line in lines.iter().filter(|line| !line.is_empty()) {
        match (level(line), messages.last_mut()) {
            (None, Some(last)) if last.level.is_some() && line.starts_with([' ', '\t']) => {
                last.text = format!("{}\n{line}", last.text);
            }
            (level, _) => messages.push(Message { text: line.clone(), level }),
        }
    }
    messages.retain(|message| !MACHINE_NOTICES.iter().any(|it| message.text.contains(it)));
    messages
}

fn level(line: &str) -> Option<Level> {
    let label = line.split_once(':').map_or("", |(label, _)| label);
    let label = label.trim_start_matches("USER ").trim_start_matches("SCRIPT ");
    match label.trim_start_matches("SHADER ") {
        "ERROR" => Some(Level::Error),
        "WARNING" => Some(Level::Warning),
        _ => is_panic(line).then_some(Level::Error),
    }
}

pub fn is_panic(text: &str) -> bool {
    text.contains("[panic") || text.contains("panicked at") || text.contains("Program crashed")
}

/// Runs Godot and returns what it printed. Any error, warning, crash or time-out is a failure.
pub fn run_clean(command: Command, limit: Duration) -> Result<Vec<String>> {
    let output = process::capture(command, limit)?;
    let (mut faults, mut printed) = (Vec::new(), Vec::new());
    for message in messages(&output.lines) {
        if message.level.is_some() { &mut faults } else { &mut printed }.push(message.text);
    }
    faults.truncate(20);
    faults.extend(output.failure.map(|failure| format!("Godot {failure}")));
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(printed)
}

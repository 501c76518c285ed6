//! Runs child processes.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// More lines than this mean a message in every frame, which could fill the memory.
const MOST_LINES: usize = 50_000;

/// What a finished process printed.
pub struct Output {
    /// Both streams, in the order of writing.
    pub lines: Vec<String>,
    /// Why the process did not end well.
    pub failure: Option<String>,
}

/// Runs a command to its end, or stops it after `limit`.
pub fn capture(mut command: Command, limit: Duration) -> Result<Output> {
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let mut child = command.spawn().with_context(|| format!("could not start {command:?}"))?;
    // The command holds the pipe's writing end open.
    drop(command);

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(reader).split(b'\n').map_while(Result::ok).try_for_each(|line| {
            let text = anstream::adapter::strip_str(&String::from_utf8_lossy(&line)).to_string();
            sender.send(text.trim_end().to_owned())
        })
    });

    let deadline = Instant::now() + limit;
    let mut lines = Vec::new();
    let stopped = loop {
        match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) if lines.len() < MOST_LINES => lines.push(line),
            Ok(_) => break Some(format!("stopped after {MOST_LINES} lines of output")),
            Err(mpsc::RecvTimeoutError::Timeout) => {
                break Some(format!("timed out after {limit:?}"));
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => break None,
        }
    };
    if stopped.is_some() {
        child.kill()?;
    }
    let status = child.wait()?;
    let failure = stopped.or((!status.success()).then(|| format!("ended with {status}")));
    Ok(Output { lines, failure })
}

/// Runs a command on the user's terminal, for as long as it takes.
pub fn attend(command: &mut Command) -> Result<()> {
    let status = command.status()?;
    ensure!(status.success(), "Godot ended with {status}");
    Ok(())
}

/// Works through the jobs two at a time. The results are in no particular order.
pub fn in_pairs<J: Sync, R: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let queue = Mutex::new(jobs.iter());
    let next = || queue.lock().expect("no worker panics while it holds the queue").next();
    let worker = || std::iter::from_fn(next).map(&work).collect::<Vec<_>>();
    thread::scope(|scope| {
        let other = scope.spawn(worker);
        let mine = worker();
        mine.into_iter().chain(other.join().expect("the other worker panicked")).collect()
    })
}

//! Decides from a process's output which tests passed. The runner writes lines that start with `@@`.

use std::fmt::Write;

use crate::log::{self, Level, Message};
use crate::process::Output;

/// How many of one test's faults are shown.
const SHOWN: usize = 5;

#[derive(Default)]
pub struct Verdict {
    name: String,
    pub faults: Vec<String>,
    figures: Vec<String>,
    printed: Vec<String>,
    expected: Vec<(Level, String)>,
    logged: Vec<Message>,
    ended: bool,
}

/// One verdict for each of `tests`, and one more if something went wrong outside them.
pub fn judge(output: &Output, tests: &[String]) -> Vec<Verdict> {
    let named = |name: &str| Verdict { name: name.to_owned(), ..Verdict::default() };
    let mut verdicts: Vec<Verdict> = tests.iter().map(|name| named(name)).collect();
    let mut outside = Verdict { ended: true, ..named("(start-up and exit)") };
    let mut running = None;
    for message in log::messages(&output.lines) {
        if let Some(name) = message.text.strip_prefix("@@begin ") {
            running = tests.iter().position(|test| test == name);
        } else if let Some(index) = running {
            verdicts[index].read(message);
            running = running.filter(|_| !verdicts[index].ended);
        } else {
            outside.read(message);
        }
    }
    outside.faults.extend(output.failure.iter().map(|failure| format!("Godot {failure}")));
    verdicts.iter_mut().chain([&mut outside]).for_each(Verdict::settle);
    verdicts.extend((!outside.faults.is_empty()).then_some(outside));
    verdicts
}

impl Verdict {
    fn read(&mut self, message: Message) {
        let (word, rest) = message.text.split_once(' ').unwrap_or((&message.text, ""));
        match word {
            "@@end" => self.ended = true,
            "@@fail" => self.faults.push(rest.to_owned()),
            "@@figure" => self.figures.push(rest.to_owned()),
            "@@error" => self.expected.push((Level::Error, rest.to_owned())),
            "@@warning" => self.expected.push((Level::Warning, rest.to_owned())),
            _ if message.level.is_some() => self.logged.push(message),
            _ => self.printed.push(message.text),
        }
    }

    /// Pairs each expectation with one message. Whatever is left on either side is a fault.
    fn settle(&mut self) {
        for (level, text) in &self.expected {
            let fits = |message: &Message| {
                let headline = message.text.lines().next().unwrap_or_default();
                message.level == Some(*level) && headline.contains(text) && !log::is_panic(headline)
            };
            match self.logged.iter().position(fits) {
                Some(index) => drop(self.logged.remove(index)),
                None => self.faults.push(format!("no {level:?} contained \"{text}\"")),
            }
        }
        // An error is usually the cause of the failed checks, so it is shown first.
        self.faults.splice(0..0, self.logged.drain(..).map(|message| message.text));
        if !self.ended {
            self.faults.push("did not finish".to_owned());
        }
    }

    /// The test's lines in the report. A test that passed shows only its figures, unless `verbose`.
    pub fn describe(&self, verbose: bool) -> String {
        let failed = !self.faults.is_empty();
        let mut details = self.figures.clone();
        if failed || verbose {
            details
                .extend(self.printed.iter().take(if verbose { usize::MAX } else { 40 }).cloned());
        } else if details.is_empty() {
            return String::new();
        }
        details.extend(self.faults.iter().take(SHOWN).cloned());
        if self.faults.len() > SHOWN {
            details.push(format!("and {} more", self.faults.len() - SHOWN));
        }
        let mut text = format!("     {}{}\n", self.name, if failed { " FAILED" } else { "" });
        for line in details.iter().flat_map(|detail| detail.lines()) {
            writeln!(text, "       {line}").expect("writing to a string succeeds");
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failures(log: &str, failure: Option<&str>) -> usize {
        let output = Output {
            lines: log.split('|').map(str::to_owned).collect(),
            failure: failure.map(str::to_owned),
        };
        judge(&output, &["a".to_owned()]).iter().filter(|v| !v.faults.is_empty()).count()
    }

    #[test]
    fn quiet_tests_and_expected_messages_pass() {
        for log in [
            "@@begin a|hello|@@figure lag: 1 mm|@@end",
            "@@begin a|@@error bad value|ERROR: a bad value|   at: here|@@end",
            "@@begin a|WARNING: no target|@@warning no target|@@end",
        ] {
            assert_eq!(failures(log, None), 0, "{log}");
        }
    }

    #[test]
    fn every_kind_of_fault_fails() {
        for log in [
            "",
            "@@begin a",
            "@@begin a|@@fail too far|@@end",
            "@@begin a|SCRIPT ERROR: null|@@end",
            "@@begin a|WARNING: odd|@@end",
            "@@begin a|@@error bad|@@end",
            "@@begin a|@@error bad|WARNING: bad|@@end",
            "@@begin a|@@error bad|ERROR: bad|ERROR: bad|@@end",
            "@@begin a|@@error bad|ERROR: [panic src/lib.rs:1] bad|@@end",
            "@@begin a|@@end|WARNING: ObjectDB instances leaked at exit",
        ] {
            assert_eq!(failures(log, None), 1, "{log}");
        }
        assert_eq!(failures("@@begin a|@@end", Some("timed out")), 1);
    }
}

//! Times a piece of work in batches, for its median and its 99th percentile.

use std::time::{Duration, Instant};

const BATCHES: usize = 2000;
/// A batch lasts about this long, so that reading the clock does not count.
const BATCH: Duration = Duration::from_micros(20);

pub struct Timer {
    filter: Option<String>,
}

impl Timer {
    pub fn from_arguments() -> Self {
        println!("{:<52}{:>12}{:>12}", "Core, ns for each call", "median", "p99");
        Self { filter: std::env::args().skip(1).find(|it| !it.starts_with('-')) }
    }

    /// Calls `work` with a count that grows by one, and prints a row.
    pub fn time(&self, name: &str, mut work: impl FnMut(usize)) {
        if self.filter.as_ref().is_some_and(|filter| !name.contains(filter)) {
            return;
        }
        let mut count = 0;
        let mut batch = |size: u32| {
            let start = Instant::now();
            for _ in 0..size {
                work(count);
                count += 1;
            }
            start.elapsed().as_secs_f64() / f64::from(size)
        };
        let size = (BATCH.as_secs_f64() / batch(500)).ceil() as u32;
        let mut samples: Vec<_> = (0..BATCHES).map(|_| batch(size) * 1e9).collect();
        samples.sort_by(f64::total_cmp);
        println!("{name:<52}{:>12.0}{:>12.0}", samples[BATCHES / 2], samples[BATCHES * 99 / 100]);
    }
}

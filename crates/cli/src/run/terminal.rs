//! Joins a run to standard input, output and error, and to the real clock.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::ops::RangeInclusive;
use std::thread;
use std::time::{Duration, SystemTime};

use java::{Host, Output, Run, SeededHost, Span, Status, Stream};

use super::{FAILED, OVER_A_LIMIT, UNSUPPORTED};

/// Small enough that output appears at once, and is taken before a run has to drop any.
pub(super) const BUDGET: u64 = 100_000;
/// The longest line of input, in bytes.
const LINE_LIMIT: u64 = 16 << 20;
/// What a shell reports of a command whose reader has gone away.
pub(super) const BROKEN_PIPE: i32 = 141;

/// The real time, with draws from a seed.
pub(super) struct Clock {
    draws: SeededHost,
    /// What it has gained on the real clock, by sleeps that were not waited for.
    lead: Duration,
    woke_at: Duration,
}

impl Clock {
    pub(super) fn with_draws(seed: Option<u64>) -> Self {
        let draws = SeededHost::new(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        Self { draws, lead: Duration::ZERO, woke_at: Duration::ZERO }
    }

    fn since_1970(&mut self) -> Duration {
        let real = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.lead = self.lead.max(self.woke_at.saturating_sub(real));
        real.saturating_add(self.lead)
    }
}

impl Host for Clock {
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.draws.whole(range)
    }

    fn fraction(&mut self) -> f64 {
        self.draws.fraction()
    }

    fn now(&mut self) -> i64 {
        self.since_1970().as_nanos().try_into().unwrap_or(i64::MAX)
    }

    fn sleep(&mut self, millis: u64) {
        self.woke_at = self.since_1970().saturating_add(Duration::from_millis(millis));
    }
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Gives the exit status.
pub(super) fn run_to_end(run: &mut Run, place: impl Fn(Span) -> String) -> i32 {
    loop {
        let status = run.resume(BUDGET);
        match print(&run.take_output()) {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return BROKEN_PIPE,
            Err(error) => {
                complain(&format!("error: The output cannot be written: {error}."));
                return FAILED;
            }
        }
        match status {
            Status::Paused => {}
            Status::NeedsInput => match read_line() {
                line if line.is_empty() => run.end_input(),
                line if line.len() as u64 == LINE_LIMIT => {
                    complain("error: A line of the input is too long.");
                    return OVER_A_LIMIT;
                }
                line => run.give_input(&String::from_utf8_lossy(&line)),
            },
            Status::Sleeping(millis) => thread::sleep(Duration::from_millis(millis)),
            Status::Finished(_) => return 0,
            Status::Exited(status) => return status,
            Status::Threw(uncaught) => {
                if let Some(sentence) = uncaught.explanation {
                    let place = uncaught.span.map(|span| place(span) + "  ").unwrap_or_default();
                    complain(&format!("{place}{sentence}"));
                }
                return FAILED;
            }
            Status::Unsupported(sentence) => {
                complain(&sentence);
                return UNSUPPORTED;
            }
        }
    }
}

/// Input that cannot be read has ended, as it has for a `Scanner`.
fn read_line() -> Vec<u8> {
    let mut line = Vec::new();
    let _ = io::stdin().lock().take(LINE_LIMIT).read_until(b'\n', &mut line);
    line
}

fn print(output: &Output) -> io::Result<()> {
    if output.dropped() > 0 {
        complain(&format!(
            "{} lines that were printed all at once are left out.",
            output.dropped()
        ));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for line in output.lines() {
        match line.stream {
            Stream::Out => out.write_all(line.text.as_bytes())?,
            Stream::Err => {
                out.flush()?;
                io::stderr().write_all(line.text.as_bytes())?;
            }
        }
    }
    out.flush()
}

//! Whether a loop ends, worked out without running it.

use text::{counted, grouped};

/// The most lines that a loop may print.
pub const MOST_LINES: u64 = 100_000;

/// Why a loop was not run. It displays as an explanation for a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotRun {
    /// The counter stays where it is.
    #[error(
        "This loop never ends, because i never changes: it stays at {0}, so the test is true every time. \
         Each pass has to move i towards the upper bound."
    )]
    Stuck(i32),
    /// The step is negative. Java would print this many lines before the counter wraps round.
    #[error(
        "This loop counts away from its bound: a negative step makes i smaller, so the test stays true. \
         Java would print {} before int wraps round. Counting up needs a positive step.",
        counted(.0, "line")
    )]
    CountsAway(u64),
    /// The loop would print this many lines, which is over [`MOST_LINES`].
    #[error(
        "This loop would print {} lines, and the limit here is {}. Bring the bounds closer or take a larger step.",
        grouped(.0),
        grouped(MOST_LINES)
    )]
    TooLong(u64),
    /// The loop waits for a value outside its draws.
    #[error(
        "This loop never ends, because {val} is never drawn: every draw is from 1 to {highest}, \
         so hits stays at 0."
    )]
    NeverDrawn {
        /// The value waited for.
        val: i32,
        /// The highest possible draw.
        highest: i32,
    },
}

/// The lines printed by counting from `first` while the counter is at most `last`.
pub(super) fn check_counting(first: i32, last: i64, step: i32) -> Result<u64, NotRun> {
    let lines_to = |end: i64| end.abs_diff(first.into()) / u64::from(step.unsigned_abs()) + 1;
    match step {
        _ if i64::from(first) > last => Ok(0),
        0 => Err(NotRun::Stuck(first)),
        ..0 => Err(NotRun::CountsAway(lines_to(i32::MIN.into()))),
        _ if lines_to(last) > MOST_LINES => Err(NotRun::TooLong(lines_to(last))),
        _ => Ok(lines_to(last)),
    }
}

pub(super) fn check_drawable(val: i32, highest: i32) -> Result<(), NotRun> {
    if (1..=highest).contains(&val) { Ok(()) } else { Err(NotRun::NeverDrawn { val, highest }) }
}

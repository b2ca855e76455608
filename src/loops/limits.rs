//! Whether a loop ends, worked out without running it.

use crate::text::{counted, grouped};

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

/// What Java does differently where the update after the last line passes the largest `int`.
pub(super) fn wrap_warning(first: i32, last: i64, step: i32) -> Option<String> {
    let lines = check_counting(first, last, step).ok()?;
    let (first, largest) = (i64::from(first), i64::from(i32::MAX));
    let next = first + lines as i64 * i64::from(step);
    if next <= largest {
        return None;
    }
    // Round and round, the counter reaches exactly the values that agree with it in its low bits.
    let highest_reached = largest - (largest - first) % (1 << step.trailing_zeros());
    let fate =
        if highest_reached <= last { "would never end" } else { "would run on past its bound" };
    Some(format!(
        "Java would not stop here. An int holds at most {}, so the next i wraps round to {}, and the loop {fate}.",
        grouped(largest),
        grouped(next as i32)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX: i64 = i32::MAX as i64;

    #[test]
    fn only_an_update_past_the_largest_int_wraps() {
        assert_eq!(wrap_warning(i32::MAX - 2, MAX - 1, 1), None);
        assert_eq!(wrap_warning(i32::MAX, 0, 1), None);
        let warning = wrap_warning(i32::MAX - 1, MAX, 1).unwrap();
        assert!(warning.ends_with("wraps round to -2,147,483,648, and the loop would never end."));
    }

    #[test]
    fn a_wrapped_loop_is_endless_only_if_it_can_never_pass_its_bound() {
        assert!(wrap_warning(i32::MAX - 1, MAX - 1, 2).unwrap().contains("never end"));
        assert!(wrap_warning(i32::MAX - 1, MAX - 1, 3).unwrap().contains("run on"));
    }
}

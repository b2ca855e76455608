//! The wording that the judges of the loops share.

use crate::{
    loops::{Loop, Mistake},
    text::{
        Keyword, counted,
        paste::{Outcome, Verdict},
        quoted,
    },
};

/// The verdict on one call, and the lines on which it rests.
pub(super) struct Judged {
    pub(super) method: Loop,
    pub(super) lines: Vec<usize>,
    pub(super) verdict: Verdict,
}

/// Where pasted values first part from the right ones.
pub(super) enum FirstDifference<'a> {
    Other { line: usize, found: &'a str, due: String },
    Extra { line: usize, found: &'a str },
    Missing { after_line: usize, due: String },
}

impl FirstDifference<'_> {
    pub(super) fn sentence(&self) -> String {
        match self {
            FirstDifference::Other { line, found, due } => {
                format!("Line {line} has {}, and should have “{due}”.", quoted(found))
            }
            FirstDifference::Extra { line, found } => {
                format!(
                    "Line {line} has {}, but the loop should have ended before it.",
                    quoted(found)
                )
            }
            FirstDifference::Missing { after_line, due } => {
                format!("Your output stops at line {after_line}, but “{due}” should come next.")
            }
        }
    }
}

pub(super) fn matches(written_call: &str, lines: usize) -> Verdict {
    Verdict::new(Outcome::Right, format!("It matches {written_call}: {}.", counted(lines, "line")))
}

pub(super) fn diagnosis(mistake: Mistake) -> String {
    format!("That is the common mistake “{}”. {}", mistake.label(), mistake.explanation())
}

pub(super) const RUN_TOGETHER: &str = "The values run together. Use println, not print.";
pub(super) const SEVERAL_A_LINE: &str =
    "Some lines hold several values, which were read one by one. The assignment prints one a line.";
pub(super) const LABELS_LEFT_OUT: &str =
    "The label before each value was left out. The assignment prints values alone.";

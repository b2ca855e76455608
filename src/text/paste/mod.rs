//! What the checks of pasted homework output share.

mod java_messages;
mod pasted_lines;
mod skipped;
mod verdict;

pub(crate) use java_messages::{crash, unprinted_object};
pub(crate) use pasted_lines::{PastedLine, check_size, lines, mentions};
pub(crate) use skipped::SkippedLines;
pub(crate) use verdict::Verdict;

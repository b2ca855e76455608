//! What the checks of pasted homework output share.

mod account;
mod java_messages;
mod pasted_lines;
mod verdict;

pub(crate) use account::{account_of_lines, line_ranges};
pub(crate) use java_messages::{crash, is_console_line, is_java_source, unfit_to_check};
pub(crate) use pasted_lines::{PastedLine, check_size, lines, mentions, without_colours};
pub(crate) use verdict::{Outcome, Verdict, few};

//! A paste as numbered lines.

use std::borrow::Cow;

use super::verdict::{Outcome, Verdict};
use crate::text::{InputError, grouped};

const MOST_BYTES: usize = 1_000_000;
/// Room for the longest loop that the site runs, with titles. Time is spent by the line.
const MOST_LINES_READ: usize = 110_000;
const SHORTEST_WORD: usize = 3;

/// A line without its outer spaces, and its number counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PastedLine<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

pub(crate) fn check_size(paste: &str) -> Result<(), InputError> {
    if paste.len() > MOST_BYTES {
        return Err(InputError(
            "That is over 1 MB, which is too much to check. Paste the output of one run.".into(),
        ));
    }
    Ok(())
}

/// The verdict on a paste with more lines than are worth reading.
pub(crate) fn too_many_lines(paste: &str) -> Option<Verdict> {
    paste.lines().nth(MOST_LINES_READ)?;
    let finding = format!(
        "That is over {} lines, which is too many to check. If the program never stopped, paste its first lines.",
        grouped(MOST_LINES_READ)
    );
    Some(Verdict::new(Outcome::Unsure, finding))
}

/// The paste without a terminal's colour codes.
pub(crate) fn without_colours(paste: &str) -> Cow<'_, str> {
    if !paste.contains(['\u{1b}', '←', '␛']) {
        return Cow::Borrowed(paste);
    }
    // A console that cannot show colours prints an arrow or a symbol for the escape character.
    let escaped = paste.replace("←[", "\u{1b}[").replace("␛[", "\u{1b}[");
    // Stripping drops tabs too, which would join the values on either side.
    let escaped = escaped.replace('\t', " ");
    Cow::Owned(strip_ansi_escapes::strip_str(escaped))
}

pub(crate) fn lines(paste: &str) -> impl Iterator<Item = PastedLine<'_>> {
    let trimmed = paste.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(trimmed).map(|(number, text)| PastedLine { number, text })
}

/// Whether any word of `text` is one of these, in any letter case. None has under 3 letters.
pub(crate) fn mentions(text: &str, words: &[&str]) -> bool {
    // The check of a long paste spends most of its time here, on lines too short to hold a word.
    if text.len() < SHORTEST_WORD {
        return false;
    }
    let mut own = text.split(|c: char| !c.is_alphabetic()).filter(|own| !own.is_empty());
    own.any(|own| words.iter().any(|word| word.eq_ignore_ascii_case(own)))
}

//! A paste as numbered lines.

use crate::text::InputError;

const MOST_BYTES: usize = 1_000_000;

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

pub(crate) fn lines(paste: &str) -> impl Iterator<Item = PastedLine<'_>> {
    let trimmed = paste.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(trimmed).map(|(number, text)| PastedLine { number, text })
}

/// Whether any word of `text` is one of these, in any letter case.
pub(crate) fn mentions(text: &str, words: &[&str]) -> bool {
    let mut own = text.split(|c: char| !c.is_alphabetic());
    own.any(|own| words.iter().any(|word| word.eq_ignore_ascii_case(own)))
}

//! What the checks of pasted homework output share: its lines, and the verdict on it.

use super::{InputError, counted, quoted};

const MOST_BYTES: usize = 1_000_000;

/// A line without its outer spaces, and its number counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

pub(crate) fn check_size(paste: &str) -> Result<(), InputError> {
    if paste.len() > MOST_BYTES {
        return Err(InputError(
            "That is over 1 MB, which is too much to check. Paste the output of one run.".into(),
        ));
    }
    Ok(())
}

pub(crate) fn lines(paste: &str) -> impl Iterator<Item = Line<'_>> {
    let trimmed = paste.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(trimmed).map(|(number, text)| Line { number, text })
}

/// Whether any word of `text` is one of these, in any letter case.
pub(crate) fn mentions(text: &str, words: &[&str]) -> bool {
    let mut own = text.split(|c: char| !c.is_alphabetic());
    own.any(|own| words.iter().any(|word| word.eq_ignore_ascii_case(own)))
}

/// The first word that passes the test, as it would stand in Java, and the number of its line.
fn find_word(paste: &str, test: fn(&str) -> bool) -> Option<(usize, &str)> {
    lines(paste).find_map(|line| {
        let mut words = line.text.split([' ', ',', ':', '[', ']']);
        Some((line.number, words.find(|word| test(word))?))
    })
}

/// A sentence on the exception that stopped the program, if one did.
pub(crate) fn crash(paste: &str) -> Option<String> {
    let (line, class) = find_word(paste, |word| {
        word.starts_with("java.") && (word.ends_with("Exception") || word.ends_with("Error"))
    })?;
    let name = class.rsplit('.').next()?;
    Some(format!("The program crashed: line {line} reports {}.", quoted(name)))
}

/// A sentence on the first `Card@1b6d3586`. No other fault is worth naming until that is mended.
pub(crate) fn unprinted_object(paste: &str) -> Option<String> {
    let (line, word) = find_word(paste, |word| {
        word.split_once('@').is_some_and(|(class, hash)| {
            !class.is_empty()
                && hash.len() >= 6
                && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
        })
    })?;
    Some(format!(
        "Line {line} has {}, which is how Java prints an array, or an object without toString(). \
         Use Arrays.toString, or give the class a toString method.",
        quoted(word)
    ))
}

/// The parts of a paste that were not taken as output.
#[derive(Debug, Default)]
pub(crate) struct Skipped {
    blank_lines: usize,
    named: Vec<String>,
    unnamed: usize,
}

impl Skipped {
    const MOST_NAMED: usize = 6;

    pub(crate) fn add(&mut self, line: Line) {
        if line.text.is_empty() {
            self.blank_lines += 1;
        } else if self.named.len() < Self::MOST_NAMED {
            self.named.push(format!("{} (line {})", quoted(line.text), line.number));
        } else {
            self.unnamed += 1;
        }
    }

    pub(crate) fn summary(mut self) -> Option<String> {
        for (count, noun) in [(self.unnamed, "more line"), (self.blank_lines, "blank line")] {
            if count > 0 {
                self.named.push(counted(count, noun));
            }
        }
        (!self.named.is_empty()).then(|| format!("Skipped {}.", super::listed(&self.named, "and")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub is_right: bool,
    /// Sentences, the weightiest first.
    pub findings: Vec<String>,
    /// Remarks on how the paste was read.
    pub notes: Vec<String>,
}

impl Verdict {
    pub(crate) fn wrong(fault: String) -> Verdict {
        Verdict { is_right: false, findings: vec![fault], notes: Vec::new() }
    }

    /// Right, with this praise, unless there are faults.
    pub(crate) fn new(faults: Vec<String>, praise: String, notes: Vec<String>) -> Verdict {
        let is_right = faults.is_empty();
        Verdict { is_right, findings: if is_right { vec![praise] } else { faults }, notes }
    }
}

//! The note on what was set aside.

use super::pasted_lines::PastedLine;
use crate::text::{counted, listed, quoted};

/// The parts of a paste that were not taken as output.
#[derive(Debug, Default)]
pub(crate) struct SkippedLines {
    blank_lines: usize,
    named: Vec<String>,
    unnamed: usize,
}

impl SkippedLines {
    const MOST_NAMED: usize = 6;

    pub(crate) fn add(&mut self, line: PastedLine) {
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
        if self.named.is_empty() {
            return None;
        }
        Some(format!("Skipped {}.", listed(&self.named, "and")))
    }
}

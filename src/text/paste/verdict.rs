//! What a check says of a paste.

use crate::text::grouped;

/// The most findings of one kind that are spelled out.
const MOST_NAMED: usize = 8;

/// In order of weight, so that the outcome of several checks is the greatest of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Right,
    /// It could not be judged, or is not a program's output.
    Unsure,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) outcome: Outcome,
    /// Sentences, the weightiest first.
    pub(crate) findings: Vec<String>,
    /// Remarks on how the paste was read.
    pub(crate) notes: Vec<String>,
}

impl Verdict {
    pub(crate) fn new(outcome: Outcome, finding: impl Into<String>) -> Verdict {
        Verdict { outcome, findings: vec![finding.into()], notes: Vec::new() }
    }

    /// One verdict for the parts of a paste, which is as bad as the worst. No parts make it unsure.
    pub(crate) fn of_parts(mut parts: Vec<Verdict>) -> Verdict {
        parts.sort_by_key(|part| std::cmp::Reverse(part.outcome));
        let outcome = parts.first().map_or(Outcome::Unsure, |worst| worst.outcome);
        let mut whole = Verdict { outcome, findings: Vec::new(), notes: Vec::new() };
        for part in parts {
            whole.findings.extend(part.findings);
            for note in part.notes {
                if !whole.notes.contains(&note) {
                    whole.notes.push(note);
                }
            }
        }
        whole
    }
}

/// Words the first few faults of one kind, and counts the rest.
pub(crate) fn few<T>(
    mut faults: impl Iterator<Item = T>,
    word: impl Fn(T) -> String,
) -> Vec<String> {
    let mut named: Vec<String> = faults.by_ref().take(MOST_NAMED).map(word).collect();
    let more = faults.count();
    if more > 0 {
        named.push(format!("And {} more like that.", grouped(more)));
    }
    named
}

//! Output as someone at the keyboard sees it, where each answer ends the line of its prompt.

use crate::{
    comparing::{Mismatch, NumberedLine, compare_lines, compare_output, whole_lines},
    manifest::Leniency,
    probe::Behaviour,
};

/// What is printed between two answers.
type Turn<'t> = Vec<NumberedLine<'t>>;

pub(crate) fn compare_dialogue<'t>(
    expected: &'t Behaviour,
    got: &'t Behaviour,
    leniency: Leniency,
) -> Option<Mismatch<'t>> {
    let as_printed = compare_output(&expected.printed, &got.printed, leniency)?;
    if leniency.exact || expected.pauses.is_empty() {
        return Some(as_printed);
    }
    let [mut ours, mut theirs] = [expected, got].map(turns);
    if leniency.ignore_prompts {
        let answers = expected.pauses.len();
        for (at, ours) in ours.iter_mut().enumerate().take(answers) {
            drop_prompts(ours, theirs.get_mut(at).filter(|_| at < got.pauses.len()));
        }
    }
    let as_seen = compare_lines(ours.concat(), theirs.concat(), leniency);
    // What only this view lets through is a prompt that ends its own line.
    if leniency.ignore_spacing || leniency.ignore_prompts {
        as_seen
    } else {
        as_seen.or(Some(as_printed))
    }
}

fn turns(Behaviour { printed, pauses, .. }: &Behaviour) -> Vec<Turn<'_>> {
    let (mut start, mut lines_before) = (0, 0);
    let turn = |end: usize| {
        let mut lines = whole_lines(printed.get(start..end).unwrap_or_default());
        for line in &mut lines {
            line.number += lines_before;
            line.start += start;
        }
        (start, lines_before) = (end, lines_before + lines.len());
        lines
    };
    pauses.iter().copied().chain([printed.len()]).map(turn).collect()
}

/// Where the solution prompts, the student may do so in any one line, or not at all.
fn drop_prompts(ours: &mut Turn, theirs: Option<&mut Turn>) {
    let is_prompt = |line: &mut NumberedLine| {
        !line.text.ends_with('\n') || line.text.trim_end().ends_with([':', '?'])
    };
    let written = |turn: &Turn| turn.iter().filter(|line| !line.text.trim().is_empty()).count();
    if ours.pop_if(is_prompt).is_some()
        && let Some(theirs) = theirs.filter(|theirs| written(theirs) > written(ours))
    {
        theirs.pop();
    }
}

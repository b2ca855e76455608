//! Output as someone at the keyboard sees it, where each answer ends the line of its prompt.

use crate::{
    comparing::{Mismatch, NumberedLine, compare_lines, compare_output, whole_lines},
    manifest::Leniency,
    probe::Behaviour,
};

/// So many of the solution's lines are looked for inside a student's prompts.
const MOST_RESULTS: usize = 200;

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
    let mut doubt = None;
    if leniency.ignore_prompts {
        for (ours, &prompt) in ours.iter_mut().zip(&expected.prompts) {
            cut_from_end(ours, prompt);
        }
        let results = ours.iter().flatten().map(|line| line.text.trim());
        let results: Vec<_> = results.filter(|text| text.len() > 3).take(MOST_RESULTS).collect();
        let turns = theirs.iter_mut().take(got.pauses.len()).zip(&ours).zip(&expected.prompts);
        for ((theirs, ours), &prompt) in turns {
            doubt = doubt.or(drop_own_prompt(theirs, ours, prompt > 0, &results, leniency));
        }
    }
    let as_seen =
        compare_lines(ours.concat(), theirs.concat(), leniency).or(doubt.map(Mismatch::Doubtful));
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

/// The length of the prompt before each answer. One with a number may tell a result, unless its
/// text `is_fixed`.
pub(crate) fn prompts_in(behaviour: &Behaviour, is_fixed: impl Fn(&str) -> bool) -> Vec<usize> {
    let is_free = |text: &&str| !text.contains(char::is_numeric) || is_fixed(text.trim());
    let turns = turns(behaviour).into_iter().take(behaviour.pauses.len());
    turns.map(|turn| prompt_of(&turn).filter(is_free).map_or(0, str::len)).collect()
}

/// The last sentence, if it is left open or ends as a question does.
fn prompt_of<'t>(turn: &Turn<'t>) -> Option<&'t str> {
    let line = turn.last()?.text;
    let words = line.trim_end();
    let start = [". ", "! "].iter().filter_map(|end| words.rfind(end)).max();
    let asks = !line.ends_with('\n') || words.ends_with([':', '?']);
    asks.then(|| &line[start.map_or(0, |at| at + 2)..])
}

/// Blank lines that lead up to a prompt go with it.
fn cut_from_end(turn: &mut Turn, bytes: usize) {
    if let Some(line) = turn.last_mut() {
        line.text = line.text.get(..line.text.len().saturating_sub(bytes)).unwrap_or_default();
    }
    while turn.pop_if(|line| line.text.trim().is_empty()).is_some() {}
}

/// The student may prompt where the solution does not. It gives their last line if what had to be
/// dropped is more than a prompt, or holds one of the solution's `results`.
fn drop_own_prompt<'t>(
    theirs: &mut Turn<'t>,
    ours: &Turn<'t>,
    is_expected: bool,
    results: &[&str],
    leniency: Leniency,
) -> Option<NumberedLine<'t>> {
    let last = *theirs.last()?;
    let prompt = prompt_of(theirs);
    let line = Some(last.text).filter(|_| is_expected || prompt.is_some());
    let without = |end: &str| {
        let mut shorter = theirs.clone();
        cut_from_end(&mut shorter, end.len());
        shorter
    };
    let agrees = |end: &&str| compare_lines(ours.clone(), without(end), leniency).is_none();
    let agreeing = [Some(""), prompt, line].into_iter().flatten().find(agrees);
    let dropped = agreeing.or(prompt.filter(|_| is_expected)).unwrap_or_default();
    *theirs = without(dropped);
    let is_plain = Some(dropped) == prompt && !results.iter().any(|own| dropped.contains(own));
    (!dropped.is_empty() && !is_plain).then_some(last)
}

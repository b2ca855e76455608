//! Judges the output of `red` and `green`.

use std::cmp::Reverse;

use super::{
    findings::{Judged, LABELS_LEFT_OUT, SEVERAL_A_LINE, matches},
    output_lines::{LineContent, OutputLine, PastedNumber},
    runs,
    sections::LoopSection,
    slips::{agreed, cause, first_difference},
    titles::words,
};
use crate::{
    loops::{Loop, LoopCall},
    text::paste::{Outcome, Verdict, line_ranges},
};

/// The most calls with unknown arguments that are remarked on under one title.
const MOST_DOUBTS: usize = 2;

/// Where a call's arguments come from. A difference is a fault only if they are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ArgumentSource {
    Title,
    /// The user set the page to this loop and these arguments.
    Chosen,
    Guess,
}

/// A verdict on each call in the section, stopping once there are over `most_calls`.
pub(super) fn judge(
    section: &LoopSection,
    page_call: &LoopCall,
    source: ArgumentSource,
    most_calls: usize,
) -> Vec<Judged> {
    let mut call = page_call.clone();
    call.method = section.title.method.unwrap_or(call.method);
    if let Some(arguments) = section.title.counting_arguments() {
        [call.from, call.to, call.step] = arguments;
    }
    let lines = runs::value_lines(section.lines, &call);
    let values: Vec<PastedNumber> = lines.iter().flat_map(|line| line.numbers()).copied().collect();
    let values = without_typed_arguments(&values, section, &call);
    let whole_section =
        |verdict| vec![Judged { method: call.method, lines: line_numbers(values), verdict }];

    if values.is_empty() && section.title.method.is_none() && source != ArgumentSource::Title {
        return Vec::new();
    }
    if let Some(reason) = call.refusal() {
        let finding = format!("{} has no right output to compare with. {reason}", call.written());
        return whole_section(Verdict::new(Outcome::Unsure, finding));
    }
    if values.is_empty() {
        return whole_section(judge_silence(section, &call, source));
    }
    if let Some(doubt) = doubt(values, &lines, section, &call) {
        return whole_section(Verdict::new(Outcome::Unsure, doubt));
    }

    let mut judged = judge_runs(values, section, &call, source, most_calls);
    let notes = &mut judged[0].verdict.notes;
    if !lines[0].label.is_empty() {
        notes.push(LABELS_LEFT_OUT.into());
    }
    if lines.len() < values.len() {
        notes.push(SEVERAL_A_LINE.into());
    }
    judged
}

fn judge_runs(
    values: &[PastedNumber],
    section: &LoopSection,
    call: &LoopCall,
    source: ArgumentSource,
    most_calls: usize,
) -> Vec<Judged> {
    let is_right = |run: &[PastedNumber]| first_difference(run, call).is_none();
    let runs = if is_right(values) { vec![values] } else { runs::split(values, call) };
    // One run should be the known call's. The others may be of calls with other arguments.
    let likeliest = (0..runs.len())
        .min_by_key(|&index| (!is_right(runs[index]), Reverse(agreed(runs[index], call))));
    let is_red_then_green = section.title.method.is_none() && runs.len() == 2;

    let (mut judged, mut doubts) = (Vec::new(), 0);
    for (index, run) in runs.iter().enumerate().take(most_calls + 1) {
        let mut call = call.clone();
        if is_red_then_green {
            call.method = if index == 0 { Loop::Red } else { Loop::Green };
        }
        let source = if likeliest == Some(index) { source } else { ArgumentSource::Guess };
        let mut verdict = judge_run(run, &call, source);
        if verdict.outcome == Outcome::Unsure {
            doubts += 1;
            if doubts > MOST_DOUBTS {
                continue;
            }
        }
        if is_red_then_green {
            verdict.notes.push(
                "No title names the two counts, so they were taken as red and then green.".into(),
            );
        }
        judged.push(Judged { method: call.method, lines: line_numbers(run), verdict });
    }
    judged
}

fn judge_run(run: &[PastedNumber], call: &LoopCall, source: ArgumentSource) -> Verdict {
    let written = call.written();
    let Some(difference) = first_difference(run, call) else {
        let mut verdict = matches(&written, run.len());
        if let Some(warning) = call.wrap_warning() {
            verdict.notes.push(warning);
        }
        if source == ArgumentSource::Guess {
            verdict.notes.push("Where no title gives the arguments, this page's were used.".into());
        }
        return verdict;
    };
    let mut verdict = match source {
        ArgumentSource::Guess => {
            let finding = format!(
                "No title gives the arguments for {}. Print one such as “{written}” before each call. \
                 If that was the call: {}",
                line_ranges(&line_numbers(run)),
                difference.sentence()
            );
            Verdict::new(Outcome::Unsure, finding)
        }
        ArgumentSource::Title => {
            Verdict::new(Outcome::Wrong, format!("{written}: {}", difference.sentence()))
        }
        ArgumentSource::Chosen => {
            let mut verdict = Verdict::new(Outcome::Wrong, difference.sentence());
            verdict.notes.push(format!("Compared with {written}, as this page is set."));
            verdict
        }
    };
    if let Some(cause) = cause(run, call) {
        verdict.findings.push(cause);
    }
    verdict
}

/// For a title with no values under it.
fn judge_silence(section: &LoopSection, call: &LoopCall, source: ArgumentSource) -> Verdict {
    let written = call.written();
    let unread = section.lines.iter().find(|line| match line.content {
        LineContent::Numbers(_) => !line.is_bare_numbers(),
        LineContent::Prose => line.text.contains(char::is_numeric),
        _ => false,
    });
    if let Some(line) = unread {
        let finding = format!(
            "Line {} may be output of {written}, but could not be read. Print each value alone on its line.",
            line.number
        );
        return Verdict::new(Outcome::Unsure, finding);
    }
    if call.from > call.to {
        return Verdict::new(
            Outcome::Right,
            format!("It matches {written}, which prints nothing."),
        );
    }
    let line =
        section.lines.iter().rfind(|line| line.title.is_some()).map_or(1, |line| line.number);
    let outcome = if source == ArgumentSource::Title { Outcome::Wrong } else { Outcome::Unsure };
    Verdict::new(
        outcome,
        format!(
            "No values follow the title on line {line}, and {written} begins with “{}”.",
            call.from
        ),
    )
}

/// One prompt may ask for all three arguments, which then stand before the loop's own values.
fn without_typed_arguments<'a, 'text>(
    values: &'a [PastedNumber<'text>],
    section: &LoopSection,
    call: &LoopCall,
) -> &'a [PastedNumber<'text>] {
    let arguments = [call.from, call.to, call.step].map(|argument| Some(i64::from(argument)));
    match values.split_first_chunk::<3>() {
        Some((typed, rest))
            if typed.map(|value| value.whole) == arguments
                && line_above(&typed[0], section).is_some_and(OutputLine::is_prompt) =>
        {
            rest
        }
        _ => values,
    }
}

/// Why values that differ from the right ones may only have been misread.
fn doubt(
    values: &[PastedNumber],
    lines: &[&OutputLine],
    section: &LoopSection,
    call: &LoopCall,
) -> Option<String> {
    first_difference(values, call)?;
    let (first, rest) = values.split_first()?;
    let is_right = |values: &[PastedNumber]| {
        if values.is_empty() {
            call.from > call.to
        } else {
            first_difference(values, call).is_none()
        }
    };
    if let Some(above) = line_above(first, section) {
        if above.is_prompt() && is_right(rest) {
            return Some(format!(
                "Line {} may have been typed at the prompt, or printed by the loop. If it was typed, take it out.",
                first.line
            ));
        }
        let start = PastedNumber { whole: Some(call.from.into()), ..*first };
        let (label, last_word) = above.text.rsplit_once([' ', ':']).unwrap_or_default();
        // `print` in place of `println` leaves the first value on the title's line.
        let follows_colon = label.ends_with(':') || above.text[label.len()..].starts_with(':');
        if follows_colon
            && last_word.parse() == Ok(call.from)
            && is_right(&[&[start], values].concat())
        {
            return Some(format!(
                "The first value may be at the end of line {}. Print the title with println, and check again.",
                above.number
            ));
        }
    }
    let in_label = |line: &&OutputLine| {
        let whole = words(line.label).find_map(|word| word.parse().ok())?;
        Some(PastedNumber { whole: Some(whole), ..*first })
    };
    let in_labels: Vec<PastedNumber> = lines.iter().map(in_label).collect::<Option<_>>()?;
    if !is_right(&in_labels) {
        return None;
    }
    Some(format!(
        "Line {} holds several numbers, and which is the loop's value is not clear. Print each value alone on its line.",
        first.line
    ))
}

fn line_above<'a>(value: &PastedNumber, section: &LoopSection<'a>) -> Option<&'a OutputLine<'a>> {
    section.lines.iter().take_while(|line| line.number < value.line).last()
}

fn line_numbers(values: &[PastedNumber]) -> Vec<usize> {
    values.iter().map(|value| value.line).collect()
}

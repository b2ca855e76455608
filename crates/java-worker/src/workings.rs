//! A step in words, and its expressions with their values filled in.

use java::{Part, Span, StepKind, Value, View};
use java_protocol::scene::Working;
use text::cut_short;

use crate::{build::Build, pad::PAD_FRAME};

const MOST_WORKINGS: usize = 3;
const LONGEST_CODE: usize = 80;

/// With what the step gives back, if anything.
pub(super) fn narration(view: &View, build: &Build, result: Option<String>) -> String {
    let method = view.frames.last().map_or("", |frame| &frame.method);
    let Some((_, line)) = build.line(view.span) else {
        if method == PAD_FRAME {
            return "The code pad's lines run.".into();
        }
        if view.frames.last().is_some_and(|frame| build.is_caller(frame)) {
            return "Make the call.".into();
        }
        return format!("`{method}` runs. Its code is not in your files.");
    };
    match view.kind {
        StepKind::Call => format!("Begin `{method}`."),
        StepKind::Statement => format!("Line {line} is next."),
        StepKind::LoopTest => format!("Test whether the loop on line {line} goes round."),
        StepKind::Return => match result {
            None => format!("Leave `{method}`."),
            Some(result) => format!("Leave `{method}`, which gives `{result}`."),
        },
    }
}

pub(super) fn code(view: &View, build: &Build) -> String {
    let is_students = build.line(view.span).is_some();
    if is_students { shortened(build.text(view.span), LONGEST_CODE) } else { String::new() }
}

/// What a call of the student's gives is left for its own steps to show.
pub(super) fn of(view: &View, build: &Build) -> Vec<Working> {
    let parts: Vec<_> = view
        .parts
        .iter()
        .filter(|part| {
            !part.awaits_later_steps && is_readable(part) && build.line(part.span).is_some()
        })
        .collect();
    let working = |whole: &Part| {
        let inside: Vec<_> =
            parts.iter().copied().filter(|part| is_inside(part.span, whole.span)).collect();
        let forms = [
            build.text(whole.span),
            &filled_in(whole.span, &outermost(&inside), build),
            &whole.text,
        ];
        let mut working = forms.map(|form| shortened(form, LONGEST_CODE)).to_vec();
        working.dedup();
        working
    };
    let workings = outermost(&parts).into_iter().map(working);
    workings.filter(|working| working.len() > 1).take(MOST_WORKINGS).collect()
}

/// The test of a loop or an `if`, and how it comes out.
pub(super) fn test(view: &View, build: &Build) -> Option<(String, bool)> {
    let whole = view.parts.last().filter(|whole| !whole.awaits_later_steps)?;
    let Value::Boolean(outcome) = whole.value else { return None };
    Some((shortened(build.text(whole.span), LONGEST_CODE), outcome))
        .filter(|(code, _)| *code != whole.text)
}

/// An object's name says more than its class does, so only a string or a box is filled in.
pub(super) fn is_readable(part: &Part) -> bool {
    !matches!(part.value, Value::Object(_))
        || !part.text.starts_with(char::is_alphabetic)
        || part.text.parse::<bool>().is_ok()
}

fn is_inside(inner: Span, outer: Span) -> bool {
    inner != outer
        && inner.file == outer.file
        && outer.start <= inner.start
        && inner.end <= outer.end
}

/// The parts that lie in no other, from left to right.
fn outermost<'a>(parts: &[&'a Part]) -> Vec<&'a Part> {
    let mut sorted = parts.to_vec();
    sorted.sort_by_key(|part| (part.span.start, std::cmp::Reverse(part.span.end)));
    sorted.dedup_by(|later, kept| later.span.start < kept.span.end);
    sorted
}

fn filled_in(whole: Span, parts: &[&Part], build: &Build) -> String {
    let mut text = String::new();
    let mut start = whole.start;
    for part in parts {
        text += build.text(Span { start, end: part.span.start, ..whole });
        text += &part.text;
        start = part.span.end;
    }
    text + build.text(Span { start, ..whole })
}

pub(super) fn quoted(code: &str) -> String {
    format!("`{}`", shortened(code, LONGEST_CODE))
}

/// On one line, and cut after so many characters.
pub(super) fn shortened(text: &str, longest: usize) -> String {
    cut_short(&text.lines().map(str::trim).take(longest).collect::<Vec<_>>().join(" "), longest)
}

//! A step in words, and its expressions with their values filled in.

use java::{Frame, Part, Span, StepKind, Value, View};
use java_protocol::scene::Working;
use text::cut_short;

use crate::{build::Build, drawing::Numbering, pad::PAD_FRAME};

const MOST_WORKINGS: usize = 3;
const LONGEST_CODE: usize = 80;

/// What a call is known by, in its box and in words.
pub(super) fn title(frame: &Frame) -> String {
    match frame.method.rsplit_once('.') {
        Some((class, _)) if frame.is_lambda => format!("{class}'s lambda"),
        Some((class, _)) if frame.is_initializer => format!("{class}'s fields"),
        Some((class, "<clinit>")) => format!("{class}'s statics"),
        Some((class, "<init>")) => format!("new {class}"),
        _ => frame.method.clone(),
    }
}

/// With what the step gives back, if anything.
pub(super) fn narration(view: &View, build: &Build, result: Option<String>) -> String {
    let method = view.frames.last().map(title).unwrap_or_default();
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
        _ if let Some(class) = &view.throws => {
            format!("Line {line} is next, and throws `{class}`.")
        }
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
pub(super) fn of(view: &View, build: &Build, numbering: &mut Numbering) -> Vec<Working> {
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
            &filled_in(whole.span, &outermost(&inside), build, numbering),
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

fn filled_in(whole: Span, parts: &[&Part], build: &Build, numbering: &mut Numbering) -> String {
    let between = |start, end| build.text(Span { start, end, ..whole });
    let compares_objects = |pair: &&[&Part]| {
        pair.iter().all(|part| matches!(part.value, Value::Object(_)))
            && matches!(between(pair[0].span.end, pair[1].span.start).trim(), "==" | "!=")
    };
    let compared: Vec<_> = parts.windows(2).filter(compares_objects).flatten().collect();
    let mut text = String::new();
    let mut start = whole.start;
    for part in parts {
        text += between(start, part.span.start);
        text += &match part.value {
            Value::Object(id) if compared.contains(&part) => {
                format!("{} #{}", part.text, numbering.of(id))
            }
            _ => in_place(part, &text, between(part.span.end, whole.end))
                .unwrap_or_else(|| build.text(part.span).into()),
        };
        start = part.span.end;
    }
    text + between(start, whole.end)
}

/// A value as it must be written between some code. None where it would change what that means.
fn in_place(part: &Part, before: &str, after: &str) -> Option<String> {
    let is_updated = ["++", "--"].iter().any(|own| before.ends_with(own) || after.starts_with(own));
    let is_box = matches!(part.value, Value::Object(_)) && !part.text.starts_with('"');
    match part.value {
        _ if is_updated || (is_box && before.ends_with("remove(")) => None,
        _ if before.ends_with('-') && part.text.starts_with('-') => {
            Some(format!("({})", part.text))
        }
        Value::Float(number) if number.is_finite() => Some(format!("{}f", part.text)),
        _ => Some(part.text.clone()),
    }
}

pub(super) fn quoted(code: &str) -> String {
    format!("`{}`", shortened(code, LONGEST_CODE))
}

/// On one line, and cut after so many characters.
pub(super) fn shortened(text: &str, longest: usize) -> String {
    cut_short(&text.lines().map(str::trim).take(longest).collect::<Vec<_>>().join(" "), longest)
}

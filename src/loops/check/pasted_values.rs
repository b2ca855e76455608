//! Finds the values in what a student's `red`, `green` or `purple` printed.

use crate::loops::{Loop, LoopCall};
use crate::text::{
    paste::{self, SkippedLines, mentions},
    whole_number,
};

/// One value that the student's loop printed, in the form that the right loop prints.
pub(super) struct PastedValue {
    pub(super) line: usize,
    pub(super) text: String,
}

pub(super) struct PastedValues {
    pub(super) values: Vec<PastedValue>,
    pub(super) notes: Vec<String>,
    /// Whether a number under a prompt was left out, as the answer to it.
    pub(super) skipped_an_answer: bool,
}

/// A console shows what was typed at its prompts, so `echoed` says whether to expect that.
pub(super) fn read(call: &LoopCall, pasted: &str, echoed: bool) -> PastedValues {
    let arguments = [call.from, call.to, call.step].map(|argument| argument.to_string());
    let answers = if echoed { &arguments[..] } else { &[] };
    let bare = read_lines(call.method, pasted, answers, |text| Some(text));
    // `Total: 10` beside bare values is a remark, so labels count only where there is nothing else.
    if !bare.values.is_empty() {
        return bare;
    }
    let mut labelled = read_lines(call.method, pasted, answers, after_label);
    if labelled.values.is_empty() {
        return bare;
    }
    let note = "The label before each value was left out. The assignment prints values alone.";
    labelled.notes.insert(0, note.into());
    labelled
}

fn read_lines(
    method: Loop,
    pasted: &str,
    answers: &[String],
    part: fn(&str) -> Option<&str>,
) -> PastedValues {
    let (mut values, mut skipped, mut crowded) = (Vec::new(), SkippedLines::default(), None);
    let (mut above, mut skipped_an_answer) = ("", false);
    for line in paste::lines(pasted) {
        let texts = part(line.text).and_then(|text| values_in(text, method)).unwrap_or_default();
        let is_answer =
            matches!(&texts[..], [only] if answers.contains(only)) && awaits_answer(above);
        skipped_an_answer |= is_answer;
        if texts.is_empty() || is_answer {
            skipped.add(line);
        } else {
            if crowded.is_none() && texts.len() > 1 {
                crowded = Some(line.number);
            }
            values.extend(texts.into_iter().map(|text| PastedValue { line: line.number, text }));
        }
        above = line.text;
    }
    let mut notes = Vec::new();
    if let Some(line) = crowded {
        notes.push(format!("Line {line} holds several values, which were read one by one. The assignment prints one a line."));
    }
    if let Some(summary) = skipped.summary() {
        notes.push(summary);
    }
    PastedValues { values, notes, skipped_an_answer }
}

fn asks(text: &str) -> bool {
    text.ends_with('?')
        || mentions(text, &["enter", "input", "lower", "upper", "bound", "step", "increment"])
}

fn awaits_answer(line: &str) -> bool {
    let is_unanswered =
        line.ends_with('?') || !line.trim_end_matches(':').ends_with(char::is_numeric);
    is_unanswered && asks(line)
}

/// The `1` of `i = 1`, but not of `Step: 1`.
fn after_label(line: &str) -> Option<&str> {
    line.rsplit_once([':', '=']).filter(|(label, _)| !asks(label)).map(|(_, rest)| rest)
}

/// None if anything else is there, as in a prompt or a title.
fn values_in(text: &str, method: Loop) -> Option<Vec<String>> {
    let read: fn(&str) -> Option<String> = if method.counts() { number } else { letters };
    let words = text.split(|c: char| c.is_whitespace() || ";[]".contains(c));
    let mut values = Vec::new();
    for word in words.map(|word| word.trim_matches([',', '.'])).filter(|word| !word.is_empty()) {
        // `1,000` is one number and `1,2,3` is three.
        match read(word) {
            Some(value) => values.push(value),
            None => values.extend(word.split(',').map(read).collect::<Option<Vec<_>>>()?),
        }
    }
    Some(values)
}

/// A decimal stays as it is, because a loop that prints `1.0` counts with the wrong type.
fn number(word: &str) -> Option<String> {
    if word.contains('.') {
        return word.split('.').all(|part| part.parse::<i64>().is_ok()).then(|| word.into());
    }
    if !word.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let number = whole_number(word, i64::MIN..=i64::MAX).ok()?;
    Some(number.to_string())
}

/// A run of the alphabet, even a garbled one, as against a word like `purple` or `begin`.
fn letters(word: &str) -> Option<String> {
    let word = word.to_ascii_lowercase();
    let bytes = word.as_bytes();
    let is_run = word.starts_with("abc")
        || (word.starts_with('a') && bytes.is_sorted())
        || bytes.is_sorted_by(|letter, next| next.wrapping_sub(*letter) == 1);
    (is_run && bytes.iter().all(u8::is_ascii_lowercase) && !word.is_empty()).then_some(word)
}

//! What a line says about the call whose output follows it.

use crate::{
    loops::Loop,
    text::{Keyword, paste::mentions},
};

const FROM_WORDS: [&str; 5] = ["from", "lower", "lowerBound", "low", "start"];
const TO_WORDS: [&str; 5] = ["to", "upper", "upperBound", "high", "end"];
const STEP_WORDS: [&str; 4] = ["step", "steps", "by", "increment"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TitleArguments {
    /// The lower bound, the upper bound and the step.
    Counting([i32; 3]),
    Val(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LoopTitle {
    pub(super) method: Option<Loop>,
    pub(super) arguments: Option<TitleArguments>,
}

impl LoopTitle {
    pub(super) fn naming(method: Loop) -> LoopTitle {
        LoopTitle { method: Some(method), arguments: None }
    }

    /// Reads `Testing red`, `red(2, 9, 3)` or `From 2 to 9 by 3`.
    pub(super) fn read(text: &str) -> Option<LoopTitle> {
        if text.len() < Loop::Red.keyword().len() {
            return None;
        }
        let method = only_loop_named(text);
        if let Some(arguments) = named_arguments(text) {
            return Some(LoopTitle { method, arguments: Some(arguments) });
        }
        // `End of red` comes after the output that it names.
        if method.is_none() || mentions(text, &["end", "done", "finished", "complete"]) {
            return None;
        }
        Some(LoopTitle { method, arguments: arguments_in_parentheses(text) })
    }

    pub(super) fn counting_arguments(&self) -> Option<[i32; 3]> {
        match self.arguments {
            Some(TitleArguments::Counting(arguments)) => Some(arguments),
            _ => None,
        }
    }

    /// What the two say together, unless they disagree.
    pub(super) fn merged(self, other: LoopTitle) -> Option<LoopTitle> {
        if differ(self.method, other.method) || differ(self.arguments, other.arguments) {
            return None;
        }
        let method = self.method.or(other.method);
        Some(LoopTitle { method, arguments: self.arguments.or(other.arguments) })
    }
}

fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_some() && other.is_some() && one != other
}

fn only_loop_named(text: &str) -> Option<Loop> {
    let mut named = words(text).filter_map(|word| {
        Loop::CHOICES.iter().copied().find(|method| method.keyword().eq_ignore_ascii_case(word))
    });
    let first = named.next()?;
    if named.all(|other| other == first) { Some(first) } else { None }
}

fn arguments_in_parentheses(text: &str) -> Option<TitleArguments> {
    let mut insides = text.split('(').skip(1).filter_map(|rest| rest.split_once(')'));
    insides.find_map(|(inside, _)| {
        let numbers = inside.split(',').map(|number| number.trim().parse().ok());
        match numbers.collect::<Option<Vec<i32>>>()?[..] {
            [val] => Some(TitleArguments::Val(val)),
            [from, to, step] => Some(TitleArguments::Counting([from, to, step])),
            _ => None,
        }
    })
}

/// Each number belongs to the last word before it that names a parameter.
fn named_arguments(text: &str) -> Option<TitleArguments> {
    if text.len() < "low 1 to 2 by 3".len() {
        return None;
    }
    // `1,000` would be read as two numbers.
    let has_thousands =
        text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    if has_thousands {
        return None;
    }
    let (mut arguments, mut awaited) = ([None; 3], None);
    for word in words(text) {
        if let Ok(number) = word.parse::<i32>() {
            if let Some(place) = awaited.take() {
                arguments[place] = Some(number);
            }
        } else if let Some(place) = parameter_named(word) {
            awaited = Some(place);
        }
    }
    Some(TitleArguments::Counting([arguments[0]?, arguments[1]?, arguments[2]?]))
}

/// The parameter's place in the call.
fn parameter_named(word: &str) -> Option<usize> {
    let parameters: [&[&str]; 3] = [&FROM_WORDS, &TO_WORDS, &STEP_WORDS];
    parameters.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

/// Words and whole numbers. A dash stays only as a number's sign.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words = pieces.map(|word| {
        let word = word.trim_end_matches('-');
        if word.parse::<i64>().is_ok() { word } else { word.trim_start_matches('-') }
    });
    words.filter(|word| !word.is_empty())
}

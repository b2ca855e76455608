//! Reads each line of a paste alone: is it values, a title, a prompt or something else?

use super::titles::LoopTitle;
use crate::text::{
    paste::{self, PastedLine, mentions},
    whole_number,
};

/// The bytes of a line that are searched for the words of a title or a prompt.
const LONGEST_SENTENCE: usize = 300;
const ASKING_WORDS: [&str; 3] = ["enter", "input", "type"];
const PARAMETER_WORDS: [&str; 6] =
    ["lower", "upper", "lowerBound", "upperBound", "step", "increment"];

#[derive(Clone, Copy, Debug)]
pub(super) struct PastedNumber<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
    /// None for a decimal such as `1.0`.
    pub(super) whole: Option<i64>,
}

pub(super) enum LineContent<'a> {
    Numbers(Vec<PastedNumber<'a>>),
    /// Runs of the alphabet, even garbled ones.
    Letters(Vec<&'a str>),
    /// A question that has no answer on its own line.
    Prompt,
    /// A title, or a setting such as `Step: 1`.
    Heading,
    /// Typed by the user, or printed by Java's tools.
    Console,
    Prose,
}

/// A line that is not blank.
pub(super) struct OutputLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    pub(super) blanks_above: usize,
    /// What stands before the values, such as `i =`.
    pub(super) label: &'a str,
    pub(super) title: Option<LoopTitle>,
    pub(super) content: LineContent<'a>,
}

impl<'a> OutputLine<'a> {
    pub(super) fn numbers(&self) -> &[PastedNumber<'a>] {
        match &self.content {
            LineContent::Numbers(numbers) => numbers,
            _ => &[],
        }
    }

    pub(super) fn letters(&self) -> &[&'a str] {
        match &self.content {
            LineContent::Letters(letters) => letters,
            _ => &[],
        }
    }

    pub(super) fn is_bare_numbers(&self) -> bool {
        self.label.is_empty() && !self.numbers().is_empty()
    }

    pub(super) fn is_prompt(&self) -> bool {
        matches!(self.content, LineContent::Prompt)
    }
}

pub(super) fn read(pasted: &str) -> Vec<OutputLine<'_>> {
    let mut lines: Vec<OutputLine> = Vec::new();
    for line in paste::lines(pasted).filter(|line| !line.text.is_empty()) {
        let blanks_above = line.number - lines.last().map_or(0, |above| above.number) - 1;
        let (label, title, content) = read_line(line);
        let PastedLine { number, text } = line;
        lines.push(OutputLine { number, text, blanks_above, label, title, content });
    }
    set_answers_aside(&mut lines);
    lines
}

/// A console shows what was typed under each prompt. It takes two such answers to be sure of that,
/// and a prompt straight after a prompt shows that this console does not.
fn set_answers_aside(lines: &mut [OutputLine]) {
    let under_prompts = (1..lines.len()).filter(|&index| lines[index - 1].is_prompt());
    let (mut answers, mut unanswered) = (Vec::new(), 0);
    for index in under_prompts {
        if lines[index].is_bare_numbers() && lines[index].numbers().len() == 1 {
            answers.push(index);
        } else if lines[index].is_prompt() {
            unanswered += 1;
        }
    }
    if answers.len() >= 2 && answers.len() > unanswered {
        for index in answers {
            lines[index].content = LineContent::Console;
        }
    }
}

/// Gives the line's label, title and content.
fn read_line(line: PastedLine<'_>) -> (&str, Option<LoopTitle>, LineContent<'_>) {
    // In `1. 5`, the 1 only counts the lines.
    if after_count(line.text) == 0
        && let Some(values) = values_in(line.text, line.number)
    {
        return ("", None, values);
    }
    let opening = &line.text[..line.text.floor_char_boundary(LONGEST_SENTENCE)];
    if paste::is_console_line(opening) {
        return ("", None, LineContent::Console);
    }
    let (label, rest) = split_label(line.text);
    let title = LoopTitle::read(opening);
    let has_arguments =
        |title: Option<LoopTitle>| title.is_some_and(|title| title.arguments.is_some());
    let content = match values_in(rest, line.number) {
        // In `red(2, 9, 3): 2 5 8`, one line is both title and output.
        Some(values) if has_arguments(title) && LoopTitle::read(label) == title => {
            return (label, title, values);
        }
        _ if has_arguments(title) => LineContent::Heading,
        Some(LineContent::Numbers(numbers)) if is_heading(label, numbers.len()) => {
            LineContent::Heading
        }
        Some(values) => return (label, title, values),
        None if is_prompt(opening) => LineContent::Prompt,
        None if title.is_some() => LineContent::Heading,
        None => LineContent::Prose,
    };
    ("", title, content)
}

/// Cuts `Step 1: 2`, `Value 2`, `1. 2` or `Row 2: ab` before its values.
fn split_label(text: &str) -> (&str, &str) {
    let after = |(at, sign): (usize, &str)| at + sign.len();
    let after_signs = text.rmatch_indices([':', '=', '>', ')']).next().map_or(0, after);
    let ends_in_number =
        text.trim_end_matches([',', '.', ']']).ends_with(|c: char| c.is_ascii_digit());
    let after_words = match text.rmatch_indices(char::is_alphabetic).next() {
        Some(letter) if ends_in_number => after(letter),
        _ => 0,
    };
    text.split_at(after_signs.max(after_count(text)).max(after_words))
}

/// Where the `12.` ends in `12. 5`, or 0 if the text does not start so.
fn after_count(text: &str) -> usize {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < text.len() && rest.starts_with(". ") { text.len() - rest.len() + 1 } else { 0 }
}

/// Whether the numbers after this label are settings or part of a title, and not a loop's values.
fn is_heading(label: &str, numbers: usize) -> bool {
    if mentions(label, &ASKING_WORDS) || mentions(label, &["expected", "expect", "should"]) {
        return true;
    }
    // `Step: 1` is a setting, where `Step 1: 2` and `Step 2` are passes of the loop.
    let is_pass = mentions(label, &["step"])
        && (label.contains(char::is_numeric) || !label.ends_with([':', '=']));
    let is_setting = mentions(label, &PARAMETER_WORDS) && !is_pass;
    let is_title = mentions(label, &["test", "testing", "case", "part", "lab", "outlab", "from"]);
    numbers == 1 && (is_setting || is_title || label.eq_ignore_ascii_case("loop"))
}

fn is_prompt(text: &str) -> bool {
    if text.contains(char::is_numeric) {
        return false;
    }
    let names_one_parameter = || {
        let is_short = text.split_whitespace().nth(2).is_none();
        is_short && mentions(text, &PARAMETER_WORDS)
    };
    text.ends_with('?')
        || mentions(text, &ASKING_WORDS)
        || (text.ends_with(':') && names_one_parameter())
}

/// None unless the text is all numbers or all runs of the alphabet.
fn values_in(text: &str, line: usize) -> Option<LineContent<'_>> {
    let words = text.split(|c: char| c.is_whitespace() || matches!(c, ';' | '[' | ']' | '|'));
    let mut words =
        words.map(|word| word.trim_matches([',', '.'])).filter(|word| !word.is_empty()).peekable();
    if words.peek()?.starts_with(char::is_alphabetic) {
        let mut letters = Vec::new();
        for word in words {
            if !is_alphabet_run(word) {
                return None;
            }
            letters.push(word);
        }
        return Some(LineContent::Letters(letters));
    }
    let mut numbers = Vec::with_capacity(1);
    for word in words {
        // `1,000` is one number and `1,2,3` is three.
        if let Some(number) = number(word, line) {
            numbers.push(number);
        } else {
            for part in word.split(',') {
                numbers.push(number(part, line)?);
            }
        }
    }
    Some(LineContent::Numbers(numbers))
}

fn number(text: &str, line: usize) -> Option<PastedNumber<'_>> {
    if let Ok(whole) = text.parse() {
        return Some(PastedNumber { line, text, whole: Some(whole) });
    }
    if text.contains('.') && text.parse::<f64>().is_ok() {
        return Some(PastedNumber { line, text, whole: None });
    }
    let may_have_thousands = ("1,000".len()..="-1,000,000,000,000".len()).contains(&text.len())
        && text.ends_with(|c: char| c.is_ascii_digit());
    if !may_have_thousands || text.contains('.') {
        return None;
    }
    let whole = whole_number(text, i64::MIN..=i64::MAX).ok()?;
    Some(PastedNumber { line, text, whole: Some(whole) })
}

/// True of `abd`, `ABC` and `abc…z{`, but not of words such as `all`, `no` and `begin`.
fn is_alphabet_run(word: &str) -> bool {
    let starts_with =
        |start: &str| word.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    let letters = word.bytes().map(|letter| letter.to_ascii_lowercase());
    if starts_with("abc") || starts_with("aab") {
        true
    } else if !word.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        false
    } else if starts_with("ab") {
        // A misspelt row keeps to the alphabet's start, where `about` does not.
        letters.map(|letter| usize::from(letter - b'a')).all(|place| place <= word.len())
    } else {
        word.len() != 2 && letters.is_sorted_by(|letter, next| letter + 1 == *next)
    }
}

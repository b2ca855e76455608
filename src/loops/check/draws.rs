//! Judges the output of `blue` and `orange`, which can only be possible or not.

use super::{
    findings::Judged,
    output_lines::{LineContent, OutputLine},
    sections::LoopSection,
    titles::{TitleArguments, words},
};
use crate::{
    loops::{BLUE_DRAWS, FACES, Loop, Mistake, ORANGE_HITS},
    text::{
        Keyword,
        paste::{Outcome, Verdict, mentions},
    },
};

const RESULT_WORDS: [&str; 12] = [
    "time",
    "times",
    "count",
    "found",
    "hits",
    "took",
    "tries",
    "attempts",
    "iterations",
    "draws",
    "rolls",
    "result",
];

pub(super) fn judge(method: Loop, section: &LoopSection) -> Judged {
    let name = method.keyword();
    let Some(line) = result_line(method, section) else {
        let finding = format!("No count follows the title of {name}.");
        return Judged {
            method,
            lines: Vec::new(),
            verdict: Verdict::new(Outcome::Unsure, finding),
        };
    };
    let objection = match method {
        Loop::Orange => object_to_orange(line),
        _ => object_to_blue(line, section.title.arguments),
    };
    let verdict = match objection {
        Some(objection) if is_plainly_a_result(line) => objection,
        Some(_) => Verdict::new(
            Outcome::Unsure,
            format!("Line {} holds no count that is likely for {name}.", line.number),
        ),
        None => {
            let finding = format!(
                "Line {} is possible for {name}. Its draws are random, so no more can be checked.",
                line.number
            );
            Verdict::new(Outcome::Right, finding)
        }
    };
    Judged { method, lines: vec![line.number], verdict }
}

/// A program may print every draw first, so blue's result is its last number and orange's its largest.
fn result_line<'a>(method: Loop, section: &LoopSection<'a>) -> Option<&'a OutputLine<'a>> {
    let mut results = section.lines.iter().filter(|line| may_be_result(line));
    match method {
        Loop::Orange => results.max_by_key(|line| numbers(line).max()),
        _ => {
            results.clone().rfind(|line| is_plainly_a_result(line)).or_else(|| results.next_back())
        }
    }
}

fn may_be_result(line: &OutputLine) -> bool {
    match line.content {
        LineContent::Numbers(_) if line.title.is_none() => true,
        LineContent::Prose => numbers(line).next().is_some(),
        LineContent::Numbers(_) | LineContent::Heading => is_plainly_a_result(line),
        LineContent::Letters(_) | LineContent::Prompt | LineContent::Console => false,
    }
}

/// `Blue: 4` is a result, where `Blue 4` may be a title.
fn is_plainly_a_result(line: &OutputLine) -> bool {
    line.is_bare_numbers()
        || line.label.ends_with([':', '='])
        || (mentions(line.text, &RESULT_WORDS) && numbers(line).next().is_some())
}

fn numbers(line: &OutputLine) -> impl Iterator<Item = i64> {
    words(line.text).filter_map(|word| word.parse().ok())
}

fn object_to_blue(line: &OutputLine, arguments: Option<TitleArguments>) -> Option<Verdict> {
    let (most, reason) = match arguments {
        Some(TitleArguments::Val(val)) if !(1..=FACES).contains(&val) => {
            (0, format!("{val} is never drawn"))
        }
        _ => (BLUE_DRAWS, format!("blue draws {BLUE_DRAWS} numbers")),
    };
    let is_possible = |count: i64| (0..=i64::from(most)).contains(&count);
    match stated_count(line) {
        Some(count) if !is_possible(count) => {
            let finding =
                format!("Line {} counts {count}, which cannot be: {reason}.", line.number);
            Some(Verdict::new(Outcome::Wrong, finding))
        }
        None if !numbers(line).any(is_possible) => {
            let finding = format!("Line {} holds no count that blue could print.", line.number);
            Some(Verdict::new(Outcome::Unsure, finding))
        }
        _ => None,
    }
}

/// The number before the last `times`, or the one that is the whole line.
fn stated_count(line: &OutputLine) -> Option<i64> {
    let words: Vec<&str> = words(line.text).collect();
    match words[..] {
        [only] => only.parse().ok(),
        _ => words.windows(2).rfind(|pair| mentions(pair[1], &["time", "times"]))?[0].parse().ok(),
    }
}

/// The count is the line's largest number, unless it is as small as `val` can be.
fn object_to_orange(line: &OutputLine) -> Option<Verdict> {
    let (count, hits) = (numbers(line).max()?, i64::from(ORANGE_HITS));
    if count > i64::from(FACES) {
        return None;
    }
    if count < hits {
        let finding =
            format!("Line {} counts too few draws: {hits} hits take at least {hits}.", line.number);
        return Some(Verdict::new(Outcome::Wrong, finding));
    }
    let finding = format!(
        "Line {} is possible for orange, but it takes so few draws less than once in 600 runs. Run it again. \
         If it always prints {hits}, that is the common mistake “{}”.",
        line.number,
        Mistake::ReportsHits.label()
    );
    Some(Verdict::new(Outcome::Unsure, finding))
}

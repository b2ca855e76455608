//! Which loop a stopped program was going round, and why it may have been stuck.

use std::collections::BTreeMap;

use super::{
    build::Build,
    workings::{is_readable, quoted},
};
use crate::{
    java::{Direction, Run, Span, StepKind, View},
    text::listed,
    workshop::protocol::{Problem, ProblemKind},
};

const STEPS_LOOKED_AT: u64 = 50_000;
/// Fewer times round than this say nothing of a loop.
const FEWEST_ROUNDS: usize = 10;
/// A prime, so that values which come round in a short cycle are seen to differ.
const ROUNDS_COMPARED: usize = 7;

pub(super) fn diagnose(run: &mut Run, build: &Build) -> Option<Problem> {
    let (end, mut rounds) = (run.steps(), BTreeMap::<Span, Vec<u64>>::new());
    run.find_step(end.saturating_sub(STEPS_LOOKED_AT)..end, Direction::Forward, |mark| {
        if mark.kind == StepKind::LoopTest {
            rounds.entry(mark.span).or_default().push(mark.step);
        }
        false
    });
    // An inner loop that ends is tested more often than the outer one that does not.
    let loops = rounds.into_iter().filter(|(_, steps)| steps.len() >= FEWEST_ROUNDS);
    let (test, steps) = loops.min_by_key(|(_, steps)| steps.len())?;
    let last_rounds = steps.iter().rev().skip(1).take(ROUNDS_COMPARED);
    let views: Vec<_> =
        steps[..1].iter().chain(last_rounds).filter_map(|&step| run.go_to(step)).collect();
    let advice = match &unchanged(&views, build)[..] {
        [] => String::new(),
        names => format!(" Each time round, {}.", listed(names, "and")),
    };
    let message = format!(
        "It was going round this loop, whose test is {}.{advice}",
        quoted(build.text(test))
    );
    Some(Problem { kind: ProblemKind::Hint, place: build.place(test), message })
}

/// The variables of a test that had one value at all of these steps.
fn unchanged(views: &[View], build: &Build) -> Vec<String> {
    let mut names = Vec::new();
    for part in views.iter().take(1).flat_map(|view| &view.parts) {
        let name = build.text(part.span);
        let is_variable = name != part.text
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || "_.".contains(letter));
        let is_same = |view: &View| {
            view.parts.iter().any(|other| other.span == part.span && other.value == part.value)
        };
        let sentence = format!("`{name}` was still {}", part.text);
        if is_variable
            && is_readable(part)
            && views.iter().all(is_same)
            && !names.contains(&sentence)
        {
            names.push(sentence);
        }
    }
    names
}

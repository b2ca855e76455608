//! From where a fault showed to the step of the student's that most likely caused it.
//!
//! A value that is only handed on is followed back to where it was worked out. A line that is
//! missing or too many is blamed on the test that decided so.

mod origins;
mod trail;

use std::ops::Range;

use java::{Mark, Run, Symptom};
use trail::Trail;

use crate::bench::Bench;

const STEPS_SEARCHED: u64 = 50_000;

/// None if none of the student's code ran. `passed` names the checks that have passed.
pub(crate) fn fault(
    bench: &Bench,
    run: &mut Run,
    steps: Range<u64>,
    symptom: Symptom,
    passed: &[&str],
) -> Option<Mark> {
    let end = match symptom {
        Symptom::WrongLine(step)
        | Symptom::ExtraLine(step)
        | Symptom::WrongArgument(step)
        | Symptom::Threw(step)
        | Symptom::At(step) => step + 1,
        _ => steps.end,
    };
    let latest = steps.start.max(end.saturating_sub(STEPS_SEARCHED))..end;
    let trail = Trail::of(bench, run, latest, passed);
    let last = trail.marks.len().checked_sub(1)?;
    let following = |test: Option<usize>| test.map(|test| trail.origin_of_test(test));
    let found = match symptom {
        Symptom::At(_) | Symptom::Threw(_) => Some(trail.running_statement(last)),
        Symptom::WrongLine(_) => Some(trail.origin(trail.running_statement(last))),
        Symptom::ExtraLine(_) => following(trail.decision_behind(last)),
        Symptom::MissingOutput => following(trail.last_decision()),
        Symptom::WantsInput => following(trail.outermost_decision(last).or(trail.last_decision())),
        Symptom::WrongTurns => trail.outermost_loop(),
        Symptom::WrongResult => trail
            .last_statement(last)
            .map(|at| trail.deed_of_helper(at).unwrap_or(trail.origin(at))),
        Symptom::WrongArgument(_) => {
            let call = if trail.ends_in_sound_call { Some(last) } else { trail.caller(last) };
            call.map(|call| trail.origin_of_arguments(call))
        }
        Symptom::Endless => {
            let stuck = trail.marks[trail.outermost_loop().unwrap_or(last)];
            // Its first turn says as much as its millionth, and is reached sooner.
            let earliest = steps.start..steps.end.min(steps.start + STEPS_SEARCHED);
            let start = Trail::of(bench, run, earliest, passed);
            return Some(
                start.marks.into_iter().find(|mark| mark.span == stuck.span).unwrap_or(stuck),
            );
        }
    };
    Some(trail.marks[found.unwrap_or(last)])
}

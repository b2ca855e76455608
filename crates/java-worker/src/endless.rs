//! Which loop a stopped program was going round, and why, as far as either is certain.

use java::{Part, Run, RunningLoop, Value};
use java_protocol::{Problem, ProblemKind};
use text::{grouped, listed};

use crate::{
    build::Build,
    workings::{is_readable, quoted},
};

const STEPS_LOOKED_AT: u64 = 500_000;
/// In fewer rounds than this, a test that has not changed says nothing.
const FEWEST_ROUNDS_COMPARED: usize = 10;
const MOST_ROUNDS_COMPARED: usize = 1_000;

/// Rounds that took a line of input were the user's doing, so only later steps are looked at.
pub(super) fn diagnose(run: &mut Run, build: &Build, last_input_step: u64) -> Option<Problem> {
    let end = run.steps();
    let mut suspects =
        run.running_loops(end.saturating_sub(STEPS_LOOKED_AT).max(last_input_step)..end);
    // A loop that has been seen to end is likely to again, unless it has far outlasted that.
    suspects.retain(|each| {
        each.most_rounds_to_an_end == 0 || each.rounds.len() > 2 * each.most_rounds_to_an_end
    });
    let innermost = suspects.iter().position(|each| each.rounds.len() > 1)?;
    let suspects = &suspects[innermost..];
    let circling = &suspects[0];
    let cause = cause(run, build, circling);
    if cause.is_none() && suspects.len() > 1 {
        // An outer loop may be stuck round an inner one that only takes long.
        let names: Vec<_> = suspects.iter().rev().map(|each| name(each, build)).collect();
        let message = format!("These loops had not ended: {}.", listed(&names, "and"));
        return Some(Problem { kind: ProblemKind::Hint, place: None, message, cure: None });
    }
    let message = format!(
        "It was going round this loop, whose test is {}.{}",
        quoted(build.text(circling.test)),
        cause.unwrap_or_default()
    );
    Some(Problem {
        kind: ProblemKind::Hint,
        place: build.place(circling.test),
        message,
        cure: None,
    })
}

fn name(running: &RunningLoop, build: &Build) -> String {
    let test = quoted(build.text(running.test));
    match build.line(running.test) {
        Some((_, line)) => format!("{test} on line {line}"),
        None => test,
    }
}

/// Given only where nothing in the test changed, for then its variables are why it stayed true.
fn cause(run: &mut Run, build: &Build, running: &RunningLoop) -> Option<String> {
    // The last test may not have been finished.
    let (_, finished) = running.rounds.split_last()?;
    let rounds = &finished[finished.len().saturating_sub(MOST_ROUNDS_COMPARED)..];
    if rounds.len() < FEWEST_ROUNDS_COMPARED {
        return None;
    }
    let parts = run.go_to(*rounds.first()?)?.parts;
    if run.go_to(*rounds.last()?)?.parts != parts
        || parts.iter().any(|part| part.awaits_later_steps)
    {
        return None;
    }
    let mut facts = Vec::new();
    for part in &parts {
        let code = build.text(part.span);
        let fact = format!("`{code}` was still {}", part.text);
        if is_variable(code, part) && !facts.contains(&fact) {
            let is_same = |value: &Option<Value>| value.is_some_and(|own| own.is_same(part.value));
            if !run.values_at(code, rounds).iter().all(is_same) {
                return None;
            }
            if is_readable(part) {
                facts.push(fact);
            }
        } else if may_vary(code) {
            return None;
        }
    }
    if facts.is_empty() {
        return None;
    }
    Some(format!(
        " In each of its last {} rounds, {}.",
        grouped(rounds.len()),
        listed(&facts, "and")
    ))
}

fn is_variable(code: &str, part: &Part) -> bool {
    code != part.text
        && !code.starts_with(|letter: char| letter.is_ascii_digit())
        && code.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// Whether it is a call that need not give the same again, as `Math.random()` and `in.nextInt()`.
fn may_vary(code: &str) -> bool {
    const STEADY: [&str; 7] =
        ["length", "size", "isEmpty", "charAt", "equals", "equalsIgnoreCase", "get"];
    let Some((receiver_and_method, _)) = code.split_once('(') else { return false };
    let method = receiver_and_method.rsplit(|letter: char| !letter.is_alphanumeric()).next();
    method.is_some_and(|method| !method.is_empty() && !STEADY.contains(&method))
}

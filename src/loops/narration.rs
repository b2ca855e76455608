//! A trace in words: a sentence for each step and a table row for each pass.

use super::{
    ALPHABET,
    program::{Action, Phase, Variable},
    trace::Trace,
};

/// What step `at` just did.
pub(crate) fn sentence(trace: &Trace, at: usize) -> String {
    let (step, before) = (&trace.steps[at], &trace.steps[at.saturating_sub(1)]);
    match trace.part_at(at).action {
        Action::Enter => format!("{} is called.", trace.call.written()),
        Action::DeclareAlphabet => format!("alph holds the {} letters.", ALPHABET.len()),
        Action::Declare(variable, value) => {
            format!("{} starts at {}.", variable.name(), value.value())
        }
        Action::Compare(variable, comparison, bound) => {
            let outcome = if step.held { "the body runs" } else { "the loop ends" };
            format!(
                "{} {} {}: {}, so {outcome}.",
                variable.name(),
                comparison.sign(),
                bound.value(),
                test(trace, at)
            )
        }
        Action::Add(variable, amount) => {
            let (name, old, new) = (variable.name(), before.read(variable), step.read(variable));
            match old.checked_add(amount.value()) {
                None => format!(
                    "{old} + {} does not fit in an int, so {name} wraps round to {new}.",
                    amount.value()
                ),
                Some(_) if old == new => format!("Adding 0 leaves {name} at {old}."),
                Some(_) => format!("{name} goes from {old} to {new}."),
            }
        }
        Action::Nothing => format!("Nothing changes i, so it is still {}.", step.read(Variable::I)),
        Action::DrawUpTo(highest) => {
            format!("A draw from 1 to {highest} gives {}.", step.read(Variable::Draw))
        }
        Action::CountHit(val) => {
            let (draw, hits) = (step.read(Variable::Draw), step.read(Variable::Hits));
            let outcome = if draw == val.value() {
                "true, so hits becomes"
            } else {
                "false, so hits stays at"
            };
            format!("{draw} == {} is {outcome} {hits}.", val.value())
        }
        Action::Print(_) => match trace.lines_at(at).last() {
            Some(line) if !line.is_empty() => format!("The program prints “{line}”"),
            _ => "The program prints an empty line.".into(),
        },
    }
}

/// `11 <= 9 is false`, for a step that is a test.
fn test(trace: &Trace, at: usize) -> String {
    let step = &trace.steps[at];
    match trace.part_at(at).action {
        Action::Compare(variable, comparison, bound) => {
            format!(
                "{} {} {} is {}",
                step.read(variable),
                comparison.sign(),
                bound.value(),
                step.held
            )
        }
        _ => String::new(),
    }
}

/// The parts that one pass carries out, each of which is a column of the trace table.
fn parts_in_a_pass(trace: &Trace) -> std::ops::Range<usize> {
    trace.program.start_of(Phase::Test)..trace.program.start_of(Phase::Finish)
}

pub(crate) fn table_headings(trace: &Trace) -> Vec<String> {
    let heading = |part: usize| match trace.program.parts[part].action {
        Action::Compare(..) => "Test".into(),
        Action::Print(_) => "Prints".into(),
        Action::DrawUpTo(_) => "draw".into(),
        Action::CountHit(_) => "hits".into(),
        Action::Add(variable, _) => format!("Next {}", variable.name()),
        _ => "Next i".into(),
    };
    parts_in_a_pass(trace).map(heading).collect()
}

/// A pass's cells, empty for what has not happened by step `at`.
pub(crate) fn table_row(trace: &Trace, pass: u32, at: usize) -> Vec<String> {
    let first = trace.test_of_pass(pass);
    let cell = |offset: usize| {
        let index = first + offset;
        if index > at || (offset > 0 && !trace.steps[first].held) {
            return String::new();
        }
        let value = |variable| trace.steps[index].read(variable).to_string();
        match trace.part_at(index).action {
            Action::Compare(..) => test(trace, index),
            Action::Print(_) => trace.lines_at(index).last().cloned().unwrap_or_default(),
            Action::DrawUpTo(_) => value(Variable::Draw),
            Action::CountHit(_) => value(Variable::Hits),
            Action::Add(variable, _) => value(variable),
            _ => value(Variable::I),
        }
    };
    (0..parts_in_a_pass(trace).len()).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        loops::{Call, Loop},
        random::Seed,
    };

    fn red(from: i32, to: i32, step: i32) -> Trace {
        Trace::of(&Call { from, to, step, ..Call::sample(Loop::Red, Seed(0)) })
    }

    #[test]
    fn each_step_has_its_sentence() {
        let trace = red(8, 9, 3);
        let sentences: Vec<_> = (0..=trace.last()).map(|at| sentence(&trace, at)).collect();
        assert_eq!(
            sentences,
            [
                "red(8, 9, 3) is called.",
                "i starts at 8.",
                "i <= 9: 8 <= 9 is true, so the body runs.",
                "The program prints “8”",
                "i goes from 8 to 11.",
                "i <= 9: 11 <= 9 is false, so the loop ends.",
            ]
        );
    }

    #[test]
    fn a_wrap_is_explained_where_it_happens() {
        let trace = red(i32::MAX, i32::MAX, 1);
        assert_eq!(
            sentence(&trace, trace.home),
            "2147483647 + 1 does not fit in an int, so i wraps round to -2147483648."
        );
    }

    #[test]
    fn a_row_fills_in_as_its_pass_goes_on() {
        let trace = red(8, 9, 3);
        assert_eq!(table_headings(&trace), ["Test", "Prints", "Next i"]);
        assert_eq!(table_row(&trace, 1, 3), ["8 <= 9 is true", "8", ""]);
        assert_eq!(table_row(&trace, 1, 5), ["8 <= 9 is true", "8", "11"]);
        assert_eq!(table_row(&trace, 2, 5), ["11 <= 9 is false", "", ""]);
    }
}

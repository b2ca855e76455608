//! A trace in words: a sentence for each step and a table row for each pass.

use text::{TextTable, grouped};

use super::{
    ALPHABET,
    program::{Phase, Statement, Variable},
    trace::Trace,
};

/// A trace of more passes than this has its table in pages, which are quick to draw.
const MOST_ROWS: u32 = 200;
const PAGE_ROWS: u32 = 20;

/// What step `at` just did.
pub fn sentence(trace: &Trace, at: usize) -> String {
    let step = &trace.steps[at];
    let before = &trace.steps[at.saturating_sub(1)];
    match trace.part_at(at).statement {
        Statement::Enter => format!("{} is called.", trace.call.written()),
        Statement::DeclareAlphabet => format!("alph holds the {} letters.", ALPHABET.len()),
        Statement::Declare(variable, value) => {
            format!("{} starts at {}.", variable.name(), value.value())
        }
        Statement::Compare(variable, comparison, bound) => {
            let outcome = if step.held { "the body runs" } else { "the loop ends" };
            format!(
                "{} {} {}: {}, so {outcome}.",
                variable.name(),
                comparison.sign(),
                bound.value(),
                test(trace, at)
            )
        }
        Statement::Add(variable, amount) => {
            let name = variable.name();
            let old = before.read(variable);
            let new = step.read(variable);
            match old.checked_add(amount.value()) {
                None => format!(
                    "{old} + {} does not fit in an int, so {name} wraps round to {new}.",
                    amount.value()
                ),
                Some(_) if old == new => format!("Adding 0 leaves {name} at {old}."),
                Some(_) => format!("{name} goes from {old} to {new}."),
            }
        }
        Statement::Nothing => {
            format!("Nothing changes i, so it is still {}.", step.read(Variable::I))
        }
        Statement::DrawUpTo(highest) => {
            format!("A draw from 1 to {highest} gives {}.", step.read(Variable::Draw))
        }
        Statement::CountHit(val) => {
            let draw = step.read(Variable::Draw);
            let hits = step.read(Variable::Hits);
            let outcome = if draw == val.value() {
                "true, so hits becomes"
            } else {
                "false, so hits stays at"
            };
            format!("{draw} == {} is {outcome} {hits}.", val.value())
        }
        Statement::Print(_) => match trace.lines_at(at).last() {
            Some(line) if !line.is_empty() => format!("The program prints “{line}”"),
            _ => "The program prints an empty line.".into(),
        },
    }
}

/// `11 <= 9 is false`, for a step that is a test.
fn test(trace: &Trace, at: usize) -> String {
    let step = &trace.steps[at];
    match trace.part_at(at).statement {
        Statement::Compare(variable, comparison, bound) => {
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

/// The pass that the trace table begins with at step `at`. Pages are whole, so that a step changes
/// one row and leaves the rest alone.
pub fn first_pass_shown(trace: &Trace, at: usize) -> u32 {
    if trace.steps[trace.last()].pass <= MOST_ROWS {
        return 1;
    }
    trace.steps[at].pass.saturating_sub(1) / PAGE_ROWS * PAGE_ROWS + 1
}

/// A row for each pass that has begun by step `at`.
pub fn passes(trace: &Trace, at: usize) -> TextTable {
    let row = |pass: u32| [vec![grouped(pass)], table_row(trace, pass, at)].concat();
    TextTable {
        headings: [vec!["Pass".into()], table_headings(trace)].concat(),
        rows: (first_pass_shown(trace, at)..=trace.steps[at].pass).map(row).collect(),
    }
}

/// Each variable and parameter by name, with its value at step `at`.
pub fn variables(trace: &Trace, at: usize) -> Vec<(&'static str, String)> {
    let locals = trace.program.variables().map(|variable| {
        let value = trace.steps[at].value(variable);
        (variable.name(), value.map_or("–".into(), |value| value.to_string()))
    });
    let arguments = trace.program.parameters.iter().map(|&(name, value)| (name, value.to_string()));
    locals.chain(arguments).collect()
}

/// The parts that one pass carries out, each of which is a column of the trace table.
fn parts_in_a_pass(trace: &Trace) -> std::ops::Range<usize> {
    trace.program.start_of(Phase::Test)..trace.program.start_of(Phase::Finish)
}

fn table_headings(trace: &Trace) -> Vec<String> {
    let heading = |part: usize| match trace.program.parts[part].statement {
        Statement::Compare(..) => "Test".into(),
        Statement::Print(_) => "Prints".into(),
        Statement::DrawUpTo(_) => "draw".into(),
        Statement::CountHit(_) => "hits".into(),
        Statement::Add(variable, _) => format!("Next {}", variable.name()),
        _ => "Next i".into(),
    };
    parts_in_a_pass(trace).map(heading).collect()
}

/// A pass's cells, empty for what has not happened by step `at`.
fn table_row(trace: &Trace, pass: u32, at: usize) -> Vec<String> {
    let first = trace.test_of_pass(pass);
    let cell = |offset: usize| {
        let index = first + offset;
        if index > at || (offset > 0 && !trace.steps[first].held) {
            return String::new();
        }
        let value = |variable| trace.steps[index].read(variable).to_string();
        match trace.part_at(index).statement {
            Statement::Compare(..) => test(trace, index),
            Statement::Print(_) => trace.lines_at(index).last().cloned().unwrap_or_default(),
            Statement::DrawUpTo(_) => value(Variable::Draw),
            Statement::CountHit(_) => value(Variable::Hits),
            Statement::Add(variable, _) => value(variable),
            _ => value(Variable::I),
        }
    };
    (0..parts_in_a_pass(trace).len()).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        loops::{Loop, LoopCall},
        random::Seed,
    };

    fn red(from: i32, to: i32, step: i32) -> Trace {
        Trace::of(&LoopCall { from, to, step, ..LoopCall::sample(Loop::Red, Seed(0)) })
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
            sentence(&trace, trace.opens_at),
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

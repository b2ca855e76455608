//! What to ask of a loop's next step.

use rules::loops::{
    program::{Piece, Statement},
    trace::Trace,
};

use super::{Expected, Question};

/// A question about the step after `at`, if that is a test or prints.
pub(crate) fn next_step(trace: &Trace, at: usize) -> Option<Question> {
    let next = trace.steps.get(at + 1)?;
    let (prompt, answer) = match &trace.part_at(at + 1).statement {
        Statement::Compare(variable, comparison, bound) => {
            let test = format!("{} {} {bound}", variable.name(), comparison.sign());
            (format!("Is {test} true?"), Expected::Truth(next.held))
        }
        Statement::Print(pieces) => {
            let variable = pieces.iter().find_map(|piece| match piece {
                Piece::Variable(variable) => Some(*variable),
                _ => None,
            });
            match variable {
                Some(variable) if pieces.len() == 1 => {
                    ("What prints next?".into(), Expected::Number(next.read(variable).into()))
                }
                Some(variable) => {
                    ("What count prints next?".into(), Expected::Number(next.read(variable).into()))
                }
                None => (
                    "What prints next?".into(),
                    Expected::Line(trace.lines_at(at + 1).last()?.clone()),
                ),
            }
        }
        _ => return None,
    };
    Some(Question { prompt, answer })
}

#[cfg(test)]
mod tests {
    use rules::{
        loops::{Loop, LoopCall},
        random::Seed,
    };

    use super::*;

    fn answers(call: &LoopCall) -> Vec<Expected> {
        let trace = Trace::of(call);
        (0..=trace.last())
            .filter_map(|at| next_step(&trace, at))
            .map(|asked| asked.answer)
            .collect()
    }

    #[test]
    fn every_test_and_every_printed_line_is_asked_about() {
        let red = LoopCall { from: 8, to: 9, step: 3, ..LoopCall::sample(Loop::Red, Seed(7)) };
        assert_eq!(
            answers(&red),
            [Expected::Truth(true), Expected::Number(8), Expected::Truth(false)]
        );
        assert_eq!(
            answers(&LoopCall::sample(Loop::Purple, Seed(7)))[3],
            Expected::Line("ab".into())
        );
        assert_eq!(
            answers(&LoopCall::sample(Loop::Blue, Seed(7))).last(),
            Some(&Expected::Number(1))
        );
    }
}

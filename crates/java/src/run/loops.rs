//! Which loops a run is inside, and how they have been going round.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use super::Run;
use crate::instruction_set::code::StepKind;
use crate::machine::view::Value;
use crate::source::Span;

/// A loop that had begun, and had not ended, at the last of some steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunningLoop {
    /// Its test, or the heading of a loop that has none.
    pub test: Span,
    /// Those of the steps that worked out its test since it last began.
    pub rounds: Vec<u64>,
    /// The most rounds after which the same loop ended, within the steps.
    pub most_rounds_to_an_end: usize,
}

/// One time through a loop, from its beginning to its end.
struct Activation {
    test: Span,
    depth: usize,
    rounds: Vec<u64>,
}

impl Run {
    /// The loops that are running at the last of these steps, each once, innermost first. It needs
    /// history, as [`Run::go_to`] does.
    pub fn running_loops(&mut self, steps: Range<u64>) -> Vec<RunningLoop> {
        let mut activations: Vec<Activation> = Vec::new();
        let mut most_rounds_to_an_end = BTreeMap::<Span, usize>::new();
        let mut tests = Vec::new();
        self.visit(steps.clone(), |machine, mark| {
            let has_ended = |activation: &mut Activation| {
                let is_outside =
                    mark.kind == StepKind::Call || !machine.is_in_loop(activation.test);
                activation.depth > mark.depth || (activation.depth == mark.depth && is_outside)
            };
            while let Some(ended) = activations.pop_if(has_ended) {
                let most = most_rounds_to_an_end.entry(ended.test).or_default();
                *most = ended.rounds.len().max(*most);
            }
            if mark.kind == StepKind::LoopTest {
                match activations.last_mut() {
                    Some(last) if last.test == mark.span && last.depth == mark.depth => {
                        last.rounds.push(mark.step);
                    }
                    _ => activations.push(Activation {
                        test: mark.span,
                        depth: mark.depth,
                        rounds: vec![mark.step],
                    }),
                }
            }
            if mark.step + 1 == steps.end {
                for test in machine.loops_under_way() {
                    if !tests.contains(&test) {
                        tests.push(test);
                    }
                }
            }
            ControlFlow::Continue(())
        });
        let describe = |test| {
            let innermost = activations.iter().rfind(|activation| activation.test == test);
            RunningLoop {
                test,
                rounds: innermost.map(|activation| activation.rounds.clone()).unwrap_or_default(),
                most_rounds_to_an_end: most_rounds_to_an_end.get(&test).copied().unwrap_or(0),
            }
        };
        tests.into_iter().map(describe).collect()
    }

    /// What a variable holds at each of these steps, which are in order. It is a local of the
    /// running call, or a field of its object, or else a static field of its class.
    pub fn values_at(&mut self, name: &str, steps: &[u64]) -> Vec<Option<Value>> {
        let (Some(&first), Some(&last)) = (steps.first(), steps.last()) else { return Vec::new() };
        let mut values = Vec::new();
        self.visit(first..last + 1, |machine, mark| {
            if steps.get(values.len()) == Some(&mark.step) {
                values.push(machine.variable_named(name));
            }
            ControlFlow::Continue(())
        });
        values
    }
}

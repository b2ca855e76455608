//! A trace to step through, held against the right loop's where it has a mistake.

use std::rc::Rc;

use text::{Keyword, counted, grouped};

use super::{LoopCall, narration::sentence, trace::Trace};

/// How a run stands to the same call without its mistakes.
#[derive(Debug, PartialEq, Eq)]
enum Divergence {
    NoMistake,
    /// The first step that differs, and what the right loop does there.
    At {
        step: usize,
        right: String,
    },
    /// The runs agree as far as they can be walked.
    Unknown,
    Never,
}

#[derive(Debug, PartialEq)]
pub struct Walkthrough {
    pub trace: Trace,
    divergence: Divergence,
}

impl Walkthrough {
    pub fn of(call: &LoopCall) -> Walkthrough {
        let trace = Trace::of(call);
        if call.made().next().is_none() {
            return Walkthrough { trace, divergence: Divergence::NoMistake };
        }
        let right = Trace::of(&call.with_mistakes(&[]));
        let divergence = match trace.first_difference_from(&right) {
            Some(step) => Divergence::At { step, right: sentence(&right, step) },
            None if trace.is_cut_short || right.is_cut_short => Divergence::Unknown,
            None => Divergence::Never,
        };
        Walkthrough { trace, divergence }
    }

    /// The step where a mistake first shows.
    pub fn faulty_step(&self) -> Option<usize> {
        match self.divergence {
            Divergence::At { step, .. } => Some(step),
            _ => None,
        }
    }

    /// The part of the listing that that step carries out.
    pub fn faulty_part(&self) -> Option<usize> {
        self.faulty_step().map(|step| self.trace.steps[step].part())
    }

    pub fn refusal(&self) -> Option<String> {
        let call = self.trace.call.written();
        let reason = self.trace.call.refusal()?;
        Some(format!("{call} was not run. {reason} You can still walk its first steps."))
    }

    /// What the call's mistakes are, and where they show.
    pub fn mistake_note(&self) -> Option<String> {
        let name = self.trace.call.method.keyword();
        let place = match self.divergence {
            Divergence::NoMistake => return None,
            Divergence::At { step, .. } => {
                format!("This {name} first parts from the right one at step {}.", grouped(step))
            }
            Divergence::Unknown => {
                "The mistake does not show in the first steps, and the rest are too many to compare.".into()
            }
            Divergence::Never => format!(
                "This run of {name} is the same as the right one, so it would not catch the mistake."
            ),
        };
        let reasons: Vec<&str> = self.trace.call.made().map(|made| made.explanation()).collect();
        Some(format!("{} {place}", reasons.join(" ")))
    }

    /// A warning to go with the sentence for step `at`.
    pub fn aside(&self, at: usize) -> Option<String> {
        match &self.divergence {
            Divergence::At { step, right } if *step == at => {
                Some(format!("The right loop differs here: {right}"))
            }
            _ if at == self.trace.last() && self.trace.is_cut_short => {
                let tests = counted(self.trace.steps[at].pass, "test");
                Some(format!("The walk stops after {tests}, but Java would go on."))
            }
            _ => None,
        }
    }
}

/// A walkthrough at one of its steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub walk: Rc<Walkthrough>,
    pub at: usize,
}

impl Moment {
    /// A run that is shorter than its twin waits at its last step.
    pub fn of(walk: &Rc<Walkthrough>, at: usize) -> Moment {
        Moment { walk: walk.clone(), at: at.min(walk.trace.last()) }
    }

    pub fn trace(&self) -> &Trace {
        &self.walk.trace
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        loops::{Loop, Mistake},
        random::Seed,
    };

    fn short_of(from: i32, to: i32, step: i32) -> Walkthrough {
        let right = LoopCall { from, to, step, ..LoopCall::sample(Loop::Red, Seed(0)) };
        Walkthrough::of(&right.with_mistakes(&[Mistake::LessThan]))
    }

    #[test]
    fn a_mistake_is_placed_at_the_step_where_it_shows() {
        let walk = short_of(1, 2, 1);
        assert_eq!(walk.faulty_step(), Some(5));
        assert!(walk.aside(5).unwrap().ends_with("2 <= 2 is true, so the body runs."));
        assert_eq!(walk.aside(4), None);
    }

    #[test]
    fn a_mistake_is_called_harmless_only_if_both_runs_were_seen_whole() {
        assert_eq!(short_of(2, 9, 3).divergence, Divergence::Never);
        assert_eq!(short_of(0, 100_000, 1).divergence, Divergence::Unknown);
    }
}

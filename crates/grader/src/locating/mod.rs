//! From where a fault showed to the step of the student's that most likely caused it.
//!
//! A value that is only handed on is followed back to where it was worked out. A line that is
//! missing or too many is blamed on the test that decided so.

use std::ops::Range;

use java::{Direction, Fact, FactKind, Mark, Run, Span, StepKind, Symptom};

use crate::bench::Bench;

const STEPS_SEARCHED: u64 = 50_000;
const MOST_HANDOVERS: usize = 12;

/// None if none of the student's code ran.
pub(crate) fn fault(
    bench: &Bench,
    run: &mut Run,
    steps: Range<u64>,
    symptom: Symptom,
) -> Option<Mark> {
    let end = match symptom {
        Symptom::WrongLine(step)
        | Symptom::ExtraLine(step)
        | Symptom::WrongArgument(step)
        | Symptom::Threw(step)
        | Symptom::At(step) => step + 1,
        _ => steps.end,
    };
    let trail = Trail::of(bench, run, steps.start.max(end.saturating_sub(STEPS_SEARCHED))..end);
    let last = trail.marks.len().checked_sub(1)?;
    let found = match symptom {
        Symptom::At(_) | Symptom::Threw(_) => Some(last),
        Symptom::WrongLine(_) => Some(trail.origin(trail.printing_statement(last))),
        Symptom::ExtraLine(_) => trail.decision_behind(last),
        Symptom::MissingOutput => trail.last_decision(),
        Symptom::WantsInput => trail.outermost_decision(last),
        Symptom::WrongResult => trail.last_statement(last).map(|at| trail.origin(at)),
        Symptom::WrongArgument(_) => trail.caller(last).map(|call| trail.origin_of_arguments(call)),
        Symptom::Endless => {
            let stuck = trail.marks[trail.outermost_loop().unwrap_or(last)];
            // Its first turn says as much as its millionth, and is reached sooner.
            let start =
                Trail::of(bench, run, steps.start..steps.end.min(steps.start + STEPS_SEARCHED));
            return Some(
                start.marks.into_iter().find(|mark| mark.span == stuck.span).unwrap_or(stuck),
            );
        }
    };
    Some(trail.marks[found.unwrap_or(last)])
}

/// The steps in the student's own files. Each is known by its place here.
struct Trail<'b> {
    bench: &'b Bench<'b>,
    marks: Vec<Mark>,
}

impl<'b> Trail<'b> {
    fn of(bench: &'b Bench<'b>, run: &mut Run, steps: Range<u64>) -> Self {
        let mut marks = Vec::new();
        run.find_step(steps, Direction::Forward, |mark| {
            if bench.is_work(mark.span) {
                marks.push(*mark);
            }
            false
        });
        Trail { bench, marks }
    }

    fn facts(&self, at: usize) -> &'b [Fact] {
        let mark = self.marks[at];
        match mark.kind {
            StepKind::Statement | StepKind::LoopTest => self.bench.anatomy().facts_in(mark.span),
            StepKind::Call | StepKind::Return => &[],
        }
    }

    /// The earlier steps of the same call, latest first.
    fn earlier_in_call(&self, at: usize) -> impl Iterator<Item = usize> {
        let depth = self.marks[at].depth;
        let is_beginning = move |own: &Mark| {
            own.depth < depth || (own.depth == depth && own.kind == StepKind::Call)
        };
        let since = self.marks[..=at].iter().rposition(is_beginning).map_or(0, |begin| begin + 1);
        (since..at).rev().filter(move |&own| self.marks[own].depth == depth)
    }

    /// The statement that made the call which a step is in.
    fn caller(&self, at: usize) -> Option<usize> {
        let outer = self.marks[..at].iter().rposition(|mark| mark.depth < self.marks[at].depth)?;
        (self.marks[outer].kind != StepKind::Return).then_some(outer)
    }

    /// The step itself, or for the leaving of a method, the last statement that it ran.
    fn last_statement(&self, at: usize) -> Option<usize> {
        match self.marks[at].kind {
            StepKind::Return => self.earlier_in_call(at).next(),
            _ => Some(at),
        }
    }

    /// Text that is printed just after a call returns belongs to the statement that made the call.
    fn printing_statement(&self, at: usize) -> usize {
        if self.marks[at].kind == StepKind::Return {
            self.last_statement(at).unwrap_or(at)
        } else {
            at
        }
    }

    fn is_decision(&self, at: usize) -> bool {
        let span = self.marks[at].span;
        self.marks[at].kind == StepKind::LoopTest
            || self
                .facts(at)
                .iter()
                .any(|fact| fact.kind == FactKind::Decision && fact.span == span)
    }

    fn last_decision(&self) -> Option<usize> {
        (0..self.marks.len()).rfind(|&at| self.is_decision(at))
    }

    /// The test that let a step be reached, in its own call or in those that wait for it.
    fn decision_behind(&self, at: usize) -> Option<usize> {
        let mut calls = std::iter::successors(Some(at), |&inner| self.caller(inner));
        calls.find_map(|call| self.earlier_in_call(call).find(|&own| self.is_decision(own)))
    }

    /// The last test of the outermost call under way that has made one. Those inside it only read.
    fn outermost_decision(&self, at: usize) -> Option<usize> {
        let calls = std::iter::successors(Some(at), |&inner| self.caller(inner));
        let last_test = |call| {
            std::iter::once(call)
                .chain(self.earlier_in_call(call))
                .find(|&own| self.is_decision(own))
        };
        calls.filter_map(last_test).last()
    }

    fn is_recursive_call(&self, at: usize) -> bool {
        let method =
            |step: usize| self.bench.anatomy().method_at(self.marks[step].span).map(|own| own.span);
        self.caller(at).is_some_and(|call| method(call) == method(at))
    }

    fn reads_input(&self, at: usize) -> bool {
        let is_reader = |class: &String| matches!(&**class, "Scanner" | "Reader" | "IO");
        self.facts(at).iter().any(|fact| matches!(&fact.kind, FactKind::Call(callee) if callee.classes.iter().any(is_reader)))
    }

    fn outermost_loop(&self) -> Option<usize> {
        let late = self.marks.len() / 2..self.marks.len();
        let tests = late.filter(|&at| self.marks[at].kind == StepKind::LoopTest);
        tests.min_by_key(|&at| (self.marks[at].depth, self.marks[at].span.start))
    }

    fn variables(&self, at: usize, kind: fn(&FactKind) -> Option<Span>) -> Vec<Span> {
        self.facts(at).iter().filter_map(|fact| kind(&fact.kind)).collect()
    }

    fn origin_of_arguments(&self, call: usize) -> usize {
        self.last_write(call).map_or(call, |write| self.origin(write))
    }

    /// Where the value that a statement gives or prints was worked out.
    fn origin(&self, shown: usize) -> usize {
        let mut at = shown;
        for _ in 0..MOST_HANDOVERS {
            if self.calculates(at) {
                return self.origin_of_addend(at).unwrap_or(at);
            }
            // What was typed is not at fault, but the test that let it through.
            if self.reads_input(at) {
                return self.decision_behind(shown).filter(|&test| test > at).unwrap_or(at);
            }
            if let Some(test) = self.rearranging_helper(at) {
                return test;
            }
            match self.result_of_helper(at).or_else(|| self.last_write(at)) {
                Some(earlier) => at = earlier,
                None if self.variables(at, read).is_empty() => return self.chooser(at),
                None => {
                    match self.caller(at).filter(|_| at == shown && !self.is_recursive_call(at)) {
                        Some(call) => at = self.last_write(call).unwrap_or(call),
                        None => break,
                    }
                }
            }
        }
        at
    }

    fn calculates(&self, at: usize) -> bool {
        self.facts(at).iter().any(|fact| fact.kind == FactKind::Calculation)
    }

    /// In `chips += prize`, the sum is less likely to be wrong than the working out of the prize.
    fn origin_of_addend(&self, at: usize) -> Option<usize> {
        let (_, addend) = self.bench.text(self.marks[at].span).split_once("+=")?;
        let is_a_name = addend.trim_matches([' ', ';']).chars().all(char::is_alphabetic);
        let origin = self.origin(self.last_write(at).filter(|_| is_a_name)?);
        self.calculates(origin).then_some(origin)
    }

    /// A constant is wrong because of the test just before it, if there is one.
    fn chooser(&self, at: usize) -> usize {
        let last = self.earlier_in_call(at).next().filter(|&own| self.is_decision(own));
        last.unwrap_or(at)
    }

    /// The `return` of the last method of the student's that a statement calls, if that gives a value.
    fn result_of_helper(&self, at: usize) -> Option<usize> {
        let depth = self.marks[at].depth;
        let inside = (at + 1..self.marks.len()).take_while(|&own| self.marks[own].depth > depth);
        let leaving = inside.last().filter(|&own| self.marks[own].kind == StepKind::Return)?;
        let method = self.bench.anatomy().method_at(self.marks[leaving].span)?;
        self.last_statement(leaving).filter(|_| method.result != "void")
    }

    /// The last test of a helper such as a sort, which the statement before handed the same object.
    fn rearranging_helper(&self, at: usize) -> Option<usize> {
        let call = self.earlier_in_call(at).next().filter(|&call| call + 1 < at)?;
        let helper = self.bench.anatomy().method_at(self.marks[at - 1].span)?;
        let holds_things = |ty: &String| ty.ends_with(']') || ty.contains("List");
        let wanted = self.variables(at, read);
        let is_handed = self.variables(call, read).iter().any(|own| wanted.contains(own));
        let can_change = helper.result == "void" && helper.parameters.iter().any(holds_things);
        self.earlier_in_call(at - 1).find(|&own| is_handed && can_change && self.is_decision(own))
    }

    /// The last step to write a variable that a statement reads. A variable that still has its first
    /// value, though some statement could change it, leads to the test that passed that over.
    fn last_write(&self, at: usize) -> Option<usize> {
        let own_writes = self.variables(at, written);
        let mut wanted = self.variables(at, read);
        wanted.retain(|variable| !own_writes.contains(variable));
        let method = self.bench.anatomy().method_at(self.marks[at].span)?;
        let in_call: Vec<_> = self.earlier_in_call(at).collect();
        let (write, variable) = (0..at).rev().find_map(|own| {
            let mut writes = self.variables(own, written).into_iter();
            let is_visible = |variable: &Span| {
                !method.span.holds(*variable)
                    || in_call.binary_search_by(|other| own.cmp(other)).is_ok()
            };
            Some((own, writes.find(|variable| wanted.contains(variable) && is_visible(variable))?))
        })?;
        let is_first_value =
            self.marks[write].span.holds(variable) && self.variables(write, read).is_empty();
        let writes = self.bench.anatomy().facts_in(method.span).iter();
        let could_change = writes.filter(|fact| fact.kind == FactKind::Write(variable)).count() > 1;
        if !(is_first_value && could_change) {
            return Some(write);
        }
        let tests = in_call.into_iter().filter(|&own| own > write && self.is_decision(own));
        Some(tests.min_by_key(|&own| self.marks[own].kind == StepKind::LoopTest).unwrap_or(write))
    }
}

fn read(fact: &FactKind) -> Option<Span> {
    if let FactKind::Read(variable) = fact { Some(*variable) } else { None }
}

fn written(fact: &FactKind) -> Option<Span> {
    if let FactKind::Write(variable) = fact { Some(*variable) } else { None }
}

//! Follows a value back along a trail, to where it was worked out.

use java::{FactKind, Span, StepKind};

use super::trail::Trail;

const MOST_HANDOVERS: usize = 12;

impl Trail<'_> {
    pub(super) fn origin_of_arguments(&self, call: usize) -> usize {
        self.last_write(call).map_or(call, |write| self.origin(write))
    }

    /// A test that only asks a helper, or looks at a flag, was decided elsewhere.
    pub(super) fn origin_of_test(&self, test: usize) -> usize {
        let code = self.bench.text(self.marks[test].span);
        let calls = self.facts(test).iter().any(|fact| matches!(fact.kind, FactKind::Call(_)));
        let source = match self.calculates(test) && !code.ends_with("null") {
            true => None,
            false if calls => self.result_of_helper(test),
            false => self.last_write(test),
        };
        source.map_or(test, |source| self.origin(source))
    }

    /// Where the value that a statement gives or prints was worked out.
    pub(super) fn origin(&self, shown: usize) -> usize {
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

    fn is_recursive_call(&self, at: usize) -> bool {
        let method = |step: usize| self.method(step).map(|own| own.span);
        self.caller(at).is_some_and(|call| method(call) == method(at))
    }

    fn reads_input(&self, at: usize) -> bool {
        let is_reader = |class: &String| matches!(&**class, "Scanner" | "Reader" | "IO");
        self.facts(at).iter().any(|fact| matches!(&fact.kind, FactKind::Call(callee) if callee.classes.iter().any(is_reader)))
    }

    fn variables(&self, at: usize, kind: fn(&FactKind) -> Option<Span>) -> Vec<Span> {
        self.facts(at).iter().filter_map(|fact| kind(&fact.kind)).collect()
    }

    fn calculates(&self, at: usize) -> bool {
        self.facts(at).iter().any(|fact| fact.kind == FactKind::Calculation)
    }

    /// In `chips += prize` or `chips + prize`, the sum is less likely to be wrong than the working
    /// out of the prize.
    fn origin_of_addend(&self, at: usize) -> Option<usize> {
        let code = self.bench.text(self.marks[at].span);
        let (_, addend) = code.split_once("+=").or(code.split_once('+'))?;
        let addend = addend.trim_matches([' ', ';']);
        let is_a_name = !addend.is_empty() && addend.chars().all(char::is_alphabetic);
        let source = match is_a_name {
            true => self.last_write(at),
            false => self.result_of_helper(at).filter(|_| code.contains("+=")),
        };
        let origin = self.origin(source?);
        self.calculates(origin).then_some(origin)
    }

    /// A constant is wrong because of the test just before it, if there is one.
    fn chooser(&self, at: usize) -> usize {
        let last = self.earlier_in_call(at).next().filter(|&own| self.is_decision(own));
        last.unwrap_or(at)
    }

    /// The `return` of the last method of the student's that a statement calls, if that gives a value.
    fn result_of_helper(&self, at: usize) -> Option<usize> {
        let end = self.end_of_helper(at).filter(|&end| self.method(end).is_some())?;
        self.last_statement(end).filter(|_| !self.is_void(end))
    }

    /// The last test of a helper such as a sort, which was the last to be handed the same object.
    fn rearranging_helper(&self, at: usize) -> Option<usize> {
        let wanted = self.variables(at, read);
        let is_handed =
            |&own: &usize| self.variables(own, read).iter().any(|own| wanted.contains(own));
        let end = self.end_of_helper(self.earlier_in_call(at).find(is_handed)?)?;
        let holds_things = |ty: &String| ty.ends_with(']') || ty.contains("List");
        let can_change = self.is_void(end) && self.method(end)?.parameters.iter().any(holds_things);
        self.earlier_in_call(end).find(|&own| can_change && self.is_decision(own))
    }

    /// The last step to write a variable that a statement reads. A variable that still has its first
    /// value, though some statement could change it, leads to the test that passed that over.
    fn last_write(&self, at: usize) -> Option<usize> {
        let own_writes = self.variables(at, written);
        let mut wanted = self.variables(at, read);
        wanted.retain(|variable| !own_writes.contains(variable));
        let method = self.method(at)?;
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
        let mut facts = self.bench.anatomy().facts_in(method.span).iter();
        let change =
            facts.rfind(|own| own.kind == FactKind::Write(variable) && own.span != variable);
        let Some(change) = change.filter(|_| is_first_value) else { return Some(write) };
        let could_lead_there = |&own: &usize| {
            own > write && self.is_decision(own) && self.marks[own].span.start < change.span.start
        };
        let nearness = |&own: &usize| {
            (self.marks[own].kind != StepKind::LoopTest, self.marks[own].span.start, own)
        };
        Some(in_call.into_iter().filter(could_lead_there).max_by_key(nearness).unwrap_or(write))
    }
}

fn read(fact: &FactKind) -> Option<Span> {
    if let FactKind::Read(variable) = fact { Some(*variable) } else { None }
}

fn written(fact: &FactKind) -> Option<Span> {
    if let FactKind::Write(variable) = fact { Some(*variable) } else { None }
}

//! The steps that may hold a fault, and the calls and tests among them.

use std::{cmp::Reverse, iter::successors, ops::Range};

use java::{DeclaredMethod, Direction, Fact, FactKind, Mark, Run, StepKind};

use crate::{bench::Bench, judging::methods_reached};

/// The steps in the student's own files. Each is known by its place here. A method that has passed
/// a check of its own is sound, and so are its helpers. Where another calls one, it is passed over
/// as the library is.
pub(super) struct Trail<'b> {
    pub bench: &'b Bench<'b>,
    pub marks: Vec<Mark>,
    /// Whether the last step is waiting for a call that was passed over.
    pub ends_in_sound_call: bool,
}

/// Such a check is called `deal`, `Deck.deal` or `deal(int)`.
fn is_named_after(check: &str, method: &DeclaredMethod) -> bool {
    let name = check.split('(').next().unwrap_or(check);
    match name.rsplit_once('.') {
        Some((class, name)) => class == method.class && name == method.name,
        None => name == method.name,
    }
}

impl<'b> Trail<'b> {
    pub(super) fn of(
        bench: &'b Bench<'b>,
        run: &mut Run,
        steps: Range<u64>,
        passed: &[&str],
    ) -> Self {
        let mut trail = Trail { bench, marks: Vec::new(), ends_in_sound_call: false };
        let has_passed = |method: &&_| passed.iter().any(|check| is_named_after(check, method));
        let checked: Vec<_> = bench.anatomy().methods.iter().filter(has_passed).collect();
        let sound = methods_reached(bench, &checked);
        let mut sound_depth = None;
        run.find_step(steps, Direction::Forward, |mark| {
            if !bench.is_work(mark.span) {
                return false;
            }
            sound_depth = sound_depth.filter(|&depth| depth <= mark.depth);
            match sound_depth {
                None if trail.begins_sound_call(mark, &sound) => sound_depth = Some(mark.depth),
                None => trail.marks.push(*mark),
                Some(depth) if depth == mark.depth && mark.kind == StepKind::Return => {
                    sound_depth = None
                }
                Some(_) => {}
            }
            false
        });
        Trail { ends_in_sound_call: sound_depth.is_some(), ..trail }
    }

    fn begins_sound_call(&self, mark: &Mark, sound: &[&DeclaredMethod]) -> bool {
        mark.kind == StepKind::Call
            && sound.iter().any(|method| method.span.holds(mark.span))
            && self.caller_before(self.marks.len(), mark).is_some()
    }

    pub(super) fn facts(&self, at: usize) -> &'b [Fact] {
        let mark = self.marks[at];
        match mark.kind {
            StepKind::Statement | StepKind::LoopTest => self.bench.anatomy().facts_in(mark.span),
            StepKind::Call | StepKind::Return => &[],
        }
    }

    pub(super) fn method(&self, at: usize) -> Option<&'b DeclaredMethod> {
        self.bench.anatomy().method_at(self.marks[at].span)
    }

    /// The earlier steps of the same call, latest first.
    pub(super) fn earlier_in_call(&self, at: usize) -> impl Iterator<Item = usize> {
        let depth = self.marks[at].depth;
        let is_beginning = move |own: &Mark| {
            own.depth < depth || (own.depth == depth && own.kind == StepKind::Call)
        };
        let since = self.marks[..=at].iter().rposition(is_beginning).map_or(0, |begin| begin + 1);
        (since..at).rev().filter(move |&own| self.marks[own].depth == depth)
    }

    /// The statement that made the call which a step is in.
    pub(super) fn caller(&self, at: usize) -> Option<usize> {
        self.caller_before(at, &self.marks[at])
    }

    fn caller_before(&self, end: usize, inner: &Mark) -> Option<usize> {
        let outer = self.marks[..end].iter().rposition(|mark| mark.depth < inner.depth)?;
        (self.marks[outer].kind != StepKind::Return).then_some(outer)
    }

    /// The leaving of the last method of the student's that a statement calls.
    pub(super) fn end_of_helper(&self, at: usize) -> Option<usize> {
        let depth = self.marks[at].depth;
        let inside = (at + 1..self.marks.len()).take_while(|&own| self.marks[own].depth > depth);
        inside.last().filter(|&own| self.marks[own].kind == StepKind::Return)
    }

    pub(super) fn is_void(&self, at: usize) -> bool {
        self.method(at).is_some_and(|method| method.result == "void")
    }

    /// The step itself, or for the leaving of a method, the last statement that it ran.
    pub(super) fn last_statement(&self, at: usize) -> Option<usize> {
        match self.marks[at].kind {
            StepKind::Return => self.earlier_in_call(at).next(),
            _ => Some(at),
        }
    }

    /// Where a method's last statement leaves the work to a helper, the helper's last.
    pub(super) fn deed_of_helper(&self, at: usize) -> Option<usize> {
        let in_helper = |&statement: &usize| {
            let mut earlier = std::iter::once(statement).chain(self.earlier_in_call(statement));
            let deed = earlier.find(|&own| !self.is_loop_control(own))?;
            self.last_statement(self.end_of_helper(deed).filter(|&end| self.is_void(end))?)
        };
        successors(in_helper(&at), in_helper).last()
    }

    /// A loop's test, or the update that follows it in a `for`'s heading.
    fn is_loop_control(&self, at: usize) -> bool {
        let is_update = |next: &Mark| {
            next.kind == StepKind::LoopTest && !self.bench.text(self.marks[at].span).ends_with(';')
        };
        self.marks[at].kind == StepKind::LoopTest || self.marks.get(at + 1).is_some_and(is_update)
    }

    /// What happens just after a call returns belongs to the statement that made the call.
    pub(super) fn running_statement(&self, at: usize) -> usize {
        match self.marks[at].kind {
            StepKind::Return => self.caller(at).or(self.last_statement(at)).unwrap_or(at),
            _ => at,
        }
    }

    pub(super) fn is_decision(&self, at: usize) -> bool {
        let span = self.marks[at].span;
        match (self.marks[at].kind, self.facts(at)) {
            // `while (true)` decides nothing.
            (StepKind::LoopTest, _) => self.bench.text(span) != "true",
            (_, facts) => {
                facts.iter().any(|own| own.kind == FactKind::Decision && own.span == span)
            }
        }
    }

    pub(super) fn last_decision(&self) -> Option<usize> {
        (0..self.marks.len()).rfind(|&at| self.is_decision(at))
    }

    /// The test that let a step be reached, in its own call or in those that wait for it.
    pub(super) fn decision_behind(&self, at: usize) -> Option<usize> {
        let mut calls = successors(Some(at), |&inner| self.caller(inner));
        calls.find_map(|call| self.earlier_in_call(call).find(|&own| self.is_decision(own)))
    }

    /// The last test of the outermost call under way that has made one. Those inside it only read.
    pub(super) fn outermost_decision(&self, at: usize) -> Option<usize> {
        let calls = successors(Some(at), |&inner| self.caller(inner));
        let last_test = |call| {
            std::iter::once(call)
                .chain(self.earlier_in_call(call))
                .find(|&own| self.is_decision(own))
        };
        calls.filter_map(last_test).last()
    }

    /// Its last test.
    pub(super) fn outermost_loop(&self) -> Option<usize> {
        let late = self.marks.len() / 2..self.marks.len();
        let tests = late.filter(|&at| self.marks[at].kind == StepKind::LoopTest);
        tests.min_by_key(|&at| (self.marks[at].depth, self.marks[at].span.start, Reverse(at)))
    }
}

//! The tree of calls that a recursion makes.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use java::{Direction, Frame, Invocation, Mark, Run, Shown, StepKind, View};
use java_protocol::scene::{Call, CallState};

use crate::{build::Build, drawing::Numbering, workings::shortened};

/// A recursion is replayed to find its calls, so only this many of its steps have a tree.
const MOST_STEPS: u64 = 100_000;
/// A larger tree is shown around the running call only.
const MOST_CALLS: usize = 67;
const NEAREST_CALLERS: usize = 8;
const LATEST_SIBLINGS: usize = 3;
const LONGEST_VALUE: usize = 20;

/// The calls of the recursion that was last looked at.
#[derive(Default)]
pub(super) struct Recursion {
    /// The steps that this answers for.
    steps: Range<u64>,
    /// Only those of methods that recur.
    calls: Vec<Invocation>,
}

impl Recursion {
    /// Empty unless a recursion is under way.
    pub(super) fn tree(
        &mut self,
        run: &mut Run,
        view: &View,
        build: &Build,
        numbering: &mut Numbering,
    ) -> Vec<Call> {
        if !self.steps.contains(&view.step) {
            let Some(root) = outermost_recursive_frame(view, build) else { return Vec::new() };
            *self = Recursion::replay(run, view.step, root);
        }
        let under_way: Vec<_> =
            (0..self.calls.len()).filter(|&at| self.calls[at].steps.contains(&view.step)).collect();
        let shown = self.shown(view.step, &under_way);
        let call = |&at: &usize| {
            let call = &self.calls[at];
            let state = match under_way.binary_search(&at) {
                Ok(depth) if depth + 1 == under_way.len() => CallState::Running,
                Ok(_) => CallState::Waiting,
                Err(_) if call.steps.start > view.step => CallState::ToCome,
                Err(_) => CallState::Ended,
            };
            let makes_calls = self.calls.get(at + 1).is_some_and(|next| next.caller == Some(at));
            Call {
                text: self.written(call, numbering),
                caller: call.caller.and_then(|caller| shown.binary_search(&caller).ok()),
                state,
                result: call.result.as_ref().map(|(_, result)| written(result, numbering)),
                has_returned: call.result.as_ref().is_some_and(|(step, _)| *step <= view.step),
                is_folded: state == CallState::Ended && makes_calls && !shown.contains(&(at + 1)),
            }
        };
        shown.iter().map(call).collect()
    }

    fn replay(run: &mut Run, step: u64, root: &Frame) -> Recursion {
        let is_its_beginning =
            |mark: &Mark| mark.kind == StepKind::Call && mark.depth == root.depth;
        let earlier = step.saturating_sub(MOST_STEPS - 1)..step + 1;
        let Some(first) = run.find_step(earlier, Direction::Back, is_its_beginning) else {
            // The search is too slow to make again at the next step.
            return Recursion { steps: step.saturating_sub(100)..step + 100, calls: Vec::new() };
        };
        let calls = of_recurring_methods(run.invocations(first..first + MOST_STEPS));
        Recursion { steps: calls.first().map_or(0..0, |root| root.steps.clone()), calls }
    }

    /// In order. The whole of a small tree is given, so that room is kept for the calls to come.
    fn shown(&self, step: u64, under_way: &[usize]) -> Vec<usize> {
        if self.calls.len() <= MOST_CALLS {
            return (0..self.calls.len()).collect();
        }
        let callers = &under_way[under_way.len().saturating_sub(NEAREST_CALLERS)..];
        let mut shown = callers.to_vec();
        for &caller in callers {
            let has_ended = |&at: &usize| {
                self.calls[at].caller == Some(caller) && self.calls[at].steps.end <= step
            };
            shown.extend((caller..self.calls.len()).rev().filter(has_ended).take(LATEST_SIBLINGS));
        }
        shown.sort_unstable();
        shown
    }

    /// An object that every call is handed goes by its parameter's name, and by none if it is `this`.
    fn written(&self, call: &Invocation, numbering: &mut Numbering) -> String {
        let mut receiver = String::new();
        let mut arguments = Vec::new();
        for argument @ (name, value) in &call.arguments {
            let is_always_passed = || {
                let mut calls = self.calls.iter().take(MOST_CALLS);
                calls.all(|other| other.arguments.contains(argument))
            };
            match (&**name, matches!(value, Shown::Object(_)) && is_always_passed()) {
                ("this", true) => {}
                ("this", false) => receiver = written(value, numbering) + ".",
                (_, true) => arguments.push(name.clone()),
                (_, false) => arguments.push(written(value, numbering)),
            }
        }
        format!("{receiver}{}({})", call.method, arguments.join(", "))
    }
}

fn written(value: &Shown, numbering: &mut Numbering) -> String {
    match value {
        Shown::Literal(text) => shortened(text, LONGEST_VALUE),
        Shown::Object(id) => format!("#{}", numbering.of(*id)),
    }
}

fn outermost_recursive_frame<'v>(view: &'v View, build: &Build) -> Option<&'v Frame> {
    let mut calls = BTreeMap::new();
    for frame in &view.frames {
        *calls.entry(frame.declaration).or_insert(0) += 1;
    }
    let recurs = |frame: &&Frame| frame.calls_itself || calls[&frame.declaration] > 1;
    view.frames.iter().filter(recurs).find(|frame| !build.is_caller(frame))
}

/// The first call, and those of methods that are somewhere called within themselves. So a merge
/// sort's tree has its `sort`, and not its `merge`.
fn of_recurring_methods(calls: Vec<Invocation>) -> Vec<Invocation> {
    let mut recurring = BTreeSet::from_iter(calls.first().map(|root| root.declaration));
    let mut busy_until = BTreeMap::new();
    for call in &calls {
        let end = busy_until.entry(call.declaration).or_insert(0);
        if call.steps.start < *end {
            recurring.insert(call.declaration);
        }
        *end = call.steps.end.max(*end);
    }
    let mut kept = Vec::new();
    // For each call, the place among those kept of itself, or else of its nearest caller.
    let mut places: Vec<Option<usize>> = Vec::new();
    for call in calls {
        let caller = call.caller.and_then(|caller| places[caller]);
        if recurring.contains(&call.declaration) {
            places.push(Some(kept.len()));
            let mut call = call;
            call.caller = caller;
            kept.push(call);
        } else {
            places.push(caller);
        }
    }
    kept
}

//! Quick looks at a state that is just before a step, for searches that pass millions of them.

use super::Machine;
use super::view::{Mark, Value};

impl Machine<'_> {
    pub(crate) fn mark(&self, number: u64) -> Option<Mark> {
        let place = self.state.place;
        let steps = &self.code.function_at(place.address).steps;
        let step = steps.get(usize::try_from(number as i64 - place.steps).ok()?)?;
        Some(Mark {
            step: number,
            kind: step.kind,
            span: step.span,
            depth: self.state.frames.len(),
        })
    }

    /// The depth of one of a view's frames, which leave out the library's calls.
    pub(crate) fn depth_of_frame(&self, frame: usize) -> Option<usize> {
        let mut calls: Vec<_> = self.state.calls().collect();
        calls.reverse();
        let is_shown = |&depth: &usize| self.frame(calls[depth].0, calls[depth].1).is_some();
        (0..calls.len()).filter(is_shown).nth(frame)
    }

    /// A variable of the running call.
    pub(crate) fn local_named(&self, name: &str) -> Option<Value> {
        let variables = self.frame(self.state.place.address, self.state.place.base)?.variables;
        variables.into_iter().find(|variable| variable.name == name).map(|variable| variable.value)
    }

    pub(crate) fn static_named(&self, name: &str) -> Option<Value> {
        self.statics().into_iter().find(|field| field.name == name).map(|field| field.value)
    }
}

//! Quick looks at a state that is just before a step, for searches that pass millions of them.

use super::Machine;
use super::native::Ref;
use super::view::{Mark, Value};
use crate::source::Span;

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

    /// Whether the running call is inside the loop that has this test.
    pub(crate) fn is_in_loop(&self, test: Span) -> bool {
        self.loops_around(self.state.place.address).any(|own| own == test)
    }

    /// The tests of the loops that any call is inside, innermost first.
    pub(crate) fn loops_under_way(&self) -> impl Iterator<Item = Span> {
        self.state.calls().flat_map(|(address, _)| self.loops_around(address))
    }

    fn loops_around(&self, address: u32) -> impl Iterator<Item = Span> {
        let loops = self.code.function_at(address).loops.iter();
        loops.filter(move |each| each.ops.contains(&address)).map(|each| each.test)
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

    /// What a simple name means to the running call.
    pub(crate) fn variable_named(&self, name: &str) -> Option<Value> {
        let own_field = || {
            let Value::Object(this) = self.local_named("this")? else { return None };
            let field =
                self.fields(Ref(this.place)).into_iter().rfind(|field| field.name == name)?;
            Some(field.value)
        };
        let own_static = || {
            let class = self.code.function_at(self.state.place.address).name.as_ref()?.class;
            self.static_named(&format!("{}.{name}", self.code.class(class).shown_name()))
        };
        self.local_named(name).or_else(own_field).or_else(own_static)
    }

    pub(crate) fn static_named(&self, name: &str) -> Option<Value> {
        self.statics().into_iter().find(|field| field.name == name).map(|field| field.value)
    }
}

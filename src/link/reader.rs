//! Turns a link's parameters into checked values, and collects what is wrong with them.

use std::fmt::Display;

use text::{listed, quoted};

use super::{Choice, EMBED, Link, Name, PREDICT, Parameter, SOLUTIONS, StepParameter};

/// What is wrong with a link. Each message begins with its parameter's name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Problems {
    refusals: Vec<(Name, String)>,
    /// A warning that a parameter was ignored. It does not stop a run.
    unknown: Option<String>,
}

impl Problems {
    pub(crate) fn allow_a_run(&self) -> bool {
        self.refusals.is_empty()
    }

    pub(crate) fn about(&self, name: Name) -> Option<&str> {
        self.refusals.iter().find(|(other, _)| *other == name).map(|(_, message)| message.as_str())
    }

    pub(crate) fn all(&self) -> Vec<String> {
        self.except(&[])
    }

    /// What is left for other fields to show.
    #[must_use]
    pub(crate) fn without(&self, names: &[Name]) -> Problems {
        let mut left = self.clone();
        left.refusals.retain(|(name, _)| !names.contains(name));
        left
    }

    /// Every message but those about the named parameters.
    pub(crate) fn except(&self, names: &[Name]) -> Vec<String> {
        let others = self.refusals.iter().filter(|(name, _)| !names.contains(name));
        let mut messages: Vec<String> = others.map(|(_, message)| message.clone()).collect();
        if let Some(unknown) = &self.unknown {
            messages.push(unknown.clone());
        }
        messages
    }
}

/// Where a link puts a stepper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// None if the link does not say, or is refused.
    pub step: Option<usize>,
    pub problem: Option<String>,
}

impl Link {
    /// One parameter by itself. A refusal begins with its name.
    pub(crate) fn read<P: Parameter>(&self, parameter: P) -> Result<P::Value, String> {
        let mut reader = LinkReader::new(self);
        let value = reader.read(parameter);
        match reader.problems.about(parameter.name()) {
            Some(problem) => Err(problem.into()),
            None => Ok(value),
        }
    }

    pub(crate) fn is_on(&self, switch: Choice<bool>) -> bool {
        self.read(switch) == Ok(true)
    }

    /// What is wrong with the link to a view that has no settings of its own.
    pub(crate) fn problems(&self) -> Problems {
        LinkReader::new(self).finish()
    }

    /// The step that a stepper shows. One that asks first opens at its start, and not at `usual`.
    pub(crate) fn step_shown(&self, position: &Position, usual: usize) -> usize {
        position.step.unwrap_or(if self.is_on(PREDICT) { 0 } else { usual })
    }

    /// A place from 0 to `last`.
    pub(crate) fn position(&self, place: StepParameter, last: usize) -> Position {
        match self.read(place.up_to(last)) {
            Ok(step) => Position { step: step.map(|step| step as usize), problem: None },
            Err(problem) => Position { step: None, problem: Some(problem) },
        }
    }
}

pub(super) struct LinkReader<'a> {
    link: &'a Link,
    known: Vec<&'static str>,
    problems: Problems,
}

impl<'a> LinkReader<'a> {
    pub(super) fn new(link: &'a Link) -> LinkReader<'a> {
        LinkReader { link, known: Vec::new(), problems: Problems::default() }
    }

    /// The parameter's value, or its default if it is absent or refused.
    pub(super) fn read<P: Parameter>(&mut self, parameter: P) -> P::Value {
        self.given(parameter).unwrap_or_else(|| parameter.default())
    }

    /// None if the parameter is absent or refused.
    pub(super) fn given<P: Parameter>(&mut self, parameter: P) -> Option<P::Value> {
        let name = parameter.name();
        self.allow(&[name]);
        let text = self.link.text(name)?;
        if self.link.texts(name).any(|other| !other.eq_ignore_ascii_case(text)) {
            self.refuse(name, "The link gives it twice, with different values.");
            return None;
        }
        match parameter.parse(text) {
            Ok(value) => Some(value),
            Err(error) => {
                self.refuse(name, error);
                None
            }
        }
    }

    /// Accepts parameters that belong to this view but are not read here.
    pub(super) fn allow(&mut self, names: &[Name]) {
        self.known.extend(names.iter().map(|name| name.0));
    }

    /// A parameter keeps the first reason that it is refused for.
    pub(super) fn refuse(&mut self, name: Name, reason: impl Display) {
        if self.problems.about(name).is_none() {
            self.problems.refusals.push((name, format!("{name}: {reason}")));
        }
    }

    pub(super) fn is_clean(&self) -> bool {
        self.problems.allow_a_run()
    }

    pub(super) fn finish(mut self) -> Problems {
        let own = if self.known.is_empty() { "none".into() } else { listed(&self.known, "and") };
        self.read(EMBED);
        self.read(PREDICT);
        self.read(SOLUTIONS);
        if let Some(name) = self.link.names().find(|name| !self.known.contains(name)) {
            self.problems.unknown =
                Some(format!("The link's {} was ignored. This page takes {own}.", quoted(name)));
        }
        self.problems
    }
}

#[cfg(test)]
mod tests {
    use crate::{link::AT, testing::link};

    #[test]
    fn a_step_must_be_in_range() {
        assert_eq!(link("#/loops?at=3").position(AT, 3).step, Some(3));
        assert_eq!(link("#/loops").position(AT, 3).step, None);
        assert_eq!(
            link("#/loops?at=4").position(AT, 3).problem.unwrap(),
            "at: “4” is too large. Enter a whole number from 0 to 3."
        );
    }
}

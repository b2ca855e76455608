//! Turns a link's parameters into checked values, and collects what is wrong with them.

use std::{fmt::Display, ops::RangeInclusive};

use super::Link;
use crate::{
    random::Seed,
    text::{InputError, Keyword, listed, quoted, whole_number},
};

/// What is wrong with a link. Each message begins with its parameter's name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Problems {
    refusals: Vec<(&'static str, String)>,
    /// A warning that a parameter was ignored. It does not stop a run.
    unknown: Option<String>,
}

impl Problems {
    pub fn allow_a_run(&self) -> bool {
        self.refusals.is_empty()
    }

    pub fn about(&self, name: &str) -> Option<&str> {
        self.refusals.iter().find(|(other, _)| *other == name).map(|(_, message)| message.as_str())
    }

    /// Every message but those about the named parameters.
    pub fn except(&self, names: &[&str]) -> Vec<&str> {
        let others = self.refusals.iter().filter(|(name, _)| !names.contains(name));
        others.map(|(_, message)| message.as_str()).chain(self.unknown.as_deref()).collect()
    }
}

pub(super) struct Reader<'a> {
    link: &'a Link,
    known: Vec<&'static str>,
    problems: Problems,
}

impl<'a> Reader<'a> {
    pub fn new(link: &'a Link) -> Reader<'a> {
        Reader { link, known: Vec::new(), problems: Problems::default() }
    }

    /// None if the parameter is absent or refused.
    pub fn read<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, InputError>,
    ) -> Option<T> {
        parse(self.text(name)?).map_err(|error| self.refuse(name, &error)).ok()
    }

    /// As [`read`](Self::read), for a parameter where blank means none.
    pub fn optional<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, InputError>,
    ) -> Option<T> {
        self.read(
            name,
            |text| if text.trim().is_empty() { Ok(None) } else { parse(text).map(Some) },
        )?
    }

    pub fn number<T>(&mut self, name: &'static str, range: RangeInclusive<T>) -> Option<T>
    where
        T: Copy + TryFrom<i128> + Into<i128>,
    {
        self.read(name, |text| whole_number(text, range.clone()))
    }

    pub fn optional_number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Option<u64> {
        self.optional(name, |text| whole_number(text, range.clone()))
    }

    pub fn choice<T: Keyword>(&mut self, name: &'static str) -> Option<T> {
        self.read(name, T::from_keyword)
    }

    pub fn seed(&mut self) -> Option<Seed> {
        self.optional("seed", str::parse)
    }

    /// Accepts parameters that belong to this view but are not read here.
    pub fn allow(&mut self, names: &[&'static str]) {
        self.known.extend(names);
    }

    pub fn refuse(&mut self, name: &'static str, reason: &dyn Display) {
        if self.problems.about(name).is_none() {
            self.problems.refusals.push((name, format!("{name}: {reason}")));
        }
    }

    pub fn is_clean(&self) -> bool {
        self.problems.allow_a_run()
    }

    pub fn finish(mut self) -> Problems {
        let mut names = self.link.parameters.iter().map(|(name, _)| name.as_str());
        self.problems.unknown = names.find(|name| !self.known.contains(name)).map(|name| {
            format!(
                "The link's {} was ignored. This page takes {}.",
                quoted(name),
                listed(&self.known, "and")
            )
        });
        self.problems
    }

    fn text(&mut self, name: &'static str) -> Option<&'a str> {
        self.known.push(name);
        let text = self.link.get(name)?;
        if self.link.values(name).any(|other| !other.eq_ignore_ascii_case(text)) {
            self.refuse(name, &"The link gives it twice, with different values.");
            return None;
        }
        Some(text)
    }
}

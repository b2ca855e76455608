//! The workshop's links.

use super::{AT, Link, Name, Parameter, Problems, SEED, View, reader::LinkReader};
use crate::{
    random::Seed,
    text::{InputError, Keyword},
    workshop::examples::Example,
};

/// Files and their input, as Copy link packs them.
pub(crate) const CODE: Verbatim = Verbatim(Name("code"));
/// One file of Java, as it is written.
pub(crate) const SOURCE: Verbatim = Verbatim(Name("source"));
const EXAMPLE: ExampleParameter = ExampleParameter;

/// Any text.
#[derive(Clone, Copy)]
pub(crate) struct Verbatim(Name);

impl Parameter for Verbatim {
    type Value = Option<String>;

    fn name(self) -> Name {
        self.0
    }

    fn default(self) -> Option<String> {
        None
    }

    fn parse(self, text: &str) -> Result<Option<String>, InputError> {
        Ok(Some(text.into()))
    }

    fn write(self, value: Option<String>) -> Option<String> {
        value
    }
}

#[derive(Clone, Copy)]
struct ExampleParameter;

impl Parameter for ExampleParameter {
    type Value = Option<Example>;

    fn name(self) -> Name {
        Name("example")
    }

    fn default(self) -> Option<Example> {
        None
    }

    fn parse(self, text: &str) -> Result<Option<Example>, InputError> {
        Example::from_keyword(text).map(Some)
    }

    fn write(self, value: Option<Example>) -> Option<String> {
        value.map(|example| example.keyword().into())
    }
}

/// The program that a link brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cargo {
    Packed(String),
    Source(String),
    Example(Example),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JavaSettings {
    pub cargo: Option<Cargo>,
    pub seed: Option<Seed>,
    pub step: Option<u64>,
}

impl JavaSettings {
    pub(crate) fn read(link: &Link) -> (JavaSettings, Problems) {
        let mut reader = LinkReader::new(link);
        let packed = reader.read(CODE).map(Cargo::Packed);
        let source = reader.read(SOURCE).map(Cargo::Source);
        let example = reader.read(EXAMPLE).map(Cargo::Example);
        let (seed, step) = (reader.read(SEED), reader.read(AT.up_to(usize::MAX)));
        (JavaSettings { cargo: packed.or(source).or(example), seed, step }, reader.finish())
    }
}

pub(crate) fn opening(source: String) -> Link {
    Link::to(View::Java).with(SOURCE, Some(source))
}

/// The link once what it brought has been changed or put away, so that a reload shows the draft.
pub(crate) fn unloaded(link: &Link) -> Link {
    let bare = link.without(&[CODE.name(), SOURCE.name(), EXAMPLE.name(), AT.name]);
    if link.has(CODE.name()) { bare.without(&[SEED.name()]) } else { bare }
}

//! The kinds of parameter that a link can have, and the few that several views share.

use std::fmt;

use rules::random::Seed;
use text::{InputError, Keyword, whole_number};

pub(crate) const SEED: SeedParameter = SeedParameter;
/// Shows the view alone, for a frame or a slide. Every view takes it.
pub(crate) const EMBED: Choice<bool> =
    Choice { name: Name("embed"), label: "Embed", default: false };
/// Has a stepper ask before it shows. Every view takes it.
pub(crate) const PREDICT: Choice<bool> =
    Choice { name: Name("predict"), label: "Predict each step", default: false };
/// Off is homework mode. Every view takes it.
pub(crate) const SOLUTIONS: Choice<bool> =
    Choice { name: Name("solutions"), label: "Solutions", default: true };
/// Where a view's stepper stands.
pub(crate) const AT: StepParameter = StepParameter { name: Name("at") };
/// Where the stepper of a shuffle's swaps stands.
pub(crate) const SWAP: StepParameter = StepParameter { name: Name("swap") };

/// A parameter's name. Only this module's siblings can make one, so a view cannot misspell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Name(pub(super) &'static str);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

pub(crate) trait Parameter: Copy + 'static {
    type Value;

    fn name(self) -> Name;

    /// The value in a link that does not give one.
    fn default(self) -> Self::Value;

    fn parse(self, text: &str) -> Result<Self::Value, InputError>;

    /// None leaves the parameter out of the link.
    fn write(self, value: Self::Value) -> Option<String>;
}

/// What a text field needs to know of its parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FieldSpec {
    pub name: Name,
    pub label: &'static str,
    /// What the field shows when the link says nothing.
    pub default: String,
    pub may_be_negative: bool,
    /// Whether its usual values run to ten digits or so.
    pub is_long: bool,
}

/// A whole number in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number<T> {
    pub name: Name,
    pub label: &'static str,
    pub least: T,
    pub most: T,
    pub default: T,
}

impl<T> Parameter for Number<T>
where
    T: Copy + ToString + TryFrom<i128> + Into<i128> + 'static,
{
    type Value = T;

    fn name(self) -> Name {
        self.name
    }

    fn default(self) -> T {
        self.default
    }

    fn parse(self, text: &str) -> Result<T, InputError> {
        whole_number(text, self.least..=self.most)
    }

    fn write(self, value: T) -> Option<String> {
        Some(value.to_string())
    }
}

impl<T: ToString + Into<i128>> Number<T> {
    pub(crate) fn field(self) -> FieldSpec {
        let Number { name, label, least, default, .. } = self;
        FieldSpec {
            name,
            label,
            default: default.to_string(),
            may_be_negative: least.into() < 0,
            is_long: false,
        }
    }
}

/// A whole number in a range, or a blank for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OptionalNumber {
    pub name: Name,
    pub label: &'static str,
    pub least: u64,
    pub most: u64,
}

impl Parameter for OptionalNumber {
    type Value = Option<u64>;

    fn name(self) -> Name {
        self.name
    }

    fn default(self) -> Option<u64> {
        None
    }

    fn parse(self, text: &str) -> Result<Option<u64>, InputError> {
        unless_blank(text, |text| whole_number(text, self.least..=self.most))
    }

    fn write(self, value: Option<u64>) -> Option<String> {
        value.map(|number| number.to_string())
    }
}

impl OptionalNumber {
    pub(crate) fn field(self) -> FieldSpec {
        FieldSpec {
            name: self.name,
            label: self.label,
            default: String::new(),
            may_be_negative: false,
            is_long: false,
        }
    }
}

/// One of a few keywords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice<T> {
    pub name: Name,
    pub label: &'static str,
    pub default: T,
}

impl<T: Keyword> Parameter for Choice<T> {
    type Value = T;

    fn name(self) -> Name {
        self.name
    }

    fn default(self) -> T {
        self.default
    }

    fn parse(self, text: &str) -> Result<T, InputError> {
        T::from_keyword(text)
    }

    fn write(self, value: T) -> Option<String> {
        Some(value.keyword().into())
    }
}

/// A seed, or a blank for a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeedParameter;

impl Parameter for SeedParameter {
    type Value = Option<Seed>;

    fn name(self) -> Name {
        Name("seed")
    }

    fn default(self) -> Option<Seed> {
        None
    }

    fn parse(self, text: &str) -> Result<Option<Seed>, InputError> {
        unless_blank(text, str::parse)
    }

    fn write(self, value: Option<Seed>) -> Option<String> {
        value.map(|seed| seed.to_string())
    }
}

impl SeedParameter {
    pub(crate) fn field(self) -> FieldSpec {
        FieldSpec {
            name: self.name(),
            label: "Seed",
            default: String::new(),
            may_be_negative: false,
            is_long: true,
        }
    }
}

/// A place in a sequence of steps. Its range is known only once the steps are, so
/// [`Link::position`](super::Link::position) checks that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepParameter {
    pub name: Name,
}

impl StepParameter {
    /// This place, in a sequence that ends at `last`.
    pub(crate) fn up_to(self, last: usize) -> OptionalNumber {
        OptionalNumber { name: self.name, label: "Step", least: 0, most: last as u64 }
    }
}

/// A list as a link spells it. An empty one is left out.
pub(super) fn joined(items: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { None } else { Some(items.join(".")) }
}

fn unless_blank<T>(
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<Option<T>, InputError> {
    if text.trim().is_empty() { Ok(None) } else { parse(text).map(Some) }
}

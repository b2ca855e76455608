//! What there is to practise, in order. It holds none of their files, so the list costs a page little.

mod ticks;

use text::{InputError, Keyword, quoted};
pub use ticks::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// That of its folder, by which links and ticks know it.
    pub name: &'static str,
    pub title: &'static str,
    pub topic: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Write,
    FindTheBug,
    Predict,
    /// One of the three that the tables grew from.
    Assignment,
}

impl Keyword for Exercise {
    const CHOICES: &'static [Self] = include!(concat!(env!("OUT_DIR"), "/list.rs"));

    fn keyword(self) -> &'static str {
        self.name
    }

    /// There are too many for a refusal to list.
    fn from_keyword(text: &str) -> Result<Exercise, InputError> {
        let name = text.trim().replace([' ', '_'], "-");
        let found = Self::CHOICES.iter().find(|own| own.name.eq_ignore_ascii_case(&name));
        found.copied().ok_or_else(|| {
            InputError(format!(
                "{} is not a choice. Use loops, roulette or deck, or find an exercise under Practise.",
                quoted(text)
            ))
        })
    }
}

/// The exercises of each topic. None is empty.
pub fn topics() -> impl Iterator<Item = &'static [Exercise]> {
    Exercise::CHOICES.chunk_by(|one, next| one.topic == next.topic)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        for name in ["red-or-black", " Red or Black", "RED_OR_BLACK"] {
            assert_eq!(Exercise::from_keyword(name).unwrap().title, "Red or black");
        }
        assert!(Exercise::from_keyword("red").unwrap_err().to_string().contains("Practise"));
    }
}

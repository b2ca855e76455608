//! Addresses like `#/loops?loop=red&to=9`, and the typed settings in them. Nothing here panics.
//!
//! Settings typed into the page go into the link as text too, so both are read by the same code.

mod deck;
mod loops;
mod reader;
mod roulette;
mod simulate;

use std::fmt;

pub(crate) use deck::Log;
pub(crate) use loops::{LoopSettings, mistakes_toggled};
pub(crate) use reader::Problems;
use reader::Reader;
pub(crate) use roulette::RouletteSettings;
pub(crate) use simulate::{RandomLoop, replay_link, with_opening_question, with_system};

use crate::text::Keyword;

/// The parameters that say where a stepper stands.
const PLACES: [&str; 2] = ["at", "swap"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Roulette,
    Console,
    RouletteSimulation,
    Loops,
    LoopSimulation,
    Deck,
    DeckSimulation,
}

impl Keyword for View {
    const CHOICES: &'static [Self] = &[
        View::Roulette,
        View::Console,
        View::RouletteSimulation,
        View::Loops,
        View::LoopSimulation,
        View::Deck,
        View::DeckSimulation,
    ];

    fn keyword(self) -> &'static str {
        match self {
            View::Roulette => "roulette",
            View::Console => "roulette/console",
            View::RouletteSimulation => "roulette/simulate",
            View::Loops => "loops",
            View::LoopSimulation => "loops/simulate",
            View::DeckSimulation => "deck/simulate",
            View::Deck => "deck",
        }
    }
}

impl View {
    /// The main view of the table that this view belongs to.
    pub fn table(self) -> View {
        match self {
            View::Roulette | View::Console | View::RouletteSimulation => View::Roulette,
            View::Loops | View::LoopSimulation => View::Loops,
            View::Deck | View::DeckSimulation => View::Deck,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub view: View,
    /// Names in lower case, with their values as written.
    parameters: Vec<(String, String)>,
}

impl Link {
    pub fn to(view: View) -> Link {
        Link { view, parameters: Vec::new() }
    }

    /// None if the address names no view.
    pub fn parse(hash: &str) -> Option<Link> {
        let (route, query) = hash.split_once(['?', '&']).unwrap_or((hash, ""));
        let view = match route.trim_matches(['#', '/']) {
            "" => View::Roulette,
            route => View::from_keyword(route).ok()?,
        };
        let pairs = form_urlencoded::parse(query.as_bytes());
        let parameters =
            pairs.map(|(name, value)| (name.trim().to_ascii_lowercase(), value.into())).collect();
        Some(Link { view, parameters })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values(name).next()
    }

    #[must_use]
    pub fn with(&self, name: &str, value: impl fmt::Display) -> Link {
        self.with_text(name, value.to_string())
    }

    fn with_text(&self, name: &str, value: String) -> Link {
        let mut link = self.without(&[name]);
        let place = self.parameters.iter().position(|(other, _)| other == name);
        link.parameters.insert(place.unwrap_or(link.parameters.len()), (name.into(), value));
        link
    }

    /// Sets the parameter only where it is absent or blank.
    #[must_use]
    pub fn or_with(&self, name: &str, value: impl fmt::Display) -> Link {
        match self.get(name) {
            Some(text) if !text.trim().is_empty() => self.clone(),
            _ => self.with(name, value),
        }
    }

    #[must_use]
    pub fn without(&self, names: &[&str]) -> Link {
        let mut link = self.clone();
        link.parameters.retain(|(name, _)| !names.contains(&name.as_str()));
        link
    }

    /// Whether the two differ only in where their steppers stand.
    pub fn has_settings_of(&self, other: &Link) -> bool {
        self.without(&PLACES) == other.without(&PLACES)
    }

    /// A place from 0 to `last` in some sequence of steps. A refusal names the parameter.
    pub fn step(&self, name: &'static str, last: usize) -> Result<Option<usize>, String> {
        let mut reader = Reader::new(self);
        let step = reader.optional_number(name, 0..=last as u64);
        reader
            .finish()
            .about(name)
            .map_or(Ok(step.map(|step| step as usize)), |problem| Err(problem.into()))
    }

    fn values<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.parameters
            .iter()
            .filter(move |(other, _)| other == name)
            .map(|(_, value)| value.as_str())
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.parameters).finish();
        let mark = if query.is_empty() { "" } else { "?" };
        write!(f, "#/{}{mark}{query}", self.view.keyword())
    }
}

/// The items of a list such as `less-than.no-update`. Commas and spaces separate them too.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(['.', ',', ' ']).filter(|item| !item.is_empty())
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn link(hash: &str) -> Link {
        Link::parse(hash).unwrap()
    }

    #[test]
    fn the_bare_address_is_the_roulette_table() {
        for hash in ["", "#", "#/", "#/Roulette/", "#roulette"] {
            assert_eq!(link(hash), Link::to(View::Roulette));
        }
        assert_eq!(Link::parse("#main"), None);
    }

    #[test]
    fn any_text_survives_a_trip_through_the_address() {
        let written = Link::to(View::Loops).with("from", "<b>1 & 2#%=é");
        assert_eq!(link(&written.to_string()), written);
    }

    #[test]
    fn changing_a_parameter_keeps_its_place() {
        assert_eq!(
            link("#/loops?FROM=1&to=2&from=3").with("from", 5).to_string(),
            "#/loops?from=5&to=2"
        );
    }

    #[test]
    fn stepping_changes_no_setting() {
        let drawn = link("#/deck?players=3&at=1");
        assert!(drawn.with("at", 2).with("swap", 9).has_settings_of(&drawn));
        assert!(!drawn.with("players", 4).has_settings_of(&drawn));
    }

    #[test]
    fn a_step_must_be_in_range() {
        assert_eq!(link("#/loops?at=3").step("at", 3), Ok(Some(3)));
        assert_eq!(link("#/loops").step("at", 3), Ok(None));
        assert_eq!(
            link("#/loops?at=4").step("at", 3).unwrap_err(),
            "at: “4” is too large. Enter a whole number from 0 to 3."
        );
    }
}

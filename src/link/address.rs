//! A view and its parameters, as they stand in the address.

use std::fmt;

use rules::random::Seed;
use text::Keyword;

use super::{
    AT, EMBED, Name, Parameter, SEED, SOLUTIONS, SWAP, StepParameter, View,
    tidy::{is_tracker, tidied},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub view: View,
    /// Names in lower case, with their values as written.
    parameters: Vec<(String, String)>,
}

impl Link {
    pub(crate) fn to(view: View) -> Link {
        Link { view, parameters: Vec::new() }
    }

    /// None if the address names no view.
    pub(crate) fn parse(hash: &str) -> Option<Link> {
        let hash = tidied(hash);
        let (route, query) = hash.split_once(['?', '&']).unwrap_or((&hash, ""));
        let mut view = View::from_keyword(route.trim_matches(['#', '/'])).ok()?;
        // A tracker is sometimes added after a second question mark.
        let query = query.replace('?', "&");
        let parameters: Vec<_> = form_urlencoded::parse(query.as_bytes())
            .map(|(name, value)| (name.trim().to_ascii_lowercase(), value.into_owned()))
            .filter(|(name, _)| !is_tracker(name))
            .collect();
        // The home page has no settings, so settings with no route are the first table's.
        if view == View::Home && parameters.iter().any(|(name, _)| name != SOLUTIONS.name.0) {
            view = View::Roulette;
        }
        Some(Link { view, parameters })
    }

    /// Whether the link gives a parameter anything but a blank.
    pub(crate) fn has(&self, name: Name) -> bool {
        self.text(name).is_some_and(|text| !text.trim().is_empty())
    }

    /// A parameter's value as it was written.
    pub(crate) fn text(&self, name: Name) -> Option<&str> {
        self.texts(name).next()
    }

    #[must_use]
    pub(crate) fn with<P: Parameter>(&self, parameter: P, value: P::Value) -> Link {
        match parameter.write(value) {
            Some(text) => self.with_text(parameter.name(), text),
            None => self.without(&[parameter.name()]),
        }
    }

    /// Sets a parameter to what someone typed, which need not be valid. It keeps its place.
    #[must_use]
    pub(crate) fn with_text(&self, name: Name, text: String) -> Link {
        let mut link = self.without(&[name]);
        let place = self.parameters.iter().position(|(other, _)| other == name.0);
        link.parameters.insert(place.unwrap_or(link.parameters.len()), (name.0.into(), text));
        link
    }

    #[must_use]
    pub(crate) fn at(&self, place: StepParameter, step: usize) -> Link {
        self.with_text(place.name, step.to_string())
    }

    /// Sets the seed only where it is absent or blank.
    #[must_use]
    pub(crate) fn or_seed(&self, seed: Seed) -> Link {
        if self.has(SEED.name()) { self.clone() } else { self.with(SEED, Some(seed)) }
    }

    #[must_use]
    pub(crate) fn without(&self, names: &[Name]) -> Link {
        let mut link = self.clone();
        link.parameters.retain(|(own, _)| names.iter().all(|name| own != name.0));
        link
    }

    /// The same parameters on another view.
    #[must_use]
    pub(crate) fn on(&self, view: View) -> Link {
        Link { view, parameters: self.parameters.clone() }
    }

    /// This link, embedded if `other` is, so that following it stays fit for the same frame.
    #[must_use]
    pub(crate) fn framed_like(&self, other: &Link) -> Link {
        match other.text(EMBED.name) {
            Some(text) => self.with_text(EMBED.name, text.into()),
            None => self.clone(),
        }
    }

    /// This link, in homework mode or with no word on it. The mode comes first, so that a link which
    /// is cut short still has it.
    #[must_use]
    pub(crate) fn for_homework(&self, is_homework: bool) -> Link {
        let mut link = self.without(&[SOLUTIONS.name]);
        if is_homework {
            link.parameters.insert(0, (SOLUTIONS.name.0.into(), false.keyword().into()));
        }
        link
    }

    /// Whether the two differ only in where their steppers stand.
    pub(crate) fn has_settings_of(&self, other: &Link) -> bool {
        let places = [AT.name, SWAP.name];
        self.without(&places) == other.without(&places)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|(name, _)| name.as_str())
    }

    /// Every value that the link gives a parameter.
    pub(super) fn texts(&self, name: Name) -> impl Iterator<Item = &str> {
        let given = self.parameters.iter().filter(move |(other, _)| other == name.0);
        given.map(|(_, value)| value.as_str())
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.parameters).finish();
        // A colon needs no escape here, and a layout is easier to read without.
        let query = query.replace("%3A", ":");
        // The one closing mark that is not escaped already would be tidied away.
        let query = match query.strip_suffix('.') {
            Some(start) => format!("{start}%2E"),
            None => query,
        };
        let mark = if query.is_empty() { "" } else { "?" };
        write!(f, "#/{}{mark}{query}", self.view.keyword())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

    const FROM: Name = Name("from");

    #[test]
    fn the_bare_address_is_the_home_page_unless_it_has_settings() {
        for hash in ["", "#", "#/", "#/?solutions=off", "#?fbclid=x"] {
            assert_eq!(link(hash).view, View::Home, "{hash}");
        }
        for hash in ["#/Roulette/", "#roulette", "#/?wheel=french", "#?solutions=off&embed=on"] {
            assert_eq!(link(hash).view, View::Roulette, "{hash}");
        }
        assert_eq!(Link::parse("#main"), None);
    }

    #[test]
    fn any_text_survives_a_trip_through_the_address() {
        let written = Link::to(View::Loops).with_text(FROM, "<b>1 & 2#%=é?).".into());
        assert_eq!(link(&written.to_string()), written);
    }

    #[test]
    fn changing_a_parameter_keeps_its_place() {
        assert_eq!(
            link("#/loops?FROM=1&to=2&from=3").with_text(FROM, "5".into()).to_string(),
            "#/loops?from=5&to=2"
        );
    }

    #[test]
    fn the_mode_in_force_overrules_what_a_link_remembers() {
        let remembered = link("#/loops?to=5&solutions=on");
        let homework = remembered.for_homework(true);
        assert_eq!(homework.to_string(), "#/loops?solutions=off&to=5");
        assert_eq!(homework.for_homework(false).to_string(), "#/loops?to=5");
    }

    #[test]
    fn stepping_changes_no_setting() {
        let drawn = link("#/deck?players=3&at=1");
        assert!(drawn.at(AT, 2).at(SWAP, 9).has_settings_of(&drawn));
        assert!(!drawn.with(SEED, Some(Seed(4))).has_settings_of(&drawn));
    }
}

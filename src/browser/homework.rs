//! Homework mode, which hides the listings that answer an assignment.

use std::cell::Cell;

use text::Keyword;

use super::{document, window};
use crate::link::{Link, Parameter, SOLUTIONS};

const KEY: &str = "loops-and-luck:solutions";

thread_local! {
    /// Stands in for the tab's storage where that is blocked.
    static SHOWS_SOLUTIONS: Cell<Option<bool>> = const { Cell::new(None) };
}

/// The last link in this tab that said so decides, unless the site was built for homework.
pub(crate) fn is_on() -> bool {
    let storage = window().session_storage().ok().flatten();
    let hash = window().location().hash().unwrap_or_default();
    let link = Link::parse(&hash).filter(|link| link.has(SOLUTIONS.name()));
    if let Some(shows) = link.and_then(|link| link.read(SOLUTIONS).ok()) {
        SHOWS_SOLUTIONS.set(Some(shows));
        storage.iter().for_each(|storage| drop(storage.set_item(KEY, shows.keyword())));
    }
    let stored = || bool::from_keyword(&storage?.get_item(KEY).ok()??).ok();
    let is_built_in = matches!(document().query_selector("meta[name=homework]"), Ok(Some(_)));
    is_built_in || SHOWS_SOLUTIONS.get().or_else(stored) == Some(false)
}

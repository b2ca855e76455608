//! Students' programs and teachers' assignments are both drafts, which are kept apart.

use std::convert::identity;

use java_protocol::Request;
use project::{Project, examples::Example};
use rules::storage::{Store, Unavailable};

#[derive(Clone, Copy)]
pub(crate) struct Shelf {
    /// Ends the name of its database.
    pub name: &'static str,
    /// Begins each of its keys in local and session storage.
    pub key_prefix: &'static str,
    /// What a first visit opens.
    pub first: fn() -> Project,
    /// What opens when the last draft is deleted.
    pub blank: fn() -> Project,
    /// Readies a request about one of its drafts for the engine.
    pub staged: fn(Request) -> Request,
}

pub(crate) const PROGRAMS: Shelf = Shelf {
    name: "java",
    key_prefix: "",
    first: || Example::Dice.project(),
    blank: || Example::Blank.project(),
    staged: identity,
};

impl Shelf {
    /// The part of a store that is this shelf's.
    pub(crate) fn part_of(self, store: impl Store) -> impl Store {
        Prefixed { prefix: self.key_prefix, store }
    }
}

struct Prefixed<S> {
    prefix: &'static str,
    store: S,
}

impl<S> Prefixed<S> {
    fn whole(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}

impl<S: Store> Store for Prefixed<S> {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.store.get(&self.whole(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.store.set(&self.whole(key), text)
    }

    fn remove(&self, key: &str) {
        self.store.remove(&self.whole(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.store.keys();
        keys.iter().filter_map(|key| key.strip_prefix(self.prefix).map(String::from)).collect()
    }
}

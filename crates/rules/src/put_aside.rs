//! What was removed or replaced, kept so that it can be brought back on any later visit.

use std::cell::RefCell;

use crate::{storage::Store, stored_lines::Format};

const FORMAT: Format = Format { name: "put-aside", version: 1 };
/// Of each kind. Past this, the oldest goes.
pub const MOST_PUT_ASIDE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A layout.
    Favourite,
    /// A link that holds a betting system.
    System,
    /// A link that holds the card table's log.
    Log,
}

impl Kind {
    fn key(self) -> &'static str {
        match self {
            Kind::Favourite => "put-aside-favourites",
            Kind::System => "put-aside-systems",
            Kind::Log => "put-aside-logs",
        }
    }
}

/// Each item is one line of text.
#[derive(Default)]
pub struct PutAside {
    /// What storage would not take, newest first. It lasts as long as the tab.
    unsaved: RefCell<Vec<(Kind, String)>>,
}

impl PutAside {
    /// Newest first.
    pub fn items(&self, store: &dyn Store, kind: Kind) -> Vec<String> {
        let unsaved = self.unsaved.borrow();
        let of_kind = unsaved.iter().filter(|(own, _)| *own == kind);
        let mut items: Vec<String> = of_kind.map(|(_, item)| item.clone()).collect();
        for item in FORMAT.read(store, kind.key()) {
            if !items.contains(&item) {
                items.push(item);
            }
        }
        items
    }

    pub fn add(&self, store: &dyn Store, kind: Kind, item: &str) {
        let mut items = self.all_but(store, kind, item);
        items.insert(0, item.into());
        items.truncate(MOST_PUT_ASIDE);
        self.replace(store, kind, items);
    }

    pub fn remove(&self, store: &dyn Store, kind: Kind, item: &str) {
        self.replace(store, kind, self.all_but(store, kind, item));
    }

    fn all_but(&self, store: &dyn Store, kind: Kind, item: &str) -> Vec<String> {
        let mut items = self.items(store, kind);
        items.retain(|other| other != item);
        items
    }

    fn replace(&self, store: &dyn Store, kind: Kind, items: Vec<String>) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|(own, _)| *own != kind);
        if FORMAT.write(store, kind.key(), &items).is_err() {
            unsaved.extend(items.into_iter().map(|item| (kind, item)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::MemoryStore;

    const KIND: Kind = Kind::Favourite;

    fn holding(text: &str) -> MemoryStore {
        let store = MemoryStore::default();
        store.set(KIND.key(), text).unwrap();
        store
    }

    #[test]
    fn version_1_opens_and_is_written_as_it_was() {
        let fixture = include_str!("../../../tests/fixtures/put-aside-v1.txt");
        let store = holding(fixture);
        assert_eq!(PutAside::default().items(&store, KIND), ["red:5.17-20", "00:2"]);
        PutAside::default().add(&store, KIND, "red:5.17-20");
        assert_eq!(store.get(KIND.key()).unwrap().unwrap(), fixture);
    }

    #[test]
    fn only_the_oldest_goes_and_kinds_are_kept_apart() {
        let store = MemoryStore::default();
        for number in 0..=MOST_PUT_ASIDE {
            PutAside::default().add(&store, KIND, &number.to_string());
        }
        let items = PutAside::default().items(&store, KIND);
        assert_eq!((items.len(), &*items[0], &*items[19]), (MOST_PUT_ASIDE, "20", "1"));
        assert!(PutAside::default().items(&store, Kind::System).is_empty());
    }

    #[test]
    fn a_later_version_is_left_alone_and_the_tab_keeps_the_item() {
        let later = "loops-and-luck put-aside 2\nsomething new\n";
        let store = holding(later);
        let put_aside = PutAside::default();
        put_aside.add(&store, KIND, "red");
        assert_eq!(put_aside.items(&store, KIND), ["red"]);
        put_aside.remove(&store, KIND, "red");
        assert_eq!(store.get(KIND.key()).unwrap().unwrap(), later);
    }

    #[test]
    fn what_full_storage_refused_is_saved_once_there_is_room() {
        let store = MemoryStore::default();
        let put_aside = PutAside::default();
        store.is_full.set(true);
        put_aside.add(&store, KIND, "red");
        store.is_full.set(false);
        put_aside.add(&store, KIND, "odd");
        assert_eq!(PutAside::default().items(&store, KIND), ["odd", "red"]);
    }
}

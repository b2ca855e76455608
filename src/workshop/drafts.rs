//! Every draft, and what has yet to be written to the browser's database.
//!
//! A write goes ahead only if the database still holds what this tab last saw there. So nothing
//! that another tab wrote, in any format, is ever overwritten.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use rules::storage::Store;
use serde::{Deserialize, Serialize};

use super::{draft::Draft, record::Record};

/// Local storage holds the drafts of format 1, and those that a closing page had not yet written.
const LEFT_BEHIND: &str = "java-draft:";

#[derive(Serialize, Deserialize)]
struct LeftBehind {
    #[serde(flatten)]
    draft: Draft,
    /// The `changed` of each earlier state of it that the database may hold.
    #[serde(default)]
    replaces: Vec<f64>,
}

/// Puts a record under `id`, or with no head erases it, if `expected` is the head that is there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Write {
    pub id: String,
    pub expected: Option<Rc<str>>,
    pub head: Option<Rc<str>>,
    /// All of its texts, with none for each that is there already.
    pub texts: Vec<Option<Arc<str>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Written {
    Done,
    /// This was there instead of what was expected.
    Found(Option<Record>),
    Failed,
}

struct Entry {
    draft: Rc<Draft>,
    stored: Option<Stored>,
    is_waiting: bool,
    /// From a write that fails until one succeeds.
    has_failed: bool,
    is_in_local_storage: bool,
}

struct Stored {
    record: Record,
    changed: f64,
}

impl Entry {
    fn read(id: &str, record: Record) -> Option<Entry> {
        let draft = record.draft().filter(|draft| draft.id == id)?;
        let stored = Stored { record, changed: draft.changed };
        Some(Entry { stored: Some(stored), ..Entry::new(Rc::new(draft)) })
    }

    fn new(draft: Rc<Draft>) -> Entry {
        Entry {
            draft,
            stored: None,
            is_waiting: false,
            has_failed: false,
            is_in_local_storage: false,
        }
    }

    fn is_saved(&self) -> bool {
        self.stored.as_ref().is_some_and(|stored| stored.changed == self.draft.changed)
    }

    fn stored_head(&self) -> Option<Rc<str>> {
        self.stored.as_ref().map(|stored| stored.record.head.clone())
    }
}

struct Writing {
    id: String,
    /// None for an erasure.
    to_store: Option<Stored>,
}

pub(crate) struct Drafts {
    /// Stands for this tab.
    writer: String,
    local_storage: Rc<dyn Store>,
    entries: BTreeMap<String, Entry>,
    erasures: Vec<Write>,
    writing: Option<Writing>,
    /// How many could not be read, which are left as they are.
    pub unreadable: usize,
}

impl Drafts {
    /// Takes each id and record in the database.
    pub(crate) fn new(
        stored: Vec<(String, Record)>,
        local_storage: Rc<dyn Store>,
        writer: String,
    ) -> Drafts {
        let count = stored.len();
        let read =
            |(id, record): (String, Record)| Entry::read(&id, record).map(|entry| (id, entry));
        let entries: BTreeMap<_, _> = stored.into_iter().filter_map(read).collect();
        let unreadable = count - entries.len();
        let mut drafts = Drafts {
            writer,
            local_storage,
            entries,
            erasures: Vec::new(),
            writing: None,
            unreadable,
        };
        drafts.take_in_what_was_left_behind();
        drafts
    }

    fn take_in_what_was_left_behind(&mut self) {
        for key in self.local_storage.keys() {
            let Some(id) = key.strip_prefix(LEFT_BEHIND) else { continue };
            let json = self.local_storage.get(&key).ok().flatten().unwrap_or_default();
            let Ok(LeftBehind { draft, replaces }) = serde_json::from_str(&json) else { continue };
            let Some(draft) = draft.migrated().filter(|draft| draft.id == id) else { continue };
            // Any other stored state is unexpected, so the write will keep both.
            let stored = self.entries.remove(id).and_then(|entry| entry.stored);
            let stored = stored.filter(|stored| replaces.contains(&stored.changed));
            let entry = Entry {
                stored,
                is_waiting: true,
                is_in_local_storage: true,
                ..Entry::new(Rc::new(draft))
            };
            self.entries.insert(id.to_owned(), entry);
        }
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Rc<Draft>> {
        self.entries.get(id).map(|entry| &entry.draft)
    }

    /// The latest first.
    pub(crate) fn kept(&self) -> Vec<&Rc<Draft>> {
        self.latest_first(|draft| !draft.is_deleted)
    }

    /// The latest first.
    pub(crate) fn deleted(&self) -> Vec<&Rc<Draft>> {
        self.latest_first(|draft| draft.is_deleted)
    }

    fn latest_first(&self, is_wanted: fn(&Draft) -> bool) -> Vec<&Rc<Draft>> {
        let all = self.entries.values().map(|entry| &entry.draft);
        let mut drafts: Vec<_> = all.filter(|draft| is_wanted(draft)).collect();
        drafts.sort_by(|one, other| other.changed.total_cmp(&one.changed));
        drafts
    }

    /// Those whose changes could not be written, and so are only in this page.
    pub(crate) fn at_risk(&self) -> impl Iterator<Item = &Rc<Draft>> {
        let is_at_risk = |entry: &&Entry| {
            entry.has_failed && !entry.is_in_local_storage && !entry.draft.is_deleted
        };
        self.entries.values().filter(is_at_risk).map(|entry| &entry.draft)
    }

    /// Its `changed` must differ from that of the state that it replaces.
    pub(super) fn put(&mut self, draft: Rc<Draft>) {
        let entry =
            self.entries.entry(draft.id.clone()).or_insert_with(|| Entry::new(draft.clone()));
        entry.draft = draft;
        entry.is_waiting = true;
        entry.is_in_local_storage = false;
    }

    pub(super) fn erase(&mut self, id: &str) {
        self.forget_what_was_left_behind(id);
        let Some(entry) = self.entries.remove(id) else { return };
        let erasure = |stored: &Stored| Write {
            id: id.to_owned(),
            expected: Some(stored.record.head.clone()),
            head: None,
            texts: Vec::new(),
        };
        let states = self.about_to_be_stored(id).into_iter().chain(&entry.stored);
        let erasures: Vec<_> = states.map(erasure).collect();
        self.erasures.extend(erasures);
    }

    fn about_to_be_stored(&self, id: &str) -> Option<&Stored> {
        self.writing.as_ref().filter(|writing| writing.id == id)?.to_store.as_ref()
    }

    /// One write is under way at a time, so that quick typing builds no queue.
    pub(super) fn next_write(&mut self) -> Option<Write> {
        if self.writing.is_some() {
            return None;
        }
        if let Some(erasure) = self.erasures.pop() {
            self.writing = Some(Writing { id: erasure.id.clone(), to_store: None });
            return Some(erasure);
        }
        let entry = self.entries.values_mut().find(|entry| entry.is_waiting)?;
        entry.is_waiting = false;
        let record = Record::of(&entry.draft, &self.writer);
        let write = Write {
            id: entry.draft.id.clone(),
            expected: entry.stored_head(),
            head: Some(record.head.clone()),
            texts: record.texts_since(entry.stored.as_ref().map(|stored| &stored.record)),
        };
        let to_store = Some(Stored { record, changed: entry.draft.changed });
        self.writing = Some(Writing { id: write.id.clone(), to_store });
        Some(write)
    }

    /// Gives back this tab's state of a draft that another tab has taken elsewhere.
    pub(super) fn finish_write(&mut self, written: Written) -> Option<Rc<Draft>> {
        let Writing { id, to_store } = self.writing.take()?;
        let Some(to_store) = to_store else {
            self.try_again();
            return None;
        };
        let entry = self.entries.get_mut(&id)?;
        match written {
            Written::Failed => entry.has_failed = true,
            Written::Found(None) => {
                entry.stored = None;
                entry.is_waiting = true;
            }
            Written::Found(Some(theirs)) if theirs.draft() != to_store.record.draft() => {
                let ours = self.entries.remove(&id)?;
                match Entry::read(&id, theirs) {
                    Some(entry) => drop(self.entries.insert(id.clone(), entry)),
                    None => self.unreadable += 1,
                }
                self.forget_what_was_left_behind(&id);
                return Some(ours.draft);
            }
            Written::Found(Some(record)) => self.note_stored(&id, Stored { record, ..to_store }),
            Written::Done => self.note_stored(&id, to_store),
        }
        None
    }

    fn note_stored(&mut self, id: &str, stored: Stored) {
        let Some(entry) = self.entries.get_mut(id) else { return };
        entry.stored = Some(stored);
        entry.has_failed = false;
        if entry.is_saved() {
            self.forget_what_was_left_behind(id);
        }
    }

    /// There may be room now.
    pub(crate) fn try_again(&mut self) {
        for entry in self.entries.values_mut() {
            entry.is_waiting |= entry.has_failed;
        }
    }

    /// Takes what another tab has stored, unless this one has changes of its own to write.
    pub(super) fn hear_of(&mut self, id: &str, record: Option<Record>) {
        if self.entries.get(id).is_some_and(|entry| !entry.is_saved()) {
            return;
        }
        let is_erased = record.is_none();
        match record.map(|record| Entry::read(id, record)) {
            Some(Some(entry)) => drop(self.entries.insert(id.to_owned(), entry)),
            // The next write will find it, and leave it alone.
            Some(None) => {}
            None => drop(self.entries.remove(id)),
        }
        if is_erased {
            self.try_again();
        }
    }

    /// A closing page cannot wait for the database, but local storage is written at once. Says
    /// whether everything is now in one or the other.
    pub(crate) fn leave_behind_what_is_unsaved(&self) -> bool {
        let mut is_all_kept = true;
        for (id, entry) in &self.entries {
            if entry.is_saved() || entry.is_in_local_storage {
                continue;
            }
            let states = self.about_to_be_stored(id).into_iter().chain(&entry.stored);
            let replaces = states.map(|stored| stored.changed).collect();
            let left = LeftBehind { draft: (*entry.draft).clone(), replaces };
            let key = format!("{LEFT_BEHIND}{id}");
            is_all_kept &= serde_json::to_string(&left)
                .is_ok_and(|json| self.local_storage.set(&key, &json).is_ok());
        }
        is_all_kept
    }

    fn forget_what_was_left_behind(&self, id: &str) {
        self.local_storage.remove(&format!("{LEFT_BEHIND}{id}"));
    }
}

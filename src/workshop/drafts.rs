//! Programs that the browser keeps. docs/workshop.md gives the format.

use serde::{Deserialize, Serialize};

use super::project::Project;
use crate::storage::{Store, Unavailable};

const VERSION: u32 = 1;
/// Each draft has a key of its own, so two tabs cannot overwrite each other's.
const PREFIX: &str = "java-draft:";
const LAST_OPENED: &str = "java-last-draft";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    version: u32,
    pub id: String,
    /// Empty until the student gives one.
    pub name: String,
    /// Milliseconds since 1970.
    pub changed: f64,
    pub project: Project,
}

impl Draft {
    pub(crate) fn new(id: String, project: Project) -> Draft {
        Draft { version: VERSION, id, name: String::new(), changed: 0.0, project }
    }

    pub(crate) fn title(&self) -> &str {
        if self.name.trim().is_empty() { self.project.title() } else { &self.name }
    }

    pub(crate) fn save(&self, store: &dyn Store) -> Result<(), Unavailable> {
        let json = serde_json::to_string(self).map_err(|_| Unavailable)?;
        store.set(&format!("{PREFIX}{}", self.id), &json)?;
        self.note_opened(store)
    }

    pub(crate) fn note_opened(&self, store: &dyn Store) -> Result<(), Unavailable> {
        store.set(LAST_OPENED, &self.id)
    }
}

/// What cannot be read, such as a later version's draft, is left as it is.
pub(crate) fn load(store: &dyn Store, id: &str) -> Option<Draft> {
    let draft: Draft = serde_json::from_str(&store.get(&format!("{PREFIX}{id}")).ok()??).ok()?;
    (draft.version == VERSION && draft.id == id && !draft.project.files.is_empty()).then_some(draft)
}

/// The latest first.
pub(crate) fn all(store: &dyn Store) -> Vec<Draft> {
    let keys = store.keys();
    let mut drafts: Vec<_> =
        keys.iter().filter_map(|key| load(store, key.strip_prefix(PREFIX)?)).collect();
    drafts.sort_by(|one, other| other.changed.total_cmp(&one.changed));
    drafts
}

pub(crate) fn last(store: &dyn Store) -> Option<Draft> {
    let opened = store.get(LAST_OPENED).ok().flatten().and_then(|id| load(store, &id));
    opened.or_else(|| all(store).into_iter().next())
}

pub(crate) fn delete(store: &dyn Store, id: &str) {
    store.remove(&format!("{PREFIX}{id}"));
}

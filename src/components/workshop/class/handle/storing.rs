//! Keeping classes in the browser, and in step with other tabs.

use gloo_events::{EventListener, EventListenerOptions};
use marking::class::Class;
use rules::storage::Store;
use text::InputError;
use wasm_bindgen_futures::spawn_local;

use super::ClassHandle;
use crate::{
    browser::{class_database, draft_database, storage::WebStorage, window},
    classes::{Change, Heading, MarkedClass, Record},
};

const LAST_OPENED: &str = "last-class";
/// This tab's own comes first, so that a reload shows what it showed.
const STORES: [WebStorage; 2] = [WebStorage::Session, WebStorage::Local];

pub(super) fn note_open(class: Option<&MarkedClass>) {
    for store in STORES {
        // If this fails, the class is still in the list.
        let _ = store.set(LAST_OPENED, class.map_or("", |class| &class.id));
    }
}

async fn stored_class(id: &str) -> Option<MarkedClass> {
    MarkedClass::from_records(id.into(), &class_database::read(id).await)
}

impl ClassHandle {
    /// Opens the last class, once. A student who never comes here never pays for it.
    pub(in crate::components) async fn wake(&self) {
        if self.wiring.is_awake.replace(true) {
            return;
        }
        let handle = self.clone();
        class_database::on_change(move |id, records| handle.hear_of(&id, &records));
        let handle = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), "beforeunload", options, move |event| {
            if handle.read().is_unsaved {
                event.prevent_default();
            }
        })
        .forget();
        self.list_kept().await;
        if let Some(id) = STORES.iter().find_map(|store| store.get(LAST_OPENED).ok()?)
            && let Some(class) = stored_class(&id).await
            && self.read().class.is_none()
        {
            self.show(Some(class));
            self.mark_the_rest();
        }
        self.change(|state| state.has_loaded = true);
    }

    pub(in crate::components) async fn open_kept(self, id: String) {
        self.show(stored_class(&id).await);
        self.mark_the_rest();
    }

    /// The same download may be opened twice.
    pub(super) async fn stored_class_of(&self, name: &str, work: &Class) -> Option<MarkedClass> {
        if let Some(open) = self.read().class.as_ref().filter(|open| *open.work == *work) {
            return Some(open.clone());
        }
        let kept = self.read().kept.clone();
        for (id, heading) in kept {
            if heading.is_some_and(|own| own.name == name && own.reading == work.reading())
                && let Some(class) = stored_class(&id).await.filter(|own| *own.work == *work)
            {
                return Some(class);
            }
        }
        None
    }

    /// The oldest first, and the open one last.
    pub(super) async fn recent_classes(&self) -> Vec<MarkedClass> {
        const MOST: usize = 10;
        let mut classes = Vec::new();
        let kept = self.read().kept.clone();
        for (id, _) in kept.iter().take(MOST).rev().filter(|(id, _)| !self.is_open(id)) {
            classes.extend(stored_class(id).await);
        }
        classes.extend(self.read().class.clone());
        classes
    }

    async fn list_kept(&self) {
        let headings = class_database::headings().await.into_iter().rev();
        let kept = headings.map(|(id, text)| (id, Heading::read(&text))).collect();
        self.change(|state| state.kept = kept);
    }

    /// It does not redraw.
    pub(super) fn apply_and_store(&self, changes: Vec<Change>) {
        let mut state = self.wiring.state.borrow_mut();
        let Some(class) = &mut state.class else { return };
        let records: Vec<_> = changes.iter().map(Change::record).collect();
        changes.into_iter().for_each(|change| class.apply(change));
        let (handle, id) = (self.clone(), class.id.clone());
        spawn_local(async move {
            if class_database::write(&id, &records).await.is_err() {
                handle.change(|state| state.is_unsaved = true);
            }
        });
    }

    pub(in crate::components) fn store_whole(&self) {
        let state = self.read();
        let Some(class) = &state.class else { return };
        let (handle, id, records) = (self.clone(), class.id.clone(), class.records());
        spawn_local(async move {
            let outcome = class_database::write(&id, &records).await;
            handle.change(|state| state.is_unsaved = outcome.is_err());
            handle.list_kept().await;
            draft_database::ask_to_keep().await;
        });
    }

    pub(super) async fn erase(&self, id: &str) {
        if class_database::erase(id).await.is_err() {
            let why = "This browser would not delete it. Clear the site’s data in its settings.";
            self.change(|state| state.refusal = Some(InputError(why.into())));
        }
        self.list_kept().await;
    }

    pub(in crate::components) async fn delete(self, ids: Vec<String>) {
        let mut deleted = Vec::new();
        for id in ids {
            if self.is_open(&id) {
                self.close();
            }
            let records = class_database::read(&id).await;
            self.erase(&id).await;
            deleted.push((id, records));
        }
        self.change(|state| state.deleted.extend(deleted));
    }

    pub(in crate::components) async fn bring_back(self) {
        let deleted = self.read().deleted.clone();
        for (id, records) in &deleted {
            if class_database::write(id, records).await.is_ok() {
                self.change(|state| state.deleted.retain(|(other, _)| other != id));
            }
        }
        self.list_kept().await;
        if let Some((id, _)) = deleted.last().filter(|_| self.read().class.is_none()) {
            self.clone().open_kept(id.clone()).await;
        }
    }

    fn is_open(&self, id: &str) -> bool {
        self.read().class.as_ref().is_some_and(|class| class.id == id)
    }

    fn close(&self) {
        self.show(None);
        self.change(|state| state.source = None);
    }

    fn hear_of(&self, id: &str, records: &[Record]) {
        let changes = Change::among(records);
        if changes.len() < records.len() || records.is_empty() {
            let handle = self.clone();
            spawn_local(async move { handle.list_kept().await });
        }
        if !self.is_open(id) {
            return;
        }
        if records.is_empty() {
            return self.close();
        }
        // The tab that makes such a change does the marking.
        let unmarks = |own: &Change| {
            matches!(own, Change::Marking { .. } | Change::Verdicts { report: None, .. })
        };
        let mut state = self.wiring.state.borrow_mut();
        if changes.iter().any(unmarks) {
            state.pool = None;
        }
        if let Some(class) = &mut state.class {
            changes.into_iter().for_each(|change| class.apply(change));
            state.assignment = class.assignment.clone();
        }
        drop(state);
        self.note_progress();
    }
}

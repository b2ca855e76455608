//! Saving drafts, deleting them and bringing them back.

use std::rc::Rc;

use rules::storage::Store;
use text::{counted, quoted};

use super::WorkshopState;
use crate::workshop::{
    backup,
    draft::Draft,
    drafts::{Write, Written},
    record::Record,
};

const BACKUP_SETTLED: &str = "java-backup-settled";

pub(super) fn when_backup_was_settled(store: &dyn Store) -> Option<f64> {
    store.get(BACKUP_SETTLED).ok()??.parse().ok()
}

impl WorkshopState {
    pub(super) fn save(&mut self) {
        if self.program.is_submission {
            return;
        }
        let mut draft = Draft::clone(&self.program.draft);
        if draft.is_deleted {
            draft.is_deleted = false;
            self.notice = None;
            if self.drafts.kept().iter().any(|other| other.title() == draft.title()) {
                draft.name = format!("{} (earlier)", draft.title());
            }
        }
        self.program.draft = self.put(draft);
        self.note_opened();
        self.refusal = None;
        self.is_as_linked = false;
    }

    fn put(&mut self, mut draft: Draft) -> Rc<Draft> {
        draft.changed = (self.browser.now)().max(draft.changed + 1.0);
        let draft = Rc::new(draft);
        self.drafts.put(draft.clone());
        draft
    }

    pub(crate) fn next_write(&mut self) -> Option<Write> {
        self.drafts.next_write()
    }

    /// Where another tab's change stood in the way, this tab's goes on as a draft of its own.
    pub(crate) fn finish_write(&mut self, written: Written) {
        let Some(displaced) = self.drafts.finish_write(written) else { return };
        let copy = self.put(self.copy_of(&displaced));
        if !copy.is_deleted {
            self.notice = Some(format!(
                "Another tab has changed {} too. Its changes are left as they are, and these go on as {}.",
                quoted(displaced.title()),
                quoted(copy.title())
            ));
        }
        if self.program.draft.id == displaced.id {
            self.program.draft = copy;
            self.note_opened();
        }
    }

    fn copy_of(&self, draft: &Draft) -> Draft {
        let mut copy = draft.clone();
        copy.id = self.browser.new_id();
        copy.name = format!("{} (copy)", draft.title());
        copy
    }

    /// Another tab has stored or erased a draft.
    pub(crate) fn hear_of(&mut self, id: &str, record: Option<Record>) {
        self.drafts.hear_of(id, record);
        if self.program.draft.id == id
            && let Some(draft) = self.drafts.get(id)
        {
            if draft.is_deleted != self.program.draft.is_deleted {
                let title = quoted(draft.title());
                let deletion =
                    format!("Another tab has deleted {title}. Change it here to keep it.");
                self.notice = draft.is_deleted.then_some(deletion);
            }
            self.program.adopt(draft.clone());
        }
    }

    /// Whether closing the page now would lose something.
    pub(crate) fn prepare_to_close(&self) -> bool {
        let is_all_kept = self.drafts.leave_behind_what_is_unsaved();
        !is_all_kept || self.drafts.at_risk().next().is_some()
    }

    pub(crate) fn delete(&mut self, id: &str) {
        self.set_deleted(id, true);
        self.last_deleted = Some(id.to_owned());
        if self.program.draft.id == id {
            match self.drafts.kept().first() {
                Some(&latest) => self.open(latest.clone()),
                None => self.open_project((self.browser.shelf.blank)()),
            }
        }
    }

    /// The draft that was last deleted here, until it is brought back or erased.
    pub(crate) fn last_deleted(&self) -> Option<&Rc<Draft>> {
        self.drafts.get(self.last_deleted.as_ref()?).filter(|draft| draft.is_deleted)
    }

    pub(crate) fn restore(&mut self, id: &str) {
        let task = self.drafts.get(id).and_then(|draft| draft.task());
        let open = self.program.draft.clone();
        // Undoing Start again leaves no second draft, unless that has been worked on.
        if task.is_some_and(|task| open.is_work_on(&task))
            && open.is_as_it_started()
            && open.name.is_empty()
            && open.removed.is_empty()
            && open.id != id
        {
            self.drafts.erase(&open.id);
        }
        self.set_deleted(id, false);
        self.open_draft(id);
    }

    fn set_deleted(&mut self, id: &str, is_deleted: bool) {
        if let Some(draft) = self.drafts.get(id) {
            let mut draft = Draft::clone(draft);
            draft.is_deleted = is_deleted;
            self.put(draft);
        }
    }

    /// Deletes the open assignment's work, and opens its starter.
    pub(crate) fn start_again(&mut self) {
        let Some(task) = self.program.draft.task() else { return };
        self.delete(&self.program.draft.id.clone());
        self.open(Rc::new(Draft::starting(self.browser.new_id(), task)));
        self.save();
    }

    /// Erases the deleted drafts, and the open draft's removed files.
    pub(crate) fn erase_for_good(&mut self) {
        let ids: Vec<_> = self.drafts.deleted().iter().map(|draft| draft.id.clone()).collect();
        for id in ids {
            self.drafts.erase(&id);
        }
        if !self.program.draft.removed.is_empty() {
            Rc::make_mut(&mut self.program.draft).removed.clear();
            self.save();
        }
    }

    pub(crate) fn is_backup_due(&self) -> bool {
        let now = (self.browser.now)();
        backup::is_due(self.retention, &self.drafts.kept(), self.backup_settled, now)
    }

    /// The drafts have been saved to a file, or the student would rather not.
    pub(crate) fn settle_backup(&mut self) {
        let now = (self.browser.now)();
        self.backup_settled = Some(now);
        // If this fails, the next visit suggests it again.
        let _ = self.browser.local_storage.set(BACKUP_SETTLED, &now.to_string());
    }

    /// Nothing is overwritten: a draft that differs from its namesake here is added beside it.
    pub(crate) fn open_backup(&mut self, drafts: Vec<Draft>) {
        let total = drafts.len();
        let mut added = Vec::new();
        for draft in drafts {
            let is_same = |own: &&Rc<Draft>| {
                own.project == draft.project
                    && own.assignment == draft.assignment
                    && own.title().starts_with(draft.title())
            };
            if self.drafts.kept().iter().any(is_same) {
                continue;
            }
            let is_taken = self.drafts.get(&draft.id).is_some();
            let draft = Rc::new(if is_taken { self.copy_of(&draft) } else { draft });
            self.drafts.put(draft.clone());
            added.push(draft);
        }
        if let Some(latest) = added.first() {
            self.open(latest.clone());
        }
        self.notice = Some(match total - added.len() {
            0 => format!("{} opened. See Programs.", counted(total, "draft")),
            known => format!(
                "{} opened, and {known} already here. See Programs.",
                counted(added.len(), "draft")
            ),
        });
    }
}

//! The desk, tied to the browser's drafts and to the links that bring programs to it.

use std::rc::Rc;

use super::{
    desk::{Action, Desk},
    drafts::{self, Draft},
    examples::Example,
    project::Project,
    protocol::Request,
    review::Review,
    sharing::Parcel,
};
use crate::{
    checker::{class::Submission, report::Report},
    link::{
        AT, Link, PREDICT, SEED,
        java::{CODE, Cargo, JavaSettings, unloaded},
    },
    random::Seed,
    storage::Store,
    text::InputError,
};

/// What the workbench needs from the browser.
pub(crate) struct Surroundings {
    pub store: Box<dyn Store>,
    /// Milliseconds since 1970.
    pub now: fn() -> f64,
    pub fresh_seed: fn() -> Seed,
}

impl Surroundings {
    fn new_draft(&self, project: Project) -> Draft {
        Draft::new(format!("{:.0}-{}", (self.now)(), (self.fresh_seed)()), project)
    }
}

pub(crate) struct Workbench {
    surroundings: Surroundings,
    pub desk: Desk,
    /// Every draft that is saved, the latest first.
    pub drafts: Rc<Vec<Draft>>,
    /// The last draft to be deleted, until it is brought back.
    pub deleted: Option<Rc<Draft>>,
    /// Drafts whose last change could not be saved. They stay in the list for this visit.
    unsaved: Vec<Draft>,
    /// Why a link or some files could not be opened.
    pub refusal: Option<InputError>,
    /// Whether the program is still just as a link brought it.
    pub is_as_linked: bool,
}

impl Workbench {
    pub(crate) fn new(surroundings: Surroundings) -> Workbench {
        let last = drafts::last(&*surroundings.store);
        let draft = last.unwrap_or_else(|| surroundings.new_draft(Example::Dice.project()));
        Workbench {
            desk: Desk::new(draft),
            drafts: Rc::new(drafts::all(&*surroundings.store)),
            surroundings,
            deleted: None,
            unsaved: Vec::new(),
            refusal: None,
            is_as_linked: false,
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.unsaved.iter().any(|draft| draft.id == self.desk.draft.id)
    }

    /// Opens what a link brings, and runs it. It becomes a draft only when it is changed.
    pub(crate) fn follow(&mut self, link: &Link) -> Option<Request> {
        let (JavaSettings { cargo, seed, step, checks }, problems) = JavaSettings::read(link);
        let (project, input, case) = match cargo? {
            Cargo::Task(assignment) => {
                self.open_project(assignment.starter());
                self.desk.review =
                    Review { is_open: true, task: Some(assignment), ..Review::default() };
                self.is_as_linked = true;
                return None;
            }
            Cargo::Example(example) => (example.project(), Vec::new(), None),
            Cargo::Source(text) => (Project::of_source(&text), Vec::new(), None),
            Cargo::Packed(text) => match Parcel::unpack(&text) {
                Ok(Parcel { project, input, case }) => (project, input, case),
                Err(refusal) => {
                    self.refusal = Some(refusal);
                    return None;
                }
            },
        };
        self.open_project(project);
        self.is_as_linked = true;
        let seed = seed.unwrap_or_else(self.surroundings.fresh_seed).0;
        let step = step.or(link.is_on(PREDICT).then_some(0));
        let action = if checks { Action::Judge } else { Action::Start { seed, case, input, step } };
        problems.allow_a_run().then(|| self.desk.act(action))?
    }

    /// The link that repeats the program, its input, its draws and its step.
    pub(crate) fn link(&self, current: &Link) -> Link {
        let run = self.desk.current_run();
        let input = run.map(|run| run.input.clone()).unwrap_or_default();
        let case = run.and_then(|run| run.case.clone());
        let parcel = Parcel { project: self.desk.project().clone(), input, case };
        let mut link = unloaded(current);
        if let Some(run) = run {
            link = link.with(SEED, Some(Seed(run.seed)));
        }
        if let Some(stepping) = run.and_then(|run| run.stepping.as_ref()) {
            link = link.with_text(AT.name, stepping.at.to_string());
        }
        // Last, so that a link which is cut short is known to be.
        link.with(CODE, Some(parcel.packed()))
    }

    /// Runs the program afresh, with new draws unless the link has a seed.
    pub(crate) fn start(&mut self, seed: Option<Seed>, step: Option<u64>) -> Option<Request> {
        let seed = seed.unwrap_or_else(self.surroundings.fresh_seed).0;
        self.desk.act(Action::Start { seed, case: None, input: Vec::new(), step })
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Request> {
        let is_edit = matches!(action, Action::Edit(_));
        let request = self.desk.act(action);
        if is_edit {
            self.save();
        }
        request
    }

    pub(crate) fn open_project(&mut self, project: Project) {
        self.open(self.surroundings.new_draft(project));
    }

    /// The student's own files make a new draft at once.
    pub(crate) fn open_files(&mut self, opened: Result<Project, InputError>) {
        match opened {
            Ok(project) => {
                self.open_project(project);
                self.save();
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// Shows a student's work at one of its checks. It becomes a draft only if it is changed.
    pub(crate) fn open_submission(
        &mut self,
        Submission { name, files, .. }: Submission,
        report: Report,
        check: &str,
    ) -> Option<Request> {
        let project =
            Some(Project { files, ..Project::default() }).filter(|own| !own.files.is_empty())?;
        let (finding, mut draft) =
            (report.finding(check).cloned(), self.surroundings.new_draft(project));
        draft.name = name;
        self.open(draft);
        self.desk.review.is_open = true;
        self.desk.review.hear_report(report);
        self.desk.act(Action::ShowFailure(finding?))
    }

    pub(crate) fn open_draft(&mut self, id: &str) {
        if let Some(draft) = self.drafts.iter().find(|draft| draft.id == id).cloned() {
            // If this fails, the next visit opens the latest draft instead.
            let _ = draft.note_opened(&*self.surroundings.store);
            self.open(draft);
        }
    }

    fn open(&mut self, draft: Draft) {
        self.desk.open(draft);
        (self.refusal, self.is_as_linked) = (None, false);
    }

    pub(crate) fn delete(&mut self, id: &str) {
        self.deleted = self.drafts.iter().find(|draft| draft.id == id).cloned().map(Rc::new);
        drafts::delete(&*self.surroundings.store, id);
        self.unsaved.retain(|draft| draft.id != id);
        self.list_drafts();
        if self.desk.draft.id == id {
            match self.drafts.first() {
                Some(latest) => self.open(latest.clone()),
                None => self.open_project(Example::Blank.project()),
            }
        }
    }

    pub(crate) fn undelete(&mut self) {
        if let Some(draft) = self.deleted.take() {
            self.open(Rc::unwrap_or_clone(draft));
            self.save();
        }
    }

    /// Another tab has changed something.
    pub(crate) fn catch_up(&mut self) {
        self.list_drafts();
        let own = &self.desk.draft;
        let is_newer = |draft: &&Draft| draft.id == own.id && draft.changed > own.changed;
        if let Some(newer) = self.drafts.iter().find(is_newer) {
            self.desk.adopt(newer.clone());
        }
    }

    fn list_drafts(&mut self) {
        let mut saved = drafts::all(&*self.surroundings.store);
        saved.retain(|draft| self.unsaved.iter().all(|other| other.id != draft.id));
        self.drafts = Rc::new([self.unsaved.clone(), saved].concat());
    }

    fn save(&mut self) {
        let draft = Rc::make_mut(&mut self.desk.draft);
        draft.changed = (self.surroundings.now)().max(draft.changed + 1.0);
        self.unsaved.retain(|other| other.id != draft.id);
        if draft.save(&*self.surroundings.store).is_err() {
            self.unsaved.push(draft.clone());
        }
        // Reading every draft again would be too slow for each key.
        let listed = Rc::make_mut(&mut self.drafts);
        listed.retain(|other| other.id != draft.id);
        listed.insert(0, draft.clone());
        (self.refusal, self.is_as_linked) = (None, false);
    }
}

#[cfg(test)]
mod tests;

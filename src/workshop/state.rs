//! The open program, tied to the browser's drafts and to the links that bring programs to it.

mod keeping;
mod tasks;

use std::rc::Rc;

use java_protocol::{Conditions, Epoch, Reply, Request};
use project::{File, Project, chosen_files::ChosenFiles, decoding::Encoding};
use rules::{random::Seed, storage::Store};
use text::InputError;

use super::{
    backup::Retention,
    draft::Draft,
    drafts::Drafts,
    handout,
    open_program::{Action, Edit, OpenProgram},
    pad::PadChange,
    record::Record,
    sharing::{Parcel, SharedCase},
    shelf::Shelf,
    task::{Origin, Task},
};
use crate::link::{
    AT, Link, PREDICT, SEED,
    java::{CODE, Cargo, JavaSettings, unloaded},
};

const LAST_OPENED: &str = "java-last-draft";

/// What the workshop's state needs from the browser.
pub(crate) struct BrowserServices {
    pub local_storage: Rc<dyn Store>,
    /// What only this tab sees.
    pub tab_storage: Box<dyn Store>,
    /// Milliseconds since 1970.
    pub now: fn() -> f64,
    pub fresh_seed: fn() -> Seed,
    pub shelf: Shelf,
}

impl BrowserServices {
    fn new_id(&self) -> String {
        format!("{:.0}-{}", (self.now)(), (self.fresh_seed)())
    }

    fn last_opened(&self, drafts: &Drafts) -> Rc<Draft> {
        let opened_in = |store: &dyn Store| {
            drafts.get(&store.get(LAST_OPENED).ok()??).filter(|draft| !draft.is_deleted)
        };
        let last = self.stores().into_iter().find_map(opened_in);
        match last.or(drafts.kept().first().copied()) {
            Some(draft) => draft.clone(),
            None => Rc::new(Draft::new(self.new_id(), (self.shelf.first)())),
        }
    }

    /// This tab's own comes first, so that a reload shows what it showed.
    fn stores(&self) -> [&dyn Store; 2] {
        [&*self.tab_storage, &*self.local_storage]
    }
}

pub(crate) struct WorkshopState {
    browser: BrowserServices,
    pub program: OpenProgram,
    pub drafts: Drafts,
    pub retention: Retention,
    /// The id of the last draft to be deleted here.
    last_deleted: Option<String>,
    /// When the drafts were last saved to a file, or the suggestion to was put off.
    backup_settled: Option<f64>,
    /// Files that wait for their encoding to be chosen.
    pub undecoded: Option<Rc<ChosenFiles>>,
    /// Why a link or some files could not be opened.
    pub refusal: Option<InputError>,
    /// What was done that the student could not have expected.
    pub notice: Option<String>,
    /// Where the assignment that is being fetched comes from.
    awaited: Option<Origin>,
    /// Whether an assignment is on its way, with nothing of it to show yet.
    pub is_opening: bool,
    /// Whether the program is still just as a link brought it.
    pub is_as_linked: bool,
}

impl WorkshopState {
    /// Takes each id and record in the database of drafts.
    pub(crate) fn new(browser: BrowserServices, stored: Vec<(String, Record)>) -> WorkshopState {
        let drafts = Drafts::new(stored, browser.local_storage.clone(), browser.new_id());
        let draft = browser.last_opened(&drafts);
        let _ = browser.tab_storage.set(LAST_OPENED, &draft.id);
        let mut program = OpenProgram::new(draft);
        program.recognise();
        WorkshopState {
            program,
            drafts,
            retention: Retention::BestEffort,
            last_deleted: None,
            backup_settled: keeping::when_backup_was_settled(&*browser.local_storage),
            browser,
            undecoded: None,
            refusal: None,
            notice: None,
            awaited: None,
            is_opening: false,
            is_as_linked: false,
        }
    }

    /// Opens what a link brings, and runs it. It becomes a draft only when it is changed.
    pub(crate) fn follow(&mut self, link: &Link) -> Option<Request> {
        self.try_to_follow(link).unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            None
        })
    }

    fn try_to_follow(&mut self, link: &Link) -> Result<Option<Request>, InputError> {
        let (JavaSettings { cargo, seed, step, checks }, problems) = JavaSettings::read(link);
        let Parcel { project, input, case, clock, assignment, is_pad } = match cargo {
            // The page fetches it, and calls `expect_task`.
            None | Some(Cargo::Hosted(_) | Cargo::Exercise(_)) => return Ok(None),
            // The page has the class, and calls `open_submission`.
            Some(Cargo::Student { .. }) => return Ok(None),
            Some(Cargo::BuiltIn(which)) => {
                self.open_linked_task(Task::built_in(which));
                return Ok(None);
            }
            Some(Cargo::Handout(text)) => {
                self.open_linked_task(Task::new(Origin::Sent, handout::unpack(&text)?));
                return Ok(None);
            }
            Some(Cargo::Example(example)) => Parcel::of(example.project()),
            Some(Cargo::Source(text)) => Parcel::of(Project::of_source(&text)),
            Some(Cargo::Packed(text)) => Parcel::unpack(&text)?,
        };
        let mut draft = Draft::new(self.browser.new_id(), project);
        if let Some(assignment) = assignment {
            draft = draft.answering(Task { origin: Origin::Borrowed, assignment });
        }
        self.open(Rc::new(draft));
        self.is_as_linked = true;
        Ok(match case {
            _ if !problems.allow_a_run() => None,
            _ if checks => self.program.act(Action::Judge),
            Some(SharedCase { check }) => self.program.judge_and_show(check, step),
            None => {
                let seed = seed.unwrap_or_else(self.browser.fresh_seed).0;
                let conditions = Conditions { seed, clock: clock.unwrap_or_default(), is_pad };
                let step = step.or(link.is_on(PREDICT).then_some(0));
                self.program.act(Action::Start { conditions, input, step })
            }
        })
    }

    /// Whether following the link again would open the program as it is. An exercise's link opens
    /// the work on it, so Back can return to that.
    pub(crate) fn holds(&self, cargo: Option<&Cargo>) -> bool {
        let is_work_on_it = |task: Task| match (cargo, &task.origin) {
            (Some(Cargo::BuiltIn(which)), origin) => *origin == Origin::BuiltIn(*which),
            (Some(Cargo::Exercise(exercise)), Origin::Exercise(name)) => name == exercise.name,
            _ => false,
        };
        // What an earlier link brought may still be open, until the student's work takes its place.
        let is_as_linked = self.is_as_linked && !matches!(cargo, Some(Cargo::Student { .. }));
        is_as_linked || self.program.draft.task().is_some_and(is_work_on_it)
    }

    /// The link that repeats the program, its input, its draws, its clock and its step.
    pub(crate) fn link(&self, current: &Link) -> Result<Link, InputError> {
        let mut parcel = Parcel::of(self.program.project().clone());
        // The draft's, since the review's may be a teacher's whole copy.
        parcel.assignment = self.program.draft.assignment.clone().map(|task| task.assignment);
        let mut link = unloaded(current);
        if let Some(run) = self.program.current_run() {
            let Conditions { seed, clock, is_pad } = run.conditions.clone();
            if clock.is_cut_short {
                let why = "A link can hold 5,000 readings of the clock, and this run made more.";
                return Err(InputError(why.into()));
            }
            parcel.input = run.input.clone();
            parcel.is_pad = is_pad;
            let shown = self.program.review.shown.as_ref();
            parcel.case = shown.map(|failure| SharedCase { check: failure.check.clone() });
            parcel.clock = Some(clock).filter(|clock| !clock.readings.is_empty());
            link = link.with(SEED, Some(Seed(seed)));
            if let Some(stepping) = &run.stepping {
                link = link.with_text(AT.name, stepping.at.to_string());
            }
        }
        // Last, so that a link which is cut short is known to be.
        Ok(link.with(CODE, Some(parcel.packed())))
    }

    /// Runs the program afresh, with new draws unless the link has a seed.
    pub(crate) fn start(&mut self, seed: Option<Seed>, step: Option<u64>) -> Option<Request> {
        // The project holds the choice, so that it lasts while the student opens other files.
        if self.program.has_chosen_another()
            && let Some(label) = self.program.target().map(|target| target.label.clone())
        {
            self.act(Action::Edit(Edit::Main(label)));
        }
        let seed = seed.unwrap_or_else(self.browser.fresh_seed).0;
        let conditions = Conditions { seed, ..Conditions::default() };
        self.program.act(Action::Start { conditions, input: Vec::new(), step })
    }

    pub(crate) fn change_pad(&mut self, change: PadChange, seed: Option<Seed>) -> Option<Request> {
        self.act(Action::ChangePad(change, seed.unwrap_or_else(self.browser.fresh_seed).0))
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Request> {
        let before = self.program.draft.clone();
        let request = self.program.act(action);
        if !Rc::ptr_eq(&before, &self.program.draft) && before != self.program.draft {
            self.save();
        }
        request
    }

    pub(crate) fn hear(&mut self, epoch: Epoch, reply: Reply) -> Vec<Request> {
        let has_verdicts = epoch == self.program.epoch && matches!(reply, Reply::Judged(_));
        let requests = self.program.hear(epoch, reply);
        // A marker has not solved what a student handed in.
        if has_verdicts && !self.program.is_submission {
            self.note_success();
        }
        requests
    }

    pub(crate) fn open_project(&mut self, project: Project) {
        self.open(Rc::new(Draft::new(self.browser.new_id(), project)));
    }

    /// The student's own files make a new draft or join the open one, unless their encoding is in doubt.
    pub(crate) fn open_files(
        &mut self,
        chosen_files: Rc<ChosenFiles>,
        encoding: Option<&'static Encoding>,
    ) {
        match chosen_files.project(encoding) {
            Ok(project) if chosen_files.are_additions => {
                self.clear_news();
                self.act(Action::Edit(Edit::AddFiles(project.files)));
                self.notice = chosen_files.omission();
            }
            Ok(project) => {
                let draft = Draft::new(self.browser.new_id(), project);
                self.open(Rc::new(self.on_the_open_task(draft)));
                self.save();
                self.notice = chosen_files.omission();
            }
            Err(_) => {
                self.refusal = None;
                self.undecoded = Some(chosen_files);
            }
        }
    }

    /// Shows a student's work to its marker.
    pub(crate) fn open_submission(
        &mut self,
        name: String,
        mut files: Vec<File>,
        task: Option<Task>,
    ) {
        if files.is_empty() {
            files.push(File { name: "No files.txt".into(), text: "".into() });
        }
        let mut draft = Draft::new(self.browser.new_id(), Project { files, ..Project::default() });
        draft.name = name;
        self.program.open(Rc::new(draft));
        self.clear_news();
        self.program.take_as_submission(task);
    }

    pub(crate) fn unlock_submission(&mut self) {
        self.program.is_locked = false;
        self.notice = Some("What you change here is not kept, and changes no marks.".into());
    }

    /// Goes back to the marker's own program.
    pub(crate) fn close_submission(&mut self) {
        if self.program.is_submission {
            let refusal = self.refusal.take();
            self.open(self.browser.last_opened(&self.drafts));
            self.refusal = refusal;
        }
    }

    pub(crate) fn open_draft(&mut self, id: &str) {
        if let Some(draft) = self.drafts.get(id) {
            self.open(draft.clone());
        }
    }

    fn open(&mut self, draft: Rc<Draft>) {
        self.program.open(draft);
        self.program.recognise();
        if self.drafts.get(&self.program.draft.id).is_some() {
            self.note_opened();
        }
        self.clear_news();
    }

    /// Forgets what had to do with the last program.
    fn clear_news(&mut self) {
        self.awaited = None;
        self.is_opening = false;
        self.undecoded = None;
        self.refusal = None;
        self.notice = None;
        self.is_as_linked = false;
    }

    fn note_opened(&self) {
        for store in self.browser.stores() {
            // If this fails, the next visit opens the latest draft instead.
            let _ = store.set(LAST_OPENED, &self.program.draft.id);
        }
    }
}

#[cfg(test)]
mod tests;

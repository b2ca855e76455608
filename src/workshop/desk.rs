//! All that the workshop's page knows, and what each of its controls does.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    drafts::Draft,
    execution::Execution,
    mending::{Mending, mending},
    project::{File, Project},
    protocol::{
        Analysis, Ending, Entries, Epoch, Focus, Input, Move, Phase, Problem, ProblemKind, Reply,
        Request,
    },
    review::Review,
    scene::Place,
};
use crate::{
    checker::{
        report::{Case, Chance, Finding},
        sample::Sample,
    },
    text::InputError,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Edit(Edit),
    ChooseTab(usize),
    /// The lines that have breakpoints in the open file.
    SetBreakpoints(Vec<u32>),
    Reveal(Place),
    /// The student has stopped typing.
    Check,
    /// With the step to show, if it is to be stepped through.
    Start {
        seed: u64,
        case: Option<Case>,
        input: Vec<Input>,
        step: Option<u64>,
    },
    Stop,
    Wake,
    Send(Vec<Input>),
    GoTo(u64),
    Travel(Move),
    Refocus(Focus),
    StopStepping,
    DownloadOutput,
    /// Has the checker judge the program.
    Judge,
    ShowFailure(Finding),
    /// With a seed.
    Sample(Chance, u64),
}

/// A change to the draft.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// The open file's text, as the editor now has it.
    Text(String),
    Mend,
    AddFile(String),
    RemoveFile,
    RestoreFile,
    KeepWritten,
    Name(String),
    Main(String),
    Arguments(String),
    Call(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Desk {
    pub draft: Rc<Draft>,
    pub tab: usize,
    pub epoch: Epoch,
    /// Counts the times that the files were others, after which an editor's undo means nothing.
    pub generation: u32,
    /// Counts the changes of text that did not come from the editor.
    pub rewrites: u32,
    /// The place last asked for, and how many have been, so that asking again is a change too.
    pub revealed: Option<(Place, u32)>,
    /// Why the last file was not added.
    pub refusal: Option<InputError>,
    /// The file that the last edit removed.
    pub removed: Option<File>,
    /// Of the last files that compiled, so that the controls do not flicker during typing.
    pub entries: Rc<Entries>,
    /// What was last said of the files, and whether they are still the same.
    analysis: Rc<Analysis>,
    pub is_checked: bool,
    pub execution: Option<Execution>,
    pub review: Review,
    breakpoints: BTreeMap<usize, Vec<u32>>,
}

impl Desk {
    pub(crate) fn new(draft: Draft) -> Desk {
        Desk {
            draft: Rc::new(draft),
            tab: 0,
            epoch: 0,
            generation: 0,
            rewrites: 0,
            revealed: None,
            refusal: None,
            removed: None,
            entries: Rc::default(),
            analysis: Rc::default(),
            is_checked: false,
            execution: None,
            review: Review::default(),
            breakpoints: BTreeMap::new(),
        }
    }

    pub(crate) fn open(&mut self, draft: Draft) {
        *self = Desk { epoch: self.epoch + 1, generation: self.generation + 1, ..Desk::new(draft) };
    }

    /// Takes the draft as another tab has left it.
    pub(crate) fn adopt(&mut self, draft: Draft) {
        self.tab = self.tab.min(draft.project.files.len() - 1);
        self.draft = Rc::new(draft);
        self.rewrites += 1;
        self.outdate();
    }

    pub(crate) fn project(&self) -> &Project {
        &self.draft.project
    }

    pub(crate) fn text(&self) -> &str {
        &self.project().files[self.tab].text
    }

    /// The run's own comes first.
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.execution
            .as_ref()
            .and_then(Execution::problem)
            .into_iter()
            .chain(&self.analysis.problems)
    }

    /// Offered only where the open file has an error that it may be the cause of.
    pub(crate) fn mending(&self) -> Option<Mending> {
        let is_here = |problem: &Problem| {
            problem.kind == ProblemKind::Error
                && problem.place.is_some_and(|place| place.file == self.tab)
        };
        self.analysis.problems.iter().any(is_here).then(|| mending(self.text()))?
    }

    pub(crate) fn breakpoints(&self) -> Vec<(usize, u32)> {
        self.breakpoints
            .iter()
            .flat_map(|(&file, lines)| lines.iter().map(move |&line| (file, line)))
            .collect()
    }

    pub(crate) fn breakpoints_here(&self) -> &[u32] {
        self.breakpoints.get(&self.tab).map_or(&[], Vec::as_slice)
    }

    /// As `javac` writes a place: `Game.java:7`.
    pub(crate) fn name_of(&self, place: Place) -> String {
        let name = self.project().files.get(place.file).map_or("", File::base_name);
        format!("{name}:{}", place.line)
    }

    /// The code to highlight: the step that is shown, or else where the run came to grief.
    pub(crate) fn pointed_at(&self) -> Option<Place> {
        let run = self.execution.as_ref().filter(|run| !run.is_stale)?;
        match run.scene() {
            Some(scene) => scene.place,
            None if run.is_live() => None,
            None => self.first_error().or_else(|| run.problem()?.place),
        }
    }

    fn first_error(&self) -> Option<Place> {
        self.problems().find(|problem| problem.kind != ProblemKind::Hint)?.place
    }

    /// The run, unless the code has changed since or never ran.
    pub(crate) fn current_run(&self) -> Option<&Execution> {
        self.execution.as_ref().filter(|run| !run.is_stale && run.steps > 0)
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::ChooseTab(tab) => self.tab = tab.min(self.project().files.len() - 1),
            Action::SetBreakpoints(lines) => drop(self.breakpoints.insert(self.tab, lines)),
            Action::Reveal(place) => self.reveal(place),
            Action::Check => return Some(Request::Check(self.project().clone())),
            Action::Start { seed, case, input, step } => {
                self.interrupt();
                self.review.is_open = false;
                self.execution = Some(Execution::new(seed, case.clone(), input, step));
                return Some(Request::Start { project: self.project().clone(), seed, case });
            }
            Action::Judge => {
                self.interrupt();
                (self.review.is_open, self.review.is_checking) = (true, true);
                return Some(Request::Judge(self.project().files.clone()));
            }
            Action::ShowFailure(finding) => {
                let case = finding.case.clone()?;
                let (input, step) =
                    (case.input.iter().cloned().map(Input::Line).collect(), case.step);
                let request =
                    self.act(Action::Start { seed: 0, case: Some(case), input, step: Some(step) });
                self.review.shown = Some(finding);
                return request;
            }
            Action::Sample(chance, seed) => {
                self.interrupt();
                self.review.sample = Some(Sample::new(chance, seed));
                return self.review.next_batch(&self.project().files);
            }
            Action::DownloadOutput => return Some(Request::Download),
            Action::Stop => return self.run()?.stop(),
            Action::Wake => return self.run()?.wake(),
            Action::Send(input) => return self.run()?.queue(input),
            Action::GoTo(step) => return self.run()?.go_to(step),
            Action::Travel(to) => return self.run()?.travel(to),
            Action::Refocus(focus) => {
                self.run()?.stepping.as_mut()?.focus = focus;
                return self.run()?.refresh();
            }
            Action::StopStepping => self.run()?.stepping = None,
        }
        None
    }

    /// Gives up whatever the engine was doing, for something else.
    fn interrupt(&mut self) {
        self.epoch += 1;
        self.execution = None;
        (self.review.is_checking, self.review.shown, self.review.sample) = (false, None, None);
    }

    fn run(&mut self) -> Option<&mut Execution> {
        self.execution.as_mut().filter(|run| !run.is_stale)
    }

    fn reveal(&mut self, place: Place) {
        if place.file < self.project().files.len() {
            self.tab = place.file;
            self.revealed = Some((place, self.revealed.map_or(0, |(_, count)| count + 1)));
        }
    }

    fn edit(&mut self, edit: Edit) {
        let written = self.execution.as_ref().map(|run| run.written().to_vec()).unwrap_or_default();
        self.rewrites += u32::from(matches!(edit, Edit::Mend | Edit::KeepWritten));
        self.refusal = None;
        let removed = self.removed.take();
        let draft = Rc::make_mut(&mut self.draft);
        let project = &mut draft.project;
        match edit {
            Edit::Name(name) => return draft.name = name,
            Edit::Text(text) => project.set_text(self.tab, text),
            Edit::Mend => {
                if let Some(mended) = mending(&project.files[self.tab].text) {
                    project.set_text(self.tab, mended.text);
                }
            }
            Edit::AddFile(name) => match project.add_file(&name) {
                Ok(()) => self.tab = project.files.len() - 1,
                Err(refusal) => return self.refusal = Some(refusal),
            },
            Edit::RemoveFile if project.files.len() == 1 => return,
            Edit::RemoveFile => {
                self.removed = Some(project.files.remove(self.tab));
                self.tab = self.tab.min(project.files.len() - 1);
                self.generation += 1;
                self.breakpoints.clear();
                self.analysis = Rc::default();
            }
            Edit::RestoreFile => removed.into_iter().for_each(|file| project.put_file(file)),
            Edit::KeepWritten => written.into_iter().for_each(|file| project.put_file(file)),
            Edit::Main(class) => project.main = class,
            Edit::Arguments(arguments) => project.arguments = arguments,
            Edit::Call(call) => project.call = call,
        }
        self.outdate();
    }

    fn outdate(&mut self) {
        self.epoch += 1;
        self.is_checked = false;
        self.review.outdate();
        if let Some(run) = &mut self.execution {
            run.outdate();
        }
    }

    /// The engine has died, and its run with it.
    pub(crate) fn lose_engine(&mut self) {
        self.outdate();
    }

    pub(crate) fn hear(&mut self, epoch: Epoch, reply: Reply) -> Option<Request> {
        match reply {
            _ if epoch != self.epoch => None,
            Reply::Checked(analysis) => {
                if let Some(entries) = &analysis.entries {
                    self.entries = Rc::new(entries.clone());
                }
                (self.analysis, self.is_checked) = (Rc::new(analysis), true);
                None
            }
            Reply::Progress { phase, steps, console } => {
                let phase = self.with_refusal_named(phase);
                let request = self.run()?.hear_progress(phase, steps, console);
                self.show_first_error();
                request
            }
            Reply::Scene(scene) => {
                let was_at = self.run()?.scene().map(|scene| scene.step);
                let moved_to = scene
                    .as_ref()
                    .filter(|scene| Some(scene.step) != was_at)
                    .and_then(|scene| scene.place);
                self.tab = moved_to.map_or(self.tab, |place| place.file);
                self.run()?.hear_scene(scene.map(|scene| *scene))
            }
            Reply::Judged(report) => {
                self.review.hear_report(report);
                None
            }
            Reply::Sampled(batch) => {
                self.review.sample.as_mut()?.add(batch);
                self.review.next_batch(&self.project().files)
            }
            Reply::Ready | Reply::Output(_) => None,
        }
    }

    /// Valid Java that does not run here is not said to have failed to compile.
    fn with_refusal_named(&self, phase: Phase) -> Phase {
        match self.analysis.problems.iter().find(|problem| problem.kind == ProblemKind::Unsupported)
        {
            Some(refusal) if phase == Phase::Ended(Ending::NotCompiled) => {
                Phase::Ended(Ending::Unsupported(refusal.message.clone()))
            }
            _ => phase,
        }
    }

    fn show_first_error(&mut self) {
        let has_ended =
            self.execution.as_ref().is_some_and(|run| !run.is_live() && run.stepping.is_none());
        if let Some(place) = self.pointed_at().filter(|_| has_ended) {
            self.tab = place.file;
        }
    }
}

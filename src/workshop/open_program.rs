//! The program that is open, with its run and its checks, and what each control does to it.

mod action;
mod checking;
mod code_pad;
mod editing;
mod hearing;

use std::{collections::BTreeMap, rc::Rc};

pub(crate) use action::{Action, Edit, EditorCommand};
use java_protocol::{
    Analysis, Entries, Epoch, Problem, ProblemKind, Request, Target, assistance::Cure,
    scene::SourceRange,
};
use project::{
    File, Project,
    mending::{Mending, mending},
};
use text::InputError;

use super::{
    draft::Draft,
    execution::{Execution, Stepping},
    given,
    pad::Pad,
    review::Review,
};

/// What is shown beside the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Task,
    Verdicts,
    /// With the drawing of memory, while stepping.
    Output,
}

/// What has the screen, where there is room for only one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Front {
    Code,
    /// The drawing of memory, while stepping.
    Picture,
    /// The chosen [`Pane`].
    Pane,
}

/// Stays with a file while others come and go, and while its name changes.
pub(crate) type FileKey = u32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenProgram {
    pub draft: Rc<Draft>,
    pub tab: usize,
    pub pane: Pane,
    front: Front,
    pub epoch: Epoch,
    /// Counts the drafts that have been opened.
    pub generation: u32,
    /// One for each of the project's files.
    file_keys: Vec<FileKey>,
    next_file_key: FileKey,
    /// Counts the changes of text that did not come from the editor.
    pub rewrites: u32,
    /// Whether the last of them was another tab's, which is not for this one to undo.
    pub is_rewritten_elsewhere: bool,
    /// The place last asked for, and how many have been, so that asking again is a change too.
    pub revealed: Option<(SourceRange, u32)>,
    /// The same for what the editor was last asked to do.
    pub command: Option<(EditorCommand, u32)>,
    /// Why the last change was not made.
    pub refusal: Option<InputError>,
    /// Whether to point out the last of the draft's removed files.
    pub shows_removal: bool,
    /// Of the last files that compiled, so that the controls do not flicker during typing.
    pub entries: Rc<Entries>,
    /// What was last said of the files, and whether they are still the same.
    analysis: Rc<Analysis>,
    pub is_checked: bool,
    pub execution: Option<Execution>,
    pub review: Review,
    pub pad: Pad,
    /// Whether it is a student's work that is being marked, which only its class may store.
    pub is_submission: bool,
    /// Whether it is to stay as it was handed in.
    pub is_locked: bool,
    breakpoints: BTreeMap<FileKey, Vec<u32>>,
}

impl OpenProgram {
    pub(crate) fn new(draft: Rc<Draft>) -> OpenProgram {
        let file_count = draft.project.files.len() as FileKey;
        let task = draft.task();
        OpenProgram {
            draft,
            tab: 0,
            pane: if task.is_some() { Pane::Task } else { Pane::Output },
            front: if task.is_some() { Front::Pane } else { Front::Code },
            epoch: 0,
            generation: 0,
            file_keys: (0..file_count).collect(),
            next_file_key: file_count,
            rewrites: 0,
            is_rewritten_elsewhere: false,
            revealed: None,
            command: None,
            refusal: None,
            shows_removal: false,
            entries: Rc::default(),
            analysis: Rc::default(),
            is_checked: false,
            execution: None,
            review: Review { is_task_known: task.is_some(), task, ..Review::default() },
            pad: Pad::default(),
            is_submission: false,
            is_locked: false,
            breakpoints: BTreeMap::new(),
        }
    }

    pub(crate) fn open(&mut self, draft: Rc<Draft>) {
        *self = OpenProgram {
            epoch: self.epoch + 1,
            generation: self.generation + 1,
            ..OpenProgram::new(draft)
        };
    }

    pub(crate) fn file_key(&self) -> FileKey {
        self.file_keys[self.tab]
    }

    fn index_of(&self, key: FileKey) -> Option<usize> {
        self.file_keys.iter().position(|&own| own == key)
    }

    pub(crate) fn project(&self) -> &Project {
        &self.draft.project
    }

    pub(crate) fn text(&self) -> &str {
        &self.project().files[self.tab].text
    }

    /// Whether a file is one that the assignment provides, which cannot be changed.
    pub(crate) fn is_given(&self, index: usize) -> bool {
        let file = &self.project().files[index];
        self.review.task.as_ref().is_some_and(|task| given::is_given(&task.assignment, file))
    }

    pub(crate) fn is_read_only(&self, index: usize) -> bool {
        self.is_locked || self.is_given(index)
    }

    /// A file that was lent on a guess may be unwanted.
    pub(crate) fn can_remove_file(&self) -> bool {
        self.project().files.len() > 1 && !(self.review.is_task_known && self.is_given(self.tab))
    }

    /// Those that have something to show.
    pub(crate) fn panes(&self) -> Vec<Pane> {
        let has_verdicts =
            self.review.has_begun() || self.pane == Pane::Verdicts || self.is_submission;
        let has_task = self.review.task.is_some() && (self.review.is_task_known || has_verdicts);
        let panes = [
            (Pane::Task, has_task),
            (Pane::Verdicts, has_task || has_verdicts),
            (Pane::Output, true),
        ];
        panes.into_iter().filter_map(|(pane, is_offered)| is_offered.then_some(pane)).collect()
    }

    pub(crate) fn front(&self) -> Front {
        if self.front == Front::Picture && self.drawing().is_none() {
            Front::Code
        } else {
            self.front
        }
    }

    fn show_pane(&mut self, pane: Pane) {
        (self.pane, self.front) = (pane, Front::Pane);
    }

    fn show_picture(&mut self) {
        (self.pane, self.front) = (Pane::Output, Front::Picture);
    }

    /// The run's own comes first.
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.execution
            .as_ref()
            .and_then(Execution::problem)
            .into_iter()
            .chain(&self.analysis.problems)
    }

    /// Whether the text has changed, or the open file is not one of those that were looked at.
    pub(crate) fn needs_check(&self) -> bool {
        let is_java = self.project().files[self.tab].is_java();
        !self.is_checked || (is_java && !self.analysis.files.contains(&self.tab))
    }

    /// What Run would start.
    pub(crate) fn target(&self) -> Option<&Target> {
        self.entries.chosen_in(&self.project().main, self.tab)
    }

    /// Whether the open file has a class to run, other than the one that was last started.
    pub(crate) fn has_chosen_another(&self) -> bool {
        self.target() != self.entries.chosen(&self.project().main)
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
        let lines_of = |(file, key)| {
            self.breakpoints.get(key).into_iter().flatten().map(move |&line| (file, line))
        };
        self.file_keys.iter().enumerate().flat_map(lines_of).collect()
    }

    pub(crate) fn breakpoints_here(&self) -> &[u32] {
        self.breakpoints.get(&self.file_key()).map_or(&[], Vec::as_slice)
    }

    /// As `javac` writes a place: `Game.java:7`.
    pub(crate) fn name_of(&self, place: SourceRange) -> String {
        let name = self.project().files.get(place.file).map_or("", File::base_name);
        format!("{name}:{}", place.line)
    }

    /// The code to highlight: the step that is shown, or else where the run came to grief.
    pub(crate) fn pointed_at(&self) -> Option<SourceRange> {
        let run = self.execution.as_ref().filter(|run| !run.is_stale)?;
        match run.scene() {
            Some(scene) => scene.place,
            None if run.is_live() => None,
            None if run.has_not_compiled() => self.first_error(),
            None => run.problem()?.place,
        }
    }

    fn first_error(&self) -> Option<SourceRange> {
        self.problems().find(|problem| problem.kind != ProblemKind::Hint)?.place
    }

    /// The run, unless the code has changed since or never ran.
    pub(crate) fn current_run(&self) -> Option<&Execution> {
        self.execution.as_ref().filter(|run| run.is_current())
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::ChooseTab(tab) => self.tab = tab.min(self.project().files.len() - 1),
            Action::ChoosePane(pane) => self.show_pane(pane),
            Action::ShowCode => self.front = Front::Code,
            Action::ShowPicture => self.show_picture(),
            Action::SetBreakpoints(file, lines) => drop(self.breakpoints.insert(file, lines)),
            Action::DismissRemoval => self.shows_removal = false,
            Action::Reveal(place) => self.reveal(place),
            Action::Command(command) => self.command(command),
            Action::Cure(cure) => self.cure(cure),
            Action::ShowPad => self.show_pad(),
            Action::HidePad => self.pad.is_shown = Some(false),
            Action::ChangePad(change, seed) => return self.change_pad(change, seed),
            Action::Check => return Some(Request::Check(self.project().clone(), self.tab)),
            Action::Start { conditions, input, step } => {
                self.interrupt();
                match step {
                    Some(_) => self.show_picture(),
                    None => self.show_pane(Pane::Output),
                }
                let pace =
                    self.execution.insert(Execution::new(conditions.clone(), input, step)).pace();
                return Some(Request::Start { project: self.project().clone(), conditions, pace });
            }
            Action::Judge => return self.judge(),
            Action::JudgeAndShow(check) => return self.judge_and_show(check, None),
            Action::ShowFailure(finding) => return self.show_failure(finding, None),
            Action::Sample(finding, seed) => return self.sample(&finding, seed),
            Action::DownloadOutput => return Some(Request::Download),
            Action::Stop => return self.run()?.stop(),
            Action::Wake => return self.run()?.wake(),
            Action::Send(input) => return self.run()?.queue(input),
            Action::GoTo(step) => {
                if self.run()?.stepping.is_none() {
                    self.show_picture();
                }
                return self.run()?.go_to(step);
            }
            Action::Travel(to) => {
                // The code pad's drawing leads into the stepper too.
                let run = self.run()?;
                let at = run.last_step();
                run.stepping.get_or_insert_with(|| Stepping::at(at));
                return run.travel(to);
            }
            Action::Refocus(focus) if self.execution.as_ref()?.stepping.is_none() => {
                self.pad.focus = focus;
                return self.draw_pad();
            }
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
        self.review.interrupt();
    }

    fn run(&mut self) -> Option<&mut Execution> {
        self.execution.as_mut().filter(|run| !run.is_stale)
    }

    fn reveal(&mut self, place: SourceRange) {
        if place.file < self.project().files.len() {
            self.tab = place.file;
            self.front = Front::Code;
            self.revealed = Some((place, self.revealed.map_or(0, |(_, count)| count + 1)));
        }
    }

    fn command(&mut self, command: EditorCommand) {
        self.command = Some((command, self.command.map_or(0, |(_, count)| count + 1)));
    }

    /// Its places are only right for the text that was checked.
    fn cure(&mut self, cure: Cure) {
        let is_offered = self.problems().any(|problem| problem.cure.as_ref() == Some(&cure));
        if let Some(first) = cure.replacements.first().filter(|_| is_offered && self.is_checked) {
            self.tab = first.place.file;
            self.edit(Edit::Replace(cure.replacements));
            self.command(EditorCommand::Focus);
        }
    }

    fn outdate(&mut self) {
        self.pad.outdate();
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
}

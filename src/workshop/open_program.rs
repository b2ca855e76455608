//! The program that is open, with its run and its checks, and what each control does to it.

use std::{collections::BTreeMap, rc::Rc};

use java_protocol::{
    Analysis, Conditions, Entries, Epoch, Focus, Input, Jump, Problem, ProblemKind, Reply, Request,
    RunEnding, RunPhase, Target,
    scene::{Scene, SourceRange},
};
use marking::report::{Chance, Finding};
use project::{
    File, Project,
    mending::{Mending, mending},
};
use text::InputError;

use super::{draft::Draft, execution::Execution, review::Review, sample::Sample};

/// Stays with a file while others come and go, and while its name changes.
pub(crate) type FileKey = u32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Edit(Edit),
    ChooseTab(usize),
    /// The lines that have breakpoints in a file.
    SetBreakpoints(FileKey, Vec<u32>),
    DismissRemoval,
    Reveal(SourceRange),
    /// The student has stopped typing.
    Check,
    /// With the step to show, if it is to be stepped through.
    Start {
        conditions: Conditions,
        input: Vec<Input>,
        step: Option<u64>,
    },
    Stop,
    Wake,
    Send(Vec<Input>),
    GoTo(u64),
    Travel(Jump),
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
    /// A file's text, as the editor now has it.
    Text(FileKey, String),
    Mend,
    AddFile(String),
    RemoveFile,
    /// With an index into the draft's removed files.
    RestoreFile(usize),
    KeepWritten,
    Name(String),
    Main(String),
    Arguments(String),
    Call(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenProgram {
    pub draft: Rc<Draft>,
    pub tab: usize,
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
    /// Why the last file was not added.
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
    breakpoints: BTreeMap<FileKey, Vec<u32>>,
}

impl OpenProgram {
    pub(crate) fn new(draft: Rc<Draft>) -> OpenProgram {
        let file_count = draft.project.files.len() as FileKey;
        let task = draft.task();
        OpenProgram {
            draft,
            tab: 0,
            epoch: 0,
            generation: 0,
            file_keys: (0..file_count).collect(),
            next_file_key: file_count,
            rewrites: 0,
            is_rewritten_elsewhere: false,
            revealed: None,
            refusal: None,
            shows_removal: false,
            entries: Rc::default(),
            analysis: Rc::default(),
            is_checked: false,
            execution: None,
            review: Review { is_open: task.is_some(), task, ..Review::default() },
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

    /// Takes the draft as another tab has left it.
    pub(crate) fn adopt(&mut self, draft: Rc<Draft>) {
        let before = std::mem::replace(&mut self.draft, draft);
        self.shows_removal &= before.removed == self.draft.removed;
        if before.project != self.draft.project {
            self.follow_files(&before.project.files);
            self.rewrites += 1;
            self.is_rewritten_elsewhere = true;
            self.outdate();
        }
    }

    /// Gives each file the key that it had, and keeps the same one open if it is still there.
    fn follow_files(&mut self, before: &[File]) {
        let open_key = self.file_key();
        let keys_before = std::mem::take(&mut self.file_keys);
        let draft = self.draft.clone();
        let files = &draft.project.files;
        let is_gone = |old: &File| files.iter().all(|file| file.name != old.name);
        for (index, file) in files.iter().enumerate() {
            let was_renamed = before.len() == files.len() && is_gone(&before[index]);
            let key = match before.iter().position(|old| old.name == file.name) {
                Some(place) => keys_before[place],
                None if was_renamed => keys_before[index],
                None => {
                    self.next_file_key += 1;
                    self.next_file_key - 1
                }
            };
            self.file_keys.push(key);
        }
        self.tab = self.index_of(open_key).unwrap_or(self.tab.min(files.len() - 1));
        if !self.file_keys.starts_with(&keys_before) {
            // Its places count the files as they were.
            self.analysis = Rc::default();
            self.entries = Rc::default();
        }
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
            Action::SetBreakpoints(file, lines) => drop(self.breakpoints.insert(file, lines)),
            Action::DismissRemoval => self.shows_removal = false,
            Action::Reveal(place) => self.reveal(place),
            Action::Check => return Some(Request::Check(self.project().clone(), self.tab)),
            Action::Start { conditions, input, step } => {
                self.interrupt();
                self.review.is_open = false;
                let pace =
                    self.execution.insert(Execution::new(conditions.clone(), input, step)).pace();
                return Some(Request::Start { project: self.project().clone(), conditions, pace });
            }
            Action::Judge => {
                self.interrupt();
                self.review.is_open = true;
                self.review.is_checking = true;
                return Some(Request::Judge(self.project().files.clone()));
            }
            Action::ShowFailure(finding) => {
                let case = finding.case.clone()?;
                let input = case.input.iter().cloned().map(Input::Line).collect();
                let step = Some(case.step);
                let conditions = Conditions { case: Some(case), ..Conditions::default() };
                let request = self.act(Action::Start { conditions, input, step });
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
        self.review.is_checking = false;
        self.review.shown = None;
        self.review.sample = None;
    }

    fn run(&mut self) -> Option<&mut Execution> {
        self.execution.as_mut().filter(|run| !run.is_stale)
    }

    fn reveal(&mut self, place: SourceRange) {
        if place.file < self.project().files.len() {
            self.tab = place.file;
            self.revealed = Some((place, self.revealed.map_or(0, |(_, count)| count + 1)));
        }
    }

    fn edit(&mut self, edit: Edit) {
        let before = self.draft.clone();
        let is_typing = matches!(edit, Edit::Text(..));
        self.refusal = self.apply(edit).err();
        if self.draft.removed != before.removed {
            self.shows_removal = self.draft.removed.len() >= before.removed.len();
        }
        if self.draft.project == before.project {
            return;
        }
        if !is_typing {
            self.rewrites += 1;
            self.is_rewritten_elsewhere = false;
        }
        self.outdate();
    }

    fn apply(&mut self, edit: Edit) -> Result<(), InputError> {
        let draft = Rc::make_mut(&mut self.draft);
        match edit {
            Edit::Name(name) => draft.name = name,
            Edit::Main(label) => {
                let target = self.entries.targets.iter().find(|target| target.label == label);
                self.tab = target.map_or(self.tab, |target| target.file);
                draft.project.main = label;
            }
            Edit::Arguments(arguments) => draft.project.arguments = arguments,
            Edit::Call(call) => draft.project.call = call,
            Edit::Text(key, text) => {
                if let Some(index) = self.file_keys.iter().position(|&own| own == key) {
                    draft.project.set_text(index, text);
                }
            }
            Edit::Mend => {
                if let Some(mended) = mending(&draft.project.files[self.tab].text) {
                    draft.project.set_text(self.tab, mended.text);
                }
            }
            Edit::AddFile(name) => {
                self.tab = self.change_files(|draft| draft.project.add_file(&name))?;
            }
            Edit::RemoveFile if draft.project.files.len() == 1 => {}
            Edit::RemoveFile => {
                let tab = self.tab;
                self.change_files(|draft| draft.remove_file(tab));
            }
            Edit::RestoreFile(index) => {
                if let Some(file) = draft.removed.get(index).cloned() {
                    self.tab = self.change_files(|draft| draft.put_file(file))?;
                }
            }
            Edit::KeepWritten => {
                let written = self.execution.as_ref().map(|run| run.written().to_vec());
                for file in written.unwrap_or_default() {
                    self.change_files(|draft| draft.put_file(file))?;
                }
            }
        }
        Ok(())
    }

    fn change_files<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let before = self.draft.clone();
        let result = change(Rc::make_mut(&mut self.draft));
        self.follow_files(&before.project.files);
        result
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

    pub(crate) fn hear(&mut self, epoch: Epoch, reply: Reply) -> Vec<Request> {
        match reply {
            _ if epoch != self.epoch => Vec::new(),
            Reply::Checked(analysis) => {
                if let Some(entries) = &analysis.entries {
                    self.entries = Rc::new(entries.clone());
                }
                self.analysis = Rc::new(analysis);
                self.is_checked = true;
                Vec::new()
            }
            Reply::Progress(mut progress) => {
                progress.phase = self.with_refusal_named(progress.phase);
                let Some(run) = self.run() else { return Vec::new() };
                let requests = run.hear_progress(*progress);
                self.show_first_error();
                requests
            }
            Reply::Scene(scene) => Vec::from_iter(self.hear_scene(scene.map(|scene| *scene))),
            Reply::Judged(report) => {
                self.review.hear_report(report);
                Vec::new()
            }
            Reply::Sampled(batch) => {
                let Some(sample) = &mut self.review.sample else { return Vec::new() };
                sample.add(batch);
                Vec::from_iter(self.review.next_batch(&self.project().files))
            }
            Reply::Ready | Reply::Output(_) => Vec::new(),
        }
    }

    fn hear_scene(&mut self, scene: Option<Scene>) -> Option<Request> {
        let was_at = self.run()?.scene().map(|scene| scene.step);
        if let Some(scene) = &scene
            && Some(scene.step) != was_at
            && let Some(place) = scene.place
        {
            self.tab = place.file;
        }
        self.run()?.hear_scene(scene)
    }

    /// Valid Java that does not run here is not said to have failed to compile.
    fn with_refusal_named(&self, phase: RunPhase) -> RunPhase {
        match self.analysis.problems.iter().find(|problem| problem.kind == ProblemKind::Unsupported)
        {
            Some(refusal) if phase == RunPhase::Ended(RunEnding::NotCompiled) => {
                RunPhase::Ended(RunEnding::Unsupported(refusal.message.clone()))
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

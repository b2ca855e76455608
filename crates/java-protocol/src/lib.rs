//! What the page and the engine's worker say to each other.
//!
//! The page asks for each slice of a run. So output cannot pile up faster than it is shown, and to
//! stop a program is only to stop asking.

pub mod assistance;
pub mod clock_record;
pub mod scene;
pub mod test_results;

use marking::{
    assignment::Assignment,
    rehearsal::{Mistake, Rehearsal, Suggestions},
    report::{Case, Report, Tally},
};
use project::{File, Project};
use serde::{Deserialize, Serialize};

use crate::{
    assistance::{Answer, Cure, Query},
    clock_record::ClockRecord,
    scene::{ConsoleLines, Scene, SourceRange},
    test_results::TestLine,
};

/// Counts the page's edits and runs. A reply carries its request's, so a late one can be dropped.
pub type Epoch = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// With the index of the file that is open.
    Check(Project, usize),
    /// Each is answered, in turn, whatever its epoch.
    Query(Project, Query),
    Start {
        project: Project,
        conditions: Conditions,
        pace: Pace,
    },
    Resume(Option<Input>, Pace),
    Stop,
    Show {
        from: u64,
        to: Jump,
        focus: Focus,
    },
    Download,
    Judge(Assignment, Vec<File>),
    /// Asks for the report on work that cannot be judged, for this reason.
    LeaveUnjudged(Assignment, String),
    /// Starts the run that shows a failure. Its steps are counted from the first of the case's.
    Repeat {
        assignment: Assignment,
        project: Project,
        case: Case,
    },
    /// Runs the chart that a check offers.
    Sample {
        assignment: Assignment,
        files: Vec<File>,
        check: String,
        seed: u64,
        trials: u64,
    },
    Rehearse(Assignment),
    MakeStarter(Assignment),
    SuggestChecks(Assignment),
}

/// All that decides a run, besides its files and its input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub seed: u64,
    pub clock: ClockRecord,
    /// Whether to run the code pad's lines even where a class could be run.
    pub is_pad: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    RealTime,
    /// The run is only there to be stepped through, so it does not sleep, and stops some way past
    /// the step that is shown.
    AheadOf(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Line(String),
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Jump {
    Stay,
    Over,
    Out,
    /// Each breakpoint is a file's index and a line.
    ToBreakpoint {
        is_back: bool,
        breakpoints: Vec<(usize, u32)>,
    },
    /// To the nearest step that began a line of output.
    ToOutput {
        is_back: bool,
    },
    /// No frame means a static field.
    ToLastChange {
        frame: Option<usize>,
        name: String,
    },
}

/// Which part of a large stack or heap to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    /// The outermost frame to draw. By default the innermost frames are drawn.
    pub first_frame: Option<usize>,
    /// For some objects, the first element to draw.
    pub pages: Vec<(u32, usize)>,
    /// An object to draw whether or not there is room for the way to it.
    pub object: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Ready,
    Checked(Analysis),
    Answered(Box<Answer>),
    Progress(Box<Progress>),
    /// What came of each of the code pad's lines. It follows the progress that ends their run.
    Pad(Vec<PadOutcome>),
    /// None where the step can no longer be reached.
    Scene(Option<Box<Scene>>),
    Output(String),
    Judged(Result<Report, Vec<Mistake>>),
    /// Or why it could not be run.
    Sampled(Result<Tally, String>),
    Rehearsed(Box<Rehearsal>),
    StarterMade(Result<Vec<File>, Mistake>),
    ChecksSuggested(Result<Suggestions, Vec<Mistake>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub phase: RunPhase,
    pub steps: u64,
    /// None if it has not changed.
    pub console: Option<ConsoleLines>,
    pub clock: ClockRecord,
    /// Those that have come since the last progress.
    pub tests: Vec<TestLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadOutcome {
    /// With its value, if it has one.
    Done(Option<String>),
    Failed(String),
    NotRun,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub problems: Vec<Problem>,
    /// The indexes of the files that were looked at.
    pub files: Vec<usize>,
    /// None where they cannot be told until the files compile.
    pub entries: Option<Entries>,
}

/// The ways in which a program can be started.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entries {
    /// The classes with a `main`, and then those with tests.
    pub targets: Vec<Target>,
    /// Where there are none, calls of the first few methods, to try in the code pad.
    pub calls: Vec<String>,
}

/// A class that Run can start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    /// Its name, with more where that would not tell it from another. A project's `main` holds this.
    pub label: String,
    pub class: String,
    pub file: usize,
    pub is_tests: bool,
}

impl Entries {
    /// What a project with this `main` starts.
    pub fn chosen(&self, main: &str) -> Option<&Target> {
        self.targets.iter().find(|target| target.label == main).or(self.targets.first())
    }

    /// What Run starts while a file is open: a class of that file's, if it has one.
    pub fn chosen_in(&self, main: &str, file: usize) -> Option<&Target> {
        let chosen = self.chosen(main)?;
        if chosen.file == file {
            return Some(chosen);
        }
        self.targets.iter().find(|target| target.file == file).or(Some(chosen))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub kind: ProblemKind,
    /// None where it is about no one place in the files.
    pub place: Option<SourceRange>,
    pub message: String,
    pub cure: Option<Cure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProblemKind {
    Error,
    Unsupported,
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunPhase {
    Running,
    /// For this many milliseconds.
    Sleeping(u64),
    Waiting,
    Ended(RunEnding),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunEnding {
    /// With the files that it made or changed.
    Finished {
        status: i32,
        written: Vec<File>,
    },
    Threw {
        class: String,
        problem: Problem,
        step: u64,
    },
    /// With the loop that it was going round, if it was.
    Stopped(Option<Problem>),
    /// It has come to the end of the steps that a failure is about.
    Repeated,
    NotCompiled,
    /// It compiles, but has no `main` or test that can be started.
    NothingToRun,
    Unsupported(String),
}

impl Focus {
    /// With another page of an object's elements, or of the frames.
    pub fn turned(&self, object: Option<u32>, first: usize) -> Focus {
        let mut focus = self.clone();
        match object {
            Some(number) => {
                focus.pages.retain(|(other, _)| *other != number);
                focus.pages.push((number, first));
            }
            None => focus.first_frame = Some(first),
        }
        focus
    }
}

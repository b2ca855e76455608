//! What the checker has said of the open program, and what is being looked at because of it.

use std::rc::Rc;

use exercises::Exercise;
use marking::{
    rehearsal::Mistake,
    report::{Finding, Report},
};

use super::{sample::Sample, task::Task};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// What the program is checked against. Unlike a draft's, it may be a teacher's whole copy.
    pub task: Option<Task>,
    /// Whether the task is more than a guess from the program's words.
    pub is_task_known: bool,
    pub report: Option<Rc<Report>>,
    /// The assignment's own, which kept the program from being checked.
    pub mistakes: Vec<Mistake>,
    pub is_checking: bool,
    /// Whether the code has changed since the report.
    pub is_stale: bool,
    /// The failure whose run is in the stepper.
    pub shown: Option<Finding>,
    /// The check whose failure is to be shown when the report comes, and at which step.
    pub(super) to_show: Option<(String, Option<u64>)>,
    pub sample: Option<Sample>,
    pub success: Option<Success>,
}

/// What follows from passing every check.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Success {
    /// None for a teacher's own assignment.
    pub solved: Option<Exercise>,
    pub is_tick_lost: bool,
    pub next: Option<Exercise>,
}

impl Review {
    pub(crate) fn has_begun(&self) -> bool {
        self.is_checking || self.report.is_some() || !self.mistakes.is_empty()
    }

    pub(crate) fn status(&self) -> String {
        match &self.report {
            _ if self.is_checking => "Checking".into(),
            _ if !self.mistakes.is_empty() => "Done: nothing could be checked".into(),
            Some(_) if self.is_stale => "Done, but the code has changed since".into(),
            Some(report) => format!("Done: {}", report.summary()),
            None => String::new(),
        }
    }

    /// Gives up what the engine was doing for it.
    pub(super) fn interrupt(&mut self) {
        self.is_checking = false;
        self.shown = None;
        self.to_show = None;
        self.sample = None;
    }

    pub(super) fn outdate(&mut self) {
        self.is_stale = true;
        self.interrupt();
    }

    pub(super) fn hear_report(&mut self, outcome: Result<Report, Vec<Mistake>>) {
        (self.report, self.mistakes) = match outcome {
            Ok(report) => (Some(Rc::new(report)), Vec::new()),
            Err(mistakes) => (None, mistakes),
        };
        self.is_checking = false;
        self.is_stale = false;
        self.success = None;
    }
}

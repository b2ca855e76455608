//! What the checker has said of the open program, and what is being looked at because of it.

use std::rc::Rc;

use java_protocol::Request;
use marking::{
    assignment::Assignment,
    report::{Finding, Report},
};
use project::File;

use super::sample::Sample;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// Whether it is shown in place of the output.
    pub is_open: bool,
    /// The assignment that a link opened.
    pub task: Option<Assignment>,
    pub report: Option<Rc<Report>>,
    pub is_checking: bool,
    /// Whether the code has changed since the report.
    pub is_stale: bool,
    /// The failure whose run is in the stepper.
    pub shown: Option<Finding>,
    pub sample: Option<Sample>,
}

impl Review {
    pub(crate) fn assignment(&self) -> Option<Assignment> {
        self.report.as_ref().and_then(|report| report.assignment).or(self.task)
    }

    pub(crate) fn status(&self) -> String {
        match &self.report {
            _ if self.is_checking => "Checking".into(),
            Some(_) if self.is_stale => "Done, but the code has changed since".into(),
            Some(report) => format!("Done: {}", report.summary()),
            None => String::new(),
        }
    }

    pub(super) fn outdate(&mut self) {
        self.is_stale = true;
        self.is_checking = false;
        self.shown = None;
        self.sample = None;
    }

    pub(super) fn hear_report(&mut self, report: Report) {
        self.report = Some(Rc::new(report));
        self.is_checking = false;
        self.is_stale = false;
    }

    pub(super) fn next_batch(&self, files: &[File]) -> Option<Request> {
        let Sample { chance, seed, .. } =
            *self.sample.as_ref().filter(|sample| sample.wants_more())?;
        Some(Request::Sample {
            files: files.to_vec(),
            chance,
            seed,
            trials: chance.trials_a_batch(),
        })
    }
}

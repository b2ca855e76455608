//! Checking the open program against its assignment, and looking into the verdicts.

use assignments::UNRECOGNISED;
use java_protocol::{Conditions, Request};
use marking::{
    assignment::Assignment,
    rehearsal::Mistake,
    report::{Finding, Report, Tally},
};

use super::{OpenProgram, Pane};
use crate::workshop::{
    execution::Execution,
    sample::{Sample, TRIALS_A_BATCH},
    task::Task,
};

impl OpenProgram {
    fn assignment(&self) -> Option<Assignment> {
        self.review.task.as_ref().map(|task| Assignment::clone(&task.assignment))
    }

    /// Work that came with no assignment may answer a built-in one.
    pub(crate) fn recognise(&mut self) {
        if !self.review.is_task_known {
            self.review.task = Task::recognised(&self.project().files);
            self.borrow_what_is_given();
        }
    }

    pub(super) fn judge(&mut self) -> Option<Request> {
        self.interrupt();
        self.recognise();
        self.pane = Pane::Verdicts;
        let Some(assignment) = self.assignment() else {
            return self.hear_report(Ok(Report::unjudged(UNRECOGNISED)));
        };
        self.review.is_checking = true;
        Some(Request::Judge(assignment, self.project().files.clone()))
    }

    /// Judges it, and then shows the failure of a check, at a step or else where it goes wrong.
    pub(crate) fn judge_and_show(&mut self, check: String, step: Option<u64>) -> Option<Request> {
        let request = self.judge()?;
        self.review.to_show = Some((check, step));
        Some(request)
    }

    /// Makes it a student's work, whose verdicts the class keeps.
    pub(crate) fn take_as_submission(&mut self, task: Option<Task>) {
        self.review.is_task_known = task.is_some();
        self.review.task = task;
        self.borrow_what_is_given();
        self.pane = Pane::Verdicts;
        self.is_submission = true;
        self.is_locked = true;
    }

    pub(super) fn hear_report(&mut self, outcome: Result<Report, Vec<Mistake>>) -> Option<Request> {
        self.review.hear_report(outcome);
        let (check, step) = self.review.to_show.take()?;
        let finding = self.review.report.as_ref()?.finding(&check)?.clone();
        self.show_failure(finding, step)
    }

    pub(super) fn show_failure(&mut self, finding: Finding, step: Option<u64>) -> Option<Request> {
        let case = finding.case.clone()?;
        let assignment = self.assignment()?;
        self.interrupt();
        self.pane = Pane::Output;
        self.review.shown = Some(finding);
        let step = step.unwrap_or(case.steps_before_the_fault());
        self.execution = Some(Execution::new(Conditions::default(), Vec::new(), Some(step)));
        Some(Request::Repeat { assignment, project: self.project().clone(), case })
    }

    pub(super) fn sample(&mut self, finding: &Finding, seed: u64) -> Option<Request> {
        self.interrupt();
        self.review.sample = Some(Sample::new(finding, seed));
        self.next_batch()
    }

    pub(super) fn hear_batch(&mut self, batch: Result<Tally, String>) -> Option<Request> {
        self.review.sample.as_mut()?.add(batch);
        self.next_batch()
    }

    fn next_batch(&self) -> Option<Request> {
        let sample = self.review.sample.as_ref().filter(|sample| sample.wants_more())?;
        Some(Request::Sample {
            assignment: self.assignment()?,
            files: self.project().files.clone(),
            check: sample.check.clone(),
            seed: sample.seed,
            trials: TRIALS_A_BATCH,
        })
    }
}

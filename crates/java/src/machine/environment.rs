//! All that a run does not work out for itself, and the record that lets it be run again.

use super::host::Host;
use super::output::Output;
use super::test_reports::{Test, TestResult};
use crate::source::FileId;

pub(crate) struct Environment {
    pub(crate) host: Box<dyn Host>,
    pub(crate) output: Output,
    pub(crate) listed_tests: Vec<Test>,
    pub(crate) test_results: Vec<TestResult>,
    /// Where tests look for the student's classes.
    pub(crate) work_files: Vec<FileId>,
    pub(crate) chart_trials: u64,
    /// Every line that has been given, read or not.
    pub(crate) input: Vec<String>,
    pub(crate) input_has_ended: bool,
    /// The host's answers in order, for as long as `is_recording`.
    pub(crate) answers: Vec<u64>,
    pub(crate) is_recording: bool,
    /// Whether what runs has run before, or is only a look ahead. It then leaves no trace here.
    pub(crate) is_replaying: bool,
}

impl Environment {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        Self {
            host,
            output: Output::default(),
            listed_tests: Vec::new(),
            test_results: Vec::new(),
            work_files: Vec::new(),
            chart_trials: 0,
            input: Vec::new(),
            input_has_ended: false,
            answers: Vec::new(),
            is_recording: false,
            is_replaying: false,
        }
    }

    /// The answer to the run's question of this number. None if a replay has passed the record.
    pub(super) fn answer(
        &mut self,
        number: usize,
        ask: impl FnOnce(&mut dyn Host) -> u64,
    ) -> Option<u64> {
        if self.is_replaying {
            return self.answers.get(number).copied();
        }
        let answer = ask(&mut *self.host);
        if self.is_recording {
            self.answers.push(answer);
        }
        Some(answer)
    }
}

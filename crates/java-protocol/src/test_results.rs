//! How a program's JUnit tests came out.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use text::grouped;

/// One test, or one run of a repeated or parameterised test.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestLine {
    pub name: String,
    pub outcome: TestOutcome,
    /// JUnit's message, or the reason for a skip.
    pub message: Option<String>,
    /// Our own words on an exception or a refusal, with code between backticks.
    pub explanation: Option<String>,
    /// Where it failed, as `Sum.java:3`.
    pub place: Option<String>,
    pub steps: Range<u64>,
    /// The step that shows the failure, if any of the program's code had run.
    pub failed_at: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TestOutcome {
    Failed,
    /// It needs something that does not run here.
    Refused,
    Skipped,
    Passed,
}

impl TestOutcome {
    pub fn word(self) -> &'static str {
        match self {
            TestOutcome::Failed => "failed",
            TestOutcome::Refused => "could not be run",
            TestOutcome::Skipped => "skipped",
            TestOutcome::Passed => "passed",
        }
    }
}

/// `3 passed, 1 failed`.
pub fn summary(tests: &[TestLine]) -> String {
    let count = |outcome| tests.iter().filter(|test| test.outcome == outcome).count();
    let mut parts = vec![format!("{} passed", grouped(count(TestOutcome::Passed)))];
    for outcome in [TestOutcome::Failed, TestOutcome::Refused, TestOutcome::Skipped] {
        if count(outcome) > 0 {
            parts.push(format!("{} {}", grouped(count(outcome)), outcome.word()));
        }
    }
    parts.join(", ")
}

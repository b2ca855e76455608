//! A run's JUnit results, as the page lists them.

use java::{Test, TestResult, TestVerdict};
use java_protocol::test_results::{TestLine, TestOutcome};
use text::cut_short;

const LONGEST_MESSAGE: usize = 1_000;

pub(super) fn line(result: TestResult, tests: &[Test]) -> TestLine {
    let test = &tests[result.test];
    let mut name = format!("{}{}", test.groups, test.display_name);
    if let Some(invocation) = &result.invocation {
        name += &format!(" {invocation}");
    }
    let outcome = match result.verdict {
        TestVerdict::Pass => TestOutcome::Passed,
        TestVerdict::Fail => TestOutcome::Failed,
        TestVerdict::Skip => TestOutcome::Skipped,
        TestVerdict::Refused => TestOutcome::Refused,
    };
    let failure = result.failure.as_ref();
    let explanation = failure.and_then(|failure| failure.explanation.clone());
    let class = failure.map(|failure| failure.class.clone());
    let message = explanation.or(result.message).or(class);
    TestLine {
        name,
        outcome,
        message: message.map(|message| cut_short(message.trim(), LONGEST_MESSAGE)),
        failed_at: failure.map(|failure| failure.step).filter(|_| !result.steps.is_empty()),
        steps: result.steps,
    }
}

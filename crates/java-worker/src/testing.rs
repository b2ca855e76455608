//! A run's JUnit results, as the page lists them.

use java::{Test, TestResult, TestVerdict, Uncaught};
use java_protocol::test_results::{TestLine, TestOutcome};
use project::files::base_name;
use text::cut_short;

use crate::build::Build;

const LONGEST_MESSAGE: usize = 1_000;

pub(super) fn line(result: TestResult, tests: &[Test], build: &Build) -> TestLine {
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
    let explanation = match outcome {
        TestOutcome::Refused => result.message.clone(),
        _ => failure.and_then(explained),
    };
    let class = failure.map(|failure| failure.class.clone());
    let message = result.message.or(class).filter(|_| explanation.is_none());
    let place = failure.and_then(|failure| build.place(failure.span?));
    let short = |text: String| cut_short(text.trim(), LONGEST_MESSAGE);
    TestLine {
        name,
        outcome,
        message: message.map(short),
        explanation: explanation.map(short),
        place: place.map(|place| {
            format!("{}:{}", base_name(&build.project.files[place.file].name), place.line)
        }),
        failed_at: failure.map(|failure| failure.step).filter(|_| !result.steps.is_empty()),
        steps: result.steps,
    }
}

fn explained(Uncaught { class, explanation, .. }: &Uncaught) -> Option<String> {
    Some(format!("{}: {}", class.rsplit('.').next()?, explanation.as_ref()?))
}

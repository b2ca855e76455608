//! Runs a program's JUnit tests, and prints a line for each.

use std::io::{self, Write};

use java::{Program, Run, Span, Status, Test, TestResult, Verdict};

use super::terminal::{BROKEN_PIPE, BUDGET, complain};
use super::{FAILED, Failure, UNSUPPORTED};

/// Gives the exit status. What the tests print goes to standard error, apart from the verdicts.
pub(super) fn run_tests(
    program: &Program,
    run: &mut Run,
    place: impl Fn(Span) -> String,
) -> Result<i32, Failure> {
    let tests = program.tests();
    if tests.is_empty() || run.start_tests(&(0..tests.len()).collect::<Vec<_>>()).is_err() {
        return Err(Failure::new(FAILED, "There are no JUnit tests. Mark a method with `@Test`."));
    }
    let mut verdicts = Vec::new();
    loop {
        let status = run.resume(BUDGET);
        for line in run.take_output().lines() {
            let _ = io::stderr().write_all(line.text.as_bytes());
        }
        for result in run.take_test_results() {
            verdicts.push(result.verdict);
            if writeln!(io::stdout(), "{}", line(&tests[result.test], &result, &place)).is_err() {
                return Ok(BROKEN_PIPE);
            }
        }
        match status {
            Status::Paused | Status::Sleeping(_) => {}
            Status::Finished(_) => return Ok(summarize(&verdicts)),
            Status::Unsupported(sentence) => return Err(Failure::new(UNSUPPORTED, sentence)),
            _ => return Err(Failure::new(UNSUPPORTED, "The tests could not be run to their end.")),
        }
    }
}

fn line(test: &Test, result: &TestResult, place: impl Fn(Span) -> String) -> String {
    let verdict = match result.verdict {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
        Verdict::Skip => "skip",
        Verdict::Refused => "refused",
    };
    let mut line = format!("{verdict} {}.{}", test.class, test.method);
    if let Some(invocation) = &result.invocation {
        line += &format!(" {invocation}");
    }
    let span = result.failure.as_ref().and_then(|failure| failure.span);
    for detail in span.map(place).iter().chain(&result.message) {
        line += &format!("  {detail}");
    }
    line.replace('\n', "\\n").replace('\r', "\\r")
}

fn summarize(verdicts: &[Verdict]) -> i32 {
    let [passed, failed, skipped, refused] =
        [Verdict::Pass, Verdict::Fail, Verdict::Skip, Verdict::Refused]
            .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    complain(&format!("{passed} passed, {failed} failed, {skipped} skipped, {refused} refused."));
    match (failed, refused) {
        (0, 0) => 0,
        (0, _) => UNSUPPORTED,
        _ => FAILED,
    }
}

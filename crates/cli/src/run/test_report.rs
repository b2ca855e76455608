//! Runs a program's JUnit tests, and prints a line for each.

use std::io::{self, Write};

use java::{Program, Run, Span, Status, Test, TestResult, TestVerdict};

use super::sources::Sources;
use super::terminal::{BROKEN_PIPE, BUDGET, complain};
use super::{Arguments, FAILED, Failure, UNSUPPORTED, compile_aloud, new_run, place, rejection};

/// Gives the exit status. Each class is compiled with only what it needs, so that one which does not
/// compile stops no other.
pub(super) fn run_tests(sources: &Sources, arguments: &Arguments) -> Result<i32, Failure> {
    let classes = sources.test_classes();
    if classes.is_empty() {
        sources.all()?;
        return Err(Failure::new(FAILED, "There are no JUnit tests. Mark a method with `@Test`."));
    }
    let mut verdicts = Vec::new();
    let mut first_rejection = None;
    for class in &classes {
        let compilation = compile_aloud(sources.needed_by(class)?);
        let Some(program) = &compilation.program else {
            complain(&format!("The tests of {} were not run.", class.name));
            first_rejection.get_or_insert(rejection(&compilation));
            continue;
        };
        let mut run = new_run(program, &class.name, sources.path_of(class), arguments);
        let tests = program.tests_of(&class.name);
        if run.start_tests(&tests).is_ok()
            && !report(program, &mut run, &mut verdicts, |span| place(&compilation, span))?
        {
            return Ok(BROKEN_PIPE);
        }
    }
    Ok(match summarize(&verdicts) {
        FAILED => FAILED,
        status => first_rejection.unwrap_or(status),
    })
}

/// Says whether anyone is still reading. What the tests print goes to standard error.
fn report(
    program: &Program,
    run: &mut Run,
    verdicts: &mut Vec<TestVerdict>,
    place: impl Fn(Span) -> String,
) -> Result<bool, Failure> {
    let tests = program.tests();
    loop {
        let status = run.resume(BUDGET);
        for line in run.take_output().lines() {
            let _ = io::stderr().write_all(line.text.as_bytes());
        }
        for result in run.take_test_results() {
            verdicts.push(result.verdict);
            if writeln!(io::stdout(), "{}", line(&tests[result.test], &result, &place)).is_err() {
                return Ok(false);
            }
        }
        match status {
            Status::Paused | Status::Sleeping(_) => {}
            Status::Finished(_) => return Ok(true),
            Status::Unsupported(sentence) => return Err(Failure::new(UNSUPPORTED, sentence)),
            _ => return Err(Failure::new(UNSUPPORTED, "The tests could not be run to their end.")),
        }
    }
}

fn line(test: &Test, result: &TestResult, place: impl Fn(Span) -> String) -> String {
    let verdict = match result.verdict {
        TestVerdict::Pass => "pass",
        TestVerdict::Fail => "fail",
        TestVerdict::Skip => "skip",
        TestVerdict::Refused => "refused",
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

fn summarize(verdicts: &[TestVerdict]) -> i32 {
    let [passed, failed, skipped, refused] =
        [TestVerdict::Pass, TestVerdict::Fail, TestVerdict::Skip, TestVerdict::Refused]
            .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    complain(&format!("{passed} passed, {failed} failed, {skipped} skipped, {refused} refused."));
    match (failed, refused) {
        (0, 0) if verdicts.is_empty() => UNSUPPORTED,
        (0, 0) => 0,
        (0, _) => UNSUPPORTED,
        _ => FAILED,
    }
}

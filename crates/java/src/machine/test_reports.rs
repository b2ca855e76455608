//! What the library's test runner tells the caller of the run.

use std::ops::Range;

use super::deadline::WORK_PER_MILLISECOND;
use super::findings::{Chart, Comparison, FailedTrial, Findings};
use super::native::{Call, Native, Outcome, Word};
use super::uncaught::{Uncaught, describe_with_cause};
use crate::source::{FileId, Span};

/// A JUnit test method, in one class that declares or inherits it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// What `getName` gives for its class.
    pub class: String,
    /// The method's name.
    pub method: String,
    /// What JUnit shows for it: its `@DisplayName`, or else `adds()` or `adds`.
    pub display_name: String,
    /// The method's name in the source.
    pub span: Span,
    /// The class that JUnit is given to run it. A nested test may be inherited from another.
    pub suite: String,
    /// The nested classes that it lies in, as in `when new > `.
    pub groups: String,
}

/// How a test came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestVerdict {
    /// It ran to its end.
    Pass,
    /// It threw, timed out or called `System.exit`, or JUnit would not accept its class.
    Fail,
    /// It is disabled, or an assumption did not hold.
    Skip,
    /// It cannot be judged here, for the reason that the message names.
    Refused,
}

/// The outcome of a test, or of one invocation of a repeated, parameterised or dynamic test.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TestResult {
    /// Its place in `Program::tests`.
    pub test: usize,
    /// What JUnit shows for the invocation, such as `[2] 3, 4`, if the test has several.
    pub invocation: Option<String>,
    /// How it came out.
    pub verdict: TestVerdict,
    /// JUnit's message for a failed assertion, the class and message of any other exception, or
    /// the reason for a skip or a refusal.
    pub message: Option<String>,
    /// What ended a test that failed or was refused, with the step at which it did.
    pub failure: Option<Uncaught>,
    /// The steps that it took, with those of its setting up and tearing down.
    pub steps: Range<u64>,
    /// What the test remarked on, though it is no fault.
    pub note: Option<String>,
    /// The test's advice, if it failed.
    pub hint: Option<String>,
    /// What a failed test expected, and what it got.
    pub comparison: Option<Comparison>,
    /// The call that it failed on.
    pub trial: Option<FailedTrial>,
    /// The chart that it offered.
    pub chart: Option<Chart>,
}

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "time()" => |call| Ok(call.state.time().into()),
        "workPerMillisecond()" => |_| Ok(WORK_PER_MILLISECOND.into()),
        "setDeadline(long,boolean)" => |call| {
            call.state.set_deadline(call.argument(0).long(), call.argument(1).boolean());
            Ok(Word::VOID)
        },
        "steps()" => |call| Ok((call.state.steps_begun(call.code) as i64).into()),
        "list(String,String,String,int[],String,String)" => list,
        "report(int,String,int,String,Throwable,long,Findings)" => report,
        _ => return None,
    })
}

fn list(call: &mut Call) -> Outcome {
    let span = match *call.ints(call.object(3)?) {
        [.., file, start, end] => Span { file: FileId(file), start, end },
        _ => Span::default(),
    };
    let test = Test {
        class: call.string(0)?,
        method: call.string(1)?,
        display_name: call.string(2)?,
        span,
        suite: call.string(4)?,
        groups: call.string(5)?,
    };
    call.environment.listed_tests.push(test);
    Ok(Word::VOID)
}

fn report(call: &mut Call) -> Outcome {
    if call.environment.is_replaying {
        return Ok(Word::VOID);
    }
    let verdicts = [TestVerdict::Pass, TestVerdict::Fail, TestVerdict::Skip, TestVerdict::Refused];
    let findings = Findings { call, object: call.object(6)? };
    let result = TestResult {
        test: call.argument(0).int() as usize,
        invocation: call.string(1).ok(),
        verdict: verdicts[call.argument(2).int() as usize],
        message: call.string(3).ok(),
        failure: call.object(4).ok().map(|thrown| describe_with_cause(call, thrown)),
        steps: call.argument(5).long() as u64..call.state.steps_begun(call.code),
        note: findings.text("note"),
        hint: findings.text("hint"),
        comparison: findings.comparison(),
        trial: findings.trial(),
        chart: findings.chart(),
    };
    call.environment.test_results.push(result);
    Ok(Word::VOID)
}

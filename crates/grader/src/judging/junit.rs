//! A JUnit test, with all its invocations.

use java::{
    Direction, FactKind, Span, Status, StepKind, Symptom, TestResult, TestVerdict, Uncaught,
};

use super::{Evidence, Judgement, never_ends, quoted, threw};
use crate::{bench::Bench, comparing::difference, playing::Played};

pub(super) fn judge(
    bench: &Bench,
    name: &str,
    played: &mut Played,
) -> (Judgement, Option<Evidence>) {
    let results = std::mem::take(&mut played.tests);
    let with_verdict = |verdict| results.iter().find(|result| result.verdict == verdict);
    let message = |result: &TestResult| result.message.clone().unwrap_or_default();
    let failed = with_verdict(TestVerdict::Fail);
    let (judgement, evidence) = if let Some(doubt) = failed.and_then(|own| breakdown(bench, own)) {
        (doubt, None)
    } else if let Some(failed) = failed {
        let (judgement, evidence) = failure(bench, name, failed, played);
        (judgement, Some(evidence))
    } else if let Some(refused) = with_verdict(TestVerdict::Refused) {
        (bench.refusal(&message(refused)), None)
    } else if played.status == Status::Paused {
        let steps = results.last().map_or(0, |result| result.steps.end)..played.run.steps();
        let label = quoted(name);
        (
            never_ends(&label, played.work),
            Some(Evidence { label, steps, symptom: Symptom::Endless }),
        )
    } else if let Some(skipped) = with_verdict(TestVerdict::Skip) {
        (Judgement::unsure(format!("The test was skipped. {}", message(skipped))), None)
    } else if results.is_empty() || !matches!(played.status, Status::Finished(_)) {
        (Judgement::unsure("The test did not come to a result."), None)
    } else {
        let note = results.iter().find_map(|result| result.note.as_deref());
        (Judgement::pass(note.unwrap_or("It passes the test.")), None)
    };
    let has_chart = results.iter().any(|result| result.chart.is_some());
    (Judgement { has_chart, ..judgement }, evidence)
}

/// A test that runs the work through trials is told of whatever the work throws. So an exception in
/// its own code means that it met something that it cannot read.
fn breakdown(bench: &Bench, result: &TestResult) -> Option<Judgement> {
    let thrown = result.failure.as_ref().filter(|_| result.trial.is_none())?;
    let span = thrown.span.filter(|&span| bench.is_test(span))?;
    let uses_trials = bench.compilation().file(span).text.contains("import loopsandluck.Trial");
    let is_accident = thrown.class.starts_with("java.") && thrown.class.ends_with("Exception");
    let (file, line) = bench.place(span);
    (uses_trials && is_accident)
        .then(|| Judgement::unsure(format!("The test itself, at {file}:{line}, {}", threw(thrown))))
}

fn failure(
    bench: &Bench,
    name: &str,
    result: &TestResult,
    played: &mut Played,
) -> (Judgement, Evidence) {
    let message = result.message.as_deref().unwrap_or_default();
    let (detail, evidence) = match (&result.trial, &result.failure) {
        (Some(trial), _) => {
            let evidence = Evidence {
                label: quoted(&trial.call),
                steps: trial.steps.clone(),
                symptom: trial.symptom,
            };
            (message.to_owned(), evidence)
        }
        (None, Some(thrown)) => thrown_in(bench, name, result, thrown, played),
        (None, None) => {
            let steps = result.steps.clone();
            (
                message.to_owned(),
                Evidence { label: quoted(name), steps, symptom: Symptom::WrongResult },
            )
        }
    };
    let invocation = result.invocation.as_ref().map(|own| format!("In {}: ", quoted(own)));
    let compared = result.comparison.as_ref();
    let judgement = Judgement {
        difference: compared.and_then(|own| difference(&own.expected, &own.got)).map(Box::new),
        hint: result.hint.clone(),
        ..Judgement::fail(invocation.unwrap_or_default() + &detail)
    };
    (judgement, evidence)
}

fn thrown_in(
    bench: &Bench,
    name: &str,
    result: &TestResult,
    thrown: &Uncaught,
    played: &mut Played,
) -> (String, Evidence) {
    let in_test = thrown.span.filter(|&span| bench.is_test(span));
    let steps = result.steps.start..(thrown.step + 1).min(result.steps.end);
    let statement = in_test.map(|span| statement_around(bench, span)).or_else(|| {
        let mut last = None;
        played.run.find_step(steps.clone(), Direction::Back, |mark| {
            let is_tests_own = mark.kind == StepKind::Statement && bench.is_test(mark.span);
            last = if is_tests_own { Some(mark.span) } else { last };
            is_tests_own
        });
        last
    });
    let code =
        statement.map(|span| bench.text(span).split_whitespace().collect::<Vec<_>>().join(" "));
    let label = quoted(code.as_deref().unwrap_or(name).trim_end_matches(';'));
    let message = result.message.as_deref().unwrap_or_default().trim();
    let (detail, symptom) = match thrown.span {
        Some(_) if in_test.is_none() && thrown.explanation.is_some() => {
            (format!("{label} {}", threw(thrown)), Symptom::Threw(thrown.step))
        }
        Some(_) if in_test.is_none() => {
            (format!("{label} ended with {message}"), Symptom::Threw(thrown.step))
        }
        _ if message.is_empty() => (format!("{label} failed."), Symptom::WrongResult),
        _ => (format!("{label} failed: {message}"), Symptom::WrongResult),
    };
    (detail, Evidence { label, steps, symptom })
}

fn statement_around(bench: &Bench, span: Span) -> Span {
    let before = bench.anatomy().facts_in(Span { start: 0, ..span });
    let around = before.iter().rfind(|fact| fact.kind == FactKind::Effect && fact.span.holds(span));
    around.map_or(span, |fact| fact.span)
}

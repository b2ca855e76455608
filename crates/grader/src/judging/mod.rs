//! The verdict on one probe.

mod behaviour;
mod junit;
mod rules;

use std::ops::Range;

pub(crate) use behaviour::phrase;
use java::{Run, Symptom};
use marking::report::{Case, Difference, Verdict};
pub(crate) use rules::methods_reached;
use text::{counted, cut_short, grouped};

use crate::{
    bench::Bench,
    locating,
    playing::{self, Chance},
    probe::{Probe, ProbeKind},
};

const LONGEST_DETAIL: usize = 600;

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub detail: String,
    pub difference: Option<Box<Difference>>,
    pub hint: Option<String>,
    pub case: Option<Box<Case>>,
    pub has_chart: bool,
    /// Whether it is one call that passed. Several are told as their number.
    is_passed_call: bool,
}

impl Judgement {
    fn new(verdict: Verdict, detail: impl AsRef<str>) -> Judgement {
        Judgement {
            verdict,
            detail: cut_short(detail.as_ref().trim(), LONGEST_DETAIL),
            difference: None,
            hint: None,
            case: None,
            has_chart: false,
            is_passed_call: false,
        }
    }

    pub(crate) fn pass(detail: impl AsRef<str>) -> Judgement {
        Judgement::new(Verdict::Pass, detail)
    }

    pub(crate) fn fail(detail: impl AsRef<str>) -> Judgement {
        Judgement::new(Verdict::Fail, detail)
    }

    pub(crate) fn unsure(detail: impl AsRef<str>) -> Judgement {
        Judgement::new(Verdict::Unsure, detail)
    }

    pub(crate) fn unrun() -> Judgement {
        Judgement::unsure("It could not be run: see `compiles`.")
    }

    /// The first failure, after which no more are asked for, or else the first doubt.
    pub(crate) fn of_all(judgements: impl Iterator<Item = Judgement>) -> Judgement {
        let mut has_chart = false;
        let mut passes = Vec::new();
        let mut doubt = None;
        for judgement in judgements {
            has_chart |= judgement.has_chart;
            match judgement.verdict {
                Verdict::Fail => return Judgement { has_chart, ..judgement },
                Verdict::Unsure => doubt = doubt.or(Some(judgement)),
                Verdict::Pass => passes.push(judgement),
            }
        }
        let calls = passes.iter().filter(|pass| pass.is_passed_call).count();
        let mut details = Vec::new();
        if calls > 1 {
            passes.retain(|pass| !pass.is_passed_call);
            details.push(format!("It is right on {}.", counted(calls, "call")));
        }
        details.extend(passes.into_iter().map(|pass| pass.detail));
        Judgement { has_chart, ..doubt.unwrap_or_else(|| Judgement::pass(details.join(" "))) }
    }
}

/// What a failure needs, to be shown in the stepper.
struct Evidence {
    label: String,
    steps: Range<u64>,
    symptom: Symptom,
}

/// `at` is the probe's place among the grader's, and `passed` names the checks that have passed.
pub(crate) fn judge(
    bench: &Bench,
    probe: &Probe,
    at: usize,
    budget: u64,
    passed: &[&str],
) -> Judgement {
    match examine(bench, probe, budget) {
        (judgement, Some((mut run, evidence))) => {
            with_case(judgement, bench, &mut run, at, evidence, passed)
        }
        (judgement, None) => judgement,
    }
}

/// It does not look for where.
pub(crate) fn fails(bench: &Bench, probe: &Probe, budget: u64) -> bool {
    examine(bench, probe, budget).0.verdict == Verdict::Fail
}

fn examine(bench: &Bench, probe: &Probe, budget: u64) -> (Judgement, Option<(Run, Evidence)>) {
    if let ProbeKind::Rule(rule) = &probe.kind {
        return (rules::judge(bench, rule), None);
    }
    let mut played = match playing::start(bench, &probe.kind, Chance::FIXED) {
        Ok(run) => playing::play(run, probe.kind.input(), budget),
        Err(objection) => return (objection, None),
    };
    let (judgement, evidence) = match &probe.kind {
        ProbeKind::Test(_) => junit::judge(bench, &probe.name, &mut played),
        kind => behaviour::judge(bench, kind, &mut played),
    };
    (judgement, evidence.map(|evidence| (played.run, evidence)))
}

fn with_case(
    judgement: Judgement,
    bench: &Bench,
    run: &mut Run,
    probe: usize,
    evidence: Evidence,
    passed: &[&str],
) -> Judgement {
    let Evidence { label, steps, symptom } = evidence;
    let fault = locating::fault(bench, run, steps.clone(), symptom, passed);
    // It may have failed only for want of what was left out.
    let mut losses = bench.lost_declarations();
    if losses.any(|gap| fault.is_none_or(|mark| mark.span.file == gap.span.file)) {
        return Judgement::unrun();
    }
    let case = fault.map(|mark| Box::new(Case { probe, label, steps, step: mark.step }));
    Judgement { case, ..judgement }
}

fn never_ends(label: &str, work: u64) -> Judgement {
    let millions = grouped(work / 1_000_000);
    Judgement::fail(format!(
        "{label} does not end: it was still running after {millions} million instructions."
    ))
}

/// Code, to stand in a sentence.
fn quoted(code: &str) -> String {
    const LONGEST: usize = 120;
    format!("`{}`", cut_short(&code.replace('`', "'").replace('\n', "⏎"), LONGEST))
}

/// What an exception means, as the end of a sentence about a call.
fn threw(uncaught: &java::Uncaught) -> String {
    let class = crate::arranging::simple(&uncaught.class);
    match (&uncaught.explanation, &uncaught.message) {
        (Some(explanation), _) => format!("threw `{class}`. {explanation}"),
        (None, Some(message)) => format!("threw `{class}`: {message}"),
        (None, None) => format!("threw `{class}`."),
    }
}

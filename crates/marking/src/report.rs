//! What the grader says of one submission.

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use crate::points::Points;

/// Every submission has this check before its assignment's own.
pub const COMPILES: &str = "compiles";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub check: String,
    pub verdict: Verdict,
    /// Plain words, with code between backticks.
    pub detail: String,
    /// What a pass earns.
    pub worth: Points,
    /// Whether students' copies lack the check.
    pub is_hidden: bool,
    pub difference: Option<Difference>,
    /// The teacher's advice.
    pub hint: Option<String>,
    pub case: Option<Case>,
    /// Whether the check can chart the work's chance.
    pub has_chart: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Pass,
    Fail,
    Unsure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    pub expected: Excerpt,
    pub got: Excerpt,
}

/// Text of one line or a few, cut where it first differs from another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    pub before: String,
    /// Empty where the other has something that this lacks.
    pub marked: String,
    pub after: String,
}

/// The run that shows a failure, which the grader can repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// Its place among all that the assignment runs.
    pub probe: usize,
    /// The call as the student reads it.
    pub label: String,
    /// The steps that are about this failure. A test may have made other calls before.
    pub steps: Range<u64>,
    /// Where it goes wrong.
    pub step: u64,
}

/// How often each outcome of some chance came up, beside how often it should.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub title: String,
    pub bars: Vec<TallyBar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TallyBar {
    pub label: String,
    pub chance: f64,
    pub count: u64,
}

impl Case {
    pub fn steps_before_the_fault(&self) -> u64 {
        self.step.saturating_sub(self.steps.start)
    }
}

impl Finding {
    /// It is worth nothing, and has nothing more to show.
    pub fn plain(check: &str, verdict: Verdict, detail: String) -> Finding {
        Finding {
            check: check.into(),
            verdict,
            detail,
            worth: Points::default(),
            is_hidden: false,
            difference: None,
            hint: None,
            case: None,
            has_chart: false,
        }
    }

    /// None while it is unsure, which is not a zero.
    pub fn points(&self) -> Option<Points> {
        match self.verdict {
            Verdict::Pass => Some(self.worth),
            Verdict::Fail => Some(Points::default()),
            Verdict::Unsure => None,
        }
    }
}

impl Report {
    /// For work whose checks are not even known.
    pub fn unjudged(why: &str) -> Report {
        Report { findings: vec![Finding::plain(COMPILES, Verdict::Unsure, why.into())] }
    }

    pub fn finding(&self, check: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.check == check)
    }

    pub fn is_all_passed(&self) -> bool {
        self.findings.iter().all(|finding| finding.verdict == Verdict::Pass)
    }

    /// Such as `3 of 5 points`. What is unsure is neither won nor lost.
    pub fn score(&self) -> String {
        let won: Points = self.findings.iter().filter_map(Finding::points).sum();
        let all: Points = self.findings.iter().map(|finding| finding.worth).sum();
        let unsure = self.findings.iter().filter(|finding| finding.points().is_none());
        let score = format!("{won} of {}", all.counted());
        match unsure.map(|finding| finding.worth).sum() {
            Points(0) => score,
            open => format!("{score}, with {open} not judged"),
        }
    }

    pub fn summary(&self) -> String {
        let count = |verdict| self.findings.iter().filter(|own| own.verdict == verdict).count();
        let others = [Verdict::Fail, Verdict::Unsure].into_iter().filter(|&own| count(own) > 0);
        let others: String = others.map(|own| format!(", {} {}", count(own), own.word())).collect();
        format!("{} of {} pass{others}", count(Verdict::Pass), self.findings.len())
    }
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Unsure => "unsure",
        }
    }
}

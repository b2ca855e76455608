//! Gradescope's `results.json`.

use serde::Serialize;

use crate::report::{Finding, Report, Verdict};

#[derive(Serialize)]
struct Results {
    tests: Vec<Test>,
}

/// One that is unsure has no score and no status, so that it is not taken for a failure.
#[derive(Serialize)]
struct Test {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    max_score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    output: String,
    visibility: &'static str,
}

pub fn gradescope_json(report: &Report) -> String {
    let test = |finding: &Finding| {
        let (status, opening) = match finding.verdict {
            Verdict::Pass => (Some("passed"), None),
            Verdict::Fail => (Some("failed"), None),
            Verdict::Unsure => {
                (None, Some("This could not be judged, and is left to the teacher."))
            }
        };
        let lines: Vec<_> =
            opening.into_iter().chain([&*finding.detail]).chain(finding.hint.as_deref()).collect();
        Test {
            name: finding.check.clone(),
            score: finding.points().map(|points| points.as_number()),
            max_score: finding.worth.as_number(),
            status,
            output: lines.join("\n").replace('`', ""),
            visibility: if finding.is_hidden { "hidden" } else { "visible" },
        }
    };
    let results = Results { tests: report.findings.iter().map(test).collect() };
    serde_json::to_string_pretty(&results).expect("results are only text and numbers") + "\n"
}

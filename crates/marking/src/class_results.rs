//! A class's reports as they come in, and what they add up to.

use std::collections::BTreeMap;

use text::{Keyword, counted, grouped};

use crate::{
    assignment::{Assignment, COMPILES},
    class::Submission,
    csv::csv,
    report::{Finding, Report, Verdict},
};

impl Report {
    pub fn summary(&self) -> String {
        let count = |verdict| self.findings.iter().filter(|own| own.verdict == verdict).count();
        let others = [Verdict::Fail, Verdict::Unsure].into_iter().filter(|&own| count(own) > 0);
        let others: String = others.map(|own| format!(", {} {}", count(own), own.word())).collect();
        format!("{} of {} pass{others}", count(Verdict::Pass), self.findings.len())
    }

    pub fn finding(&self, check: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.check == check)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClassResults {
    pub rows: Vec<(Submission, Option<Report>)>,
    handed_out: usize,
    pub is_cancelled: bool,
}

impl ClassResults {
    pub fn new(submissions: Vec<Submission>) -> ClassResults {
        let row = |submission: Submission| {
            let report = submission.trouble.as_ref().map(|why| submission.unjudged(why));
            (submission, report)
        };
        ClassResults {
            rows: submissions.into_iter().map(row).collect(),
            handed_out: 0,
            is_cancelled: false,
        }
    }

    /// A row that nobody has started on.
    pub fn next_row(&mut self) -> Option<usize> {
        let row = (self.handed_out..self.rows.len()).find(|&row| self.rows[row].1.is_none())?;
        self.handed_out = row + 1;
        Some(row)
    }

    pub fn done(&self) -> usize {
        self.reports().count()
    }

    pub fn is_running(&self) -> bool {
        !self.is_cancelled && self.done() < self.rows.len()
    }

    pub fn status(&self) -> String {
        let done = grouped(self.done());
        let all = counted(self.rows.len(), "submission");
        match self.done() == self.rows.len() {
            true => format!("Done: {all}"),
            false if self.is_cancelled => format!("Done: cancelled after {done} of {all}"),
            false => format!("Checking: {done} of {all}"),
        }
    }

    fn reports(&self) -> impl Iterator<Item = &Report> {
        self.rows.iter().filter_map(|(_, report)| report.as_ref())
    }

    /// The checks of every assignment that has been seen.
    pub fn columns(&self) -> Vec<&'static str> {
        let is_seen =
            |own: &&Assignment| self.reports().any(|report| report.assignment == Some(**own));
        let checks = Assignment::CHOICES.iter().filter(is_seen).flat_map(|own| own.checks());
        std::iter::once(COMPILES).chain(checks.copied()).collect()
    }

    /// The checks that are failed most, each with how many fail it and its commonest failure.
    pub fn common_faults(&self) -> Vec<(&'static str, usize, &str)> {
        const MOST: usize = 5;
        let fault = |check| {
            let mut details = BTreeMap::<&str, usize>::new();
            let findings = self.reports().filter_map(|report| report.finding(check));
            for finding in findings.filter(|finding| finding.verdict == Verdict::Fail) {
                *details.entry(&finding.detail).or_default() += 1;
            }
            let (commonest, _) = details.iter().max_by_key(|(_, count)| **count)?;
            Some((check, details.values().sum(), *commonest))
        };
        let mut faults: Vec<_> = self.columns().into_iter().filter_map(fault).collect();
        faults.sort_by_key(|&(_, count, _)| std::cmp::Reverse(count));
        faults.truncate(MOST);
        faults
    }

    /// A row that was cancelled is in it too, as unsure.
    pub fn csv(&self) -> String {
        let unchecked = |submission: &Submission| submission.unjudged("The check was cancelled.");
        csv(self.rows.iter().map(|(submission, report)| {
            (&*submission.name, report.clone().unwrap_or_else(|| unchecked(submission)))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn submission(name: &str) -> Submission {
        Submission { name: name.into(), files: Vec::new(), trouble: None }
    }

    #[test]
    fn a_cancelled_class_keeps_every_row_and_passes_none_unseen() {
        let mut results = ClassResults::new(vec![submission("s01"), submission("s02")]);
        let row = results.next_row().unwrap();
        results.rows[row].1 = Some(Report::blocked(None, Verdict::Fail, "No Java.".into()));
        results.is_cancelled = true;
        assert_eq!(results.status(), "Done: cancelled after 1 of 2 submissions");
        assert_eq!(results.common_faults(), [(COMPILES, 1, "No Java.")]);
        assert!(results.csv().ends_with("s02,,compiles,unsure,The check was cancelled.\r\n"));
    }
}

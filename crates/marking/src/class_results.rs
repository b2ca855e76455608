//! A class's reports as they come in, and what they add up to.

use std::collections::BTreeMap;

use text::{counted, grouped};

use crate::{
    class::Submission,
    csv::csv,
    report::{COMPILES, Report, Verdict},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ClassResults {
    pub rows: Vec<Row>,
    handed_out: usize,
    pub is_cancelled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub submission: Submission,
    /// The name of the assignment that it is marked by. Empty if it answers none.
    pub assignment: String,
    pub report: Option<Report>,
}

impl ClassResults {
    pub fn new(rows: Vec<Row>) -> ClassResults {
        ClassResults { rows, handed_out: 0, is_cancelled: false }
    }

    /// A row that nobody has started on.
    pub fn next_row(&mut self) -> Option<usize> {
        let row =
            (self.handed_out..self.rows.len()).find(|&row| self.rows[row].report.is_none())?;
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
        self.rows.iter().filter_map(|row| row.report.as_ref())
    }

    /// The checks of every assignment that has been seen.
    pub fn columns(&self) -> Vec<&str> {
        let mut columns = vec![COMPILES];
        for finding in self.reports().flat_map(|report| &report.findings) {
            if !columns.contains(&&*finding.check) {
                columns.push(&finding.check);
            }
        }
        columns
    }

    /// The checks that are failed most, each with how many fail it and its commonest failure.
    pub fn common_faults(&self) -> Vec<(&str, usize, &str)> {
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
        csv(self.rows.iter().map(|Row { submission, assignment, report }| {
            let cancelled = || Report::unjudged("The check was cancelled.");
            (&*submission.name, &**assignment, report.clone().unwrap_or_else(cancelled))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Finding;

    fn row(name: &str) -> Row {
        let submission = Submission { name: name.into(), files: Vec::new(), trouble: None };
        Row { submission, assignment: String::new(), report: None }
    }

    #[test]
    fn a_cancelled_class_keeps_every_row_and_passes_none_unseen() {
        let mut results = ClassResults::new(vec![row("s01"), row("s02")]);
        let row = results.next_row().unwrap();
        let findings = vec![Finding::plain(COMPILES, Verdict::Fail, "No Java.".into())];
        results.rows[row].report = Some(Report { findings });
        results.is_cancelled = true;
        assert_eq!(results.status(), "Done: cancelled after 1 of 2 submissions");
        assert_eq!(results.common_faults(), [(COMPILES, 1, "No Java.")]);
        assert!(results.csv().ends_with("s02,,compiles,unsure,The check was cancelled.,,0\r\n"));
    }
}

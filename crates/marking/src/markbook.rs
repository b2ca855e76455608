//! A class's verdicts as they come in, the teacher's own changes, and the grades that they make.

use std::collections::{BTreeMap, BTreeSet};

use project::File;
use serde::{Deserialize, Serialize};
use text::{counted, grouped};

use crate::{
    class::Submission,
    csv::csv,
    report::{COMPILES, Finding, Points, Report, Verdict},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markbook {
    /// The assignment's.
    pub title: String,
    pub rows: Vec<Row>,
    /// What the teacher has to give each student, for all that no check covers.
    pub own_worth: Points,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub submission: Submission,
    /// The name of the assignment that it is marked by. Empty if it answers none.
    pub assignment: String,
    pub report: Option<Report>,
    pub marks: Marks,
}

/// All that the teacher has said of one submission. Marking again leaves it as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// By the names of checks, in place of their verdicts' points.
    pub changed: BTreeMap<String, Points>,
    /// Out of [`Markbook::own_worth`].
    pub own: Option<Points>,
    /// In place of all the rest, as for work that could not be marked at all.
    pub total: Option<Points>,
    /// What the assignment was out of when that was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total_out_of: Option<Points>,
    pub comment: String,
    /// The names of files that are not to be marked, such as an old copy.
    pub left_out: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// Of what is settled.
    pub so_far: Points,
    pub out_of: Points,
    /// How many things the teacher has still to settle.
    pub open: usize,
}

impl Marks {
    /// With none, the check goes back to its verdict's.
    pub fn set_points(&mut self, check: &str, points: Option<Points>) {
        match points {
            Some(points) => self.changed.insert(check.into(), points),
            None => self.changed.remove(check),
        };
    }

    pub fn set_marked(&mut self, file: &str, is_marked: bool) {
        if is_marked {
            self.left_out.remove(file);
        } else {
            self.left_out.insert(file.into());
        }
    }
}

impl Grade {
    /// None while it is open.
    pub fn points(self) -> Option<Points> {
        (self.open == 0).then_some(self.so_far)
    }

    pub fn summary(self) -> String {
        match self.open {
            0 => format!("{} of {}", self.so_far, self.out_of.counted()),
            open => {
                format!("Open: {} of {} so far, and {open} to settle", self.so_far, self.out_of)
            }
        }
    }
}

impl Row {
    pub fn new(submission: Submission, assignment: String) -> Row {
        Row { submission, assignment, ..Row::default() }
    }

    /// Those to give the grader.
    pub fn files(&self) -> Vec<File> {
        let files = self.submission.files.iter();
        files.filter(|file| !self.marks.left_out.contains(&file.name)).cloned().collect()
    }

    pub fn findings(&self) -> &[Finding] {
        self.report.as_ref().map_or(&[], |report| &report.findings)
    }

    /// The teacher's, or else the verdict's. None while it is open, as it is again when the check
    /// comes to be worth less than was given.
    pub fn points(&self, finding: &Finding) -> Option<Points> {
        match self.marks.changed.get(&finding.check) {
            Some(&own) => Some(own).filter(|&own| own <= finding.worth),
            None => finding.points(),
        }
    }

    /// The teacher's points for checks that the assignment no longer has, or gives no points.
    pub fn stranded_marks(&self) -> Vec<(&str, Points)> {
        let counts = |check: &str| {
            self.findings().iter().any(|own| own.check == check && own.worth > Points(0))
        };
        let marks = self.marks.changed.iter().filter(|_| self.report.is_some());
        marks.filter(|(check, _)| !counts(check)).map(|(check, &own)| (&**check, own)).collect()
    }
}

impl Markbook {
    pub fn grade(&self, row: &Row) -> Grade {
        let out_of =
            |row: &Row| row.findings().iter().map(|own| own.worth).chain([self.own_worth]).sum();
        // Work that was never run has no checks of its own, and is out of what its classmates' is.
        let has_checks = |row: &&Row| row.findings().len() > 1;
        let out_of = out_of(std::iter::once(row).chain(&self.rows).find(has_checks).unwrap_or(row));
        if let Some(total) = row.marks.total {
            let fits = total <= out_of && row.marks.total_out_of.is_none_or(|then| then == out_of);
            return Grade {
                so_far: if fits { total } else { Points(0) },
                out_of,
                open: usize::from(!fits),
            };
        }
        let counted = row.findings().iter().filter(|finding| finding.worth > Points(0));
        let own = (self.own_worth > Points(0))
            .then_some(row.marks.own.filter(|&own| own <= self.own_worth));
        let parts: Vec<_> = counted.map(|finding| row.points(finding)).chain(own).collect();
        let open = parts.iter().filter(|part| part.is_none()).count()
            + row.stranded_marks().len()
            + usize::from(!has_checks(&row));
        Grade { so_far: parts.into_iter().flatten().sum(), out_of, open }
    }

    /// Takes over what the teacher said of the very same work in an earlier download. The same
    /// student's other work may answer another assignment, or mend what was marked down. Where
    /// nothing could be read, only the assignment tells.
    pub fn keep_marks_of(&mut self, earlier: &Markbook) {
        let by_name: BTreeMap<_, _> =
            earlier.rows.iter().map(|row| (&row.submission.name, row)).collect();
        let is_known =
            |row: &&mut Row| !row.submission.files.is_empty() || earlier.title == self.title;
        for row in self.rows.iter_mut().filter(is_known) {
            let before = by_name.get(&row.submission.name);
            if let Some(before) = before.filter(|own| own.submission.files == row.submission.files)
            {
                row.marks = before.marks.clone();
                self.own_worth = earlier.own_worth;
            }
        }
    }

    /// Those of whom the teacher said something in an earlier download, and whose work has changed.
    pub fn handed_in_again(&self, earlier: &Markbook) -> Vec<String> {
        let touched = earlier.rows.iter().filter(|row| row.marks != Marks::default());
        let before: BTreeMap<_, _> = touched.map(|row| (&row.submission.name, row)).collect();
        let has_changed = |row: &&Row| {
            let before = before.get(&row.submission.name).filter(|_| earlier.title == self.title);
            before.is_some_and(|own| own.submission.files != row.submission.files)
        };
        self.rows.iter().filter(has_changed).map(|row| row.submission.name.clone()).collect()
    }

    /// Those who pass a check for which the teacher gave less, perhaps before it was corrected.
    pub fn marked_below_a_pass(&self) -> Vec<String> {
        let is_below = |row: &&Row| {
            let mut passes = row.findings().iter().filter(|own| own.verdict == Verdict::Pass);
            passes.any(|own| row.points(own).is_some_and(|points| points < own.worth))
        };
        self.rows.iter().filter(is_below).map(|row| row.submission.name.clone()).collect()
    }

    /// How many students the teacher has said something of.
    pub fn touched(&self) -> usize {
        self.rows.iter().filter(|row| row.marks != Marks::default()).count()
    }

    pub fn open_grades(&self) -> usize {
        self.rows.iter().filter(|row| self.grade(row).open > 0).count()
    }

    pub fn done(&self) -> usize {
        self.reports().count()
    }

    pub fn status(&self, is_running: bool) -> String {
        let done = grouped(self.done());
        let all = counted(self.rows.len(), "submission");
        match self.done() == self.rows.len() {
            true => format!("Done: {all}"),
            false if is_running => format!("Checking: {done} of {all}"),
            false => format!("Done: cancelled after {done} of {all}"),
        }
    }

    fn reports(&self) -> impl Iterator<Item = &Report> {
        self.rows.iter().filter_map(|row| row.report.as_ref())
    }

    /// The checks of every assignment that has been seen.
    pub fn columns(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let checks =
            self.reports().flat_map(|report| &report.findings).map(|finding| &*finding.check);
        std::iter::once(COMPILES).chain(checks).filter(|&check| seen.insert(check)).collect()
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

    /// A row for each verdict, as the grader gave it. Work that was not reached is there as unsure.
    pub fn csv(&self) -> String {
        csv(self.rows.iter().map(|Row { submission, assignment, report, .. }| {
            let cancelled = || Report::unjudged("The check was cancelled.");
            (&*submission.name, &**assignment, report.clone().unwrap_or_else(cancelled))
        }))
    }
}

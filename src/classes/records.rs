//! A class is stored as a few records and two for each student, so that a key writes little and
//! two tabs can mark different students.

use std::rc::Rc;

use marking::{
    assignment::Assignment,
    class::Class,
    markbook::Marks,
    report::{Points, Report},
};
use serde::{Deserialize, Serialize};

use super::MarkedClass;

const VERSION: u32 = 1;
const HEADING: &str = "heading";
const WORK: &str = "work";

/// A name, and JSON.
pub(crate) type Record = (String, String);

/// What the list of classes shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heading {
    version: u32,
    /// Of its zip or folder.
    pub name: String,
    /// In milliseconds since 1970.
    pub opened: f64,
    /// `Canvas, 31 students`.
    pub reading: String,
    /// The one that the teacher chose for what is not UTF-8, such as `windows-1252`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

/// Whether it is made here, in another tab or on an earlier visit, it is applied in one way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    /// Begins the marking anew. With no assignment, each submission is recognised.
    Marking {
        round: u32,
        assignment: Option<Rc<Assignment>>,
    },
    OwnWorth(Points),
    Marks {
        row: usize,
        marks: Marks,
    },
    /// It counts only in its own round. With no report, the row is to be marked again.
    Verdicts {
        row: usize,
        round: u32,
        report: Option<Report>,
    },
}

fn record(name: impl Into<String>, value: &impl Serialize) -> Record {
    (name.into(), serde_json::to_string(value).expect("every key is text"))
}

impl Heading {
    pub(super) fn new(name: String, opened: f64, class: &Class) -> Heading {
        Heading { version: VERSION, name, opened, reading: class.reading(), encoding: None }
    }

    /// None for a later version's, which is left as it is.
    pub(crate) fn read(text: &str) -> Option<Heading> {
        serde_json::from_str(text).ok().filter(|heading: &Heading| heading.version == VERSION)
    }
}

impl Change {
    pub(crate) fn record(&self) -> Record {
        match self {
            Change::Marking { .. } => record("marking", self),
            Change::OwnWorth(_) => record("own-worth", self),
            Change::Marks { row, .. } => record(format!("marks/{row}"), self),
            Change::Verdicts { row, .. } => record(format!("verdicts/{row}"), self),
        }
    }

    /// Those among the records, in the order in which to apply them.
    pub(crate) fn among(records: &[Record]) -> Vec<Change> {
        let mut changes: Vec<Change> =
            records.iter().filter_map(|(_, text)| serde_json::from_str(text).ok()).collect();
        changes.sort_by_key(|change| matches!(change, Change::Verdicts { .. }));
        changes
    }
}

impl MarkedClass {
    pub(crate) fn from_records(id: String, records: &[Record]) -> Option<MarkedClass> {
        let text = |wanted| records.iter().find(|(name, _)| name == wanted).map(|(_, text)| text);
        let heading = Heading::read(text(HEADING)?)?;
        let mut class = MarkedClass::unmarked(id, heading, serde_json::from_str(text(WORK)?).ok()?);
        Change::among(records).into_iter().for_each(|change| class.apply(change));
        Some(class)
    }

    pub(crate) fn records(&self) -> Vec<Record> {
        let round = self.round;
        let mut changes = vec![
            Change::Marking { round, assignment: self.assignment.clone() },
            Change::OwnWorth(self.markbook.own_worth),
        ];
        for (row, own) in self.markbook.rows.iter().enumerate() {
            if own.marks != Marks::default() {
                changes.push(Change::Marks { row, marks: own.marks.clone() });
            }
            if own.report.is_some() && self.task(row).is_some() {
                changes.push(Change::Verdicts { row, round, report: own.report.clone() });
            }
        }
        let fixed = [record(HEADING, &self.heading), record(WORK, &*self.work)];
        fixed.into_iter().chain(changes.iter().map(Change::record)).collect()
    }
}

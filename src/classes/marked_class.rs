//! A class's work, what it is marked by, and its markbook.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use assignments::UNRECOGNISED;
use marking::{
    assignment::{Assignment, Part},
    class::Class,
    markbook::{Markbook, Marks, Row},
};
use project::File;

use super::{Change, Heading};
use crate::workshop::task::{Origin, Task};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MarkedClass {
    pub id: String,
    pub heading: Heading,
    pub work: Rc<Class>,
    /// The teacher's whole copy. With none, each submission is recognised.
    pub assignment: Option<Rc<Assignment>>,
    /// Counts the times that all of it has been marked.
    pub round: u32,
    pub markbook: Markbook,
    /// What each row is marked by.
    tasks: Vec<Option<Task>>,
}

/// A submission that waits for its verdicts.
pub(crate) struct Job {
    pub row: usize,
    pub assignment: Rc<Assignment>,
    pub files: Vec<File>,
    /// Why it is to be left unjudged.
    pub trouble: Option<String>,
}

impl MarkedClass {
    pub(crate) fn new(
        id: String,
        name: String,
        now: f64,
        work: Class,
        assignment: Option<Rc<Assignment>>,
    ) -> MarkedClass {
        let mut class = MarkedClass::unmarked(id, Heading::new(name, now, &work), work);
        class.apply(class.marking_by(assignment));
        class
    }

    pub(super) fn unmarked(id: String, heading: Heading, work: Class) -> MarkedClass {
        let rows = work.submissions.iter().map(|own| Row::new(own.clone(), String::new()));
        MarkedClass {
            id,
            heading,
            assignment: None,
            round: 0,
            markbook: Markbook { rows: rows.collect(), ..Markbook::default() },
            tasks: vec![None; work.submissions.len()],
            work: Rc::new(work),
        }
    }

    pub(crate) fn task(&self, row: usize) -> Option<&Task> {
        self.tasks.get(row)?.as_ref()
    }

    /// Whether the assignment may be meant for another class, and not as this one's correction.
    pub(crate) fn is_marked_by_other_than(&self, assignment: &Assignment) -> bool {
        let Some(task) = self.tasks.iter().flatten().next() else { return false };
        let to_write = |own: &Assignment| {
            let files = [own.part(Part::Starter), own.part(Part::Solution)].concat();
            files.iter().map(|file| file.base_name().to_owned()).collect::<BTreeSet<_>>()
        };
        self.markbook.title != assignment.title()
            || to_write(&task.assignment) != to_write(assignment)
    }

    pub(crate) fn marking_by(&self, assignment: Option<Rc<Assignment>>) -> Change {
        Change::Marking { round: self.round + 1, assignment }
    }

    /// A change in the files that are left out has the row marked again.
    pub(crate) fn editing(&self, row: usize, edit: impl FnOnce(&mut Marks)) -> Vec<Change> {
        let Some(before) = self.markbook.rows.get(row).map(|own| &own.marks) else {
            return Vec::new();
        };
        let mut marks = before.clone();
        edit(&mut marks);
        let is_other_work = marks.left_out != before.left_out;
        let again =
            is_other_work.then_some(Change::Verdicts { row, round: self.round, report: None });
        [Change::Marks { row, marks }].into_iter().chain(again).collect()
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Marking { round, assignment } => {
                self.round = round;
                self.assignment = assignment;
                self.begin_marking();
            }
            Change::OwnWorth(points) => self.markbook.own_worth = points,
            Change::Marks { row, marks } => {
                if let Some(own) = self.markbook.rows.get_mut(row) {
                    own.marks = marks;
                }
            }
            Change::Verdicts { row, round, report } => {
                if round == self.round && self.task(row).is_some() {
                    self.markbook.rows[row].report = report;
                }
            }
        }
    }

    fn begin_marking(&mut self) {
        let chosen =
            self.assignment.clone().map(|own| Task { origin: Origin::Borrowed, assignment: own });
        for (row, task) in self.markbook.rows.iter_mut().zip(&mut self.tasks) {
            *task = chosen.clone().or_else(|| Task::recognised(&row.submission.files));
            row.assignment = task.as_ref().map(|task| task.name().to_owned()).unwrap_or_default();
            row.report = task.is_none().then(|| row.submission.without_assignment(UNRECOGNISED));
        }
        let first = self.tasks.iter().flatten().next();
        self.markbook.title = first.map_or("Assignment", |task| task.assignment.title()).into();
    }

    pub(crate) fn jobs(&self) -> Vec<Job> {
        let job = |(row, own): (usize, &Row)| {
            let assignment = self.task(row).filter(|_| own.report.is_none())?.assignment.clone();
            Some(Job {
                row,
                assignment,
                files: own.files(),
                trouble: own.submission.trouble.clone(),
            })
        };
        self.markbook.rows.iter().enumerate().filter_map(job).collect()
    }

    /// What students began with, which says nothing of who worked with whom.
    pub(crate) fn handed_out(&self) -> Vec<File> {
        let tasks: BTreeMap<_, _> =
            self.tasks.iter().flatten().map(|own| (own.name(), own)).collect();
        tasks.values().flat_map(|task| task.assignment.starting_project().files).collect()
    }
}

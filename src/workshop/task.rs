//! The assignment that some work answers, and where it came from.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use assignments::BuiltIn;
use exercises::Exercise;
use marking::assignment::{Assignment, Part};
use project::File;
use serde::{Deserialize, Serialize};
use text::Keyword;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Task {
    pub origin: Origin,
    #[serde(flatten)]
    pub assignment: Rc<Assignment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    /// A zip on this site, at this path from its root.
    Hosted(String),
    /// One of the site's exercises, by its name.
    Exercise(String),
    /// In a link or a file.
    Sent,
    /// With someone else's work, which the assignment's link must not open as the student's own.
    Borrowed,
    /// A draft keeps only its name.
    #[serde(skip)]
    BuiltIn(BuiltIn),
}

impl Origin {
    /// Whether it comes with the site, and so can always be opened again by its name.
    pub(super) fn is_the_sites(&self) -> bool {
        matches!(self, Origin::BuiltIn(_) | Origin::Exercise(_))
    }
}

impl Task {
    pub(crate) fn new(origin: Origin, assignment: Assignment) -> Task {
        Task { origin, assignment: Rc::new(assignment) }
    }

    pub(crate) fn built_in(which: BuiltIn) -> Task {
        // A whole class shares one copy.
        thread_local!(static MADE: RefCell<BTreeMap<BuiltIn, Task>> = RefCell::default());
        let make = || Task::new(Origin::BuiltIn(which), which.students_copy());
        MADE.with_borrow_mut(|made| made.entry(which).or_insert_with(make).clone())
    }

    pub(crate) fn recognised(work: &[File]) -> Option<Task> {
        BuiltIn::answered_by(work).map(Task::built_in)
    }

    /// What a CSV calls it.
    pub(crate) fn name(&self) -> &str {
        match self.origin {
            Origin::BuiltIn(which) => which.keyword(),
            _ => self.assignment.title(),
        }
    }

    /// Nobody collects the work on one of the site's own exercises.
    pub(crate) fn is_handed_in(&self) -> bool {
        !matches!(self.origin, Origin::Exercise(_))
    }

    /// Its place on the page of practice, if it has one.
    pub(crate) fn exercise(&self) -> Option<Exercise> {
        match &self.origin {
            Origin::BuiltIn(which) => Exercise::from_keyword(which.keyword()).ok(),
            Origin::Exercise(name) => Exercise::from_keyword(name).ok(),
            _ => None,
        }
    }

    /// Whether work on one is work on the other, though a teacher may have corrected it between.
    pub(crate) fn is_version_of(&self, other: &Task) -> bool {
        match (&self.origin, &other.origin) {
            (Origin::Borrowed, _) | (_, Origin::Borrowed) => false,
            (one, another) if one.is_the_sites() || another.is_the_sites() => one == another,
            (Origin::Hosted(one), Origin::Hosted(another)) if one == another => true,
            _ if self.assignment.title() == other.assignment.title() => {
                self.is_answered_in(&other.starter())
            }
            _ => [Part::Starter, Part::Tests]
                .into_iter()
                .all(|part| self.assignment.part(part) == other.assignment.part(part)),
        }
    }

    /// Whether some of the files have the names of those that the student is to write.
    pub(crate) fn is_answered_in(&self, work: &[File]) -> bool {
        let is_in_work = |file: &File| work.iter().any(|own| own.base_name() == file.base_name());
        self.starter().iter().any(|file| file.is_java() && is_in_work(file))
    }

    /// Without what is given.
    pub(super) fn starter(&self) -> Vec<File> {
        let mut files = self.assignment.starting_project().files;
        files.retain(|file| !super::given::is_given(&self.assignment, file));
        files
    }
}

//! A program that the browser keeps. docs/workshop.md gives the format.

use assignments::BuiltIn;
use project::{File, Project, files::MOST_FILES};
use serde::{Deserialize, Serialize};
use text::{InputError, Keyword};

use super::{
    given,
    task::{Origin, Task},
};

const VERSION: u32 = 2;
/// An earlier release would save such a draft without its assignment, so it must not read it.
const VERSION_WITH_ASSIGNMENT: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    version: u32,
    pub id: String,
    /// Empty until the student gives one.
    pub name: String,
    /// Milliseconds since 1970.
    pub changed: f64,
    pub project: Project,
    /// What a link calls the built-in assignment that it began as, or empty.
    #[serde(default)]
    task: String,
    /// Any other assignment is kept whole, as students have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) assignment: Option<Task>,
    /// Files that were removed or replaced, the latest last.
    #[serde(default)]
    pub removed: Vec<File>,
    /// A deleted draft can be brought back until it is erased.
    #[serde(default)]
    pub is_deleted: bool,
}

impl Draft {
    pub(crate) fn new(id: String, project: Project) -> Draft {
        Draft {
            version: VERSION,
            id,
            name: String::new(),
            changed: 0.0,
            project,
            task: String::new(),
            assignment: None,
            removed: Vec::new(),
            is_deleted: false,
        }
    }

    pub(crate) fn starting(id: String, task: Task) -> Draft {
        Draft::new(id, task.assignment.starting_project()).answering(task)
    }

    /// As work on a task, with whatever it lacks of what that gives.
    #[must_use]
    pub(super) fn answering(mut self, task: Task) -> Draft {
        self.project.files.extend(given::lacking(&task.assignment, &self.project.files));
        match task.origin {
            Origin::BuiltIn(which) => Draft { task: which.keyword().into(), ..self },
            _ => Draft { version: VERSION_WITH_ASSIGNMENT, assignment: Some(task), ..self },
        }
    }

    /// With another version of its assignment. Nothing that the student wrote changes.
    #[must_use]
    pub(super) fn corrected(mut self, task: Task) -> Draft {
        let Some(earlier) = self.task() else { return self };
        let files = &mut self.project.files;
        if *files == earlier.assignment.starting_project().files {
            files.clear();
            files.extend(task.starter());
        } else {
            files.retain(|file| !given::is_given(&earlier.assignment, file));
            let known = [&files[..], &earlier.starter()].concat();
            let is_new = |file: &File| known.iter().all(|own| own.name != file.name);
            files.extend(task.starter().into_iter().filter(is_new));
        }
        if files.is_empty() {
            files.extend(task.starter());
        }
        self.answering(task)
    }

    /// None if it is damaged, or of a later version.
    pub(crate) fn read(json: &str) -> Option<Draft> {
        serde_json::from_str::<Draft>(json).ok()?.migrated()
    }

    /// None if it is damaged, or of a later version.
    pub(super) fn migrated(mut self) -> Option<Draft> {
        let is_known = matches!(self.version, 1 | VERSION | VERSION_WITH_ASSIGNMENT);
        if self.project.files.is_empty() || !is_known {
            return None;
        }
        if self.version == 1 {
            // It did not say which assignment it was, but a starter's first file keeps its name.
            let began_as = |task: &BuiltIn| {
                task.students_copy().starting_project().title() == self.project.title()
            };
            if let Some(task) = BuiltIn::answered_by(&self.project.files).filter(began_as) {
                self.task = task.keyword().into();
            }
            self.version = VERSION;
        }
        Some(self)
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).expect("a draft is only text, numbers and lists")
    }

    pub(crate) fn title(&self) -> &str {
        match &self.assignment {
            _ if !self.name.trim().is_empty() => &self.name,
            Some(task) => task.assignment.title(),
            None => self.project.title(),
        }
    }

    /// Rounded down, so that typing seldom changes what is shown of it.
    pub(crate) fn minute_changed(&self) -> f64 {
        (self.changed / 60_000.0).floor() * 60_000.0
    }

    pub(crate) fn task(&self) -> Option<Task> {
        let built_in = || BuiltIn::from_keyword(&self.task).ok().map(Task::built_in);
        self.assignment.clone().or_else(built_in)
    }

    pub(crate) fn is_as_it_started(&self) -> bool {
        self.task().is_some_and(|task| task.assignment.starting_project() == self.project)
    }

    pub(crate) fn is_work_on(&self, task: &Task) -> bool {
        self.task().is_some_and(|own| own.is_version_of(task))
    }

    pub(super) fn remove_file(&mut self, index: usize) {
        let file = self.project.files.remove(index);
        self.set_aside(file);
    }

    /// Adds the file, and gives its index. One of the same name goes among the removed files.
    pub(super) fn put_file(&mut self, file: File) -> Result<usize, InputError> {
        let files = &mut self.project.files;
        let index = match files.iter().position(|own| own.name == file.name) {
            Some(index) => index,
            None if files.len() >= MOST_FILES => return Err(Project::too_many_files()),
            None => files.len(),
        };
        self.removed.retain(|removed| *removed != file);
        match files.get_mut(index) {
            Some(own) if *own == file => {}
            Some(own) => {
                let replaced = std::mem::replace(own, file);
                self.set_aside(replaced);
            }
            None => files.push(file),
        }
        Ok(index)
    }

    pub(super) fn set_files(&mut self, files: Vec<File>, set_aside: Vec<File>) {
        for file in set_aside {
            self.set_aside(file);
        }
        self.removed.retain(|removed| !files.contains(removed));
        self.project.files = files;
    }

    fn set_aside(&mut self, file: File) {
        self.removed.retain(|removed| *removed != file);
        self.removed.push(file);
    }
}

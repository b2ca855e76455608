//! A program that the browser keeps. docs/workshop.md gives the format.

use marking::assignment::Assignment;
use project::{File, Project, files::MOST_FILES};
use serde::{Deserialize, Serialize};
use text::{InputError, Keyword};

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    version: u32,
    pub id: String,
    /// Empty until the student gives one.
    pub name: String,
    /// Milliseconds since 1970.
    pub changed: f64,
    pub project: Project,
    /// What a link calls the assignment that it began as, or empty.
    #[serde(default)]
    task: String,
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
            removed: Vec::new(),
            is_deleted: false,
        }
    }

    pub(crate) fn starting(id: String, task: Assignment) -> Draft {
        Draft { task: task.keyword().into(), ..Draft::new(id, task.starter()) }
    }

    /// None if it is damaged, or of a later version.
    pub(crate) fn read(json: &str) -> Option<Draft> {
        serde_json::from_str::<Draft>(json).ok()?.migrated()
    }

    /// None if it is damaged, or of a later version.
    pub(super) fn migrated(mut self) -> Option<Draft> {
        if self.project.files.is_empty() || !(1..=VERSION).contains(&self.version) {
            return None;
        }
        if self.version == 1 {
            // It did not say which assignment it was, but a starter's first file keeps its name.
            let began_as = |task: &Assignment| task.starter().title() == self.project.title();
            if let Some(task) = Assignment::of(&self.project.files).filter(began_as) {
                self.task = task.keyword().into();
            }
        }
        Some(Draft { version: VERSION, ..self })
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).expect("a draft is only text, numbers and lists")
    }

    pub(crate) fn title(&self) -> &str {
        if self.name.trim().is_empty() { self.project.title() } else { &self.name }
    }

    /// Rounded down, so that typing seldom changes what is shown of it.
    pub(crate) fn minute_changed(&self) -> f64 {
        (self.changed / 60_000.0).floor() * 60_000.0
    }

    pub(crate) fn task(&self) -> Option<Assignment> {
        Assignment::from_keyword(&self.task).ok()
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

    fn set_aside(&mut self, file: File) {
        self.removed.retain(|removed| *removed != file);
        self.removed.push(file);
    }
}

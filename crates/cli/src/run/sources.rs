//! The Java that was named, and the part of it that each program needs.

use java::{Folder, RunnableClass, SourceFile};

use super::Failure;

pub(super) struct Sources {
    files: Vec<SourceFile>,
    /// For each file, why it could not be read. That matters only if it is needed.
    failures: Vec<Option<Failure>>,
    pub(super) folder: Folder,
}

impl Sources {
    /// Takes each file's name and text.
    pub(super) fn new(read: Vec<(String, Result<String, Failure>)>) -> Sources {
        let mut files = Vec::new();
        let mut failures = Vec::new();
        for (name, text) in read {
            failures.push(text.as_ref().err().cloned());
            files.push(SourceFile::new(name, text.unwrap_or_default()));
        }
        Sources { folder: Folder::new(&files), files, failures }
    }

    pub(super) fn all(&self) -> Result<Vec<SourceFile>, Failure> {
        let is_module = |&index: &usize| self.files[index].base_name() == "module-info.java";
        self.readable((0..self.files.len()).filter(|index| !is_module(index)))
    }

    pub(super) fn needed_by(&self, class: &RunnableClass) -> Result<Vec<SourceFile>, Failure> {
        self.readable(self.folder.reached_from(class.file).into_iter())
    }

    fn readable(&self, indexes: impl Iterator<Item = usize>) -> Result<Vec<SourceFile>, Failure> {
        let file = |index: usize| match &self.failures[index] {
            Some(failure) => Err(failure.clone()),
            None => Ok(self.files[index].clone()),
        };
        indexes.map(file).collect()
    }
}

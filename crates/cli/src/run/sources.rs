//! The Java that was named, and the part of it that each program needs.

use std::{collections::BTreeSet, path::Path};

use java::{Folder, RunnableClass, SourceFile};

use super::Failure;

pub(super) struct Sources {
    files: Vec<SourceFile>,
    /// For each file, why it could not be read. That matters only if it is needed.
    failures: Vec<Option<Failure>>,
    folder: Folder,
    /// How many of the files were named. The rest lie beside them.
    named: usize,
}

impl Sources {
    /// Takes each file's name and text.
    pub(super) fn new(read: Vec<(String, Result<String, Failure>)>, named: usize) -> Sources {
        let mut files = Vec::new();
        let mut failures = Vec::new();
        for (name, text) in read {
            failures.push(text.as_ref().err().cloned());
            files.push(SourceFile::new(name, text.unwrap_or_default()));
        }
        Sources { folder: Folder::new(&files), files, failures, named }
    }

    pub(super) fn main_classes(&self) -> Vec<RunnableClass> {
        self.only_named(self.folder.main_classes())
    }

    pub(super) fn test_classes(&self) -> Vec<RunnableClass> {
        self.only_named(self.folder.test_classes())
    }

    fn only_named(&self, classes: Vec<RunnableClass>) -> Vec<RunnableClass> {
        classes.into_iter().filter(|class| class.file < self.named).collect()
    }

    pub(super) fn path_of(&self, class: &RunnableClass) -> &Path {
        Path::new(&self.files[class.file].name)
    }

    /// Those that were named, and those beside them that they need.
    pub(super) fn all(&self) -> Result<Vec<SourceFile>, Failure> {
        let is_module = |&index: &usize| self.files[index].base_name() == "module-info.java";
        let all: BTreeSet<_> = (0..self.named).chain(self.folder.reached_from(0)).collect();
        self.readable(all.into_iter().filter(|index| !is_module(index)))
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

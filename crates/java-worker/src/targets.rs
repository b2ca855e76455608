//! The programs and tests among a project's files, and the files that each needs.

use std::{collections::HashMap, sync::Arc};

use java::{Folder, FolderEntry, RunnableClass, SourceFile};
use java_protocol::{Entries, Target};
use project::{File, Project};

/// Remembers the last files, so that only those which have changed are read again.
#[derive(Default)]
pub(super) struct FolderReader {
    by_name: HashMap<String, (Arc<str>, FolderEntry)>,
}

impl FolderReader {
    fn read<'f>(&mut self, files: impl Iterator<Item = &'f File>) -> Folder {
        let mut known = std::mem::take(&mut self.by_name);
        let entry = |File { name, text }: &File| {
            let entry = match known.remove(name) {
                Some((before, entry)) if before == *text => entry,
                _ => FolderEntry::of(&SourceFile::new(name, &**text)),
            };
            self.by_name.insert(name.clone(), (text.clone(), entry.clone()));
            entry
        };
        Folder::of_entries(files.map(entry).collect())
    }
}

pub(super) struct Targets {
    folder: Folder,
    /// For each of the folder's files, its index among all of the project's.
    pub java_files: Vec<usize>,
    pub entries: Entries,
}

impl Targets {
    pub(super) fn of(project: &Project, reader: &mut FolderReader) -> Targets {
        let files = &project.files;
        let java_files: Vec<_> = (0..files.len()).filter(|&index| files[index].is_java()).collect();
        let folder = reader.read(java_files.iter().map(|&index| &files[index]));
        let targets_of = |classes: Vec<RunnableClass>, is_tests: bool| {
            let mut namesakes = HashMap::<&str, usize>::new();
            for class in &classes {
                *namesakes.entry(&class.name).or_default() += 1;
            }
            let target = |class: &RunnableClass| {
                let file = java_files[class.file];
                let mut label = class.name.clone();
                if namesakes[&*class.name] > 1 {
                    label += &format!(" in {}", files[file].name);
                }
                if is_tests {
                    label += " (tests)";
                }
                Target { label, class: class.name.clone(), file, is_tests }
            };
            classes.iter().map(target).collect::<Vec<_>>()
        };
        let mut targets = targets_of(folder.main_classes(), false);
        targets.extend(targets_of(folder.test_classes(), true));
        Targets { folder, java_files, entries: Entries { targets, calls: Vec::new() } }
    }

    /// The indexes of a file and all that it needs. A file that is not Java has none.
    pub(super) fn reached_from(&self, file: usize) -> Vec<usize> {
        let Ok(start) = self.java_files.binary_search(&file) else { return Vec::new() };
        self.folder.reached_from(start).into_iter().map(|index| self.java_files[index]).collect()
    }

    /// The file that Run starts, or else the first, if its methods stand outside any class.
    pub(super) fn compact_file(&self, main: &str) -> Option<usize> {
        let file = self.entries.chosen(main).map(|target| target.file);
        let file = file.or(self.java_files.first().copied())?;
        self.folder.is_compact(self.java_files.binary_search(&file).ok()?).then_some(file)
    }

    /// A file with all that need it, and all that those need.
    pub(super) fn users_of(&self, file: usize) -> Vec<usize> {
        let programs = self.java_files.iter().map(|&start| self.reached_from(start));
        let mut is_used = vec![false; self.java_files.last().map_or(0, |last| last + 1)];
        for index in programs.filter(|program| program.contains(&file)).flatten() {
            is_used[index] = true;
        }
        self.java_files.iter().copied().filter(|&index| is_used[index]).collect()
    }

    /// What a file needs, and in a small project what it may be about to name as well.
    pub(super) fn neighbourhood_of(&self, file: usize) -> Vec<usize> {
        const MOST_FILES: usize = 30;
        let mut files = self.reached_from(file);
        if self.java_files.len() <= MOST_FILES && !files.is_empty() {
            // Of two classes with one name, the compiler takes the first.
            let others: Vec<_> =
                self.java_files.iter().filter(|other| !files.contains(other)).collect();
            files.extend(others);
        }
        files
    }
}

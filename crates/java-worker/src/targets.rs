//! The programs and tests among a project's files, and the files that each needs.

use java::{Folder, RunnableClass, SourceFile};
use java_protocol::{Entries, Target};
use project::Project;

pub(super) struct Targets {
    folder: Folder,
    /// For each of the folder's files, its index among all of the project's.
    pub java_files: Vec<usize>,
    pub entries: Entries,
}

impl Targets {
    pub(super) fn of(project: &Project) -> Targets {
        let files = &project.files;
        let java_files: Vec<_> = (0..files.len()).filter(|&index| files[index].is_java()).collect();
        let sources: Vec<_> = java_files
            .iter()
            .map(|&index| SourceFile::new(&files[index].name, &files[index].text))
            .collect();
        let folder = Folder::new(&sources);
        let mains = folder.main_classes();
        let tests = folder.test_classes();
        let target = |class: &RunnableClass, among: &[RunnableClass], is_tests: bool| {
            let file = java_files[class.file];
            let mut label = class.name.clone();
            if among.iter().filter(|other| other.name == class.name).count() > 1 {
                label += &format!(" in {}", files[file].name);
            }
            if is_tests {
                label += " (tests)";
            }
            Target { label, class: class.name.clone(), file, is_tests }
        };
        let mut targets: Vec<_> = mains.iter().map(|class| target(class, &mains, false)).collect();
        targets.extend(tests.iter().map(|class| target(class, &tests, true)));
        Targets { folder, java_files, entries: Entries { targets, calls: Vec::new() } }
    }

    /// The indexes of a file and all that it needs. A file that is not Java has none.
    pub(super) fn reached_from(&self, file: usize) -> Vec<usize> {
        let Ok(start) = self.java_files.binary_search(&file) else { return Vec::new() };
        self.folder.reached_from(start).into_iter().map(|index| self.java_files[index]).collect()
    }
}

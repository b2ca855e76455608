//! The files beside a lone one that it names, which `java Main.java` finds too.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use project::{code, layout};

use super::files::{java_files_in, slashed};

/// Gathers the files of each package that is named, and hands out those whose class is.
pub(super) struct Neighbours {
    root: PathBuf,
    packages: BTreeSet<PathBuf>,
    waiting: Vec<PathBuf>,
    words: BTreeSet<String>,
}

impl Neighbours {
    pub(super) fn of(path: &Path, text: &str) -> Neighbours {
        let package = code::package(text).map(|package| package + ".").unwrap_or_default();
        let whole = std::path::absolute(path).unwrap_or(path.to_owned());
        let name = slashed(&whole).unwrap_or_default();
        let root = PathBuf::from(layout::source_root(&name, &package));
        let mut neighbours = Neighbours {
            root: root.clone(),
            packages: BTreeSet::new(),
            waiting: Vec::new(),
            words: BTreeSet::new(),
        };
        neighbours.open(root);
        neighbours.note(text);
        neighbours
    }

    fn open(&mut self, package: PathBuf) {
        if self.packages.insert(package.clone()) {
            self.waiting.extend(java_files_in(&package));
        }
    }

    /// Takes the text of a file that has been read.
    pub(super) fn note(&mut self, text: &str) {
        let is_in_name = |letter: char| letter.is_alphanumeric() || "_$.".contains(letter);
        for name in text.split(|letter| !is_in_name(letter)).collect::<BTreeSet<_>>() {
            self.words.extend(name.split('.').map(String::from));
            let mut package = self.root.clone();
            for step in name.split('.') {
                // An import of a whole package needs a file of it, to show that it is there.
                if step.is_empty() && package != self.root {
                    self.words.extend(java_files_in(&package).first().and_then(|file| stem(file)));
                }
                package.push(step);
                if step.is_empty() || !package.is_dir() {
                    break;
                }
                self.open(package.clone());
            }
        }
    }

    pub(super) fn next_named(&mut self) -> Option<PathBuf> {
        let is_named = |file: &PathBuf| stem(file).is_some_and(|stem| self.words.contains(&stem));
        let place = self.waiting.iter().position(is_named)?;
        Some(self.waiting.remove(place))
    }
}

fn stem(file: &Path) -> Option<String> {
    Some(file.file_stem()?.to_str()?.to_owned())
}

//! What the folders and names of a download say, where no course site made them.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Owner,
    assembling::stem_as_written,
    intake::{Download, Entry, is_archive},
};

/// Folders that belong to one student's project, and so are never a student's name.
const PROJECT_FOLDERS: [&str; 15] = [
    "src",
    "bin",
    "out",
    "build",
    "target",
    "lib",
    "doc",
    "docs",
    "test",
    "tests",
    "nbproject",
    "data",
    "res",
    "resources",
    "images",
];
/// Stands among the names of a folder's classes for a `main`, whatever its class is called.
const A_PROGRAM: &str = "";
/// What one student calls the copies of their work.
const VERSIONS: [&str; 12] = [
    "old", "new", "copy", "backup", "final", "draft", "v", "version", "attempt", "try", "part",
    "lab",
];
const SEPARATORS: [char; 4] = ['_', '-', ' ', '.'];

/// A download's paths, past the folders that hold all of it.
pub(super) struct Tree<'d> {
    /// The innermost of those.
    pub name: Option<&'d str>,
    /// How many of them there are.
    pub common: usize,
    pub files: Vec<Placed<'d>>,
}

pub(super) struct Placed<'d> {
    pub entry: &'d Entry,
    pub parts: Vec<&'d str>,
    /// How many of the parts are folders that might be a student's: no package, nor part of a project.
    pub depth: usize,
}

/// What the folders at one depth hold.
#[derive(PartialEq, Eq)]
pub(super) enum Holding {
    OneStudentEach,
    SeveralStudents,
    Unclear,
}

impl<'d> Tree<'d> {
    pub(super) fn of(download: &'d Download) -> Tree<'d> {
        let mut tree = Tree {
            name: None,
            common: 0,
            files: download.entries.iter().map(Placed::new).collect(),
        };
        // A list of marks may lie beside the folder that has the class.
        while let Some(folder) =
            tree.files.iter().find(|file| file.depth > 0).map(|file| file.parts[0])
            && tree.files.iter().all(|file| match file.depth {
                0 => !file.entry.is_work(),
                _ => file.parts[0] == folder,
            })
        {
            tree.name = Some(without_archive_ending(folder));
            tree.common += 1;
            for file in tree.files.iter_mut().filter(|file| file.depth > 0) {
                file.parts.remove(0);
                file.depth -= 1;
            }
        }
        tree
    }

    pub(super) fn work(&self) -> impl Iterator<Item = &Placed<'d>> {
        self.files.iter().filter(|file| file.entry.is_work())
    }

    /// Whether the folders at a depth are students', or are groups such as periods.
    pub(super) fn holding(&self, depth: usize) -> Holding {
        let mut groups = BTreeMap::<&[&str], BTreeMap<&str, BTreeSet<&str>>>::new();
        for file in self.work().filter(|file| file.depth >= depth) {
            let inner = groups.entry(&file.parts[..depth]).or_default();
            if file.depth > depth {
                let marks = inner.entry(without_archive_ending(file.parts[depth])).or_default();
                let source = file.entry.source();
                marks.extend(source.iter().flat_map(|source| &source.classes).map(String::as_str));
                let has_main = source.is_some_and(|source| source.text.contains("void main"));
                marks.extend(has_main.then_some(A_PROGRAM));
            }
        }
        let most_repeated = |inner: &BTreeMap<&str, BTreeSet<&str>>, counts_main: bool| {
            let marks = inner.values().flatten().filter(|mark| counts_main || **mark != A_PROGRAM);
            counts(marks).into_values().max().unwrap_or(0)
        };
        let plural = |counts_main| {
            groups.values().filter(|inner| most_repeated(inner, counts_main) > 1).count()
        };
        let names = counts(groups.values().flat_map(BTreeMap::keys));
        let are_names_personal =
            2 * names.values().filter(|&&count| count > 1).count() < names.len();
        let is_crowded = groups.values().any(|inner| most_repeated(inner, false) > 2);
        // Such as `late`, among the folders of those who were on time.
        let has_a_group = groups.values().any(|inner| {
            most_repeated(inner, false) > 1 && !look_like_versions(inner.keys().copied())
        });
        let divided = groups.values().filter(|inner| inner.len() > 1).count();
        let doubtful = if are_names_personal { divided } else { plural(false) };
        if 2 * plural(true) > groups.len() && are_names_personal {
            Holding::SeveralStudents
        } else if is_crowded || has_a_group || 2 * doubtful >= groups.len().max(1) {
            Holding::Unclear
        } else {
            Holding::OneStudentEach
        }
    }

    /// Whether two files declare a class of one name, as two students' would.
    pub(super) fn repeats_a_class(&self) -> bool {
        let classes = self.work().filter_map(|file| file.entry.source()?.classes.first());
        counts(classes).into_values().any(|count| count > 1)
    }

    pub(super) fn owners_by_folder(&self, depth: usize) -> Vec<Option<Owner>> {
        let with_loose_work = self.work().filter(|file| file.own_folders() == 1);
        let mut undivided: BTreeSet<_> = with_loose_work.map(|file| file.parts[0]).collect();
        for file in self.work().filter(|file| file.depth > 1) {
            undivided.remove(file.parts[0]);
        }
        let owner = |file: &Placed| {
            // Students may lie beside the sections, as well as in them.
            let depth = if undivided.contains(file.parts[0]) { 1 } else { depth };
            if file.own_folders() < depth {
                return file.stray();
            }
            let folders: Vec<_> =
                file.parts[..depth].iter().copied().map(without_archive_ending).collect();
            Some(named(folders[depth - 1], &folders.join("/"), &file.parts[depth..]))
        };
        self.files.iter().map(owner).collect()
    }

    /// For each file at the top, the part of its name that is not its class's.
    pub(super) fn names_in_files(&self) -> Vec<Option<&'d str>> {
        let tails = counts(
            self.work().filter_map(|file| Some(stem_as_written(file.parts[0]).rsplit_once('_')?.1)),
        );
        let name = |file: &Placed<'d>| {
            let source = file.entry.source().filter(|_| file.parts.len() == 1)?;
            let stem = stem_as_written(file.parts[0]);
            let split = stem.rsplit_once('_');
            let beside_class = source.classes.iter().find_map(|class| {
                let before = stem.strip_suffix(&**class).filter(|rest| rest.ends_with(SEPARATORS));
                before.or(stem.strip_prefix(&**class).filter(|rest| rest.starts_with(SEPARATORS)))
            });
            let name = match beside_class {
                _ if source.classes.iter().any(|class| class == stem) => {
                    split
                        .filter(|(_, tail)| {
                            tails[tail] > 1 && tail.starts_with(char::is_alphabetic)
                        })?
                        .0
                }
                Some(name) => name,
                None => split.map_or(stem, |(name, _)| name),
            };
            Some(name.trim_matches(SEPARATORS)).filter(|name| !name.is_empty())
        };
        self.files.iter().map(name).collect()
    }

    /// As `ann_Lab.zip` and `bob_Lab.zip` are.
    pub(super) fn has_zips_named_alike(&self) -> bool {
        let tops: BTreeSet<_> = self.work().map(|file| file.parts[0]).collect();
        let tail =
            |top: &&'d str| top.rsplit_once('_').filter(|_| is_archive(top)).map(|(_, tail)| tail);
        let tails: BTreeSet<_> = tops.iter().map(tail).collect();
        tops.len() > 1 && tails.len() == 1 && !tails.contains(&None)
    }

    pub(super) fn owners_by_name(&self) -> Vec<Option<Owner>> {
        let names = self.names_in_files();
        let known: BTreeSet<_> = names.iter().flatten().copied().collect();
        let tops: BTreeSet<_> =
            self.files.iter().map(|file| without_archive_ending(file.parts[0])).collect();
        let tails = counts(tops.into_iter().filter_map(|top| Some(top.rsplit_once('_')?.1)));
        let owner = |(file, name): (&Placed, Option<&str>)| {
            let top = without_archive_ending(file.parts[0]);
            let mut beginnings = top.rmatch_indices(SEPARATORS).map(|(at, _)| &top[..at]);
            let name = (name
                .or(known.get(top).copied())
                .or_else(|| beginnings.find(|own| known.contains(own))))
            .or_else(|| match top.rsplit_once('_') {
                // `ann_ash.zip` and `ann_bell.zip` are two students.
                Some((name, tail)) if file.depth == 0 || tails[tail] > 1 => Some(name),
                _ => (file.depth > 0 && file.entry.is_work()).then_some(top),
            });
            let Some(name) = name else { return file.stray() };
            let own = file.parts[0]
                .strip_prefix(name)
                .map_or(file.parts[0], |rest| rest.trim_start_matches(['_', '-', ' ']));
            Some(named(name, name, &[&[own], &file.parts[1..]].concat()))
        };
        self.files.iter().zip(names).map(owner).collect()
    }
}

impl<'d> Placed<'d> {
    fn new(entry: &'d Entry) -> Self {
        let mut parts: Vec<_> = entry.path.split('/').collect();
        // A zip that could not be opened is still its owner's folder.
        if is_archive(&entry.path) {
            parts.push("");
        }
        let mut folders = &parts[..parts.len() - 1];
        if let Some(package) = entry.source().and_then(|source| source.package.as_ref()) {
            folders = folders
                .strip_suffix(&package.split('.').collect::<Vec<_>>()[..])
                .unwrap_or(folders);
        }
        let is_own = |&(at, folder): &(usize, &&str)| at == 0 || !PROJECT_FOLDERS.contains(folder);
        Placed { entry, depth: folders.iter().enumerate().take_while(is_own).count(), parts }
    }

    /// With those of its package, which a student's folder may share a name with.
    pub(super) fn own_folders(&self) -> usize {
        let folders = self.parts[..self.parts.len() - 1].iter();
        folders.take_while(|folder| !PROJECT_FOLDERS.contains(folder)).count()
    }

    /// Work that fits no student has a row of its own, so that it is neither lost nor merged.
    pub(super) fn stray(&self) -> Option<Owner> {
        let end = (self.depth + 1).min(self.parts.len());
        let name = self.parts[..end].join("/");
        self.entry
            .is_work()
            .then(|| named(name.trim_end_matches('/'), &name, &self.parts[end - 1..]))
    }
}

pub(super) fn named(name: &str, key: &str, own_parts: &[&str]) -> Owner {
    Owner { name: name.into(), key: key.into(), own_path: own_parts.join("/"), ..Owner::default() }
}

/// As `Lab 4` and `Lab 4 (2)` do, or `old` and any other.
fn look_like_versions<'n>(names: impl Iterator<Item = &'n str>) -> bool {
    let names: Vec<_> = names.map(str::to_lowercase).collect();
    let has_the_word = |name: &String| {
        name.split(|letter: char| !letter.is_alphabetic()).any(|word| VERSIONS.contains(&word))
    };
    names.iter().any(has_the_word) || names.windows(2).any(|pair| pair[1].starts_with(&pair[0]))
}

fn without_archive_ending(part: &str) -> &str {
    part.rsplit_once('.').filter(|_| is_archive(part)).map_or(part, |(stem, _)| stem)
}

fn counts<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

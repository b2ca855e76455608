//! Which of a folder's files a program needs.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::source::SourceFile;
use crate::syntax::outline::{ClassOutline, Outline};
use crate::syntax::tree::Name;

/// Files that may hold many programs, some of them unfinished. Each is known by its index.
pub struct Folder {
    names: Vec<String>,
    outlines: Vec<Rc<Outline>>,
    /// From a package and a class to the files that declare it.
    declarations: FxHashMap<(String, Name), Vec<usize>>,
}

/// What a folder knows of one file. Keep it while the file is the same, and it need not be read again.
#[derive(Clone)]
pub struct FolderEntry {
    name: String,
    stem: Name,
    outline: Rc<Outline>,
}

impl FolderEntry {
    /// Reads no more of the file than its words.
    pub fn of(file: &SourceFile) -> FolderEntry {
        FolderEntry {
            name: file.name.replace('\\', "/"),
            stem: file.stem().into(),
            outline: Rc::new(Outline::of(file)),
        }
    }
}

/// A class that looks as if it could be run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunnableClass {
    /// With its package, and a `$` before the name of a class inside another.
    pub name: String,
    /// The index of its file.
    pub file: usize,
}

impl Folder {
    /// The folder that holds these files.
    pub fn new(files: &[SourceFile]) -> Folder {
        Folder::of_entries(files.iter().map(FolderEntry::of).collect())
    }

    /// The same, of files that have been read already.
    pub fn of_entries(entries: Vec<FolderEntry>) -> Folder {
        let mut declarations = FxHashMap::<_, Vec<_>>::default();
        for (index, FolderEntry { stem, outline, .. }) in entries.iter().enumerate() {
            let is_top_level = |class: &&ClassOutline| class.outer.is_none() && !class.is_implicit;
            let mut classes: Vec<_> = outline
                .classes
                .iter()
                .filter(is_top_level)
                .map(|class| class.name.clone())
                .collect();
            // Its errors are worth more than "cannot find symbol" in the file that uses it.
            if outline.classes.is_empty() {
                classes.push(stem.clone());
            }
            for class in classes {
                declarations.entry((outline.package.clone(), class)).or_default().push(index);
            }
        }
        let (names, outlines) =
            entries.into_iter().map(|entry| (entry.name, entry.outline)).unzip();
        Folder { names, outlines, declarations }
    }

    /// The classes that have a `main` of their own, in the order of the files.
    pub fn main_classes(&self) -> Vec<RunnableClass> {
        self.classes_where(|_, class| class.has_main)
    }

    /// Whether a file has methods outside any class, which no other file can name.
    pub fn is_compact(&self, file: usize) -> bool {
        self.outlines[file].classes.iter().any(|class| class.is_implicit)
    }

    /// The classes that have or inherit JUnit tests, in the order of the files.
    pub fn test_classes(&self) -> Vec<RunnableClass> {
        self.classes_where(|file, class| {
            class.outer.is_none()
                && !class.is_abstract
                && self.has_tests(file, class, &mut Vec::new())
        })
    }

    fn has_tests(&self, file: usize, class: &ClassOutline, seen: &mut Vec<Name>) -> bool {
        // Classes that extend each other are an error, which the compiler will report.
        if class.has_tests || seen.contains(&class.name) {
            return class.has_tests;
        }
        seen.push(class.name.clone());
        class.supertypes.iter().any(|supertype| {
            let declaring = match self.imported(&self.outlines[file], supertype) {
                Some(candidates) => self.nearest(file, &candidates),
                None => file,
            };
            let mut classes = self.outlines[declaring].classes.iter();
            classes.any(|other| other.name == *supertype && self.has_tests(declaring, other, seen))
        })
    }

    fn classes_where(
        &self,
        is_wanted: impl Fn(usize, &ClassOutline) -> bool,
    ) -> Vec<RunnableClass> {
        let mut wanted = Vec::new();
        for (file, outline) in self.outlines.iter().enumerate() {
            for class in outline.classes.iter().filter(|class| is_wanted(file, class)) {
                let outwards = std::iter::successors(Some(class), |inner| {
                    Some(&outline.classes[inner.outer?])
                });
                let mut names: Vec<_> = outwards.map(|each| &*each.name).collect();
                names.reverse();
                let name = match outline.package.as_str() {
                    "" => names.join("$"),
                    package => format!("{package}.{}", names.join("$")),
                };
                wanted.push(RunnableClass { name, file });
            }
        }
        wanted
    }

    /// A file and all that it names, directly or through others, in order. Where several files
    /// declare one class, it is the one nearest to `start`. In a program that loads classes by name,
    /// a string names one too.
    pub fn reached_from(&self, start: usize) -> Vec<usize> {
        let reached = self.closure(start, false);
        if reached.iter().any(|&file| self.outlines[file].loads_classes) {
            return self.closure(start, true);
        }
        reached
    }

    fn closure(&self, start: usize, follows_strings: bool) -> Vec<usize> {
        let mut reached = BTreeSet::from([start]);
        let mut waiting = vec![start];
        while let Some(file) = waiting.pop() {
            for candidates in self.named_by(&self.outlines[file], follows_strings) {
                if !candidates.files.iter().any(|candidate| reached.contains(candidate)) {
                    let nearest = self.nearest(start, &candidates);
                    reached.insert(nearest);
                    waiting.push(nearest);
                }
            }
        }
        reached.into_iter().collect()
    }

    fn named_by<'f>(&'f self, outline: &'f Outline, follows_strings: bool) -> Vec<Candidates<'f>> {
        let mut named = Vec::new();
        for (path, is_wildcard) in &outline.imports {
            match self.qualified(path) {
                Some(candidates) => named.push(candidates),
                // The package must be seen to exist, even if nothing in it is used.
                None if *is_wildcard => named.extend(self.witness_of(outline, &path.join("."))),
                None => {}
            }
        }
        let quoted = if follows_strings { &outline.quoted_paths[..] } else { &[] };
        for path in outline.paths.iter().chain(quoted) {
            named.extend(self.imported(outline, &path[0]).or_else(|| self.qualified(path)));
        }
        named
    }

    /// What a simple name means in a file, unless that is a class of its own or of the library's.
    fn imported<'f>(&'f self, outline: &'f Outline, name: &'f Name) -> Option<Candidates<'f>> {
        let mut singles = outline.imports.iter().filter(|(_, is_wildcard)| !is_wildcard);
        if let Some((path, _)) = singles.find(|(path, _)| path.last() == Some(name)) {
            return self.qualified(path);
        }
        if outline.classes.iter().any(|class| class.name == *name) {
            return None;
        }
        let mut wildcards = outline.imports.iter().filter(|(_, is_wildcard)| *is_wildcard);
        self.declared(outline.package.clone(), name)
            .or_else(|| wildcards.find_map(|(package, _)| self.declared(package.join("."), name)))
    }

    fn qualified<'f>(&'f self, path: &'f [Name]) -> Option<Candidates<'f>> {
        (1..path.len()).find_map(|at| self.declared(path[..at].join("."), &path[at]))
    }

    fn declared<'f>(&'f self, package: String, class: &'f Name) -> Option<Candidates<'f>> {
        let files = self.declarations.get(&(package, class.clone()))?;
        Some(Candidates { class, files })
    }

    /// The class of a package that names the fewest others, unless the file uses one anyway.
    fn witness_of(&self, outline: &Outline, package: &str) -> Option<Candidates<'_>> {
        let is_of_the_package = |name| {
            let own = self.declared(package.to_owned(), name);
            own.is_some_and(|own| {
                self.imported(outline, name).is_some_and(|meant| meant.files == own.files)
            })
        };
        if outline.paths.iter().any(|path| is_of_the_package(&path[0])) {
            return None;
        }
        let classes = self.declarations.iter().filter(|((own, _), _)| own == package);
        let ((_, class), files) = classes.min_by_key(|((_, class), files)| {
            (self.outlines[files[0]].paths.len(), class.clone())
        })?;
        Some(Candidates { class, files })
    }

    fn nearest(&self, start: usize, candidates: &Candidates) -> usize {
        let folders = |file: usize| {
            self.names[file].split('/').rev().skip(1).collect::<Vec<_>>().into_iter().rev()
        };
        let closeness = |&file: &usize| {
            let shared =
                folders(start).zip(folders(file)).take_while(|(one, other)| one == other).count();
            let has_its_name =
                self.names[file].rsplit('/').next() == Some(&format!("{}.java", candidates.class));
            (shared, has_its_name, std::cmp::Reverse((folders(file).count(), file)))
        };
        candidates.files.iter().copied().max_by_key(closeness).expect("a declared class has a file")
    }
}

/// The files that declare a class of one name, in one package.
struct Candidates<'f> {
    class: &'f Name,
    files: &'f [usize],
}

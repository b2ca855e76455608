//! Putting a student's files beside the teacher's, so that neither can stand in for the other.
//!
//! The student's text is only ever blanked, so that all that is left keeps its place.

use java::{FileId, Member, MemberKind, blank_out, library_has_class};
use project::File;

const TESTING_PACKAGES: [&str; 6] =
    ["org.junit", "junit", "org.hamcrest", "org.assertj", "org.opentest4j", "loopsandluck"];

/// A file, and what it declares at its top.
#[derive(Clone)]
pub(crate) struct Outlined {
    pub file: File,
    members: Vec<Member>,
}

pub(crate) struct Arrangement {
    /// Each of the student's files that is kept, with its index among all of theirs.
    pub work: Vec<(usize, File)>,
    pub teachers: Vec<File>,
}

impl Outlined {
    pub(crate) fn new(file: &File) -> Outlined {
        let members = Member::all_in(FileId::default(), &file.text).unwrap_or_default();
        Outlined { file: file.clone(), members }
    }

    fn of_kind(&self, kind: MemberKind) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.kind == kind)
    }

    fn package(&self) -> Option<&str> {
        self.of_kind(MemberKind::Package).next().map(|package| &*package.name)
    }

    fn qualified(&self, name: &str) -> String {
        self.package().map_or(name.into(), |package| format!("{package}.{name}"))
    }

    /// Qualified. A file that cannot be read, or that has only methods, is known by its name.
    pub(crate) fn classes(&self) -> Vec<String> {
        let is_implicit =
            self.members.is_empty() || self.of_kind(MemberKind::Method).next().is_some();
        if is_implicit {
            return vec![self.file.base_name().trim_end_matches(".java").into()];
        }
        self.of_kind(MemberKind::Class).map(|class| self.qualified(&class.name)).collect()
    }

    fn blank(&mut self, is_unwanted: impl Fn(&Outlined, &Member) -> bool) {
        let members = self.members.iter().cloned();
        let (unwanted, kept): (Vec<_>, _) = members.partition(|member| is_unwanted(self, member));
        let mut text = self.file.text.to_string();
        unwanted.iter().for_each(|member| blank_out(&mut text, member.span.range()));
        self.file.text = text.into();
        self.members = kept;
    }

    /// An import by name outranks a class of the student's, where one with a `*` would not.
    fn with_imports_of(&self, hiding: &[&str], guards_the_jdk: bool) -> File {
        let imported = self.of_kind(MemberKind::Import);
        let packages =
            imported.filter_map(|import| import.name.strip_suffix(".*")).chain(["java.lang"]);
        let guarded = packages.filter(|package| guards_the_jdk || is_for_testing(package));
        let hidden =
            guarded.flat_map(|package| hiding.iter().map(move |name| format!("{package}.{name}")));
        let imports: String = hidden
            .filter(|class| library_has_class(class))
            .map(|class| format!("import {class}; "))
            .collect();
        let mut text = self.file.text.to_string();
        let after_package = self.of_kind(MemberKind::Package).next().map_or(0, |own| own.span.end);
        text.insert_str(after_package as usize, &imports);
        File { name: self.file.name.clone(), text: text.into() }
    }
}

pub(crate) fn classes_of(files: &[File]) -> Vec<String> {
    files
        .iter()
        .filter(|file| file.is_java())
        .flat_map(|file| Outlined::new(file).classes())
        .collect()
}

/// `expected` are the classes that the student is to write. They are all known if `is_complete`.
/// It fails with the name of a class that two different files declare.
pub(crate) fn arrange(
    work: &[File],
    teachers: &[File],
    expected: &[String],
    is_complete: bool,
) -> Result<Arrangement, String> {
    let teachers: Vec<_> = teachers.iter().map(Outlined::new).collect();
    let taken: Vec<_> = teachers.iter().flat_map(Outlined::classes).collect();
    let mut own: Vec<_> = (0..work.len())
        .filter(|&at| {
            work[at].is_java() && work[..at].iter().all(|other| other.text != work[at].text)
        })
        .map(|at| (at, Outlined::new(&work[at])))
        .filter(|(_, file)| !file.package().is_some_and(is_for_testing))
        .collect();
    if taken.iter().chain(expected).all(|class| !class.contains('.')) {
        leave_packages(&mut own);
    }
    own.retain(|(_, file)| file.classes().iter().any(|class| !taken.contains(class)));
    for (_, file) in &mut own {
        file.blank(|file, member| {
            member.kind == MemberKind::Class && taken.contains(&file.qualified(&member.name))
        });
    }
    let classes: Vec<_> = own.iter().flat_map(|(_, file)| file.classes()).collect();
    if let Some(twice) = repeated(&classes) {
        return Err(twice.clone());
    }
    let unexpected = classes.iter().filter(|class| !expected.contains(class));
    let hiding: Vec<_> = unexpected.map(|class| simple(class)).collect();
    Ok(Arrangement {
        work: own.into_iter().map(|(at, outlined)| (at, outlined.file)).collect(),
        teachers: teachers.iter().map(|file| file.with_imports_of(&hiding, is_complete)).collect(),
    })
}

/// An editor puts a student's classes in a package that the assignment never spoke of.
fn leave_packages(files: &mut [(usize, Outlined)]) {
    let classes: Vec<_> = files.iter().flat_map(|(_, file)| file.classes()).collect();
    if repeated(&classes.iter().map(|class| simple(class)).collect::<Vec<_>>()).is_some() {
        return;
    }
    let packages: Vec<_> =
        files.iter().filter_map(|(_, file)| file.package().map(String::from)).collect();
    let is_own = |path: &str| {
        path.rsplit_once('.').is_some_and(|(package, _)| packages.iter().any(|own| own == package))
    };
    for (_, file) in files {
        file.blank(|_, member| match member.kind {
            MemberKind::Package => true,
            MemberKind::Import => is_own(&member.name),
            _ => false,
        });
    }
}

fn is_for_testing(package: &str) -> bool {
    TESTING_PACKAGES.iter().any(|own| format!("{package}.").starts_with(&format!("{own}.")))
}

fn repeated<T: PartialEq>(items: &[T]) -> Option<&T> {
    (0..items.len()).find(|&at| items[..at].contains(&items[at])).map(|at| &items[at])
}

pub(crate) fn simple(class: &str) -> &str {
    class.rsplit(['.', '$']).next().unwrap_or(class)
}

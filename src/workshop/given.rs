//! The files that an assignment provides. They stand among the student's own, and are read-only.

use marking::assignment::{Assignment, Part};
use project::{File, Project, archive, code::without_comments};

/// A copy that differs from the teacher's is the student's own, to change or remove.
pub(crate) fn is_given(assignment: &Assignment, file: &File) -> bool {
    assignment.files.iter().any(|own| {
        matches!(Part::of(&own.name), Some((Part::Given, _)))
            && own.base_name() == file.base_name()
            && own.text == file.text
    })
}

/// The given files of which the work has no version.
pub(super) fn lacking(assignment: &Assignment, work: &[File]) -> Vec<File> {
    let is_in_work = |given: &File| match class_of(given) {
        Some(class) => work.iter().any(|own| declares(own, class)),
        None => work.iter().any(|own| own.name == given.name),
    };
    let mut given = assignment.part(Part::Given);
    given.retain(|file| !is_in_work(file));
    given
}

/// For work that was only recognised as an answer: what it lacks, if it needs any of that.
pub(super) fn to_lend(assignment: &Assignment, work: &[File]) -> Vec<File> {
    let lacking = lacking(assignment, work);
    let is_named = |class| work.iter().any(|own| words(&code_of(own)).any(|word| word == class));
    if lacking.iter().filter_map(class_of).any(is_named) { lacking } else { Vec::new() }
}

/// A zip of the student's own files.
pub(crate) fn handed_in(assignment: &Assignment, project: &Project) -> Vec<u8> {
    let own = project.files.iter().filter(|file| !is_given(assignment, file));
    archive::zip(own.map(|file| (&*file.name, file.text.as_bytes())))
}

fn class_of(file: &File) -> Option<&str> {
    file.base_name().strip_suffix(".java")
}

fn declares(file: &File, class: &str) -> bool {
    let code = code_of(file);
    let is_declaration =
        |(kind, name)| name == class && matches!(kind, "class" | "enum" | "interface" | "record");
    class_of(file) == Some(class) || words(&code).zip(words(&code).skip(1)).any(is_declaration)
}

fn code_of(file: &File) -> String {
    if file.is_java() { without_comments(&file.text) } else { String::new() }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

//! The files of an assignment's folder: adding and moving them, and finding a line of one.

use java_protocol::scene::SourceRange;
use marking::assignment::{Assignment, MANIFEST, Part, TASK};
use project::{File, Project, files::MOST_FILES};
use text::{InputError, quoted};

pub(crate) fn part_of(path: &str) -> Option<Part> {
    Part::of(path).map(|(part, _)| part)
}

pub(crate) fn has_java(assignment: &Assignment, part: Part) -> bool {
    assignment.files.iter().any(|file| file.is_java() && part_of(&file.name) == Some(part))
}

pub(crate) fn can_be_removed(path: &str) -> bool {
    ![TASK, MANIFEST].contains(&path)
}

/// A name with no ending is a class's, which among the checks is a JUnit class. Gives the path.
pub(crate) fn add_file(
    assignment: &mut Assignment,
    part: Part,
    typed: &str,
) -> Result<String, InputError> {
    require_room(assignment)?;
    let mut folder = Project { files: assignment.part(part), ..Project::default() };
    let index = folder.add_file(typed)?;
    let File { name, text } = folder.files.swap_remove(index);
    let mut text = text.to_string();
    if let (Part::Tests | Part::Hidden, Some(class)) = (part, name.strip_suffix(".java")) {
        text = include_str!("templates/junit.java.in").replace("NAME", class);
    }
    assignment.set_text(&part.path(&name), text);
    Ok(part.path(&name))
}

/// A JUnit class, named after the solution's first. Gives the path.
pub(crate) fn add_test_class(assignment: &mut Assignment) -> Result<String, InputError> {
    let solution = assignment.part(Part::Solution);
    let tested = solution.iter().find_map(|file| file.base_name().strip_suffix(".java"));
    let stem = format!("{}Test", tested.unwrap_or_default());
    let numbered = (2..).map(|number| format!("{stem}{number}"));
    let name = first_unused(assignment, [stem.clone()].into_iter().chain(numbered), &["java"]);
    add_file(assignment, Part::Tests, &name)
}

/// The first of the stems that has no file among the checks, with any of the endings.
pub(super) fn first_unused(
    assignment: &Assignment,
    mut stems: impl Iterator<Item = String>,
    endings: &[&str],
) -> String {
    let is_used = |name: String| {
        [Part::Tests, Part::Hidden].iter().any(|part| assignment.text(&part.path(&name)).is_some())
    };
    stems
        .find(|stem| !endings.iter().any(|ending| is_used(format!("{stem}.{ending}"))))
        .unwrap_or_default()
}

pub(super) fn require_room(assignment: &Assignment) -> Result<(), InputError> {
    if assignment.files.len() < MOST_FILES { Ok(()) } else { Err(Project::too_many_files()) }
}

/// Moves all of the files, or none. Those that are not there are passed over.
pub(crate) fn move_files(
    assignment: &mut Assignment,
    paths: &[String],
    to: Part,
) -> Result<(), InputError> {
    let moved = |path: &str| to.path(Part::of(path).map_or(path, |(_, name)| name));
    let mut places = paths.iter().map(|path| moved(path));
    if let Some(taken) = places.find(|path| assignment.text(path).is_some()) {
        return Err(InputError(format!("There is already a file called {}.", quoted(&taken))));
    }
    for file in assignment.files.iter_mut().filter(|file| paths.contains(&file.name)) {
        file.name = moved(&file.name);
    }
    Ok(())
}

/// For a project whose `src/main/java` was the answer.
pub(crate) fn take_starter_for_solution(assignment: &mut Assignment) {
    let starter = assignment.part(Part::Starter);
    assignment.set_part(Part::Starter, Vec::new());
    assignment.set_part(Part::Solution, starter);
}

/// Whether the starter is these files, in any order.
pub(crate) fn is_starter(assignment: &Assignment, files: &[File]) -> bool {
    let starter = assignment.part(Part::Starter);
    starter.len() == files.len() && starter.iter().all(|file| files.contains(file))
}

/// Of a project that is opened for its solution, the tests and what a build made are not wanted.
pub(crate) fn belongs_in_a_solution(path: &str) -> bool {
    !format!("/{path}").contains("/src/test/")
}

/// The start of a line's code, for the editor.
pub(crate) fn place_in(files: &[File], path: &str, line: u32) -> Option<SourceRange> {
    let file = files.iter().position(|file| file.name == path)?;
    let mut lines = files[file].text.split_inclusive('\n');
    let units = |text: &str| text.encode_utf16().count();
    let before: usize = lines.by_ref().take(line.saturating_sub(1) as usize).map(units).sum();
    let indent = lines.next().unwrap_or_default().chars().take_while(|&sign| " \t".contains(sign));
    let from = before + indent.count();
    Some(SourceRange { file, line, from, to: from })
}

/// What a download is called, with no sign that a disk or a link would mind.
pub(crate) fn file_stem(title: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<_> = title.split(|sign: char| !sign.is_alphanumeric()).collect();
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).take(8).collect();
    if words.is_empty() { "assignment".into() } else { words.join("-") }
}

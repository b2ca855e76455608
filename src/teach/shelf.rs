//! How a teacher's copies begin, and which of their files the engine is shown.

use java_protocol::Request;
use marking::assignment::{Assignment, CALLS, MANIFEST, Part, TASK};
use project::{File, Project};

use super::files::has_java;
use crate::workshop::{
    draft::Draft,
    open_program::{Action, Edit},
    shelf::Shelf,
    state::WorkshopState,
};

pub(crate) const ASSIGNMENTS: Shelf =
    Shelf { name: "teach", key_prefix: "teach-", first: blank, blank, staged };

const EMPTY_SOLUTION: &str = "public class Exercise {\n    \n}\n";

pub(crate) fn blank() -> Project {
    let mut assignment = Assignment::default();
    assignment.set_text(&Part::Solution.path("Exercise.java"), EMPTY_SOLUTION.into());
    project_of(assignment)
}

/// Whether it is still as a new assignment has it.
pub(super) fn is_untouched(file: &File) -> bool {
    file.text.trim().is_empty() || &*file.text == EMPTY_SOLUTION
}

pub(crate) fn example() -> Assignment {
    let mut assignment = Assignment::default();
    let mut set = |path: &str, text: &str| assignment.set_text(path, text.into());
    set(TASK, include_str!("templates/example.md"));
    set(&Part::Solution.path("Vowels.java"), include_str!("templates/example.java.in"));
    set(&Part::Tests.path(CALLS), "Vowels.count(\"cat\")\n");
    assignment
}

/// Makes a new draft of it.
pub(crate) fn open(workshop: &mut WorkshopState, assignment: Assignment) {
    let title = assignment.title().to_owned();
    workshop.open_project(project_of(assignment));
    workshop.act(Action::Edit(Edit::Name(title)));
}

/// The task and the manifest are always there to be edited.
fn project_of(mut assignment: Assignment) -> Project {
    for (path, text) in [(MANIFEST, include_str!("templates/assignment.toml")), (TASK, "")] {
        if assignment.text(path).is_none() {
            assignment.files.insert(0, File { name: path.into(), text: text.into() });
        }
    }
    Project { files: assignment.files, ..Project::default() }
}

pub(crate) fn assignment_in(workshop: &WorkshopState) -> Assignment {
    Assignment { files: workshop.program.project().files.clone() }
}

/// The teacher's latest copy with an assignment's title, if it differs from that.
pub(crate) fn correction_of(
    assignment: &Assignment,
    copies: impl Iterator<Item = Draft>,
) -> Option<Assignment> {
    let mut copies: Vec<_> = copies.filter(|copy| !copy.is_deleted).collect();
    copies.sort_by(|one, other| other.changed.total_cmp(&one.changed));
    let mut copies = copies.into_iter().map(|copy| Assignment { files: copy.project.files });
    let latest = copies.find(|copy| copy.title() == assignment.title())?;
    let is_in = |file: &File, other: &Assignment| other.text(&file.name) == Some(&file.text);
    let is_same = latest.files.iter().all(|file| is_in(file, assignment))
        && assignment.files.iter().all(|file| is_in(file, &latest));
    (!is_same).then_some(latest)
}

/// The starter and the solution have classes of the same names, so only one is compiled at a time.
fn staged(request: Request) -> Request {
    match request {
        Request::Check(project, open) => {
            let part = Part::of(&project.files[open].name).map(|(part, _)| part);
            Request::Check(only_for(part, project), open)
        }
        Request::Query(project, query) => {
            let part = Part::of(&project.files[query.file].name).map(|(part, _)| part);
            Request::Query(only_for(part, project), query)
        }
        Request::Start { project, conditions, pace } => {
            Request::Start { project: only_for(Some(Part::Solution), project), conditions, pace }
        }
        other => other,
    }
}

/// Files that are left out become empty ones, since the engine knows a file by its place.
fn only_for(open: Option<Part>, project: Project) -> Project {
    let assignment = Assignment { files: project.files };
    let is_starters = open == Some(Part::Starter)
        || (open != Some(Part::Solution) && !has_java(&assignment, Part::Solution));
    let work = if is_starters { Part::Starter } else { Part::Solution };
    let is_needed = |part| part == work || part == Part::Given || Some(part) == open;
    let stage = |(index, file): (usize, &File)| match Part::of(&file.name) {
        Some((part, _)) if is_needed(part) && file.is_java() => file.clone(),
        Some((part, name)) if is_needed(part) => File { name: name.into(), ..file.clone() },
        _ => File { name: format!("unused/{index}"), ..File::default() },
    };
    Project { files: assignment.files.iter().enumerate().map(stage).collect(), ..project }
}

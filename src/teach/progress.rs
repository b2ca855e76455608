//! How far a teacher has got with each step.

use marking::{
    assignment::{Assignment, Part},
    rehearsal::Rehearsal,
    report::{COMPILES, Verdict},
};
use project::File;

use super::{
    checks::entries,
    files::{has_java, part_of},
    shelf::is_untouched,
};
use crate::link::teach::Step;

/// Whether there is anything yet. Only a rehearsal can say that it is right.
pub(crate) fn is_begun(step: Step, assignment: &Assignment) -> bool {
    match step {
        Step::Task => !assignment.task().trim().is_empty(),
        Step::Solution => {
            assignment.part(Part::Solution).iter().any(|file| file.is_java() && !is_untouched(file))
        }
        Step::Checks => !entries(assignment).is_empty(),
        Step::Starter => has_java(assignment, Part::Starter),
        Step::Share | Step::Files | Step::Assignments => false,
    }
}

/// Where an assignment that has just been opened needs its teacher.
pub(crate) fn first_unbegun(assignment: &Assignment) -> Step {
    Step::IN_ORDER.into_iter().find(|&step| !is_begun(step, assignment)).unwrap_or(Step::Share)
}

/// What is allowed of a starter, but is more often an oversight.
pub(crate) fn doubt_of_starter(
    assignment: &Assignment,
    rehearsal: &Rehearsal,
) -> Option<&'static str> {
    if !is_begun(Step::Starter, assignment) {
        return Some("There is no starter, so students begin with an empty file.");
    }
    let compiles = rehearsal.starter.as_ref()?.finding(COMPILES)?.verdict == Verdict::Pass;
    let solution = assignment.part(Part::Solution);
    let is_in_solution =
        |file: &File| solution.iter().any(|own| own.base_name() == file.base_name());
    let shares_a_file = assignment.part(Part::Starter).iter().any(is_in_solution);
    match (compiles, shares_a_file) {
        (false, _) => {
            Some("The starter does not compile. If the solution has changed, make it again.")
        }
        (_, false) => {
            Some("The starter has none of the solution’s files. You may want to make it again.")
        }
        _ => None,
    }
}

/// The step whose editor has this file.
pub(crate) fn step_of(path: &str) -> Step {
    match part_of(path) {
        Some(Part::Solution) => Step::Solution,
        Some(Part::Starter) => Step::Starter,
        _ => Step::Files,
    }
}

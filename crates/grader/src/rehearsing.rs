//! Trying an assignment on its own solution and starter, and making the students' copy.

use marking::{
    assignment::{ANSWERS, Assignment, MANIFEST, Part},
    rehearsal::{Answer, Mistake, Rehearsal},
    report::Verdict,
};
use project::File;

use crate::{Grader, judging::phrase, probe::ProbeKind};

pub fn rehearse(assignment: &Assignment) -> Rehearsal {
    let grader = match Grader::unproven(assignment) {
        Ok(grader) => grader,
        Err(mistakes) => return Rehearsal { mistakes, ..Rehearsal::default() },
    };
    let solution = assignment.part(Part::Solution);
    let has_solution = solution.iter().any(File::is_java);
    let starter = grader.mark(&assignment.starting_project().files);
    let mut mistakes = grader.key.solutions_faults.clone();
    let mut object = |message: &str| mistakes.push(Mistake::of_the_whole(message));
    if assignment.task().trim().is_empty() {
        object("There is no task for the student to read.");
    }
    if !has_solution {
        object("There is no solution, so nothing shows that the checks can be passed.");
    }
    // Students would be sent the answer, even if a hidden check could tell the two apart.
    let mut visible =
        starter.findings.iter().skip(1).filter(|finding| !finding.is_hidden).peekable();
    let passes_all_visible =
        visible.peek().is_some() && visible.all(|own| own.verdict == Verdict::Pass);
    if starter.is_all_passed() || passes_all_visible {
        object("The starter already passes every check that students see.");
    }
    Rehearsal {
        answers: answers(&grader),
        solution: has_solution.then(|| grader.mark(&solution)),
        starter: Some(starter),
        students_copy: mistakes.is_empty().then(|| students_copy(&grader)),
        mistakes,
    }
}

fn answers(grader: &Grader) -> Vec<Answer> {
    let mut answers = Vec::new();
    for check in &grader.checks {
        for probe in check.probes.iter().map(|&at| &grader.probes[at]) {
            let (question, outcome) = match &probe.kind {
                ProbeKind::Call { text, expected, .. } => (text.clone(), phrase(expected)),
                ProbeKind::Dialogue { input, expected } => {
                    (input.clone(), expected.printed.clone())
                }
                ProbeKind::Test(_) | ProbeKind::Rule(_) => continue,
            };
            answers.push(Answer {
                place: probe.place.clone(),
                check: check.name.clone(),
                question,
                outcome,
            });
        }
    }
    answers
}

fn students_copy(grader: &Grader) -> Assignment {
    let mut copy = grader.materials.assignment.clone();
    copy.set_part(Part::Solution, Vec::new());
    copy.set_part(Part::Hidden, Vec::new());
    let is_visible =
        |name: &str| grader.checks.iter().any(|check| check.name == name && !check.is_hidden);
    copy.set_text(MANIFEST, grader.materials.manifest.for_students(is_visible));
    copy.set_text(ANSWERS, grader.key.visible_json());
    copy
}

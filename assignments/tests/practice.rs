//! The proof of each exercise in `practice`. docs/practice.md says what is asked of one.

use std::{collections::BTreeSet, env, fs, sync::LazyLock};

use assignments::BuiltIn;
use grader::{Grader, rehearse, surviving_changes};
use java::{Options, Run, SourceFile, Status, Stream};
use marking::{
    assignment::{ANSWERS, Assignment, AssignmentFiles, MANIFEST, Part},
    rehearsal::Rehearsal,
    report::{Finding, Report, Verdict},
};
use project::File;
use serde::Deserialize;
use text::Keyword;

const FOLDER: &str = "../practice";
/// Set it to write each `answers.json` and manifest anew.
const REWRITE: &str = "REWRITE_PRACTICE";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Index {
    topic: Vec<Topic>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Topic {
    name: String,
    exercises: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Write,
    FindTheBug,
    Predict,
}

struct Exercise {
    name: String,
    kind: Kind,
    folder: Assignment,
    rehearsal: Rehearsal,
}

static EXERCISES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    index().topic.into_iter().flat_map(|topic| topic.exercises).map(Exercise::read).collect()
});

fn index() -> Index {
    toml::from_str(&fs::read_to_string(format!("{FOLDER}/index.toml")).unwrap()).unwrap()
}

impl Exercise {
    fn read(Entry { name, kind }: Entry) -> Exercise {
        let mut files = AssignmentFiles::default();
        for entry in walkdir::WalkDir::new(format!("{FOLDER}/{name}")) {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let inside = path.strip_prefix(FOLDER).unwrap().to_str().unwrap();
                files.add(&inside.replace('\\', "/"), fs::read(&path).unwrap()).unwrap();
            }
        }
        let folder = files.assignment(None).unwrap();
        Exercise { name, kind, rehearsal: rehearse(&folder), folder }
    }

    fn without_solution(&self) -> Assignment {
        let mut copy = self.folder.clone();
        copy.set_part(Part::Solution, Vec::new());
        copy
    }

    /// As a student's browser would, with no solution to go by.
    fn grader(&self) -> Grader {
        Grader::new(&self.without_solution()).unwrap_or_else(|own| panic!("{}: {own:?}", self.name))
    }

    fn only_file(&self, part: Part) -> File {
        let files = self.folder.part(part);
        assert_eq!(files.len(), 1, "{} should have one file in {}", self.name, part.folder());
        files[0].clone()
    }
}

fn of_kind(kind: Kind) -> impl Iterator<Item = &'static Exercise> {
    EXERCISES.iter().filter(move |exercise| exercise.kind == kind)
}

fn first_failure(report: &Report) -> Option<&Finding> {
    report.findings.iter().find(|finding| finding.verdict == Verdict::Fail)
}

fn printed_by(file: &File) -> String {
    let source = SourceFile::new(&file.name, &*file.text);
    let program = java::compile(vec![source]).program.expect(&file.name);
    let mut run = Run::new(&program, Options::default());
    run.start_main(file.name.trim_end_matches(".java"), &[]).unwrap();
    assert!(matches!(run.resume(1_000_000), Status::Finished(_)), "{}", file.name);
    run.take_output().text(Stream::Out)
}

#[test]
fn the_index_names_each_folder_once() {
    let mut listed = Vec::new();
    for topic in index().topic {
        assert!(!topic.name.is_empty() && !topic.exercises.is_empty());
        listed.extend(topic.exercises.into_iter().map(|entry| entry.name));
    }
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let mut folders: Vec<_> = paths
        .filter(|path| path.is_dir())
        .map(|path| path.file_name().unwrap().to_str().unwrap().to_owned())
        .collect();
    listed.sort();
    folders.sort();
    assert_eq!(listed, folders);
    for name in listed {
        assert!(name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-'), "{name}");
        assert!(BuiltIn::CHOICES.iter().all(|own| own.keyword() != name), "{name} is taken");
    }
}

#[test]
fn each_task_has_a_title_of_its_own_and_ends_with_a_hint() {
    for Exercise { name, folder, .. } in &*EXERCISES {
        assert!(folder.task().starts_with("# "), "{name}");
        let namesakes = EXERCISES.iter().filter(|other| other.folder.title() == folder.title());
        assert_eq!(namesakes.count(), 1, "{name}");
        let last_section = folder.task().rsplit("\n#").next().unwrap();
        let hint = last_section.strip_prefix("# Hint\n").unwrap_or_default();
        assert!(!hint.trim().is_empty(), "{name} has no hint");
    }
}

#[test]
fn each_folder_less_its_solution_is_the_students_copy() {
    for exercise @ Exercise { name, rehearsal, .. } in &*EXERCISES {
        assert_eq!(rehearsal.mistakes, [], "{name}");
        let mut copy = rehearsal.students_copy.clone().unwrap();
        copy.files.sort_by(|one, other| one.name.cmp(&other.name));
        if env::var_os(REWRITE).is_some() {
            for file in [ANSWERS, MANIFEST] {
                fs::write(format!("{FOLDER}/{name}/{file}"), copy.text(file).unwrap()).unwrap();
            }
        } else {
            assert!(
                exercise.without_solution() == copy,
                "{name} has hidden checks, or is out of date. Run this test with {REWRITE}=1."
            );
        }
    }
}

#[test]
fn the_solution_passes_and_the_starter_compiles_but_fails() {
    for exercise @ Exercise { name, folder, .. } in &*EXERCISES {
        let grader = exercise.grader();
        let solved = grader.mark(&folder.part(Part::Solution));
        assert!(solved.is_all_passed(), "{name}: {solved:#?}");
        let begun = grader.mark(&folder.starting_project().files);
        assert_eq!(begun.findings[0].verdict, Verdict::Pass, "{name}: {begun:#?}");
        assert!(first_failure(&begun).is_some(), "{name}: {begun:#?}");
    }
}

/// An example is a line such as ``- `dozenOf(12)` gives `1`.``
#[test]
fn each_example_is_one_of_the_checked_calls() {
    let mut examples = 0;
    for Exercise { name, folder, rehearsal, .. } in &*EXERCISES {
        for line in folder.task().lines() {
            let Some((call, value)) =
                line.strip_prefix("- `").and_then(|own| own.split_once("` gives "))
            else {
                continue;
            };
            let answer = rehearsal.answers.iter().find(|answer| answer.question.ends_with(call));
            let stated = format!("gives {}", value.trim_end_matches('.'));
            assert_eq!(answer.map(|answer| &answer.outcome), Some(&stated), "{name}: {line}");
            examples += 1;
        }
    }
    assert!(examples > 0);
}

#[test]
fn a_bug_is_one_line_and_can_be_shown_in_the_stepper() {
    for exercise @ Exercise { name, rehearsal, .. } in of_kind(Kind::FindTheBug) {
        let starter = exercise.only_file(Part::Starter).text;
        let solution = exercise.only_file(Part::Solution).text;
        let count = |text: &str, line: &str| text.lines().filter(|own| *own == line).count();
        let is_new = |line: &&str| count(&solution, line) > count(&starter, line);
        let mended: BTreeSet<_> = solution.lines().filter(is_new).collect();
        assert_eq!(mended.len(), 1, "{name}");
        assert!(starter.contains("void main("), "{name} cannot be run");
        let failure = first_failure(rehearsal.starter.as_ref().unwrap()).unwrap();
        assert!(failure.case.is_some(), "{name} has no Show me");
    }
}

#[test]
fn a_prediction_is_what_the_program_in_its_task_prints() {
    for exercise @ Exercise { name, folder, .. } in of_kind(Kind::Predict) {
        let program = exercise.only_file(Part::Given);
        assert!(folder.task().contains(&format!("```java\n{}```", program.text)), "{name}");
        let printed = printed_by(&program);
        assert_eq!(printed_by(&exercise.only_file(Part::Solution)), printed, "{name}");
        let blanks = "?\n".repeat(printed.lines().count());
        assert_eq!(printed_by(&exercise.only_file(Part::Starter)), blanks, "{name}");
    }
}

#[test]
fn a_wrong_prediction_is_told_which_line_and_no_more() {
    for exercise @ Exercise { name, .. } in of_kind(Kind::Predict) {
        let grader = exercise.grader();
        let program = exercise.only_file(Part::Given).name.replace(".java", "");
        let answer = exercise.only_file(Part::Solution);
        for (number, (at, opening)) in (1..).zip(answer.text.match_indices("println(\"")) {
            let (before, rest) = answer.text.split_at(at + opening.len());
            let text = format!("{before}oops{}", &rest[rest.find('"').unwrap()..]);
            let report = grader.mark(&[File { text: text.into(), ..answer.clone() }]);
            let failure = first_failure(&report).expect(name);
            let sentence = format!(
                "`Answer` has “oops” for line {number} of the output, but `{program}` prints something else."
            );
            assert_eq!(failure.detail, sentence, "{name}");
            assert_eq!((&failure.difference, &failure.hint), (&None, &None), "{name}");
        }
    }
}

/// Each line of the list has an exercise, a changed line of its solution, and why that does no harm.
#[test]
fn a_small_change_to_a_solution_passes_only_if_it_is_listed_as_harmless() {
    let mut passing = Vec::new();
    for Exercise { name, folder, .. } in &*EXERCISES {
        let survivors = surviving_changes(folder).unwrap();
        passing.extend(survivors.iter().map(|survivor| format!("{name} ¦ {}", survivor.changed)));
    }
    let listed = include_str!("solutions/practice-harmless.txt").lines();
    let without_reasons: Vec<_> = listed.map(|line| line.rsplit_once(" ¦ ").unwrap().0).collect();
    assert_eq!(passing, without_reasons);
}

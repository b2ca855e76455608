use std::rc::Rc;

use java_protocol::{Input, Request};
use marking::assignment::{Assignment, MANIFEST, Part, TASK};
use project::File;
use rules::{random::Seed, storage::MemoryStore};

use super::{
    changing::{change, discard},
    checks::{Kind, add_call, add_run, entries, typed_call},
    files::{add_file, add_test_class, file_stem, place_in, take_starter_for_solution},
    progress::first_unbegun,
    shelf::{ASSIGNMENTS, assignment_in, example, open},
};
use crate::{
    link::teach::Step,
    workshop::{
        drafts::Written,
        record::Record,
        state::{BrowserServices, WorkshopState},
    },
};

fn visit(stored: Vec<(String, Record)>) -> WorkshopState {
    let browser = BrowserServices {
        local_storage: Rc::new(MemoryStore::default()),
        tab_storage: Box::new(MemoryStore::default()),
        now: || 1_000.0,
        fresh_seed: || Seed(7),
        shelf: ASSIGNMENTS,
    };
    WorkshopState::new(browser, stored)
}

fn reloaded(mut workshop: WorkshopState) -> WorkshopState {
    let mut stored = Vec::new();
    while let Some(write) = workshop.next_write() {
        stored.extend(write.head.map(|head| (write.id, Record { head, texts: Vec::new() })));
        workshop.finish_write(Written::Done);
    }
    visit(stored)
}

fn with(files: &[(&str, &str)]) -> Assignment {
    let file = |&(name, text): &(&str, &str)| File { name: name.into(), text: text.into() };
    Assignment { files: files.iter().map(file).collect() }
}

fn paths(assignment: &Assignment) -> Vec<&str> {
    assignment.files.iter().map(|file| &*file.name).collect()
}

#[test]
fn a_new_assignment_is_kept_from_its_first_change_under_its_title() {
    assert!(reloaded(visit(Vec::new())).drafts.kept().is_empty());
    let mut workshop = visit(Vec::new());
    for task in ["# Wor", "# Words\n\nReverse one."] {
        change(&mut workshop, |assignment| assignment.set_text(TASK, task.into()));
    }
    let workshop = reloaded(workshop);
    assert_eq!(workshop.program.draft.title(), "Words");
    assert_eq!(first_unbegun(&assignment_in(&workshop)), Step::Solution);
}

#[test]
fn a_stored_copy_of_format_2_opens_whole() {
    let text = include_str!("../../tests/fixtures/teach-draft-2.json");
    let workshop =
        visit(vec![("1798500000000-7".into(), Record { head: text.into(), texts: Vec::new() })]);
    let assignment = assignment_in(&workshop);
    assert_eq!(
        paths(&assignment),
        [TASK, MANIFEST, "solution/Twice.java", "tests/calls.txt", "hidden/calls.txt"]
    );
    assert_eq!(assignment.title(), "Twice");
    assert_eq!(workshop.program.draft.removed[0].name, "starter/Twice.java");
}

#[test]
fn what_is_discarded_can_be_undone_and_outlasts_a_reload() {
    let mut workshop = visit(Vec::new());
    open(&mut workshop, example());
    let lose_solution = |own: &mut Assignment| own.set_part(Part::Solution, Vec::new());
    let loss = discard(&mut workshop, String::new(), lose_solution).unwrap();
    change(&mut workshop, |own| add_call(own, "f()", false));
    loss.undo(&mut workshop);
    assert_eq!(assignment_in(&workshop).part(Part::Solution), example().part(Part::Solution));
    assert_eq!(entries(&assignment_in(&workshop)).len(), 2);
    assert!(workshop.program.draft.removed.is_empty());

    discard(&mut workshop, String::new(), lose_solution);
    assert_eq!(reloaded(workshop).program.draft.removed[0].name, "solution/Vowels.java");
}

#[test]
fn an_undo_never_takes_a_later_change_with_it() {
    let mut workshop = visit(Vec::new());
    open(&mut workshop, example());
    let call = entries(&example()).remove(0);
    let loss = discard(&mut workshop, String::new(), |own| call.remove_from(own)).unwrap();
    assert!(loss.can_be_undone(&workshop));
    change(&mut workshop, |own| add_call(own, "later()", false));
    assert!(!loss.can_be_undone(&workshop));
}

#[test]
fn a_starter_that_becomes_the_solution_of_a_blank_leaves_no_starter() {
    let mut assignment = with(&[("starter/p/A.java", "a"), ("tests/ATest.java", "")]);
    take_starter_for_solution(&mut assignment);
    assert_eq!(paths(&assignment), ["tests/ATest.java", "solution/p/A.java"]);
}

#[test]
fn the_engine_is_shown_the_solution_or_the_starter_and_never_both() {
    let names = [TASK, "solution/A.java", "starter/A.java", "given/d.txt", "tests/T.java"];
    let files = with(&names.map(|name| (name, "x"))).files;
    let shown = |open| {
        let project = project::Project { files: files.clone(), ..Default::default() };
        let Request::Check(project, _) = (ASSIGNMENTS.staged)(Request::Check(project, open)) else {
            panic!("it is still a check")
        };
        assert_eq!(project.files.len(), names.len());
        let kept = project.files.into_iter().filter(|file| !file.text.is_empty());
        kept.map(|file| file.name).collect::<Vec<_>>()
    };
    assert_eq!(shown(1), ["solution/A.java", "d.txt"]);
    assert_eq!(shown(2), ["starter/A.java", "d.txt"]);
    assert_eq!(shown(4), ["solution/A.java", "d.txt", "tests/T.java"]);
}

#[test]
fn a_call_is_read_as_people_type_it_and_added_once() {
    assert_eq!(typed_call(" f(“a”); // so").as_deref(), Some("f(\"a\")"));
    assert_eq!(typed_call("  "), None);
    let mut assignment = with(&[("tests/calls.txt", "f(1); // one")]);
    for (call, is_hidden) in [("f(1)", true), ("f(2)", false), ("f(2)", false)] {
        add_call(&mut assignment, call, is_hidden);
    }
    assert_eq!(assignment, with(&[("tests/calls.txt", "f(1); // one\nf(2)\n")]));
}

#[test]
fn a_hidden_call_leaves_nothing_among_the_tests() {
    let mut assignment = with(&[("tests/calls.txt", "# Easy\nf(1)\nf(2) // tricky\n")]);
    let second = entries(&assignment).remove(1);
    for _ in 0..2 {
        second.turn_over(&mut assignment).unwrap();
    }
    let expected =
        [("tests/calls.txt", "# Easy\nf(1)\n"), ("hidden/calls.txt", "f(2) // tricky\n")];
    assert_eq!(assignment, with(&expected));
}

#[test]
fn a_run_is_hidden_with_its_output_and_overwrites_nothing() {
    let mut assignment =
        with(&[("tests/a.in", ""), ("tests/a.out", ""), ("tests/b.out", ""), ("hidden/b.out", "")]);
    let runs = entries(&assignment);
    assert_eq!(runs.iter().map(|run| run.kind).collect::<Vec<_>>(), [Kind::Run; 3]);
    runs[0].turn_over(&mut assignment).unwrap();
    assert!(runs[1].turn_over(&mut assignment).unwrap_err().0.contains("hidden/b.out"));
    assert_eq!(paths(&assignment), ["hidden/a.in", "hidden/a.out", "tests/b.out", "hidden/b.out"]);
}

#[test]
fn a_played_run_keeps_its_lines_under_an_unused_name() {
    let mut assignment = with(&[("hidden/run-1.in", "")]);
    let input = [Input::Line("7".into()), Input::Line(String::new()), Input::End];
    assert_eq!(add_run(&mut assignment, &input).unwrap(), "run-2");
    assert_eq!(assignment.text("tests/run-2.in"), Some("7\n\n"));
}

#[test]
fn a_new_class_among_the_checks_is_a_junit_class() {
    let mut assignment = example();
    for path in ["tests/VowelsTest.java", "tests/VowelsTest2.java"] {
        assert_eq!(add_test_class(&mut assignment).unwrap(), path);
        assert!(assignment.text(path).unwrap().contains("@Test"));
    }
    assert_eq!(add_file(&mut assignment, Part::Given, "Card").unwrap(), "given/Card.java");
    assert!(add_file(&mut assignment, Part::Solution, "Vowels").is_err());
}

#[test]
fn a_place_is_the_start_of_its_lines_code_as_the_editor_counts() {
    let files = with(&[("a", ""), ("b", "🂡\n  x")]).files;
    assert_eq!(place_in(&files, "b", 2).map(|place| (place.file, place.from)), Some((1, 5)));
    assert_eq!(place_in(&files, "b", 9).map(|place| place.from), Some(6));
    assert_eq!(place_in(&files, "c", 1), None);
}

#[test]
fn a_download_is_named_in_plain_words() {
    assert_eq!(file_stem("Lab 4: `Words` / C#"), "lab-4-words-c");
    assert_eq!(file_stem("?!"), "assignment");
}

#[test]
fn points_follow_a_methods_last_call_when_it_is_hidden_and_go_when_it_does() {
    let mut assignment = Assignment::default();
    assignment.set_text("tests/calls.txt", "A.f(1)\n".into());
    assignment.set_text("assignment.toml", "[points]\nf = 5\n".into());
    let answer = |check: &str| marking::rehearsal::Answer {
        place: Default::default(),
        check: check.into(),
        question: "A.f(1)".into(),
        outcome: String::new(),
    };
    let entry = super::checks::entries(&assignment).remove(0);
    entry.hand_on_points(&mut assignment, &[answer("f")], false);
    assert_eq!(assignment.text("assignment.toml"), Some("[points]\n\"f (hidden)\" = 5\n"));
    entry.hand_on_points(&mut assignment, &[answer("f (hidden)")], true);
    assert_eq!(assignment.text("assignment.toml"), Some("[points]\n"));
}

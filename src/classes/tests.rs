use std::{collections::BTreeMap, rc::Rc};

use marking::{
    assignment::{Assignment, TASK},
    class::{Class, Layout, Submission},
    report::{COMPILES, Finding, Points, Report, Verdict},
};
use project::Project;

use super::*;

fn titled(title: &str) -> Rc<Assignment> {
    let mut assignment = Assignment::default();
    assignment.set_text(TASK, format!("# {title}"));
    Rc::new(assignment)
}

fn class_of(sources: &[&str], assignment: Option<Rc<Assignment>>) -> MarkedClass {
    let submission = |(at, source): (usize, &&str)| Submission {
        name: format!("s{at}"),
        files: Project::of_source(source).files,
        ..Submission::default()
    };
    let submissions = sources.iter().enumerate().map(submission).collect();
    let work = Class { layout: Layout::Folders, submissions, set_aside: Vec::new() };
    MarkedClass::new("1".into(), "Lab.zip".into(), 0.0, work, assignment)
}

fn verdicts(row: usize, round: u32, verdict: Verdict) -> Change {
    let findings = vec![
        Finding::plain(COMPILES, Verdict::Pass, String::new()),
        Finding { worth: Points(200), ..Finding::plain("sum", verdict, String::new()) },
    ];
    Change::Verdicts { row, round, report: Some(Report { findings }) }
}

fn waiting(class: &MarkedClass) -> Vec<usize> {
    class.jobs().iter().map(|job| job.row).collect()
}

#[test]
fn what_was_stored_change_by_change_opens_as_it_stood() {
    let mut class = class_of(&["class A {}", "class B {}"], Some(titled("Lab")));
    let mut stored: BTreeMap<_, _> = class.records().into_iter().collect();
    let mut make = |class: &mut MarkedClass, changes: Vec<Change>| {
        stored.extend(changes.iter().map(Change::record));
        changes.into_iter().for_each(|change| class.apply(change));
        let records: Vec<_> = stored.clone().into_iter().collect();
        assert_eq!(MarkedClass::from_records("1".into(), &records).as_ref(), Some(&*class));
    };
    make(&mut class, vec![verdicts(0, 1, Verdict::Fail), verdicts(1, 1, Verdict::Pass)]);
    let half = class.editing(0, |marks| marks.set_points("sum", Some(Points(100))));
    make(&mut class, half);
    assert_eq!(waiting(&class), [0_usize; 0]);

    let again = class.marking_by(Some(titled("Lab")));
    make(&mut class, vec![again]);
    // Another tab's verdict of the last round comes late.
    make(&mut class, vec![verdicts(1, 1, Verdict::Fail), verdicts(0, 2, Verdict::Unsure)]);
    assert_eq!(waiting(&class), [1]);
    assert_eq!(class.markbook.grade(&class.markbook.rows[0]).points(), Some(Points(100)));

    let without = class.editing(0, |marks| marks.set_marked("Main.java", false));
    make(&mut class, without);
    assert_eq!(waiting(&class), [0, 1]);
}

#[test]
fn another_assignment_is_asked_about_only_where_it_would_replace_one() {
    let unrecognised = class_of(&["class A {}"], None);
    assert!(!unrecognised.is_marked_by_other_than(&titled("Lab")));
    let marked = class_of(&["class A {}"], Some(titled("Lab")));
    assert!(!marked.is_marked_by_other_than(&titled("Lab")));
    assert!(marked.is_marked_by_other_than(&titled("Next lab")));
    let mut namesake = Assignment::clone(&titled("Lab"));
    namesake.set_text("starter/Other.java", String::new());
    assert!(marked.is_marked_by_other_than(&namesake));
}

#[test]
fn a_class_of_version_1_opens_whole() {
    let fixture: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/fixtures/class-1.json")).unwrap();
    let records: Vec<_> =
        fixture.iter().map(|(name, own)| (name.clone(), own.to_string())).collect();
    let class = MarkedClass::from_records("1".into(), &records).unwrap();
    assert_eq!(
        class.markbook.grades_csv().lines().skip(1).collect::<Vec<_>>(),
        ["s01,340934,yes,3,4,settled,Off by one.", "s02,340935,,2,4,settled,"]
    );
    let written = class.records().into_iter().map(|(name, text)| (name, text.parse().unwrap()));
    assert_eq!(written.collect::<BTreeMap<String, serde_json::Value>>(), fixture);
}

#[test]
fn a_later_version_is_not_opened() {
    let heading = r#"{"version": 2, "name": "Lab.zip", "opened": 0, "reading": ""}"#;
    assert_eq!(Heading::read(heading), None);
    assert!(Heading::read(&heading.replace('2', "1")).is_some());
}

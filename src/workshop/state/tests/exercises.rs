//! The site's exercises: the work on each, its tick, and the way on.

use ::exercises::{Exercise, Ticks};
use marking::{
    assignment::Assignment,
    report::{Finding, Report, Verdict},
};
use text::Keyword;

use super::*;
use crate::workshop::{backup, review::Success};

const BEGUN: &str = include_str!("../../../../tests/fixtures/java-draft-4-exercise.json");
const ALL: &[Exercise] = Exercise::CHOICES;

/// They all have the same files, so only its name tells one from another.
fn files() -> Assignment {
    Assignment::clone(&Draft::read(BEGUN).unwrap().task().unwrap().assignment)
}

fn open(workshop: &mut WorkshopState, name: &str) {
    workshop.expect_task(Origin::Exercise(name.into()));
    workshop.hear_task(Origin::Exercise(name.into()), Ok(files()));
}

fn verdicts(last: Verdict) -> Reply {
    let findings = [Verdict::Pass, last].map(|own| Finding::plain("a", own, String::new())).into();
    Reply::Judged(Ok(Report { findings }))
}

fn check(workshop: &mut WorkshopState, last: Verdict) -> Option<Success> {
    workshop.act(Action::Judge);
    workshop.hear(workshop.program.epoch, verdicts(last));
    workshop.program.review.success
}

#[test]
fn each_exercise_opens_on_its_own_work_and_is_no_draft_until_it_is_changed() {
    let mut workshop = visit();
    let draft = Rc::new(Draft::read(BEGUN).unwrap());
    workshop.open_backup(backup::read("a.json", backup::write(&[&draft]).as_bytes()).unwrap());
    open(&mut workshop, "spoonfuls");
    assert!(!workshop.program.text().contains("begun"));
    open(&mut workshop, "count-down");
    assert!(workshop.program.text().contains("begun"));
    assert_eq!(workshop.drafts.kept().len(), 1);
}

#[test]
fn only_a_pass_of_every_check_of_the_present_code_is_ticked() {
    let browser = Browser::default();
    let is_ticked = || Ticks::kept_in(&browser.local_storage).has(ALL[0]);
    let mut workshop = browser.visit();
    open(&mut workshop, ALL[0].name);
    assert_eq!([Verdict::Fail, Verdict::Unsure].map(|own| check(&mut workshop, own)), [None, None]);
    workshop.act(Action::Judge);
    let asked_at = workshop.program.epoch;
    write(&mut workshop, "changed since");
    workshop.hear(asked_at, verdicts(Verdict::Pass));
    assert!(!is_ticked());

    let success = Success { solved: Some(ALL[0]), is_tick_lost: false, next: Some(ALL[1]) };
    assert_eq!(check(&mut workshop, Verdict::Pass), Some(success));
    assert_eq!(check(&mut workshop, Verdict::Fail), None);
    assert!(is_ticked());
}

#[test]
fn a_built_in_assignment_leads_on_too_and_a_lost_tick_is_known() {
    let browser = Browser::default();
    let mut workshop = browser.visit();
    browser.local_storage.is_full.set(true);
    workshop.follow(&link("#/java?task=loops"));
    let success = check(&mut workshop, Verdict::Pass).unwrap();
    assert_eq!((success.is_tick_lost, success.next.unwrap().name), (true, "roulette"));
}

#[test]
fn someone_elses_answer_earns_no_tick() {
    let mut author = visit();
    open(&mut author, ALL[0].name);
    let mut reader = visit();
    reader.follow(&author.link(&link("#/java")).unwrap());
    assert_eq!(check(&mut reader, Verdict::Pass).unwrap().solved, None);

    let (files, task) = (author.program.project().files.clone(), author.program.draft.task());
    reader.open_submission("A student".into(), files, task);
    reader.unlock_submission();
    assert_eq!(check(&mut reader, Verdict::Pass), None);
}

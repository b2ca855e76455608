//! Opening assignments, and finding the work on them again.

use marking::{
    assignment::{Assignment, Part, TASK},
    class::{Intake, Layout},
    report::{Case, Finding, Report, Verdict},
};

use super::*;
use crate::workshop::{backup, open_program::Pane};

const HANDOUT: &str = include_str!("../../../../tests/fixtures/java-handout-1.txt");
const FORMAT_4: &str = include_str!("../../../../tests/fixtures/java-draft-4.json");
const PATH: &str = "/school/labs/twice.zip";
const DECK: &str = "public class Deck { Card takeTopCard() { return null; } }";

fn twice() -> Assignment {
    handout::unpack(HANDOUT).unwrap()
}

fn twice_with(changes: &[(&str, &str)]) -> Assignment {
    let mut assignment = twice();
    for &(path, text) in changes {
        assignment.set_text(path, text.into());
    }
    assignment
}

fn follow(workshop: &mut WorkshopState, assignment: &Assignment) {
    workshop.follow(&link(&handout::address(assignment, Link::to_string).unwrap()));
}

fn at_work() -> WorkshopState {
    let mut workshop = visit();
    follow(&mut workshop, &twice());
    write(&mut workshop, "my work");
    workshop
}

fn files(workshop: &WorkshopState) -> Vec<(&str, &str)> {
    workshop.program.project().files.iter().map(|file| (&*file.name, &*file.text)).collect()
}

fn names(workshop: &WorkshopState) -> Vec<&str> {
    files(workshop).into_iter().map(|(name, _)| name).collect()
}

fn open_file(workshop: &mut WorkshopState, name: &str, text: &str) {
    let mut chosen = ChosenFiles::default();
    chosen.add(name, text.into()).unwrap();
    workshop.open_files(Rc::new(chosen), None);
}

fn failure() -> Report {
    let case = Case { probe: 0, label: "21".into(), steps: 100..120, step: 107 };
    let finding = Finding { case: Some(case), ..Finding::plain("21", Verdict::Fail, "No.".into()) };
    Report { findings: vec![finding] }
}

fn hear_failure(workshop: &mut WorkshopState) -> Vec<Request> {
    workshop.program.hear(workshop.program.epoch, Reply::Judged(Ok(failure())))
}

#[test]
fn a_handout_of_format_1_opens_beside_its_starter_and_is_kept() {
    let mut workshop = visit();
    workshop.follow(&link(&format!("#/java?handout={HANDOUT}")));
    assert_eq!(names(&workshop), ["Twice.java", "Maths.java"]);
    assert_eq!((titles(&workshop), workshop.program.pane), (vec!["Twice"], Pane::Task));
    assert_eq!(twice().text("tests/21.out"), Some("42\n"));
}

#[test]
fn a_handout_is_refused_with_the_reason() {
    use crate::workshop::packing::pack;
    let refusal = |text: &str| handout::unpack(text).unwrap_err().to_string();
    let whole = twice_with(&[("Solution/Twice.java", "")]);
    assert!(refusal(&HANDOUT[..100]).contains("cut short"));
    assert!(refusal(&pack(&serde_json::json!({ "version": 2, "files": 0 }))).contains("newer"));
    let packed = pack(&serde_json::json!({ "version": 1, "files": whole.files }));
    assert!(refusal(&packed).contains("teacher’s copy"));

    let refusal =
        |own: &Assignment| handout::address(own, Link::to_string).unwrap_err().to_string();
    assert!(refusal(&whole).contains("teacher’s copy"));
    assert!(refusal(&too_long_for_a_link()).contains("too long"));
}

fn too_long_for_a_link() -> Assignment {
    let noise: String = (0..20_000_u64).map(|n| (n * n * n % 99_991).to_string()).collect();
    twice_with(&[("tests/long.in", &noise)])
}

#[test]
fn a_draft_of_format_4_opens_whole_and_comes_back_from_a_backup() {
    let draft = Rc::new(Draft::read(FORMAT_4).unwrap());
    assert_eq!(serde_json::to_string_pretty(&draft).unwrap(), FORMAT_4.trim_end());
    let mut workshop = visit();
    workshop.open_backup(backup::read("a.json", backup::write(&[&draft]).as_bytes()).unwrap());
    workshop.open_project(Example::Blank.project());
    workshop.expect_hosted(PATH.into());
    assert!(workshop.program.text().contains("begun"));
}

#[test]
fn a_correction_changes_what_is_given_and_none_of_the_work() {
    let mut workshop = at_work();
    let changes = [
        ("given/Maths.java", "class Maths {}"),
        ("starter/Twice.java", "a better start"),
        ("starter/notes.txt", "new"),
        ("tests/21.out", "43"),
    ];
    follow(&mut workshop, &twice_with(&changes));
    assert_eq!(
        files(&workshop),
        [("Twice.java", "my work"), ("notes.txt", "new"), ("Maths.java", "class Maths {}")]
    );
    assert!(workshop.notice.as_ref().unwrap().contains("has changed"));
    let Some(Request::Judge(assignment, _)) = workshop.act(Action::Judge) else { panic!() };
    assert_eq!((assignment, titles(&workshop)), (twice_with(&changes), vec!["Twice"]));
}

#[test]
fn a_starter_that_was_never_touched_is_corrected_too() {
    let mut workshop = visit();
    follow(&mut workshop, &twice());
    follow(&mut workshop, &twice_with(&[("starter/Twice.java", "a better start")]));
    assert_eq!(workshop.program.text(), "a better start");
}

#[test]
fn a_new_title_alone_is_a_correction_but_another_assignment_is_not() {
    let mut workshop = at_work();
    follow(&mut workshop, &twice_with(&[(TASK, "# Doubling")]));
    assert_eq!(workshop.program.text(), "my work");

    follow(&mut workshop, &twice_with(&[(TASK, "# Thrice"), ("tests/21.out", "63")]));
    assert_ne!(workshop.program.text(), "my work");

    let mut namesake = twice_with(&[(TASK, "# Doubling")]);
    namesake.set_part(Part::Starter, Project::of_source("public class Other {}").files);
    follow(&mut workshop, &namesake);
    assert_eq!(workshop.drafts.kept().len(), 3);
}

#[test]
fn a_hosted_assignment_opens_from_its_copy_and_never_over_something_else() {
    let offline = || Err(InputError("No network.".into()));
    let mut workshop = visit();
    workshop.expect_hosted(PATH.into());
    workshop.hear_hosted(PATH.into(), offline());
    assert!(workshop.refusal.is_some() && !workshop.is_opening);

    workshop.expect_hosted(PATH.into());
    workshop.hear_hosted(PATH.into(), Ok(twice()));
    write(&mut workshop, "my work");
    workshop.expect_hosted(PATH.into());
    workshop.hear_hosted(PATH.into(), offline());
    assert_eq!((workshop.program.text(), &workshop.refusal), ("my work", &None));

    workshop.expect_hosted(PATH.into());
    workshop.open_project(Example::Blank.project());
    workshop.hear_hosted(PATH.into(), Ok(twice()));
    assert_eq!(workshop.program.draft.task(), None);
}

#[test]
fn a_given_file_cannot_be_changed_and_is_not_handed_in() {
    let mut workshop = at_work();
    workshop.act(Action::ChooseTab(1));
    write(&mut workshop, "changed");
    edit(&mut workshop, Edit::RemoveFile);
    assert_eq!(Some(workshop.program.text()), twice().text("given/Maths.java"));

    edit(&mut workshop, Edit::AddFile("Helper".into()));
    let (name, bytes) = workshop.hand_in().unwrap();
    let mut intake = Intake::new(None);
    intake.add(&name, &bytes).unwrap();
    let class = intake.download().unwrap().class(Layout::One).unwrap();
    let [submission] = &class.submissions[..] else { panic!() };
    let mut handed_in: Vec<_> = submission.files.iter().map(|file| file.base_name()).collect();
    handed_in.sort_unstable();
    assert_eq!(handed_in, ["Helper.java", "Twice.java"]);
}

#[test]
fn files_from_elsewhere_join_the_open_assignment_only_if_they_answer_it() {
    let mut workshop = at_work();
    open_file(&mut workshop, "Twice.java", "from an editor");
    assert_eq!(names(&workshop), ["Twice.java", "Maths.java"]);
    open_file(&mut workshop, "Other.java", "");
    assert_eq!(workshop.program.draft.task(), None);
}

#[test]
fn a_deck_is_lent_a_card_unless_it_has_its_own() {
    let mut workshop = visit();
    open_file(&mut workshop, "Deck.java", DECK);
    assert_eq!(names(&workshop), ["Deck.java", "Card.java", "Game.java"]);
    assert!(workshop.program.is_given(1));
    open_file(&mut workshop, "Deck.java", &format!("{DECK} record Card() {{}}"));
    assert_eq!(names(&workshop), ["Deck.java"]);
}

#[test]
fn work_that_answers_nothing_is_unsure() {
    let mut workshop = visit();
    assert_eq!(workshop.act(Action::Judge), None);
    assert_eq!(workshop.program.review.status(), "Done: 0 of 1 pass, 1 unsure");
}

#[test]
fn a_shared_failure_is_shown_again_and_does_not_become_the_readers_work() {
    let mut sender = at_work();
    write(&mut sender, "their work");
    sender.act(Action::Judge);
    hear_failure(&mut sender);
    sender.act(Action::ShowFailure(failure().findings.remove(0)));
    assert_eq!(sender.program.execution.as_ref().unwrap().pace(), Pace::AheadOf(7));
    hear(&mut sender, RunPhase::Ended(RunEnding::Repeated));
    sender.act(Action::GoTo(3));

    let mut reader = at_work();
    let request = reader.follow(&sender.link(&link("#/java")).unwrap());
    assert_eq!(request, Some(Request::Judge(twice(), sender.program.project().files.clone())));
    assert!(matches!(hear_failure(&mut reader)[..], [Request::Repeat { .. }]));
    assert_eq!(reader.program.execution.as_ref().unwrap().pace(), Pace::AheadOf(3));
    write(&mut reader, "their work, changed");
    follow(&mut reader, &twice());
    assert_eq!(reader.program.text(), "my work");
}

#[test]
fn a_long_assignment_does_not_stop_a_program_being_shared() {
    let mut sender = visit();
    sender.open_assignment_from_disk(Ok(too_long_for_a_link()), false);
    let shared = sender.link(&link("#/java")).unwrap();
    assert_eq!(crate::workshop::sharing::require_length(&shared.to_string()), Ok(()));
}

#[test]
fn an_early_link_to_a_failure_opens_on_the_verdicts() {
    let code = include_str!("../../../../tests/fixtures/java-link-case-1.txt");
    let request = visit().follow(&link(&format!("#/java?at=3&code={code}")));
    assert!(matches!(request, Some(Request::Judge(..))));
}

#[test]
fn a_teachers_copy_reaches_neither_a_draft_nor_a_link() {
    let mut workshop = visit();
    let task = Task::new(Origin::Borrowed, twice_with(&[("solution/Twice.java", "secret")]));
    let files = Project::of_source("class Twice {}").files;
    workshop.open_submission("s01".into(), files, Some(task));
    assert!(workshop.program.is_read_only(0));
    workshop.unlock_submission();
    write(&mut workshop, "mended");
    assert!(workshop.program.text() == "mended" && workshop.drafts.kept().is_empty());
    let shared = workshop.link(&link("#/java")).unwrap();
    assert_eq!(Parcel::unpack(&shared.read(CODE).unwrap().unwrap()).unwrap().assignment, None);
}

#[test]
fn a_large_assignment_is_stored_once_and_not_at_every_key() {
    let large = twice_with(&[("tests/long.in", &"1\n".repeat(200_000))]);
    let browser = Browser::default();
    let mut workshop = browser.visit();
    workshop.open_assignment_from_disk(Ok(large.clone()), false);
    browser.finish_writes(&mut workshop);
    write(&mut workshop, "my work");
    let written = workshop.next_write().unwrap();
    assert!(written.head.as_ref().unwrap().len() < 1_000);
    assert_eq!(written.texts.iter().flatten().count(), 1);
    workshop.finish_write(browser.carry_out(written));
    assert_eq!(*browser.visit().program.draft.task().unwrap().assignment, large);
}

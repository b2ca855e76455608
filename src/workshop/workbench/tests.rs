use super::*;
use crate::{
    testing::{FakeStore, link},
    workshop::{
        desk::Edit,
        protocol::{Analysis, Ending, Input, Move, Phase, Problem, ProblemKind, Reply},
    },
};

fn visit(store: &FakeStore) -> Workbench {
    thread_local!(static SEEDS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    Workbench::new(Surroundings {
        store: Box::new(store.clone()),
        now: || 1_000.0,
        fresh_seed: || Seed(SEEDS.replace(SEEDS.get() + 1)),
    })
}

fn write(workbench: &mut Workbench, text: &str) {
    workbench.act(Action::Edit(Edit::Text(text.into())));
}

fn hear(workbench: &mut Workbench, phase: Phase) -> Option<Request> {
    workbench.desk.hear(workbench.desk.epoch, Reply::Progress { phase, steps: 50, console: None })
}

fn titles(workbench: &Workbench) -> Vec<&str> {
    workbench.drafts.iter().map(Draft::title).collect()
}

#[test]
fn an_example_becomes_a_draft_once_it_is_changed() {
    let store = FakeStore::default();
    let mut workbench = visit(&store);
    assert!(store.items.borrow().is_empty());
    write(&mut workbench, "public class Mine {}");
    assert_eq!(visit(&store).desk.text(), "public class Mine {}");
    assert_eq!(titles(&visit(&store)), ["Mine"]);
}

#[test]
fn a_draft_of_format_1_opens_whole() {
    let store = FakeStore::default();
    let saved = include_str!("../../../tests/fixtures/java-draft-1.json");
    store.set("java-draft:1798500000000-7", saved).unwrap();
    let draft = visit(&store).desk.draft;
    assert_eq!(
        serde_json::to_value(&*draft).unwrap(),
        serde_json::from_str::<serde_json::Value>(saved).unwrap()
    );
}

#[test]
fn what_cannot_be_read_is_passed_over_and_left_alone() {
    let store = FakeStore::default();
    let later = include_str!("../../../tests/fixtures/java-draft-1.json").replacen('1', "2", 1);
    let unreadable = [("java-draft:1798500000000-7", &*later), ("java-draft:x", "{")];
    unreadable.iter().for_each(|(key, text)| store.set(key, text).unwrap());
    let mut workbench = visit(&store);
    write(&mut workbench, "public class Mine {}");
    assert_eq!(titles(&workbench), ["Mine"]);
    for (key, text) in unreadable {
        assert_eq!(store.items.borrow()[key], text);
    }
}

#[test]
fn a_second_tab_follows_the_same_draft_and_leaves_others_alone() {
    let store = FakeStore::default();
    let mut first = visit(&store);
    write(&mut first, "public class Shared {}");
    let mut second = visit(&store);
    write(&mut second, "public class Shared { int x; }");
    first.catch_up();
    assert_eq!(first.desk.text(), second.desk.text());

    second.open_project(Example::Blank.project());
    write(&mut second, "public class Other {}");
    first.catch_up();
    assert_eq!((first.desk.draft.title(), first.drafts.len()), ("Shared", 2));
}

#[test]
fn text_that_cannot_be_saved_stays_for_the_visit() {
    let store = FakeStore::default();
    let mut workbench = visit(&store);
    store.is_full.set(true);
    write(&mut workbench, "public class Mine {}");
    let id = workbench.desk.draft.id.clone();
    assert!(workbench.is_unsaved());

    workbench.open_project(Example::Blank.project());
    workbench.catch_up();
    workbench.open_draft(&id);
    assert_eq!(workbench.desk.text(), "public class Mine {}");

    store.is_full.set(false);
    write(&mut workbench, "public class Mine { }");
    assert!(!workbench.is_unsaved());
}

#[test]
fn a_deleted_draft_can_be_brought_back() {
    let store = FakeStore::default();
    let mut workbench = visit(&store);
    write(&mut workbench, "public class Mine {}");
    workbench.delete(&workbench.desk.draft.id.clone());
    assert!(visit(&store).drafts.is_empty());
    workbench.undelete();
    assert_eq!(titles(&visit(&store)), ["Mine"]);
}

#[test]
fn a_link_repeats_the_run_and_overwrites_no_draft() {
    let mut sender = visit(&FakeStore::default());
    write(&mut sender, "public class Theirs {}");
    sender.start(Some(Seed(9)), None);
    sender.act(Action::Send(vec![Input::Line("5".into())]));
    hear(&mut sender, Phase::Ended(Ending::Stopped(None)));
    sender.act(Action::GoTo(12));

    let store = FakeStore::default();
    let mut reader = visit(&store);
    write(&mut reader, "public class Mine {}");
    let request = reader.follow(&sender.link(&link("#/java")));
    assert_eq!(
        request,
        Some(Request::Start { project: sender.desk.project().clone(), seed: 9, case: None })
    );
    let run = reader.desk.execution.clone().unwrap();
    assert_eq!((run.input, run.stepping.unwrap().at), (vec![Input::Line("5".into())], 12));

    write(&mut reader, "public class Theirs { }");
    assert_eq!(titles(&reader), ["Theirs", "Mine"]);
}

#[test]
fn a_link_that_is_cut_short_leaves_the_draft_open() {
    let mut workbench = visit(&FakeStore::default());
    write(&mut workbench, "public class Mine {}");
    assert_eq!(workbench.follow(&link("#/java?code=eJyr")), None);
    assert!(workbench.refusal.unwrap().to_string().contains("cut short"));
    assert_eq!(workbench.desk.draft.title(), "Mine");
}

#[test]
fn pasted_lines_are_given_one_at_a_time_as_they_are_wanted() {
    let mut workbench = visit(&FakeStore::default());
    workbench.start(None, None);
    let given = |line: &str| Some(Request::Resume(Some(Input::Line(line.into()))));
    assert_eq!(hear(&mut workbench, Phase::Waiting), None);
    let pasted = crate::workshop::execution::typed_lines("1\r\n2\n", false);
    assert_eq!(workbench.act(Action::Send(pasted)), given("1"));
    assert_eq!(hear(&mut workbench, Phase::Waiting), given("2"));
    assert_eq!(hear(&mut workbench, Phase::Waiting), None);
}

#[test]
fn a_slice_that_arrives_after_stop_or_an_edit_does_not_run_on() {
    let mut workbench = visit(&FakeStore::default());
    workbench.start(None, None);
    assert_eq!(hear(&mut workbench, Phase::Running), Some(Request::Resume(None)));
    assert_eq!(workbench.act(Action::Stop), Some(Request::Stop));
    assert_eq!(hear(&mut workbench, Phase::Running), None);

    workbench.start(None, None);
    write(&mut workbench, "");
    assert_eq!(hear(&mut workbench, Phase::Running), None);
}

#[test]
fn errors_found_in_older_text_are_dropped() {
    let mut workbench = visit(&FakeStore::default());
    let asked_at = workbench.desk.epoch;
    write(&mut workbench, "class A {}");
    let problem = Problem { kind: ProblemKind::Error, place: None, message: "Old".into() };
    let analysis = Analysis { problems: vec![problem], entries: None };
    workbench.desk.hear(asked_at, Reply::Checked(analysis));
    assert_eq!((workbench.desk.problems().count(), workbench.desk.is_checked), (0, false));
}

#[test]
fn a_dragged_slider_asks_only_for_its_first_and_last_steps() {
    let mut workbench = visit(&FakeStore::default());
    workbench.start(None, None);
    hear(&mut workbench, Phase::Ended(Ending::Stopped(None)));
    let show = |from| Some(Request::Show { from, to: Move::Stay, focus: Default::default() });
    let asked = [1, 2, 99].map(|step| workbench.act(Action::GoTo(step)));
    assert_eq!(asked, [show(1), None, None]);
    assert_eq!(workbench.desk.hear(workbench.desk.epoch, Reply::Scene(None)), show(49));
}

#[test]
fn a_removed_file_can_be_brought_back() {
    let mut workbench = visit(&FakeStore::default());
    workbench.act(Action::Edit(Edit::AddFile("Card".into())));
    let whole = workbench.desk.project().clone();
    workbench.act(Action::Edit(Edit::RemoveFile));
    assert_eq!(workbench.desk.project().files.len(), 1);
    workbench.act(Action::Edit(Edit::RestoreFile));
    assert_eq!(workbench.desk.project(), &whole);
}

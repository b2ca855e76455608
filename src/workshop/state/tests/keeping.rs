//! That no work is lost.

use project::File;
use serde_json::Value;

use super::*;
use crate::workshop::backup;

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/java-draft-1.json");
const FORMAT_2: &str = include_str!("../../../../tests/fixtures/java-draft-2.json");
const FORMAT_3: &str = include_str!("../../../../tests/fixtures/java-draft-3.json");
const ID: &str = "1798500000000-7";

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn whole(text: &str) -> Record {
    Record { head: text.into(), texts: Vec::new() }
}

fn file_names(workshop: &WorkshopState) -> Vec<&str> {
    workshop.program.project().files.iter().map(|file| &*file.name).collect()
}

fn texts(workshop: &WorkshopState) -> Vec<String> {
    let drafts = workshop.drafts.kept();
    let mut texts: Vec<_> =
        drafts.iter().map(|draft| draft.project.files[0].text.to_string()).collect();
    texts.sort();
    texts
}

#[test]
fn an_example_becomes_a_draft_once_it_is_changed() {
    let browser = Browser::default();
    let mut workshop = browser.visit();
    assert!(browser.database.borrow().is_empty());
    browser.write(&mut workshop, "public class Mine {}");
    assert_eq!(browser.visit().program.text(), "public class Mine {}");
    assert_eq!(titles(&browser.visit()), ["Mine"]);
}

#[test]
fn a_draft_of_format_1_leaves_local_storage_only_once_the_database_has_it_whole() {
    let browser = Browser::default();
    let key = format!("java-draft:{ID}");
    browser.local_storage.set(&key, FORMAT_1).unwrap();
    browser.is_full.set(true);
    let workshop = browser.visit();
    assert_eq!(titles(&workshop), ["Lab 3"]);
    assert!(!workshop.prepare_to_close());
    assert_eq!(browser.local_storage.get(&key).unwrap().as_deref(), Some(FORMAT_1));

    browser.is_full.set(false);
    browser.visit();
    assert_eq!(browser.local_storage.get(&key).unwrap(), None);
    let migrated = json(&browser.visit().program.draft.json());
    for field in ["id", "name", "changed", "project"] {
        assert_eq!(migrated[field], json(FORMAT_1)[field]);
    }
}

#[test]
fn a_draft_of_format_2_opens_whole() {
    let browser = Browser::default();
    browser.database.borrow_mut().insert(ID.into(), whole(FORMAT_2));
    assert_eq!(json(&browser.visit().program.draft.json()), json(FORMAT_2));
}

#[test]
fn what_an_older_tab_writes_after_the_move_is_kept_too() {
    let browser = Browser::default();
    browser.database.borrow_mut().insert(ID.into(), whole(FORMAT_2));
    browser.local_storage.set(&format!("java-draft:{ID}"), FORMAT_1).unwrap();
    browser.visit();
    assert_eq!(titles(&browser.visit()), ["Lab 3 (copy)", "Lab 3"]);
}

#[test]
fn what_cannot_be_read_is_passed_over_and_left_alone() {
    let browser = Browser::default();
    let later = FORMAT_2.replacen('2', "3", 1);
    browser.database.borrow_mut().insert(ID.into(), whole(&later));
    browser.local_storage.set("java-draft:x", "{").unwrap();
    let mut workshop = browser.visit();
    browser.write(&mut workshop, "public class Mine {}");
    assert_eq!((titles(&workshop), workshop.drafts.unreadable), (vec!["Mine"], 1));
    assert_eq!(browser.database.borrow()[ID], whole(&later));
    assert_eq!(browser.local_storage.items.borrow()["java-draft:x"], "{");
}

#[test]
fn a_later_format_that_another_tab_writes_is_left_alone() {
    let browser = Browser::default();
    browser.database.borrow_mut().insert(ID.into(), whole(FORMAT_2));
    let mut workshop = browser.visit();
    let later = FORMAT_2.replacen('2', "3", 1);
    browser.database.borrow_mut().insert(ID.into(), whole(&later));
    browser.tell(&mut workshop);
    browser.write(&mut workshop, "class Typed {}");
    assert_eq!(browser.database.borrow()[ID], whole(&later));
    assert_eq!(browser.visit().program.text(), "class Typed {}");
    assert!(workshop.notice.unwrap().contains("“Lab 3 (copy)”"));
}

#[test]
fn a_second_tab_follows_the_same_draft_and_keeps_its_own_place() {
    let browser = Browser::default();
    let mut first = browser.visit();
    edit(&mut first, Edit::AddFile("Card".into()));
    edit(&mut first, Edit::AddFile("Deck".into()));
    browser.finish_writes(&mut first);
    let deck = first.program.file_key();
    first.act(Action::SetBreakpoints(deck, vec![2]));

    let mut second = browser.visit();
    edit(&mut second, Edit::RemoveFile);
    browser.write(&mut second, "public class Ace {}");
    browser.tell(&mut first);
    assert_eq!(file_names(&first), ["Ace.java", "Deck.java"]);
    assert_eq!((first.program.file_key(), first.program.breakpoints()), (deck, vec![(1, 2)]));
}

#[test]
fn typing_meant_for_a_file_that_has_gone_reaches_no_other() {
    let mut workshop = visit();
    edit(&mut workshop, Edit::AddFile("Card".into()));
    let card = workshop.program.file_key();
    edit(&mut workshop, Edit::RemoveFile);
    edit(&mut workshop, Edit::Text(card, "class Card {}".into()));
    assert_eq!(workshop.program.project(), &Example::Dice.project());
}

#[test]
fn two_tabs_that_change_a_draft_at_once_both_keep_their_work() {
    let browser = Browser::default();
    let mut first = browser.visit();
    browser.write(&mut first, "shared");
    let mut second = browser.visit();
    browser.write(&mut first, "first");
    browser.write(&mut second, "second");
    assert_eq!(texts(&browser.visit()), ["first", "second"]);
}

#[test]
fn a_change_that_cannot_be_saved_is_warned_of_until_it_is() {
    let browser = Browser::default();
    let mut workshop = browser.visit();
    browser.is_full.set(true);
    browser.write(&mut workshop, "public class Mine {}");
    workshop.open_project(Example::Blank.project());
    assert_eq!(workshop.drafts.at_risk().count(), 1);
    assert!(workshop.prepare_to_close());

    browser.is_full.set(false);
    workshop.drafts.try_again();
    browser.finish_writes(&mut workshop);
    assert!(!workshop.prepare_to_close());
    assert_eq!(titles(&browser.visit()), ["Mine"]);
}

#[test]
fn the_last_keys_survive_a_page_that_closes_during_a_write() {
    for does_the_write_land in [false, true] {
        let browser = Browser::default();
        let mut workshop = browser.visit();
        browser.write(&mut workshop, "a");
        write(&mut workshop, "ab");
        let under_way = workshop.next_write().unwrap();
        write(&mut workshop, "abc");
        assert!(!workshop.prepare_to_close());
        if does_the_write_land {
            browser.carry_out(under_way);
        }
        assert_eq!(texts(&browser.visit()), ["abc"]);
        assert_eq!(texts(&browser.visit()), ["abc"]);
    }
}

#[test]
fn every_removal_can_be_undone_on_a_later_visit() {
    let browser = Browser::default();
    let mut workshop = browser.visit();
    edit(&mut workshop, Edit::AddFile("Card".into()));
    edit(&mut workshop, Edit::AddFile("Deck".into()));
    edit(&mut workshop, Edit::RemoveFile);
    edit(&mut workshop, Edit::RemoveFile);
    write(&mut workshop, "public class Mine {}");
    let id = workshop.program.draft.id.clone();
    workshop.delete(&id);
    browser.finish_writes(&mut workshop);

    let mut later = browser.visit();
    assert!(later.drafts.kept().is_empty());
    later.restore(&id);
    edit(&mut later, Edit::RestoreFile(1));
    edit(&mut later, Edit::RestoreFile(0));
    assert_eq!(file_names(&later), ["Mine.java", "Card.java", "Deck.java"]);
}

#[test]
fn a_file_that_is_brought_back_does_not_destroy_its_namesake() {
    let mut workshop = visit();
    for text in ["old", "new"] {
        edit(&mut workshop, Edit::AddFile("notes.txt".into()));
        write(&mut workshop, text);
        edit(&mut workshop, Edit::RemoveFile);
    }
    edit(&mut workshop, Edit::RestoreFile(1));
    edit(&mut workshop, Edit::RestoreFile(0));
    assert_eq!(workshop.program.text(), "old");
    assert_eq!(
        workshop.program.draft.removed,
        [File { name: "notes.txt".into(), text: "new".into() }]
    );
}

#[test]
fn erasing_leaves_nothing_behind() {
    let browser = Browser::default();
    let mut workshop = browser.visit();
    browser.write(&mut workshop, "private");
    workshop.delete(&workshop.program.draft.id.clone());
    let under_way = workshop.next_write().unwrap();
    workshop.erase_for_good();
    workshop.finish_write(browser.carry_out(under_way));
    browser.finish_writes(&mut workshop);
    assert!(browser.database.borrow().is_empty());
}

#[test]
fn an_assignments_link_opens_the_students_work_which_can_be_started_again() {
    let browser = Browser::default();
    let task = link("#/java?task=loops");
    let mut workshop = browser.visit();
    workshop.follow(&task);
    browser.write(&mut workshop, "my work");
    workshop.open_project(Example::Blank.project());
    browser.write(&mut workshop, "something else");

    let mut later = browser.visit();
    later.follow(&task);
    assert_eq!(later.program.text(), "my work");
    later.start_again();
    later.follow(&task);
    assert_eq!(later.program.project(), &BuiltIn::Loops.students_copy().starting_project());
    later.restore(&later.last_deleted().unwrap().id.clone());
    browser.finish_writes(&mut later);
    assert_eq!(texts(&browser.visit()), ["my work", "something else"]);
}

#[test]
fn an_assignment_begun_in_format_1_is_found_by_its_link() {
    let browser = Browser::default();
    let mut draft = json(FORMAT_1);
    draft["project"] =
        serde_json::to_value(BuiltIn::Deck.students_copy().starting_project()).unwrap();
    browser.local_storage.set(&format!("java-draft:{ID}"), &draft.to_string()).unwrap();
    let mut workshop = browser.visit();
    workshop.follow(&link("#/java?task=deck"));
    assert_eq!(workshop.program.draft.id, ID);
}

#[test]
fn a_backup_adds_what_is_missing_and_overwrites_nothing() {
    let mut workshop = visit();
    write(&mut workshop, "unchanged");
    workshop.open_project(Example::Blank.project());
    write(&mut workshop, "before");
    let file = backup::write(&workshop.drafts.kept());
    let drafts = || backup::read("a.json", file.as_bytes()).unwrap();

    let mut elsewhere = visit();
    elsewhere.open_backup(drafts());
    assert_eq!(texts(&elsewhere), ["before", "unchanged"]);

    write(&mut workshop, "after");
    workshop.open_backup(drafts());
    workshop.open_backup(drafts());
    assert_eq!(texts(&workshop), ["after", "before", "unchanged"]);
}

#[test]
fn a_tab_is_told_when_another_deletes_its_draft_and_can_keep_it() {
    let browser = Browser::default();
    let mut first = browser.visit();
    first.follow(&link("#/java?task=loops"));
    browser.write(&mut first, "mine");
    let mut second = browser.visit();
    second.start_again();
    browser.finish_writes(&mut second);
    browser.tell(&mut first);
    assert!(first.notice.as_ref().unwrap().contains("deleted “FrootLoops”"));
    browser.write(&mut first, "still mine");
    assert_eq!(titles(&browser.visit()), ["FrootLoops (earlier)", "FrootLoops"]);
}

#[test]
fn a_starter_that_was_given_a_name_outlives_bringing_back_the_earlier_work() {
    let mut workshop = visit();
    workshop.follow(&link("#/java?task=loops"));
    write(&mut workshop, "my work");
    workshop.start_again();
    edit(&mut workshop, Edit::Name("Second try".into()));
    workshop.restore(&workshop.last_deleted().unwrap().id.clone());
    assert!(titles(&workshop).contains(&"Second try"));
}

#[test]
fn a_draft_of_format_3_opens_whole() {
    let browser = Browser::default();
    let parts = json(FORMAT_3);
    let texts = serde_json::from_value(parts["texts"].clone()).unwrap();
    let record = Record { head: parts["head"].to_string().into(), texts };
    browser.database.borrow_mut().insert(ID.into(), record);
    assert_eq!(json(&browser.visit().program.draft.json()), json(FORMAT_2));
}

/// Its first file is open, and its second makes it large.
fn large_draft(browser: &Browser) -> WorkshopState {
    let mut workshop = browser.visit();
    edit(&mut workshop, Edit::AddFile("words.txt".into()));
    browser.write(&mut workshop, &"word\n".repeat(100_000));
    workshop.act(Action::ChooseTab(0));
    workshop
}

#[test]
fn a_key_in_a_large_draft_writes_only_its_own_file() {
    let browser = Browser::default();
    let mut workshop = large_draft(&browser);
    write(&mut workshop, "typed");
    let typed = workshop.next_write().unwrap();
    assert_eq!(typed.texts, [Some("typed".into()), None]);
    assert!(typed.head.as_ref().unwrap().len() < 1_000);
    workshop.finish_write(browser.carry_out(typed));
    assert_eq!(browser.visit().program.draft, workshop.program.draft);
}

#[test]
fn a_large_draft_stays_whole_as_its_files_move_and_it_shrinks() {
    let browser = Browser::default();
    let mut workshop = large_draft(&browser);
    let small = Edit::Text(workshop.program.file_key() + 1, "few".into());
    for change in [Edit::RemoveFile, Edit::RestoreFile(0), small] {
        edit(&mut workshop, change);
        browser.finish_writes(&mut workshop);
        assert_eq!(browser.visit().program.draft, workshop.program.draft);
    }
    assert!(browser.database.borrow().values().all(|record| record.texts.is_empty()));
}

#[test]
fn two_tabs_that_change_a_large_draft_in_one_millisecond_both_keep_their_work() {
    let browser = Browser::default();
    let mut first = large_draft(&browser);
    let mut second = browser.visit();
    browser.write(&mut first, "first");
    browser.write(&mut second, "second");
    assert_eq!(texts(&browser.visit()), ["first", "second"]);
}

use java_protocol::assistance::{Answer, Query, Wish};

use super::*;

/// The files are a deck, a game that uses it, and one that has nothing to do with either.
fn ask(file: usize, after: &str, wish: Wish) -> Answer {
    let files = [
        ("Deck.java", "class Deck { /* ♠😀 */ int size; }"),
        ("Game.java", "class Game { int f(Deck deck) { return deck.size; } }"),
        ("Other.java", "class Other { int size; void f() { new  } "),
    ];
    let (_, text) = files[file];
    let at = text[..text.find(after).unwrap() + after.len()].encode_utf16().count();
    let files = files.map(|(name, text)| File { name: name.into(), text: text.into() });
    let project = Project { files: files.into(), ..Project::default() };
    let query = Query { file, from: at, to: at, wish };
    match Engine::new(clock).answer(Request::Query(project, query)).pop() {
        Some(Reply::Answered(answer)) => *answer,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_declaration_is_found_in_another_file_as_an_editor_counts() {
    let Answer::Meaning(Some((_, symbol))) = ask(1, "deck.si", Wish::Explain) else { panic!() };
    let place = symbol.declaration.unwrap();
    assert_eq!((place.file, place.from, place.to), (0, 27, 31));
}

#[test]
fn a_field_is_renamed_in_the_files_that_use_it() {
    let answer = ask(0, "int si", Wish::Rename("count".into()));
    let Answer::Renamed(Ok(replacements)) = answer else { panic!("{answer:?}") };
    assert_eq!(replacements.iter().map(|own| own.place.file).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_class_is_offered_to_a_file_that_has_yet_to_name_it() {
    let Answer::Completions(offers) = ask(2, "new ", Wish::Complete) else { panic!() };
    assert!(offers.iter().any(|offer| offer.name == "Deck"));
}

#[test]
fn a_problem_carries_its_cure() {
    let problems = Driver::of("class Main { String s = \"é\"\n}").analysis.problems;
    let cure = problems[0].cure.as_ref().unwrap();
    assert_eq!((&*cure.label, cure.replacements[0].place.from), ("Add `;`", 27));
}

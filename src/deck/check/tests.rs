use proptest::prelude::*;

use super::*;
use crate::{
    deck::{Deck, bracketed},
    random::Seed,
    testing::seeded,
};

const SINGLE: DealSetup =
    DealSetup { game: DealingGame::Single, players: 4, cards: 13, shuffle: false, seed: Seed(1) };
const DOUBLE: DealSetup = DealSetup { game: DealingGame::Double, players: 10, ..SINGLE };
const TWO_SUITS: DealSetup = DealSetup { players: 2, ..SINGLE };

fn printed(setup: &DealSetup) -> Vec<String> {
    setup.deal().unwrap().lines()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_right_deal_is_blamed(seed: u64, players in 1..30_usize, cards in 1..=104_usize, on_one_line: bool) {
        let double = DealSetup { players, cards, seed: Seed(seed), ..DOUBLE };
        let single = DealSetup { game: DealingGame::Single, cards: cards.min(52 / players), shuffle: true, ..double };
        for setup in [single, double] {
            let pasted = printed(&setup).join(if on_one_line { " " } else { "\r\n" });
            let verdict = check(&DealSetup { seed: Seed(0), ..setup }, &pasted);
            prop_assert!(verdict.outcome != Outcome::Wrong, "{:?}", verdict.findings);
        }
    }
}

#[test]
fn a_doubled_card_and_the_missing_one_are_named() {
    let pasted = printed(&SINGLE).join("\n").replace("AH", "AS");
    assert_eq!(
        check(&SINGLE, &pasted).findings,
        ["AS is doubled: it comes 2 times (lines 1 to 2), and the deck has 1.", "Missing: AH."]
    );
}

#[test]
fn cards_not_dealt_are_no_error_and_are_said_to_be_unchecked() {
    let setup = DealSetup { players: 6, cards: 5, ..SINGLE };
    let verdict = check(&setup, &printed(&setup).join("\n"));
    assert_eq!(verdict.outcome, Outcome::Right);
    assert!(verdict.findings[1].starts_with("Not checked: the cards left in the deck."));
}

#[test]
fn unsorted_and_short_hands_are_named() {
    let verdict = check(&DealSetup { players: 2, cards: 2, ..SINGLE }, "[10S, 2S]\n[AC]");
    assert_eq!(
        verdict.findings,
        [
            "Player 2 (line 2) has 1 card, and should have 2.",
            "Player 1 (line 1) is not sorted: 2S should come before 10S."
        ]
    );
}

#[test]
fn hands_that_do_not_come_round_are_caught() {
    let mut lines = printed(&DOUBLE);
    lines[8] = lines[7].replace("Player 8", "Player 9");
    let findings = check(&DOUBLE, &lines.join("\n")).findings;
    assert_eq!(findings.len(), 1);
    assert!(
        findings[0].starts_with("Player 9 (line 9) should hold")
            && findings[0].contains("Player 1 (line 1) returned")
    );
}

#[test]
fn both_games_in_one_paste_are_told_apart() {
    let pasted = [printed(&SINGLE), printed(&DOUBLE)].concat().join("\n");
    assert_eq!(check(&SINGLE, &pasted).outcome, Outcome::Right);
    assert_eq!(
        check(&DOUBLE, &pasted).notes[..2],
        [
            "The paste holds more than one game. The one from line 5 was checked.",
            "Read lines 5 to 14."
        ]
    );
}

#[test]
fn players_may_be_counted_from_0() {
    let pasted = printed(&TWO_SUITS)
        .join("\n")
        .replace("Player 1", "Player 0")
        .replace("Player 2", "Player 1");
    assert_eq!(check(&TWO_SUITS, &pasted).outcome, Outcome::Right);
}

#[test]
fn the_next_card_must_be_one_that_is_left() {
    let next = |card| {
        let pasted = format!("[AS, 2S]\nThe next card is {card}");
        check(&DealSetup { players: 1, cards: 2, ..SINGLE }, &pasted)
    };
    assert_eq!(next("3S").outcome, Outcome::Unsure);
    assert!(next("AS").findings[0].contains("but Player 1 (line 1) holds it"));
    assert_eq!(next("null").findings, ["“null” on line 2 is not a card."]);
    assert_eq!(
        check(&SINGLE, &(printed(&SINGLE).join("\n") + "\nNext card: null")).outcome,
        Outcome::Right
    );
}

#[test]
fn a_deck_printed_before_the_deal_is_counted() {
    let deck = bracketed(Deck::new().cards());
    let verdict = |deck: &str| check(&SINGLE, &format!("{deck}\n{}", printed(&SINGLE).join("\n")));
    assert_eq!(verdict(&deck).outcome, Outcome::Right);
    assert_eq!(
        verdict(&deck.replace("KH, ", "")).findings,
        ["The deck on line 1 is wrong. Missing: KH."]
    );
}

#[test]
fn an_unshuffled_deal_in_an_unknown_order_cannot_be_judged() {
    let verdict = check(&DealSetup { players: 2, cards: 2, ..SINGLE }, "[AS, 2S]\n[4S, 5S]");
    assert_eq!(verdict.outcome, Outcome::Unsure);
    assert!(verdict.findings[0].contains("Player 2 (line 2) would get [3S, 4S]"));
}

#[test]
fn faults_of_the_java_itself_come_first() {
    let crashed = printed(&SINGLE).join("\n")
        + "\nException in thread \"main\" java.lang.IndexOutOfBoundsException: Index 0";
    assert_eq!(
        check(&SINGLE, &crashed).findings,
        ["The program crashed: line 5 reports “IndexOutOfBoundsException”."]
    );
    for hand in ["[Card@1b6d3586, Card@4554617c]", "[Ljava.lang.String;@74a14482"] {
        let findings = check(&SINGLE, &format!("Player 1 gets {hand}")).findings;
        assert!(findings.len() == 1 && findings[0].contains("toString"), "{hand}");
    }
}

#[test]
fn several_faults_are_named_in_order() {
    let pasted = "Player 1 gets [2S, AS, KC]\nPlayer 2 gets [AS, 3S, 11H]";
    let findings = check(&DealSetup { players: 2, cards: 3, ..SINGLE }, pasted).findings;
    let starts = ["“11H” on line 2", "AS is doubled", "Player 1 (line 1) is not sorted"];
    assert_eq!(findings.len(), starts.len());
    assert!(findings.iter().zip(starts).all(|(finding, start)| finding.starts_with(start)));
}

#[test]
fn other_lines_among_right_hands_are_set_aside() {
    for aside in [
        "Player # returns @",
        "Player # puts back @",
        "Player # still holds @",
        "Player # now has []",
        "Player # done.",
        "Player #",
        "Returned: @",
        "Rest: [2C, 5D]",
        "Others: [2C, 5D]",
        "Cards per hand 13",
    ] {
        for setup in [SINGLE, DOUBLE] {
            let mut pasted = String::new();
            for (index, hand) in setup.deal().unwrap().hands.iter().enumerate() {
                let lines = format!("Player # gets @\n{aside}\n");
                pasted +=
                    &lines.replace('#', &(index + 1).to_string()).replace('@', &bracketed(hand));
            }
            let verdict = check(&setup, &pasted);
            assert_eq!(verdict.outcome, Outcome::Right, "{aside}: {verdict:?}");
            assert!(verdict.notes[0].starts_with("Read lines 1, 3, 5"), "{aside}");
            assert!(verdict.notes[1].contains("(line 2)"), "{aside}");
        }
    }
}

#[test]
fn a_first_game_may_have_one_player() {
    let alone = DealSetup { players: 1, ..SINGLE };
    let pasted = [printed(&alone), printed(&DOUBLE)].concat().join("\n");
    for setup in [alone, DOUBLE] {
        assert_eq!(check(&setup, &pasted).outcome, Outcome::Right);
    }
}

#[test]
fn coloured_cards_are_read() {
    let pasted = printed(&SINGLE).join("\n").replace("AH", "\u{1b}[31mAH\u{1b}[0m");
    assert_eq!(check(&SINGLE, &pasted).outcome, Outcome::Right);
}

#[test]
fn the_unsorted_sample_is_said_to_disagree_with_the_rule() {
    let sample = include_str!("../../../tests/fixtures/double-deck-sample.txt");
    let verdict = check(&DOUBLE, sample);
    assert_eq!(verdict.outcome, Outcome::Unsure);
    assert!(verdict.findings[0].contains("sample and its rule disagree"));
    assert_eq!(check(&DOUBLE, &sample.replacen("7S", "8S", 1)).outcome, Outcome::Wrong);
}

#[test]
fn stubs_are_named() {
    for hand in ["[]", "null", "[null, null]"] {
        let verdict = check(&TWO_SUITS, &format!("Player 1 gets {hand}\nPlayer 2 gets {hand}"));
        assert_eq!(verdict.outcome, Outcome::Wrong, "{hand}");
        assert!(verdict.findings[0].contains("stub"), "{hand}");
    }
}

#[test]
fn what_is_not_the_chosen_game_cannot_be_judged() {
    let no_cards = DealSetup { cards: 0, ..SINGLE };
    for (setup, pasted, reason) in [
        (SINGLE, printed(&DOUBLE).join("\n"), "Found 10 hands"),
        (SINGLE, "[]".repeat(MOST_LISTS + 1), "more lists"),
        (SINGLE, "hello".into(), "No hands"),
        (SINGLE, "Deck.java:9: error: missing return statement".into(), "not a program's output"),
        (no_cards, printed(&no_cards).join("\n"), "no cards"),
    ] {
        let verdict = check(&setup, &pasted);
        assert_eq!(verdict.outcome, Outcome::Unsure, "{reason}");
        assert!(verdict.findings[0].contains(reason), "{verdict:?}");
    }
}

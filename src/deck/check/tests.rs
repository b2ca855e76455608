use proptest::prelude::*;

use super::*;
use crate::{random::Seed, testing::seeded};

const SINGLE: DealSetup =
    DealSetup { game: DealingGame::Single, players: 4, cards: 13, shuffle: false, seed: Seed(1) };
const DOUBLE: DealSetup = DealSetup { game: DealingGame::Double, players: 10, ..SINGLE };

fn printed(setup: &DealSetup) -> Vec<String> {
    setup.deal().unwrap().lines()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_right_deal_passes(seed: u64, players in 1..30_usize, cards in 1..=104_usize, on_one_line: bool) {
        let double = DealSetup { players, cards, seed: Seed(seed), ..DOUBLE };
        let single = DealSetup { game: DealingGame::Single, cards: cards.min(52 / players), shuffle: true, ..double };
        for setup in [single, double] {
            let pasted = printed(&setup).join(if on_one_line { " " } else { "\r\n" });
            let verdict = check(&DealSetup { seed: Seed(0), ..setup }, &pasted);
            prop_assert!(verdict.is_right, "{:?}", verdict.findings);
        }
    }
}

#[test]
fn a_doubled_card_and_the_missing_one_are_named() {
    let pasted = printed(&SINGLE).join("\n").replace("AH", "AS");
    assert_eq!(
        check(&SINGLE, &pasted).findings,
        ["AS is doubled: it comes 2 times (lines 1 and 2), and the deck has 1.", "Missing: AH."]
    );
}

#[test]
fn cards_not_dealt_are_no_error() {
    assert!(check(&DealSetup { players: 2, cards: 2, ..SINGLE }, "[5S, KD] [2H, 9C]").is_right);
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
    assert!(check(&SINGLE, &pasted).is_right);
    assert_eq!(
        check(&DOUBLE, &pasted).notes,
        ["The paste holds more than one game. The one from line 5 was checked."]
    );
}

#[test]
fn players_may_be_counted_from_0() {
    let pasted = "Player 0 gets [AS, 2S]\nPlayer 1 gets [3S, 4S]";
    assert!(check(&DealSetup { players: 2, cards: 2, ..SINGLE }, pasted).is_right);
}

#[test]
fn the_next_card_must_be_one_that_is_left() {
    let next = |card| {
        let pasted = format!("[AS, 2S]\nThe next card is {card}");
        check(&DealSetup { players: 1, cards: 2, ..SINGLE }, &pasted)
    };
    assert!(next("3S").is_right);
    assert!(next("AS").findings[0].contains("but Player 1 (line 1) holds it"));
    assert_eq!(next("null").findings, ["“null” on line 2 is not a card."]);
    assert!(check(&SINGLE, &(printed(&SINGLE).join("\n") + "\nNext card: null")).is_right);
}

#[test]
fn a_deck_printed_before_the_deal_is_counted() {
    let deck = bracketed(Deck::new().cards());
    let verdict = |deck: &str| check(&SINGLE, &format!("{deck}\n{}", printed(&SINGLE).join("\n")));
    assert!(verdict(&deck).is_right);
    assert_eq!(
        verdict(&deck.replace("KH, ", "")).findings,
        ["The deck on line 1 is wrong. Missing: KH."]
    );
}

#[test]
fn an_unshuffled_deal_in_another_order_is_remarked_on() {
    let verdict = check(&DealSetup { players: 2, cards: 2, ..SINGLE }, "[AS, 2S]\n[4S, 5S]");
    assert!(verdict.is_right && verdict.notes[0].contains("Player 2 (line 2) would get [3S, 4S]"));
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

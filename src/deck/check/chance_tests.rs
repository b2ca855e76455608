//! The checks that rest on chance: they catch faulty decks, and spare right ones.

use super::*;
use crate::{
    deck::{Deck, Rank, bracketed, shuffle::fisher_yates},
    random::Seed,
};

fn single(players: usize, cards: usize, shuffle: bool) -> DealSetup {
    DealSetup { game: DealingGame::Single, players, cards, shuffle, seed: Seed(0) }
}

fn double(players: usize, cards: usize) -> DealSetup {
    DealSetup { game: DealingGame::Double, ..single(players, cards, true) }
}

fn new_deck() -> Vec<Card> {
    Deck::new().cards().to_vec()
}

fn shuffled(mut deck: Vec<Card>, seed: u64) -> Vec<Card> {
    fisher_yates(&mut deck, &mut Seed(seed).generator());
    deck
}

fn without_kings(mut deck: Vec<Card>) -> Vec<Card> {
    deck.retain(|card| card.rank() != Rank::King);
    deck
}

/// Checks a student's game, whose `deal` removes each card from the place that `place` gives.
fn play(setup: &DealSetup, mut deck: Vec<Card>, place: fn(usize) -> usize) -> Verdict {
    let mut pasted = String::new();
    for player in 1..=setup.players {
        let mut hand: Vec<Card> = (0..setup.cards).map(|i| deck.remove(place(i))).collect();
        hand.sort();
        pasted += &format!("Player {player} gets {}\n", bracketed(&hand));
        if setup.game == DealingGame::Double {
            deck.extend(hand);
        }
    }
    check(setup, &pasted)
}

fn top(_: usize) -> usize {
    0
}

#[track_caller]
fn assert_says(verdict: Verdict, outcome: Outcome, words: &str) {
    assert_eq!(verdict.outcome, outcome, "{verdict:?}");
    assert!(verdict.findings.concat().contains(words), "{verdict:?}");
}

#[test]
fn right_deals_of_every_small_size_are_never_blamed() {
    for players in 1..=6 {
        for cards in 1..=8 {
            for seed in 0..25 {
                let seed = seed + 100 * (10 * players + cards) as u64;
                let verdicts = [
                    play(&single(players, cards, true), shuffled(new_deck(), seed), top),
                    play(&single(players, cards, false), shuffled(new_deck(), seed), top),
                    play(&double(players, cards), shuffled(new_deck().repeat(2), seed), top),
                ];
                assert!(
                    verdicts.iter().all(|verdict| verdict.outcome != Outcome::Wrong),
                    "{verdicts:?}"
                );
            }
        }
    }
}

#[test]
fn right_deals_of_the_whole_deck_are_right() {
    for seed in 0..200 {
        assert_says(
            play(&single(4, 13, true), shuffled(new_deck(), seed), top),
            Outcome::Right,
            "All is well",
        );
        assert_says(
            play(&double(10, 13), shuffled(new_deck().repeat(2), seed), top),
            Outcome::Right,
            "come round",
        );
    }
}

#[test]
fn a_new_deck_in_any_usual_order_is_right_only_if_it_was_not_to_be_shuffled() {
    let mut by_rank = new_deck();
    by_rank.sort_by_key(|card| card.rank());
    let mut ace_high = new_deck();
    ace_high.sort_by_key(|card| (card.suit().name(), card.rank() == Rank::Ace));
    for deck in [new_deck(), new_deck().into_iter().rev().collect(), by_rank, ace_high] {
        assert_says(play(&single(6, 5, true), deck.clone(), top), Outcome::Wrong, "never shuffled");
        assert_says(play(&double(10, 13), deck.repeat(2), top), Outcome::Wrong, "never shuffled");
        assert_says(play(&single(4, 13, false), deck, top), Outcome::Right, "All is well");
    }
}

#[test]
fn a_deal_that_skips_every_other_card_is_caught() {
    for shuffle in [false, true] {
        assert_says(
            play(&single(6, 5, shuffle), new_deck(), |i| i),
            Outcome::Wrong,
            "skips every other",
        );
    }
    let two_for_one = new_deck().into_iter().step_by(2).collect();
    assert_says(play(&single(4, 5, false), two_for_one, top), Outcome::Wrong, "skips every other");
}

#[test]
fn a_double_game_from_one_deck_is_caught() {
    for (players, cards) in [(10, 13), (4, 13), (12, 5), (5, 30)] {
        let verdict = play(&double(players, cards), shuffled(new_deck(), 1), top);
        assert_eq!(verdict.outcome, Outcome::Wrong, "{players} of {cards}");
    }
    assert_says(
        play(&double(10, 13), shuffled(new_deck(), 1), top),
        Outcome::Wrong,
        "not two decks",
    );
}

#[test]
fn a_deck_without_kings_is_never_right() {
    let deck = || without_kings(new_deck());
    assert_says(play(&single(6, 5, false), deck(), top), Outcome::Wrong, "No kings");
    assert_says(
        play(&double(7, 13), shuffled(deck().repeat(2), 1), top),
        Outcome::Wrong,
        "No kings",
    );
    assert_says(play(&double(10, 13), shuffled(deck().repeat(2), 1), top), Outcome::Wrong, "KS");
    assert_says(play(&single(6, 5, true), shuffled(deck(), 1), top), Outcome::Unsure, "No kings");
    assert_says(play(&single(2, 5, false), deck(), top), Outcome::Unsure, "No kings");
}

#[test]
fn a_deal_that_is_too_small_to_tell_says_what_it_leaves_open() {
    for (verdict, doubt) in [
        (play(&single(1, 3, true), new_deck(), top), "never shuffled could give"),
        (play(&single(1, 52, true), shuffled(new_deck(), 1), top), "never shuffled could give"),
        (play(&single(1, 3, false), new_deck(), |i| i), "seems to skip"),
        (play(&double(2, 5), shuffled(new_deck(), 1), top), "second deck"),
        (play(&double(8, 13), shuffled(new_deck().repeat(2), 1), top), "returnCards"),
    ] {
        assert_says(verdict, Outcome::Unsure, doubt);
    }
}

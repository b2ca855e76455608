//! The faults that hands show for certain, whatever the shuffle.

use super::printed_cards::{PrintedCards, holder, misprints};
use crate::{
    deck::{Card, DealSetup, DealingGame, Deck},
    text::{
        counted, listed,
        paste::{few, line_ranges},
    },
};

/// A card, and the line of the list that holds it.
type CardOnLine = (Card, usize);

/// Everything but the order within each hand.
pub(super) fn hand_faults(setup: &DealSetup, hands: &[&PrintedCards]) -> Vec<String> {
    let mut faults = misprints(hands);
    let wrong_size = (0..hands.len()).filter(|&index| hands[index].cards.len() != setup.cards);
    faults.extend(few(wrong_size, |index| {
        let size = counted(hands[index].cards.len(), "card");
        format!("{} has {size}, and should have {}.", holder(hands, index), setup.cards)
    }));
    let (first_time_through, broken_cycle) = follow_the_deck(setup.game, hands);
    // Unless the hands use up the deck, an absent card may simply not have been dealt.
    let is_whole = setup.players * setup.cards >= setup.game.cards();
    faults.extend(miscounts(&first_time_through, setup.game.packs(), is_whole));
    if let Some(fault) = broken_cycle {
        faults.push(fault);
    }
    faults
}

pub(super) fn unsorted(hands: &[&PrintedCards]) -> Vec<String> {
    let out_of_order = hands.iter().enumerate().filter_map(|(index, hand)| {
        let mut pairs = hand.real_cards().zip(hand.real_cards().skip(1));
        Some((index, pairs.find(|(card, next)| card > next)?))
    });
    few(out_of_order, |(index, (card, next))| {
        format!("{} is not sorted: {next} should come before {card}.", holder(hands, index))
    })
}

/// For a deck that is printed before any dealing, which may be of one pack or two.
pub(super) fn deck_faults(deck: &PrintedCards) -> Vec<String> {
    let packs = (deck.cards.len() + Card::FACES / 2) / Card::FACES;
    let mut faults = misprints(&[deck]);
    let cards: Vec<_> = deck.real_cards().map(|card| (card, deck.line)).collect();
    for fault in miscounts(&cards, packs, true) {
        faults.push(format!("The deck on line {} is wrong. {fault}", deck.line));
    }
    faults
}

pub(super) fn next_card_fault(
    setup: &DealSetup,
    next: &PrintedCards,
    hands: &[&PrintedCards],
) -> Option<String> {
    let Some(card) = next.real_cards().next() else {
        let is_deck_empty = setup.players * setup.cards >= Card::FACES;
        return if is_deck_empty { None } else { misprints(&[next]).pop() };
    };
    let index = hands.iter().position(|hand| hand.real_cards().any(|held| held == card))?;
    Some(format!(
        "The next card is {card} (line {}), but {} holds it. Dealing must take cards out of the deck.",
        next.line,
        holder(hands, index)
    ))
}

/// Gives the cards that came from the deck as it first stood, and a sentence on the first hand that
/// lacks a returned card which was due to come round.
fn follow_the_deck(
    game: DealingGame,
    hands: &[&PrintedCards],
) -> (Vec<CardOnLine>, Option<String>) {
    let (mut fresh, mut fault) = (Vec::new(), None);
    // Every card dealt so far with the index of its hand. The double deck deals these again in turn.
    let mut dealt: Vec<(Option<Card>, usize)> = Vec::new();
    let deck_size = if game == DealingGame::Double { game.cards() } else { usize::MAX };
    for (index, hand) in hands.iter().enumerate() {
        let start = dealt.len();
        dealt.extend(hand.cards.iter().map(|(word, _)| (word.card, index)));
        let mut cards = hand.sorted();
        // An oversized hand is reported as such, and cannot hold what is due anyway.
        let due = &dealt
            [start.saturating_sub(deck_size)..dealt.len().saturating_sub(deck_size).min(start)];
        for (card, owner) in due.iter().filter_map(|&(card, owner)| Some((card?, owner))) {
            if let Ok(place) = cards.binary_search(&card) {
                cards.remove(place);
            } else if fault.is_none() {
                let (who, owner) = (holder(hands, index), holder(hands, owner));
                fault = Some(format!(
                    "{who} should hold {card}, which {owner} returned. Returned cards go to the bottom, \
                     and come round again once the other cards are dealt."
                ));
            }
        }
        if start < deck_size {
            fresh.extend(cards.into_iter().map(|card| (card, hand.line)));
        }
    }
    (fresh, fault)
}

fn miscounts(cards: &[CardOnLine], copies: usize, is_whole: bool) -> Vec<String> {
    let mut lines_by_face = vec![Vec::new(); Card::FACES];
    for &(card, line) in cards {
        lines_by_face[card.face()].push(line);
    }
    let (mut missing, mut doubled) = (Vec::new(), Vec::new());
    for &card in Deck::new().cards() {
        let lines = &lines_by_face[card.face()];
        if lines.is_empty() {
            missing.push(card.to_string());
        } else if lines.len() < copies {
            missing.push(format!("the second {card}"));
        } else if lines.len() > copies {
            doubled.push((card, lines));
        }
    }
    let mut faults = few(doubled.into_iter(), |(card, lines)| {
        let (times, lines) = (lines.len(), line_ranges(lines));
        format!("{card} is doubled: it comes {times} times ({lines}), and the deck has {copies}.")
    });
    if is_whole && !missing.is_empty() {
        faults.push(format!("Missing: {}.", listed(&missing, "and")));
    }
    faults
}

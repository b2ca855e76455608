//! Checks the hands that a student's own dealing game printed.

mod card_words;
mod pasted_hands;
mod segments;

use pasted_hands::{CardsRole, PrintedCards};

use super::{Card, DealSetup, DealingGame, Deck, bracketed};
use crate::text::{
    counted, grouped, listed,
    paste::{self, Verdict},
};

/// The most faults of one kind that are spelled out.
const MOST_NAMED: usize = 8;

pub(crate) fn check(setup: &DealSetup, pasted: &str) -> Verdict {
    if let Some(fault) = paste::unprinted_object(pasted) {
        return Verdict::wrong(fault);
    }
    let (listings, skipped) = pasted_hands::read(pasted, setup.cards);
    let (mut faults, mut notes) = (Vec::new(), Vec::new());
    if let Some(summary) = skipped.summary() {
        notes.push(summary);
    }
    if let Some(crash) = paste::crash(pasted) {
        faults.push(crash);
    }
    let in_role = |role| listings.iter().filter(move |listing| listing.role == role);

    // The assignment prints the single-deck game and then the double, each from its first player.
    let all_hands: Vec<&PrintedCards> = in_role(CardsRole::Hand).collect();
    let mut deals = all_hands
        .chunk_by(|hand, next| !matches!(next.player, Some(0 | 1)) || hand.player <= next.player);
    let hands = if setup.game == DealingGame::Single { deals.next() } else { deals.next_back() }
        .unwrap_or_default();

    let dealing_starts = all_hands.first().map_or(usize::MAX, |hand| hand.line);
    let mut decks = in_role(CardsRole::Deck).peekable();
    if let Some(whole_deck) = decks.next_if(|deck| deck.line < dealing_starts) {
        faults.extend(deck_faults(whole_deck));
    }
    if let Some(deck) = decks.next() {
        notes.push(format!("Skipped the deck that is listed on line {}.", deck.line));
    }
    let (Some(first), Some(last)) = (hands.first(), hands.last()) else {
        faults.push("No hands were found. A hand looks like: Player 1 gets [AS, 2S, 10H]".into());
        return Verdict::new(faults, String::new(), notes);
    };
    if hands.len() < all_hands.len() {
        notes.push(format!(
            "The paste holds more than one game. The one from line {} was checked.",
            first.line
        ));
    }

    faults.extend(hand_faults(setup, hands));
    if setup.game == DealingGame::Single {
        let next_card = in_role(CardsRole::NextCard).find(|card| card.line >= last.line);
        if let Some(card) = next_card
            && let Some(fault) = next_card_fault(setup, card, hands)
        {
            faults.push(fault);
        }
        if let Some(note) = departure_from_order(setup, hands) {
            notes.push(note);
        }
    }
    Verdict::new(faults, praise(setup), notes)
}

fn praise(setup: &DealSetup) -> String {
    let (dealt, size) = (setup.players * setup.cards, setup.size());
    if dealt < setup.game.cards() {
        let whole = "Only a deal of the whole deck can show that none is missing.";
        return format!("All is well: {size}, sorted, with no card doubled. {whole}");
    }
    let comes_round = dealt > setup.game.cards();
    let cycle =
        if comes_round { " The returned hands come round again as they should." } else { "" };
    format!("All is well: {size}, sorted, with no card missing or doubled.{cycle}")
}

fn hand_faults(setup: &DealSetup, hands: &[&PrintedCards]) -> Vec<String> {
    let mut faults = few(hands.iter().flat_map(|hand| hand.misprints()));
    if hands.len() != setup.players {
        faults.push(format!(
            "Found {}, and the chosen game has {}.",
            counted(hands.len(), "hand"),
            setup.size()
        ));
    }
    faults.extend(each_hand(hands, |hand| {
        let size = hand.cards.len();
        (size != setup.cards)
            .then(|| format!("has {}, and should have {}.", counted(size, "card"), setup.cards))
    }));
    let (first_time_through, broken_cycle) = follow_the_deck(setup.game, hands);
    // Unless the hands use up the deck, an absent card may simply not have been dealt.
    let is_whole = hands.len().min(setup.players) * setup.cards >= setup.game.cards();
    faults.extend(miscounts(&first_time_through, setup.game.packs(), is_whole));
    if let Some(fault) = broken_cycle {
        faults.push(fault);
    }
    faults.extend(each_hand(hands, |hand| {
        let (card, next) =
            hand.real_cards().zip(hand.real_cards().skip(1)).find(|(card, next)| card > next)?;
        Some(format!("is not sorted: {next} should come before {card}."))
    }));
    faults
}

/// For a deck that is printed before any dealing, which may be of one pack or two.
fn deck_faults(deck: &PrintedCards) -> Vec<String> {
    let packs = (deck.cards.len() + Card::FACES / 2) / Card::FACES;
    let cards: Vec<_> = deck.real_cards().map(|card| (card, deck.line)).collect();
    let miscounts = if packs > 0 { miscounts(&cards, packs, true) } else { Vec::new() };
    let miscounts =
        miscounts.iter().map(|fault| format!("The deck on line {} is wrong. {fault}", deck.line));
    few(deck.misprints().chain(miscounts))
}

fn next_card_fault(
    setup: &DealSetup,
    next: &PrintedCards,
    hands: &[&PrintedCards],
) -> Option<String> {
    let Some(card) = next.real_cards().next() else {
        return next.misprints().next().filter(|_| setup.players * setup.cards < Card::FACES);
    };
    let holder = hands.iter().position(|hand| hand.real_cards().any(|held| held == card))?;
    Some(format!(
        "The next card is {card} (line {}), but {} holds it. Dealing must take cards out of the deck.",
        next.line,
        name(hands, holder)
    ))
}

/// No fault, because the assignment lets a new deck be in any order.
fn departure_from_order(setup: &DealSetup, hands: &[&PrintedCards]) -> Option<String> {
    if setup.shuffle {
        return None;
    }
    let in_order = setup.deal().ok()?.hands;
    let index = hands
        .iter()
        .zip(&in_order)
        .position(|(hand, due)| !hand.real_cards().eq(due.iter().copied()))?;
    Some(format!(
        "From a deck that runs AS, 2S … KC, {} would get {}. If yours is built in that order, look there first.",
        name(hands, index),
        bracketed(&in_order[index])
    ))
}

fn name(hands: &[&PrintedCards], index: usize) -> String {
    format!("Player {} (line {})", hands[index].player.unwrap_or(index + 1), hands[index].line)
}

fn each_hand(
    hands: &[&PrintedCards],
    fault: impl Fn(&PrintedCards) -> Option<String>,
) -> Vec<String> {
    let faults = hands.iter().enumerate().filter_map(|(index, hand)| Some((index, fault(hand)?)));
    few(faults.map(|(index, fault)| format!("{} {fault}", name(hands, index))))
}

fn few(mut faults: impl Iterator<Item = String>) -> Vec<String> {
    let mut named: Vec<String> = faults.by_ref().take(MOST_NAMED).collect();
    let more = faults.count();
    if more > 0 {
        named.push(format!("And {} more like that.", grouped(more)));
    }
    named
}

/// Gives the cards that came from the deck as it first stood, each with its line, and the first
/// hand that lacks a returned card which was due to come round.
fn follow_the_deck(
    game: DealingGame,
    hands: &[&PrintedCards],
) -> (Vec<(Card, usize)>, Option<String>) {
    let (mut fresh, mut fault) = (Vec::new(), None);
    // Every card dealt so far with the index of its hand. The double deck deals these again in turn.
    let mut dealt: Vec<(Option<Card>, usize)> = Vec::new();
    let deck_size = if game == DealingGame::Double { game.cards() } else { usize::MAX };
    for (index, hand) in hands.iter().enumerate() {
        let start = dealt.len();
        dealt.extend(hand.cards.iter().map(|&card| (card, index)));
        let mut cards: Vec<Card> = hand.real_cards().collect();
        // An oversized hand is reported as such, and cannot hold what is due anyway.
        let due = &dealt
            [start.saturating_sub(deck_size)..dealt.len().saturating_sub(deck_size).min(start)];
        for (card, owner) in due.iter().filter_map(|&(card, owner)| Some((card?, owner))) {
            if let Some(place) = cards.iter().position(|held| *held == card) {
                cards.swap_remove(place);
            } else if fault.is_none() {
                let (who, owner) = (name(hands, index), name(hands, owner));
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

fn miscounts(cards: &[(Card, usize)], copies: usize, is_whole: bool) -> Vec<String> {
    let (mut missing, mut doubled) = (Vec::new(), Vec::new());
    for &card in Deck::new().cards() {
        let mut lines: Vec<usize> =
            cards.iter().filter(|(held, _)| *held == card).map(|(_, line)| *line).collect();
        let times = lines.len();
        if times < copies {
            missing.push(if times == 0 { card.to_string() } else { format!("the second {card}") });
        } else if times > copies {
            lines.dedup();
            let noun = if lines.len() == 1 { "line" } else { "lines" };
            let lines: Vec<String> = lines.iter().take(MOST_NAMED).map(usize::to_string).collect();
            let lines = listed(&lines, "and");
            doubled.push(format!("{card} is doubled: it comes {times} times ({noun} {lines}), and the deck has {copies}."));
        }
    }
    let mut faults = few(doubled.into_iter());
    if is_whole && !missing.is_empty() {
        faults.push(format!("Missing: {}.", listed(&missing, "and")));
    }
    faults
}

#[cfg(test)]
mod tests;

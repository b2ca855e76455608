//! Checks the hands that a student's own dealing game printed.
//!
//! The lists of cards are read (`pasted_hands`) and one game's hands picked (`chosen_game`). Faults
//! that are certain come first (`hand_faults`), and then those that rest on chance (`deck_order`,
//! `absences`).

mod absences;
mod card_words;
mod chosen_game;
mod coincidence;
mod deck_order;
mod hand_faults;
mod pasted_hands;
mod printed_cards;
mod segments;

use hand_faults::{deck_faults, hand_faults, next_card_fault, unsorted};
use printed_cards::{CardsRole, PrintedCards, misprints};

use super::{Card, DealSetup, DealingGame, MOST_PLAYERS};
use crate::text::{
    counted,
    paste::{self, Outcome, Verdict},
};

/// Room for each hand of the largest game to be shown several times.
const MOST_LISTS: usize = 5 * MOST_PLAYERS;

/// The part of a paste that is judged.
struct PastedGame<'a> {
    hands: &'a [&'a PrintedCards<'a>],
    /// The deck, if it was printed before any dealing.
    deck: Option<&'a PrintedCards<'a>>,
    next_card: Option<&'a PrintedCards<'a>>,
}

pub(crate) fn check(setup: &DealSetup, pasted: &str) -> Verdict {
    let pasted = &paste::without_colours(pasted);
    if let Some(verdict) = paste::unfit_to_check(pasted) {
        return verdict;
    }
    if pasted.matches(']').nth(MOST_LISTS).is_some() {
        let finding =
            "That is more lists of cards than any game deals. Paste the output of one run.";
        return Verdict::new(Outcome::Unsure, finding);
    }
    let lists = pasted_hands::read(pasted, setup.cards);
    let all_hands = chosen_game::dealt_hands(&lists);
    let hands = chosen_game::choose(setup, &all_hands);

    let dealing_starts = all_hands.first().map_or(usize::MAX, |hand| hand.line);
    let is_whole_deck =
        |list: &&PrintedCards| list.role == CardsRole::Deck && list.cards.len() >= Card::FACES / 2;
    let deck = lists.iter().find(is_whole_deck).filter(|deck| deck.line < dealing_starts);
    let next_card = match (setup.game, hands.last()) {
        (DealingGame::Single, Some(last)) => chosen_game::next_card(&lists, last),
        _ => None,
    };
    let game = PastedGame { hands, deck, next_card };

    let mut verdict = judge(setup, &game);
    if let Some(crash) = paste::crash(pasted) {
        // The crash explains whatever is lacking, and leaves nothing to praise.
        verdict = if verdict.outcome == Outcome::Wrong {
            Verdict::of_parts(vec![crash, verdict])
        } else {
            crash
        };
    }
    if hands.len() < all_hands.len() {
        let line = hands[0].line;
        verdict.notes.push(format!(
            "The paste holds more than one game. The one from line {line} was checked."
        ));
    }
    let mut lines_read: Vec<usize> = hands.iter().flat_map(|hand| hand.lines()).collect();
    if let Some(deck) = deck {
        lines_read.extend(deck.lines());
    }
    if let Some(next_card) = next_card {
        lines_read.push(next_card.line);
    }
    verdict.notes.extend(paste::account_of_lines(pasted, lines_read));
    verdict
}

fn judge(setup: &DealSetup, game: &PastedGame) -> Verdict {
    let hands = game.hands;
    let mut faults = game.deck.map(deck_faults).unwrap_or_default();
    if let Some(verdict) = misfit(setup, hands) {
        return if faults.is_empty() {
            verdict
        } else {
            Verdict::of_parts(vec![wrong(faults), verdict])
        };
    }
    faults.extend(hand_faults(setup, hands));
    if let Some(next) = game.next_card
        && let Some(fault) = next_card_fault(setup, next, hands)
    {
        faults.push(fault);
    }
    let mut parts =
        if faults.is_empty() { judge_patterns(setup, game) } else { vec![wrong(faults)] };

    let unsorted = unsorted(hands);
    if !unsorted.is_empty() {
        parts.push(judge_unsorted(setup.game, unsorted));
    }
    if parts.is_empty() {
        return praise(setup, game);
    }
    let mut verdict = Verdict::of_parts(parts);
    if verdict.outcome == Outcome::Unsure {
        verdict.findings.push(format!("No other fault shows in these {}.", setup.size()));
    }
    verdict
}

fn wrong(faults: Vec<String>) -> Verdict {
    Verdict { outcome: Outcome::Wrong, findings: faults, notes: Vec::new() }
}

/// The verdict on hands that cannot be held against the chosen game.
fn misfit(setup: &DealSetup, hands: &[&PrintedCards]) -> Option<Verdict> {
    let unsure = |finding: String| Some(Verdict::new(Outcome::Unsure, finding));
    if hands.is_empty() {
        return unsure(
            "No hands were found. A hand looks like: Player 1 gets [AS, 2S, 10H]".into(),
        );
    }
    if setup.cards == 0 {
        return unsure("Hands of no cards show nothing about a deck. Deal some cards.".into());
    }
    if hands.iter().flat_map(|hand| &hand.cards).all(|(word, _)| word.text == "null") {
        let finding =
            "Every hand is empty or null. Is deal, takeTopCard or the constructor still a stub?";
        return Some(Verdict::new(Outcome::Wrong, finding));
    }
    if hands.len() == setup.players {
        return None;
    }
    let finding = format!(
        "Found {}, and the chosen game has {}. Set this page to your program's game, and paste all of it.",
        counted(hands.len(), "hand"),
        setup.size()
    );
    let (verdict, misprints) = (Verdict::new(Outcome::Unsure, finding), misprints(hands));
    Some(if misprints.is_empty() {
        verdict
    } else {
        Verdict::of_parts(vec![wrong(misprints), verdict])
    })
}

/// For hands that are the right size, and that some deck could have given.
fn judge_patterns(setup: &DealSetup, game: &PastedGame) -> Vec<Verdict> {
    let cards: Vec<Card> = game.hands.iter().flat_map(|hand| hand.real_cards()).collect();
    let mut parts = Vec::new();
    if setup.game == DealingGame::Single && !setup.shuffle {
        if let Some(verdict) = deck_order::judge_unshuffled(setup, game.hands, game.deck) {
            parts.push(verdict);
        }
        return parts;
    }
    if let Some(verdict) = absences::absent_second_deck(setup, &cards) {
        parts.push(verdict);
    }
    if let Some(verdict) = deck_order::judge_shuffled(setup, game.hands) {
        parts.push(verdict);
    }
    // What an unshuffled deck has not dealt yet is no sign of anything.
    let seems_shuffled = parts.iter().all(|part| part.outcome != Outcome::Wrong);
    if seems_shuffled
        && game.deck.is_none()
        && let Some(verdict) = absences::absent_rank_or_suit(setup, &cards)
    {
        parts.push(verdict);
    }
    if setup.game == DealingGame::Double && cards.len() <= setup.game.cards() {
        let finding = "returnCards could not be checked, because no returned card came round. Deal 10 hands of 13 cards.";
        parts.push(Verdict::new(Outcome::Unsure, finding));
    }
    parts
}

fn judge_unsorted(game: DealingGame, unsorted: Vec<String>) -> Verdict {
    if game == DealingGame::Single {
        return wrong(unsorted);
    }
    let finding = "The assignment's sample and its rule disagree: the rule says that deal returns sorted cards, \
                   but the double-deck sample is unsorted. Sort in deal to follow the rule.";
    let mut verdict = Verdict::new(Outcome::Unsure, finding);
    verdict.findings.extend(unsorted.into_iter().take(1));
    verdict
}

fn praise(setup: &DealSetup, game: &PastedGame) -> Verdict {
    let size = setup.size();
    let is_whole = setup.players * setup.cards >= setup.game.cards() || game.deck.is_some();
    let mut verdict = if is_whole {
        Verdict::new(
            Outcome::Right,
            format!("All is well: {size}, sorted, with no card missing or doubled."),
        )
    } else {
        Verdict::new(
            Outcome::Right,
            format!("These {size} are right: sorted, with no card doubled."),
        )
    };
    if !is_whole {
        verdict.findings.push(
            "Not checked: the cards left in the deck. Deal all 52 to show that none is missing."
                .into(),
        );
    }
    match setup.game {
        DealingGame::Double => {
            verdict.findings.push("The returned hands come round again as they should.".into())
        }
        DealingGame::Single if setup.shuffle => {
            verdict.findings.push(
                "Not checked: that deal takes the top cards. Only an unshuffled deal shows that."
                    .into(),
            );
        }
        DealingGame::Single => {}
    }
    verdict
}

#[cfg(test)]
mod chance_tests;
#[cfg(test)]
mod tests;

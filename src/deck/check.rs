//! Checks the hands that a student's own dealing game printed.

use super::{
    Card, Deck, Game, Setup,
    pasted_hands::{self, PastedHand},
};
use crate::text::{counted, listed, paste::Verdict};

/// The most faults of one kind that are spelled out.
const MOST_NAMED: usize = 8;

pub(crate) fn check(setup: &Setup, pasted: &str) -> Verdict {
    let (all_hands, skipped) = pasted_hands::read(pasted, setup.cards);
    let mut notes = Vec::from_iter(skipped.summary());

    // The assignment prints the single-deck game and then the double, each from Player 1.
    let mut deals =
        all_hands.chunk_by(|hand, next| next.player != Some(1) || hand.player == Some(1));
    let hands = if setup.game == Game::Single { deals.next() } else { deals.next_back() }
        .unwrap_or_default();
    let Some(first) = hands.first() else {
        let fault = "No hands were found. A hand looks like: Player 1 gets [AS, 2S, 10H]";
        return Verdict::new(vec![fault.into()], String::new(), notes);
    };
    if hands.len() < all_hands.len() {
        notes.push(format!(
            "The paste holds more than one game. The one from line {} was checked.",
            first.line
        ));
    }

    let mut faults = few(hands.iter().flat_map(|hand| hand.misprints.iter().cloned()).collect());
    if hands.len() != setup.players {
        faults.push(format!(
            "Found {}, and the chosen game has {}.",
            counted(hands.len(), "hand"),
            setup.size()
        ));
    }
    faults.extend(each_hand(hands, |hand| {
        let size = counted(hand.cards.len(), "card");
        (hand.cards.len() != setup.cards)
            .then(|| format!("has {size}, and should have {}.", setup.cards))
    }));
    let (first_time_through, broken_cycle) = follow_the_deck(setup.game, hands);
    faults.extend(miscounts(setup, &first_time_through, hands.len()));
    faults.extend(broken_cycle);
    faults.extend(each_hand(hands, |hand| {
        let cards: Vec<Card> = hand.cards.iter().flatten().copied().collect();
        let pair = cards.windows(2).find(|pair| pair[0] > pair[1])?;
        Some(format!("is not sorted: {} should come before {}.", pair[1], pair[0]))
    }));

    let comes_round =
        setup.game == Game::Double && setup.players * setup.cards > setup.game.cards();
    let cycle =
        if comes_round { " The returned hands come round again as they should." } else { "" };
    Verdict::new(
        faults,
        format!("All is well: {}, sorted, with no card missing or doubled.{cycle}", setup.size()),
        notes,
    )
}

fn name(hands: &[PastedHand], index: usize) -> String {
    format!("Player {} (line {})", hands[index].player.unwrap_or(index + 1), hands[index].line)
}

fn each_hand(hands: &[PastedHand], fault: impl Fn(&PastedHand) -> Option<String>) -> Vec<String> {
    let faults = hands.iter().enumerate().filter_map(|(index, hand)| Some((index, fault(hand)?)));
    few(faults.map(|(index, fault)| format!("{} {fault}", name(hands, index))).collect())
}

fn few(mut faults: Vec<String>) -> Vec<String> {
    if faults.len() > MOST_NAMED {
        let more = faults.split_off(MOST_NAMED).len();
        faults.push(format!("And {more} more like that."));
    }
    faults
}

/// Gives the cards that came from the deck as it first stood, each with its line, and the first
/// hand that lacks a returned card which was due to come round.
fn follow_the_deck(game: Game, hands: &[PastedHand]) -> (Vec<(Card, usize)>, Option<String>) {
    let (mut fresh, mut fault) = (Vec::new(), None);
    // Every card dealt so far with the index of its hand. The double deck deals these again in turn.
    let mut dealt: Vec<(Option<Card>, usize)> = Vec::new();
    let deck_size = if game == Game::Double { game.cards() } else { usize::MAX };
    for (index, hand) in hands.iter().enumerate() {
        let start = dealt.len();
        dealt.extend(hand.cards.iter().map(|&card| (card, index)));
        let mut cards: Vec<Card> = hand.cards.iter().flatten().copied().collect();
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

fn miscounts(setup: &Setup, cards: &[(Card, usize)], hands: usize) -> Vec<String> {
    let copies = setup.game.packs();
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
    let mut faults = few(doubled);
    // Unless the hands use up the deck, an absent card may simply not have been dealt.
    if hands.min(setup.players) * setup.cards >= setup.game.cards() && !missing.is_empty() {
        faults.push(format!("Missing: {}.", listed(&missing, "and")));
    }
    faults
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{random::Seed, testing::seeded};

    const SINGLE: Setup =
        Setup { game: Game::Single, players: 4, cards: 13, shuffle: false, seed: Seed(1) };
    const DOUBLE: Setup = Setup { game: Game::Double, players: 10, ..SINGLE };

    fn printed(setup: &Setup) -> Vec<String> {
        setup.deal().unwrap().lines()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_right_deal_passes(seed: u64, players in 1..30_usize, cards in 1..=104_usize, on_one_line: bool) {
            let double = Setup { players, cards, seed: Seed(seed), ..DOUBLE };
            let single = Setup { game: Game::Single, cards: cards.min(52 / players), shuffle: true, ..double };
            for setup in [single, double] {
                let pasted = printed(&setup).join(if on_one_line { " " } else { "\r\n" });
                let verdict = check(&Setup { seed: Seed(0), ..setup }, &pasted);
                prop_assert!(verdict.is_right, "{:?}", verdict.findings);
            }
        }
    }

    #[test]
    fn a_doubled_card_and_the_missing_one_are_named() {
        let pasted = printed(&SINGLE).join("\n").replace("AH", "AS");
        assert_eq!(
            check(&SINGLE, &pasted).findings,
            [
                "AS is doubled: it comes 2 times (lines 1 and 2), and the deck has 1.",
                "Missing: AH."
            ]
        );
    }

    #[test]
    fn cards_not_dealt_are_no_error() {
        assert!(check(&Setup { players: 2, cards: 2, ..SINGLE }, "[5S, KD] [2H, 9C]").is_right);
    }

    #[test]
    fn unsorted_and_short_hands_are_named() {
        let verdict = check(&Setup { players: 2, cards: 2, ..SINGLE }, "[10S, 2S]\n[AC]");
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
}

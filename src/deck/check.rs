//! Checks the hands that a student's own dealing game printed.

use super::{
    Card, DealSetup, DealingGame, Deck, bracketed,
    pasted_hands::{self, Kind, Listing},
};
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
    let mut notes = Vec::from_iter(skipped.summary());
    let mut faults = Vec::from_iter(paste::crash(pasted));
    let of_kind = |kind| listings.iter().filter(move |listing| listing.kind == kind);

    // The assignment prints the single-deck game and then the double, each from its first player.
    let all_hands: Vec<&Listing> = of_kind(Kind::Hand).collect();
    let mut deals = all_hands
        .chunk_by(|hand, next| !matches!(next.player, Some(0 | 1)) || hand.player <= next.player);
    let hands = if setup.game == DealingGame::Single { deals.next() } else { deals.next_back() }
        .unwrap_or_default();

    let dealing_starts = all_hands.first().map_or(usize::MAX, |hand| hand.line);
    let whole_deck = of_kind(Kind::Deck).next().filter(|deck| deck.line < dealing_starts);
    faults.extend(whole_deck.map(deck_faults).unwrap_or_default());
    if let Some(deck) = of_kind(Kind::Deck).nth(whole_deck.iter().len()) {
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
        let next_card = of_kind(Kind::NextCard).find(|card| card.line >= last.line);
        faults.extend(next_card.and_then(|card| next_card_fault(setup, card, hands)));
        notes.extend(departure_from_order(setup, hands));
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

fn hand_faults(setup: &DealSetup, hands: &[&Listing]) -> Vec<String> {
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
    faults.extend(broken_cycle);
    faults.extend(each_hand(hands, |hand| {
        let (card, next) =
            hand.real_cards().zip(hand.real_cards().skip(1)).find(|(card, next)| card > next)?;
        Some(format!("is not sorted: {next} should come before {card}."))
    }));
    faults
}

/// For a deck that is printed before any dealing, which may be of one pack or two.
fn deck_faults(deck: &Listing) -> Vec<String> {
    let packs = (deck.cards.len() + Card::FACES / 2) / Card::FACES;
    let cards: Vec<_> = deck.real_cards().map(|card| (card, deck.line)).collect();
    let miscounts = if packs > 0 { miscounts(&cards, packs, true) } else { Vec::new() };
    let miscounts =
        miscounts.iter().map(|fault| format!("The deck on line {} is wrong. {fault}", deck.line));
    few(deck.misprints().chain(miscounts))
}

fn next_card_fault(setup: &DealSetup, next: &Listing, hands: &[&Listing]) -> Option<String> {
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
fn departure_from_order(setup: &DealSetup, hands: &[&Listing]) -> Option<String> {
    let in_order = (!setup.shuffle).then(|| setup.deal().ok())??.hands;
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

fn name(hands: &[&Listing], index: usize) -> String {
    format!("Player {} (line {})", hands[index].player.unwrap_or(index + 1), hands[index].line)
}

fn each_hand(hands: &[&Listing], fault: impl Fn(&Listing) -> Option<String>) -> Vec<String> {
    let faults = hands.iter().enumerate().filter_map(|(index, hand)| Some((index, fault(hand)?)));
    few(faults.map(|(index, fault)| format!("{} {fault}", name(hands, index))))
}

fn few(mut faults: impl Iterator<Item = String>) -> Vec<String> {
    let mut named: Vec<String> = faults.by_ref().take(MOST_NAMED).collect();
    let more = faults.count();
    named.extend((more > 0).then(|| format!("And {} more like that.", grouped(more))));
    named
}

/// Gives the cards that came from the deck as it first stood, each with its line, and the first
/// hand that lacks a returned card which was due to come round.
fn follow_the_deck(game: DealingGame, hands: &[&Listing]) -> (Vec<(Card, usize)>, Option<String>) {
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
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{random::Seed, testing::seeded};

    const SINGLE: DealSetup = DealSetup {
        game: DealingGame::Single,
        players: 4,
        cards: 13,
        shuffle: false,
        seed: Seed(1),
    };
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
            [
                "AS is doubled: it comes 2 times (lines 1 and 2), and the deck has 1.",
                "Missing: AH."
            ]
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
        let verdict =
            |deck: &str| check(&SINGLE, &format!("{deck}\n{}", printed(&SINGLE).join("\n")));
        assert!(verdict(&deck).is_right);
        assert_eq!(
            verdict(&deck.replace("KH, ", "")).findings,
            ["The deck on line 1 is wrong. Missing: KH."]
        );
    }

    #[test]
    fn an_unshuffled_deal_in_another_order_is_remarked_on() {
        let verdict = check(&DealSetup { players: 2, cards: 2, ..SINGLE }, "[AS, 2S]\n[4S, 5S]");
        assert!(
            verdict.is_right && verdict.notes[0].contains("Player 2 (line 2) would get [3S, 4S]")
        );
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
}

//! Holds hands against the orders in which a new deck is usually built.

use super::{
    absences::{lacks, may_lack, plural},
    coincidence::{outcome, ways},
    printed_cards::{PrintedCards, holder},
};
use crate::{
    deck::{Card, DealSetup, Rank, Suit, bracketed},
    text::paste::{Outcome, Verdict},
};

/// How a student's `deal` takes its cards.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Taking {
    FromTop,
    /// `remove(i)` in a loop over `i`: the cards passed over stay in the deck.
    RemoveAtIndex,
    /// Two cards are removed for each that is dealt.
    TwoForOne,
}

const TAKINGS: [Taking; 3] = [Taking::FromTop, Taking::RemoveAtIndex, Taking::TwoForOne];

/// The order and way of taking that explain the most hands, from the first on.
struct Explanation {
    taking: Taking,
    /// The hands that it would give.
    due: Vec<Vec<Card>>,
    agreed: usize,
    /// At most the chance that a fair shuffle agrees so far with any order that was tried.
    chance: f64,
}

/// For a deck that should have been shuffled.
pub(super) fn judge_shuffled(setup: &DealSetup, hands: &[&PrintedCards]) -> Option<Verdict> {
    let best = explain(setup, hands, usual_orders(setup));
    if outcome(best.chance) == Outcome::Wrong {
        let finding = "The hands follow the order of a new deck, so it was never shuffled.";
        let mut verdict = Verdict::new(Outcome::Wrong, finding);
        if best.taking != Taking::FromTop {
            verdict.findings.push(SKIPS.into());
        }
        return Some(verdict);
    }
    if best.agreed < best.due.len().max(1) {
        return None;
    }
    let finding = "A deck that was never shuffled could give these hands too. Deal more hands, of about 5 cards, to tell.";
    Some(Verdict::new(Outcome::Unsure, finding))
}

const SKIPS: &str = "The deal skips every other card. After remove(i) the cards move up one place, so take the top card each time.";

/// For a new deck, which the assignment lets be in any order. It may have been printed first.
pub(super) fn judge_unshuffled(
    setup: &DealSetup,
    hands: &[&PrintedCards],
    printed_deck: Option<&PrintedCards>,
) -> Option<Verdict> {
    let mut orders = usual_orders(setup);
    if let Some(deck) = printed_deck {
        // Either end of the list may be the top.
        let mut order: Vec<Card> = deck.real_cards().collect();
        orders.push(order.clone());
        order.reverse();
        orders.push(order);
    }
    let best = explain(setup, hands, orders);
    let is_certain = outcome(best.chance) == Outcome::Wrong;
    let is_absent = |rank: &Rank| {
        hands.iter().flat_map(|hand| hand.real_cards()).all(|card| card.rank() != *rank)
    };

    if best.taking != Taking::FromTop && is_certain {
        return Some(Verdict::new(Outcome::Wrong, SKIPS));
    }
    if best.taking != Taking::FromTop && best.agreed == hands.len() {
        let finding = "The deal seems to skip every other card. Deal more hands to be sure.";
        return Some(Verdict::new(Outcome::Unsure, finding));
    }
    if best.agreed == hands.len() {
        let absent = [Rank::King, Rank::Ace].into_iter().find(is_absent)?;
        return if printed_deck.is_some() { None } else { Some(may_lack(&plural(absent))) };
    }
    if is_certain
        && let Some(due) = best.due.get(best.agreed)
        && let Some(rank) = due.iter().map(|card| card.rank()).find(is_absent)
        && matches!(rank, Rank::Ace | Rank::King)
    {
        return Some(lacks(&plural(rank)));
    }
    let standard = setup.deal().ok()?.hands;
    let index = hands.iter().zip(&standard).position(|(hand, due)| hand.sorted() != *due)?;
    let finding = format!(
        "The hands follow no usual order of a new deck, so it is not clear that they came from its top. \
         From a deck that runs AS, 2S … KC, {} would get {}. If yours was shuffled, set this page to Shuffled.",
        holder(hands, index),
        bracketed(&standard[index])
    );
    Some(Verdict::new(Outcome::Unsure, finding))
}

fn explain(setup: &DealSetup, hands: &[&PrintedCards], orders: Vec<Vec<Card>>) -> Explanation {
    let first_time_through = hands.iter().take(setup.game.cards() / setup.cards);
    let hands: Vec<Vec<Card>> = first_time_through.map(|hand| hand.sorted()).collect();
    let mut best = Explanation { taking: Taking::FromTop, due: Vec::new(), agreed: 0, chance: 1.0 };
    for taking in TAKINGS {
        for order in &orders {
            let due = deal(order, taking, hands.len(), setup.cards);
            let agreed = due.iter().zip(&hands).take_while(|(due, hand)| due == hand).count();
            if agreed > best.agreed {
                best = Explanation { taking, due, agreed, chance: 1.0 };
            }
        }
    }
    // Each card of a hand could be any pack's copy.
    let copies = (setup.game.packs() as f64).powi(setup.cards as i32);
    let chances = (0..best.agreed)
        .map(|hand| copies / ways(setup.game.cards() - hand * setup.cards, setup.cards));
    best.chance = (orders.len() * TAKINGS.len()) as f64
        * chances.map(|chance| chance.min(1.0)).product::<f64>();
    best
}

/// The sorted hands, as many as the cards last for.
fn deal(order: &[Card], taking: Taking, players: usize, cards: usize) -> Vec<Vec<Card>> {
    let mut deck = order.to_vec();
    let reach = match taking {
        Taking::FromTop => cards,
        Taking::RemoveAtIndex | Taking::TwoForOne => 2 * cards - 1,
    };
    let mut hands = Vec::new();
    while hands.len() < players && deck.len() >= reach {
        let mut hand: Vec<Card> = match taking {
            Taking::FromTop => deck.drain(..cards).collect(),
            Taking::RemoveAtIndex => (0..cards).map(|index| deck.remove(index)).collect(),
            Taking::TwoForOne => deck.drain(..deck.len().min(2 * cards)).step_by(2).collect(),
        };
        hand.sort();
        hands.push(hand);
    }
    hands
}

/// Two nested loops, either one outermost, with the suits in any order, the ace low or high, and
/// either end on top. A second deck lies under the first.
fn usual_orders(setup: &DealSetup) -> Vec<Vec<Card>> {
    let mut ace_high = Rank::ALL;
    ace_high.rotate_left(1);
    let mut orders = Vec::new();
    for suits in suit_orders() {
        for ranks in [Rank::ALL, ace_high] {
            let by_suit = suits.iter().flat_map(|&suit| ranks.map(|rank| Card::new(rank, suit)));
            let by_rank = ranks.iter().flat_map(|&rank| suits.map(|suit| Card::new(rank, suit)));
            for mut order in [by_suit.collect::<Vec<_>>(), by_rank.collect()] {
                orders.push(order.repeat(setup.game.packs()));
                order.reverse();
                orders.push(order.repeat(setup.game.packs()));
            }
        }
    }
    orders
}

fn suit_orders() -> Vec<[Suit; 4]> {
    let mut orders = vec![Suit::ALL];
    for place in 1..Suit::ALL.len() {
        for order in orders.clone() {
            for earlier in 0..place {
                let mut swapped = order;
                swapped.swap(earlier, place);
                orders.push(swapped);
            }
        }
    }
    orders
}

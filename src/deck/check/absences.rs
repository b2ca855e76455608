//! Cards that a shuffled deal should have shown by now: a rank, a suit, or a second deck's.

use super::coincidence::{outcome, ways};
use crate::{
    deck::{Card, DealSetup, DealingGame, Rank, Suit},
    text::paste::{Outcome, Verdict},
};

/// A rank or suit that no hand holds, as when a loop in the constructor stops short.
pub(super) fn absent_rank_or_suit(setup: &DealSetup, cards: &[Card]) -> Option<Verdict> {
    let deck = setup.game.cards();
    let dealt = cards.len().min(deck);
    let groups = (Rank::ALL.len() + Suit::ALL.len()) as f64;
    let chance_without =
        |faces: usize| groups * ways(deck - faces * setup.game.packs(), dealt) / ways(deck, dealt);

    let mut absent = Vec::new();
    // Kings come first, because `<` for `<=` loses them.
    for rank in Rank::ALL.into_iter().rev() {
        let outcome = outcome(chance_without(Suit::ALL.len()));
        // Right deals often lack some rank, so only those at a loop's ends raise a doubt.
        let is_telling = outcome == Outcome::Wrong || matches!(rank, Rank::Ace | Rank::King);
        if is_telling && cards.iter().all(|card| card.rank() != rank) {
            absent.push((outcome, plural(rank)));
        }
    }
    for suit in Suit::ALL {
        if cards.iter().all(|card| card.suit() != suit) {
            absent.push((outcome(chance_without(Rank::ALL.len())), suit.name().into()));
        }
    }
    let (outcome, name) =
        absent.into_iter().min_by_key(|(outcome, _)| *outcome != Outcome::Wrong)?;
    Some(if outcome == Outcome::Wrong { lacks(&name) } else { may_lack(&name) })
}

pub(super) fn lacks(name: &str) -> Verdict {
    let finding = format!(
        "No {name} were dealt, and some were due. Do the constructor's loops reach every rank and suit?"
    );
    Verdict::new(Outcome::Wrong, finding)
}

pub(super) fn may_lack(name: &str) -> Verdict {
    let finding = format!(
        "No {name} were dealt, so it is not clear that the deck has any. Deal the whole deck to tell."
    );
    Verdict::new(Outcome::Unsure, finding)
}

pub(super) fn plural(rank: Rank) -> String {
    match rank {
        Rank::Ace => "aces".into(),
        Rank::Jack => "jacks".into(),
        Rank::Queen => "queens".into(),
        Rank::King => "kings".into(),
        _ => format!("{}s", rank.sign()),
    }
}

/// One deck gives all its 52 cards before any comes again. Two that are shuffled together do not.
pub(super) fn absent_second_deck(setup: &DealSetup, cards: &[Card]) -> Option<Verdict> {
    if setup.game == DealingGame::Single || setup.cards > Card::FACES {
        return None;
    }
    // Sorting hides the order within a hand, so look at the ends of the hands around card 52.
    let before = Card::FACES / setup.cards * setup.cards;
    let after = Card::FACES.next_multiple_of(setup.cards);
    let mut chance: f64 = 1.0;
    for dealt in [before.min(cards.len()), after.min(cards.len())] {
        let mut faces = cards[..dealt].to_vec();
        faces.sort();
        faces.dedup();
        if faces.len() < dealt.min(Card::FACES) {
            return None;
        }
        // If the dealt cards hold every face, then those left hold no twins.
        let twinless = dealt.min(setup.game.cards() - dealt);
        let deals = ways(Card::FACES, twinless) * 2_f64.powi(twinless as i32);
        chance = chance.min(deals / ways(setup.game.cards(), twinless));
    }
    let outcome = outcome(2.0 * chance);
    let finding = if outcome == Outcome::Wrong {
        "No card comes twice until a whole deck is dealt, so these are not two decks shuffled together. \
         shuffleIn(Deck) must add the other deck's cards, and then shuffle."
    } else {
        "No card comes twice within one deck's worth, so it is not clear that the second deck was shuffled in."
    };
    Some(Verdict::new(outcome, finding))
}

//! A dealing game that has been played.

use std::ops::Range;

use super::{Card, Deal, DealSetup, history::History};

/// About how many cards of the double-deck game's returned hands are pictured at once.
const CARDS_PICTURED: usize = 208;
const HANDS_PICTURED: usize = 16;

/// A game, both as the plain function deals it and as calls to step through.
#[derive(Debug)]
pub struct DealtGame {
    pub setup: DealSetup,
    pub deal: Deal,
    pub history: History,
}

/// The rest follows from the setup, which is far quicker to compare.
impl PartialEq for DealtGame {
    fn eq(&self, other: &DealtGame) -> bool {
        self.setup == other.setup
    }
}

impl DealtGame {
    /// None if the deck is too small for the game.
    pub fn of(setup: DealSetup) -> Option<DealtGame> {
        Some(DealtGame { setup, deal: setup.deal().ok()?, history: History::of_game(&setup).ok()? })
    }

    /// The latest of the first `returned` hands, as many as are worth picturing.
    pub fn pictured(&self, returned: usize) -> Range<usize> {
        let most = (CARDS_PICTURED / self.setup.cards.max(1)).min(HANDS_PICTURED);
        returned.saturating_sub(most)..returned
    }

    /// The index of the first hand that has the same cards as this later one.
    pub fn same_hand_before(&self, index: usize) -> Option<usize> {
        let hand = &self.deal.hands[index];
        if hand.is_empty() {
            return None;
        }
        // The deal repeats itself within as many hands as the deck has cards.
        self.deal.hands[..index].iter().take(2 * Card::FACES).position(|earlier| earlier == hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{deck::DealingGame, random::Seed};

    fn double(players: usize, cards: usize) -> DealtGame {
        let game = DealingGame::Double;
        DealtGame::of(DealSetup { game, players, cards, shuffle: true, seed: Seed(7) }).unwrap()
    }

    #[test]
    fn a_hand_that_comes_round_is_traced_to_its_first_holder() {
        let game = double(18, 13);
        assert_eq!([7, 8, 17].map(|index| game.same_hand_before(index)), [None, Some(0), Some(1)]);
        assert_eq!(double(2, 0).same_hand_before(1), None);
    }

    #[test]
    fn fewer_large_hands_are_pictured() {
        assert_eq!([double(50, 1).pictured(40), double(50, 104).pictured(40)], [24..40, 38..40]);
    }
}

//! The assignment's `Deck`.

use text::counted;

use super::{Card, Rank, Suit, shuffle::fisher_yates};
use crate::random::Generator;

/// Why a deck refused an operation. The deck is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// More cards were asked for than are left.
    #[error("That takes {}, and the deck has {left} left.", counted(.wanted, "card"))]
    TooFewCards {
        /// The cards asked for.
        wanted: usize,
        /// The cards in the deck.
        left: usize,
    },
    /// The card was never dealt, or has already come back.
    #[error("{0} is not out of the deck, so it cannot go back in.")]
    NotDealt(Card),
}

/// A pile of cards. It takes back only cards that it gave out, so it never gains one by accident.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    /// From top to bottom.
    cards: Vec<Card>,
    /// How many of each face are out.
    dealt: [u32; Card::FACES],
}

impl Deck {
    /// The 52 cards in order, with the ace of spades on top.
    pub fn new() -> Deck {
        let mut cards = Vec::new();
        for suit in Suit::ALL {
            for rank in Rank::ALL {
                cards.push(Card::new(rank, suit));
            }
        }
        Deck { cards, dealt: [0; Card::FACES] }
    }

    /// The cards from top to bottom.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How many cards are in the deck.
    pub fn cards_left(&self) -> usize {
        self.cards.len()
    }

    /// Removes the top card.
    pub fn take_top_card(&mut self) -> Result<Card, DeckError> {
        Ok(self.deal(1)?[0])
    }

    /// Puts the cards in a random order, with every order equally likely.
    pub fn shuffle(&mut self, generator: &mut Generator) {
        fisher_yates(&mut self.cards, generator);
    }

    /// Removes `count` cards from the top, and sorts them.
    pub fn deal(&mut self, count: usize) -> Result<Vec<Card>, DeckError> {
        if count > self.cards_left() {
            return Err(DeckError::TooFewCards { wanted: count, left: self.cards_left() });
        }
        let mut hand: Vec<Card> = self.cards.drain(..count).collect();
        for card in &hand {
            self.dealt[card.face()] += 1;
        }
        hand.sort();
        Ok(hand)
    }

    /// Puts dealt cards back at the bottom, in the order given.
    pub fn return_cards(&mut self, cards: &[Card]) -> Result<(), DeckError> {
        let mut still_out = self.dealt;
        for &card in cards {
            if still_out[card.face()] == 0 {
                return Err(DeckError::NotDealt(card));
            }
            still_out[card.face()] -= 1;
        }
        self.dealt = still_out;
        self.cards.extend_from_slice(cards);
        Ok(())
    }

    /// Puts dealt cards back, and shuffles.
    pub fn shuffle_in(
        &mut self,
        cards: &[Card],
        generator: &mut Generator,
    ) -> Result<(), DeckError> {
        self.return_cards(cards)?;
        self.shuffle(generator);
        Ok(())
    }

    /// Adds another deck, and shuffles. Cards dealt from either can be returned to this one.
    pub fn shuffle_in_deck(&mut self, other: Deck, generator: &mut Generator) {
        for face in 0..Card::FACES {
            self.dealt[face] += other.dealt[face];
        }
        self.cards.extend(other.cards);
        self.shuffle(generator);
    }

    /// For the shuffles that are not the deck's own.
    pub(super) fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.cards
    }

    /// A new deck whose cards are marked as coming from this pack.
    pub(super) fn from_pack(pack: u8) -> Deck {
        let mut deck = Deck::new();
        for card in &mut deck.cards {
            *card = card.in_pack(pack);
        }
        deck
    }
}

impl Default for Deck {
    fn default() -> Deck {
        Deck::new()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::random::Seed;

    #[test]
    fn dealing_too_many_changes_nothing() {
        let mut deck = Deck::new();
        deck.deal(50).unwrap();
        let before = deck.clone();
        assert_eq!(deck.deal(3), Err(DeckError::TooFewCards { wanted: 3, left: 2 }));
        assert_eq!(deck, before);
        deck.deal(2).unwrap();
        assert_eq!(deck.take_top_card(), Err(DeckError::TooFewCards { wanted: 1, left: 0 }));
    }

    #[test]
    fn dealing_none_gives_an_empty_hand() {
        let mut deck = Deck::new();
        assert_eq!(deck.deal(0), Ok(vec![]));
        assert_eq!(deck, Deck::new());
    }

    #[test]
    fn cards_go_back_to_the_bottom_and_only_once() {
        let mut deck = Deck::new();
        let hand = deck.deal(5).unwrap();
        deck.return_cards(&hand).unwrap();
        assert_eq!(deck.return_cards(&hand), Err(DeckError::NotDealt(hand[0])));
        assert_eq!(deck.cards()[47..], hand);
        assert_eq!(deck.cards().iter().collect::<HashSet<_>>().len(), 52);
    }

    #[test]
    fn one_bad_card_refuses_the_whole_list() {
        let mut deck = Deck::new();
        let card = deck.take_top_card().unwrap();
        let before = deck.clone();
        assert!(deck.shuffle_in(&[card, card], &mut Seed(1).generator()).is_err());
        assert_eq!(deck, before);
    }

    #[test]
    fn a_double_deck_keeps_both_twins() {
        let mut deck = Deck::new();
        let mut other = Deck::new();
        let ace = other.take_top_card().unwrap();
        deck.shuffle_in_deck(other, &mut Seed(1).generator());
        deck.return_cards(&[ace]).unwrap();
        assert_eq!(deck.cards_left(), 104);
        assert_eq!(deck.cards().iter().filter(|card| card.to_string() == "AS").count(), 2);
    }
}

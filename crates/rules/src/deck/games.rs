//! The assignment's two dealing games.

use text::grouped;

use super::{Card, Deck, DeckError, bracketed};
use crate::random::Generator;

/// The most players that a game may have.
pub const MOST_PLAYERS: usize = 10_000;

/// Why a game cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There are more than [`MOST_PLAYERS`].
    #[error("A game can have at most {} players.", grouped(MOST_PLAYERS))]
    TooManyPlayers,
    /// The deck is too small for the hands.
    #[error(transparent)]
    Deck(#[from] DeckError),
}

/// The outcome of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// Each player's sorted hand.
    pub hands: Vec<Vec<Card>>,
    /// The card left on top after the single-deck game, if there is one.
    pub next_card: Option<Card>,
}

impl Deal {
    /// The game as it is printed: `Player 1 gets [AS, 2S, 3S, 4S, 5S]`, and so on.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, hand) in self.hands.iter().enumerate() {
            lines.push(format!("Player {} gets {}", index + 1, bracketed(hand)));
        }
        if let Some(card) = self.next_card {
            lines.push(format!("The next card is {card}"));
        }
        lines
    }
}

/// Deals a hand to each player from one deck, which is shuffled if a generator is given.
pub fn single_deck_game(
    players: usize,
    cards: usize,
    shuffler: Option<&mut Generator>,
) -> Result<Deal, DealError> {
    check_players(players)?;
    let mut deck = Deck::new();
    let wanted = players.saturating_mul(cards);
    if wanted > deck.cards_left() {
        return Err(DeckError::TooFewCards { wanted, left: deck.cards_left() }.into());
    }
    if let Some(generator) = shuffler {
        deck.shuffle(generator);
    }
    let mut hands = Vec::new();
    for _ in 0..players {
        hands.push(deck.deal(cards)?);
    }
    Ok(Deal { hands, next_card: deck.take_top_card().ok() })
}

/// Shuffles two decks together. Each hand is dealt, shown and returned to the bottom.
pub fn double_deck_game(
    players: usize,
    cards: usize,
    generator: &mut Generator,
) -> Result<Deal, DealError> {
    check_players(players)?;
    let mut deck = Deck::new();
    deck.shuffle_in_deck(Deck::from_pack(1), generator);
    let mut hands = Vec::new();
    for _ in 0..players {
        let hand = deck.deal(cards)?;
        deck.return_cards(&hand)?;
        hands.push(hand);
    }
    Ok(Deal { hands, next_card: None })
}

fn check_players(players: usize) -> Result<(), DealError> {
    if players > MOST_PLAYERS { Err(DealError::TooManyPlayers) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    #[test]
    fn six_unshuffled_hands_are_the_first_listing() {
        assert_eq!(
            single_deck_game(6, 5, None).unwrap().lines(),
            [
                "Player 1 gets [AS, 2S, 3S, 4S, 5S]",
                "Player 2 gets [6S, 7S, 8S, 9S, 10S]",
                "Player 3 gets [JS, QS, KS, AH, 2H]",
                "Player 4 gets [3H, 4H, 5H, 6H, 7H]",
                "Player 5 gets [8H, 9H, 10H, JH, QH]",
                "Player 6 gets [KH, AD, 2D, 3D, 4D]",
                "The next card is 5D",
            ]
        );
    }

    #[test]
    fn the_whole_deck_can_be_dealt_and_no_more() {
        let deal = single_deck_game(4, 13, Some(&mut Seed(1).generator())).unwrap();
        assert!(deal.next_card.is_none() && deal.hands.iter().all(|hand| hand.is_sorted()));
        let refusal = single_deck_game(6, 9, None).unwrap_err();
        assert_eq!(refusal.to_string(), "That takes 54 cards, and the deck has 52 left.");
        assert!(single_deck_game(2, usize::MAX, None).is_err());
    }

    #[test]
    fn players_9_and_10_repeat_1_and_2() {
        let hands = double_deck_game(10, 13, &mut Seed(1).generator()).unwrap().hands;
        assert_eq!(hands[8..], hands[..2]);
        assert_ne!(hands[2], hands[0]);
    }

    #[test]
    fn the_double_deck_game_has_limits() {
        let game = |players, cards| double_deck_game(players, cards, &mut Seed(1).generator());
        assert_eq!(game(10_000, 104).unwrap().hands.len(), 10_000);
        assert_eq!(game(10_001, 1), Err(DealError::TooManyPlayers));
        assert!(game(1, 105).is_err());
    }
}

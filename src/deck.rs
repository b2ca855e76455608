//! Playing cards, a deck of them, and the assignment's two dealing games.
//!
//! ```
//! use loops_and_luck::{Seed, deck::Deck};
//!
//! let mut deck = Deck::new();
//! deck.shuffle(&mut Seed(7).generator());
//! let hand = deck.deal(5)?;
//! assert!(hand.is_sorted());
//! assert_eq!(deck.cards_left(), 47);
//! # Ok::<(), loops_and_luck::deck::DeckError>(())
//! ```

pub use rules::deck::{
    Card, Deal, DealError, Deck, DeckError, MOST_PLAYERS, Rank, Suit, double_deck_game,
    single_deck_game,
};

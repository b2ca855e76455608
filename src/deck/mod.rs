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

pub(crate) mod call;
mod card;
pub(crate) mod check;
mod games;
pub(crate) mod history;
mod pasted_hands;
mod pile;
pub(crate) mod shuffle;
pub(crate) mod table;

pub(crate) use card::bracketed;
pub use card::{Card, Rank, Suit};
pub use games::{Deal, DealError, MOST_PLAYERS, double_deck_game, single_deck_game};
pub(crate) use games::{Game, Setup};
pub use pile::{Deck, DeckError};

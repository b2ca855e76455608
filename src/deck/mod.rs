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

mod card;
mod games;
mod pile;
pub(crate) mod shuffle;

#[cfg(feature = "worker")]
pub(crate) mod unfair;

#[cfg(feature = "web")]
pub(crate) mod call;
#[cfg(feature = "web")]
pub(crate) mod commentary;
#[cfg(feature = "web")]
pub(crate) mod dealt;
#[cfg(feature = "web")]
pub(crate) mod history;
#[cfg(feature = "web")]
pub(crate) mod recording;
#[cfg(feature = "web")]
pub(crate) mod selection;
#[cfg(feature = "web")]
mod setup;
#[cfg(feature = "web")]
pub(crate) mod table;

pub(crate) use card::bracketed;
pub use card::{Card, Rank, Suit};
pub use games::{Deal, DealError, MOST_PLAYERS, double_deck_game, single_deck_game};
pub use pile::{Deck, DeckError};
#[cfg(feature = "web")]
pub(crate) use setup::{DealSetup, DealingGame};

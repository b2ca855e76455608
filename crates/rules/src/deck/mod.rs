//! Playing cards, a deck of them, and the assignment's two dealing games.

mod card;
mod games;
mod pile;
pub mod shuffle;

pub mod unfair;

pub mod call;
pub mod commentary;
pub mod dealt;
pub mod history;
pub mod recording;
pub mod selection;
mod setup;
pub mod table;

pub(crate) use card::bracketed;
pub use card::{Card, Rank, Suit};
pub use games::{Deal, DealError, MOST_PLAYERS, double_deck_game, single_deck_game};
pub use pile::{Deck, DeckError};
pub use setup::{DealSetup, DealingGame};

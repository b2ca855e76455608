//! Three first-course assignments, to play, step through and run a million times.
//!
//! | Module | Holds |
//! |---|---|
//! | [`roulette`] | Wheels, bets, a game, and the assignment's text dialogue |
//! | [`loops`] | `red`, `green`, `purple`, `blue` and `orange` |
//! | [`deck`] | Cards, a deck and the two dealing games |
//! | `java` | A compiler and machine for course Java, behind the `java` feature |
//! | `components` | The Yew app, behind the default `web` feature |
//!
//! The rules know no page, clock or storage. Whatever is random takes a [`Generator`], so a
//! [`Seed`] repeats it exactly.
//!
//! ```
//! use loops_and_luck::{Seed, deck::Deck, loops, roulette::Console};
//!
//! let mut console = Console::new(Seed(7));
//! for answer in ["2", "red", "10", "3"] {
//!     console.answer(answer);
//! }
//! assert!(console.lines().last().unwrap().starts_with("Thanks for playing"));
//!
//! assert_eq!(loops::purple().lines()[2], "abc");
//!
//! let mut deck = Deck::new();
//! assert_eq!(deck.take_top_card()?.to_string(), "AS");
//! # Ok::<(), loops_and_luck::deck::DeckError>(())
//! ```

#![warn(missing_docs)]

pub mod deck;
pub mod loops;
pub mod roulette;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod classes;
#[cfg(feature = "web")]
pub mod components;
#[cfg(feature = "web")]
mod lessons;
#[cfg(feature = "web")]
mod link;
#[cfg(feature = "web")]
mod plot;
#[cfg(feature = "web")]
mod prediction;
#[cfg(feature = "web")]
mod report;
#[cfg(feature = "web")]
mod teach;
#[cfg(all(test, feature = "web"))]
mod testing;
#[cfg(feature = "web")]
mod workshop;

#[cfg(feature = "java")]
#[doc(inline)]
pub use java;
pub use rules::random::{Generator, Seed};
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use simulation::worker;
pub use text::InputError;

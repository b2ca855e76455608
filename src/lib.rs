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

#[cfg(feature = "web")]
mod browser;
#[cfg(any(feature = "web", feature = "workshop-engine"))]
mod checker;
#[cfg(feature = "web")]
pub mod components;
pub mod deck;
#[cfg(feature = "java")]
pub mod java;
#[cfg(feature = "web")]
mod lessons;
#[cfg(feature = "web")]
mod link;
pub mod loops;
#[cfg(feature = "web")]
mod plot;
#[cfg(feature = "web")]
mod prediction;
#[cfg(feature = "web")]
mod put_aside;
mod random;
#[cfg(feature = "web")]
mod report;
pub mod roulette;
#[cfg(feature = "worker")]
mod simulation;
#[cfg(any(feature = "web", feature = "java"))]
#[doc(hidden)]
pub mod source_text;
#[cfg(feature = "web")]
mod storage;
#[cfg(feature = "web")]
mod stored_lines;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;
#[cfg(any(feature = "worker", feature = "workshop-engine"))]
mod worker_scope;
#[cfg(any(feature = "web", feature = "workshop-engine"))]
mod workshop;

#[cfg(feature = "check")]
#[doc(hidden)]
pub use checker::command::check_path;
pub use random::{Generator, Seed};
pub use text::InputError;
#[cfg(feature = "workshop-engine")]
#[doc(hidden)]
pub use workshop::worker::start as start_workshop_engine;

//! Roulette, the five loops and the deck, and what each control at their tables does.
//!
//! Nothing here knows a page or a clock. Whatever is random takes a generator, and whatever is kept
//! takes a [`storage::Store`]. The crate `loops-and-luck` chooses what of this is its library.

pub mod deck;
pub mod loops;
pub mod put_aside;
pub mod random;
pub mod roulette;
pub mod storage;
pub mod stored_lines;

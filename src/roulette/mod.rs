//! Roulette on four wheels.
//!
//! To read the assignment's answer, start at [`console`]. It and the graphical table both play a
//! [`Game`], which settles every bet.
//!
//! ```
//! use loops_and_luck::roulette::{Bet, Bets, Color, Game, Pocket, Wheel};
//!
//! let wheel = Wheel::European;
//! let red = Bet::color(wheel, Color::Red).unwrap();
//! let mut game = Game::new(wheel);
//! game.play(Bets::default().with(red, 50), Pocket::new(16).unwrap())?;
//! assert_eq!(game.chips(), 150);
//! # Ok::<(), loops_and_luck::roulette::PlayError>(())
//! ```

mod bet;
mod bets;
mod color;
pub mod console;
mod dialogue;
mod game;
pub(crate) mod layout;
mod terminal;
mod wheel;

#[cfg(feature = "worker")]
pub(crate) mod custom;
#[cfg(feature = "worker")]
pub(crate) mod plan;
#[cfg(feature = "worker")]
pub(crate) mod player;
#[cfg(feature = "worker")]
pub(crate) mod systems;

#[cfg(feature = "web")]
pub(crate) mod cursor;
#[cfg(feature = "web")]
pub(crate) mod favourites;
#[cfg(feature = "web")]
pub(crate) mod grid;
#[cfg(feature = "web")]
pub(crate) mod ledger;
#[cfg(feature = "web")]
pub(crate) mod notation;
#[cfg(feature = "web")]
pub(crate) mod odds;
#[cfg(feature = "web")]
pub(crate) mod racetrack;
#[cfg(feature = "web")]
pub(crate) mod replay;
#[cfg(feature = "web")]
pub(crate) mod save;
#[cfg(feature = "web")]
mod saved_felt;
#[cfg(feature = "web")]
pub(crate) mod seat;
#[cfg(feature = "web")]
pub(crate) mod session;
#[cfg(feature = "web")]
pub(crate) mod sound;
#[cfg(feature = "web")]
pub(crate) mod strip;
#[cfg(feature = "web")]
pub(crate) mod table;
#[cfg(feature = "web")]
pub(crate) mod welcome;

pub use bet::Bet;
pub(crate) use bet::{BetKind, Outside};
pub use bets::Bets;
pub use color::Color;
pub use dialogue::Console;
#[cfg(feature = "web")]
pub(crate) use game::Opening;
pub use game::{BANK_LIMIT, Ending, Game, PlayError, Round, STARTING_CHIPS};
pub use terminal::Terminal;
pub use wheel::{Pocket, Wheel};

//! Roulette on three wheels.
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
pub mod console;
mod game;
pub(crate) mod layout;
pub(crate) mod ledger;
pub(crate) mod odds;
pub(crate) mod plan;
pub(crate) mod save;
pub(crate) mod session;
pub(crate) mod systems;
pub(crate) mod table;
mod terminal;
mod wheel;

pub use bet::Bet;
pub(crate) use bet::Kind;
pub use bets::Bets;
pub use game::{BANK_LIMIT, Ending, Game, PlayError, Round, STARTING_CHIPS};
pub use terminal::{Console, Terminal};
pub use wheel::{Color, Pocket, Wheel};

//! Roulette on four wheels.
//!
//! To read the assignment's answer, start at [`console`]. It and the graphical table both play a
//! [`Game`], which settles every bet.

mod bet;
mod bets;
mod color;
pub mod console;
mod dialogue;
mod game;
pub mod layout;
mod terminal;
mod wheel;

pub mod custom;
pub mod plan;
pub mod player;
pub mod systems;

pub mod cursor;
pub mod favourites;
pub mod grid;
pub mod ledger;
pub mod notation;
pub mod odds;
pub mod racetrack;
pub mod replay;
pub mod save;
mod saved_felt;
pub mod seat;
pub mod session;
pub mod sound;
pub mod strip;
pub mod table;
pub mod welcome;

pub use bet::Bet;
pub use bet::{BetKind, Outside};
pub use bets::Bets;
pub use color::Color;
pub use dialogue::Console;
pub use game::Opening;
pub use game::{BANK_LIMIT, Ending, Game, PlayError, Round, STARTING_CHIPS};
pub use terminal::Terminal;
pub use wheel::{Pocket, Wheel};

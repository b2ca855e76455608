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

pub use rules::roulette::{
    BANK_LIMIT, Bet, Bets, Color, Console, Ending, Game, PlayError, Pocket, Round, STARTING_CHIPS,
    Terminal, Wheel, console,
};

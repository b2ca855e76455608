//! What to ask of a betting system's next spin.

use rules::roulette::replay::ReplayedGame;

use super::{Expected, Question};

/// A question about the spin after the first `spins`, if there is one.
pub(crate) fn next_stake(game: &ReplayedGame, spins: usize) -> Option<Question> {
    let answer = Expected::Number(game.spins.get(spins)?.stake as i64);
    Some(Question { prompt: "How many chips are staked next?".into(), answer })
}

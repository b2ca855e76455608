//! A game from its first chips to its end. Which bets may be played is decided here alone.

use text::{counted, grouped};

use super::{Bets, Pocket, Wheel};

/// The chips that a game starts with.
pub const STARTING_CHIPS: u64 = 100;

/// A bank above this ends the game. No stake exceeds it, so no payout comes near overflowing.
pub const BANK_LIMIT: u64 = 1_000_000_000;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The player chose to stop.
    CashedOut,
    /// No chips are left.
    Broke,
    /// The bank passed [`BANK_LIMIT`].
    BankLimit,
}

/// Why a round cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    #[error("This game is over. Start a new one to play on.")]
    GameOver,
    /// Nothing is staked.
    #[error("Place a bet first.")]
    NoBet,
    /// The stakes add up to more than the bank.
    #[error("That would stake {}, and you have {}.", counted(.staked, "chip"), grouped(.bank))]
    BeyondBank {
        /// The chips that would be staked.
        staked: u64,
        /// The chips that the player has.
        bank: u64,
    },
    /// The classic rules allow one bet a round.
    #[error("The classic table takes one bet a round.")]
    OneBetOnly,
    /// A bet or the pocket belongs to another wheel.
    #[error("That belongs to another wheel.")]
    OtherWheel,
}

/// One settled spin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// What was staked.
    pub bets: Bets,
    /// Where the ball landed.
    pub pocket: Pocket,
    /// The bank afterwards.
    pub chips: u64,
    /// The expected gain of every round up to this one, times the number of pockets.
    expected_gain: i64,
}

impl Round {
    /// The chips gained, or lost if negative.
    pub fn net(&self) -> i64 {
        self.bets.net(self.pocket)
    }

    /// What one bet gained. It is 0 for a bet that lost or was not made.
    #[doc(hidden)]
    pub fn winnings_on(&self, bet: super::Bet) -> u64 {
        bet.net(self.bets.stake_on(bet), self.pocket).max(0) as u64
    }
}

/// How a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    pub wheel: Wheel,
    pub bank: u64,
}

impl Ending {
    #[doc(hidden)]
    pub fn title(self) -> String {
        match self {
            Ending::CashedOut => "You cashed out".into(),
            Ending::Broke => "You are out of chips".into(),
            Ending::BankLimit => {
                format!("You broke the bank: the table closes above {} chips", grouped(BANK_LIMIT))
            }
        }
    }
}

impl Opening {
    pub const fn usual(wheel: Wheel) -> Opening {
        Opening { wheel, bank: STARTING_CHIPS }
    }
}

impl Opening {
    pub const MOST_BANK: u64 = 1_000_000;

    /// The classic game is the assignment's, which fixes the bank.
    pub fn has_choice_of_bank(self) -> bool {
        self.wheel != Wheel::Classic
    }

    /// Another wheel, with the same bank if that wheel allows it.
    pub fn on(self, wheel: Wheel) -> Opening {
        let moved = Opening { wheel, ..self };
        if moved.has_choice_of_bank() { moved } else { Opening::usual(wheel) }
    }

    pub fn is_allowed(self) -> bool {
        self.on(self.wheel) == self && (1..=Opening::MOST_BANK).contains(&self.bank)
    }
}

/// A game: its wheel and the rounds played so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opening: Opening,
    rounds: Vec<Round>,
    cashed_out: bool,
}

impl Game {
    /// A game with [`STARTING_CHIPS`] in the bank.
    pub fn new(wheel: Wheel) -> Game {
        Game::from_opening(Opening::usual(wheel))
    }

    #[doc(hidden)]
    pub fn from_opening(opening: Opening) -> Game {
        Game { opening, rounds: Vec::new(), cashed_out: false }
    }

    #[doc(hidden)]
    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// The wheel that the game is played on.
    pub fn wheel(&self) -> Wheel {
        self.opening.wheel
    }

    /// The rounds played, oldest first.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The chips that the player has.
    pub fn chips(&self) -> u64 {
        self.chips_after(self.rounds.len())
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        match self.chips() {
            0 => Some(Ending::Broke),
            chips if chips > BANK_LIMIT => Some(Ending::BankLimit),
            _ if self.cashed_out => Some(Ending::CashedOut),
            _ => None,
        }
    }

    /// Settles `bets` with the ball in `pocket`. A refused round changes nothing.
    pub fn play(&mut self, bets: Bets, pocket: Pocket) -> Result<&Round, PlayError> {
        self.check(&bets)?;
        if bets.is_empty() {
            return Err(PlayError::NoBet);
        }
        if !self.wheel().pockets().contains(&pocket) {
            return Err(PlayError::OtherWheel);
        }
        let chips = self.chips().saturating_add_signed(bets.net(pocket));
        let expected_so_far = self.rounds.last().map_or(0, |round| round.expected_gain);
        let expected_gain = expected_so_far.saturating_add(bets.net_over_wheel());
        self.rounds.push(Round { bets, pocket, chips, expected_gain });
        Ok(&self.rounds[self.rounds.len() - 1])
    }

    /// Ends the game with the chips that the player has.
    pub fn cash_out(&mut self) {
        if self.ending().is_none() {
            self.cashed_out = true;
        }
    }

    /// Whether these chips may lie on the felt.
    #[doc(hidden)]
    pub fn check(&self, bets: &Bets) -> Result<(), PlayError> {
        let staked = bets.total();
        let bank = self.chips();
        if self.ending().is_some() {
            Err(PlayError::GameOver)
        } else if bets.iter().any(|(bet, _)| bet.wheel() != self.wheel()) {
            Err(PlayError::OtherWheel)
        } else if self.wheel() == Wheel::Classic && bets.len() > 1 {
            Err(PlayError::OneBetOnly)
        } else if staked > bank {
            Err(PlayError::BeyondBank { staked, bank })
        } else {
            Ok(())
        }
    }

    #[doc(hidden)]
    pub fn is_in_progress(&self) -> bool {
        !self.rounds.is_empty() && self.ending().is_none()
    }

    #[doc(hidden)]
    pub fn chips_after(&self, spins: usize) -> u64 {
        self.rounds[..spins].last().map_or(self.opening.bank, |round| round.chips)
    }

    /// The bank that average luck would have left after `spins` of these same bets.
    #[doc(hidden)]
    pub fn expected_chips_after(&self, spins: usize) -> f64 {
        let gain = self.rounds[..spins].last().map_or(0, |round| round.expected_gain);
        self.opening.bank as f64 + gain as f64 / self.wheel().pockets().len() as f64
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::roulette::bet::tests::{bet, pocket};

    pub(crate) fn bets(wheel: Wheel, stakes: &[(&str, u64)]) -> Bets {
        stakes.iter().map(|&(code, stake)| (bet(wheel, code), stake)).collect()
    }

    /// A game of one bet a round: its code, its stake and the number spun.
    pub(crate) fn played(wheel: Wheel, rounds: &[(&str, u64, u8)]) -> Game {
        let mut game = Game::new(wheel);
        for &(code, stake, number) in rounds {
            game.play(bets(wheel, &[(code, stake)]), pocket(number)).unwrap();
        }
        game
    }

    #[test]
    fn known_rounds_leave_the_known_bank() {
        for &wheel in Wheel::ALL {
            let after_zero = if wheel == Wheel::French { 95 } else { 90 };
            assert_eq!(played(wheel, &[("red", 10, 0)]).chips(), after_zero);
            assert_eq!(played(wheel, &[("0", 5, 0)]).chips(), 275);
            assert_eq!(played(wheel, &[("red", 50, 16)]).chips(), 150);
            assert_eq!(played(wheel, &[("red", 10, 16), ("black", 10, 31)]).chips(), 120);
        }
        assert_eq!(played(Wheel::European, &[("even", 10, 0)]).chips(), 90);
    }

    #[test]
    fn bets_on_one_spin_are_settled_together() {
        let mut game = Game::new(Wheel::American);
        let placed = bets(Wheel::American, &[("17", 1), ("17-20", 2), ("red", 10)]);
        assert_eq!(game.play(placed, pocket(17)).unwrap().net(), 35 + 34 - 10);
    }

    #[test]
    fn a_refused_round_changes_nothing() {
        let classic = |stakes| bets(Wheel::Classic, stakes);
        for (placed, pocket, error) in [
            (classic(&[]), pocket(1), PlayError::NoBet),
            (classic(&[("red", 0)]), pocket(1), PlayError::NoBet),
            (classic(&[("red", 101)]), pocket(1), PlayError::BeyondBank { staked: 101, bank: 100 }),
            (classic(&[("red", 1), ("7", 1)]), pocket(1), PlayError::OneBetOnly),
            (classic(&[("red", 1)]), Pocket::DOUBLE_ZERO, PlayError::OtherWheel),
            (bets(Wheel::European, &[("odd", 1)]), pocket(1), PlayError::OtherWheel),
        ] {
            let mut game = Game::new(Wheel::Classic);
            assert_eq!(game.play(placed, pocket), Err(error));
            assert_eq!(game, Game::new(Wheel::Classic));
        }
    }

    #[test]
    fn stakes_that_would_overflow_are_beyond_the_bank() {
        let placed = bets(Wheel::European, &[("red", u64::MAX), ("odd", 2)]);
        let refusal = Game::new(Wheel::European).check(&placed);
        assert!(matches!(refusal, Err(PlayError::BeyondBank { .. })));
    }

    #[test]
    fn going_broke_ends_the_game() {
        let mut game = played(Wheel::Classic, &[("red", 100, 1)]);
        assert_eq!(game.ending(), Some(Ending::Broke));
        assert_eq!(
            game.play(bets(Wheel::Classic, &[("red", 1)]), pocket(2)),
            Err(PlayError::GameOver)
        );
    }

    #[test]
    fn a_bank_past_the_limit_ends_the_game_paid_in_full() {
        let mut game = Game::new(Wheel::Classic);
        while game.ending().is_none() {
            game.play(bets(Wheel::Classic, &[("7", game.chips())]), pocket(7)).unwrap();
        }
        assert_eq!((game.ending(), game.chips()), (Some(Ending::BankLimit), 100 * 36_u64.pow(5)));
    }

    #[test]
    fn the_expected_bank_falls_by_the_house_edge() {
        let game = played(Wheel::European, &[("red", 37, 1), ("7", 74, 2)]);
        assert_eq!([0, 1, 2].map(|spins| game.expected_chips_after(spins)), [100.0, 99.0, 97.0]);
    }

    #[test]
    fn la_partage_halves_each_even_money_bet_by_itself_and_rounds_down() {
        let mut game = Game::new(Wheel::French);
        let placed = bets(Wheel::French, &[("red", 5), ("odd", 1), ("low", 4), ("dozen1", 4)]);
        assert_eq!(game.play(placed, Pocket::ZERO).unwrap().net(), -3 - 1 - 2 - 4);
        assert_eq!(game.expected_chips_after(1), 100.0 - 10.0 / 37.0);
    }
}

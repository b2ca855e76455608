//! A dealing game as the page sets it up.

use text::{Keyword, counted};

use super::{Card, Deal, DealError, double_deck_game, single_deck_game};
use crate::random::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealingGame {
    Single,
    Double,
}

impl DealingGame {
    pub fn packs(self) -> usize {
        match self {
            DealingGame::Single => 1,
            DealingGame::Double => 2,
        }
    }

    pub fn cards(self) -> usize {
        self.packs() * Card::FACES
    }
}

impl Keyword for DealingGame {
    const CHOICES: &'static [Self] = &[DealingGame::Single, DealingGame::Double];

    fn keyword(self) -> &'static str {
        match self {
            DealingGame::Single => "single",
            DealingGame::Double => "double",
        }
    }

    fn label(self) -> &'static str {
        match self {
            DealingGame::Single => "Single deck",
            DealingGame::Double => "Double deck",
        }
    }
}

/// Everything that decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealSetup {
    pub game: DealingGame,
    pub players: usize,
    pub cards: usize,
    /// The double deck is shuffled whatever this says.
    pub shuffle: bool,
    pub seed: Seed,
}

impl DealSetup {
    pub fn deal(&self) -> Result<Deal, DealError> {
        let mut generator = self.seed.generator();
        match self.game {
            DealingGame::Single => {
                single_deck_game(self.players, self.cards, self.shuffle.then_some(&mut generator))
            }
            DealingGame::Double => double_deck_game(self.players, self.cards, &mut generator),
        }
    }

    /// `6 hands of 5 cards`.
    pub fn size(&self) -> String {
        format!("{} of {}", counted(self.players, "hand"), counted(self.cards, "card"))
    }
}

//! What can be simulated.

use rules::{loops::LoopCall, roulette::plan::Plan};
use serde::{Deserialize, Serialize};
use text::Keyword;

use crate::shuffles::Shuffler;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeckQuestion {
    /// The outcome is the [`PokerHand`] in the top five cards.
    Poker,
    /// The outcome is the place of the deck's order in dictionary order.
    Orders,
    /// A trial has an outcome for each card: its old place times the cards, plus its new place.
    Positions,
    /// The outcome is the number of rising sequences.
    Riffles,
}

impl Keyword for DeckQuestion {
    const CHOICES: &'static [Self] = &[
        DeckQuestion::Poker,
        DeckQuestion::Orders,
        DeckQuestion::Positions,
        DeckQuestion::Riffles,
    ];

    fn keyword(self) -> &'static str {
        match self {
            DeckQuestion::Poker => "poker",
            DeckQuestion::Orders => "orders",
            DeckQuestion::Positions => "positions",
            DeckQuestion::Riffles => "riffles",
        }
    }

    fn label(self) -> &'static str {
        match self {
            DeckQuestion::Poker => "Poker hands",
            DeckQuestion::Orders => "Orders",
            DeckQuestion::Positions => "Positions",
            DeckQuestion::Riffles => "Riffles",
        }
    }
}

/// Something random whose outcome is a whole number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Experiment {
    /// The outcome is the final bank.
    Roulette(Plan),
    /// The outcome is the count that `blue` or `orange` prints.
    Loop(LoopCall),
    Deck(DeckQuestion, Shuffler),
}

//! What an experiment's outcomes mean.

use crate::{
    DeckQuestion, Experiment,
    poker::PokerHand,
    shuffles::{ShuffleMethod, factorial, fair_rising_chances, order_name},
};

impl Experiment {
    /// What the exact answer describes, where that is not the experiment as it is run.
    pub fn ideal(&self) -> Option<&'static str> {
        match self {
            Experiment::Loop(call) if call.made().next().is_some() => Some("the right loop"),
            Experiment::Deck(DeckQuestion::Poker | DeckQuestion::Positions, shuffler)
                if shuffler.method != ShuffleMethod::Fair =>
            {
                Some("a fair shuffle")
            }
            _ => None,
        }
    }

    /// What a fair shuffle gives each outcome from 0, where the exact answer is that of a shuffle
    /// which is not Fisher-Yates.
    pub fn fair_chances(&self) -> Option<Vec<f64>> {
        match self {
            Experiment::Deck(DeckQuestion::Orders, shuffler)
                if shuffler.method != ShuffleMethod::Fair =>
            {
                let orders = factorial(shuffler.cards);
                Some(vec![1.0 / orders as f64; orders as usize])
            }
            Experiment::Deck(DeckQuestion::Riffles, shuffler) => {
                Some([vec![0.0], fair_rising_chances(shuffler.cards)].concat())
            }
            _ => None,
        }
    }

    /// Whether this is known to differ from the right loop or a fair shuffle.
    pub fn is_flawed(&self) -> bool {
        match self {
            Experiment::Roulette(_) => false,
            Experiment::Loop(call) => call.made().next().is_some(),
            Experiment::Deck(_, shuffler) => !shuffler.is_fair(),
        }
    }

    /// How many outcomes there are, where each is a thing with a name and not an amount.
    pub fn named_outcomes(&self) -> Option<u64> {
        match self {
            Experiment::Deck(DeckQuestion::Poker, _) => Some(PokerHand::ALL.len() as u64),
            Experiment::Deck(DeckQuestion::Orders, shuffler) => Some(factorial(shuffler.cards)),
            Experiment::Deck(DeckQuestion::Positions, shuffler) => {
                Some(shuffler.cards.pow(2) as u64)
            }
            _ => None,
        }
    }

    pub fn outcome_name(&self, outcome: u64) -> String {
        match self {
            Experiment::Deck(DeckQuestion::Poker, _) => {
                PokerHand::ALL[outcome as usize].name().into()
            }
            Experiment::Deck(DeckQuestion::Orders, shuffler) => order_name(outcome, shuffler.cards),
            Experiment::Deck(DeckQuestion::Positions, shuffler) => {
                let cards = shuffler.cards as u64;
                format!("{} to {}", outcome / cards + 1, outcome % cards + 1)
            }
            _ => outcome.to_string(),
        }
    }
}

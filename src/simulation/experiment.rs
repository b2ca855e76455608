//! What can be simulated.

use super::{
    poker::PokerHand,
    shuffles::{Method, Shuffler, order_name},
};
use crate::{
    loops::Call,
    random::Seed,
    roulette::{plan::Plan, systems::System},
    text::Keyword,
};

pub const MOST_TRIALS: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        ["poker", "orders", "positions", "riffles"][self as usize]
    }
}

/// Something random whose outcome is a whole number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Experiment {
    /// The outcome is the final bank.
    Roulette(Plan),
    /// The outcome is the count that `blue` or `orange` prints.
    Loop(Call),
    Deck(DeckQuestion, Shuffler),
}

impl Experiment {
    /// What the exact answer describes, where that is not the experiment as it is run.
    pub fn ideal(&self) -> Option<&'static str> {
        match self {
            Experiment::Loop(call) if call.made().next().is_some() => Some("the right loop"),
            Experiment::Deck(DeckQuestion::Poker | DeckQuestion::Positions, shuffler)
                if shuffler.method != Method::Fair =>
            {
                Some("a fair shuffle")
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

/// What a Simulate view is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    One(Experiment),
    /// Every system under one plan.
    Comparison(Plan),
}

/// Everything that decides a run's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub subject: Subject,
    pub trials: u64,
    pub seed: Seed,
}

impl Study {
    /// Trial by trial, these share their seeds, so the systems meet the same spins.
    pub fn experiments(&self) -> Vec<Experiment> {
        match &self.subject {
            Subject::Comparison(plan) => System::CHOICES
                .iter()
                .map(|&system| Experiment::Roulette(plan.under(system)))
                .collect(),
            Subject::One(chosen @ Experiment::Deck(DeckQuestion::Orders, shuffler))
                if shuffler.method != Method::Fair =>
            {
                vec![
                    chosen.clone(),
                    Experiment::Deck(
                        DeckQuestion::Orders,
                        Shuffler { method: Method::Fair, ..*shuffler },
                    ),
                ]
            }
            Subject::One(experiment) => vec![experiment.clone()],
        }
    }
}

//! What a Simulate view asks for.

use rules::{random::Seed, roulette::plan::Plan};

use crate::{
    DeckQuestion, Experiment,
    shuffles::{ShuffleMethod, Shuffler},
};

pub const MOST_TRIALS: u64 = 1_000_000_000;

/// What a Simulate view is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    One(Experiment),
    /// Every built-in system under one plan, and the plan's own if it is the user's.
    Comparison(Plan),
}

/// Everything that decides a run's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub subject: Subject,
    pub trials: u64,
    pub seed: Seed,
    /// The trials after which the run is cancelled, if it is.
    pub stop: Option<u64>,
}

impl Subject {
    /// The game, where the subject is roulette.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Subject::Comparison(plan) | Subject::One(Experiment::Roulette(plan)) => Some(plan),
            Subject::One(_) => None,
        }
    }

    /// The game, where the subject is the user's own system alone.
    pub fn own_system(&self) -> Option<&Plan> {
        self.plan().filter(|plan| plan.custom().is_some() && matches!(self, Subject::One(_)))
    }
}

impl Study {
    pub fn trials_to_run(&self) -> u64 {
        self.stop.unwrap_or(self.trials)
    }

    /// Trial by trial, these share their seeds, so the systems meet the same spins.
    pub fn experiments(&self) -> Vec<Experiment> {
        match &self.subject {
            Subject::Comparison(plan) => plan.rivals().map(Experiment::Roulette).collect(),
            Subject::One(chosen @ Experiment::Deck(DeckQuestion::Orders, shuffler))
                if shuffler.method != ShuffleMethod::Fair =>
            {
                vec![
                    chosen.clone(),
                    Experiment::Deck(
                        DeckQuestion::Orders,
                        Shuffler { method: ShuffleMethod::Fair, ..*shuffler },
                    ),
                ]
            }
            Subject::One(experiment) => vec![experiment.clone()],
        }
    }
}

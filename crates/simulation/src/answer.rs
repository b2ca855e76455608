//! An exact answer, and how far it has got.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exact {
    /// Each possible outcome with its probability, in order.
    pub chances: Vec<(u64, f64)>,
    /// For roulette, the mean total staked.
    pub staked: f64,
}

impl Exact {
    pub(super) fn counting_from(first: u64, chances: impl IntoIterator<Item = f64>) -> Exact {
        Exact {
            chances: (first..).zip(chances).filter(|(_, chance)| *chance > 0.0).collect(),
            staked: 0.0,
        }
    }
}

impl Exact {
    pub fn chance(&self, event: impl Fn(u64) -> bool) -> f64 {
        self.chances
            .iter()
            .filter(|(outcome, _)| event(*outcome))
            .fold(0.0, |sum, (_, chance)| sum + chance)
    }

    pub fn mean(&self) -> f64 {
        self.chances.iter().map(|&(outcome, chance)| outcome as f64 * chance).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ExactAnswer {
    #[default]
    Pending,
    /// The game has more states than the solver's budget.
    TooLarge,
    Known(Exact),
}

impl ExactAnswer {
    pub fn known(&self) -> Option<&Exact> {
        if let ExactAnswer::Known(exact) = self { Some(exact) } else { None }
    }
}

/// Each call does a moment's work, so that a worker can be stopped promptly.
pub type Solver = Box<dyn FnMut() -> ExactAnswer>;

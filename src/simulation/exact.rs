//! Exact answers. Each is computed when it is asked for.

use statrs::distribution::{Binomial, Discrete, NegativeBinomial};

use super::{DeckQuestion, Experiment, poker::PokerHand, shuffles::rising_chances, solver};
use crate::loops::{BLUE_DRAWS, Call, FACES, Loop, ORANGE_HITS};

/// Less likely than this, `orange` has its tail cut off.
const NEGLIGIBLE: f64 = 1e-22;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exact {
    /// Each possible outcome with its probability, in order.
    pub chances: Vec<(u64, f64)>,
    /// For roulette, the mean total staked.
    pub staked: f64,
}

impl Exact {
    fn counting_from(first: u64, chances: impl IntoIterator<Item = f64>) -> Exact {
        Exact {
            chances: (first..).zip(chances).filter(|(_, chance)| *chance > 0.0).collect(),
            staked: 0.0,
        }
    }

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

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Answer {
    #[default]
    Pending,
    /// The game has more states than the solver's budget.
    TooLarge,
    Known(Exact),
}

impl Answer {
    pub fn known(&self) -> Option<&Exact> {
        if let Answer::Known(exact) = self { Some(exact) } else { None }
    }
}

/// Each call does a moment's work, so that a worker can be stopped promptly.
pub type Solver = Box<dyn FnMut() -> Answer>;

/// The curve that an experiment is held against. A loop with a mistake is held against the right
/// loop, and the poker hands and positions of any shuffle against those of a fair one.
pub fn solver(experiment: &Experiment) -> Solver {
    let exact = match experiment {
        Experiment::Roulette(plan) => return solver::start(plan),
        Experiment::Loop(call) => of_loop(call),
        Experiment::Deck(DeckQuestion::Poker, _) => {
            let census = PokerHand::census();
            let hands: u64 = census.iter().sum();
            Exact::counting_from(0, census.map(|count| count as f64 / hands as f64))
        }
        Experiment::Deck(DeckQuestion::Orders, shuffler) => {
            Exact::counting_from(0, shuffler.order_chances())
        }
        Experiment::Deck(DeckQuestion::Positions, shuffler) => {
            Exact::counting_from(0, vec![1.0 / shuffler.cards as f64; shuffler.cards.pow(2)])
        }
        Experiment::Deck(DeckQuestion::Riffles, shuffler) => {
            Exact::counting_from(1, rising_chances(shuffler.cards, shuffler.riffles))
        }
    };
    Box::new(move || Answer::Known(exact.clone()))
}

fn of_loop(call: &Call) -> Exact {
    let chance = if (1..=FACES).contains(&call.val) { 1.0 / f64::from(FACES) } else { 0.0 };
    if call.method == Loop::Blue {
        let hits = Binomial::new(chance, BLUE_DRAWS as u64).expect("a probability");
        Exact::counting_from(0, (0..=BLUE_DRAWS as u64).map(|count| hits.pmf(count)))
    } else {
        let misses = NegativeBinomial::new(ORANGE_HITS.into(), chance).expect("a probability");
        let chances =
            (0..).map(|count| misses.pmf(count)).take_while(|chance| *chance > NEGLIGIBLE);
        Exact::counting_from(ORANGE_HITS as u64, chances)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::random::Seed;

    pub fn solve(experiment: &Experiment) -> Answer {
        std::iter::repeat_with(solver(experiment))
            .find(|answer| *answer != Answer::Pending)
            .unwrap()
    }

    #[test]
    fn blue_is_binomial() {
        let exact = of_loop(&Call::sample(Loop::Blue, Seed(0)));
        let chances =
            [0, 1, 2, 3].map(|hits| format!("{:.6}", exact.chance(|outcome| outcome == hits)));
        assert_eq!(chances, ["0.348678", "0.387420", "0.193710", "0.057396"]);
        assert_eq!(
            of_loop(&Call { val: 11, ..Call::sample(Loop::Blue, Seed(0)) }).chances,
            [(0, 1.0)]
        );
    }

    #[test]
    fn orange_is_five_plus_a_negative_binomial() {
        let exact = of_loop(&Call::sample(Loop::Orange, Seed(0)));
        let figures = [
            exact.mean(),
            exact.chance(|n| n == 5),
            exact.chance(|n| n == 40),
            exact.chance(|n| n == 41),
            exact.chance(|n| n > 100),
        ];
        assert_eq!(
            figures.map(|figure| format!("{figure:.6}")),
            ["50.000000", "0.000010", "0.020589", "0.020589", "0.023711"]
        );
    }
}

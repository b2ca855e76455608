//! Exact answers. Each is computed when it is asked for.

use rules::loops::{BLUE_DRAWS, FACES, Loop, LoopCall, ORANGE_HITS};
use statrs::distribution::{Binomial, Discrete, NegativeBinomial};

use crate::{
    DeckQuestion, Experiment,
    answer::{Exact, ExactAnswer, Solver},
    poker::PokerHand,
    shuffles::rising_chances,
    solver,
};

/// Less likely than this, `orange` has its tail cut off.
const NEGLIGIBLE: f64 = 1e-22;

/// The curve that an experiment is held against. A loop with a mistake is held against the right
/// loop, and the poker hands and positions of any shuffle against those of a fair one.
pub(super) fn solver(experiment: &Experiment) -> Solver {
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
    Box::new(move || ExactAnswer::Known(exact.clone()))
}

pub fn of_loop(call: &LoopCall) -> Exact {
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
mod tests {
    use rules::random::Seed;

    use super::*;

    #[test]
    fn blue_is_binomial() {
        let exact = of_loop(&LoopCall::sample(Loop::Blue, Seed(0)));
        let chances =
            [0, 1, 2, 3].map(|hits| format!("{:.6}", exact.chance(|outcome| outcome == hits)));
        assert_eq!(chances, ["0.348678", "0.387420", "0.193710", "0.057396"]);
        assert_eq!(
            of_loop(&LoopCall { val: 11, ..LoopCall::sample(Loop::Blue, Seed(0)) }).chances,
            [(0, 1.0)]
        );
    }

    #[test]
    fn orange_is_five_plus_a_negative_binomial() {
        let exact = of_loop(&LoopCall::sample(Loop::Orange, Seed(0)));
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

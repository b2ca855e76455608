//! The exact answer for a betting system: the probability of each (bank, system state), carried
//! forward spin by spin.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::answer::{Exact, ExactAnswer, Solver};
use crate::roulette::{
    Pocket,
    plan::{Plan, PlanRules, Player},
    systems::{Staking, SystemJob},
};

/// The budget: the states alive after any one spin, and the states visited over all spins. A
/// large state counts as several.
pub(crate) const MOST_STATES: usize = 250_000;
pub(crate) const MOST_VISITS: usize = 50_000_000;
const VISITS_A_CALL: usize = 60_000;
/// States less likely than this are dropped. The budget keeps their total below 10^-14.
const NEGLIGIBLE: f64 = 1e-22;

/// Its order is that of insertion, so sums round the same way on every platform.
type Chances<K> = IndexMap<K, f64, FxBuildHasher>;

pub(crate) fn start(plan: &Plan) -> Solver {
    struct Start(PlanRules);

    impl SystemJob for Start {
        type Output = Solver;

        fn run<S: Staking>(self) -> Solver {
            let mut walk = StateWalk::<S>::new(self.0);
            Box::new(move || walk.work())
        }
    }
    plan.system.apply(Start(plan.rules()))
}

struct StateWalk<S> {
    rules: PlanRules,
    /// A winning pocket and a losing one, each with the chance of any like it.
    branches: [(Pocket, f64); 2],
    spins_begun: u32,
    visits: usize,
    before_spin: Vec<(Player<S>, f64)>,
    after_spin: Chances<Player<S>>,
    weight_after_spin: usize,
    final_banks: Chances<u64>,
    staked: f64,
}

impl<S: Staking> StateWalk<S> {
    fn new(rules: PlanRules) -> StateWalk<S> {
        let (wins, losses): (Vec<Pocket>, _) =
            rules.pockets.iter().partition(|pocket| rules.bet.covers(**pocket));
        StateWalk {
            branches: [wins, losses]
                .map(|pockets| (pockets[0], pockets.len() as f64 / rules.pockets.len() as f64)),
            spins_begun: 1,
            visits: 0,
            before_spin: vec![(Player::new(&rules), 1.0)],
            after_spin: Chances::default(),
            weight_after_spin: 0,
            final_banks: Chances::default(),
            staked: 0.0,
            rules,
        }
    }

    fn work(&mut self) -> ExactAnswer {
        let pause = self.visits + VISITS_A_CALL;
        while self.visits < pause {
            match self.before_spin.pop() {
                Some((player, chance)) => self.visit(player, chance),
                None if self.after_spin.is_empty() => return ExactAnswer::Known(self.result()),
                None => {
                    self.before_spin.extend(
                        self.after_spin.drain(..).filter(|(_, chance)| *chance > NEGLIGIBLE),
                    );
                    self.weight_after_spin = 0;
                    self.spins_begun += 1;
                }
            }
            if self.visits > MOST_VISITS
                || self.weight_after_spin.max(self.final_banks.len()) > MOST_STATES
            {
                return ExactAnswer::TooLarge;
            }
        }
        ExactAnswer::Pending
    }

    fn visit(&mut self, player: Player<S>, chance: f64) {
        self.visits += player.weight();
        self.staked += chance * player.stake(&self.rules) as f64;
        for (mut player, (pocket, share)) in [player.clone(), player].into_iter().zip(self.branches)
        {
            player.play(&self.rules, pocket);
            if player.has_stopped(&self.rules) || self.spins_begun == self.rules.spins {
                *self.final_banks.entry(player.bank).or_default() += chance * share;
            } else {
                let weight = player.weight();
                *self.after_spin.entry(player).or_insert_with(|| {
                    self.weight_after_spin += weight;
                    0.0
                }) += chance * share;
            }
        }
    }

    fn result(&mut self) -> Exact {
        self.final_banks.sort_unstable_keys();
        Exact { chances: self.final_banks.drain(..).collect(), staked: self.staked }
    }
}

#[cfg(all(test, feature = "web"))]
mod tests {
    use super::*;
    use crate::{simulation::Experiment, testing::study};

    fn answer(query: &str) -> ExactAnswer {
        let study = study(&format!("#/roulette/simulate?{query}"));
        let Experiment::Roulette(plan) = &study.experiments()[0] else { panic!() };
        std::iter::repeat_with(start(plan)).find(|answer| *answer != ExactAnswer::Pending).unwrap()
    }

    /// The rows come from a separately written solver.
    #[test]
    fn every_reference_row_is_matched_to_its_digits() {
        let rows = include_str!("../../tests/fixtures/betting-systems.txt").lines().skip(1);
        for (query, expected) in rows.map(|row| row.split_once(' ').unwrap()) {
            let ExactAnswer::Known(exact) = answer(query) else { panic!("no answer for {query}") };
            let bank = query
                .split('&')
                .find_map(|pair| pair.strip_prefix("bank="))
                .map_or(100, |bank| bank.parse().unwrap());
            let (ahead, ruin) = (exact.chance(|end| end > bank), exact.chance(|end| end == 0));
            assert_eq!(
                format!("{ahead:.8} {ruin:.8} {:.6} {:.4}", exact.mean(), exact.staked),
                expected,
                "{query}"
            );
        }
    }

    #[test]
    fn a_short_labouchere_game_loses_the_house_edge_on_its_stakes() {
        let ExactAnswer::Known(exact) = answer("system=labouchere&wheel=american&spins=12") else {
            panic!()
        };
        assert!(((100.0 - exact.mean()) / exact.staked - 2.0 / 38.0).abs() < 1e-12);
    }

    #[test]
    fn a_long_labouchere_game_outgrows_the_budget() {
        assert_eq!(answer("system=labouchere"), ExactAnswer::TooLarge);
    }

    #[test]
    fn a_few_very_long_lines_outgrow_it_too() {
        assert_eq!(
            answer("system=labouchere&bet=number&limit=1&bank=1000&spins=2000"),
            ExactAnswer::TooLarge
        );
    }
}

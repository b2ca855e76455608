//! The exact answer for a betting system: the probability of each (bank, system state), carried
//! forward spin by spin.

use std::iter::repeat_n;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::answer::{Exact, ExactAnswer, Solver};
use crate::roulette::{
    plan::{Branch, Plan},
    player::{Bettor, PlanRules, Player, SystemJob},
};

/// The budget: the states alive after any one spin, and the states visited over all spins. A
/// large state counts as several, and so does a visit that has more than two outcomes.
pub(crate) const MOST_STATES: usize = 250_000;
pub(crate) const MOST_VISITS: usize = 50_000_000;
const VISITS_A_CALL: usize = 60_000;
/// States less likely than this are dropped. The budget keeps their total below 10^-14.
const NEGLIGIBLE: f64 = 1e-22;

/// Its order is that of insertion, so sums round the same way on every platform.
type Chances<K> = IndexMap<K, f64, FxBuildHasher>;

pub(crate) fn start(plan: &Plan) -> Solver {
    struct Start(Vec<Branch>);

    impl SystemJob for Start {
        type Output = Solver;

        fn run<B: Bettor>(self, rules: PlanRules<B>) -> Solver {
            let mut walk = StateWalk::new(rules, &self.0);
            Box::new(move || walk.work())
        }
    }
    plan.apply(Start(plan.branches()))
}

struct StateWalk<B: Bettor> {
    rules: PlanRules<B>,
    /// A place on the wheel for each way that a spin can go, with the chance of any like it.
    branches: Vec<(usize, f64)>,
    spins_begun: u32,
    visits: usize,
    before_spin: Vec<(Player<B::State>, f64)>,
    after_spin: Chances<Player<B::State>>,
    weight_after_spin: usize,
    final_banks: Chances<u64>,
    staked: f64,
}

impl<B: Bettor> StateWalk<B> {
    fn new(rules: PlanRules<B>, branches: &[Branch]) -> StateWalk<B> {
        let chance = |branch: &Branch| branch.pockets as f64 / f64::from(rules.course.pockets);
        StateWalk {
            branches: branches.iter().map(|branch| (branch.place, chance(branch))).collect(),
            spins_begun: 1,
            visits: 0,
            before_spin: vec![(rules.new_player(), 1.0)],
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

    fn visit(&mut self, player: Player<B::State>, chance: f64) {
        self.visits += B::weight(&player.state) * self.branches.len().div_ceil(2);
        // The stake comes before the spin, so it is the same on every branch.
        let mut stake = None;
        let players = repeat_n(player, self.branches.len());
        for (mut player, &(place, share)) in players.zip(&self.branches) {
            stake = self.rules.spin(&mut player, place);
            let is_last_spin = self.spins_begun == self.rules.course.spins;
            if stake.is_none() || is_last_spin || self.rules.has_stopped(&player) {
                *self.final_banks.entry(player.bank).or_default() += chance * share;
            } else {
                let weight = B::weight(&player.state);
                *self.after_spin.entry(player).or_insert_with(|| {
                    self.weight_after_spin += weight;
                    0.0
                }) += chance * share;
            }
        }
        self.staked += chance * stake.unwrap_or(0) as f64;
    }

    fn result(&mut self) -> Exact {
        self.final_banks.sort_unstable_keys();
        Exact { chances: self.final_banks.drain(..).collect(), staked: self.staked }
    }
}

#[cfg(all(test, feature = "web"))]
mod tests {
    use super::*;
    use crate::testing::plan;

    fn answer(query: &str) -> ExactAnswer {
        std::iter::repeat_with(start(&plan(query)))
            .find(|answer| *answer != ExactAnswer::Pending)
            .unwrap()
    }

    /// The rows come from a separately written solver.
    #[test]
    fn every_reference_row_is_matched_to_its_digits() {
        let rows = include_str!("../../tests/fixtures/betting-systems.txt").lines().skip(1);
        for (query, expected) in rows.map(|row| row.split_once(' ').unwrap()) {
            let ExactAnswer::Known(exact) = answer(query) else { panic!("no answer for {query}") };
            let bank = plan(query).bank;
            let (ahead, ruin) = (exact.chance(|end| end > bank), exact.chance(|end| end == 0));
            assert_eq!(
                format!("{ahead:.8} {ruin:.8} {:.6} {:.4}", exact.mean(), exact.staked),
                expected,
                "{query}"
            );
        }
    }

    #[test]
    fn every_reference_row_of_layouts_and_floors_is_matched_to_its_digits() {
        let rows = include_str!("../../tests/fixtures/own-systems.txt").lines().skip(1);
        for (query, expected) in rows.map(|row| row.split_once(' ').unwrap()) {
            let ExactAnswer::Known(exact) = answer(query) else { panic!("no answer for {query}") };
            let bank = plan(query).bank;
            let ahead = exact.chance(|end| end > bank);
            let figures = format!("{ahead:.8} {:.6} {:.4}", exact.mean(), exact.staked);
            assert_eq!(figures, expected, "{query}");
        }
    }

    #[test]
    fn a_built_in_system_spelt_out_has_the_same_answer() {
        for (system, rule) in [
            ("martingale", "loss=times-2&win=reset"),
            ("dalembert", "loss=plus-1&win=minus-1"),
            ("flat", "win=same"),
        ] {
            for game in ["limit=50&spins=60", "wheel=french&floor=70&goal=120&spins=40"] {
                let built_in = answer(&format!("system={system}&{game}"));
                assert!(built_in.known().is_some());
                assert_eq!(answer(&format!("system=custom&{rule}&{game}")), built_in, "{system}");
            }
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

    #[test]
    fn so_does_a_layout_with_many_results() {
        assert_eq!(
            answer("system=custom&bets=1.2:7.3:49.4:343.red:999&loss=plus-1&bank=1000000"),
            ExactAnswer::TooLarge
        );
    }
}

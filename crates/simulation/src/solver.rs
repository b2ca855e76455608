//! The exact answer for a betting system: the probability of each (bank, system state), carried
//! forward spin by spin.

use std::iter::repeat_n;

use indexmap::IndexMap;
use rules::roulette::{
    plan::{Branch, Plan},
    player::{Bettor, PlanRules, Player, SystemJob},
};
use rustc_hash::FxBuildHasher;

use crate::answer::{Exact, ExactAnswer, Solver};

/// The budget: the states alive after any one spin, and the states visited over all spins. A
/// large state counts as several, and so does a visit that has more than two outcomes.
pub const MOST_STATES: usize = 250_000;
pub const MOST_VISITS: usize = 50_000_000;
const VISITS_A_CALL: usize = 60_000;
/// States less likely than this are dropped. The budget keeps their total below 10^-14.
const NEGLIGIBLE: f64 = 1e-22;

/// Its order is that of insertion, so sums round the same way on every platform.
type Chances<K> = IndexMap<K, f64, FxBuildHasher>;

pub fn start(plan: &Plan) -> Solver {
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

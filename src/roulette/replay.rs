//! One of a betting system's games, spin by spin.

use super::{
    plan::{Plan, PlanRules, Spin},
    systems::{Staking, SystemJob},
};
use crate::{
    random::Seed,
    text::{TextTable, counted, grouped, signed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReplayedGame {
    plan: Plan,
    pub spins: Vec<Spin>,
}

impl ReplayedGame {
    pub(crate) fn of(plan: Plan, seed: Seed) -> ReplayedGame {
        ReplayedGame { plan, spins: plan.system.apply(RecordSpins { rules: plan.rules(), seed }) }
    }

    pub(crate) fn bank_after(&self, spins: usize) -> u64 {
        self.spins[..spins].last().map_or(self.plan.bank, |spin| spin.bank)
    }

    pub(crate) fn final_bank(&self) -> u64 {
        self.bank_after(self.spins.len())
    }

    pub(crate) fn ends_ahead(&self) -> bool {
        self.final_bank() > self.plan.bank
    }

    pub(crate) fn sentence(&self, spins: usize) -> String {
        match self.spins[..spins].last() {
            None => format!("The game starts with {}.", counted(self.plan.bank, "chip")),
            Some(spin) => format!(
                "A stake of {} meets {}, which leaves {}.",
                grouped(spin.stake),
                self.plan.rules().bet.wheel().announce(spin.pocket),
                counted(spin.bank, "chip")
            ),
        }
    }

    /// The last `rows` of the first `spins`, latest first.
    pub(crate) fn latest(&self, spins: usize, rows: usize) -> TextTable {
        let wheel = self.plan.rules().bet.wheel();
        let row = |number: usize| {
            let Spin { stake, pocket, bank } = self.spins[number - 1];
            let net = signed(bank as f64 - self.bank_after(number - 1) as f64, 0);
            vec![grouped(number), grouped(stake), wheel.announce(pocket), net, grouped(bank)]
        };
        TextTable::new(
            &["Spin", "Stake", "Number", "Result", "Bank"],
            (1..=spins).rev().take(rows).map(row),
        )
    }
}

struct RecordSpins {
    rules: PlanRules,
    seed: Seed,
}

impl SystemJob for RecordSpins {
    type Output = Vec<Spin>;

    fn run<S: Staking>(self) -> Vec<Spin> {
        let mut spins = Vec::new();
        self.rules.play::<S>(&mut self.seed.generator(), |spin| spins.push(spin));
        spins
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        roulette::{BANK_LIMIT, plan::Wager, systems::System},
        text::Keyword,
    };

    #[test]
    fn no_progression_overflows_at_the_limits() {
        for &system in System::CHOICES {
            for (unit, limit) in [(1_000_000, None), (1_000_000, Some(1)), (1, None)] {
                let plan = Plan {
                    system,
                    wager: Wager::Number,
                    bank: 1_000_000,
                    unit,
                    limit,
                    spins: 100_000,
                    ..Plan::USUAL
                };
                let mut bank = plan.bank;
                for spin in ReplayedGame::of(plan, Seed(1)).spins {
                    assert!((1..=bank.min(BANK_LIMIT)).contains(&spin.stake));
                    bank = spin.bank;
                }
            }
        }
    }
}

//! One of a betting system's games, spin by spin.

use text::{TextTable, counted, grouped, signed};

use super::{
    Pocket, Wheel,
    plan::Plan,
    player::{Bettor, PlanRules, SystemJob},
};
use crate::random::Seed;

/// A spin that the system only watched has a stake of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spin {
    pub stake: u64,
    pub pocket: Pocket,
    pub bank: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayedGame {
    wheel: Wheel,
    bank: u64,
    pub spins: Vec<Spin>,
}

impl ReplayedGame {
    pub fn of(plan: &Plan, seed: Seed) -> ReplayedGame {
        let mut generator = seed.generator();
        let pockets = plan.wheel.pockets().len() as u32;
        ReplayedGame::through(plan, std::iter::repeat_with(|| generator.below(pockets) as usize))
    }

    /// The game in which the ball lands at these places on the wheel.
    pub fn through(plan: &Plan, places: impl Iterator<Item = usize>) -> ReplayedGame {
        let places = &mut places.take(plan.spins as usize);
        let spins = plan.apply(RecordSpins { pockets: plan.wheel.pockets(), places });
        ReplayedGame { wheel: plan.wheel.felt(), bank: plan.bank, spins }
    }

    pub fn bank_after(&self, spins: usize) -> u64 {
        self.spins[..spins].last().map_or(self.bank, |spin| spin.bank)
    }

    pub fn final_bank(&self) -> u64 {
        self.bank_after(self.spins.len())
    }

    pub fn ends_ahead(&self) -> bool {
        self.final_bank() > self.bank
    }

    pub fn sentence(&self, spins: usize) -> String {
        match self.spins[..spins].last() {
            None => format!("The game starts with {}.", counted(self.bank, "chip")),
            Some(spin) if spin.stake == 0 => {
                format!("The system only watches, and sees {}.", self.wheel.announce(spin.pocket))
            }
            Some(spin) => format!(
                "A stake of {} meets {}, which leaves {}.",
                grouped(spin.stake),
                self.wheel.announce(spin.pocket),
                counted(spin.bank, "chip")
            ),
        }
    }

    /// The last `rows` of the first `spins`, latest first.
    pub fn latest(&self, spins: usize, rows: usize) -> TextTable {
        let row = |number: usize| {
            let Spin { stake, pocket, bank } = self.spins[number - 1];
            let net = signed(bank as f64 - self.bank_after(number - 1) as f64, 0);
            vec![grouped(number), grouped(stake), self.wheel.announce(pocket), net, grouped(bank)]
        };
        TextTable::new(
            &["Spin", "Stake", "Number", "Result", "Bank"],
            (1..=spins).rev().take(rows).map(row),
        )
    }
}

struct RecordSpins<'a> {
    pockets: &'a [Pocket],
    places: &'a mut dyn Iterator<Item = usize>,
}

impl SystemJob for RecordSpins<'_> {
    type Output = Vec<Spin>;

    fn run<B: Bettor>(self, rules: PlanRules<B>) -> Vec<Spin> {
        let mut player = rules.new_player();
        let mut spins = Vec::new();
        for place in self.places {
            let Some(stake) = rules.spin(&mut player, place) else { break };
            spins.push(Spin { stake, pocket: self.pockets[place], bank: player.bank });
            if rules.has_stopped(&player) {
                break;
            }
        }
        spins
    }
}

//! A game played by a betting system. The simulation, the replay and the exact solver all move a
//! [`Player`], so they cannot disagree about the rules.

use super::{
    BANK_LIMIT, Bet, Color, Kind, Pocket, STARTING_CHIPS, Wheel,
    systems::{Job, Staking, System},
};
use crate::{
    random::{Generator, Seed},
    text::Keyword,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestWheel {
    Real(Wheel),
    /// The European wheel without its zero, as a control.
    Fair,
}

impl TestWheel {
    pub fn name(self) -> &'static str {
        match self {
            TestWheel::Real(wheel) => wheel.name(),
            TestWheel::Fair => "Fair (no zero)",
        }
    }
}

impl Keyword for TestWheel {
    const CHOICES: &'static [Self] = &[
        TestWheel::Real(Wheel::Classic),
        TestWheel::Real(Wheel::European),
        TestWheel::Real(Wheel::American),
        TestWheel::Fair,
    ];

    fn keyword(self) -> &'static str {
        match self {
            TestWheel::Real(wheel) => wheel.keyword(),
            TestWheel::Fair => "fair",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wager {
    Red,
    Dozen,
    Number,
}

impl Wager {
    pub fn name(self) -> &'static str {
        ["Red", "Dozen 1 to 12", "Number 17"][self as usize]
    }

    fn covers(self, wheel: Wheel, pocket: Pocket) -> bool {
        match self {
            Wager::Red => wheel.color(pocket) == Color::Red,
            Wager::Dozen => (1..=12).contains(&pocket.number()),
            Wager::Number => pocket.number() == 17,
        }
    }

    /// Made here and not looked up, because the classic layout has no dozens.
    fn on(self, wheel: Wheel) -> Bet {
        let kind = [Kind::Color(Color::Red), Kind::Dozen(1), Kind::Inside][self as usize];
        Bet::new(wheel, kind, |pocket| self.covers(wheel, pocket))
            .expect("every wheel has these pockets")
    }
}

impl Keyword for Wager {
    const CHOICES: &'static [Self] = &[Wager::Red, Wager::Dozen, Wager::Number];

    fn keyword(self) -> &'static str {
        ["red", "dozen", "number"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub system: System,
    pub wheel: TestWheel,
    pub wager: Wager,
    pub bank: u64,
    pub unit: u64,
    pub limit: Option<u64>,
    pub goal: Option<u64>,
    pub spins: u32,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            system: System::Martingale,
            wheel: TestWheel::Real(Wheel::European),
            wager: Wager::Red,
            bank: STARTING_CHIPS,
            unit: 1,
            limit: None,
            goal: None,
            spins: 200,
        }
    }
}

impl Plan {
    /// The same game under another system. Bold play needs a goal, so without one it alone aims to
    /// double the bank.
    pub fn under(&self, system: System) -> Plan {
        let double = Some(2 * self.bank);
        let shared_goal = self.goal.filter(|_| self.system != System::Bold || self.goal != double);
        Plan { system, goal: shared_goal.or(double.filter(|_| system == System::Bold)), ..*self }
    }

    pub fn rules(&self) -> Rules {
        let (wheel, pockets) = match self.wheel {
            TestWheel::Real(wheel) => (wheel, wheel.pockets()),
            TestWheel::Fair => (Wheel::European, &Wheel::European.pockets()[1..]),
        };
        Rules {
            pockets,
            bet: self.wager.on(wheel),
            bank: self.bank,
            unit: self.unit,
            limit: self.limit.unwrap_or(BANK_LIMIT),
            // As at the table, a bank past the limit ends the game.
            goal: self.goal.unwrap_or(BANK_LIMIT + 1),
            spins: self.spins,
        }
    }

    /// One game, spin by spin.
    pub fn replay(&self, seed: Seed) -> Vec<Spin> {
        struct Replay(Rules, Seed);

        impl Job for Replay {
            type Output = Vec<Spin>;

            fn run<S: Staking>(self) -> Vec<Spin> {
                let mut spins = Vec::new();
                self.0.play::<S>(&mut self.1.generator(), |spin| spins.push(spin));
                spins
            }
        }
        self.system.apply(Replay(self.rules(), seed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spin {
    pub stake: u64,
    pub pocket: Pocket,
    pub bank: u64,
}

/// A plan with everything looked up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub pockets: &'static [Pocket],
    pub bet: Bet,
    pub bank: u64,
    pub unit: u64,
    pub limit: u64,
    pub goal: u64,
    pub spins: u32,
}

impl Rules {
    /// Plays one game, shows `watch` each spin, and gives the final bank.
    #[inline]
    pub fn play<S: Staking>(&self, generator: &mut Generator, mut watch: impl FnMut(Spin)) -> u64 {
        let mut player = Player::<S>::new(self);
        let (pockets, mut spins_left) = (self.pockets.len() as u32, self.spins);
        generator.draw_until_none(
            pockets,
            #[inline(always)]
            |index| {
                let pocket = self.pockets[index as usize];
                let stake = player.play(self, pocket);
                watch(Spin { stake, pocket, bank: player.bank });
                spins_left -= 1;
                (spins_left > 0 && !player.has_stopped(self)).then_some(pockets)
            },
        );
        player.bank
    }

    /// The share of each stake that is lost on average.
    pub fn house_edge(&self) -> f64 {
        let lost: i64 = self.pockets.iter().map(|&pocket| -self.bet.net(1, pocket)).sum();
        lost as f64 / self.pockets.len() as f64
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Player<S> {
    pub bank: u64,
    system: S,
}

impl<S: Staking> Player<S> {
    #[inline]
    pub fn new(rules: &Rules) -> Player<S> {
        Player { bank: rules.bank, system: S::open(rules.unit) }
    }

    #[inline]
    pub fn has_stopped(&self, rules: &Rules) -> bool {
        // Wrapping takes an empty bank past every goal, so one test does for both.
        self.bank.wrapping_sub(1) >= rules.goal - 1
    }

    #[inline]
    pub fn stake(&self, rules: &Rules) -> u64 {
        self.system.wants(rules, self.bank).min(rules.limit).min(self.bank)
    }

    pub fn weight(&self) -> usize {
        self.system.weight()
    }

    /// Stakes on a spin that lands in `pocket`, and gives the stake.
    #[inline]
    pub fn play(&mut self, rules: &Rules, pocket: Pocket) -> u64 {
        let stake = self.stake(rules);
        self.bank = self.bank.wrapping_add_signed(rules.bet.net(stake, pocket));
        self.system.learn(rules.unit, stake, rules.bet.covers(pocket));
        stake
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_house_edge_is_the_zeros() {
        let edges = TestWheel::CHOICES.iter().map(|&wheel| {
            Plan { wheel, wager: Wager::Dozen, ..Plan::default() }.rules().house_edge()
        });
        assert!(edges.eq([1.0 / 37.0, 1.0 / 37.0, 2.0 / 38.0, 0.0]));
    }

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
                    ..Plan::default()
                };
                let mut bank = plan.bank;
                for spin in plan.replay(Seed(1)) {
                    assert!((1..=bank.min(BANK_LIMIT)).contains(&spin.stake));
                    bank = spin.bank;
                }
            }
        }
    }
}

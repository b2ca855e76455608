//! A game played by a betting system. The simulation, the replay and the exact solver all move a
//! [`Player`], so they cannot disagree about the rules.

use serde::{Deserialize, Serialize};

use super::{
    BANK_LIMIT, Bet, Color, Outside, Pocket, Wheel,
    systems::{Staking, System, Terms},
};
use crate::{random::Generator, text::Keyword};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SimulatedWheel {
    Real(Wheel),
    /// The European wheel without its zero, as a control.
    Fair,
}

impl Keyword for SimulatedWheel {
    const CHOICES: &'static [Self] = &[
        SimulatedWheel::Real(Wheel::Classic),
        SimulatedWheel::Real(Wheel::European),
        SimulatedWheel::Real(Wheel::American),
        SimulatedWheel::Fair,
    ];

    fn keyword(self) -> &'static str {
        match self {
            SimulatedWheel::Real(wheel) => wheel.keyword(),
            SimulatedWheel::Fair => "fair",
        }
    }

    fn label(self) -> &'static str {
        match self {
            SimulatedWheel::Real(wheel) => wheel.label(),
            SimulatedWheel::Fair => "Fair (no zero)",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wager {
    Red,
    Dozen,
    Number,
}

impl Wager {
    /// The dozen can be simulated on the classic wheel too, whose layout has none.
    fn on(self, wheel: Wheel) -> Bet {
        match self {
            Wager::Red => Bet::outside(wheel, Outside::Color(Color::Red)),
            Wager::Dozen => Bet::outside(wheel, Outside::Dozen(1)),
            Wager::Number => {
                Bet::inside(wheel, |pocket| pocket.number() == 17).expect("every wheel has a 17")
            }
        }
    }
}

impl Keyword for Wager {
    const CHOICES: &'static [Self] = &[Wager::Red, Wager::Dozen, Wager::Number];

    fn keyword(self) -> &'static str {
        match self {
            Wager::Red => "red",
            Wager::Dozen => "dozen",
            Wager::Number => "number",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Wager::Red => "Red",
            Wager::Dozen => "Dozen 1 to 12",
            Wager::Number => "Number 17",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub system: System,
    pub wheel: SimulatedWheel,
    pub wager: Wager,
    pub bank: u64,
    pub unit: u64,
    pub limit: Option<u64>,
    pub goal: Option<u64>,
    pub spins: u32,
}

impl Plan {
    pub(crate) fn rules(&self) -> PlanRules {
        let (wheel, pockets) = match self.wheel {
            SimulatedWheel::Real(wheel) => (wheel, wheel.pockets()),
            SimulatedWheel::Fair => (Wheel::European, &Wheel::European.pockets()[1..]),
        };
        PlanRules {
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
}

#[cfg(feature = "web")]
impl Plan {
    pub(crate) const USUAL: Plan = Plan {
        system: System::Martingale,
        wheel: SimulatedWheel::Real(Wheel::European),
        wager: Wager::Red,
        bank: super::STARTING_CHIPS,
        unit: 1,
        limit: None,
        goal: None,
        spins: 200,
    };

    /// The same game under another system. Bold play needs a goal, so without one it alone aims to
    /// double the bank.
    pub(crate) fn under(&self, system: System) -> Plan {
        let goal = match self.goal {
            None if system == System::Bold => Some(2 * self.bank),
            chosen => chosen,
        };
        Plan { system, goal, ..*self }
    }

    /// The share of each stake that is lost on average.
    pub(crate) fn house_edge(&self) -> f64 {
        let PlanRules { pockets, bet, .. } = self.rules();
        let lost: i64 = pockets.iter().map(|&pocket| -bet.net(1, pocket)).sum();
        lost as f64 / pockets.len() as f64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spin {
    pub stake: u64,
    pub pocket: Pocket,
    pub bank: u64,
}

/// A plan with its pockets, bet and limits resolved, so that a spin looks nothing up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlanRules {
    pub pockets: &'static [Pocket],
    pub bet: Bet,
    pub bank: u64,
    pub unit: u64,
    pub limit: u64,
    pub goal: u64,
    pub spins: u32,
}

impl PlanRules {
    /// Plays one game, shows `watch` each spin, and gives the final bank.
    #[inline]
    pub(crate) fn play<S: Staking>(
        &self,
        generator: &mut Generator,
        mut watch: impl FnMut(Spin),
    ) -> u64 {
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
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Player<S> {
    pub bank: u64,
    system: S,
}

impl<S: Staking> Player<S> {
    #[inline]
    pub(crate) fn new(rules: &PlanRules) -> Player<S> {
        Player { bank: rules.bank, system: S::open(rules.unit) }
    }

    #[inline]
    pub(crate) fn has_stopped(&self, rules: &PlanRules) -> bool {
        // This is `bank == 0 || bank >= goal` in one comparison: 0 - 1 wraps past every goal.
        self.bank.wrapping_sub(1) >= rules.goal - 1
    }

    #[inline]
    pub(crate) fn stake(&self, rules: &PlanRules) -> u64 {
        let terms = Terms { unit: rules.unit, goal: rules.goal, payout: rules.bet.payout() };
        self.system.wants(terms, self.bank).min(rules.limit).min(self.bank)
    }

    pub(crate) fn weight(&self) -> usize {
        self.system.weight()
    }

    /// Stakes on a spin that lands in `pocket`, and gives the stake.
    #[inline]
    pub(crate) fn play(&mut self, rules: &PlanRules, pocket: Pocket) -> u64 {
        let stake = self.stake(rules);
        self.bank = self.bank.wrapping_add_signed(rules.bet.net(stake, pocket));
        self.system.learn(rules.unit, stake, rules.bet.covers(pocket));
        stake
    }
}

#[cfg(all(test, feature = "web"))]
mod tests {
    use super::*;
    use crate::roulette::{bet::tests::pocket, systems::SystemJob};

    #[test]
    fn the_house_edge_is_the_zeros() {
        let edges = SimulatedWheel::CHOICES
            .iter()
            .map(|&wheel| Plan { wheel, wager: Wager::Dozen, ..Plan::USUAL }.house_edge());
        assert!(edges.eq([1.0 / 37.0, 1.0 / 37.0, 2.0 / 38.0, 0.0]));
    }

    /// The stakes placed through a run of wins and losses, and the one after.
    struct Stakes(Plan, &'static str);

    impl SystemJob for Stakes {
        type Output = Vec<u64>;

        fn run<S: Staking>(self) -> Vec<u64> {
            let rules = self.0.rules();
            let mut player = Player::<S>::new(&rules);
            let mut stakes: Vec<_> = self
                .1
                .chars()
                .map(|outcome| player.play(&rules, pocket(if outcome == 'W' { 1 } else { 2 })))
                .collect();
            stakes.push(player.stake(&rules));
            stakes
        }
    }

    #[test]
    fn martingale_stakes_what_is_left_after_six_losses() {
        assert_eq!(
            System::Martingale.apply(Stakes(Plan::USUAL, "LLLLLL")),
            [1, 2, 4, 8, 16, 32, 37]
        );
    }

    #[test]
    fn each_system_follows_its_rule() {
        let plan = Plan { bank: 1000, unit: 2, goal: Some(1500), ..Plan::USUAL };
        for (system, run, stakes) in [
            (System::Flat, "WL", &[2, 2, 2][..]),
            (System::Martingale, "LLW", &[2, 4, 8, 2]),
            (System::Paroli, "WWWWL", &[2, 4, 8, 2, 4, 2]),
            (System::DAlembert, "WLLW", &[2, 2, 4, 6, 4]),
            (System::Fibonacci, "LLLLWWW", &[2, 2, 4, 6, 10, 4, 2, 2]),
            (System::Labouchere, "LWWW", &[10, 12, 12, 6, 10]),
            (System::Bold, "LW", &[500, 500, 500]),
        ] {
            assert_eq!(system.apply(Stakes(plan, run)), stakes, "{system:?}");
        }
    }

    #[test]
    fn a_progression_builds_on_the_stake_that_the_limit_allowed() {
        let plan = Plan { limit: Some(6), ..Plan::USUAL };
        assert_eq!(System::Labouchere.apply(Stakes(plan, "LLWW")), [5, 6, 6, 6, 6]);
        assert_eq!(System::DAlembert.apply(Stakes(Plan { unit: 4, ..plan }, "LLW")), [4, 6, 6, 4]);
    }
}

//! The game that is simulated: a system, a wheel, a bank and when to stop.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use text::Keyword;

use super::{
    BANK_LIMIT, Bet, Bets, Color, Outside, Pocket, Wheel,
    custom::{Climber, Custom},
    player::{Course, PlanRules, SystemJob},
    systems::{System, Terms},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SimulatedWheel {
    Real(Wheel),
    /// The European wheel without its zero, as a control.
    Fair,
}

impl SimulatedWheel {
    /// The wheel whose felt and colours it has.
    pub fn felt(self) -> Wheel {
        match self {
            SimulatedWheel::Real(wheel) => wheel,
            SimulatedWheel::Fair => Wheel::European,
        }
    }

    pub fn pockets(self) -> &'static [Pocket] {
        let pockets = self.felt().pockets();
        if self == SimulatedWheel::Fair { &pockets[1..] } else { pockets }
    }
}

impl Keyword for SimulatedWheel {
    const CHOICES: &'static [Self] = &[
        SimulatedWheel::Real(Wheel::Classic),
        SimulatedWheel::Real(Wheel::European),
        SimulatedWheel::Real(Wheel::American),
        SimulatedWheel::Real(Wheel::French),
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
pub enum Wager {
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    BuiltIn(System),
    Custom(Custom),
}

impl Method {
    pub const CUSTOM_KEYWORD: &str = "custom";

    pub fn keyword(&self) -> &'static str {
        match self {
            Method::BuiltIn(system) => system.keyword(),
            Method::Custom(_) => Method::CUSTOM_KEYWORD,
        }
    }

    pub fn label(&self) -> &'static str {
        match self {
            Method::BuiltIn(system) => system.label(),
            Method::Custom(_) => "Your system",
        }
    }
}

/// Only a plan whose bank covers its first stake can be played. The link's reader sees to that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub method: Method,
    pub wheel: SimulatedWheel,
    /// What a built-in system bets on.
    pub wager: Wager,
    pub bank: u64,
    pub unit: u64,
    pub limit: Option<u64>,
    pub goal: Option<u64>,
    /// A bank at or below this ends the game.
    pub floor: u64,
    pub spins: u32,
}

/// The pockets that settle a plan's bets alike, at any stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Where the first of them is on the wheel.
    pub place: usize,
    pub pockets: usize,
    /// What twice the least stake gains, and what the least does, which la partage may round.
    pub nets: [i64; 2],
}

impl Plan {
    /// The chips of the least stake.
    pub fn layout(&self) -> Bets {
        match &self.method {
            Method::BuiltIn(_) => Bets::default().with(self.wager.on(self.wheel.felt()), 1),
            Method::Custom(custom) => custom.bets.times(self.unit),
        }
    }

    /// With less than this, a game is at its floor or cannot cover its least stake.
    pub fn least_bank(&self) -> u64 {
        self.layout().total().max(self.floor + 1)
    }

    /// The best comes first.
    pub fn branches(&self) -> Vec<Branch> {
        let layout = self.layout();
        let mut branches = Vec::<Branch>::new();
        let doubled = layout.times(2);
        for (place, &pocket) in self.wheel.pockets().iter().enumerate() {
            let nets = [doubled.net(pocket), layout.net(pocket)];
            match branches.binary_search_by_key(&Reverse(nets), |branch| Reverse(branch.nets)) {
                Ok(alike) => branches[alike].pockets += 1,
                Err(index) => branches.insert(index, Branch { place, pockets: 1, nets }),
            }
        }
        branches
    }

    pub fn apply<J: SystemJob>(&self, job: J) -> J::Output {
        let pockets = self.wheel.pockets();
        let course = Course {
            pockets: pockets.len() as u32,
            bank: self.bank,
            least_bank: self.least_bank(),
            // As at the table, a bank past the limit ends the game.
            goal: self.goal.unwrap_or(BANK_LIMIT + 1),
            spins: self.spins,
        };
        match &self.method {
            Method::BuiltIn(system) => {
                let bet = self.wager.on(self.wheel.felt());
                let limit = self.limit.unwrap_or(BANK_LIMIT);
                system.apply(job, course, Terms::new(bet, pockets, self.unit, limit, course.goal))
            }
            Method::Custom(custom) => {
                let bettor = Climber::new(custom, &self.layout(), pockets, self.limit);
                job.run(PlanRules { course, bettor })
            }
        }
    }
}

impl Plan {
    pub const USUAL_SYSTEM: System = System::Martingale;
    pub const USUAL: &Plan = &Plan {
        method: Method::BuiltIn(Plan::USUAL_SYSTEM),
        wheel: SimulatedWheel::Real(Wheel::European),
        wager: Wager::Red,
        bank: super::STARTING_CHIPS,
        unit: 1,
        limit: None,
        goal: None,
        floor: 0,
        spins: 200,
    };

    pub fn custom(&self) -> Option<&Custom> {
        if let Method::Custom(custom) = &self.method { Some(custom) } else { None }
    }

    /// The same game under another system. Bold play needs a goal, so without one it alone aims to
    /// double the bank.
    pub fn under(&self, system: System) -> Plan {
        let goal = match self.goal {
            None if system == System::Bold => Some(2 * self.bank),
            chosen => chosen,
        };
        Plan { method: Method::BuiltIn(system), goal, ..*self }
    }

    /// The same game under each built-in system, and then under the user's own if it has one.
    pub fn rivals(&self) -> impl Iterator<Item = Plan> {
        let built_in = System::CHOICES.iter().map(|&system| self.under(system));
        built_in.chain(self.custom().map(|_| self.clone()))
    }

    /// The least and the greatest share of a stake that is lost on average. They differ only where
    /// la partage rounds an odd stake.
    pub fn house_edges(&self) -> (f64, f64) {
        let branches = self.branches();
        let cost = self.layout().total();
        let edge = |which: usize, staked: u64| {
            let lost: i64 =
                branches.iter().map(|branch| -branch.nets[which] * branch.pockets as i64).sum();
            lost as f64 / (staked * self.wheel.pockets().len() as u64) as f64
        };
        (edge(0, 2 * cost), edge(1, cost))
    }
}

//! Seven betting systems. Each is the state that it keeps and the stake that it wants next.

use std::{collections::VecDeque, hash::Hash, hint::select_unpredictable};

use serde::{Deserialize, Serialize};

use crate::text::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum System {
    Flat,
    Martingale,
    Paroli,
    DAlembert,
    Fibonacci,
    Labouchere,
    Bold,
}

impl Keyword for System {
    const CHOICES: &'static [Self] = &[
        System::Flat,
        System::Martingale,
        System::Paroli,
        System::DAlembert,
        System::Fibonacci,
        System::Labouchere,
        System::Bold,
    ];

    fn keyword(self) -> &'static str {
        match self {
            System::Flat => "flat",
            System::Martingale => "martingale",
            System::Paroli => "paroli",
            System::DAlembert => "dalembert",
            System::Fibonacci => "fibonacci",
            System::Labouchere => "labouchere",
            System::Bold => "bold",
        }
    }

    fn label(self) -> &'static str {
        match self {
            System::Flat => "Flat betting",
            System::Martingale => "Martingale",
            System::Paroli => "Paroli",
            System::DAlembert => "D'Alembert",
            System::Fibonacci => "Fibonacci",
            System::Labouchere => "Labouchère",
            System::Bold => "Bold play",
        }
    }
}

/// Work that is generic over a system's state. [`System::apply`] picks the type, so each system
/// gets a loop compiled for it alone.
pub(crate) trait SystemJob {
    type Output;

    fn run<S: Staking>(self) -> Self::Output;
}

impl System {
    #[cfg(feature = "web")]
    pub(crate) fn rule(self) -> &'static str {
        match self {
            System::Flat => "Stake one unit every time.",
            System::Martingale => "Double after a loss; go back to one unit after a win.",
            System::Paroli => {
                "Double after a win, up to three in a row; go back to one unit after a loss."
            }
            System::DAlembert => "Add a unit after a loss; take one off after a win.",
            System::Fibonacci => {
                "Move one place on in 1, 1, 2, 3, 5, … after a loss, and two back after a win."
            }
            System::Labouchere => {
                "Stake the two ends of the line 1, 2, 3, 4. A win crosses them off; a loss joins the line."
            }
            System::Bold => "Stake just enough for one win to reach the goal.",
        }
    }

    pub(crate) fn apply<J: SystemJob>(self, job: J) -> J::Output {
        match self {
            System::Flat => job.run::<Flat>(),
            System::Martingale => job.run::<Martingale>(),
            System::Paroli => job.run::<Paroli>(),
            System::DAlembert => job.run::<DAlembert>(),
            System::Fibonacci => job.run::<Fibonacci>(),
            System::Labouchere => job.run::<Labouchere>(),
            System::Bold => job.run::<Bold>(),
        }
    }
}

/// What a system may know of its game.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub unit: u64,
    pub goal: u64,
    pub payout: u8,
}

/// States are built from stakes really placed, which the bank bounds, so none can overflow.
pub(crate) trait Staking: Clone + Eq + Hash + 'static {
    fn open(unit: u64) -> Self;

    fn wants(&self, terms: Terms, bank: u64) -> u64;

    fn learn(&mut self, _unit: u64, _stake: u64, _won: bool) {}

    /// How many plain states this one is worth in time and memory.
    fn weight(&self) -> usize {
        1
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Flat;

impl Staking for Flat {
    fn open(_: u64) -> Flat {
        Flat
    }

    fn wants(&self, terms: Terms, _: u64) -> u64 {
        terms.unit
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Martingale(u64);

impl Staking for Martingale {
    fn open(unit: u64) -> Martingale {
        Martingale(unit)
    }

    fn wants(&self, _: Terms, _: u64) -> u64 {
        self.0
    }

    fn learn(&mut self, unit: u64, stake: u64, won: bool) {
        self.0 = select_unpredictable(won, unit, 2 * stake);
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Paroli {
    next: u64,
    wins: u8,
}

impl Staking for Paroli {
    fn open(unit: u64) -> Paroli {
        Paroli { next: unit, wins: 0 }
    }

    fn wants(&self, _: Terms, _: u64) -> u64 {
        self.next
    }

    fn learn(&mut self, unit: u64, stake: u64, won: bool) {
        let rides = won && self.wins < 2;
        *self = if rides {
            Paroli { next: 2 * stake, wins: self.wins + 1 }
        } else {
            Paroli::open(unit)
        };
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct DAlembert(u64);

impl Staking for DAlembert {
    fn open(unit: u64) -> DAlembert {
        DAlembert(unit)
    }

    fn wants(&self, _: Terms, _: u64) -> u64 {
        self.0
    }

    fn learn(&mut self, unit: u64, stake: u64, won: bool) {
        self.0 = if won { stake.saturating_sub(unit).max(unit) } else { stake + unit };
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Fibonacci {
    place: usize,
}

/// The last is past every bank, so it can stand for all later places.
const FIBONACCI: [u64; 46] = {
    let mut numbers = [1; 46];
    let mut place = 2;
    while place < numbers.len() {
        numbers[place] = numbers[place - 1] + numbers[place - 2];
        place += 1;
    }
    assert!(numbers[place - 1] > super::BANK_LIMIT);
    numbers
};

impl Staking for Fibonacci {
    fn open(_: u64) -> Fibonacci {
        Fibonacci { place: 0 }
    }

    fn wants(&self, terms: Terms, _: u64) -> u64 {
        FIBONACCI[self.place.min(FIBONACCI.len() - 1)] * terms.unit
    }

    fn learn(&mut self, _: u64, _: u64, won: bool) {
        self.place = if won { self.place.saturating_sub(2) } else { self.place + 1 };
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Labouchere(VecDeque<u64>);

impl Labouchere {
    fn start_line(&mut self, unit: u64) {
        self.0.extend([1, 2, 3, 4].map(|units| units * unit));
    }
}

impl Staking for Labouchere {
    fn open(unit: u64) -> Labouchere {
        let mut line = Labouchere(VecDeque::new());
        line.start_line(unit);
        line
    }

    fn wants(&self, _: Terms, _: u64) -> u64 {
        match self.0.len() {
            1 => self.0[0],
            length => self.0[0] + self.0[length - 1],
        }
    }

    fn learn(&mut self, unit: u64, stake: u64, won: bool) {
        if won {
            self.0.pop_front();
            self.0.pop_back();
        } else {
            self.0.push_back(stake);
        }
        if self.0.is_empty() {
            self.start_line(unit);
        }
    }

    fn weight(&self) -> usize {
        1 + self.0.len() / 8
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Bold;

impl Staking for Bold {
    fn open(_: u64) -> Bold {
        Bold
    }

    fn wants(&self, terms: Terms, bank: u64) -> u64 {
        (terms.goal - bank).div_ceil(terms.payout.into())
    }
}

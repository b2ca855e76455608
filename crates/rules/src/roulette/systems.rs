//! The built-in betting systems. Each is the state that it keeps and the stake that it wants next.

use std::{collections::VecDeque, hash::Hash, hint::select_unpredictable, marker::PhantomData};

use serde::{Deserialize, Serialize};
use text::Keyword;

use super::{
    Bet, Pocket,
    bet::Rate,
    player::{Bettor, Course, PLACES, PlanRules, Settled, SystemJob},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    Flat,
    Martingale,
    Paroli,
    DAlembert,
    Fibonacci,
    Labouchere,
    Bold,
    Oscar,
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
        System::Oscar,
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
            System::Oscar => "oscar",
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
            System::Oscar => "Oscar's grind",
        }
    }
}

impl System {
    pub fn rule(self) -> &'static str {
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
            System::Oscar => {
                "Play until one unit up, then start again. Add a unit after a win, but stake no more than would get there."
            }
        }
    }

    pub(super) fn apply<J: SystemJob>(self, job: J, course: Course, terms: Terms) -> J::Output {
        match self {
            System::Flat => job.run(OneBet::<Flat>::rules(course, terms)),
            System::Martingale => job.run(OneBet::<Martingale>::rules(course, terms)),
            System::Paroli => job.run(OneBet::<Paroli>::rules(course, terms)),
            System::DAlembert => job.run(OneBet::<DAlembert>::rules(course, terms)),
            System::Fibonacci => job.run(OneBet::<Fibonacci>::rules(course, terms)),
            System::Labouchere => job.run(OneBet::<Labouchere>::rules(course, terms)),
            System::Bold => job.run(OneBet::<Bold>::rules(course, terms)),
            System::Oscar => job.run(OneBet::<Oscar>::rules(course, terms)),
        }
    }
}

/// What a system may know of its game.
pub(super) struct Terms {
    unit: u64,
    limit: u64,
    goal: u64,
    payout: u64,
    /// How the bet fares at each place on the wheel.
    rates: [Rate; PLACES],
}

impl Terms {
    pub(super) fn new(bet: Bet, pockets: &[Pocket], unit: u64, limit: u64, goal: u64) -> Terms {
        let mut rates = [Rate::default(); PLACES];
        for (rate, &pocket) in rates.iter_mut().zip(pockets) {
            *rate = bet.rate(pocket);
        }
        Terms { unit, limit, goal, payout: bet.payout().into(), rates }
    }
}

/// One bet, staked as `S` wants, within the limit and the bank.
struct OneBet<S>(Terms, PhantomData<S>);

impl<S> OneBet<S> {
    fn rules(course: Course, terms: Terms) -> PlanRules<OneBet<S>> {
        PlanRules { course, bettor: OneBet(terms, PhantomData) }
    }
}

impl<S: Staking> Bettor for OneBet<S> {
    type State = S;

    #[inline]
    fn open(&self) -> S {
        S::open(self.0.unit)
    }

    #[inline(always)]
    fn bet(&self, system: &mut S, bank: u64, place: usize) -> Option<Settled> {
        let terms = &self.0;
        let stake = system.wants(terms, bank).min(terms.limit).min(bank);
        let rate = terms.rates[place % PLACES];
        system.learn(terms, stake, rate);
        Some(Settled { stake, net: rate.on(stake) })
    }

    fn weight(system: &S) -> usize {
        system.weight()
    }
}

/// States are built from stakes really placed, which the bank bounds, so none can overflow.
trait Staking: Clone + Eq + Hash + 'static {
    fn open(unit: u64) -> Self;

    fn wants(&self, terms: &Terms, bank: u64) -> u64;

    fn learn(&mut self, _terms: &Terms, _stake: u64, _rate: Rate) {}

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

    fn wants(&self, terms: &Terms, _: u64) -> u64 {
        terms.unit
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Martingale(u64);

impl Staking for Martingale {
    fn open(unit: u64) -> Martingale {
        Martingale(unit)
    }

    fn wants(&self, _: &Terms, _: u64) -> u64 {
        self.0
    }

    fn learn(&mut self, &Terms { unit, .. }: &Terms, stake: u64, rate: Rate) {
        self.0 = select_unpredictable(rate.is_a_win(), unit, 2 * stake);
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

    fn wants(&self, _: &Terms, _: u64) -> u64 {
        self.next
    }

    fn learn(&mut self, &Terms { unit, .. }: &Terms, stake: u64, rate: Rate) {
        let rides = rate.is_a_win() && self.wins < 2;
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

    fn wants(&self, _: &Terms, _: u64) -> u64 {
        self.0
    }

    fn learn(&mut self, &Terms { unit, .. }: &Terms, stake: u64, rate: Rate) {
        self.0 = if rate.is_a_win() { stake.saturating_sub(unit).max(unit) } else { stake + unit };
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

    fn wants(&self, terms: &Terms, _: u64) -> u64 {
        FIBONACCI[self.place.min(FIBONACCI.len() - 1)] * terms.unit
    }

    fn learn(&mut self, _: &Terms, _: u64, rate: Rate) {
        self.place = if rate.is_a_win() { self.place.saturating_sub(2) } else { self.place + 1 };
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
        // Room for most lines, so that a game seldom stops to grow it.
        let mut line = Labouchere(VecDeque::with_capacity(32));
        line.start_line(unit);
        line
    }

    fn wants(&self, _: &Terms, _: u64) -> u64 {
        match self.0.len() {
            1 => self.0[0],
            length => self.0[0] + self.0[length - 1],
        }
    }

    #[inline(always)]
    fn learn(&mut self, &Terms { unit, .. }: &Terms, stake: u64, rate: Rate) {
        if rate.is_a_win() {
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

    fn wants(&self, terms: &Terms, bank: u64) -> u64 {
        (terms.goal - bank).div_ceil(terms.payout)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Oscar {
    next: u64,
    /// The chips still to win in this cycle.
    short: u64,
}

impl Staking for Oscar {
    fn open(unit: u64) -> Oscar {
        Oscar { next: unit, short: unit }
    }

    fn wants(&self, _: &Terms, _: u64) -> u64 {
        self.next
    }

    fn learn(&mut self, &Terms { unit, payout, .. }: &Terms, stake: u64, rate: Rate) {
        let short = self.short.saturating_add_signed(-rate.on(stake));
        let next = stake + unit * u64::from(rate.is_a_win());
        let going_on = Oscar { next: next.min(short.div_ceil(payout)), short };
        *self = select_unpredictable(short == 0, Oscar::open(unit), going_on);
    }
}

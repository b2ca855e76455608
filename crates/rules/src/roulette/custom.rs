//! A system of the user's own: a layout of bets, and a ladder of levels at which to stake it.

use std::hint::{cold_path, select_unpredictable};

use serde::{Deserialize, Serialize};
use text::Keyword;

use super::{
    BANK_LIMIT, Bets, Pocket,
    player::{Bettor, PLACES, Settled},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Custom {
    /// The layout at level 1, in units.
    #[serde(with = "by_place")]
    pub bets: Bets,
    /// The level of each rung. If it is empty, rung n has level n.
    pub ladder: Vec<u64>,
    pub win: Move,
    pub loss: Move,
    pub at_limit: AtLimit,
    /// The losses in a row to watch before betting.
    pub wait: u32,
}

/// A move along the rungs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Same,
    Reset,
    Plus(u32),
    Minus(u32),
    Times(u32),
}

/// What to do when the layout would cost more than the table's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AtLimit {
    Cap,
    Reset,
    Stop,
}

impl Keyword for AtLimit {
    const CHOICES: &'static [Self] = &[AtLimit::Cap, AtLimit::Reset, AtLimit::Stop];

    fn keyword(self) -> &'static str {
        match self {
            AtLimit::Cap => "cap",
            AtLimit::Reset => "reset",
            AtLimit::Stop => "stop",
        }
    }

    fn label(self) -> &'static str {
        match self {
            AtLimit::Cap => "bet the limit",
            AtLimit::Reset => "start again",
            AtLimit::Stop => "stop",
        }
    }
}

/// Every move as one sum, so that making one takes no branch.
#[derive(Clone, Copy, Default)]
struct Stride {
    times: i64,
    plus: i64,
}

impl Stride {
    fn of(step: Move) -> Stride {
        let (times, plus) = match step {
            Move::Same => (1, 0),
            Move::Reset => (0, 1),
            Move::Plus(rungs) => (1, i64::from(rungs)),
            Move::Minus(rungs) => (1, -i64::from(rungs)),
            Move::Times(factor) => (i64::from(factor), 0),
        };
        Stride { times, plus }
    }
}

/// What one pocket does to the layout. The move is here too, so that it need not wait for the net.
#[derive(Clone, Copy, Default)]
struct Landing {
    /// The gain at level 1.
    net: i64,
    /// The half-chips that la partage rounds away at level 1. Every second level gets them back.
    halves: i64,
    stride: Stride,
}

/// A [`Custom`] system at its table.
pub(super) struct Climber {
    /// One for each place on the wheel.
    landings: [Landing; PLACES],
    /// The chips that level 1 stakes.
    cost: u64,
    /// The highest level within the limit.
    top_level: u64,
    ladder: Box<[u64]>,
    /// A move past this rung goes to the first.
    last_rung: u64,
    /// After a loss, and after a win.
    strides: [Stride; 2],
    at_limit: AtLimit,
    wait: u32,
}

/// With no ladder, a move starts from a level that the bank covered, so no rung can overflow.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Foothold {
    rung: u64,
    /// The losses still to watch before the next bet.
    to_watch: u32,
}

impl Climber {
    /// `layout` is the chips of level 1.
    pub(super) fn new(
        custom: &Custom,
        layout: &Bets,
        pockets: &[Pocket],
        limit: Option<u64>,
    ) -> Climber {
        let strides = [custom.loss, custom.win].map(Stride::of);
        let mut landings = [Landing::default(); PLACES];
        let doubled = layout.times(2);
        for (landing, &pocket) in landings.iter_mut().zip(pockets) {
            let net = layout.net(pocket);
            let halves = doubled.net(pocket) - 2 * net;
            *landing = Landing { net, halves, stride: strides[usize::from(net > 0)] };
        }
        Climber {
            landings,
            cost: layout.total(),
            top_level: limit.unwrap_or(BANK_LIMIT) / layout.total(),
            ladder: custom.ladder.as_slice().into(),
            last_rung: if custom.ladder.is_empty() {
                i64::MAX as u64
            } else {
                custom.ladder.len() as u64
            },
            strides,
            at_limit: if limit.is_some() { custom.at_limit } else { AtLimit::Cap },
            wait: custom.wait,
        }
    }

    #[inline]
    fn level_of(&self, rung: u64) -> u64 {
        if self.ladder.is_empty() { rung } else { self.ladder[rung as usize - 1] }
    }

    /// The level to place, or None if the limit ends the game.
    #[inline]
    fn level(&self, foothold: &mut Foothold, bank: u64) -> Option<u64> {
        let mut level = self.level_of(foothold.rung);
        if level > self.top_level {
            cold_path();
            match self.at_limit {
                AtLimit::Cap => {}
                AtLimit::Reset => foothold.rung = 1,
                AtLimit::Stop => return None,
            }
            level = self.level_of(foothold.rung).min(self.top_level);
        }
        if level * self.cost > bank {
            cold_path();
            level = bank / self.cost;
        }
        Some(level)
    }

    #[inline]
    fn settle(&self, level: u64, place: usize) -> (i64, Stride) {
        let Landing { net, halves, stride } = self.landings[place % PLACES];
        let net = level as i64 * net;
        if halves == 0 {
            return (net, stride);
        }
        cold_path();
        let net = net + (level / 2) as i64 * halves;
        (net, self.strides[usize::from(net > 0)])
    }

    #[inline]
    fn rung_after(&self, rung: u64, Stride { times, plus }: Stride) -> u64 {
        let rung = (rung as i64 * times + plus) as u64;
        // A rung below the first wraps past the last, and both go to the first.
        select_unpredictable(rung.wrapping_sub(1) < self.last_rung, rung, 1)
    }
}

impl Bettor for Climber {
    type State = Foothold;

    fn open(&self) -> Foothold {
        Foothold { rung: 1, to_watch: self.wait }
    }

    #[inline(always)]
    fn bet(&self, foothold: &mut Foothold, bank: u64, place: usize) -> Option<Settled> {
        let level = self.level(foothold, bank)?;
        let (net, stride) = self.settle(level, place);
        if foothold.to_watch > 0 {
            let to_watch = foothold.to_watch - u32::from(net < 0);
            foothold.to_watch = select_unpredictable(net > 0, self.wait, to_watch);
            return Some(Settled::default());
        }
        if net != 0 {
            let from = if self.ladder.is_empty() { level } else { foothold.rung };
            foothold.rung = self.rung_after(from, stride);
            foothold.to_watch = select_unpredictable(net > 0, self.wait, 0);
        }
        Some(Settled { stake: level * self.cost, net })
    }
}

/// A bet goes to a worker as its wheel and its place among that wheel's bets.
mod by_place {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::roulette::{Bet, Bets, Wheel};

    pub(super) fn serialize<S: Serializer>(bets: &Bets, serializer: S) -> Result<S::Ok, S::Error> {
        let place = |bet: Bet| Bet::all(bet.wheel()).take_while(|&other| other != bet).count();
        serializer.collect_seq(bets.iter().map(|(bet, units)| (bet.wheel(), place(bet), units)))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Bets, D::Error> {
        let placed = Vec::<(Wheel, usize, u64)>::deserialize(from)?.into_iter();
        let bets = placed.map(|(wheel, place, units)| Some((Bet::all(wheel).nth(place)?, units)));
        bets.collect::<Option<Bets>>().ok_or_else(|| D::Error::custom("no such bet"))
    }
}

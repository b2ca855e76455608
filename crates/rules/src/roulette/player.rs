//! A game played by a betting system. The simulation, the replay and the exact solver all move a
//! [`Player`], so they cannot disagree about the rules.

use std::hash::Hash;

use crate::random::Generator;

/// The length of a table with an entry for each pocket. A power of two spares the bounds check.
pub(super) const PLACES: usize = 64;

/// A system at its table, with all that can be worked out before the first spin.
pub trait Bettor: 'static {
    /// What it remembers from spin to spin.
    type State: Clone + Eq + Hash;

    fn open(&self) -> Self::State;

    /// Stakes on a spin that lands at `place` on the wheel. None if the system walks away instead.
    fn bet(&self, state: &mut Self::State, bank: u64, place: usize) -> Option<Settled>;

    /// How many plain states this one is worth in time and memory.
    fn weight(_state: &Self::State) -> usize {
        1
    }
}

/// A spin that is only watched has a stake of 0.
#[derive(Clone, Copy, Default)]
pub struct Settled {
    pub stake: u64,
    pub net: i64,
}

/// Work that is generic over a system, so that each system gets a loop compiled for it alone.
pub trait SystemJob {
    type Output;

    fn run<B: Bettor>(self, rules: PlanRules<B>) -> Self::Output;
}

/// Where a game starts and ends, whatever the system.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub pockets: u32,
    pub bank: u64,
    /// A game goes on while its bank is at least this, and less than `goal`.
    pub least_bank: u64,
    pub goal: u64,
    pub spins: u32,
}

pub struct PlanRules<B> {
    pub course: Course,
    pub bettor: B,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Player<S> {
    pub bank: u64,
    pub state: S,
}

impl<B: Bettor> PlanRules<B> {
    #[inline]
    pub fn new_player(&self) -> Player<B::State> {
        Player { bank: self.course.bank, state: self.bettor.open() }
    }

    /// Plays a spin that lands at `place`, and gives the stake. None if the player walks away.
    #[inline(always)]
    pub fn spin(&self, player: &mut Player<B::State>, place: usize) -> Option<u64> {
        let Settled { stake, net } = self.bettor.bet(&mut player.state, player.bank, place)?;
        player.bank = player.bank.wrapping_add_signed(net);
        Some(stake)
    }

    #[inline]
    pub fn has_stopped(&self, player: &Player<B::State>) -> bool {
        let Course { least_bank, goal, .. } = self.course;
        // Both ends in one comparison: a bank that is too small wraps past every goal.
        player.bank.wrapping_sub(least_bank) >= goal - least_bank
    }

    /// Plays one game, and gives the final bank and the total staked.
    #[inline]
    pub fn play(&self, generator: &mut Generator) -> (u64, u64) {
        let mut player = self.new_player();
        let pockets = self.course.pockets;
        let mut spins_left = self.course.spins;
        let mut staked = 0;
        generator.draw_until_none(
            pockets,
            #[inline(always)]
            |place| {
                staked += self.spin(&mut player, place as usize)?;
                spins_left -= 1;
                (spins_left > 0 && !self.has_stopped(&player)).then_some(pockets)
            },
        );
        (player.bank, staked)
    }
}

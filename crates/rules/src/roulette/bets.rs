//! The chips on the felt for one spin.

use std::sync::Arc;

use super::{Bet, Pocket};

/// Bets with their stakes, in the order they were placed. Cloning is cheap, so a long game of
/// repeated bets holds them once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bets(Arc<[(Bet, u64)]>);

impl Bets {
    /// These bets, with the stake on `bet` set to `stake`. A stake of 0 takes the bet off.
    #[must_use]
    pub fn with(&self, bet: Bet, stake: u64) -> Bets {
        self.iter().chain([(bet, stake)]).collect()
    }

    /// Each bet with its stake.
    pub fn iter(&self) -> impl Iterator<Item = (Bet, u64)> {
        self.0.iter().copied()
    }

    /// The chips on one bet.
    pub fn stake_on(&self, bet: Bet) -> u64 {
        self.iter().find(|(placed, _)| *placed == bet).map_or(0, |(_, stake)| stake)
    }

    /// All the chips staked, or `u64::MAX` if they are more than that.
    pub fn total(&self) -> u64 {
        self.iter().fold(0, |total, (_, stake)| total.saturating_add(stake))
    }

    /// Whether nothing is staked.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[doc(hidden)]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Every stake multiplied.
    #[must_use]
    #[doc(hidden)]
    pub fn times(&self, factor: u64) -> Bets {
        self.iter().map(|(bet, stake)| (bet, stake.saturating_mul(factor))).collect()
    }

    /// Whether any of them wins when the ball lands in `pocket`.
    #[doc(hidden)]
    pub fn covers(&self, pocket: Pocket) -> bool {
        self.iter().any(|(bet, _)| bet.covers(pocket))
    }

    #[doc(hidden)]
    pub fn net(&self, pocket: Pocket) -> i64 {
        self.iter().map(|(bet, stake)| bet.net(stake, pocket)).sum()
    }

    pub(crate) fn net_over_wheel(&self) -> i64 {
        self.iter().map(|(bet, stake)| bet.net_over_wheel(stake)).sum()
    }
}

/// Where a bet comes twice, the later stake stands.
impl FromIterator<(Bet, u64)> for Bets {
    fn from_iter<I: IntoIterator<Item = (Bet, u64)>>(stakes: I) -> Bets {
        let mut bets: Vec<(Bet, u64)> = Vec::new();
        for (bet, stake) in stakes {
            match bets.iter_mut().find(|(placed, _)| *placed == bet) {
                Some(placed) => placed.1 = stake,
                None => bets.push((bet, stake)),
            }
        }
        bets.retain(|(_, stake)| *stake > 0);
        Bets(bets.into())
    }
}

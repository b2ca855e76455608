//! What a run remembers of its trials. Its size does not depend on how many there were.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// Past this many different outcomes, neighbours are counted together.
pub(crate) const MOST_BINS: usize = 20_000;
/// Outcomes below this are counted in an array, which is much quicker than sorting them.
const SMALL_OUTCOMES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bin {
    /// The lowest outcome that the bin holds.
    pub outcome: u64,
    pub count: u64,
    /// The first trial that landed here.
    pub example: u64,
}

/// The totals kept over roulette games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSums {
    pub ahead: u128,
    pub ruined: u128,
    pub bank: u128,
    pub bank_squared: u128,
    pub staked: u128,
    pub staked_squared: u128,
    pub bank_times_staked: u128,
}

impl AddAssign for GameSums {
    #[inline]
    fn add_assign(&mut self, more: GameSums) {
        self.ahead += more.ahead;
        self.ruined += more.ruined;
        self.bank += more.bank;
        self.bank_squared += more.bank_squared;
        self.staked += more.staked;
        self.staked_squared += more.staked_squared;
        self.bank_times_staked += more.bank_times_staked;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub trials: u64,
    /// In order of outcome.
    pub bins: Vec<Bin>,
    /// Each bin holds `2^grouping` neighbouring outcomes.
    pub grouping: u32,
    pub sums: GameSums,
}

impl Tally {
    pub(crate) fn merge(&mut self, other: Tally) {
        self.trials += other.trials;
        self.sums += other.sums;
        self.grouping = self.grouping.max(other.grouping);
        self.bins.extend(other.bins);
        // This sort finds the two sorted runs, and merges them in one pass.
        self.bins.sort_by_key(|bin| bin.outcome);
        self.gather();
    }

    /// Joins sorted bins under the finest grouping that fits. That grouping depends only on which
    /// outcomes occurred, so the order of merging does not matter.
    fn gather(&mut self) {
        loop {
            for bin in &mut self.bins {
                bin.outcome = bin.outcome >> self.grouping << self.grouping;
            }
            self.bins.dedup_by(|later, earlier| {
                let is_same = later.outcome == earlier.outcome;
                if is_same {
                    earlier.count += later.count;
                    earlier.example = earlier.example.min(later.example);
                }
                is_same
            });
            if self.bins.len() <= MOST_BINS {
                return;
            }
            self.grouping += 1;
        }
    }
}

/// Counts one batch of trials, which must come in order.
pub struct Counter {
    counts: Box<[u32; SMALL_OUTCOMES]>,
    examples: Box<[u64; SMALL_OUTCOMES]>,
    large: Vec<Bin>,
    sums: GameSums,
}

impl Counter {
    pub(crate) fn new() -> Counter {
        Counter {
            counts: Box::new([0; _]),
            examples: Box::new([0; _]),
            large: Vec::new(),
            sums: GameSums::default(),
        }
    }

    #[inline]
    pub fn count(&mut self, outcome: u64, trial: u64) {
        if outcome < SMALL_OUTCOMES as u64 {
            self.count_small(outcome as usize, trial);
        } else {
            self.large.push(Bin { outcome, count: 1, example: trial });
        }
    }

    /// For an outcome known to be below 4,096. A loop of these makes no calls, so it runs faster.
    #[inline]
    pub(crate) fn count_small(&mut self, outcome: usize, trial: u64) {
        debug_assert!(outcome < SMALL_OUTCOMES);
        // The remainder changes nothing, but spares the bounds check.
        let index = outcome % SMALL_OUTCOMES;
        if self.counts[index] == 0 {
            self.examples[index] = trial;
        }
        self.counts[index] += 1;
    }

    /// A game stakes at most 10^14 chips, so 10^9 squares of that still fit.
    #[inline]
    pub(crate) fn add_game(&mut self, start: u64, least_bank: u64, bank: u64, staked: u64) {
        let ruined = u128::from(bank < least_bank);
        let [start, bank, staked] = [start, bank, staked].map(u128::from);
        self.sums += GameSums {
            ahead: u128::from(bank > start),
            ruined,
            bank,
            bank_squared: bank * bank,
            staked,
            staked_squared: staked * staked,
            bank_times_staked: bank * staked,
        };
    }

    pub fn finish(mut self, trials: u64) -> Tally {
        let small = (0..)
            .zip(self.counts.iter().zip(self.examples.iter()))
            .filter(|(_, (count, _))| **count > 0);
        let small = small.map(|(outcome, (&count, &example))| Bin {
            outcome,
            count: count.into(),
            example,
        });
        self.large.sort_unstable_by_key(|bin| bin.outcome);
        let mut tally =
            Tally { trials, bins: small.chain(self.large).collect(), grouping: 0, sums: self.sums };
        tally.gather();
        tally
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    fn scattered(trials: Range<u64>) -> Tally {
        let mut counter = Counter::new();
        trials.clone().for_each(|trial| counter.count(trial * 7919 % 90_001, trial));
        counter.finish(trials.end - trials.start)
    }

    #[test]
    fn many_outcomes_are_grouped_the_same_in_any_order() {
        let whole = scattered(0..100_000);
        assert!(whole.bins.len() <= MOST_BINS && whole.grouping > 0);
        assert_eq!(whole.bins.iter().map(|bin| bin.count).sum::<u64>(), 100_000);
        let mut pieced = scattered(99_000..100_000);
        for trials in [0..10, 15_000..99_000, 10..15_000] {
            pieced.merge(scattered(trials));
        }
        assert_eq!(pieced, whole);
    }
}

//! What a run remembers of its trials. Its size does not depend on how many there were.

/// Past this many different outcomes, neighbours are counted together.
pub const MOST_BINS: usize = 20_000;
/// Outcomes below this are counted in an array, which is much quicker than sorting them.
const SMALL_OUTCOMES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    /// The lowest outcome that the bin holds.
    pub outcome: u64,
    pub count: u64,
    /// The first trial that landed here.
    pub example: u64,
}

/// The totals kept over roulette games.
#[derive(Clone, Copy)]
pub enum Sum {
    Ahead,
    Ruined,
    Bank,
    BankSquared,
    Staked,
    StakedSquared,
    BankTimesStaked,
}

pub type Sums = [u128; 7];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub trials: u64,
    /// In order of outcome.
    pub bins: Vec<Bin>,
    /// Each bin holds `2^grouping` neighbouring outcomes.
    pub grouping: u32,
    pub sums: Sums,
}

impl Tally {
    pub fn merge(&mut self, other: Tally) {
        self.trials += other.trials;
        for (sum, more) in self.sums.iter_mut().zip(other.sums) {
            *sum += more;
        }
        self.grouping = self.grouping.max(other.grouping);
        let mut mine = std::mem::take(&mut self.bins).into_iter().peekable();
        for bin in other.bins {
            self.bins
                .extend(std::iter::from_fn(|| mine.next_if(|next| next.outcome <= bin.outcome)));
            self.bins.push(bin);
        }
        self.bins.extend(mine);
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

    pub fn sum(&self, sum: Sum) -> f64 {
        self.sums[sum as usize] as f64
    }
}

/// Counts one batch of trials, which must come in order.
pub struct Counter {
    counts: Box<[u32; SMALL_OUTCOMES]>,
    examples: Box<[u64; SMALL_OUTCOMES]>,
    large: Vec<Bin>,
    sums: Sums,
}

impl Counter {
    pub fn new() -> Counter {
        Counter {
            counts: Box::new([0; _]),
            examples: Box::new([0; _]),
            large: Vec::new(),
            sums: Sums::default(),
        }
    }

    #[inline]
    pub fn count(&mut self, outcome: u64, trial: u64) {
        if outcome >= SMALL_OUTCOMES as u64 {
            return self.large.push(Bin { outcome, count: 1, example: trial });
        }
        self.count_small(outcome as usize, trial);
    }

    /// For an outcome known to be below 4,096. A loop of these makes no calls, so it runs faster.
    #[inline]
    pub fn count_small(&mut self, outcome: usize, trial: u64) {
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
    pub fn add_game(&mut self, start: u64, bank: u64, staked: u64) {
        let (ahead, ruined, bank, staked) =
            (bank > start, bank == 0, u128::from(bank), u128::from(staked));
        let game: Sums = [
            ahead.into(),
            ruined.into(),
            bank,
            bank * bank,
            staked,
            staked * staked,
            bank * staked,
        ];
        for (sum, more) in self.sums.iter_mut().zip(game) {
            *sum += more;
        }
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

//! The seeds of a simulation's trials.

use rules::random::Seed;

/// Each trial has its own seed, so any one can be replayed alone and
/// it does not matter which worker runs it.
#[derive(Clone, Copy, Debug)]
pub struct TrialSeeds(u64);

impl TrialSeeds {
    /// The trials count up from a scrambled start, so neighbouring seeds share none.
    pub fn of(seed: Seed) -> TrialSeeds {
        TrialSeeds(seed.generator().bits())
    }

    #[inline]
    pub fn nth(self, trial: u64) -> Seed {
        Seed(self.0.wrapping_add(trial))
    }
}

//! Where chance and time come from.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Supplies a run with its unseeded draws and its clock. Each answer is asked for once: going back
/// to a step uses a record of them.
pub trait Host {
    /// A whole number in a range that is not empty: `nextInt(6)` asks for `0..=5`.
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64;

    /// A number from 0 up to but not including 1, as `Math.random` asks for.
    fn fraction(&mut self) -> f64;

    /// Nanoseconds since 1970.
    fn now(&mut self) -> i64;

    /// Told that the program sleeps, so that a clock that is not real can move on.
    fn sleep(&mut self, _millis: u64) {}
}

/// A host whose draws follow from a seed, and whose clock gains a millisecond whenever it is read.
#[derive(Clone, Debug)]
pub struct SeededHost {
    generator: Xoshiro256PlusPlus,
    now: i64,
}

impl SeededHost {
    /// Its clock starts at the first moment of 2025.
    pub fn new(seed: u64) -> Self {
        Self { generator: SeedableRng::seed_from_u64(seed), now: 1_735_689_600_000_000_000 }
    }
}

impl Host for SeededHost {
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.generator.random_range(range)
    }

    fn fraction(&mut self) -> f64 {
        self.generator.random()
    }

    fn now(&mut self) -> i64 {
        self.sleep(1);
        self.now
    }

    fn sleep(&mut self, millis: u64) {
        self.now = self.now.saturating_add_unsigned(millis.saturating_mul(1_000_000));
    }
}

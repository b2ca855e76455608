//! Seeds, and the only place where a generator is made.

use std::{fmt, str::FromStr};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::text::{InputError, whole_number};

/// A number that fixes a run: one seed gives the same spins, draws and shuffles on every platform
/// and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// A generator at the start of this seed's sequence.
    #[inline]
    pub fn generator(self) -> Generator {
        Generator(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// The seeds of a simulation's trials. Each trial has its own, so any one can be replayed alone and
/// it does not matter which worker runs it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TrialSeeds(u64);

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

impl FromStr for Seed {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        whole_number(text, 0..=u64::MAX).map(Seed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A source of random numbers, made by [`Seed::generator`]. It is not for secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    /// One of `0..count`, each exactly as likely as the others.
    #[inline]
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        self.0.random_range(0..count)
    }

    #[inline]
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// 64 tosses of a coin.
    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.random()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_any_64_bit_whole_number() {
        assert_eq!("18446744073709551615".parse(), Ok(Seed(u64::MAX)));
        assert!("18446744073709551616".parse::<Seed>().is_err());
        assert!("-1".parse::<Seed>().is_err());
    }
}

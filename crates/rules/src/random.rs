//! Seeds, and the only place where a generator is made.

use std::{fmt, str::FromStr};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use text::{InputError, whole_number};

/// A number that fixes a run: one seed gives the same spins, draws and shuffles on every platform
/// and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A generator at the start of this seed's sequence.
    #[inline]
    pub fn generator(self) -> Generator {
        Generator { source: Xoshiro256PlusPlus::seed_from_u64(self.0), spare: 1 }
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
pub struct Generator {
    source: Xoshiro256PlusPlus,
    /// The unused bits of the last word, under a 1 that marks where they end.
    spare: u64,
}

impl Generator {
    /// One of `0..count`, each exactly as likely as the others, for a count of at most 65,536.
    ///
    /// This is Lemire's multiply-and-reject on 16 bits. rand's own ranges spend a whole word on each
    /// draw, and a word that serves four is what makes the simulations fast.
    #[inline]
    #[doc(hidden)]
    pub fn below(&mut self, count: u32) -> u32 {
        loop {
            if let Some(draw) = scaled(self.sixteen_bits(), count) {
                return draw;
            }
        }
    }

    #[inline]
    fn sixteen_bits(&mut self) -> u16 {
        let (bits, marker) = if self.spare == 1 { (self.bits(), 1 << 48) } else { (self.spare, 0) };
        self.spare = bits >> 16 | marker;
        bits as u16
    }

    /// Draws below `count` and hands the draw to `then`, which gives the next count or None to stop.
    ///
    /// It starts on a new word, so from a new generator it draws what [`below`](Self::below) would.
    /// With the loop on this side, a word's four draws unroll, which halves the time of a hot loop.
    #[inline(always)]
    #[doc(hidden)]
    pub fn draw_until_none(&mut self, mut count: u32, mut then: impl FnMut(u32) -> Option<u32>) {
        loop {
            let word = self.bits();
            // Written out, because the compiler will not unroll a loop around a long `then`.
            let goes_on = offer(word as u16, &mut count, &mut then)
                && offer((word >> 16) as u16, &mut count, &mut then)
                && offer((word >> 32) as u16, &mut count, &mut then)
                && offer((word >> 48) as u16, &mut count, &mut then);
            if !goes_on {
                return;
            }
        }
    }

    /// 64 tosses of a coin.
    #[inline]
    #[doc(hidden)]
    pub fn bits(&mut self) -> u64 {
        self.source.next_u64()
    }
}

/// Hands `then` the draw that `bits` make, if they make one, and says whether it wants another.
#[inline(always)]
fn offer(bits: u16, count: &mut u32, then: &mut impl FnMut(u32) -> Option<u32>) -> bool {
    let Some(draw) = scaled(bits, *count) else { return true };
    let Some(next) = then(draw) else { return false };
    *count = next;
    true
}

/// None for the few values of `bits` that would make some draws likelier than others.
#[inline]
fn scaled(bits: u16, count: u32) -> Option<u32> {
    let product = u32::from(bits) * count;
    let fraction = product & 0xffff;
    // The first test nearly always settles it, and saves the division.
    let is_unbiased = fraction >= count || fraction >= 0x1_0000 % count;
    is_unbiased.then_some(product >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_draw_comes_from_equally_many_bit_patterns() {
        for count in [1, 2, 9, 10, 36, 37, 38, 51, 52, 104, 416] {
            let mut patterns = vec![0; count as usize];
            (0..=u16::MAX)
                .filter_map(|bits| scaled(bits, count))
                .for_each(|draw| patterns[draw as usize] += 1);
            assert_eq!(patterns, vec![0x1_0000 / count; count as usize]);
        }
    }

    #[test]
    fn a_word_is_used_up_from_its_low_end() {
        let mut whole = Seed(1).generator();
        let mut pieces = Seed(1).generator();
        for _ in 0..3 {
            let word: u64 =
                (0..4).map(|piece| u64::from(pieces.sixteen_bits()) << (16 * piece)).sum();
            assert_eq!(whole.bits(), word);
        }
    }

    #[test]
    fn both_ways_of_drawing_agree() {
        // So large a count has many draws rejected.
        let count = 40_000;
        let mut generator = Seed(1).generator();
        let mut draws = Vec::new();
        Seed(1).generator().draw_until_none(count, |draw| {
            draws.push(draw);
            (draws.len() < 99).then_some(count)
        });
        assert_eq!(draws, (0..99).map(|_| generator.below(count)).collect::<Vec<_>>());
    }

    #[test]
    fn a_seed_is_any_64_bit_whole_number() {
        assert_eq!("18446744073709551615".parse(), Ok(Seed(u64::MAX)));
        assert!("18446744073709551616".parse::<Seed>().is_err());
        assert!("-1".parse::<Seed>().is_err());
    }
}

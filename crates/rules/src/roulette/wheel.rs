//! The wheels: their pockets, order and colours.

use std::fmt;

use text::Keyword;

use super::color::{Color, determine_color};
use crate::random::{Generator, Seed};

/// A pocket: 0 to 36, or the American wheel's 00.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pocket(u8);

impl Pocket {
    /// The pocket marked 0.
    pub const ZERO: Pocket = Pocket(0);
    /// The pocket marked 00.
    pub const DOUBLE_ZERO: Pocket = Pocket(37);

    /// The pocket with this number, if it is from 0 to 36.
    pub fn new(number: u8) -> Option<Pocket> {
        (number <= 36).then_some(Pocket(number))
    }

    /// The number on the pocket; 00 counts as 0.
    pub fn number(self) -> u8 {
        self.0 % 37
    }

    /// The pocket's bit in a set of pockets.
    #[inline]
    pub(super) fn bit(self) -> u64 {
        1 << self.0
    }

    /// Every pocket of any wheel, as people list them: 0, 00, 1, 2, …
    pub(super) fn in_reading_order() -> impl Iterator<Item = Pocket> {
        [Pocket::ZERO, Pocket::DOUBLE_ZERO].into_iter().chain((1..=36).map(Pocket))
    }
}

impl fmt::Display for Pocket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Pocket::DOUBLE_ZERO => f.write_str("00"),
            Pocket(number) => number.fmt(f),
        }
    }
}

/// A wheel, with the layout and rules that go with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(serde::Serialize, serde::Deserialize)]
pub enum Wheel {
    /// The assignment's wheel: even is red, and a round is one bet on a number or a colour.
    #[default]
    Classic,
    /// The casino wheel with one zero.
    European,
    /// The casino wheel with 0 and 00.
    American,
    /// The European wheel with la partage: on 0, each even-money bet gets half its stake back,
    /// rounded down.
    French,
}

const CLASSIC: [Pocket; 37] = pockets([
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
    26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36,
]);
const EUROPEAN: [Pocket; 37] = pockets([
    0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20,
    14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
]);
// 37 stands for 00.
const AMERICAN: [Pocket; 38] = pockets([
    0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1, 37, 27, 10, 25, 29, 12,
    8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2,
]);
const CASINO_REDS: [u8; 18] = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

const fn pockets<const N: usize>(numbers: [u8; N]) -> [Pocket; N] {
    let mut pockets = [Pocket::ZERO; N];
    let mut i = 0;
    while i < N {
        pockets[i] = Pocket(numbers[i]);
        i += 1;
    }
    pockets
}

impl Wheel {
    /// Every wheel.
    pub const ALL: &'static [Wheel] =
        &[Wheel::Classic, Wheel::European, Wheel::American, Wheel::French];

    /// The pockets, clockwise from 0.
    pub fn pockets(self) -> &'static [Pocket] {
        match self {
            Wheel::Classic => &CLASSIC,
            Wheel::European | Wheel::French => &EUROPEAN,
            Wheel::American => &AMERICAN,
        }
    }

    /// The colour that this wheel gives a pocket.
    pub fn color(self, pocket: Pocket) -> Color {
        match (self, pocket.number()) {
            (Wheel::Classic, number) => determine_color(number),
            (_, 0) => Color::Green,
            (_, number) if CASINO_REDS.contains(&number) => Color::Red,
            _ => Color::Black,
        }
    }

    /// One spin: every pocket is equally likely.
    pub fn spin(self, generator: &mut Generator) -> Pocket {
        let pockets = self.pockets();
        pockets[generator.below(pockets.len() as u32) as usize]
    }

    /// Where the ball lands in a seed's game after `earlier` spins.
    pub(crate) fn spin_after(self, earlier: usize, seed: Seed) -> Pocket {
        let mut generator = seed.generator();
        for _ in 0..earlier {
            self.spin(&mut generator);
        }
        self.spin(&mut generator)
    }

    /// `17 black`, `00 green`.
    #[doc(hidden)]
    pub fn announce(self, pocket: Pocket) -> String {
        format!("{pocket} {}", self.color(pocket).keyword())
    }
}

impl Keyword for Wheel {
    const CHOICES: &'static [Self] = Wheel::ALL;

    fn keyword(self) -> &'static str {
        match self {
            Wheel::Classic => "classic",
            Wheel::European => "european",
            Wheel::American => "american",
            Wheel::French => "french",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Wheel::Classic => "Classic",
            Wheel::European => "European",
            Wheel::American => "American",
            Wheel::French => "French",
        }
    }
}

impl fmt::Display for Wheel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.label())
    }
}

#[cfg(test)]
mod tests {
    use test_support::assert_frequency;

    use super::*;

    #[test]
    fn classic_and_casino_wheels_colour_1_and_2_differently() {
        let colors = |wheel: Wheel| [0, 1, 2].map(|number| wheel.color(Pocket(number)));
        assert_eq!(colors(Wheel::Classic), [Color::Green, Color::Black, Color::Red]);
        assert_eq!(colors(Wheel::European), [Color::Green, Color::Red, Color::Black]);
        assert_eq!(colors(Wheel::American), [Color::Green, Color::Red, Color::Black]);
        assert_eq!(Wheel::American.announce(Pocket::DOUBLE_ZERO), "00 green");
    }

    #[test]
    fn casino_wheels_run_in_their_real_order() {
        let order = |wheel: Wheel| {
            wheel.pockets().iter().map(Pocket::to_string).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(
            order(Wheel::European),
            "0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26"
        );
        assert_eq!(
            order(Wheel::American),
            "0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2"
        );
    }

    #[test]
    fn neighbouring_pockets_differ_in_colour() {
        for &wheel in Wheel::ALL {
            for pair in wheel.pockets().windows(2) {
                assert_ne!(wheel.color(pair[0]), wheel.color(pair[1]), "{wheel} {pair:?}");
            }
        }
    }

    #[test]
    fn every_pocket_comes_up_equally_often() {
        for &wheel in Wheel::ALL {
            let mut generator = Seed(1).generator();
            let spins: Vec<_> = (0..40_000).map(|_| wheel.spin(&mut generator)).collect();
            for pocket in wheel.pockets() {
                let hits = spins.iter().filter(|spin| *spin == pocket).count();
                assert_frequency(hits, spins.len(), 1.0 / wheel.pockets().len() as f64);
            }
        }
    }
}

//! The felt's geometry, from which every bet and its place follow.
//!
//! The felt is a grid in which the lines between numbers are tracks of their own. A chip on a point
//! of the grid bets on every number that it touches, and the points that touch the same numbers
//! make up one spot.
//!
//! ```text
//! across
//!   9     0  |  3  |  6  | …  column 3
//!   8     0  +-----+-----+
//!   5-7   0  |  2  |  5  | …  column 2
//!   4     0  +-----+-----+
//!   3     0  |  1  |  4  | …  column 1
//!   2        +-----+-----+    streets and six-lines
//!   1           dozens
//!   0           even-money bets
//!         0  1  2  3  4  5 …  25        along
//! ```
//!
//! The middle column is three tracks wide because, on the American layout, 0 and 00 meet beside it.

use std::sync::LazyLock;

use super::{Bet, BetKind, Color, Outside, Pocket, Wheel};

const EVEN_MONEY: Tracks = Tracks::at(0);
const DOZENS: Tracks = Tracks::at(1);
const STREET_LINE: i8 = 2;
const COLUMNS: [Tracks; 3] = [Tracks::at(3), Tracks::new(5, 7), Tracks::at(9)];
pub(super) const NUMBERS_ACROSS: Tracks = Tracks::new(3, 9);
pub(super) const LAST_TRACK_ALONG: i8 = 24;
const RED: Outside = Outside::Color(Color::Red);
const BLACK: Outside = Outside::Color(Color::Black);

/// The tracks from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracks {
    pub first: i8,
    pub last: i8,
}

impl Tracks {
    pub(super) const fn new(first: i8, last: i8) -> Tracks {
        Tracks { first, last }
    }

    const fn at(track: i8) -> Tracks {
        Tracks::new(track, track)
    }

    /// The `part`th of `parts` equal runs of the twelve rows, without the lines around it.
    fn of_rows(part: i8, parts: i8) -> Tracks {
        let length = LAST_TRACK_ALONG / parts;
        Tracks::new(part * length + 2, (part + 1) * length)
    }

    fn around(track: i8) -> Tracks {
        Tracks::new(track - 1, track + 1)
    }

    pub(super) fn meets(self, other: Tracks) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub along: Tracks,
    pub across: Tracks,
}

/// A bet and the part of the felt that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub bet: Bet,
    pub area: Area,
}

impl Spot {
    /// Every spot on a wheel's felt.
    pub fn all(wheel: Wheel) -> &'static [Spot] {
        static CLASSIC: LazyLock<Vec<Spot>> = LazyLock::new(classic_spots);
        static EUROPEAN: LazyLock<Vec<Spot>> = LazyLock::new(|| casino_spots(Wheel::European));
        static AMERICAN: LazyLock<Vec<Spot>> = LazyLock::new(|| casino_spots(Wheel::American));
        static FRENCH: LazyLock<Vec<Spot>> = LazyLock::new(|| casino_spots(Wheel::French));
        match wheel {
            Wheel::Classic => &CLASSIC,
            Wheel::European => &EUROPEAN,
            Wheel::American => &AMERICAN,
            Wheel::French => &FRENCH,
        }
    }

    pub(crate) fn is_on_a_line(&self) -> bool {
        !matches!(self.bet.kind(), BetKind::Straight | BetKind::Outside(_))
    }

    /// Whether pointing at `bet` lights this spot: its own, or one of its numbers.
    pub fn is_lit_by(&self, bet: Bet) -> bool {
        self.bet == bet || self.bet.straight().is_some_and(|pocket| bet.covers(pocket))
    }
}

impl Bet {
    /// Every bet on a wheel's layout.
    pub fn all(wheel: Wheel) -> impl Iterator<Item = Bet> {
        Spot::all(wheel).iter().map(|spot| spot.bet)
    }

    /// The bet on one number, if the wheel has that pocket.
    pub fn number(wheel: Wheel, pocket: Pocket) -> Option<Bet> {
        Bet::all(wheel).find(|bet| bet.straight() == Some(pocket))
    }

    /// The bet on red or on black. There is none on green.
    pub fn color(wheel: Wheel, color: Color) -> Option<Bet> {
        Bet::all(wheel).find(|bet| bet.kind() == BetKind::Outside(Outside::Color(color)))
    }
}

fn classic_spots() -> Vec<Spot> {
    let mut spots = inside_spots(Wheel::Classic);
    spots.retain(|spot| !spot.is_on_a_line());
    spots.extend(row_of_spots(Wheel::Classic, EVEN_MONEY, &[RED, BLACK]));
    spots
}

fn casino_spots(wheel: Wheel) -> Vec<Spot> {
    let mut spots = inside_spots(wheel);
    for (column, across) in (1..).zip(COLUMNS) {
        let area = Area { along: Tracks::at(LAST_TRACK_ALONG + 1), across };
        spots.push(Spot { bet: Bet::outside(wheel, Outside::Column(column)), area });
    }
    let even_money = [Outside::Low, Outside::Even, RED, BLACK, Outside::Odd, Outside::High];
    spots.extend(row_of_spots(wheel, DOZENS, &[1, 2, 3].map(Outside::Dozen)));
    spots.extend(row_of_spots(wheel, EVEN_MONEY, &even_money));
    spots
}

/// Where a pocket's number is printed.
fn cell(wheel: Wheel, pocket: Pocket) -> Area {
    let number = pocket.number() as i8;
    let across = match (pocket, wheel) {
        (Pocket::ZERO, Wheel::American) => Tracks::new(3, 5),
        (Pocket::ZERO, _) => NUMBERS_ACROSS,
        (Pocket::DOUBLE_ZERO, _) => Tracks::new(7, 9),
        _ => COLUMNS[(number as usize - 1) % 3],
    };
    Area { along: Tracks::at((number + 2) / 3 * 2), across }
}

fn inside_spots(wheel: Wheel) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for along in 0..=LAST_TRACK_ALONG {
        // No street runs through the zeros.
        let first = if along == 0 { NUMBERS_ACROSS.first } else { STREET_LINE };
        for across in first..=NUMBERS_ACROSS.last {
            let reach = if across == STREET_LINE { NUMBERS_ACROSS } else { Tracks::around(across) };
            let touched = Bet::inside(wheel, |pocket| {
                let cell = cell(wheel, pocket);
                cell.along.meets(Tracks::around(along)) && cell.across.meets(reach)
            });
            let Some(bet) = touched else { continue };
            match spots.last_mut() {
                Some(spot) if spot.bet == bet => spot.area.across.last = across,
                _ => spots.push(Spot {
                    bet,
                    area: Area { along: Tracks::at(along), across: Tracks::at(across) },
                }),
            }
        }
    }
    spots
}

/// Outside bets that share the length of the felt equally.
fn row_of_spots(wheel: Wheel, across: Tracks, bets: &[Outside]) -> Vec<Spot> {
    let spot = |(part, &outside)| Spot {
        bet: Bet::outside(wheel, outside),
        area: Area { along: Tracks::of_rows(part, bets.len() as i8), across },
    };
    (0..).zip(bets).map(spot).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn names(wheel: Wheel) -> Vec<String> {
        Bet::all(wheel).map(|bet| bet.to_string()).collect()
    }

    #[test]
    fn each_layout_has_the_known_number_of_each_bet() {
        let census = |wheel| {
            let paying = |odds| Bet::all(wheel).filter(|bet| bet.payout() == odds).count();
            let distinct: HashSet<_> = Bet::all(wheel).map(Bet::code).collect();
            ([35, 17, 11, 8, 6, 5, 2, 1].map(paying), distinct.len())
        };
        assert_eq!(census(Wheel::Classic), ([37, 0, 0, 0, 0, 0, 0, 2], 39));
        assert_eq!(census(Wheel::European), ([37, 60, 14, 23, 0, 11, 6, 6], 157));
        assert_eq!(census(Wheel::French), census(Wheel::European));
        assert_eq!(census(Wheel::American), ([38, 62, 15, 22, 1, 11, 6, 6], 161));
    }

    #[test]
    fn the_zeros_have_their_own_bets() {
        let on_zeros = |wheel| {
            let mut names = names(wheel);
            names.retain(|name| name.contains(" 0"));
            names.sort();
            names.join(", ")
        };
        assert_eq!(
            on_zeros(Wheel::European),
            "First four 0 1 2 3, Split 0 1, Split 0 2, Split 0 3, Trio 0 1 2, Trio 0 2 3"
        );
        assert_eq!(
            on_zeros(Wheel::American),
            "Five-number 0 00 1 2 3, Split 0 00, Split 0 1, Split 0 2, Split 00 2, Split 00 3, \
             Trio 0 00 2, Trio 0 1 2, Trio 00 2 3"
        );
    }

    #[test]
    fn line_bets_join_numbers_that_are_neighbours() {
        for wheel in [Wheel::European, Wheel::American] {
            let names = names(wheel);
            let has = |name: &str, first: u8, offsets: &[u8]| {
                let numbers: Vec<_> =
                    offsets.iter().map(|offset| (first + offset).to_string()).collect();
                names.contains(&format!("{name} {}", numbers.join(" ")))
            };
            for n in 1..=36 {
                assert_eq!(has("Split", n, &[0, 1]), n % 3 != 0);
                assert_eq!(has("Split", n, &[0, 3]), n <= 33);
                assert_eq!(has("Street", n, &[0, 1, 2]), n % 3 == 1);
                assert_eq!(has("Corner", n, &[0, 1, 3, 4]), n % 3 != 0 && n <= 33);
                assert_eq!(has("Six-line", n, &[0, 1, 2, 3, 4, 5]), n % 3 == 1 && n <= 33);
            }
        }
    }

    #[test]
    fn no_two_spots_overlap() {
        for &wheel in Wheel::ALL {
            let spots = Spot::all(wheel);
            for (i, a) in spots.iter().enumerate() {
                for b in &spots[..i] {
                    let overlap =
                        a.area.along.meets(b.area.along) && a.area.across.meets(b.area.across);
                    assert!(!overlap, "{} and {}", a.bet, b.bet);
                }
            }
        }
    }
}

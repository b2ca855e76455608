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

use std::sync::OnceLock;

use super::{Bet, Color, Kind, Pocket, Wheel};

const EVEN_MONEY: Span = Span::at(0);
const DOZENS: Span = Span::at(1);
const STREET_LINE: i8 = 2;
const COLUMNS: [Span; 3] = [Span::at(3), Span(5, 7), Span::at(9)];
const ALL_COLUMNS: Span = Span(3, 9);
const LAST_ROW: i8 = 24;

/// The tracks from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span(pub i8, pub i8);

impl Span {
    const fn at(track: i8) -> Span {
        Span(track, track)
    }

    /// The `part`th of `parts` equal runs of the twelve rows, without the lines around it.
    fn of_rows(part: i8, parts: i8) -> Span {
        let length = LAST_ROW / parts;
        Span(part * length + 2, (part + 1) * length)
    }

    fn around(track: i8) -> Span {
        Span(track - 1, track + 1)
    }

    fn meets(self, other: Span) -> bool {
        self.0 <= other.1 && other.0 <= self.1
    }

    /// Twice the middle, which keeps it whole.
    fn middle(self) -> i8 {
        self.0 + self.1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub along: Span,
    pub across: Span,
}

/// A bet and the part of the felt that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub bet: Bet,
    pub area: Area,
}

/// A way to move over the felt: `Along(1)` is towards 36, `Across(1)` towards the third column.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Heading {
    Along(i8),
    Across(i8),
}

pub(crate) struct Layout(Vec<Spot>);

impl Layout {
    pub fn of(wheel: Wheel) -> &'static Layout {
        static LAYOUTS: [OnceLock<Layout>; Wheel::ALL.len()] = [const { OnceLock::new() }; _];
        LAYOUTS[wheel as usize].get_or_init(|| {
            let mut spots = inside_spots(wheel);
            if wheel == Wheel::Classic {
                spots.retain(|spot| spot.bet.straight().is_some());
            }
            spots.extend(outside_spots(wheel));
            Layout(spots)
        })
    }

    pub fn spots(&self) -> &[Spot] {
        &self.0
    }

    /// The index of the nearest spot that lies that way from spot `from`. With `skip_lines`, bets
    /// on the lines between numbers are passed over.
    pub fn next(&self, from: usize, heading: Heading, skip_lines: bool) -> Option<usize> {
        let turned = |area: Area| match heading {
            Heading::Along(sign) => (area.along, area.across, sign),
            Heading::Across(sign) => (area.across, area.along, sign),
        };
        let (path, lane, sign) = turned(self.0[from].area);
        let candidates = self.0.iter().enumerate().filter_map(|(index, spot)| {
            let (its_path, its_lane, _) = turned(spot.area);
            let gap = if sign > 0 { its_path.0 - path.1 } else { path.0 - its_path.1 };
            let is_skipped = skip_lines && spot.is_on_a_line();
            // Off a line between two dozens, say, nothing lies dead ahead.
            let is_aside = !its_lane.meets(lane);
            let is_near = its_lane.meets(Span(lane.0 - 1, lane.1 + 1));
            let drift = (its_lane.middle() - lane.middle()).abs();
            (gap > 0 && is_near && !is_skipped).then_some((is_aside, gap, drift, index))
        });
        candidates.min().map(|(.., index)| index)
    }
}

impl Spot {
    pub fn is_on_a_line(&self) -> bool {
        self.bet.kind() == Kind::Inside && self.bet.straight().is_none()
    }
}

/// Where a pocket's number is printed.
fn cell(wheel: Wheel, pocket: Pocket) -> Area {
    let number = pocket.number() as i8;
    let across = match (pocket, wheel) {
        (Pocket::ZERO, Wheel::American) => Span(3, 5),
        (Pocket::ZERO, _) => ALL_COLUMNS,
        (Pocket::DOUBLE_ZERO, _) => Span(7, 9),
        _ => COLUMNS[(number as usize - 1) % 3],
    };
    Area { along: Span::at((number + 2) / 3 * 2), across }
}

fn inside_spots(wheel: Wheel) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for along in 0..=LAST_ROW {
        // No street runs through the zeros.
        let first = if along == 0 { ALL_COLUMNS.0 } else { STREET_LINE };
        for across in first..=ALL_COLUMNS.1 {
            let reach = if across == STREET_LINE { ALL_COLUMNS } else { Span::around(across) };
            let touched = Bet::new(wheel, Kind::Inside, |pocket| {
                let cell = cell(wheel, pocket);
                cell.along.meets(Span::around(along)) && cell.across.meets(reach)
            });
            let Some(bet) = touched else { continue };
            match spots.last_mut() {
                Some(spot) if spot.bet == bet => spot.area.across.1 = across,
                _ => spots.push(Spot {
                    bet,
                    area: Area { along: Span::at(along), across: Span::at(across) },
                }),
            }
        }
    }
    spots
}

fn outside_spots(wheel: Wheel) -> Vec<Spot> {
    let (red, black) = (Kind::Color(Color::Red), Kind::Color(Color::Black));
    let mut places = Vec::new();
    let even_money: &[Kind] = if wheel == Wheel::Classic {
        &[red, black]
    } else {
        for (n, across) in (1..).zip(COLUMNS) {
            places.push((Kind::Column(n), Area { along: Span::at(LAST_ROW + 1), across }));
        }
        for n in 1..=3 {
            places.push((
                Kind::Dozen(n),
                Area { along: Span::of_rows(n as i8 - 1, 3), across: DOZENS },
            ));
        }
        &[Kind::Low, Kind::Even, red, black, Kind::Odd, Kind::High]
    };
    for (part, &kind) in (0..).zip(even_money) {
        let along = Span::of_rows(part, even_money.len() as i8);
        places.push((kind, Area { along, across: EVEN_MONEY }));
    }

    let spot = |(kind, area): (Kind, Area)| {
        let bet = Bet::new(wheel, kind, |pocket| match (kind, pocket.number()) {
            (_, 0) | (Kind::Inside, _) => false,
            (Kind::Column(_), _) => cell(wheel, pocket).across.meets(area.across),
            (Kind::Dozen(_), _) => cell(wheel, pocket).along.meets(area.along),
            (Kind::Color(color), _) => wheel.color(pocket) == color,
            (Kind::Even, number) => number % 2 == 0,
            (Kind::Odd, number) => number % 2 == 1,
            (Kind::Low, number) => number <= 18,
            (Kind::High, number) => number > 18,
        })?;
        Some(Spot { bet, area })
    };
    places.into_iter().filter_map(spot).collect()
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
            let spots = Layout::of(wheel).spots();
            for (i, a) in spots.iter().enumerate() {
                for b in &spots[..i] {
                    let overlap =
                        a.area.along.meets(b.area.along) && a.area.across.meets(b.area.across);
                    assert!(!overlap, "{} and {}", a.bet, b.bet);
                }
            }
        }
    }

    #[test]
    fn arrows_lead_from_every_spot_to_every_other() {
        let headings =
            [Heading::Along(1), Heading::Along(-1), Heading::Across(1), Heading::Across(-1)];
        for &wheel in Wheel::ALL {
            let layout = Layout::of(wheel);
            let exits: Vec<Vec<_>> = (0..layout.spots().len())
                .map(|from| headings.iter().filter_map(|&h| layout.next(from, h, false)).collect())
                .collect();
            for start in 0..exits.len() {
                let (mut reached, mut waiting) = (HashSet::from([start]), vec![start]);
                while let Some(from) = waiting.pop() {
                    waiting.extend(exits[from].iter().filter(|&&next| reached.insert(next)));
                }
                assert_eq!(reached.len(), exits.len(), "{wheel}");
            }
        }
    }

    #[test]
    fn an_arrow_moves_to_the_line_and_with_shift_to_the_number() {
        let names = names(Wheel::European);
        let from = names.iter().position(|name| name == "17 black").unwrap();
        let to =
            |skip| &names[Layout::of(Wheel::European).next(from, Heading::Along(1), skip).unwrap()];
        assert_eq!([to(false), to(true)], ["Split 17 20", "20 black"]);
    }
}

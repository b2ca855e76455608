//! Where each spot goes on the screen. A wide felt lies flat. A narrow one is folded in two, with
//! 19 to 36 under 0 to 18, which leaves every bet a target of its own on a phone.

use std::fmt;

use super::{
    BetKind, Outside,
    layout::{Area, LAST_TRACK_ALONG, NUMBERS_ACROSS, Spot, Tracks},
};

/// The last track of the upper half.
const FOLD: i8 = LAST_TRACK_ALONG / 2;
/// The rows of one half: its numbers, the lines between them and the street line.
const ROWS_A_HALF: i8 = 8;

/// The columns and rows of the racetrack, lying flat and upright. Each has 38 cells round its edge.
const TRACK_SHAPES: [(i8, i8); 2] = [(17, 4), (9, 12)];

/// Rows from the top and columns from the left, from 0. It displays as CSS's `grid-area`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridArea {
    rows: Tracks,
    columns: Tracks,
}

impl GridArea {
    pub fn flat(spot: Spot) -> GridArea {
        let Area { along, across } = spot.area;
        GridArea {
            rows: Tracks::new(
                NUMBERS_ACROSS.last - across.last,
                NUMBERS_ACROSS.last - across.first,
            ),
            columns: along,
        }
    }

    pub fn folded(spot: Spot) -> GridArea {
        let flat = GridArea::flat(spot);
        let Tracks { first, last } = flat.columns;
        let rows = Tracks::new(flat.rows.first + ROWS_A_HALF, flat.rows.last + ROWS_A_HALF);
        match spot.bet.kind() {
            // The dozens and the even-money bets go under both halves, at half their length.
            BetKind::Outside(outside) if !matches!(outside, Outside::Column(_)) => {
                GridArea { rows, columns: Tracks::new(first / 2 + 1, last / 2) }
            }
            _ if first > FOLD => GridArea { rows, columns: Tracks::new(first - FOLD, last - FOLD) },
            _ => flat,
        }
    }

    /// Where a wheel's pocket goes on the flat racetrack, and on the upright one. They run clockwise
    /// from the middle of the left side, where a lone zero takes two cells.
    pub fn on_track(place: usize, pockets: usize) -> (GridArea, GridArea) {
        let [flat, upright] = TRACK_SHAPES.map(|(columns, rows)| {
            let spare = 2 * (columns + rows - 2) - pockets as i8;
            let (row, column) = round_the_edge(place as i8 + spare, columns, rows);
            let last_row = if place == 0 { row + spare } else { row };
            GridArea { rows: Tracks::new(row, last_row), columns: Tracks::new(column, column) }
        });
        (flat, upright)
    }

    /// Whether it lies along the top edge, where there is no line above it.
    pub fn is_topmost(self) -> bool {
        self.rows.first == 0
    }
}

/// The row and column that are `steps` clockwise from the cell under the middle of the left side.
fn round_the_edge(steps: i8, columns: i8, rows: i8) -> (i8, i8) {
    let right = columns - 1;
    let bottom = rows - 1;
    let from_corner = (steps - rows / 2).rem_euclid(2 * (right + bottom));
    match from_corner {
        along if along <= right => (0, along),
        along if along <= right + bottom => (along - right, right),
        along if along <= 2 * right + bottom => (bottom, 2 * right + bottom - along),
        along => (2 * (right + bottom) - along, 0),
    }
}

impl fmt::Display for GridArea {
    /// Grid lines count from 1, and an area ends at the line after its last track.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let GridArea { rows, columns } = self;
        write!(f, "{}/{}/{}/{}", rows.first + 1, columns.first + 1, rows.last + 2, columns.last + 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roulette::Wheel;

    #[test]
    fn folding_makes_the_felt_half_as_wide_and_no_two_spots_overlap() {
        for &wheel in Wheel::ALL {
            let areas: Vec<_> =
                Spot::all(wheel).iter().map(|&spot| GridArea::folded(spot)).collect();
            for (index, area) in areas.iter().enumerate() {
                assert!(area.columns.first <= area.columns.last && area.columns.last <= FOLD + 1);
                let overlaps = |other: &GridArea| {
                    other.rows.meets(area.rows) && other.columns.meets(area.columns)
                };
                assert!(!areas[..index].iter().any(overlaps), "{wheel} {area}");
            }
        }
    }

    #[test]
    fn neighbours_on_the_wheel_touch_on_the_racetrack() {
        let gap = |a: Tracks, b: Tracks| (a.first - b.last).max(b.first - a.last).max(0);
        for pockets in [37, 38] {
            for place in 0..pockets {
                let [this, next] =
                    [place, (place + 1) % pockets].map(|place| GridArea::on_track(place, pockets));
                for (a, b) in [(this.0, next.0), (this.1, next.1)] {
                    assert_eq!(gap(a.rows, b.rows) + gap(a.columns, b.columns), 1, "{a} {b}");
                }
            }
        }
    }
}

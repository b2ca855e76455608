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

/// Rows from the top and columns from the left, from 0. It displays as CSS's `grid-area`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GridArea {
    rows: Tracks,
    columns: Tracks,
}

impl GridArea {
    pub(crate) fn flat(spot: Spot) -> GridArea {
        let Area { along, across } = spot.area;
        GridArea {
            rows: Tracks::new(
                NUMBERS_ACROSS.last - across.last,
                NUMBERS_ACROSS.last - across.first,
            ),
            columns: along,
        }
    }

    pub(crate) fn folded(spot: Spot) -> GridArea {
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

    /// Whether it lies along the top edge, where there is no line above it.
    pub(crate) fn is_topmost(self) -> bool {
        self.rows.first == 0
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
}

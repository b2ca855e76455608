//! Moving over the felt by keyboard.

use super::{
    BetKind, Outside,
    layout::{Area, Spot, Tracks},
};

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    TowardsZero,
    Towards36,
    TowardsFirstColumn,
    TowardsThirdColumn,
}

impl Direction {
    /// An area's tracks in the line of travel, and those at right angles to it.
    fn path_and_lane(self, area: Area) -> (Tracks, Tracks) {
        match self {
            Direction::TowardsZero | Direction::Towards36 => (area.along, area.across),
            _ => (area.across, area.along),
        }
    }

    /// How far ahead `to` lies. It is 0 or less for tracks that are level or behind.
    fn gap(self, from: Tracks, to: Tracks) -> i8 {
        match self {
            Direction::Towards36 | Direction::TowardsThirdColumn => to.first - from.last,
            _ => from.first - to.last,
        }
    }
}

/// The index of the nearest spot that lies that way from spot `from`. With `skip_lines`, bets on
/// the lines between numbers are passed over.
pub fn neighbour(
    spots: &[Spot],
    from: usize,
    direction: Direction,
    skip_lines: bool,
) -> Option<usize> {
    let (path, lane) = direction.path_and_lane(spots[from].area);
    let mut candidates = Vec::new();
    for (index, spot) in spots.iter().enumerate() {
        let (its_path, its_lane) = direction.path_and_lane(spot.area);
        let gap = direction.gap(path, its_path);
        let is_near = its_lane.meets(Tracks::new(lane.first - 1, lane.last + 1));
        if gap > 0 && is_near && !(skip_lines && spot.is_on_a_line()) {
            // Off a line between two dozens, say, nothing lies dead ahead.
            let is_aside = !its_lane.meets(lane);
            let drift = (its_lane.first + its_lane.last).abs_diff(lane.first + lane.last);
            candidates.push((is_aside, gap, drift, index));
        }
    }
    candidates.into_iter().min().map(|(.., index)| index)
}

/// The index of the bet on red.
pub fn first_color(spots: &[Spot]) -> Option<usize> {
    spots.iter().position(|spot| matches!(spot.bet.kind(), BetKind::Outside(Outside::Color(_))))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{Direction::*, *};
    use crate::roulette::Wheel;

    #[test]
    fn arrows_lead_from_every_spot_to_every_other() {
        let directions = [TowardsZero, Towards36, TowardsFirstColumn, TowardsThirdColumn];
        for &wheel in Wheel::ALL {
            let spots = Spot::all(wheel);
            let exits: Vec<Vec<_>> = (0..spots.len())
                .map(|from| {
                    directions
                        .iter()
                        .filter_map(|&way| neighbour(spots, from, way, false))
                        .collect()
                })
                .collect();
            for start in 0..exits.len() {
                let mut reached = HashSet::from([start]);
                let mut waiting = vec![start];
                while let Some(from) = waiting.pop() {
                    waiting.extend(exits[from].iter().filter(|&&next| reached.insert(next)));
                }
                assert_eq!(reached.len(), exits.len(), "{wheel}");
            }
        }
    }

    #[test]
    fn an_arrow_moves_to_the_line_and_with_shift_to_the_number() {
        let spots = Spot::all(Wheel::European);
        let from = spots.iter().position(|spot| spot.bet.to_string() == "17 black").unwrap();
        let to = |skip| spots[neighbour(spots, from, Towards36, skip).unwrap()].bet.to_string();
        assert_eq!([to(false), to(true)], ["Split 17 20", "20 black"]);
    }
}

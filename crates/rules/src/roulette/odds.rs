//! What bets can do before a spin, and what luck did over a game.

use super::{Bets, Game, Wheel};

/// The outlook for one spin, from settling the bets against every pocket.
#[derive(Debug, PartialEq)]
pub struct Odds {
    pub pockets: usize,
    pub pockets_ahead: usize,
    pub best: i64,
    pub worst: i64,
    pub expected_cost: f64,
}

impl Odds {
    pub fn of(bets: &Bets, wheel: Wheel) -> Odds {
        let nets: Vec<i64> = wheel.pockets().iter().map(|&pocket| bets.net(pocket)).collect();
        Odds {
            pockets: nets.len(),
            pockets_ahead: nets.iter().filter(|net| **net > 0).count(),
            best: nets.iter().copied().fold(i64::MIN, i64::max),
            worst: nets.iter().copied().fold(i64::MAX, i64::min),
            expected_cost: -bets.net_over_wheel() as f64 / nets.len() as f64,
        }
    }

    pub fn chance_ahead(&self) -> f64 {
        self.pockets_ahead as f64 / self.pockets as f64
    }
}

/// Each result that a spin can have, best first, with the number of pockets that give it.
pub fn results(bets: &Bets, wheel: Wheel) -> Vec<(i64, usize)> {
    let mut results: Vec<(i64, usize)> = Vec::new();
    for net in wheel.pockets().iter().map(|&pocket| bets.net(pocket)) {
        match results.binary_search_by(|(other, _)| net.cmp(other)) {
            Ok(alike) => results[alike].1 += 1,
            Err(place) => results.insert(place, (net, 1)),
        }
    }
    results
}

/// A game's result in two parts: `result = house_edge + luck`.
#[derive(Debug, PartialEq)]
pub struct Reckoning {
    pub staked: u64,
    pub result: f64,
    pub house_edge: f64,
    pub luck: f64,
}

impl Reckoning {
    pub fn of(game: &Game) -> Reckoning {
        let start = game.opening().bank as f64;
        let result = game.chips() as f64 - start;
        let house_edge = game.expected_chips_after(game.rounds().len()) - start;
        let staked = game.rounds().iter().map(|round| round.bets.total()).sum();
        Reckoning { staked, result, house_edge, luck: result - house_edge }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roulette::game::tests::{bets, played};

    #[test]
    fn breaking_even_is_not_coming_out_ahead() {
        let hedged = bets(Wheel::American, &[("red", 19), ("black", 19)]);
        let expected =
            Odds { pockets: 38, pockets_ahead: 0, best: 0, worst: -38, expected_cost: 2.0 };
        assert_eq!(Odds::of(&hedged, Wheel::American), expected);
    }

    #[test]
    fn overlapping_bets_are_weighed_pocket_by_pocket() {
        let placed = bets(Wheel::European, &[("red", 35), ("17", 2)]);
        let expected =
            Odds { pockets: 37, pockets_ahead: 19, best: 35, worst: -37, expected_cost: 1.0 };
        assert_eq!(Odds::of(&placed, Wheel::European), expected);
    }

    #[test]
    fn luck_is_what_the_house_edge_does_not_explain() {
        let game = played(Wheel::European, &[("red", 37, 1)]);
        assert_eq!(
            Reckoning::of(&game),
            Reckoning { staked: 37, result: 37.0, house_edge: -1.0, luck: 38.0 }
        );
    }
}

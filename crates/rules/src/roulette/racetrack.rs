//! The racetrack's calls. Each is a set of ordinary bets on a stretch of the wheel.

use std::{fmt, ops::RangeInclusive};

use text::counted;

use super::{Bet, Bets, Pocket, Wheel, notation};

/// How many numbers on each side a bet on neighbours may take.
pub const REACHES: RangeInclusive<usize> = 1..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    JeuZero,
    Voisins,
    Orphelins,
    Tiers,
    /// A number, and this many on each side of it.
    Neighbours(Pocket, usize),
}

impl Call {
    /// The calls with names, from 0 outwards. They follow the order of the single-zero wheel.
    pub fn named_on(wheel: Wheel) -> &'static [Call] {
        match wheel {
            Wheel::European | Wheel::French => {
                &[Call::JeuZero, Call::Voisins, Call::Orphelins, Call::Tiers]
            }
            Wheel::Classic | Wheel::American => &[],
        }
    }

    /// Whether one of its bets is in no other call, and so shows how much was put on this one.
    pub(crate) fn has_a_bet_of_its_own(self) -> bool {
        !matches!(self, Call::Neighbours(..))
    }

    /// Its bets, for a chip of 1. There are none if the wheel does not have this call.
    pub fn bets(self, wheel: Wheel) -> Bets {
        let layout = match self {
            Call::Neighbours(middle, reach) => return neighbours(wheel, middle, reach),
            _ if !Call::named_on(wheel).contains(&self) => return Bets::default(),
            Call::JeuZero => "26.0-3.12-15.32-35",
            Call::Voisins => "0-2-3:2.25-26-28-29:2.4-7.12-15.18-21.19-22.32-35",
            Call::Orphelins => "1.6-9.14-17.17-20.31-34",
            Call::Tiers => "5-8.10-11.13-16.23-24.27-30.33-36",
        };
        notation::read(layout, wheel).expect("the single-zero felt has these bets")
    }
}

fn neighbours(wheel: Wheel, middle: Pocket, reach: usize) -> Bets {
    let pockets = wheel.pockets();
    let Some(place) = pockets.iter().position(|&pocket| pocket == middle) else {
        return Bets::default();
    };
    let stretch = pockets.iter().cycle().skip(place + pockets.len() - reach).take(2 * reach + 1);
    stretch.filter_map(|&pocket| Some((Bet::number(wheel, pocket)?, 1))).collect()
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Call::JeuZero => f.write_str("Jeu zéro"),
            Call::Voisins => f.write_str("Voisins du zéro"),
            Call::Orphelins => f.write_str("Orphelins"),
            Call::Tiers => f.write_str("Tiers"),
            Call::Neighbours(middle, reach) => {
                write!(f, "{middle} and {} each side", counted(reach, "neighbour"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covered(call: Call, wheel: Wheel) -> String {
        let bets = call.bets(wheel);
        let pockets = wheel.pockets().iter().filter(|&&pocket| bets.covers(pocket));
        pockets.map(Pocket::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_call_has_its_chips_and_its_stretch_of_the_wheel() {
        for wheel in [Wheel::European, Wheel::French] {
            for (call, chips, numbers) in [
                (Call::JeuZero, 4, "0 32 15 12 35 3 26"),
                (Call::Voisins, 9, "0 32 15 19 4 21 2 25 22 18 29 7 28 12 35 3 26"),
                (Call::Orphelins, 5, "17 34 6 1 20 14 31 9"),
                (Call::Tiers, 6, "27 13 36 11 30 8 23 10 5 24 16 33"),
            ] {
                assert_eq!(
                    (call.bets(wheel).total(), covered(call, wheel)),
                    (chips, numbers.into())
                );
            }
        }
        assert!(Call::Voisins.bets(Wheel::American).is_empty());
    }

    #[test]
    fn neighbours_go_round_past_zero() {
        assert_eq!(covered(Call::Neighbours(Pocket::ZERO, 2), Wheel::European), "0 32 15 3 26");
        assert_eq!(covered(Call::Neighbours(Pocket::DOUBLE_ZERO, 1), Wheel::American), "1 00 27");
        assert_eq!(Call::Neighbours(Pocket::ZERO, 4).bets(Wheel::American).total(), 9);
    }
}

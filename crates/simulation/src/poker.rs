//! The ten kinds of five-card hand.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PokerHand {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
}

impl PokerHand {
    pub const ALL: [PokerHand; 10] = {
        use PokerHand::*;
        [
            HighCard,
            Pair,
            TwoPair,
            ThreeOfAKind,
            Straight,
            Flush,
            FullHouse,
            FourOfAKind,
            StraightFlush,
            RoyalFlush,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            PokerHand::HighCard => "High card",
            PokerHand::Pair => "One pair",
            PokerHand::TwoPair => "Two pair",
            PokerHand::ThreeOfAKind => "Three of a kind",
            PokerHand::Straight => "Straight",
            PokerHand::Flush => "Flush",
            PokerHand::FullHouse => "Full house",
            PokerHand::FourOfAKind => "Four of a kind",
            PokerHand::StraightFlush => "Straight flush",
            PokerHand::RoyalFlush => "Royal flush",
        }
    }

    /// The number that a tally counts this kind under: its place in [`ALL`](Self::ALL).
    #[inline]
    pub fn outcome(self) -> usize {
        self as usize
    }

    /// The kind of a hand whose cards are given by their places in a sorted pack.
    #[inline]
    pub fn of(faces: [u8; 5]) -> PokerHand {
        const TEN_TO_ACE: u32 = 0b1_1110_0000_0001;
        let mut ranks = 0_u32;
        let mut suits = 0_u32;
        let mut counts = 0_u64;
        let mut pairs = 0;
        for face in faces {
            let rank = face % 13;
            ranks |= 1 << rank;
            suits |= 1 << (face / 13);
            // Four bits a rank. Each earlier card of this rank makes a pair with this one.
            pairs += counts >> (4 * rank) & 0xf;
            counts += 1 << (4 * rank);
        }
        let is_straight = ranks >> ranks.trailing_zeros() == 0b11111 || ranks == TEN_TO_ACE;
        match (is_straight, suits.is_power_of_two()) {
            (true, true) if ranks == TEN_TO_ACE => PokerHand::RoyalFlush,
            (true, true) => PokerHand::StraightFlush,
            (true, false) => PokerHand::Straight,
            (false, true) => PokerHand::Flush,
            (false, false) => match pairs {
                0 => PokerHand::HighCard,
                1 => PokerHand::Pair,
                2 => PokerHand::TwoPair,
                3 => PokerHand::ThreeOfAKind,
                4 => PokerHand::FullHouse,
                _ => PokerHand::FourOfAKind,
            },
        }
    }

    /// How many of all the possible hands are of each kind, by dealing every one.
    pub(crate) fn census() -> [u64; PokerHand::ALL.len()] {
        let mut counts = [0; _];
        for a in 0..52 {
            for b in 0..a {
                for c in 0..b {
                    for d in 0..c {
                        for e in 0..d {
                            counts[PokerHand::of([a, b, c, d, e]).outcome()] += 1;
                        }
                    }
                }
            }
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_census_gives_the_known_counts() {
        assert_eq!(
            super::PokerHand::census(),
            [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]
        );
    }
}

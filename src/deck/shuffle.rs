//! The deck's shuffle, whole or swap by swap.

use super::Card;
use crate::random::Generator;

/// Fisher-Yates: from the bottom up, each place swaps with itself or a random place above it.
#[inline]
pub(crate) fn fisher_yates<T>(cards: &mut [T], generator: &mut Generator) {
    for (place, chosen) in swaps(cards.len(), generator) {
        cards.swap(place, chosen);
    }
}

#[inline]
fn swaps(count: usize, generator: &mut Generator) -> impl Iterator<Item = (usize, usize)> {
    (1..count).rev().map(|place| (place, generator.below(place as u32 + 1) as usize))
}

/// One shuffle, kept so that it can be watched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recording {
    before: Vec<Card>,
    pub swaps: Vec<(usize, usize)>,
}

impl Recording {
    /// The shuffle that `generator` is about to give these cards.
    pub fn new(before: Vec<Card>, generator: &Generator) -> Recording {
        Recording { swaps: swaps(before.len(), &mut generator.clone()).collect(), before }
    }

    pub fn order_after(&self, swaps: usize) -> Vec<Card> {
        let mut cards = self.before.clone();
        for &(place, chosen) in &self.swaps[..swaps] {
            cards.swap(place, chosen);
        }
        cards
    }

    pub fn sentence(&self, swaps: usize) -> String {
        let Some(&(place, chosen)) = self.swaps[..swaps].last() else {
            return "From the bottom up, each place swaps with a place picked at random, itself included.".into();
        };
        let cards = self.order_after(swaps);
        let (number, settled) = (place + 1, cards[place]);
        let pick = format!("Place {number} picks {} from 1 to {number}", chosen + 1);
        if place == chosen {
            format!("{pick}, so {settled} stays, and is settled.")
        } else {
            format!("{pick}, so {} swaps with {settled}, which is now settled.", cards[chosen])
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{deck::Deck, random::Seed, testing::assert_frequency};

    #[test]
    fn every_order_is_equally_likely() {
        for (count, orders) in [(2, 2), (3, 6), (4, 24)] {
            let (mut generator, mut seen) = (Seed(1).generator(), HashMap::new());
            for _ in 0..24_000 {
                let mut deck = Deck::new();
                deck.deal(52 - count).unwrap();
                deck.shuffle(&mut generator);
                *seen.entry(deck.cards().to_vec()).or_insert(0) += 1;
            }
            assert_eq!(seen.len(), orders);
            for &hits in seen.values() {
                assert_frequency(hits, 24_000, 1.0 / orders as f64);
            }
        }
    }

    #[test]
    fn a_recording_ends_in_the_order_that_shuffle_gives() {
        let (mut deck, mut generator) = (Deck::new(), Seed(5).generator());
        let recording = Recording::new(deck.cards().to_vec(), &generator);
        assert_eq!(recording.order_after(0), deck.cards());
        deck.shuffle(&mut generator);
        assert_eq!(recording.order_after(51), deck.cards());
    }
}

//! The deck's shuffle, whole or swap by swap, and two worse ones to compare it with.

use super::{Card, call::MOST_CARDS};
use crate::random::Generator;

/// Fisher-Yates: from the bottom up, each place swaps with itself or a random place above it.
#[inline]
pub(crate) fn fisher_yates<T>(cards: &mut [T], generator: &mut Generator) {
    each_swap(cards.len(), generator, |place, chosen| cards.swap(place, chosen));
}

#[inline]
fn each_swap(mut unsettled: usize, generator: &mut Generator, mut swap: impl FnMut(usize, usize)) {
    if unsettled > 1 {
        generator.draw_until_none(unsettled as u32, |chosen| {
            unsettled -= 1;
            swap(unsettled, chosen as usize);
            (unsettled > 1).then_some(unsettled as u32)
        });
    }
}

/// The tempting mistake: each place in turn swaps with any place of the whole deck. `pick` gives a
/// number below its argument, so that every path can be counted as well as sampled.
#[inline]
pub(crate) fn naive<T>(cards: &mut [T], mut pick: impl FnMut(u32) -> u32) {
    for place in 0..cards.len() {
        cards.swap(place, pick(cards.len() as u32) as usize);
    }
}

/// One Gilbert-Shannon-Reeds riffle, with `packets` as room to work in.
///
/// A binomial cut, with cards dropped in proportion to the packets' sizes, is the same as tossing a
/// coin for each place to say which packet fills it.
#[inline]
pub(crate) fn riffle<T: Copy>(cards: &mut [T], packets: &mut Vec<T>, generator: &mut Generator) {
    let mut tosses = [0; MOST_CARDS.div_ceil(64)];
    for (word, places) in tosses.iter_mut().zip(cards.chunks(64)) {
        *word = generator.bits() >> (64 - places.len());
    }
    let cut = cards.len() - tosses.iter().map(|word| word.count_ones() as usize).sum::<usize>();
    packets.clear();
    packets.extend_from_slice(cards);
    let mut from_lower = 0;
    for (place, card) in cards.iter_mut().enumerate() {
        let toss = (tosses[place / 64] >> (place % 64) & 1) as usize;
        *card = packets[if toss == 1 { cut + from_lower } else { place - from_lower }];
        from_lower += toss;
    }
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
        let mut swaps = Vec::new();
        each_swap(before.len(), &mut generator.clone(), |place, chosen| {
            swaps.push((place, chosen))
        });
        Recording { before, swaps }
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

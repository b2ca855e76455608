//! Two shuffles that favour some orders, to compare the deck's own with.

use super::Card;
use crate::random::Generator;

pub(crate) const MOST_PACKS: u8 = 8;
/// The most cards that are ever shuffled together.
pub(crate) const MOST_CARDS: usize = MOST_PACKS as usize * Card::FACES;

/// The tempting mistake: each place in turn swaps with any place of the whole deck. `pick` gives a
/// number below its argument, so that every path can be counted as well as sampled.
#[inline]
pub fn naive<T>(cards: &mut [T], mut pick: impl FnMut(u32) -> u32) {
    for place in 0..cards.len() {
        cards.swap(place, pick(cards.len() as u32) as usize);
    }
}

/// One Gilbert-Shannon-Reeds riffle, with `packets` as room to work in.
///
/// A binomial cut, with cards dropped in proportion to the packets' sizes, is the same as tossing a
/// coin for each place to say which packet fills it.
#[inline]
pub fn riffle<T: Copy>(cards: &mut [T], packets: &mut Vec<T>, generator: &mut Generator) {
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

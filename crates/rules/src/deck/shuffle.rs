//! The deck's shuffle.

use crate::random::Generator;

/// Fisher-Yates: from the bottom up, each place swaps with itself or a random place above it.
#[inline]
pub fn fisher_yates<T>(cards: &mut [T], generator: &mut Generator) {
    each_swap(cards.len(), generator, |place, chosen| cards.swap(place, chosen));
}

#[inline]
pub(super) fn each_swap(
    mut unsettled: usize,
    generator: &mut Generator,
    mut swap: impl FnMut(usize, usize),
) {
    if unsettled > 1 {
        generator.draw_until_none(unsettled as u32, |chosen| {
            unsettled -= 1;
            swap(unsettled, chosen as usize);
            (unsettled > 1).then_some(unsettled as u32)
        });
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use test_support::assert_frequency;

    use crate::{deck::Deck, random::Seed};

    #[test]
    fn every_order_is_equally_likely() {
        for (count, orders) in [(2, 2), (3, 6), (4, 24)] {
            let mut generator = Seed(1).generator();
            let mut seen = HashMap::new();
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
}

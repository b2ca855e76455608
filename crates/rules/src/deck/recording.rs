//! A shuffle, swap by swap.

use super::{Card, shuffle::each_swap};
use crate::random::Generator;

/// How a place in the deck stands after some of the swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceState {
    Unsettled,
    /// It took part in the latest swap.
    Swapped,
    Settled,
}

/// One shuffle, kept so that it can be watched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShuffleRecording {
    before: Vec<Card>,
    pub swaps: Vec<(usize, usize)>,
}

impl ShuffleRecording {
    /// The shuffle that `generator` is about to give these cards.
    pub fn new(before: Vec<Card>, generator: &Generator) -> ShuffleRecording {
        let mut swaps = Vec::new();
        each_swap(before.len(), &mut generator.clone(), |place, chosen| {
            swaps.push((place, chosen))
        });
        ShuffleRecording { before, swaps }
    }

    pub fn order_after(&self, swaps: usize) -> Vec<Card> {
        let mut cards = self.before.clone();
        for &(place, chosen) in &self.swaps[..swaps] {
            cards.swap(place, chosen);
        }
        cards
    }

    pub fn state_of(&self, place: usize, swaps: usize) -> PlaceState {
        match self.swaps[..swaps].last() {
            Some(&(settled, chosen)) if place == settled || place == chosen => PlaceState::Swapped,
            Some(&(settled, _)) if place > settled => PlaceState::Settled,
            _ if swaps == self.swaps.len() => PlaceState::Settled,
            _ => PlaceState::Unsettled,
        }
    }

    pub fn sentence(&self, swaps: usize) -> String {
        let is_over = swaps == self.swaps.len();
        self.swap_in_words(swaps)
            + if is_over { " That is the order that shuffle() gives." } else { "" }
    }

    fn swap_in_words(&self, swaps: usize) -> String {
        let Some(&(place, chosen)) = self.swaps[..swaps].last() else {
            return "From the bottom up, each place swaps with a place picked at random, itself included.".into();
        };
        let cards = self.order_after(swaps);
        let number = place + 1;
        let settled = cards[place];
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
    use super::*;
    use crate::{deck::Deck, random::Seed};

    #[test]
    fn a_recording_ends_in_the_order_that_shuffle_gives() {
        let mut deck = Deck::new();
        let mut generator = Seed(5).generator();
        let recording = ShuffleRecording::new(deck.cards().to_vec(), &generator);
        assert_eq!(recording.order_after(0), deck.cards());
        deck.shuffle(&mut generator);

        assert_eq!(recording.order_after(51), deck.cards());
    }
}

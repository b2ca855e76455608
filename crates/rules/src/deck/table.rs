//! The card table: a deck, the hands dealt from it, and what each call does to them.

use std::rc::Rc;

use super::{
    Card, Deck, DeckError,
    call::{DeckCall, PhysicalCard},
    recording::ShuffleRecording,
    unfair::{MOST_PACKS, naive, riffle},
};
use crate::random::{Generator, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardTableError {
    #[error(transparent)]
    Deck(#[from] DeckError),
    #[error("The table holds at most {MOST_PACKS} decks.")]
    TooManyPacks,
    #[error("Select some cards in the hands first.")]
    NothingSelected,
    #[error("There is no hand to return.")]
    NoHand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    /// None for the cards taken one by one from the top.
    pub player: Option<usize>,
    pub cards: Vec<Card>,
}

impl Hand {
    pub fn title(&self) -> String {
        match self.player {
            Some(player) => format!("Player {player}"),
            None => "Taken from the top".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardTable {
    pub deck: Deck,
    pub hands: Vec<Hand>,
    pub packs: u8,
    pub players_dealt: usize,
    /// By card id: the player who last put the card at the bottom. A shuffle forgets them all.
    returned_by: Vec<Option<usize>>,
    generator: Generator,
    last_shuffle: Option<Rc<ShuffleRecording>>,
}

impl CardTable {
    pub fn new(seed: Seed) -> CardTable {
        CardTable::with_generator(seed.generator())
    }

    fn with_generator(generator: Generator) -> CardTable {
        let returned_by = vec![None; Card::FACES];
        CardTable {
            deck: Deck::new(),
            hands: Vec::new(),
            packs: 1,
            players_dealt: 0,
            returned_by,
            generator,
            last_shuffle: None,
        }
    }

    /// Makes a call, and gives the cards that it moved. A refused call changes nothing.
    pub fn apply(&mut self, call: &DeckCall) -> Result<Vec<Card>, CardTableError> {
        let mut moved = Vec::new();
        match call {
            DeckCall::New => *self = CardTable::with_generator(self.generator.clone()),
            DeckCall::CardsLeft => {}
            DeckCall::TakeTopCard => {
                moved.push(self.deck.take_top_card()?);
                match self.hands.iter_mut().find(|hand| hand.player.is_none()) {
                    Some(taken) => taken.cards.extend(&moved),
                    None => self.hands.push(Hand { player: None, cards: moved.clone() }),
                }
            }
            DeckCall::Deal(count) => {
                moved = self.deck.deal(*count)?;
                self.players_dealt += 1;
                self.hands.push(Hand { player: Some(self.players_dealt), cards: moved.clone() });
            }
            DeckCall::ReturnLastHand => {
                self.deck.return_cards(&self.hands.last().ok_or(CardTableError::NoHand)?.cards)?;
                if let Some(Hand { player, cards }) = self.hands.pop() {
                    for card in &cards {
                        self.returned_by[card.id()] = player;
                    }
                    moved = cards;
                }
            }
            DeckCall::Return(twins) => {
                moved = self.take_from_hands(twins)?;
                self.deck.return_cards(&moved)?;
            }
            DeckCall::ShuffleIn(twins) => {
                moved = self.take_from_hands(twins)?;
                self.record_shuffle(&moved);
                self.deck.shuffle_in(&moved, &mut self.generator)?;
            }
            DeckCall::Shuffle => {
                self.record_shuffle(&[]);
                self.deck.shuffle(&mut self.generator);
            }
            DeckCall::Riffle => {
                self.returned_by.fill(None);
                riffle(self.deck.cards_mut(), &mut Vec::new(), &mut self.generator);
            }
            DeckCall::NaiveShuffle => {
                self.returned_by.fill(None);
                naive(self.deck.cards_mut(), |count| self.generator.below(count));
            }
            DeckCall::AddDeck if self.packs == MOST_PACKS => {
                return Err(CardTableError::TooManyPacks);
            }
            DeckCall::AddDeck => {
                let other = Deck::from_pack(self.packs);
                self.packs += 1;
                self.record_shuffle(other.cards());
                self.deck.shuffle_in_deck(other, &mut self.generator);
            }
        }
        Ok(moved)
    }

    pub fn has_twins(&self) -> bool {
        self.packs > 1
    }

    /// In the double-deck game, how many players have given their hands back.
    pub fn hands_returned(&self) -> usize {
        self.players_dealt - self.hands.len()
    }

    pub(crate) fn returned_by(&self, card: Card) -> Option<usize> {
        self.returned_by[card.id()]
    }

    pub fn cards_in_hands(&self) -> impl Iterator<Item = Card> {
        self.hands.iter().flat_map(|hand| hand.cards.iter().copied())
    }

    pub fn last_shuffle(&self) -> Option<&Rc<ShuffleRecording>> {
        self.last_shuffle.as_ref()
    }

    pub fn next_shuffle(&self) -> ShuffleRecording {
        ShuffleRecording::new(self.deck.cards().to_vec(), &self.generator)
    }

    fn record_shuffle(&mut self, added: &[Card]) {
        self.last_shuffle = Some(Rc::new(ShuffleRecording::new(
            [self.deck.cards(), added].concat(),
            &self.generator,
        )));
        self.returned_by = vec![None; usize::from(self.packs) * Card::FACES];
    }

    fn take_from_hands(&mut self, twins: &[PhysicalCard]) -> Result<Vec<Card>, CardTableError> {
        if twins.is_empty() {
            return Err(CardTableError::NothingSelected);
        }
        let mut hands = self.hands.clone();
        let mut returned_by = self.returned_by.clone();
        for twin in twins {
            let mut places = hands.iter_mut().filter_map(|hand| {
                let index = hand.cards.iter().position(|&card| PhysicalCard(card) == *twin)?;
                Some((hand, index))
            });
            let (hand, index) = places.next().ok_or(DeckError::NotDealt(twin.0))?;
            returned_by[hand.cards.remove(index).id()] = hand.player;
        }
        hands.retain(|hand| !hand.cards.is_empty());
        self.hands = hands;
        self.returned_by = returned_by;
        Ok(twins.iter().map(|twin| twin.0).collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};
    use test_support::seeded;
    use text::Language;

    use super::*;

    fn after(calls: &str) -> (CardTable, Vec<String>) {
        after_in(Language::Java, calls)
    }

    fn after_in(language: Language, calls: &str) -> (CardTable, Vec<String>) {
        let mut table = CardTable::new(Seed(1));
        let mut log = Vec::new();
        for call in calls.split(' ').map(|call| call.parse().unwrap()) {
            log.push(table.apply(&call).map_or_else(
                |error| error.to_string(),
                |moved| table.log_line(&call, &moved, language),
            ));
        }
        (table, log)
    }

    #[test]
    fn each_action_is_logged_as_its_call() {
        let calls = "deal-2 top return-2S count mix-AS-3S add shuffle new";
        assert_eq!(
            after(calls).1[1..6],
            [
                "takeTopCard() -> 3S",
                "returnCards([2S])",
                "cardsLeft() -> 50",
                "shuffleIn([AS, 3S])",
                "shuffleIn(new Deck())"
            ]
        );
        assert_eq!(
            after_in(Language::Rust, calls).1,
            [
                "deal(2) -> [AS, 2S]",
                "take_top_card() -> 3S",
                "return_cards([2S])",
                "cards_left() -> 50",
                "shuffle_in([AS, 3S])",
                "shuffle_in_deck(Deck::new())",
                "shuffle()",
                "Deck::new()",
            ]
        );
    }

    #[test]
    fn a_twin_cannot_stand_in_for_the_card_in_hand() {
        let (table, log) = after("top add return-AS2 return-AS");
        assert_eq!(log[2], "AS is not out of the deck, so it cannot go back in.");
        assert_eq!(table.deck.cards().iter().filter(|card| card.face() == 0).count(), 2);
        assert_eq!(table.deck.cards()[103].id(), 0);
    }

    #[test]
    fn the_ninth_deck_is_refused() {
        let (table, log) = after("add add add add add add add add");
        assert_eq!(
            (table.deck.cards_left(), log[7].as_str()),
            (416, "The table holds at most 8 decks.")
        );
    }

    fn any_call() -> impl Strategy<Value = (DeckCall, Vec<usize>)> {
        let plain = select(vec![
            DeckCall::New,
            DeckCall::TakeTopCard,
            DeckCall::Shuffle,
            DeckCall::Riffle,
            DeckCall::NaiveShuffle,
            DeckCall::AddDeck,
            DeckCall::ReturnLastHand,
        ]);
        let of_cards = select(vec![DeckCall::Return(vec![]), DeckCall::ShuffleIn(vec![])]);
        (
            prop_oneof![plain, of_cards, (0..60_usize).prop_map(DeckCall::Deal)],
            vec(0..70_usize, 0..4),
        )
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_sequence_of_calls_creates_or_loses_a_card(seed: u64, calls in vec(any_call(), 0..40)) {
            let mut table = CardTable::new(Seed(seed));
            for (mut call, picks) in calls {
                if let DeckCall::Return(twins) | DeckCall::ShuffleIn(twins) = &mut call {
                    // Mostly cards in hands, but also repeats and cards still in the deck.
                    let cards: Vec<_> = table.cards_in_hands().chain(table.deck.cards().iter().copied()).collect();
                    *twins = picks.iter().map(|pick| PhysicalCard(cards[pick % cards.len()])).collect();
                }
                let before = table.clone();
                if table.apply(&call).is_err() {
                    prop_assert_eq!(&table, &before);
                } else if matches!(call, DeckCall::Shuffle | DeckCall::ShuffleIn(_) | DeckCall::AddDeck) {
                    let recording = table.last_shuffle().unwrap();
                    prop_assert_eq!(recording.order_after(recording.swaps.len()), table.deck.cards());
                }
                let mut ids: Vec<_> = table.cards_in_hands().chain(table.deck.cards().iter().copied()).map(Card::id).collect();
                ids.sort_unstable();
                prop_assert!(ids.into_iter().eq(0..usize::from(table.packs) * 52));
            }
        }
    }
}

//! The card table: a deck, the hands dealt from it, and what each call does to them.

use std::rc::Rc;

use super::{
    Card, Deck, DeckError, bracketed,
    call::{Call, MOST_PACKS, Twin},
    shuffle::{Recording, naive, riffle},
};
use crate::{
    random::{Generator, Seed},
    text::{counted, listed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TableError {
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
pub(crate) struct Hand {
    /// None for the cards taken one by one from the top.
    pub player: Option<usize>,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub deck: Deck,
    pub hands: Vec<Hand>,
    pub packs: u8,
    pub players_dealt: usize,
    /// By card id: the player who last put the card at the bottom. A shuffle forgets them all.
    returned_by: Vec<Option<usize>>,
    generator: Generator,
    last_shuffle: Option<Rc<Recording>>,
}

impl Table {
    pub fn new(seed: Seed) -> Table {
        Table::with_generator(seed.generator())
    }

    fn with_generator(generator: Generator) -> Table {
        let returned_by = vec![None; Card::FACES];
        Table {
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
    pub fn apply(&mut self, call: &Call) -> Result<Vec<Card>, TableError> {
        let mut moved = Vec::new();
        match call {
            Call::New => *self = Table::with_generator(self.generator.clone()),
            Call::CardsLeft => {}
            Call::TakeTopCard => {
                moved.push(self.deck.take_top_card()?);
                match self.hands.iter_mut().find(|hand| hand.player.is_none()) {
                    Some(taken) => taken.cards.extend(&moved),
                    None => self.hands.push(Hand { player: None, cards: moved.clone() }),
                }
            }
            Call::Deal(count) => {
                moved = self.deck.deal(*count)?;
                self.players_dealt += 1;
                self.hands.push(Hand { player: Some(self.players_dealt), cards: moved.clone() });
            }
            Call::ReturnLastHand => {
                self.deck.return_cards(&self.hands.last().ok_or(TableError::NoHand)?.cards)?;
                if let Some(Hand { player, cards }) = self.hands.pop() {
                    for card in &cards {
                        self.returned_by[card.id()] = player;
                    }
                    moved = cards;
                }
            }
            Call::Return(twins) => {
                moved = self.take_from_hands(twins)?;
                self.deck.return_cards(&moved)?;
            }
            Call::ShuffleIn(twins) => {
                moved = self.take_from_hands(twins)?;
                self.record_shuffle(&moved);
                self.deck.shuffle_in(&moved, &mut self.generator)?;
            }
            Call::Shuffle => {
                self.record_shuffle(&[]);
                self.deck.shuffle(&mut self.generator);
            }
            Call::Riffle => {
                self.returned_by.fill(None);
                riffle(self.deck.cards_mut(), &mut Vec::new(), &mut self.generator);
            }
            Call::NaiveShuffle => {
                self.returned_by.fill(None);
                naive(self.deck.cards_mut(), |count| self.generator.below(count));
            }
            Call::AddDeck if self.packs == MOST_PACKS => return Err(TableError::TooManyPacks),
            Call::AddDeck => {
                let other = Deck::from_pack(self.packs);
                self.packs += 1;
                self.record_shuffle(other.cards());
                self.deck.shuffle_in_deck(other, &mut self.generator);
            }
        }
        Ok(moved)
    }

    /// A call that has just moved these cards, as the log shows it: `deal(2) -> [AS, 2S]`.
    pub fn log_line(&self, call: &Call, moved: &[Card]) -> String {
        let cards = bracketed(moved);
        match call {
            Call::New => "Deck::new()".into(),
            Call::CardsLeft => format!("cards_left() -> {}", self.deck.cards_left()),
            Call::TakeTopCard => format!("take_top_card() -> {}", cards.trim_matches(['[', ']'])),
            Call::Shuffle => "shuffle()".into(),
            Call::Riffle => "riffle()".into(),
            Call::NaiveShuffle => "naive_shuffle()".into(),
            Call::Deal(count) => format!("deal({count}) -> {cards}"),
            Call::ReturnLastHand | Call::Return(_) => format!("return_cards({cards})"),
            Call::ShuffleIn(_) => format!("shuffle_in({cards})"),
            Call::AddDeck => "shuffle_in_deck(Deck::new())".into(),
        }
    }

    /// The same call in plain words.
    pub fn sentence(&self, call: &Call, moved: &[Card]) -> String {
        let (cards, left) = (counted(moved.len(), "card"), counted(self.deck.cards_left(), "card"));
        match call {
            Call::New => format!("A new deck has {left}, in order."),
            Call::CardsLeft => format!("The deck has {left} left."),
            Call::TakeTopCard => format!("The top card comes off: {}.", moved[0].name()),
            Call::Shuffle => format!("The deck of {left} is shuffled."),
            Call::Riffle => "The deck is cut, and the two packets fall together.".into(),
            Call::NaiveShuffle => {
                "Each place swaps with any place of the whole deck, which favours some orders."
                    .into()
            }
            Call::Deal(_) => {
                let origin = self
                    .origin(moved)
                    .map(|origin| format!(" {origin}: they have come round from the bottom."));
                format!(
                    "Player {} gets {cards} from the top.{}",
                    self.players_dealt,
                    origin.unwrap_or_default()
                )
            }
            Call::ReturnLastHand | Call::Return(_) => {
                let above = self.deck.cards_left() - moved.len();
                format!("{cards} went back to the bottom, with {above} to be dealt before them.")
            }
            Call::ShuffleIn(_) => format!("{cards} went back, and the deck is shuffled."),
            Call::AddDeck => format!("Another deck is shuffled in, which makes {left}."),
        }
    }

    fn origin(&self, cards: &[Card]) -> Option<String> {
        let players: Vec<usize> = cards.iter().filter_map(|&card| self.returned_by(card)).collect();
        let share = if players.len() == cards.len() { "These are" } else { "Some are" };
        let in_order = (*players.iter().min()?..=*players.iter().max()?)
            .filter(|player| players.contains(player));
        let names: Vec<String> = in_order.map(|player| format!("Player {player}")).collect();
        Some(format!("{share} the very cards that {} returned", listed(&names, "and")))
    }

    pub fn returned_by(&self, card: Card) -> Option<usize> {
        self.returned_by[card.id()]
    }

    pub fn cards_in_hands(&self) -> impl Iterator<Item = Card> {
        self.hands.iter().flat_map(|hand| hand.cards.iter().copied())
    }

    pub fn last_shuffle(&self) -> Option<&Rc<Recording>> {
        self.last_shuffle.as_ref()
    }

    pub fn next_shuffle(&self) -> Recording {
        Recording::new(self.deck.cards().to_vec(), &self.generator)
    }

    fn record_shuffle(&mut self, added: &[Card]) {
        self.last_shuffle =
            Some(Rc::new(Recording::new([self.deck.cards(), added].concat(), &self.generator)));
        self.returned_by = vec![None; usize::from(self.packs) * Card::FACES];
    }

    fn take_from_hands(&mut self, twins: &[Twin]) -> Result<Vec<Card>, TableError> {
        if twins.is_empty() {
            return Err(TableError::NothingSelected);
        }
        let (mut hands, mut returned_by) = (self.hands.clone(), self.returned_by.clone());
        for twin in twins {
            let mut places = hands.iter_mut().filter_map(|hand| {
                let index = hand.cards.iter().position(|&card| Twin(card) == *twin)?;
                Some((hand, index))
            });
            let (hand, index) = places.next().ok_or(DeckError::NotDealt(twin.0))?;
            returned_by[hand.cards.remove(index).id()] = hand.player;
        }
        hands.retain(|hand| !hand.cards.is_empty());
        (self.hands, self.returned_by) = (hands, returned_by);
        Ok(twins.iter().map(|twin| twin.0).collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;
    use crate::testing::seeded;

    fn after(calls: &str) -> (Table, Vec<String>) {
        let mut table = Table::new(Seed(1));
        let mut log = Vec::new();
        for call in calls.split(' ').map(|call| call.parse().unwrap()) {
            log.push(
                table
                    .apply(&call)
                    .map_or_else(|error| error.to_string(), |moved| table.log_line(&call, &moved)),
            );
        }
        (table, log)
    }

    #[test]
    fn each_action_is_logged_as_its_call() {
        assert_eq!(
            after("deal-2 top return-2S count mix-AS-3S add shuffle new").1,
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

    fn any_call() -> impl Strategy<Value = (Call, Vec<usize>)> {
        let plain = select(vec![
            Call::New,
            Call::TakeTopCard,
            Call::Shuffle,
            Call::Riffle,
            Call::NaiveShuffle,
            Call::AddDeck,
            Call::ReturnLastHand,
        ]);
        let of_cards = select(vec![Call::Return(vec![]), Call::ShuffleIn(vec![])]);
        (prop_oneof![plain, of_cards, (0..60_usize).prop_map(Call::Deal)], vec(0..70_usize, 0..4))
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_sequence_of_calls_creates_or_loses_a_card(seed: u64, calls in vec(any_call(), 0..40)) {
            let mut table = Table::new(Seed(seed));
            for (mut call, picks) in calls {
                if let Call::Return(twins) | Call::ShuffleIn(twins) = &mut call {
                    // Mostly cards in hands, but also repeats and cards still in the deck.
                    let cards: Vec<_> = table.cards_in_hands().chain(table.deck.cards().iter().copied()).collect();
                    *twins = picks.iter().map(|pick| Twin(cards[pick % cards.len()])).collect();
                }
                let before = table.clone();
                if table.apply(&call).is_err() {
                    prop_assert_eq!(&table, &before);
                } else if matches!(call, Call::Shuffle | Call::ShuffleIn(_) | Call::AddDeck) {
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

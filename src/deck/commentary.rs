//! The card table in words.

use std::collections::BTreeSet;

use super::{Card, bracketed, call::DeckCall, table::CardTable};
use crate::text::{counted, listed};

impl CardTable {
    /// A call that has just moved these cards, as the log shows it: `deal(2) -> [AS, 2S]`.
    pub(crate) fn log_line(&self, call: &DeckCall, moved: &[Card]) -> String {
        let cards = bracketed(moved);
        match call {
            DeckCall::New => "Deck::new()".into(),
            DeckCall::CardsLeft => format!("cards_left() -> {}", self.deck.cards_left()),
            DeckCall::TakeTopCard => {
                format!("take_top_card() -> {}", cards.trim_matches(['[', ']']))
            }
            DeckCall::Shuffle => "shuffle()".into(),
            DeckCall::Riffle => "riffle()".into(),
            DeckCall::NaiveShuffle => "naive_shuffle()".into(),
            DeckCall::Deal(count) => format!("deal({count}) -> {cards}"),
            DeckCall::ReturnLastHand | DeckCall::Return(_) => format!("return_cards({cards})"),
            DeckCall::ShuffleIn(_) => format!("shuffle_in({cards})"),
            DeckCall::AddDeck => "shuffle_in_deck(Deck::new())".into(),
        }
    }

    /// The same call in plain words.
    pub(crate) fn sentence(&self, call: &DeckCall, moved: &[Card]) -> String {
        let (cards, left) = (counted(moved.len(), "card"), counted(self.deck.cards_left(), "card"));
        match call {
            DeckCall::New => format!("A new deck has {left}, in order."),
            DeckCall::CardsLeft => format!("The deck has {left} left."),
            DeckCall::TakeTopCard => format!("The top card comes off: {}.", moved[0].name()),
            DeckCall::Shuffle => format!("The deck of {left} is shuffled."),
            DeckCall::Riffle => "The deck is cut, and the two packets fall together.".into(),
            DeckCall::NaiveShuffle => {
                "Each place swaps with any place of the whole deck, which favours some orders."
                    .into()
            }
            DeckCall::Deal(_) => {
                let origin = self
                    .origin(moved)
                    .map(|origin| format!(" {origin}: they have come round from the bottom."));
                format!(
                    "Player {} gets {cards} from the top.{}",
                    self.players_dealt,
                    origin.unwrap_or_default()
                )
            }
            DeckCall::ReturnLastHand | DeckCall::Return(_) => {
                let above = self.deck.cards_left() - moved.len();
                format!("{cards} went back to the bottom, with {above} to be dealt before them.")
            }
            DeckCall::ShuffleIn(_) => format!("{cards} went back, and the deck is shuffled."),
            DeckCall::AddDeck => format!("Another deck is shuffled in, which makes {left}."),
        }
    }

    fn origin(&self, cards: &[Card]) -> Option<String> {
        let players: Vec<usize> = cards.iter().filter_map(|&card| self.returned_by(card)).collect();
        let share = if players.len() == cards.len() { "These are" } else { "Some are" };
        if players.is_empty() {
            return None;
        }
        let in_order = BTreeSet::from_iter(players);
        let names: Vec<String> = in_order.iter().map(|player| format!("Player {player}")).collect();
        Some(format!("{share} the very cards that {} returned", listed(&names, "and")))
    }

    /// What to write under the card at this place in the spread deck.
    pub(crate) fn caption(&self, place: usize) -> Option<String> {
        let cards = self.deck.cards();
        match (place == 0, place + 1 == cards.len()) {
            (true, true) => Some("Top and bottom".into()),
            (true, false) => Some("Top".into()),
            (false, true) => Some("Bottom".into()),
            (false, false) => {
                // A returned hand is named once, at its first card that has no other caption.
                let player = self.returned_by(cards[place])?;
                let is_first = place == 1 || self.returned_by(cards[place - 1]) != Some(player);
                is_first.then(|| format!("from Player {player}"))
            }
        }
    }
}

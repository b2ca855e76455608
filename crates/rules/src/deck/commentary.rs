//! The card table in words.

use std::collections::BTreeSet;

use text::{Language, counted, listed};

use super::{Card, bracketed, call::DeckCall, table::CardTable};

/// A call as a program would make it, given these cards.
pub fn written(call: &DeckCall, cards: &str, language: Language) -> String {
    let (java, rust, argument) = match call {
        DeckCall::New => ("new Deck", "Deck::new", String::new()),
        DeckCall::CardsLeft => ("cardsLeft", "cards_left", String::new()),
        DeckCall::TakeTopCard => ("takeTopCard", "take_top_card", String::new()),
        DeckCall::Shuffle => ("shuffle", "shuffle", String::new()),
        DeckCall::Riffle => ("riffle", "riffle", String::new()),
        DeckCall::NaiveShuffle => ("naiveShuffle", "naive_shuffle", String::new()),
        DeckCall::Deal(count) => ("deal", "deal", count.to_string()),
        DeckCall::ReturnLastHand | DeckCall::Return(_) => {
            ("returnCards", "return_cards", cards.into())
        }
        DeckCall::ShuffleIn(_) => ("shuffleIn", "shuffle_in", cards.into()),
        DeckCall::AddDeck => {
            ("shuffleIn", "shuffle_in_deck", written(&DeckCall::New, "", language))
        }
    };
    match language {
        Language::Java => format!("{java}({argument})"),
        Language::Rust => format!("{rust}({argument})"),
    }
}

impl CardTable {
    /// A call that has just moved these cards, as the log shows it: `deal(2) -> [AS, 2S]`.
    pub(crate) fn log_line(&self, call: &DeckCall, moved: &[Card], language: Language) -> String {
        let written = written(call, &bracketed(moved), language);
        match call {
            DeckCall::CardsLeft => format!("{written} -> {}", self.deck.cards_left()),
            DeckCall::TakeTopCard => format!("{written} -> {}", moved[0]),
            DeckCall::Deal(_) => format!("{written} -> {}", bracketed(moved)),
            _ => written,
        }
    }

    /// The same call in plain words.
    pub fn sentence(&self, call: &DeckCall, moved: &[Card]) -> String {
        let cards = counted(moved.len(), "card");
        let left = counted(self.deck.cards_left(), "card");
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
                let went = format!(
                    "{cards} went back to the bottom, with {above} to be dealt before them."
                );
                went + &self.coming_round().unwrap_or_default()
            }
            DeckCall::ShuffleIn(_) => format!("{cards} went back, and the deck is shuffled."),
            DeckCall::AddDeck => format!("Another deck is shuffled in, which makes {left}."),
        }
    }

    /// A sentence on the next deal, if the top card is one that was returned.
    fn coming_round(&self) -> Option<String> {
        let owner = self.returned_by(*self.deck.cards().first()?)?;
        Some(format!(
            " Player {} is next, and on top are the cards that Player {owner} returned.",
            self.players_dealt + 1
        ))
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
    pub fn caption(&self, place: usize) -> Option<String> {
        let cards = self.deck.cards();
        // A returned hand is named once, at its first card.
        let player = self.returned_by(cards[place]);
        let starts_a_hand = place == 0 || self.returned_by(cards[place - 1]) != player;
        match (place == 0, place + 1 == cards.len(), player) {
            (true, true, _) => Some("Top and bottom".into()),
            (true, false, Some(player)) => Some(format!("Top, from Player {player}")),
            (true, false, None) => Some("Top".into()),
            (false, true, _) => Some("Bottom".into()),
            (false, false, Some(player)) if starts_a_hand => Some(format!("from Player {player}")),
            (false, false, _) => None,
        }
    }
}

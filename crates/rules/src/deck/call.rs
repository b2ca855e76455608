//! The calls that can be made at the card table, and their spelling in a link.

use std::{fmt, str::FromStr};

use text::{InputError, quoted, whole_number};

use super::{
    Card,
    unfair::{MOST_CARDS, MOST_PACKS},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckCall {
    New,
    CardsLeft,
    TakeTopCard,
    Shuffle,
    Riffle,
    NaiveShuffle,
    Deal(usize),
    /// Returns the hand dealt last, as the double-deck game does.
    ReturnLastHand,
    Return(Vec<PhysicalCard>),
    ShuffleIn(Vec<PhysicalCard>),
    AddDeck,
}

/// One piece of cardboard: unlike a [`Card`], it differs from its twin in another pack.
/// It is spelled `AS`, or `AS2` if it comes from the second pack.
#[derive(Clone, Copy, Debug, Eq)]
pub struct PhysicalCard(pub Card);

impl PartialEq for PhysicalCard {
    fn eq(&self, other: &PhysicalCard) -> bool {
        self.0.id() == other.0.id()
    }
}

impl fmt::Display for PhysicalCard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.pack() {
            0 => self.0.fmt(f),
            pack => write!(f, "{}{}", self.0, pack + 1),
        }
    }
}

impl FromStr for PhysicalCard {
    type Err = InputError;

    fn from_str(text: &str) -> Result<PhysicalCard, InputError> {
        let face = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let card: Card = if face.is_empty() { text } else { face }.parse()?;
        let pack =
            if face == text { 1 } else { whole_number(&text[face.len()..], 1..=MOST_PACKS)? };
        Ok(PhysicalCard(card.in_pack(pack - 1)))
    }
}

impl DeckCall {
    /// A deal of as many cards as the text says.
    pub fn deal(count: &str) -> Result<DeckCall, InputError> {
        Ok(DeckCall::Deal(whole_number(count, 0..=MOST_CARDS as u32)? as usize))
    }

    /// Whether cards that the user chose leave the hands.
    pub fn takes_cards_back(&self) -> bool {
        matches!(self, DeckCall::Return(_) | DeckCall::ShuffleIn(_) | DeckCall::New)
    }

    pub fn shuffles(&self) -> bool {
        use DeckCall::*;
        matches!(self, Shuffle | Riffle | NaiveShuffle | ShuffleIn(_) | AddDeck)
    }
}

impl fmt::Display for DeckCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (word, cards): (&str, &[PhysicalCard]) = match self {
            DeckCall::Deal(count) => return write!(f, "deal-{count}"),
            DeckCall::New => ("new", &[]),
            DeckCall::CardsLeft => ("count", &[]),
            DeckCall::TakeTopCard => ("top", &[]),
            DeckCall::Shuffle => ("shuffle", &[]),
            DeckCall::Riffle => ("riffle", &[]),
            DeckCall::NaiveShuffle => ("naive", &[]),
            DeckCall::ReturnLastHand => ("return", &[]),
            DeckCall::Return(cards) => ("return", cards),
            DeckCall::ShuffleIn(cards) => ("mix", cards),
            DeckCall::AddDeck => ("add", &[]),
        };
        f.write_str(word)?;
        cards.iter().try_for_each(|card| write!(f, "-{card}"))
    }
}

impl FromStr for DeckCall {
    type Err = InputError;

    fn from_str(text: &str) -> Result<DeckCall, InputError> {
        let (word, arguments) = text.split_once('-').unwrap_or((text, ""));
        let cards =
            || arguments.split('-').map(str::parse).collect::<Result<Vec<PhysicalCard>, _>>();
        Ok(match (word.to_ascii_lowercase().as_str(), arguments) {
            ("new", "") => DeckCall::New,
            ("count", "") => DeckCall::CardsLeft,
            ("top", "") => DeckCall::TakeTopCard,
            ("shuffle", "") => DeckCall::Shuffle,
            ("riffle", "") => DeckCall::Riffle,
            ("naive", "") => DeckCall::NaiveShuffle,
            ("add", "") => DeckCall::AddDeck,
            ("return", "") => DeckCall::ReturnLastHand,
            ("return", _) => DeckCall::Return(cards()?),
            ("mix", _) => DeckCall::ShuffleIn(cards()?),
            ("deal", _) => DeckCall::deal(arguments)?,
            _ => {
                let known = "new, count, top, shuffle, riffle, naive, add, deal-5, return-AS-2S or mix-AS-2S";
                return Err(InputError(format!("{} is not a call. Use {known}.", quoted(text))));
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_read_back_as_written() {
        for text in [
            "new",
            "count",
            "top",
            "shuffle",
            "riffle",
            "naive",
            "add",
            "deal-5",
            "return",
            "return-AS-10H2",
            "mix-KC8",
        ] {
            assert_eq!(text.to_uppercase().parse::<DeckCall>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn malformed_calls_are_refused() {
        for text in ["", "deal", "deal-417", "top-1", "mix", "return-AS9", "return-AS0", "return-7"]
        {
            assert!(text.parse::<DeckCall>().is_err(), "{text}");
        }
    }
}

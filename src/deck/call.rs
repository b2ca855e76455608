//! The calls that can be made at the card table, and their spelling in a link.

use std::{fmt, str::FromStr};

use super::Card;
use crate::text::{InputError, quoted, whole_number};

pub(crate) const MOST_PACKS: u8 = 8;
pub(crate) const MOST_CARDS: usize = MOST_PACKS as usize * Card::FACES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    New,
    CardsLeft,
    TakeTopCard,
    Shuffle,
    Riffle,
    NaiveShuffle,
    Deal(usize),
    /// Returns the hand dealt last, as the double-deck game does.
    ReturnLastHand,
    Return(Vec<Twin>),
    ShuffleIn(Vec<Twin>),
    AddDeck,
}

/// A card as against its twins. It is spelled `AS`, or `AS2` if it comes from the second pack.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Twin(pub Card);

impl PartialEq for Twin {
    fn eq(&self, other: &Twin) -> bool {
        self.0.id() == other.0.id()
    }
}

impl fmt::Display for Twin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.pack() {
            0 => self.0.fmt(f),
            pack => write!(f, "{}{}", self.0, pack + 1),
        }
    }
}

impl FromStr for Twin {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Twin, InputError> {
        let face = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let card: Card = if face.is_empty() { text } else { face }.parse()?;
        let pack =
            if face == text { 1 } else { whole_number(&text[face.len()..], 1..=MOST_PACKS)? };
        Ok(Twin(card.in_pack(pack - 1)))
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (word, cards): (&str, &[Twin]) = match self {
            Call::Deal(count) => return write!(f, "deal-{count}"),
            Call::New => ("new", &[]),
            Call::CardsLeft => ("count", &[]),
            Call::TakeTopCard => ("top", &[]),
            Call::Shuffle => ("shuffle", &[]),
            Call::Riffle => ("riffle", &[]),
            Call::NaiveShuffle => ("naive", &[]),
            Call::ReturnLastHand => ("return", &[]),
            Call::Return(cards) => ("return", cards),
            Call::ShuffleIn(cards) => ("mix", cards),
            Call::AddDeck => ("add", &[]),
        };
        f.write_str(word)?;
        cards.iter().try_for_each(|card| write!(f, "-{card}"))
    }
}

impl FromStr for Call {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Call, InputError> {
        let (word, arguments) = text.split_once('-').unwrap_or((text, ""));
        let cards = || arguments.split('-').map(str::parse).collect::<Result<Vec<Twin>, _>>();
        Ok(match (word.to_ascii_lowercase().as_str(), arguments) {
            ("new", "") => Call::New,
            ("count", "") => Call::CardsLeft,
            ("top", "") => Call::TakeTopCard,
            ("shuffle", "") => Call::Shuffle,
            ("riffle", "") => Call::Riffle,
            ("naive", "") => Call::NaiveShuffle,
            ("add", "") => Call::AddDeck,
            ("return", "") => Call::ReturnLastHand,
            ("return", _) => Call::Return(cards()?),
            ("mix", _) => Call::ShuffleIn(cards()?),
            ("deal", _) => Call::Deal(whole_number(arguments, 0..=MOST_CARDS as u32)? as usize),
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
            assert_eq!(text.to_uppercase().parse::<Call>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn malformed_calls_are_refused() {
        for text in ["", "deal", "deal-417", "top-1", "mix", "return-AS9", "return-AS0", "return-7"]
        {
            assert!(text.parse::<Call>().is_err(), "{text}");
        }
    }
}

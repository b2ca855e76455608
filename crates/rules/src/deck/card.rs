//! One playing card.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use text::{InputError, quoted};

/// The four suits, in the order that they sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    /// Every suit, in order.
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Suit::Spades => "spades",
            Suit::Hearts => "hearts",
            Suit::Diamonds => "diamonds",
            Suit::Clubs => "clubs",
        }
    }

    fn letter(self) -> &'static str {
        match self {
            Suit::Spades => "S",
            Suit::Hearts => "H",
            Suit::Diamonds => "D",
            Suit::Clubs => "C",
        }
    }

    /// Reads a suit's letter or either of its symbols.
    pub(super) fn from_sign(sign: char) -> Option<Suit> {
        match sign {
            'S' | 's' | '♠' | '♤' => Some(Suit::Spades),
            'H' | 'h' | '♥' | '♡' => Some(Suit::Hearts),
            'D' | 'd' | '♦' | '♢' => Some(Suit::Diamonds),
            'C' | 'c' | '♣' | '♧' => Some(Suit::Clubs),
            _ => None,
        }
    }
}

/// The thirteen ranks, ace low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, in order.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    #[doc(hidden)]
    pub fn sign(self) -> &'static str {
        match self {
            Rank::Ace => "A",
            Rank::Two => "2",
            Rank::Three => "3",
            Rank::Four => "4",
            Rank::Five => "5",
            Rank::Six => "6",
            Rank::Seven => "7",
            Rank::Eight => "8",
            Rank::Nine => "9",
            Rank::Ten => "10",
            Rank::Jack => "J",
            Rank::Queen => "Q",
            Rank::King => "K",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Rank::Ace => "Ace",
            Rank::Jack => "Jack",
            Rank::Queen => "Queen",
            Rank::King => "King",
            _ => self.sign(),
        }
    }

    pub(super) fn from_sign(sign: &str) -> Option<Rank> {
        let sign = if sign.eq_ignore_ascii_case("T") { "10" } else { sign };
        Rank::ALL.into_iter().find(|rank| rank.sign().eq_ignore_ascii_case(sign))
    }
}

/// A playing card. Cards sort by suit and then by rank, and print as `AS` or `10H`.
///
/// Twins from different packs are equal.
///
/// ```
/// # use rules as loops_and_luck;
/// use loops_and_luck::deck::{Card, Rank, Suit};
///
/// assert_eq!("t♥".parse(), Ok(Card::new(Rank::Ten, Suit::Hearts)));
/// ```
#[derive(Clone, Copy)]
pub struct Card {
    face: u8,
    /// Which pack it came from, so that the card table can follow each twin.
    pack: u8,
}

impl Card {
    #[doc(hidden)]
    pub const FACES: usize = 52;

    /// The card of this rank and suit.
    pub fn new(rank: Rank, suit: Suit) -> Card {
        Card { face: suit as u8 * 13 + rank as u8, pack: 0 }
    }

    /// The card's rank.
    #[inline]
    pub fn rank(self) -> Rank {
        Rank::ALL[self.face() % 13]
    }

    /// The card's suit.
    #[inline]
    pub fn suit(self) -> Suit {
        Suit::ALL[self.face() / 13]
    }

    /// The card's place in a sorted pack.
    #[inline]
    #[doc(hidden)]
    pub fn face(self) -> usize {
        self.face.into()
    }

    /// Parses without wording a refusal, for text that is mostly not cards.
    pub(super) fn from_signs(text: &str) -> Option<Card> {
        suit_last(text).or_else(|| symbol_first(text))
    }

    pub(crate) fn in_pack(self, pack: u8) -> Card {
        Card { pack, ..self }
    }
}

/// What the card table needs to draw a card and follow it.
impl Card {
    #[doc(hidden)]
    pub fn pack(self) -> u8 {
        self.pack
    }

    /// A number that differs even between twins.
    #[doc(hidden)]
    pub fn id(self) -> usize {
        usize::from(self.pack) * Card::FACES + self.face()
    }

    /// `Ace of spades`.
    #[doc(hidden)]
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}

impl PartialEq for Card {
    fn eq(&self, other: &Card) -> bool {
        self.face == other.face
    }
}

impl Eq for Card {}

impl Ord for Card {
    fn cmp(&self, other: &Card) -> Ordering {
        self.face.cmp(&other.face)
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Card) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Card {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.face.hash(state);
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&[self.rank().sign(), self.suit().letter()].concat())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `10H`, `th`, `10♥` or `♥10`.
impl FromStr for Card {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Card, InputError> {
        let card = Card::from_signs(text.trim());
        card.ok_or_else(|| InputError(format!("{} is not a card.", quoted(text))))
    }
}

fn suit_last(text: &str) -> Option<Card> {
    let mut signs = text.chars();
    let suit = Suit::from_sign(signs.next_back()?)?;
    Some(Card::new(Rank::from_sign(signs.as_str())?, suit))
}

/// Only a symbol may come first, or the word `ha` would be a card.
fn symbol_first(text: &str) -> Option<Card> {
    let mut signs = text.chars();
    let suit = Suit::from_sign(signs.next().filter(|sign| !sign.is_ascii())?)?;
    Some(Card::new(Rank::from_sign(signs.as_str())?, suit))
}

/// Cards as Java prints a list of them: `[AS, 2S]`.
pub(crate) fn bracketed(cards: &[Card]) -> String {
    format!("{cards:?}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(cards: &str) -> String {
        let mut cards: Vec<Card> = cards.split(' ').map(|card| card.parse().unwrap()).collect();
        cards.sort();
        bracketed(&cards)
    }

    #[test]
    fn cards_sort_by_suit_then_ace_low() {
        assert_eq!(sorted("KS 10S 2S AS QS"), "[AS, 2S, 10S, QS, KS]");
        assert_eq!(sorted("AC 2D 3H KS"), "[KS, 3H, 2D, AC]");
    }

    #[test]
    fn cards_are_read_as_people_write_them() {
        assert_eq!(sorted("th 10♥ ♡10 TH"), "[10H, 10H, 10H, 10H]");
        for text in ["", "1S", "11H", "AX", "S", "SA", "♥"] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}

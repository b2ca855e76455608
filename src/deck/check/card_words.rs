//! The words of a line, as cards and as slips for cards.

use crate::deck::{Card, Rank, Suit};

#[derive(Clone, Copy)]
pub(super) struct CardWord<'a> {
    pub(super) text: &'a str,
    /// None for a word that is no card.
    pub(super) card: Option<Card>,
}

impl CardWord<'_> {
    /// True of `AS`, and of slips like `11H`, `5X` and `ZH`.
    pub(super) fn looks_like_a_card(&self) -> bool {
        if self.card.is_some() {
            return true;
        }
        let mut signs = self.text.chars();
        let Some(suit) = signs.next_back().filter(|sign| !sign.is_ascii_digit()) else {
            return false;
        };
        let rank = signs.as_str();
        let is_number =
            (1..=2).contains(&rank.len()) && rank.bytes().all(|byte| byte.is_ascii_digit());
        let is_capitals = rank.len() == 1 && !self.text.contains(char::is_lowercase);
        is_number
            || (is_capitals && (Rank::from_sign(rank).is_some() || Suit::from_sign(suit).is_some()))
    }

    pub(super) fn is_card_or_null(&self) -> bool {
        self.looks_like_a_card() || self.text == "null"
    }
}

/// `2 ♥` and `Two of Hearts` each come out as one word.
pub(super) fn words(text: &str) -> Vec<CardWord<'_>> {
    let mut words: Vec<CardWord> = Vec::new();
    let in_word = |c: char| c.is_alphanumeric() || Suit::from_sign(c).is_some();
    let is_filler =
        |word: &str| ["", "and", "of"].iter().any(|filler| filler.eq_ignore_ascii_case(word));
    for text in text.split(|c| !in_word(c)).filter(|word| !is_filler(word)) {
        if let Some(suit) = suit(text)
            && let Some(last) = words.last_mut().filter(|last| last.card.is_none())
            && let Some(rank) = rank(last.text)
        {
            last.card = Some(Card::new(rank, suit));
        } else {
            words.push(CardWord { text, card: Card::from_signs(text) });
        }
    }
    words
}

fn suit(word: &str) -> Option<Suit> {
    let named = || Suit::ALL.into_iter().find(|suit| suit.name().eq_ignore_ascii_case(word));
    word.parse().ok().and_then(Suit::from_sign).or_else(named)
}

fn rank(word: &str) -> Option<Rank> {
    const NAMES: [&str; 13] = [
        "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
        "queen", "king",
    ];
    let named = NAMES.iter().zip(Rank::ALL).find(|(name, _)| name.eq_ignore_ascii_case(word));
    named.map(|(_, rank)| rank).or_else(|| Rank::from_sign(word))
}

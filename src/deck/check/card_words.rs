//! The words of a line, as cards and as slips for cards.

use crate::{
    deck::{Card, Rank, Suit},
    text::paste::mentions,
};

/// Joins `2 ♥` and `Two of Hearts` into the one word `2H`.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let in_word = |c: char| c.is_alphanumeric() || Suit::from_sign(c).is_some();
    let is_filler = |word: &str| word.is_empty() || mentions(word, &["and", "of"]);
    for word in text.split(|c| !in_word(c)).filter(|word| !is_filler(word)) {
        let card = suit(word).and_then(|suit| Some(Card::new(rank(words.last()?)?, suit)));
        match words.last_mut().zip(card) {
            Some((rank, card)) => *rank = card.to_string(),
            None => words.push(word.into()),
        }
    }
    words
}

fn suit(word: &str) -> Option<Suit> {
    let named = || Suit::ALL.into_iter().find(|suit| suit.name().eq_ignore_ascii_case(word));
    word.parse().ok().and_then(Suit::from_sign).or_else(named)
}

fn rank(word: &str) -> Option<Rank> {
    let mut names = "ace two three four five six seven eight nine ten jack queen king".split(' ');
    Rank::from_sign(word)
        .or_else(|| Some(Rank::ALL[names.position(|name| name.eq_ignore_ascii_case(word))?]))
}

/// True of `AS`, and of slips like `11H`, `5X` and `ZH`.
pub(super) fn looks_like_a_card(word: &str) -> bool {
    let mut signs = word.chars();
    let Some(suit) = signs.next_back().filter(|sign| !sign.is_ascii_digit()) else {
        return word.parse::<Card>().is_ok();
    };
    let rank = signs.as_str();
    let is_number = (1..=2).contains(&rank.len()) && rank.bytes().all(|byte| byte.is_ascii_digit());
    let is_capitals = rank.len() == 1 && !word.contains(char::is_lowercase);
    is_number
        || word.parse::<Card>().is_ok()
        || (is_capitals && (Rank::from_sign(rank).is_some() || Suit::from_sign(suit).is_some()))
}

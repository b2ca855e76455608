//! Finds the hands in what a student's dealing game printed.

use super::{Card, Rank, Suit};
use crate::text::{
    paste::{self, Line, Skipped},
    quoted,
};

pub(super) struct PastedHand {
    pub line: usize,
    /// The number in its label, such as `Player 3`.
    pub player: Option<usize>,
    /// None stands for a word that is no card.
    pub cards: Vec<Option<Card>>,
    /// A sentence on each such word.
    pub misprints: Vec<String>,
}

/// A stretch of a line that holds at most one hand.
struct Segment<'a> {
    player: Option<usize>,
    text: &'a str,
}

/// `hand_size` tells when a hand without brackets goes on in the next line.
pub(super) fn read(pasted: &str, hand_size: usize) -> (Vec<PastedHand>, Skipped) {
    let (mut hands, mut skipped) = (Vec::<PastedHand>::new(), Skipped::default());
    let (mut in_brackets, mut is_closed) = (false, true);
    for line in paste::lines(pasted) {
        if line.text.is_empty() {
            skipped.add(line);
        }
        for Segment { player, text } in segments(line.text) {
            let (lead_in, listing) = text.split_once('[').unwrap_or(("", text));
            let (opens, closes) = (text.contains('['), text.ends_with(']'));
            let words = words(listing);
            let card_like = words.iter().filter(|word| looks_like_a_card(word)).count();
            let is_hand = match player {
                Some(_) => card_like > 0 || opens || words.len() <= 1,
                // `Next card: [5D]` is not a hand.
                None => {
                    2 * card_like > words.len() && (lead_in.trim().is_empty() || words.len() > 1)
                }
            };
            if !is_hand {
                in_brackets &= !closes;
                is_closed |= closes;
                if !text.trim_matches([',', ']', '.', ' ']).is_empty() {
                    skipped.add(Line { text, ..line });
                }
                continue;
            }

            let is_short =
                |hand: &PastedHand| hand.player.is_some() && hand.cards.len() < hand_size;
            let goes_on = in_brackets || (!is_closed && hands.last().is_some_and(is_short));
            let was_only_labelled = hands.last().is_some_and(|hand| hand.cards.is_empty());
            if player.is_some() || !goes_on || (opens && !was_only_labelled) {
                hands.push(PastedHand {
                    line: line.number,
                    player,
                    cards: Vec::new(),
                    misprints: Vec::new(),
                });
                in_brackets = false;
            }
            in_brackets = (in_brackets || opens) && !closes;
            is_closed = closes;

            let has_verb = player.is_some() && !opens;
            let words = words.iter().skip_while(|word| has_verb && !looks_like_a_card(word));
            if let Some(hand) = hands.last_mut() {
                words.for_each(|word| hand.add(word, line.number));
            }
        }
    }
    (hands, skipped)
}

impl PastedHand {
    fn add(&mut self, word: &str, line: usize) {
        let card = word.parse().ok();
        if card.is_none() {
            self.misprints.push(format!("{} on line {line} is not a card.", quoted(word)));
        }
        self.cards.push(card);
    }
}

/// Cuts a line before each label and after each closing bracket.
fn segments(line: &str) -> Vec<Segment<'_>> {
    let mut segments = Vec::new();
    let (mut start, mut player) = (0, None);
    let mut cut = |from: usize, to: usize, player: Option<usize>| {
        if player.is_some() || from < to {
            segments.push(Segment { player, text: line[from..to].trim() });
        }
    };
    for (at, sign) in line.char_indices() {
        if at < start {
            continue;
        }
        if sign == ']' {
            cut(start, at + 1, player.take());
            start = at + 1;
        } else if let Some((number, rest)) =
            label(&line[at..]).filter(|_| !line[..at].ends_with(char::is_alphanumeric))
        {
            cut(start, at, player.replace(number));
            start = line.len() - rest.len();
        }
    }
    cut(start, line.len(), player);
    segments
}

/// Reads `Player 3`, `hand #3` or `P3` from the start of `text`, and gives what follows it.
fn label(text: &str) -> Option<(usize, &str)> {
    let starts_with =
        |word: &&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let word = ["player", "hand", "p"].into_iter().find(starts_with)?;
    let digits = text[word.len()..].trim_start_matches([' ', '#', '\u{a0}']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok()?;
    // In `hand 10H`, the digits belong to a card.
    (!rest.starts_with(|c: char| c.is_alphabetic() || Suit::from_sign(c).is_some()))
        .then_some((number, rest))
}

fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let in_word = |c: char| c.is_alphanumeric() || Suit::from_sign(c).is_some();
    for word in text.split(|c| !in_word(c)).filter(|word| !["", "and"].contains(word)) {
        let is_suit =
            word.chars().count() == 1 && word.chars().all(|c| Suit::from_sign(c).is_some());
        match words.last_mut() {
            Some(rank) if is_suit && Rank::from_sign(rank).is_some() => *rank += word,
            _ => words.push(word.into()),
        }
    }
    words
}

/// True of `AS`, and of slips like `11H`, `5X` and `ZH`.
fn looks_like_a_card(word: &str) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::bracketed;

    fn hands(pasted: &str) -> String {
        let spell = |hand: &PastedHand| {
            bracketed(&hand.cards.iter().flatten().copied().collect::<Vec<_>>())
        };
        read(pasted, 2).0.iter().map(spell).collect()
    }

    #[test]
    fn hands_are_found_however_they_are_laid_out() {
        for pasted in [
            "Player 1 gets [AS, 10S]\nPlayer 2 gets [2H, KC]",
            "Player 1 gets [AS, 10S] Player 2 gets [2H, KC] The next card is 5D",
            "\u{feff}GAME\r\n-----\r\nHow many players [1-10]? 2\r\n\r\nplayer 1 gets [as, ts]\r\nplayer 2 gets [2h, kc]\r\n",
            "Player 1: A♠️ 10♠️\nPlayer 2: 2 ♥ and K ♣",
            "Player 1 has AS;10S Player 2 has 2H;KC",
            "Player 1 gets [AS,\n10S]\nPlayer 2 gets\n[2H, KC\n]\nNext card: [5D]",
            "Hand #1:\nAS\n10S\nHand #2:\n2H\nKC\nTop card: 5D",
            "[AS, 10S], [2H, KC]",
            "Alice: [AS, 10S]\nBob: [2H, KC]",
            "AS\t10S\n2H\tKC\nas dealt by the program",
        ] {
            assert_eq!(hands(pasted), "[AS, 10S][2H, KC]", "{pasted:?}");
        }
    }

    #[test]
    fn a_word_that_is_no_card_is_named_with_its_line() {
        let (hands, _) = read("Title\nPlayer 1 gets [AS, 11H, null]\n1S 2S ZH", 3);
        let misprints: Vec<_> = hands.iter().flat_map(|hand| &hand.misprints).collect();
        assert_eq!(
            misprints,
            [
                "“11H” on line 2 is not a card.",
                "“null” on line 2 is not a card.",
                "“1S” on line 3 is not a card.",
                "“ZH” on line 3 is not a card."
            ]
        );
    }
}

//! Finds the hands in what a student's dealing game printed.

use super::{Card, Rank, Suit};
use crate::text::{
    paste::{self, Line, Skipped, mentions},
    quoted,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Hand,
    /// What the deck holds, whole or after some dealing.
    Deck,
    NextCard,
}

/// Cards that were printed together.
pub(super) struct Listing {
    pub kind: Kind,
    pub line: usize,
    /// The number in its label, such as `Player 3`.
    pub player: Option<usize>,
    /// None stands for a word that is no card.
    pub cards: Vec<Option<Card>>,
    /// Each such word, with its line.
    misprints: Vec<(String, usize)>,
}

impl Listing {
    pub(super) fn real_cards(&self) -> impl Iterator<Item = Card> {
        self.cards.iter().flatten().copied()
    }

    pub(super) fn misprints(&self) -> impl Iterator<Item = String> {
        self.misprints
            .iter()
            .map(|(word, line)| format!("{} on line {line} is not a card.", quoted(word)))
    }

    fn add(&mut self, word: &str, line: usize) {
        let card = word.parse().ok();
        if card.is_none() {
            self.misprints.push((word.into(), line));
        }
        self.cards.push(card);
    }
}

/// A stretch of a line that holds at most one listing.
struct Segment<'a> {
    player: Option<usize>,
    text: &'a str,
}

#[derive(Default)]
struct Reader {
    hand_size: usize,
    listings: Vec<Listing>,
    skipped: Skipped,
    in_brackets: bool,
    is_closed: bool,
    /// The words just read announce the next card, and did not name it.
    awaits_next_card: bool,
    /// The line on which words were last skipped.
    prose_line: usize,
}

/// `hand_size` tells when a hand without brackets goes on in the next line.
pub(super) fn read(pasted: &str, hand_size: usize) -> (Vec<Listing>, Skipped) {
    let mut reader = Reader { hand_size, ..Reader::default() };
    for line in paste::lines(pasted) {
        if line.text.is_empty() {
            reader.skipped.add(line);
        }
        for segment in segments(line.text) {
            reader.take(&segment, line.number);
        }
    }
    for listing in &mut reader.listings {
        if listing.player.is_none() && listing.cards.len() > hand_size.max(Card::FACES / 2) {
            listing.kind = Kind::Deck;
        }
    }
    (reader.listings, reader.skipped)
}

impl Reader {
    fn take(&mut self, &Segment { player, text }: &Segment, line: usize) {
        let (opens, closes) = (text.contains('['), text.ends_with(']'));
        let (lead_in, listed) =
            text.split_once(if opens { '[' } else { ':' }).unwrap_or(("", text));
        let words = words(listed);
        let card_like = words.iter().filter(|word| looks_like_a_card(word)).count();

        let announces =
            player.is_none() && mentions(text, &["next", "top"]) && mentions(text, &["card"]);
        let was_announced =
            std::mem::take(&mut self.awaits_next_card) && player.is_none() && words.len() == 1;
        if (announces || was_announced) && card_like <= 1 {
            match words.iter().find(|word| looks_like_a_card(word) || *word == "null") {
                Some(word) => return self.start(Kind::NextCard, None, line).add(word, line),
                None => self.awaits_next_card = announces,
            }
        }

        let is_listing = match player {
            // `Player 1:` may have its cards below it, and `Cards per hand 5` is a setting.
            Some(_) => card_like > 0 || opens || (words.len() <= 1 && self.prose_line != line),
            None => 2 * card_like > words.len(),
        };
        if !is_listing {
            self.in_brackets &= !closes;
            self.is_closed |= closes;
            if !text.trim_matches([',', ']', '.', ' ']).is_empty() {
                self.skipped.add(Line { number: line, text });
                self.prose_line = line;
            }
            return;
        }

        let last = self.listings.last();
        let is_short =
            last.is_some_and(|hand| hand.player.is_some() && hand.cards.len() < self.hand_size);
        let goes_on = self.in_brackets || (!self.is_closed && is_short);
        let was_only_labelled = last.is_some_and(|hand| hand.cards.is_empty());
        if player.is_some() || !goes_on || (opens && !was_only_labelled) {
            let is_deck = player.is_none() && mentions(lead_in, &["deck", "left", "remaining"]);
            self.start(if is_deck { Kind::Deck } else { Kind::Hand }, player, line);
        }
        self.in_brackets = (self.in_brackets || opens) && !closes;
        self.is_closed = closes;

        let has_verb = player.is_some() && !opens;
        let words = words.iter().skip_while(|word| has_verb && !looks_like_a_card(word));
        if let Some(listing) = self.listings.last_mut() {
            words.for_each(|word| listing.add(word, line));
        }
    }

    fn start(&mut self, kind: Kind, player: Option<usize>, line: usize) -> &mut Listing {
        self.in_brackets = false;
        self.listings.push_mut(Listing {
            kind,
            line,
            player,
            cards: Vec::new(),
            misprints: Vec::new(),
        })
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

/// Joins `2 ♥` and `Two of Hearts` into the one word `2H`.
fn words(text: &str) -> Vec<String> {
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

    fn spelled(pasted: &str, kind: Kind) -> String {
        let listings = read(pasted, 2).0.into_iter().filter(|listing| listing.kind == kind);
        listings.map(|listing| bracketed(&listing.real_cards().collect::<Vec<_>>())).collect()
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
            "Alice: AS 10S\nBob: 2H KC",
            "Cards per hand 2\nDeck: [AS, 10S]\nPlayer 0 [AS, 10S]\nPlayer 1 [2H, KC]\nCards left: 5D 6D",
            "Player 1: Ace of Spades, ten of spades\nPlayer 2: [2 of Hearts, KING OF CLUBS]",
            "Alice: [AS, 10S]\nBob: [2H, KC]",
            "AS\t10S\n2H\tKC\nas dealt by the program",
        ] {
            assert_eq!(spelled(pasted, Kind::Hand), "[AS, 10S][2H, KC]", "{pasted:?}");
        }
    }

    #[test]
    fn a_word_that_is_no_card_is_named_with_its_line() {
        let (hands, _) = read("Title\nPlayer 1 gets [AS, 11H, null]\n1S 2S ZH", 3);
        let misprints: Vec<_> = hands.iter().flat_map(Listing::misprints).collect();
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

    #[test]
    fn the_next_card_is_told_from_a_hand() {
        for ending in [
            "The next card is 5D.",
            "Top card: [5d]",
            "Next card:\n\n5D",
            "next card is the 5 of diamonds",
        ] {
            let pasted = format!("[AS, 2S]\n{ending}");
            assert_eq!(spelled(&pasted, Kind::NextCard), "[5D]", "{ending}");
            assert_eq!(spelled(&pasted, Kind::Hand), "[AS, 2S]", "{ending}");
        }
    }
}

//! Finds the hands in what a student's dealing game printed.

use super::{
    card_words::{looks_like_a_card, words},
    segments::{LineSegment, segments},
};
use crate::{
    deck::Card,
    text::{
        paste::{self, PastedLine, SkippedLines, mentions},
        quoted,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CardsRole {
    Hand,
    /// What the deck holds, whole or after some dealing.
    Deck,
    NextCard,
}

/// Cards that were printed together.
pub(super) struct PrintedCards {
    pub(super) role: CardsRole,
    pub(super) line: usize,
    /// The number in its label, such as `Player 3`.
    pub(super) player: Option<usize>,
    /// None stands for a word that is no card.
    pub(super) cards: Vec<Option<Card>>,
    /// Each such word, with its line.
    misprints: Vec<(String, usize)>,
}

impl PrintedCards {
    fn new(role: CardsRole, player: Option<usize>, line: usize) -> PrintedCards {
        PrintedCards { role, line, player, cards: Vec::new(), misprints: Vec::new() }
    }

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

/// What a segment says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Cards,
    NextCard,
    /// `Next card:`, with the card still to come.
    NextCardFollows,
    Prose,
}

/// Where the latest list of cards stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brackets {
    Absent,
    Open,
    Closed,
}

/// `hand_size` tells when a hand without brackets goes on in the next line.
pub(super) fn read(pasted: &str, hand_size: usize) -> (Vec<PrintedCards>, SkippedLines) {
    let (mut lists, mut skipped) = (Vec::new(), SkippedLines::default());
    let (mut previous, mut brackets) = (Meaning::Prose, Brackets::Absent);
    let mut last_prose_line = 0;
    for line in paste::lines(pasted) {
        if line.text.is_empty() {
            skipped.add(line);
        }
        for segment in segments(line.text) {
            let words = words(segment.halves().1);
            previous = meaning(&segment, &words, previous, last_prose_line == line.number);
            match previous {
                Meaning::Cards => {
                    brackets =
                        gather(&mut lists, &segment, &words, line.number, brackets, hand_size);
                }
                Meaning::NextCard => {
                    let mut next = PrintedCards::new(CardsRole::NextCard, None, line.number);
                    if let Some(word) = words.iter().find(|word| is_card_or_null(word)) {
                        next.add(word, line.number);
                    }
                    lists.push(next);
                    brackets = Brackets::Closed;
                }
                Meaning::NextCardFollows | Meaning::Prose => {
                    if segment.closes() {
                        brackets = Brackets::Closed;
                    }
                    if !segment.text.trim_matches([',', ']', '.', ' ']).is_empty() {
                        skipped.add(PastedLine { number: line.number, text: segment.text });
                        last_prose_line = line.number;
                    }
                }
            }
        }
    }
    for list in &mut lists {
        if list.player.is_none() && list.cards.len() > hand_size.max(Card::FACES / 2) {
            list.role = CardsRole::Deck;
        }
    }
    (lists, skipped)
}

fn is_card_or_null(word: &str) -> bool {
    looks_like_a_card(word) || word == "null"
}

fn meaning(
    segment: &LineSegment,
    words: &[String],
    previous: Meaning,
    follows_prose: bool,
) -> Meaning {
    let card_like = words.iter().filter(|word| looks_like_a_card(word)).count();
    if segment.player.is_some() {
        // `Player 1:` may have its cards below it, and `Cards per hand 5` is a setting.
        let is_label = words.len() <= 1 && !follows_prose;
        return if card_like > 0 || segment.opens() || is_label {
            Meaning::Cards
        } else {
            Meaning::Prose
        };
    }
    let announces = mentions(segment.text, &["next", "top"]) && mentions(segment.text, &["card"]);
    let was_announced = previous == Meaning::NextCardFollows && words.len() == 1;
    if (announces || was_announced)
        && card_like <= 1
        && words.iter().any(|word| is_card_or_null(word))
    {
        Meaning::NextCard
    } else if 2 * card_like > words.len() {
        Meaning::Cards
    } else if announces && card_like == 0 {
        Meaning::NextCardFollows
    } else {
        Meaning::Prose
    }
}

/// Adds a segment's cards to the latest list, or to a new one, and says how that list stands.
fn gather(
    lists: &mut Vec<PrintedCards>,
    segment: &LineSegment,
    words: &[String],
    line: usize,
    mut brackets: Brackets,
    hand_size: usize,
) -> Brackets {
    if !lists.last().is_some_and(|last| goes_on(last, segment, brackets, hand_size)) {
        let is_deck = segment.player.is_none()
            && mentions(segment.halves().0, &["deck", "left", "remaining"]);
        let role = if is_deck { CardsRole::Deck } else { CardsRole::Hand };
        lists.push(PrintedCards::new(role, segment.player, line));
        brackets = Brackets::Absent;
    }
    let has_verb = segment.player.is_some() && !segment.opens();
    if let Some(list) = lists.last_mut() {
        for word in words.iter().skip_while(|word| has_verb && !looks_like_a_card(word)) {
            list.add(word, line);
        }
    }
    if segment.closes() {
        Brackets::Closed
    } else if segment.opens() || brackets == Brackets::Open {
        Brackets::Open
    } else {
        Brackets::Absent
    }
}

/// Whether this segment holds more of the list before it.
fn goes_on(
    last: &PrintedCards,
    segment: &LineSegment,
    brackets: Brackets,
    hand_size: usize,
) -> bool {
    if segment.player.is_some() || (segment.opens() && !last.cards.is_empty()) {
        return false;
    }
    match brackets {
        Brackets::Open => true,
        Brackets::Absent => last.player.is_some() && last.cards.len() < hand_size,
        Brackets::Closed => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::bracketed;

    fn spelled(pasted: &str, role: CardsRole) -> String {
        let listings = read(pasted, 2).0.into_iter().filter(|listing| listing.role == role);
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
            assert_eq!(spelled(pasted, CardsRole::Hand), "[AS, 10S][2H, KC]", "{pasted:?}");
        }
    }

    #[test]
    fn a_word_that_is_no_card_is_named_with_its_line() {
        let (hands, _) = read("Title\nPlayer 1 gets [AS, 11H, null]\n1S 2S ZH", 3);
        let misprints: Vec<_> = hands.iter().flat_map(PrintedCards::misprints).collect();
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
            assert_eq!(spelled(&pasted, CardsRole::NextCard), "[5D]", "{ending}");
            assert_eq!(spelled(&pasted, CardsRole::Hand), "[AS, 2S]", "{ending}");
        }
    }
}

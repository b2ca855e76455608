//! Finds the lists of cards in what a student's dealing game printed.

use super::{
    card_words::{CardWord, words},
    printed_cards::{CardsRole, PrintedCards},
    segments::{LineSegment, segments},
};
use crate::{
    deck::Card,
    text::paste::{self, mentions},
};

const DECK_WORDS: [&str; 9] =
    ["deck", "left", "remaining", "remain", "rest", "undealt", "pile", "leftover", "stock"];
const ASIDE_WORDS: [&str; 12] = [
    "return",
    "returns",
    "returned",
    "returning",
    "back",
    "discards",
    "discarded",
    "bottom",
    "unsorted",
    "before",
    "expected",
    "debug",
];

/// What a segment says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SegmentMeaning {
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
pub(super) fn read(pasted: &str, hand_size: usize) -> Vec<PrintedCards<'_>> {
    let mut lists = Vec::new();
    let (mut previous, mut brackets) = (SegmentMeaning::Prose, Brackets::Absent);
    for line in paste::lines(pasted) {
        for segment in segments(line.text) {
            let words = words(segment.halves().1);
            previous = meaning(&segment, &words, previous);
            match previous {
                SegmentMeaning::Cards => {
                    brackets =
                        gather(&mut lists, &segment, &words, line.number, brackets, hand_size);
                }
                SegmentMeaning::NextCard => {
                    let mut next = PrintedCards::new(CardsRole::NextCard, &segment, line.number);
                    if let Some(word) = words.iter().find(|word| word.is_card_or_null()) {
                        next.add(*word, line.number);
                    }
                    lists.push(next);
                    brackets = Brackets::Closed;
                }
                SegmentMeaning::NextCardFollows | SegmentMeaning::Prose => {
                    if segment.closes() {
                        brackets = Brackets::Closed;
                    }
                }
            }
        }
    }
    lists.retain(|list| list.role != CardsRole::Label);
    for list in &mut lists {
        let is_longer_than_a_hand = list.cards.len() > hand_size.max(Card::FACES / 2);
        if list.role == CardsRole::Hand && list.player.is_none() && is_longer_than_a_hand {
            list.role = CardsRole::Deck;
        }
    }
    lists
}

fn meaning(segment: &LineSegment, words: &[CardWord], previous: SegmentMeaning) -> SegmentMeaning {
    let card_like = words.iter().filter(|word| word.looks_like_a_card()).count();
    let has_card_or_null = card_like > 0 || words.iter().any(CardWord::is_card_or_null);
    if segment.player.is_some() {
        // `Player 1 gets:` may have its cards below it.
        let may_be_hand = has_card_or_null || segment.opens() || words.len() <= 2;
        return if may_be_hand { SegmentMeaning::Cards } else { SegmentMeaning::Prose };
    }
    let announces = mentions(segment.text, &["next", "top"]) && mentions(segment.text, &["card"]);
    let was_announced = previous == SegmentMeaning::NextCardFollows && words.len() == 1;
    let is_stub =
        segment.opens() && segment.closes() && words.iter().all(|word| word.text == "null");
    if (announces || was_announced) && card_like <= 1 && has_card_or_null {
        SegmentMeaning::NextCard
    } else if 2 * card_like > words.len() || is_stub {
        SegmentMeaning::Cards
    } else if announces && card_like == 0 {
        SegmentMeaning::NextCardFollows
    } else {
        SegmentMeaning::Prose
    }
}

/// Adds a segment's cards to the latest list, or to a new one, and says how that list stands.
fn gather<'a>(
    lists: &mut Vec<PrintedCards<'a>>,
    segment: &LineSegment<'a>,
    words: &[CardWord<'a>],
    line: usize,
    mut brackets: Brackets,
    hand_size: usize,
) -> Brackets {
    if !lists.last().is_some_and(|last| goes_on(last, segment, brackets, hand_size)) {
        let role = match role(segment) {
            CardsRole::Hand => CardsRole::Label,
            other => other,
        };
        lists.pop_if(|last| last.role == CardsRole::Label);
        lists.push(PrintedCards::new(role, segment, line));
        brackets = Brackets::Absent;
    }
    let has_verb = segment.player.is_some() && !segment.opens();
    if let Some(list) = lists.last_mut() {
        for word in words.iter().skip_while(|word| has_verb && !word.is_card_or_null()) {
            list.add(*word, line);
        }
        if list.role == CardsRole::Label && (segment.opens() || !list.cards.is_empty()) {
            list.role = CardsRole::Hand;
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

/// What the words before the cards make them.
fn role(segment: &LineSegment) -> CardsRole {
    let lead_in = segment.lead_in();
    if mentions(lead_in, &ASIDE_WORDS) {
        CardsRole::Aside
    } else if segment.player.is_none() && mentions(lead_in, &DECK_WORDS) {
        CardsRole::Deck
    } else {
        CardsRole::Hand
    }
}

/// Whether this segment holds more of the list before it.
fn goes_on(
    last: &PrintedCards,
    segment: &LineSegment,
    brackets: Brackets,
    hand_size: usize,
) -> bool {
    let is_set_apart = role(segment) != CardsRole::Hand;
    if segment.player.is_some() || is_set_apart || (segment.opens() && !last.cards.is_empty()) {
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
    use crate::deck::{bracketed, check::printed_cards::misprints};

    fn spelled(pasted: &str, role: CardsRole) -> String {
        let listings = read(pasted, 2).into_iter().filter(|listing| listing.role == role);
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
        let hands = read("Title\nPlayer 1 gets [AS, 11H, null]\n1S 2S ZH", 3);
        let misprints = misprints(&hands.iter().collect::<Vec<_>>());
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

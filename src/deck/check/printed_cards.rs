//! Cards that a student's program printed together.

use super::{card_words::CardWord, segments::LineSegment};
use crate::{
    deck::Card,
    text::{paste::few, quoted},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CardsRole {
    Hand,
    /// A player's label with no cards after it, so far: `Player 1 done.`
    Label,
    /// Cards that are shown for another reason: `Player 1 returns [AS, 2S]`.
    Aside,
    /// What the deck holds, whole or after some dealing.
    Deck,
    NextCard,
}

pub(super) struct PrintedCards<'a> {
    pub(super) role: CardsRole,
    pub(super) line: usize,
    /// The number in its label, such as `Player 3`.
    pub(super) player: Option<usize>,
    /// The words between that label and the cards, such as `gets`.
    pub(super) lead_in: &'a str,
    /// Each word with its line.
    pub(super) cards: Vec<(CardWord<'a>, usize)>,
}

impl<'a> PrintedCards<'a> {
    pub(super) fn new(role: CardsRole, segment: &LineSegment<'a>, line: usize) -> PrintedCards<'a> {
        PrintedCards {
            role,
            line,
            player: segment.player,
            lead_in: segment.lead_in(),
            cards: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, word: CardWord<'a>, line: usize) {
        self.cards.push((word, line));
    }

    pub(super) fn real_cards(&self) -> impl Iterator<Item = Card> {
        self.cards.iter().filter_map(|(word, _)| word.card)
    }

    pub(super) fn sorted(&self) -> Vec<Card> {
        let mut cards: Vec<Card> = self.real_cards().collect();
        cards.sort();
        cards
    }

    pub(super) fn lines(&self) -> Vec<usize> {
        let mut lines = vec![self.line];
        lines.extend(self.cards.iter().map(|(_, line)| *line));
        lines.dedup();
        lines
    }
}

/// `Player 2 (line 5)`.
pub(super) fn holder(hands: &[&PrintedCards], index: usize) -> String {
    format!("Player {} (line {})", hands[index].player.unwrap_or(index + 1), hands[index].line)
}

pub(super) fn misprints(lists: &[&PrintedCards]) -> Vec<String> {
    let words = lists.iter().flat_map(|list| &list.cards);
    few(words.filter(|(word, _)| word.card.is_none()), |(word, line)| {
        format!("{} on line {line} is not a card.", quoted(word.text))
    })
}

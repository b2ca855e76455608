//! The calls made at the card table, and the table after any number of them.

use std::{ops::Range, rc::Rc};

use text::{Language, counted};

use super::{
    Card, DealSetup, DealingGame, bracketed,
    call::DeckCall,
    table::{CardTable, CardTableError},
};

/// The table is kept after every so many calls, so that no step replays a long game.
const CHECKPOINT_EVERY: usize = 64;
/// How many lines of the log are shown on each side of the current one.
const LOG_REACH: usize = 40;
/// An order is named by one digit a card.
const LONGEST_ORDER_NAMED: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    calls: Vec<DeckCall>,
    checkpoints: Vec<Rc<CardTable>>,
    end: CardTable,
}

impl History {
    /// The calls that a dealing game makes.
    pub fn of_game(setup: &DealSetup) -> Result<History, CardTableError> {
        let end = CardTable::new(setup.seed);
        let mut history =
            History { calls: Vec::new(), checkpoints: vec![Rc::new(end.clone())], end };
        match setup.game {
            DealingGame::Double => history.push(DeckCall::AddDeck)?,
            DealingGame::Single if setup.shuffle => history.push(DeckCall::Shuffle)?,
            DealingGame::Single => {}
        }
        for _ in 0..setup.players {
            history.push(DeckCall::Deal(setup.cards))?;
            if setup.game == DealingGame::Double {
                history.push(DeckCall::ReturnLastHand)?;
            }
        }
        Ok(history)
    }

    pub fn calls(&self) -> &[DeckCall] {
        &self.calls
    }

    pub fn push(&mut self, call: DeckCall) -> Result<(), CardTableError> {
        self.end.apply(&call)?;
        self.calls.push(call);
        if self.calls.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(Rc::new(self.end.clone()));
        }
        Ok(())
    }

    /// This history as it was after `count` calls.
    pub fn up_to(&self, count: usize) -> History {
        History {
            calls: self.calls[..count].to_vec(),
            checkpoints: self.checkpoints[..=count / CHECKPOINT_EVERY].to_vec(),
            end: self.table_at(count),
        }
    }

    pub fn table_at(&self, count: usize) -> CardTable {
        let checkpoint = count / CHECKPOINT_EVERY;
        let mut table = CardTable::clone(&self.checkpoints[checkpoint]);
        for call in &self.calls[checkpoint * CHECKPOINT_EVERY..count] {
            // Every call here succeeded when it was pushed.
            let _ = table.apply(call);
        }
        table
    }

    /// The log's lines on each side of line `at`, with their numbers.
    pub fn log_around(&self, at: usize, language: Language) -> Vec<(usize, String)> {
        let numbers = at.saturating_sub(LOG_REACH)..self.calls.len().min(at + LOG_REACH) + 1;
        numbers.clone().zip(self.log(numbers, language)).collect()
    }

    /// The log's lines by number. Line 0 is the making of the deck.
    fn log(&self, lines: Range<usize>, language: Language) -> Vec<String> {
        self.describe(lines, |table, call, moved| table.log_line(call, moved, language))
    }

    pub fn sentence(&self, line: usize) -> String {
        self.describe(line..line + 1, CardTable::sentence).concat()
    }

    /// Each hand that the log deals, as the dealing games print theirs.
    pub fn printed(&self) -> Vec<String> {
        let lines = self.describe(0..self.calls.len() + 1, |table, call, moved| match call {
            DeckCall::Deal(_) => {
                Some(format!("Player {} gets {}", table.players_dealt, bracketed(moved)))
            }
            _ => None,
        });
        lines.into_iter().flatten().collect()
    }

    /// Says how the deck stands for a small one, where the log so far only cuts it down and
    /// shuffles it, as the replay of a simulated shuffle does.
    pub fn small_deck_note(&self, count: usize) -> Option<String> {
        let [DeckCall::Deal(dealt @ 1..), shuffles @ ..] = &self.calls[..count] else {
            return None;
        };
        let only_reorders = |call: &DeckCall| {
            matches!(call, DeckCall::Shuffle | DeckCall::NaiveShuffle | DeckCall::Riffle)
        };
        if shuffles.is_empty() || !shuffles.iter().all(only_reorders) {
            return None;
        }
        let before = self.table_at(1).deck;
        let now = self.table_at(count).deck;
        let mut note = format!(
            "{} went to Player 1 to leave a deck of {}, in which {} was card 1.",
            counted(dealt, "card"),
            before.cards_left(),
            before.cards().first()?
        );
        if before.cards_left() <= LONGEST_ORDER_NAMED {
            let order: String =
                now.cards().iter().map(|card| (card.face() + 1 - dealt).to_string()).collect();
            note += &format!(
                " So {} are cards 1 to {}, and the deck is now in order {order}.",
                bracketed(before.cards()),
                before.cards_left()
            );
        }
        Some(note)
    }

    fn describe<T>(
        &self,
        lines: Range<usize>,
        words: impl Fn(&CardTable, &DeckCall, &[Card]) -> T,
    ) -> Vec<T> {
        let mut table = self.table_at(lines.start.saturating_sub(1));
        let described = lines.map(|line| {
            let call = self.calls[..line].last().unwrap_or(&DeckCall::New);
            let moved = table.apply(call).unwrap_or_default();
            words(&table, call, &moved)
        });
        described.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    const DOUBLE: DealSetup = DealSetup {
        game: DealingGame::Double,
        players: 70,
        cards: 13,
        shuffle: true,
        seed: Seed(3),
    };

    #[test]
    fn the_table_deals_what_the_plain_games_deal() {
        let single = DealSetup { game: DealingGame::Single, players: 4, ..DOUBLE };
        for setup in [
            DOUBLE,
            DealSetup { cards: 9, ..DOUBLE },
            single,
            DealSetup { shuffle: false, ..single },
        ] {
            let history = History::of_game(&setup).unwrap();
            let log = history.log(0..history.calls().len() + 1, Language::Java);
            let dealt: Vec<_> =
                log.iter().filter_map(|line| Some(line.split_once(" -> ")?.1)).collect();
            let hands: Vec<_> =
                setup.deal().unwrap().hands.iter().map(|hand| bracketed(hand)).collect();
            assert_eq!(dealt, hands);
        }
    }

    #[test]
    fn any_point_can_be_reached_and_carried_on_from() {
        let history = History::of_game(&DOUBLE).unwrap();
        for count in [0, 63, 64, 65, 128] {
            let mut again = history.up_to(count);
            for call in &history.calls()[count..] {
                again.push(call.clone()).unwrap();
            }
            assert_eq!(again.table_at(141), history.end);
        }
    }

    #[test]
    fn a_log_prints_its_own_deals() {
        let history = History::of_game(&DOUBLE).unwrap();
        assert_eq!(history.printed(), DOUBLE.deal().unwrap().lines());
    }

    #[test]
    fn a_small_deck_is_given_the_name_of_its_order() {
        let mut history = History::of_game(&DOUBLE).unwrap().up_to(0);
        history.push(DeckCall::Deal(49)).unwrap();
        history.push(DeckCall::NaiveShuffle).unwrap();
        let cards = bracketed(history.end.deck.cards());
        let order = cards
            .replace("JC", "1")
            .replace("QC", "2")
            .replace("KC", "3")
            .replace(['[', ']', ',', ' '], "");
        let ending =
            format!("So [JC, QC, KC] are cards 1 to 3, and the deck is now in order {order}.");
        assert!(history.small_deck_note(2).unwrap().ends_with(&ending));
        assert_eq!(history.small_deck_note(1), None);
    }

    #[test]
    fn stepping_says_why_player_9_gets_the_first_hand() {
        let history = History::of_game(&DOUBLE).unwrap();
        assert!(
            history
                .sentence(17)
                .ends_with("Player 9 is next, and on top are the cards that Player 1 returned.")
        );
        assert_eq!(history.sentence(16), "Player 8 gets 13 cards from the top.");
        assert_eq!(
            history.sentence(18),
            "Player 9 gets 13 cards from the top. These are the very cards that Player 1 returned: they have come round from the bottom."
        );
    }
}

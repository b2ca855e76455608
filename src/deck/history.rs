//! The calls made at the card table, and the table after any number of them.

use std::{ops::Range, rc::Rc};

use super::{
    DealSetup, DealingGame,
    call::DeckCall,
    table::{CardTable, CardTableError},
};

/// The table is kept after every so many calls, so that no step replays a long game.
const CHECKPOINT_EVERY: usize = 64;
/// How many lines of the log are shown on each side of the current one.
const LOG_REACH: usize = 40;

#[derive(Clone, Debug)]
pub(crate) struct History {
    calls: Vec<DeckCall>,
    checkpoints: Vec<Rc<CardTable>>,
    end: CardTable,
}

impl History {
    /// The calls that a dealing game makes.
    pub(crate) fn of_game(setup: &DealSetup) -> Result<History, CardTableError> {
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

    pub(crate) fn calls(&self) -> &[DeckCall] {
        &self.calls
    }

    pub(crate) fn push(&mut self, call: DeckCall) -> Result<(), CardTableError> {
        self.end.apply(&call)?;
        self.calls.push(call);
        if self.calls.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(Rc::new(self.end.clone()));
        }
        Ok(())
    }

    /// This history as it was after `count` calls.
    pub(crate) fn up_to(&self, count: usize) -> History {
        History {
            calls: self.calls[..count].to_vec(),
            checkpoints: self.checkpoints[..=count / CHECKPOINT_EVERY].to_vec(),
            end: self.table_at(count),
        }
    }

    pub(crate) fn table_at(&self, count: usize) -> CardTable {
        let checkpoint = count / CHECKPOINT_EVERY;
        let mut table = CardTable::clone(&self.checkpoints[checkpoint]);
        for call in &self.calls[checkpoint * CHECKPOINT_EVERY..count] {
            // Every call here succeeded when it was pushed.
            let _ = table.apply(call);
        }
        table
    }

    /// The log's lines on each side of line `at`, with their numbers.
    pub(crate) fn log_around(&self, at: usize) -> Vec<(usize, String)> {
        let numbers = at.saturating_sub(LOG_REACH)..self.calls.len().min(at + LOG_REACH) + 1;
        numbers.clone().zip(self.log(numbers)).collect()
    }

    /// The log's lines by number. Line 0 is the making of the deck.
    fn log(&self, lines: Range<usize>) -> Vec<String> {
        self.describe(lines, CardTable::log_line)
    }

    pub(crate) fn sentence(&self, line: usize) -> String {
        self.describe(line..line + 1, CardTable::sentence).concat()
    }

    fn describe(
        &self,
        lines: Range<usize>,
        words: fn(&CardTable, &DeckCall, &[super::Card]) -> String,
    ) -> Vec<String> {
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
    use crate::{deck::bracketed, random::Seed};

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
            let log = history.log(0..history.calls().len() + 1);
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
    fn stepping_says_why_player_9_gets_the_first_hand() {
        let history = History::of_game(&DOUBLE).unwrap();
        assert_eq!(history.sentence(16), "Player 8 gets 13 cards from the top.");
        assert_eq!(
            history.sentence(18),
            "Player 9 gets 13 cards from the top. These are the very cards that Player 1 returned: they have come round from the bottom."
        );
    }
}

//! The calls made at the card table, and the table after any number of them.

use std::{ops::Range, rc::Rc};

use super::{
    Game, Setup,
    call::Call,
    table::{Table, TableError},
};

/// The table is kept after every so many calls, so that no step replays a long game.
const CHECKPOINT_EVERY: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct History {
    calls: Vec<Call>,
    checkpoints: Vec<Rc<Table>>,
    end: Table,
}

impl History {
    /// The calls that a dealing game makes.
    pub fn of_game(setup: &Setup) -> Result<History, TableError> {
        let end = Table::new(setup.seed);
        let mut history =
            History { calls: Vec::new(), checkpoints: vec![Rc::new(end.clone())], end };
        match setup.game {
            Game::Double => history.push(Call::AddDeck)?,
            Game::Single if setup.shuffle => history.push(Call::Shuffle)?,
            Game::Single => {}
        }
        for _ in 0..setup.players {
            history.push(Call::Deal(setup.cards))?;
            if setup.game == Game::Double {
                history.push(Call::ReturnLastHand)?;
            }
        }
        Ok(history)
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub fn push(&mut self, call: Call) -> Result<(), TableError> {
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

    pub fn table_at(&self, count: usize) -> Table {
        let checkpoint = count / CHECKPOINT_EVERY;
        let mut table = Table::clone(&self.checkpoints[checkpoint]);
        for call in &self.calls[checkpoint * CHECKPOINT_EVERY..count] {
            // Every call here succeeded when it was pushed.
            let _ = table.apply(call);
        }
        table
    }

    /// The log's lines by number. Line 0 is the making of the deck.
    pub fn log(&self, lines: Range<usize>) -> Vec<String> {
        self.describe(lines, Table::log_line)
    }

    pub fn sentence(&self, line: usize) -> String {
        self.describe(line..line + 1, Table::sentence).concat()
    }

    fn describe(
        &self,
        lines: Range<usize>,
        words: fn(&Table, &Call, &[super::Card]) -> String,
    ) -> Vec<String> {
        let mut table = self.table_at(lines.start.saturating_sub(1));
        let described = lines.map(|line| {
            let call = self.calls[..line].last().unwrap_or(&Call::New);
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

    const DOUBLE: Setup =
        Setup { game: Game::Double, players: 70, cards: 13, shuffle: true, seed: Seed(3) };

    #[test]
    fn the_table_deals_what_the_plain_games_deal() {
        let single = Setup { game: Game::Single, players: 4, ..DOUBLE };
        for setup in
            [DOUBLE, Setup { cards: 9, ..DOUBLE }, single, Setup { shuffle: false, ..single }]
        {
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

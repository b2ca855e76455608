//! The chips on the felt and what Undo would bring back, kept beside the saved game.

use text::Keyword;

use super::{Bets, notation, table::BettingTable};
use crate::{storage::Store, stored_lines::Format};

const KEY: &str = "felt";
const FORMAT: Format = Format { name: "felt", version: 1 };
const MOST_UNDOS_SAVED: usize = 20;

#[derive(Default)]
pub(super) struct SavedFelt {
    /// What this tab last read or wrote. It writes only when its own felt changes.
    lines: Vec<String>,
}

impl SavedFelt {
    /// Lays the saved chips on the table, if they were for the spin that it has come to.
    pub(super) fn restore(store: &dyn Store, table: &mut BettingTable) -> SavedFelt {
        if let Some(layouts) = layouts_in(&FORMAT.read(store, KEY), table) {
            table.restore(layouts);
        }
        SavedFelt { lines: lines_of(table) }
    }

    pub(super) fn save(&mut self, store: &dyn Store, table: &BettingTable) {
        let lines = lines_of(table);
        if lines == self.lines {
            return;
        }
        let holds_another_tabs = lines.is_empty() && FORMAT.read(store, KEY) != self.lines;
        if holds_another_tabs || FORMAT.write(store, KEY, &lines).is_ok() {
            self.lines = lines;
        }
    }
}

fn game_line(table: &BettingTable) -> String {
    let spins = table.settled().rounds().len();
    format!("game {} {} {spins}", table.wheel().keyword(), table.seed())
}

fn lines_of(table: &BettingTable) -> Vec<String> {
    if table.is_spinning() || table.is_untouched() {
        return Vec::new();
    }
    let undo = table.earlier_layouts();
    let latest = &undo[undo.len().saturating_sub(MOST_UNDOS_SAVED)..];
    let mut lines = vec![game_line(table)];
    for bets in latest.iter().chain([table.placed()]) {
        lines.push(format!("bets {}", notation::write(bets)).trim_end().into());
    }
    lines
}

fn layouts_in(lines: &[String], table: &BettingTable) -> Option<Vec<Bets>> {
    let (game, layouts) = lines.split_first()?;
    if *game != game_line(table) {
        return None;
    }
    let read = |line: &String| match line.strip_prefix("bets")? {
        "" => Some(Bets::default()),
        layout => notation::read(layout, table.wheel()).ok(),
    };
    layouts.iter().map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        random::Seed,
        roulette::{Game, Wheel, bet::tests::bet, table::FeltEdit},
        storage::MemoryStore,
    };

    const FIXTURE: &str = include_str!("../../../../tests/fixtures/felt-v1.txt");
    const WHEEL: Wheel = Wheel::European;

    fn opened(text: &str) -> (MemoryStore, BettingTable, SavedFelt) {
        let store = MemoryStore::default();
        store.set(KEY, text).unwrap();
        let mut table = BettingTable::new(Game::new(WHEEL), Seed(7));
        let saved = SavedFelt::restore(&store, &mut table);
        (store, table, saved)
    }

    #[test]
    fn version_1_opens_with_its_undo_and_is_written_as_it_was() {
        let (store, mut table, mut saved) = opened(FIXTURE);
        for (edit, total) in [(FeltEdit::Undo, 5), (FeltEdit::Place(bet(WHEEL, "17-20"), 1), 6)] {
            table.edit(edit).unwrap();
            saved.save(&store, &table);
            assert_eq!(table.placed().total(), total);
        }
        assert_eq!(store.get(KEY).unwrap().unwrap(), FIXTURE);
    }

    #[test]
    fn chips_for_another_spin_or_beyond_the_bank_stay_off() {
        for (from, to) in [("7 0", "7 1"), ("7 0", "8 0"), ("red:5.", "red:500."), ("17-20", "?")] {
            assert!(opened(&FIXTURE.replace(from, to)).1.is_untouched(), "{to}");
        }
    }

    #[test]
    fn chips_that_are_spun_are_not_saved() {
        let (store, mut table, mut saved) = opened(FIXTURE);
        table.spin().unwrap();
        saved.save(&store, &table);
        assert_eq!(store.get(KEY).unwrap(), None);
    }

    #[test]
    fn a_later_version_is_left_alone() {
        let later = FIXTURE.replace("felt 1", "felt 2");
        let (store, mut table, mut saved) = opened(&later);
        assert!(table.is_untouched());
        table.edit(FeltEdit::Place(bet(WHEEL, "odd"), 1)).unwrap();
        saved.save(&store, &table);
        assert_eq!(store.get(KEY).unwrap(), Some(later));
    }
}

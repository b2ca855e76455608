//! A table tied to the saved game, which other tabs share.

use std::{fmt, rc::Rc};

use super::{
    Ending, Game, Opening,
    save::{self, SaveWriter, Saved, Unreadable},
    saved_felt::SavedFelt,
    table::{BettingTable, TableRefusal},
};
use crate::{
    random::Seed,
    storage::{Store, Unavailable},
};

const KEY: &str = "roulette";

/// Something that happened to the saved game, which the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    KeptAside {
        reason: Unreadable,
        text: Rc<str>,
    },
    /// An unreadable save could not be copied aside, so nothing is being saved over it.
    InTheWay {
        reason: Unreadable,
        text: Rc<str>,
    },
    OtherTab,
    SpinWithdrawn,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let unreadable = |reason: &Unreadable| match reason {
            Unreadable::Damaged => "Your saved game is damaged and cannot be opened.",
            Unreadable::Newer => "Your saved game comes from a newer version of this site.",
        };
        match self {
            Notice::KeptAside { reason, .. } => {
                write!(f, "{} It has been kept aside, unchanged.", unreadable(reason))
            }
            Notice::InTheWay { reason, .. } => write!(
                f,
                "{} There is no room to copy it aside, so this game is not being saved until you discard it.",
                unreadable(reason)
            ),
            Notice::OtherTab => {
                f.write_str("Your game moved on in another tab, and this table has caught up.")
            }
            Notice::SpinWithdrawn => f.write_str(
                "Another tab spent the same chips first, so your last spin here does not count.",
            ),
        }
    }
}

pub struct Session {
    pub table: BettingTable,
    pub notice: Option<Notice>,
    /// The unreadable saves that earlier visits kept aside.
    pub kept_before: Vec<Rc<str>>,
    /// None in a replay, which leaves the saved game alone.
    store: Option<Box<dyn Store>>,
    /// The save as this tab last read or wrote it. Anything else there is another tab's work.
    seen: Option<String>,
    writer: SaveWriter,
    felt: SavedFelt,
    is_unsaved: bool,
}

impl Session {
    /// A game that is never saved.
    pub fn replay(opening: Opening, seed: Seed) -> Session {
        Session {
            table: BettingTable::new(Game::from_opening(opening), seed),
            notice: None,
            kept_before: Vec::new(),
            store: None,
            seen: None,
            writer: SaveWriter::new(opening, seed),
            felt: SavedFelt::default(),
            is_unsaved: false,
        }
    }

    /// The saved game, or failing that a new one with this opening and seed.
    pub fn open(store: Box<dyn Store>, opening: Opening, seed: Seed) -> Session {
        let kept_before = kept_saves(store.as_ref()).unwrap_or_default();
        let mut session =
            Session { store: Some(store), kept_before, ..Session::replay(opening, seed) };
        session.catch_up();
        session.notice.take_if(|notice| *notice == Notice::OtherTab);
        if let Some(store) = &session.store {
            session.felt = SavedFelt::restore(store.as_ref(), &mut session.table);
        }
        session
    }

    pub(crate) fn save_felt(&mut self) {
        let Some(store) = &self.store else { return };
        self.felt.save(store.as_ref(), &self.table);
        // The chips are for this game, which may have had no reason to be saved yet.
        if !self.table.is_untouched() && self.seen.is_none() && matches!(store.get(KEY), Ok(None)) {
            self.save();
        }
    }

    pub fn is_replay(&self) -> bool {
        self.store.is_none()
    }

    /// Whether storage has failed, so that the game lives in this tab's memory alone.
    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Saves this game over an unreadable one that is in the way.
    pub(crate) fn discard_unreadable(&mut self) {
        if let Some(Notice::InTheWay { text, .. }) = &self.notice {
            self.seen = Some(text.to_string());
            self.notice = None;
            self.save();
        }
    }

    fn is_blocked(&self) -> bool {
        matches!(self.notice, Some(Notice::InTheWay { .. }))
    }

    pub fn spin(&mut self) -> Result<(), TableRefusal> {
        self.commit(BettingTable::spin)
    }

    pub(crate) fn cash_out(&mut self) -> Result<(), TableRefusal> {
        self.commit(BettingTable::cash_out)
    }

    /// Discards the game for a new one, unless another tab has just played on in it. A replay keeps
    /// its own seed.
    pub fn start_again(&mut self, opening: Opening, fresh: Seed) {
        self.table.reveal();
        if self.catch_up() && self.table.settled().is_in_progress() {
            return;
        }
        let seed = if self.is_replay() { self.table.seed() } else { fresh };
        self.table = BettingTable::new(Game::from_opening(opening), seed);
        self.writer = SaveWriter::new(opening, seed);
        self.save();
    }

    pub fn reveal(&mut self) {
        self.table.reveal();
        self.catch_up();
    }

    /// Makes a lasting change and saves it, unless the player was looking at a game that another
    /// tab has since changed.
    fn commit(
        &mut self,
        change: fn(&mut BettingTable) -> Result<(), TableRefusal>,
    ) -> Result<(), TableRefusal> {
        if !self.catch_up() {
            change(&mut self.table)?;
            self.notice
                .take_if(|notice| matches!(notice, Notice::OtherTab | Notice::SpinWithdrawn));
            self.save();
        }
        Ok(())
    }

    /// Takes in what another tab has saved, and says whether that changed the table.
    pub(crate) fn catch_up(&mut self) -> bool {
        let Some(store) = &self.store else { return false };
        if self.table.is_spinning() {
            return false;
        }
        // The save is about to be read again, and may no longer be in the way.
        self.notice.take_if(|notice| matches!(notice, Notice::InTheWay { .. }));
        let Ok(stored) = store.get(KEY) else {
            self.is_unsaved = true;
            return false;
        };
        let Some(text) = stored.filter(|text| Some(text) != self.seen.as_ref()) else {
            return false;
        };
        match save::read(&text) {
            Ok(saved) => {
                self.seen = Some(text);
                self.adopt(saved);
                true
            }
            Err(reason) => {
                self.notice = Some(match keep_aside(store.as_ref(), &text) {
                    Ok(()) => Notice::KeptAside { reason, text: text.into() },
                    Err(Unavailable) => Notice::InTheWay { reason, text: text.into() },
                });
                self.save();
                false
            }
        }
    }

    /// Local storage has no locks, so two tabs can spin at the same instant and one write is lost.
    /// The tab that lost plays its spin again on top of the other's.
    fn adopt(&mut self, Saved { seed, mut game, writer }: Saved) {
        let ours = self.table.settled();
        let mut missing = &ours.rounds()[..0];
        let mut was_cashed_out = false;
        if (seed, game.opening()) == (self.table.seed(), ours.opening()) {
            let common = ours.rounds().iter().zip(game.rounds());
            let common = common.take_while(|(a, b)| a.pocket == b.pocket && a.bets == b.bets);
            missing = &ours.rounds()[common.count()..];
            was_cashed_out = ours.ending() == Some(Ending::CashedOut);
        }
        let all_count =
            missing.iter().all(|round| game.play(round.bets.clone(), round.pocket).is_ok());
        if was_cashed_out {
            game.cash_out();
        }
        let needs_saving = was_cashed_out || !missing.is_empty();

        self.notice = Some(if all_count { Notice::OtherTab } else { Notice::SpinWithdrawn });
        self.table.resume(game, seed);
        self.writer = writer;
        if needs_saving {
            self.save();
        }
    }

    fn save(&mut self) {
        let Some(store) = &self.store else { return };
        if self.is_blocked() {
            return;
        }
        let text = self.writer.write(self.table.settled());
        self.is_unsaved = store.set(KEY, &text).is_err();
        if !self.is_unsaved {
            self.seen = Some(text);
        }
    }
}

fn kept_key(number: usize) -> String {
    format!("{KEY}-kept-{number}")
}

fn kept_saves(store: &dyn Store) -> Result<Vec<Rc<str>>, Unavailable> {
    let mut saves = Vec::new();
    while let Some(text) = store.get(&kept_key(saves.len() + 1))? {
        saves.push(text.into());
    }
    Ok(saves)
}

/// Copies a save that cannot be read to the first free key, beside any kept before it.
fn keep_aside(store: &dyn Store, text: &str) -> Result<(), Unavailable> {
    let kept = kept_saves(store)?;
    if kept.iter().any(|save| **save == *text) {
        Ok(())
    } else {
        store.set(&kept_key(kept.len() + 1), text)
    }
}

#[cfg(test)]
mod tests;

//! The graphical table without its graphics: chips on the felt, undo, and the turning wheel.

use std::rc::Rc;

use text::counted;

use super::{Bet, Bets, Game, Opening, PlayError, Round, Wheel};
use crate::random::Seed;

/// A change to the chips on the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeltEdit {
    Place(Bet, u64),
    Remove(Bet),
    Undo,
    Clear,
    Repeat,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableRefusal {
    #[error(transparent)]
    Rules(#[from] PlayError),
    #[error("No more bets while the wheel turns.")]
    Spinning,
    #[error("There are chips on the felt. Spin them, or clear them first.")]
    FeltInUse,
    #[error("That call is not on the felt, or not all of it.")]
    CallNotPlaced,
    #[error("There is nothing to {0}.")]
    NothingTo(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BettingTable {
    seed: Seed,
    game: Rc<Game>,
    /// The game with the spin that is being animated already settled.
    unrevealed: Option<Rc<Game>>,
    placed: Bets,
    undo: Vec<Bets>,
}

impl BettingTable {
    pub fn new(game: Game, seed: Seed) -> BettingTable {
        BettingTable {
            seed,
            game: Rc::new(game),
            unrevealed: None,
            placed: Bets::default(),
            undo: Vec::new(),
        }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The game as the player may see it, without a spin still turning.
    pub fn shown(&self) -> &Rc<Game> {
        &self.game
    }

    /// The game as it really stands, which is what gets saved.
    pub fn settled(&self) -> &Game {
        self.unrevealed.as_ref().unwrap_or(&self.game)
    }

    pub fn is_spinning(&self) -> bool {
        self.unrevealed.is_some()
    }

    pub fn placed(&self) -> &Bets {
        &self.placed
    }

    /// The chips on the felt or, if it is empty, those of the last spin.
    pub fn latest_bets(&self) -> Bets {
        match self.game.rounds().last() {
            Some(last) if self.placed.is_empty() => last.bets.clone(),
            _ => self.placed.clone(),
        }
    }

    /// The spin whose result is still on the felt: it goes when the next chip is placed.
    pub fn round_on_show(&self) -> Option<&Round> {
        if self.is_untouched() { self.game.rounds().last() } else { None }
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.undo.is_empty() && self.placed.is_empty()
    }

    /// What Undo goes back through, oldest first.
    pub(crate) fn earlier_layouts(&self) -> &[Bets] {
        &self.undo
    }

    /// Makes the change and says what it did.
    pub fn edit(&mut self, edit: FeltEdit) -> Result<String, TableRefusal> {
        let (bets, account) = self.preview(edit)?;
        if edit == FeltEdit::Undo {
            self.placed = bets;
            self.undo.pop();
        } else {
            self.change_to(bets)?;
        }
        Ok(account)
    }

    /// Adds several bets as one change, which one undo takes back.
    pub(crate) fn place_all(&mut self, bets: &Bets, name: &str) -> Result<String, TableRefusal> {
        let placed = &self.placed;
        let added =
            bets.iter().map(|(bet, chips)| (bet, placed.stake_on(bet).saturating_add(chips)));
        self.change_to(placed.iter().chain(added).collect())?;
        Ok(format!("{} on {name}.", counted(bets.total(), "chip")))
    }

    /// Takes off as many whole sets of these bets as the felt holds, up to `most`, as one change.
    /// Other chips on the same bets stay.
    pub(crate) fn remove_sets(
        &mut self,
        set: &Bets,
        most: u64,
        name: &str,
    ) -> Result<String, TableRefusal> {
        let held = set.iter().map(|(bet, chips)| self.placed.stake_on(bet) / chips).min();
        let taken = set.times(held.unwrap_or(0).min(most));
        if taken.is_empty() {
            return Err(TableRefusal::CallNotPlaced);
        }
        let left = self.placed.iter().map(|(bet, stake)| (bet, stake - taken.stake_on(bet)));
        self.change_to(left.collect())?;
        Ok(format!("Took {} off {name}.", counted(taken.total(), "chip")))
    }

    /// Lays out the last of these, with the others for Undo, if the game allows them all.
    pub fn restore(&mut self, mut layouts: Vec<Bets>) {
        if layouts.iter().all(|bets| self.game.check(bets).is_ok()) {
            self.placed = layouts.pop().unwrap_or_default();
            self.undo = layouts;
        }
    }

    fn change_to(&mut self, bets: Bets) -> Result<(), TableRefusal> {
        self.at_rest()?;
        self.game.check(&bets)?;
        if bets != self.placed {
            self.undo.push(std::mem::replace(&mut self.placed, bets));
        }
        Ok(())
    }

    /// Whether there is anything for this change to act on.
    pub fn offers(&self, edit: FeltEdit) -> bool {
        self.preview(edit).is_ok()
    }

    fn preview(&self, edit: FeltEdit) -> Result<(Bets, String), TableRefusal> {
        self.at_rest()?;
        let placed = &self.placed;
        let in_all = |verb: &str, bets: Bets| {
            let account = format!("{verb}: {} on the felt.", counted(bets.total(), "chip"));
            Ok((bets, account))
        };
        match edit {
            FeltEdit::Place(bet, chips) => Ok(self.with_more_on(bet, chips)),
            FeltEdit::Remove(bet) if placed.stake_on(bet) == 0 => {
                Err(TableRefusal::NothingTo("take off that bet"))
            }
            FeltEdit::Remove(bet) => {
                Ok((placed.with(bet, 0), format!("Took your chips off {bet}.")))
            }
            FeltEdit::Undo => {
                in_all("Undone", self.undo.last().ok_or(TableRefusal::NothingTo("undo"))?.clone())
            }
            FeltEdit::Clear if placed.is_empty() => Err(TableRefusal::NothingTo("clear")),
            FeltEdit::Clear => in_all("Cleared", Bets::default()),
            FeltEdit::Repeat => {
                let last =
                    self.game.rounds().last().ok_or(TableRefusal::NothingTo("repeat yet"))?;
                // The chips that are on the felt stay, and count towards the bets that they are on.
                let topped_up =
                    last.bets.iter().map(|(bet, stake)| (bet, stake.max(placed.stake_on(bet))));
                in_all("Repeated", placed.iter().chain(topped_up).collect())
            }
            FeltEdit::Double if placed.is_empty() => Err(TableRefusal::NothingTo("double")),
            FeltEdit::Double => in_all("Doubled", placed.times(2)),
        }
    }

    fn with_more_on(&self, bet: Bet, chips: u64) -> (Bets, String) {
        let stake = self.placed.stake_on(bet).saturating_add(chips);
        let account = format!("{} on {bet}.", counted(stake, "chip"));
        let bets = self.placed.with(bet, stake);
        if self.game.check(&bets) == Err(PlayError::OneBetOnly) {
            let account =
                format!("{account} Classic takes one bet a round, so the other came off.");
            return (Bets::default().with(bet, stake), account);
        }
        (bets, account)
    }

    /// Decides and settles the spin. The player sees none of it until [`reveal`](Self::reveal).
    pub fn spin(&mut self) -> Result<(), TableRefusal> {
        self.at_rest()?;
        let pocket = self.wheel().spin_after(self.game.rounds().len(), self.seed);
        let mut settled = Game::clone(&self.game);
        settled.play(self.placed.clone(), pocket)?;
        self.unrevealed = Some(Rc::new(settled));
        Ok(())
    }

    pub fn reveal(&mut self) {
        if let Some(settled) = self.unrevealed.take() {
            self.game = settled;
            self.sweep();
        }
    }

    pub(crate) fn cash_out(&mut self) -> Result<(), TableRefusal> {
        self.at_rest()?;
        Rc::make_mut(&mut self.game).cash_out();
        self.sweep();
        Ok(())
    }

    /// Carries on with another copy of the game, keeping the chips on the felt if it allows them.
    pub fn resume(&mut self, game: Game, seed: Seed) {
        let placed = std::mem::take(&mut self.placed);
        *self = BettingTable::new(game, seed);
        if self.game.check(&placed).is_ok() {
            self.placed = placed;
        }
    }

    pub fn wheel(&self) -> Wheel {
        self.game.wheel()
    }

    pub fn opening(&self) -> Opening {
        self.game.opening()
    }

    fn at_rest(&self) -> Result<(), TableRefusal> {
        if self.is_spinning() { Err(TableRefusal::Spinning) } else { Ok(()) }
    }

    fn sweep(&mut self) {
        self.placed = Bets::default();
        self.undo.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roulette::{Console, bet::tests::bet, game::tests::bets};

    const WHEEL: Wheel = Wheel::European;

    fn table_with(wheel: Wheel, stakes: &[(&str, u64)]) -> BettingTable {
        let mut table = BettingTable::new(Game::new(wheel), Seed(7));
        for &(code, chips) in stakes {
            table.edit(FeltEdit::Place(bet(wheel, code), chips)).unwrap();
        }
        table
    }

    #[test]
    fn each_edit_can_be_undone() {
        let mut table = table_with(WHEEL, &[("red", 5), ("17", 1), ("red", 5)]);
        let before = bets(WHEEL, &[("red", 10), ("17", 1)]);
        for (edit, after) in [
            (FeltEdit::Double, bets(WHEEL, &[("red", 20), ("17", 2)])),
            (FeltEdit::Remove(bet(WHEEL, "red")), bets(WHEEL, &[("17", 1)])),
            (FeltEdit::Clear, Bets::default()),
        ] {
            table.edit(edit).unwrap();
            assert_eq!(table.placed(), &after);
            table.edit(FeltEdit::Undo).unwrap();
            assert_eq!(table.placed(), &before);
        }
    }

    #[test]
    fn a_stake_beyond_the_bank_is_refused_with_the_reason() {
        let mut table = table_with(WHEEL, &[("red", 60)]);
        let refusal = table.edit(FeltEdit::Double).unwrap_err();
        assert_eq!(refusal.to_string(), "That would stake 120 chips, and you have 100.");
        assert_eq!(table.placed().total(), 60);
    }

    #[test]
    fn at_the_classic_table_a_second_bet_replaces_the_first() {
        let table = table_with(Wheel::Classic, &[("red", 100), ("17", 5)]);
        assert_eq!(table.placed(), &bets(Wheel::Classic, &[("17", 5)]));
    }

    #[test]
    fn the_last_bet_comes_back_only_when_asked() {
        let mut table = table_with(WHEEL, &[("red", 10)]);
        table.spin().unwrap();
        table.reveal();
        assert_eq!(table.spin(), Err(PlayError::NoBet.into()));
        assert_eq!(table.settled().rounds().len(), 1);
        table.edit(FeltEdit::Repeat).unwrap();
        assert_eq!(table.placed(), &bets(WHEEL, &[("red", 10)]));
    }

    #[test]
    fn repeating_takes_no_chip_off_the_felt() {
        let repeated = |wheel, placed: &[(&str, u64)]| {
            let mut table = table_with(wheel, &[("red", 10)]);
            table.spin().unwrap();
            table.reveal();
            for &(code, chips) in placed {
                table.edit(FeltEdit::Place(bet(wheel, code), chips)).unwrap();
            }
            (table.edit(FeltEdit::Repeat).is_ok(), table.placed().clone())
        };
        assert_eq!(repeated(WHEEL, &[("17", 1)]), (true, bets(WHEEL, &[("17", 1), ("red", 10)])));
        assert_eq!(repeated(WHEEL, &[("red", 25)]), (true, bets(WHEEL, &[("red", 25)])));
        let classic = Wheel::Classic;
        assert_eq!(repeated(classic, &[("17", 1)]), (false, bets(classic, &[("17", 1)])));
    }

    #[test]
    fn a_turning_wheel_shows_nothing_and_accepts_nothing() {
        let mut table = table_with(WHEEL, &[("red", 10)]);
        table.spin().unwrap();
        let decided = table.settled().clone();
        for edit in [
            FeltEdit::Clear,
            FeltEdit::Undo,
            FeltEdit::Double,
            FeltEdit::Place(bet(WHEEL, "black"), 5),
        ] {
            assert_eq!(table.edit(edit), Err(TableRefusal::Spinning));
        }
        assert_eq!(table.spin(), Err(TableRefusal::Spinning));
        assert_eq!(table.cash_out(), Err(TableRefusal::Spinning));
        assert_eq!(**table.shown(), Game::new(WHEEL));
        table.reveal();
        assert_eq!(**table.shown(), decided);
    }

    #[test]
    fn one_seed_gives_the_table_and_the_console_the_same_game() {
        let mut table = table_with(Wheel::Classic, &[]);
        let mut console = Console::new(Seed(7));
        for _ in 0..30 {
            table.edit(FeltEdit::Place(bet(Wheel::Classic, "red"), 2)).unwrap();
            table.spin().unwrap();
            table.reveal();
            for answer in ["2", "red", "2"] {
                console.answer(answer);
            }
        }
        assert_eq!(table.settled(), console.game());
    }
}

//! The player's side of the table: the chip in hand, and what each control does.

use text::{InputError, counted, whole_number};

use super::{
    BANK_LIMIT, Bet, BetKind, Bets, Color, Opening, Outside, PlayError, Wheel,
    racetrack::Call,
    session::Session,
    table::{BettingTable, FeltEdit, TableRefusal},
};
use crate::random::Seed;

pub const DENOMINATIONS: [u64; 5] = [1, 5, 10, 25, 100];
const FIRST_CHIP: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatAction {
    /// The view has opened, perhaps by a link that names a wheel, and with it a bank.
    Arrive(Option<Wheel>, Option<u64>),
    /// A link puts a chip on Red, unless the game has begun.
    ReadyFirstSpin,
    /// Another tab has saved the game.
    CatchUp,
    SetChip(String),
    ToggleRemoving,
    Press(Bet),
    Call(Call),
    /// Adds a favourite layout to the felt.
    PlaceAll(Bets),
    /// Something that needs bets was pressed, with none on the felt.
    AskForBets,
    Edit(FeltEdit),
    Spin,
    /// Puts the last spin's bets on an empty felt, and spins.
    SpinAgain,
    Reveal,
    CashOut,
    /// The report's own New game, which needs no second question.
    PlayAnother,
    AskForNewGame(Opening),
    ConfirmNewGame,
    CancelNewGame,
    DiscardUnreadableSave,
}

impl SeatAction {
    /// Whether the game changes by the player's doing, and not by a link or another tab.
    pub fn is_the_players(&self) -> bool {
        !matches!(self, SeatAction::Arrive(..) | SeatAction::ReadyFirstSpin | SeatAction::CatchUp)
    }

    /// Whether the player, and not a link, is choosing which wheel and bank to play.
    pub fn decides_the_opening(&self) -> bool {
        use SeatAction::*;
        matches!(self, AskForNewGame(_) | ConfirmNewGame | CancelNewGame)
    }
}

/// How the last action went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Silent,
    Done(String),
    Refused(TableRefusal),
    /// The chip's value cannot be staked.
    BadChip(InputError),
}

impl From<Result<String, TableRefusal>> for Feedback {
    fn from(result: Result<String, TableRefusal>) -> Feedback {
        result.map_or_else(Feedback::Refused, Feedback::Done)
    }
}

pub struct Seat {
    pub session: Session,
    /// The chip's value as typed.
    pub chip: String,
    /// Whether pressing a bet takes its chips off, for those without a right button or Delete key.
    pub is_removing: bool,
    pub feedback: Feedback,
    /// A new game that waits for the player's consent.
    pub proposed: Option<Opening>,
    /// What a link put on the felt, which the player has no reason to miss.
    readied: Bets,
    fresh_seed: fn() -> Seed,
}

impl Seat {
    /// `fresh_seed` gives the seed of each new game.
    pub fn new(session: Session, fresh_seed: fn() -> Seed) -> Seat {
        Seat {
            session,
            chip: FIRST_CHIP.to_string(),
            is_removing: false,
            feedback: Feedback::Silent,
            proposed: None,
            readied: Bets::default(),
            fresh_seed,
        }
    }

    /// A seat for laying out chips that are never spun, with these on the felt and no bank to mind.
    pub fn for_layout(wheel: Wheel, bets: &Bets) -> Seat {
        let session = Session::replay(Opening { wheel, bank: BANK_LIMIT }, Seed(0));
        let mut seat =
            Seat { chip: DENOMINATIONS[0].to_string(), ..Seat::new(session, || Seed(0)) };
        if !bets.is_empty() {
            seat.act(SeatAction::PlaceAll(bets.clone()));
        }
        seat
    }

    pub fn table(&self) -> &BettingTable {
        &self.session.table
    }

    /// The new game that this action would start, without any more asking.
    pub fn new_game_after(&self, action: &SeatAction) -> Option<Opening> {
        match *action {
            SeatAction::AskForNewGame(opening) if !self.has_something_to_lose() => Some(opening),
            SeatAction::PlayAnother if self.table().shown().ending().is_some() => {
                Some(self.table().opening())
            }
            SeatAction::ConfirmNewGame => self.proposed,
            _ => None,
        }
    }

    pub fn act(&mut self, action: SeatAction) {
        self.carry_out(action);
        self.session.save_felt();
    }

    fn carry_out(&mut self, action: SeatAction) {
        if let Some(opening) = self.new_game_after(&action) {
            self.start_new_game(opening);
            return;
        }
        match action {
            SeatAction::Arrive(wheel, bank) => self.arrive(wheel, bank),
            SeatAction::ReadyFirstSpin => self.ready_first_spin(),
            SeatAction::CatchUp => {
                self.session.catch_up();
            }
            SeatAction::SetChip(text) => self.set_chip(text),
            SeatAction::ToggleRemoving => self.is_removing = !self.is_removing,
            SeatAction::Press(bet) => self.press(bet),
            SeatAction::Call(call) => self.call(call),
            SeatAction::PlaceAll(bets) => {
                let name = counted(bets.len(), "bet");
                self.feedback = self.session.table.place_all(&bets, &name).into();
            }
            SeatAction::AskForBets => self.feedback = Feedback::Refused(PlayError::NoBet.into()),
            SeatAction::Edit(edit) => self.edit(edit),
            SeatAction::Spin => self.spin(),
            SeatAction::SpinAgain => self.spin_again(),
            SeatAction::Reveal => self.reveal(),
            SeatAction::CashOut => self.feedback = silent_unless_refused(self.session.cash_out()),
            SeatAction::AskForNewGame(opening) => self.proposed = Some(opening),
            SeatAction::CancelNewGame => self.proposed = None,
            // Where these had a game to start, it was started above.
            SeatAction::PlayAnother | SeatAction::ConfirmNewGame => {}
            SeatAction::DiscardUnreadableSave => self.session.discard_unreadable(),
        }
    }

    pub fn can_spin_again(&self) -> bool {
        self.table().placed().is_empty() && self.table().offers(FeltEdit::Repeat)
    }

    fn has_something_to_lose(&self) -> bool {
        let placed = self.table().placed();
        !self.table().settled().rounds().is_empty()
            || (!placed.is_empty() && *placed != self.readied)
    }

    fn ready_first_spin(&mut self) {
        let table = self.table();
        let is_red = |bet: &Bet| bet.kind() == BetKind::Outside(Outside::Color(Color::Red));
        if table.settled().rounds().is_empty()
            && table.placed().is_empty()
            && let Some(red) = Bet::all(table.wheel()).find(is_red)
        {
            self.is_removing = false;
            self.press(red);
            self.readied = self.table().placed().clone();
        }
    }

    fn start_new_game(&mut self, opening: Opening) {
        self.session.start_again(opening, (self.fresh_seed)());
        self.proposed = None;
        self.is_removing = false;
        self.feedback = Feedback::Silent;
    }

    fn arrive(&mut self, wheel: Option<Wheel>, bank: Option<u64>) {
        self.session.catch_up();
        self.proposed = None;
        let Some(wheel) = wheel else { return };
        let current = self.table().opening();
        let asked = bank.map_or(current.on(wheel), |bank| Opening { wheel, bank });
        if asked != current {
            self.carry_out(SeatAction::AskForNewGame(asked));
        }
    }

    fn set_chip(&mut self, text: String) {
        self.chip = text;
        self.is_removing = false;
        // An empty field is about to be typed in, so it is no fault yet.
        if let Err(error) = self.chip_value()
            && !self.chip.is_empty()
        {
            self.feedback = Feedback::BadChip(error);
        } else if matches!(self.feedback, Feedback::BadChip(_)) {
            self.feedback = Feedback::Silent;
        }
    }

    fn press(&mut self, bet: Bet) {
        if self.is_removing {
            self.edit(FeltEdit::Remove(bet));
            return;
        }
        match self.chip_value() {
            Ok(chips) => self.edit(FeltEdit::Place(bet, chips)),
            Err(error) => self.feedback = Feedback::BadChip(error),
        }
    }

    fn call(&mut self, call: Call) {
        let bets = call.bets(self.table().wheel());
        let name = call.to_string();
        self.feedback = match self.chip_value() {
            _ if self.is_removing && call.has_a_bet_of_its_own() => {
                self.session.table.remove_sets(&bets, u64::MAX, &name).into()
            }
            // The felt cannot show which call these chips came from, so one press takes one back.
            Ok(chips) if self.is_removing => {
                self.session.table.remove_sets(&bets, chips, &name).into()
            }
            Ok(chips) => self.session.table.place_all(&bets.times(chips), &name).into(),
            Err(error) => Feedback::BadChip(error),
        };
    }

    fn edit(&mut self, edit: FeltEdit) {
        self.feedback = self.session.table.edit(edit).into();
    }

    fn spin(&mut self) {
        // A second press while the wheel turns is ignored, with no message.
        if !self.table().is_spinning() {
            self.feedback = silent_unless_refused(self.session.spin());
            self.is_removing = false;
        }
    }

    fn spin_again(&mut self) {
        if self.table().is_spinning() {
            return;
        }
        if !self.table().placed().is_empty() {
            self.feedback = Feedback::Refused(TableRefusal::FeltInUse);
            return;
        }
        self.edit(FeltEdit::Repeat);
        if matches!(self.feedback, Feedback::Done(_)) {
            self.spin();
        }
    }

    fn reveal(&mut self) {
        if self.table().is_spinning() {
            self.session.reveal();
            self.feedback = Feedback::Silent;
        }
    }

    fn chip_value(&self) -> Result<u64, InputError> {
        whole_number(&self.chip, 1..=self.table().shown().chips())
    }
}

fn silent_unless_refused(result: Result<(), TableRefusal>) -> Feedback {
    match result {
        Ok(()) => Feedback::Silent,
        Err(refusal) => Feedback::Refused(refusal),
    }
}

#[cfg(test)]
mod tests;

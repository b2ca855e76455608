//! The player's side of the table: the chip in hand, and what each control does.

use super::{
    Bet, Wheel,
    session::Session,
    table::{BettingTable, FeltEdit, TableRefusal},
};
use crate::{
    random::Seed,
    text::{InputError, whole_number},
};

pub(crate) const DENOMINATIONS: [u64; 5] = [1, 5, 10, 25, 100];
const FIRST_CHIP: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SeatAction {
    /// The view has opened, perhaps by a link that names a wheel.
    Arrive(Option<Wheel>),
    /// Another tab has saved the game.
    CatchUp,
    SetChip(String),
    ToggleRemoving,
    Press(Bet),
    Edit(FeltEdit),
    Spin,
    /// Puts the last spin's bets on an empty felt, and spins.
    SpinAgain,
    Reveal,
    CashOut,
    /// The report's own New game, which needs no second question.
    PlayAnother,
    AskForNewGame(Wheel),
    ConfirmNewGame,
    CancelNewGame,
    DiscardUnreadableSave,
}

impl SeatAction {
    /// Whether the player, and not a link, is choosing which wheel to play.
    pub(crate) fn decides_the_wheel(&self) -> bool {
        use SeatAction::*;
        matches!(self, AskForNewGame(_) | ConfirmNewGame | CancelNewGame)
    }
}

/// How the last action went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Feedback {
    Silent,
    Done(String),
    Refused(TableRefusal),
    /// The chip's value cannot be staked.
    BadChip(InputError),
}

pub(crate) struct Seat {
    pub session: Session,
    /// The chip's value as typed.
    pub chip: String,
    /// Whether pressing a bet takes its chips off, for those without a right button or Delete key.
    pub is_removing: bool,
    pub feedback: Feedback,
    /// The wheel of a new game that waits for the player's consent.
    pub proposed_wheel: Option<Wheel>,
    /// How many new games have replaced the one that the seat opened on.
    pub games_started: u32,
    fresh_seed: fn() -> Seed,
}

impl Seat {
    /// `fresh_seed` gives the seed of each new game.
    pub(crate) fn new(session: Session, fresh_seed: fn() -> Seed) -> Seat {
        Seat {
            session,
            chip: FIRST_CHIP.to_string(),
            is_removing: false,
            feedback: Feedback::Silent,
            proposed_wheel: None,
            games_started: 0,
            fresh_seed,
        }
    }

    pub(crate) fn table(&self) -> &BettingTable {
        &self.session.table
    }

    /// The wheel that this action would start a new game on, without any more asking.
    pub(crate) fn new_wheel_after(&self, action: &SeatAction) -> Option<Wheel> {
        match *action {
            SeatAction::AskForNewGame(wheel) if !self.has_something_to_lose() => Some(wheel),
            SeatAction::PlayAnother if self.table().shown().ending().is_some() => {
                Some(self.table().wheel())
            }
            SeatAction::ConfirmNewGame => self.proposed_wheel,
            _ => None,
        }
    }

    pub(crate) fn act(&mut self, action: SeatAction) {
        if let Some(wheel) = self.new_wheel_after(&action) {
            self.start_new_game(wheel);
            return;
        }
        match action {
            SeatAction::Arrive(wheel) => self.arrive(wheel),
            SeatAction::CatchUp => {
                self.session.catch_up();
            }
            SeatAction::SetChip(text) => self.set_chip(text),
            SeatAction::ToggleRemoving => self.is_removing = !self.is_removing,
            SeatAction::Press(bet) => self.press(bet),
            SeatAction::Edit(edit) => self.edit(edit),
            SeatAction::Spin => self.spin(),
            SeatAction::SpinAgain => self.spin_again(),
            SeatAction::Reveal => self.reveal(),
            SeatAction::CashOut => self.feedback = silent_unless_refused(self.session.cash_out()),
            SeatAction::AskForNewGame(wheel) => self.proposed_wheel = Some(wheel),
            SeatAction::CancelNewGame => self.proposed_wheel = None,
            // Where these had a game to start, it was started above.
            SeatAction::PlayAnother | SeatAction::ConfirmNewGame => {}
            SeatAction::DiscardUnreadableSave => self.session.discard_unreadable(),
        }
    }

    pub(crate) fn can_spin_again(&self) -> bool {
        self.table().placed().is_empty() && self.table().offers(FeltEdit::Repeat)
    }

    fn has_something_to_lose(&self) -> bool {
        !self.table().settled().rounds().is_empty() || !self.table().placed().is_empty()
    }

    fn start_new_game(&mut self, wheel: Wheel) {
        self.session.start_again(wheel, (self.fresh_seed)());
        self.games_started += 1;
        self.proposed_wheel = None;
        self.is_removing = false;
        self.feedback = Feedback::Silent;
    }

    fn arrive(&mut self, asked: Option<Wheel>) {
        self.session.catch_up();
        self.proposed_wheel = None;
        if let Some(wheel) = asked
            && wheel != self.table().wheel()
        {
            self.act(SeatAction::AskForNewGame(wheel));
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

    fn edit(&mut self, edit: FeltEdit) {
        self.feedback = match self.session.table.edit(edit) {
            Ok(message) => Feedback::Done(message),
            Err(refusal) => Feedback::Refused(refusal),
        };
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

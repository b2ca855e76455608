//! The player's side of the table: the chip in hand, and what each control does.

use crate::{
    browser::{fresh_seed, motion, storage::LocalStore},
    random::Seed,
    roulette::{
        Bet, Wheel,
        session::Session,
        table::{Edit, Refusal},
    },
    text::whole_number,
};

pub const DENOMINATIONS: [u64; 5] = [1, 5, 10, 25, 100];

#[derive(Clone)]
pub enum Action {
    /// The view has opened, perhaps by a link that names a wheel.
    Arrive(Option<Wheel>),
    CatchUp,
    SetChip(String),
    ToggleRemoving,
    Press(Bet),
    Edit(Edit),
    Spin,
    Reveal,
    CashOut,
    AskForNewGame(Wheel),
    Answer(bool),
}

impl Action {
    pub fn remove(bet: Bet) -> Action {
        Action::Edit(Edit::Remove(bet))
    }
}

pub struct Seat {
    pub session: Session,
    /// The chip's value as typed.
    pub chip: String,
    pub chip_problem: Option<String>,
    /// Whether pressing a bet takes its chips off, for those without a right button or Delete key.
    pub is_removing: bool,
    /// What the last action did, or why it was refused.
    pub account: Result<String, Refusal>,
    /// The wheel of a new game that waits for the player's consent.
    pub asking: Option<Wheel>,
}

impl Seat {
    pub fn open(wheel: Wheel, replay: Option<Seed>) -> Seat {
        let session = match replay {
            Some(seed) => Session::replay(wheel, seed),
            None => Session::open(Box::new(LocalStore), wheel, fresh_seed()),
        };
        let chip = DENOMINATIONS[1].to_string();
        Seat {
            session,
            chip,
            chip_problem: None,
            is_removing: false,
            account: Ok(String::new()),
            asking: None,
        }
    }

    /// The wheel that this action would start a new game on, without any more asking.
    pub fn wheel_after(&self, action: &Action) -> Option<Wheel> {
        let table = &self.session.table;
        // Not asking during a spin would give away that it ends the game.
        let must_ask = table.is_spinning() || table.shown().is_in_progress();
        match *action {
            Action::AskForNewGame(wheel) if !must_ask => Some(wheel),
            Action::Answer(true) => self.asking,
            _ => None,
        }
    }

    pub fn act(&mut self, action: Action) {
        if let Some(wheel) = self.wheel_after(&action) {
            self.session.start_again(wheel, fresh_seed());
            (self.asking, self.is_removing) = (None, false);
            return self.report(Ok(String::new()));
        }
        match action {
            Action::Arrive(wheel) => {
                self.session.catch_up();
                self.asking = None;
                if let Some(wheel) = wheel.filter(|wheel| *wheel != self.session.table.wheel()) {
                    self.act(Action::AskForNewGame(wheel));
                }
            }
            Action::CatchUp => drop(self.session.catch_up()),
            Action::SetChip(text) => {
                (self.chip, self.is_removing) = (text, false);
                self.chip_problem = self.chip_value().err().filter(|_| !self.chip.is_empty());
            }
            Action::ToggleRemoving => self.is_removing = !self.is_removing,
            Action::Press(bet) if self.is_removing => self.act(Action::remove(bet)),
            Action::Press(bet) => match self.chip_value() {
                Ok(chips) => self.act(Action::Edit(Edit::Place(bet, chips))),
                Err(problem) => {
                    (self.account, self.chip_problem) = (Ok(String::new()), Some(problem))
                }
            },
            Action::Edit(edit) => {
                let account = self.session.table.edit(edit);
                self.report(account);
            }
            // A second press of Spin is the same wish again, and needs no scolding.
            Action::Spin if self.session.table.is_spinning() => {}
            Action::Spin => {
                let spun = self.session.spin();
                self.report(spun.map(|()| String::new()));
                self.is_removing = false;
                if motion::is_reduced() {
                    self.session.reveal();
                }
            }
            Action::Reveal => {
                self.session.reveal();
                self.report(Ok(String::new()));
            }
            Action::CashOut => {
                let cashed = self.session.cash_out();
                self.report(cashed.map(|()| String::new()));
            }
            Action::AskForNewGame(wheel) => self.asking = Some(wheel),
            Action::Answer(_) => self.asking = None,
        }
    }

    fn report(&mut self, account: Result<String, Refusal>) {
        (self.account, self.chip_problem) = (account, None);
    }

    fn chip_value(&self) -> Result<u64, String> {
        whole_number(&self.chip, 1..=self.session.table.shown().chips())
            .map_err(|error| error.to_string())
    }
}

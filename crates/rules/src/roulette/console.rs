//! The roulette assignment, under its own method names.
//!
//! A Java program waits at `stdIn.nextLine()`. A web page cannot wait, so [`Terminal::ask`] gives
//! `None` when the player has not answered yet, and the `?` after it leaves the function for now.
//! Read `?` as "wait for the player".
//!
//! [`determine_color`] is in `color.rs`, because the classic wheel is painted by it too.

pub use super::color::determine_color;
use text::{counted, quoted, whole_number};

use super::{Bet, Bets, Color, Game, Pocket, STARTING_CHIPS, Terminal};

/// What the player can do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuChoice {
    /// Bet on one number.
    Number,
    /// Bet on red or black.
    Color,
    /// End the game.
    CashOut,
}

/// Prints the welcome, with the bets and what they pay.
pub fn welcome(terminal: &mut Terminal) {
    terminal.print("############################");
    terminal.print("#   WELCOME TO ROULETTE    #");
    terminal.print("############################");
    terminal.print("# NUMBER BETS PAYOUT: 35:1 #");
    terminal.print("# COLOR BETS PAYOUT:   1:1 #");
    terminal.print("############################");
}

/// Prints the menu, and asks until the answer is 1, 2 or 3.
pub fn get_menu_choice(terminal: &mut Terminal) -> Option<MenuChoice> {
    terminal.print("1. Pick a number to bet on");
    terminal.print("2. Pick a color to bet on");
    terminal.print("3. Cash out");
    terminal.print("");
    loop {
        let answer = terminal.ask("Enter a choice [1-3]:")?;
        match whole_number(&answer, 1..=3) {
            Ok(1) => return Some(MenuChoice::Number),
            Ok(2) => return Some(MenuChoice::Color),
            Ok(_) => return Some(MenuChoice::CashOut),
            Err(reason) => terminal.refuse(reason),
        }
    }
}

/// Asks until the answer is a number from 0 to 36.
pub fn get_number(terminal: &mut Terminal) -> Option<Pocket> {
    terminal.print("");
    loop {
        let answer = terminal.ask("Enter the number to bet on [0-36]:")?;
        match whole_number(&answer, 0..=36) {
            Ok(number) => return Pocket::new(number),
            Err(reason) => terminal.refuse(reason),
        }
    }
}

/// Asks until the answer is red or black, in any letter case.
pub fn get_color(terminal: &mut Terminal) -> Option<Color> {
    terminal.print("");
    loop {
        let answer = terminal.ask("Enter the color to bet on [Red or Black]:")?;
        if answer.eq_ignore_ascii_case("red") {
            return Some(Color::Red);
        }
        if answer.eq_ignore_ascii_case("black") {
            return Some(Color::Black);
        }
        terminal.refuse(format!("You cannot bet on {}. Enter Red or Black.", quoted(&answer)));
    }
}

/// Asks until the answer is a stake from 1 to `chips_now`.
pub fn get_bet(terminal: &mut Terminal, chips_now: u64) -> Option<u64> {
    terminal.print("");
    loop {
        let answer = terminal.ask(&format!("Enter the number of chips to bet [1-{chips_now}]:"))?;
        match whole_number(&answer, 1..=chips_now) {
            Ok(stake) => return Some(stake),
            Err(reason) => terminal.refuse(reason),
        }
    }
}

/// The last line of a game: how `chips_now` compares with the 100 chips at the start.
pub fn report(chips_now: u64) -> String {
    report_since(STARTING_CHIPS, chips_now)
}

/// The same for a game that started with any number of chips.
pub fn report_since(chips_at_start: u64, chips_now: u64) -> String {
    let difference = counted(chips_now.abs_diff(chips_at_start), "chip");
    if chips_now > chips_at_start {
        format!("Thanks for playing, you won a total of {difference}")
    } else if chips_now < chips_at_start {
        format!("Thanks for playing, you lost a total of {difference}")
    } else {
        String::from("Thanks for playing, you broke even")
    }
}

/// One pass of the assignment's main loop, in which a spin lands on `spin`.
pub(super) fn play_round(terminal: &mut Terminal, game: &mut Game, spin: Pocket) -> Option<()> {
    let bet = match get_menu_choice(terminal)? {
        MenuChoice::Number => Bet::number(game.wheel(), get_number(terminal)?)?,
        MenuChoice::Color => Bet::color(game.wheel(), get_color(terminal)?)?,
        MenuChoice::CashOut => {
            game.cash_out();
            return Some(());
        }
    };
    let stake = get_bet(terminal, game.chips())?;
    let round = game.play(Bets::default().with(bet, stake), spin).ok()?;

    terminal.print("");
    terminal.print("Spinning the wheel ...");
    terminal.print(&format!("Spin number: {spin}"));
    terminal.print(&format!("Spin color: {}", determine_color(spin.number())));
    terminal.print("");
    if round.net() > 0 {
        terminal.print("Congrats, you won!");
    } else {
        terminal.print("Sorry, you lost");
    }
    terminal.print(&format!("You now have {}", counted(round.chips, "chip")));
    terminal.print("");
    Some(())
}

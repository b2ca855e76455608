//! The machinery that lets the [`console`](super::console) dialogue pause for its answers.

use text::{counted, grouped};

use super::{
    BANK_LIMIT, Ending, Game, Pocket, Terminal, Wheel,
    console::{play_round, report, welcome},
};
use crate::random::Seed;

/// A whole game in the assignment's dialogue, fed one answer at a time.
///
/// Each answer plays the unfinished round again from its start, so the dialogue's own code needs
/// no way to pause.
#[derive(Clone, Debug)]
pub struct Console {
    seed: Seed,
    game: Game,
    finished_lines: Vec<String>,
    round_answers: Vec<String>,
    round: Terminal,
}

impl Console {
    /// A new game, waiting at the first menu. A seed gives the same spins as at the classic table.
    pub fn new(seed: Seed) -> Console {
        let game = Game::new(Wheel::Classic);
        let mut opening = Terminal::default();
        welcome(&mut opening);
        opening.print("");
        opening.print(&format!("You have {}", counted(game.chips(), "chip")));
        opening.print("");
        let mut console = Console {
            seed,
            game,
            finished_lines: opening.lines,
            round_answers: Vec::new(),
            round: Terminal::default(),
        };
        console.run(console.next_spin());
        console
    }

    /// Types one line. After the game's end it does nothing.
    pub fn answer(&mut self, text: &str) {
        self.answer_with_spin(text, self.next_spin());
    }

    /// The dialogue so far, ending with the prompt that waits for an answer or with the report.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.finished_lines.iter().chain(&self.round.lines).map(String::as_str)
    }

    /// Why the last answer was refused, if it was.
    pub fn refusal(&self) -> Option<&str> {
        self.round.refusal.as_deref()
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    #[doc(hidden)]
    pub fn seed(&self) -> Seed {
        self.seed
    }

    fn next_spin(&self) -> Pocket {
        self.game.wheel().spin_after(self.game.rounds().len(), self.seed)
    }

    fn answer_with_spin(&mut self, text: &str, spin: Pocket) {
        if self.game.ending().is_none() {
            self.round_answers.push(text.into());
            self.run(spin);
        }
    }

    fn run(&mut self, spin: Pocket) {
        self.round = Terminal::new(&self.round_answers);
        if play_round(&mut self.round, &mut self.game, spin).is_none() {
            return;
        }
        self.finished_lines.append(&mut self.round.lines);
        self.round_answers.clear();
        match self.game.ending() {
            None => self.run(self.next_spin()),
            Some(ending) => {
                if ending == Ending::BankLimit {
                    self.round
                        .print(&format!("The table closes above {} chips", grouped(BANK_LIMIT)));
                }
                self.round.print(&report(self.game.chips()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roulette::{Color, bet::tests::pocket, console::*};

    fn dialogue(rounds: &[(&[&str], u8)]) -> Console {
        let mut console = Console::new(Seed(0));
        for (answers, spin) in rounds {
            for answer in *answers {
                console.answer_with_spin(answer, pocket(*spin));
            }
        }
        console
    }

    #[test]
    fn the_sample_run_is_reproduced() {
        let console = dialogue(&[
            (&["0", "4", "1", "-1", "37", "0", "0", "101", "5"], 31),
            (&["2", "umm", "red", "50"], 16),
            (&["3"], 0),
        ]);
        let sample = include_str!("../../../../tests/fixtures/console-sample.txt");
        assert_eq!(console.lines().collect::<Vec<_>>(), sample.lines().collect::<Vec<_>>());
        assert_eq!(console.game().chips(), 145);
    }

    #[test]
    fn numbers_run_from_0_to_36() {
        let read = |answer| get_number(&mut Terminal::new([answer]));
        assert_eq!(
            ["0", "36", "-1", "37"].map(read),
            [Some(pocket(0)), Some(pocket(36)), None, None]
        );
    }

    #[test]
    fn a_colour_in_any_case_can_win() {
        for answer in ["Red", "RED", " red "] {
            assert_eq!(dialogue(&[(&["2", answer, "10"], 2)]).game().chips(), 110);
        }
        assert_eq!(get_color(&mut Terminal::new(["green", "BLACK"])), Some(Color::Black));
    }

    #[test]
    fn a_bad_stake_is_refused_with_the_range() {
        for stake in ["0", "-5", "101", "1.5", "abc", ""] {
            let console = dialogue(&[(&["2", "red", stake], 2)]);
            assert!(console.refusal().unwrap().contains("from 1 to 100"), "{stake}");
            assert_eq!(console.lines().last(), Some("Enter the number of chips to bet [1-100]:"));
            assert_eq!(console.game().chips(), 100);
        }
    }

    #[test]
    fn a_good_answer_clears_the_refusal() {
        assert_eq!(dialogue(&[(&["9", "1"], 0)]).refusal(), None);
    }

    #[test]
    fn going_broke_ends_with_the_report() {
        let console = dialogue(&[(&["2", "red", "100"], 0), (&["1"], 0)]);
        assert_eq!(
            console.lines().last(),
            Some("Thanks for playing, you lost a total of 100 chips")
        );
    }

    #[test]
    fn the_report_compares_with_100() {
        assert_eq!(report(100), "Thanks for playing, you broke even");
        assert_eq!(report(101), "Thanks for playing, you won a total of 1 chip");
    }
}

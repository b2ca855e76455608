//! The saved game's format, which `docs/saved-game.md` describes.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use text::Keyword;

use super::{Bet, Bets, Ending, Game, Opening, Round, Wheel};
use crate::random::Seed;

const TITLE: &str = "loops-and-luck roulette ";
const LATEST_VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Writes one game again and again. It keeps the lines already written, so that a spin costs one
/// line however long the game is.
pub struct SaveWriter {
    codes: FxHashMap<Bet, String>,
    text: String,
    rounds_written: usize,
}

impl SaveWriter {
    pub fn new(opening: Opening, seed: Seed) -> SaveWriter {
        let Opening { wheel, bank } = opening;
        SaveWriter {
            codes: Bet::all(wheel).map(|bet| (bet, bet.code())).collect(),
            text: format!(
                "{TITLE}{LATEST_VERSION}\nwheel {}\nbank {bank}\nseed {seed}\n",
                wheel.keyword()
            ),
            rounds_written: 0,
        }
    }

    /// `game` must continue the game that this writer last wrote or was read with.
    pub fn write(&mut self, game: &Game) -> String {
        for index in self.rounds_written..game.rounds().len() {
            self.write_round(&game.rounds()[index], game.rounds()[..index].last());
        }
        self.rounds_written = game.rounds().len();
        let ending = if game.ending() == Some(Ending::CashedOut) { "cash-out\n" } else { "" };
        format!("{}{ending}chips {}\n", self.text, game.chips())
    }

    fn write_round(&mut self, round: &Round, previous: Option<&Round>) {
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "spin {}", round.pocket);
        if previous.is_some_and(|previous| previous.bets == round.bets) {
            self.text += " again";
        } else {
            for (bet, stake) in round.bets.iter() {
                let _ = write!(self.text, " {}={stake}", self.codes[&bet]);
            }
        }
        self.text.push('\n');
    }
}

/// A game read from a save, with a writer that carries on from it.
pub struct Saved {
    pub seed: Seed,
    pub game: Game,
    pub writer: SaveWriter,
}

pub fn read(text: &str) -> Result<Saved, Unreadable> {
    let version = text.lines().next().and_then(|line| line.strip_prefix(TITLE)?.parse().ok());
    match version {
        Some(version @ 1..=LATEST_VERSION) => read_game(text, version).ok_or(Unreadable::Damaged),
        Some(version) if version > LATEST_VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Plays every round again under the game's own rules, so that no impossible game can be loaded.
fn read_game(text: &str, version: u64) -> Option<Saved> {
    let (body, chips) = text.strip_suffix('\n')?.rsplit_once("\nchips ")?;
    let before_cash_out = body.strip_suffix("\ncash-out");
    let body = before_cash_out.unwrap_or(body);
    let mut lines = body.split('\n').skip(1);
    let wheel = Wheel::from_keyword(lines.next()?.strip_prefix("wheel ")?).ok()?;
    let opening = match version {
        1 if wheel == Wheel::French => return None,
        1 => Opening::usual(wheel),
        _ => Opening { wheel, bank: lines.next()?.strip_prefix("bank ")?.parse().ok()? },
    };
    if !opening.is_allowed() {
        return None;
    }
    let seed = lines.next()?.strip_prefix("seed ")?.parse().ok()?;

    let mut writer = SaveWriter::new(opening, seed);
    let bets_by_code: FxHashMap<&str, Bet> =
        writer.codes.iter().map(|(bet, code)| (code.as_str(), *bet)).collect();
    let read_stake = |word: &str| {
        let (code, stake) = word.split_once('=')?;
        Some((*bets_by_code.get(code)?, stake.parse().ok()?))
    };
    let mut game = Game::from_opening(opening);
    let mut rounds_text = String::new();
    for line in lines {
        rounds_text.extend([line, "\n"]);
        let (number, stakes) = line.strip_prefix("spin ")?.split_once(' ')?;
        let bets: Bets = match stakes {
            "again" => game.rounds().last()?.bets.clone(),
            _ => stakes.split(' ').map(read_stake).collect::<Option<_>>()?,
        };
        // A pocket is written like the bet on it.
        game.play(bets, bets_by_code.get(number)?.straight()?).ok()?;
    }
    if before_cash_out.is_some() {
        game.cash_out();
    }
    writer.text += &rounds_text;
    writer.rounds_written = game.rounds().len();
    (chips.parse() == Ok(game.chips())).then_some(Saved { seed, game, writer })
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/save-v1.txt");
    const VERSION_2: &str = include_str!("../../../../tests/fixtures/save-v2.txt");

    #[test]
    fn a_version_1_save_opens_whole() {
        let Saved { seed, game, .. } = read(VERSION_1).unwrap();
        assert_eq!(
            (seed, game.wheel(), game.ending()),
            (Seed(u64::MAX), Wheel::American, Some(Ending::CashedOut))
        );
        let rounds: Vec<_> =
            game.rounds().iter().map(|r| (r.pocket.to_string(), r.bets.len(), r.chips)).collect();
        assert_eq!(rounds, [("17".into(), 5, 193), ("00".into(), 5, 173), ("2".into(), 7, 224)]);
    }

    #[test]
    fn a_version_2_save_opens_whole() {
        let Saved { seed, game, .. } = read(VERSION_2).unwrap();
        assert_eq!((seed, game.opening()), (Seed(42), Opening { wheel: Wheel::French, bank: 500 }));
        assert!(game.rounds().iter().map(|round| round.chips).eq([485, 540, 340]));
    }

    #[test]
    fn a_game_of_any_version_is_written_whole_in_the_latest() {
        let migrated =
            VERSION_1.replace("roulette 1", "roulette 2").replace("seed", "bank 100\nseed");
        for (text, written) in [(VERSION_1, &*migrated), (VERSION_2, VERSION_2)] {
            let Saved { seed, game, mut writer } = read(text).unwrap();
            assert_eq!(writer.write(&game), written);
            assert_eq!(SaveWriter::new(game.opening(), seed).write(&game), written);
            assert_eq!(read(written).unwrap().game, game);
        }
    }

    #[test]
    fn a_save_cut_short_anywhere_is_damaged() {
        for text in [VERSION_1, VERSION_2] {
            for length in 0..text.len() {
                assert_eq!(read(&text[..length]).err(), Some(Unreadable::Damaged), "{length}");
            }
        }
    }

    #[test]
    fn an_opening_that_the_table_does_not_offer_is_damaged() {
        for (opening, chips) in [
            ("1\nwheel french", 100),
            ("2\nwheel french", 100),
            ("2\nwheel classic\nbank 500", 500),
            ("2\nwheel french\nbank 0", 0),
            ("2\nwheel french\nbank 1000001", 1_000_001),
        ] {
            let text = format!("{TITLE}{opening}\nseed 1\nchips {chips}\n");
            assert_eq!(read(&text).err(), Some(Unreadable::Damaged), "{opening}");
        }
    }

    #[test]
    fn a_save_that_breaks_the_rules_is_damaged() {
        for (right, wrong) in [
            ("chips 224", "chips 9000"),
            ("black=10", "black=1000"),
            ("black=10", "black=18446744073709551615"),
            ("17-20", "17-21"),
            ("american", "european"),
            ("spin 2 ", "spin 37 "),
            ("spin 2 ", "spin red "),
        ] {
            assert_eq!(
                read(&VERSION_1.replace(right, wrong)).err(),
                Some(Unreadable::Damaged),
                "{wrong}"
            );
        }
    }

    #[test]
    fn a_later_version_is_recognised() {
        assert_eq!(read("loops-and-luck roulette 3\n{}").err(), Some(Unreadable::Newer));
    }
}

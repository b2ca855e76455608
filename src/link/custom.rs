//! The parameters of a system of the user's own, and some well-known ones to start from.

use rules::roulette::{
    Bet, Bets, Color, Wheel,
    custom::{AtLimit, Custom, Move},
    notation,
};
use text::{InputError, grouped, items, quoted, whole_number};

use super::{
    Choice, Link, Name, Parameter,
    parameter::{OptionalNumber, joined},
    reader::LinkReader,
};

const MOST_RUNGS: usize = 100;
const HIGHEST_LEVEL: u64 = 1_000_000;
const LONGEST_MOVE: u32 = 1000;

pub(crate) const BETS: Name = Name("bets");
pub(crate) const LADDER: Ladder = Ladder;
pub(crate) const LOSS: MoveParameter = MoveParameter { name: Name("loss"), label: "After a loss" };
pub(crate) const WIN: MoveParameter = MoveParameter { name: Name("win"), label: "After a win" };
pub(crate) const AT_LIMIT: Choice<AtLimit> =
    Choice { name: Name("atlimit"), label: "Past the limit", default: AtLimit::Cap };
pub(crate) const WAIT: OptionalNumber =
    OptionalNumber { name: Name("wait"), label: "Losses to wait for", least: 0, most: 100 };

pub(crate) const NAMES: [Name; 6] =
    [BETS, Ladder::NAME, WIN.name, LOSS.name, AT_LIMIT.name, WAIT.name];

/// Whether the link says anything of a system of the user's own.
pub(super) fn is_described_in(link: &Link) -> bool {
    NAMES.iter().any(|&name| link.text(name).is_some())
}

/// The game of one link under the system of another.
pub(crate) fn with_system_of(link: &Link, other: &Link) -> Link {
    NAMES.iter().fold(link.without(&NAMES), |link, &name| match other.text(name) {
        Some(text) => link.with_text(name, text.into()),
        None => link,
    })
}

pub(super) fn read(reader: &mut LinkReader, wheel: Wheel) -> Custom {
    Custom {
        bets: reader.read(BetsParameter(wheel)),
        ladder: reader.read(LADDER),
        win: reader.read(WIN),
        loss: reader.read(LOSS),
        at_limit: reader.read(AT_LIMIT),
        wait: reader.read(WAIT).unwrap_or(0) as u32,
    }
}

/// The parameter [`BETS`], on one wheel's felt.
#[derive(Clone, Copy)]
pub(crate) struct BetsParameter(pub Wheel);

impl Parameter for BetsParameter {
    type Value = Bets;

    fn name(self) -> Name {
        BETS
    }

    fn default(self) -> Bets {
        Bet::color(self.0, Color::Red).into_iter().map(|red| (red, 1)).collect()
    }

    fn parse(self, text: &str) -> Result<Bets, InputError> {
        notation::read(text, self.0)
    }

    fn write(self, bets: Bets) -> Option<String> {
        Some(notation::write(&bets))
    }
}

/// The level of each rung, or a blank for 1, 2, 3 and so on.
#[derive(Clone, Copy)]
pub(crate) struct Ladder;

impl Ladder {
    const NAME: Name = Name("ladder");
    /// Systems are known by names like 1-3-2-6, so that is how people type them.
    const DASHES: [char; 3] = ['-', '–', '—'];

    /// What the link says, spelt for a field: a dot there would look like a decimal point.
    pub(crate) fn text_in(self, link: &Link) -> String {
        match link.read(self) {
            Ok(levels) => joined(levels).unwrap_or_default().replace('.', "-"),
            Err(_) => link.text(Ladder::NAME).unwrap_or_default().into(),
        }
    }
}

impl Parameter for Ladder {
    type Value = Vec<u64>;

    fn name(self) -> Name {
        Ladder::NAME
    }

    fn default(self) -> Vec<u64> {
        Vec::new()
    }

    fn parse(self, text: &str) -> Result<Vec<u64>, InputError> {
        let mut words = text.split(|c: char| !c.is_ascii_digit() && c != ',');
        let is_grouped =
            |word: &&str| word.contains(',') && whole_number(word, 0..=u64::MAX).is_ok();
        if let Some(word) = words.find(is_grouped) {
            return Err(InputError(format!(
                "{} could be one level or several. Leave the comma out, or put a space after it.",
                quoted(word)
            )));
        }
        let mut levels = Vec::new();
        for item in items(text).filter(|item| !item.trim_matches(Ladder::DASHES).is_empty()) {
            // A dash in front is a minus sign.
            let is_negative = item.starts_with(Ladder::DASHES);
            levels.extend(item.split_terminator(|c| !is_negative && Ladder::DASHES.contains(&c)));
        }
        if levels.len() > MOST_RUNGS {
            let rungs = grouped(levels.len());
            return Err(InputError(format!("It has {rungs} rungs. The most is {MOST_RUNGS}.")));
        }
        let level = |(rung, text)| {
            whole_number(text, 1..=HIGHEST_LEVEL)
                .map_err(|error| InputError(format!("Rung {rung}: {error}")))
        };
        (1..).zip(levels).map(level).collect()
    }

    fn write(self, levels: Vec<u64>) -> Option<String> {
        joined(levels)
    }
}

/// `same`, `reset`, `plus-N`, `minus-N` or `times-N`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MoveParameter {
    pub name: Name,
    pub label: &'static str,
}

impl MoveParameter {
    /// The kind of move in a link, with a usual number, and the link's own number as it was typed.
    pub(crate) fn verb_in(self, link: &Link) -> (Move, String) {
        let (word, number) = MoveParameter::parts(link.text(self.name).unwrap_or_default());
        let verb = match word.as_str() {
            "reset" => Move::Reset,
            "plus" => Move::Plus(1),
            "minus" => Move::Minus(1),
            "times" => Move::Times(3),
            _ => Move::Same,
        };
        (verb, number.into())
    }

    /// The same kind of move with what someone typed for its number, which need not be valid.
    pub(crate) fn with_number(self, link: &Link, number: &str) -> Link {
        let (word, _) = MoveParameter::parts(link.text(self.name).unwrap_or_default());
        link.with_text(self.name, format!("{word}-{}", number.trim()))
    }

    /// The move's word in lower case, and its number.
    fn parts(text: &str) -> (String, &str) {
        let (word, number) = text.trim().split_once(['-', ' ']).unwrap_or((text.trim(), ""));
        (word.to_ascii_lowercase(), number)
    }
}

impl Parameter for MoveParameter {
    type Value = Move;

    fn name(self) -> Name {
        self.name
    }

    fn default(self) -> Move {
        Move::Same
    }

    fn parse(self, text: &str) -> Result<Move, InputError> {
        let (word, number) = MoveParameter::parts(text);
        let amount = || whole_number(number, 1..=LONGEST_MOVE);
        match (word.as_str(), number) {
            ("same", "") => Ok(Move::Same),
            ("reset", "") => Ok(Move::Reset),
            ("plus", _) => amount().map(Move::Plus),
            ("minus", _) => amount().map(Move::Minus),
            ("times", _) => amount().map(Move::Times),
            _ => Err(InputError(format!(
                "{} is not a move. Use same, reset, or the like of plus-1, minus-1 or times-2.",
                quoted(text)
            ))),
        }
    }

    fn write(self, step: Move) -> Option<String> {
        match step {
            Move::Same => None,
            Move::Reset => Some("reset".into()),
            Move::Plus(rungs) => Some(format!("plus-{rungs}")),
            Move::Minus(rungs) => Some(format!("minus-{rungs}")),
            Move::Times(factor) => Some(format!("times-{factor}")),
        }
    }
}

/// A well-known system, as a link spells it.
pub(crate) struct Preset {
    pub name: &'static str,
    settings: &'static [(Name, &'static str)],
}

const RESET_ON_A_WIN: (Name, &str) = (WIN.name, "reset");

pub(crate) const PRESETS: [Preset; 8] = [
    Preset { name: "Flat on red", settings: &[] },
    Preset { name: "Martingale", settings: &[(LOSS.name, "times-2"), RESET_ON_A_WIN] },
    Preset {
        name: "Grand Martingale",
        settings: &[
            (Ladder::NAME, "1.3.7.15.31.63.127.255.511.1023"),
            (LOSS.name, "plus-1"),
            RESET_ON_A_WIN,
        ],
    },
    Preset { name: "Triple Martingale", settings: &[(LOSS.name, "times-3"), RESET_ON_A_WIN] },
    Preset {
        name: "1-3-2-6",
        settings: &[(Ladder::NAME, "1.3.2.6"), (WIN.name, "plus-1"), (LOSS.name, "reset")],
    },
    Preset {
        name: "Two dozens",
        settings: &[(BETS, "dozen1.dozen2"), (LOSS.name, "times-3"), RESET_ON_A_WIN],
    },
    Preset { name: "James Bond", settings: &[(BETS, "high:14.13-14-15-16-17-18:5.0")] },
    Preset {
        name: "Wait for three losses",
        settings: &[(LOSS.name, "times-2"), RESET_ON_A_WIN, (WAIT.name, "3")],
    },
];

impl Preset {
    /// The same game under this system.
    pub(crate) fn applied_to(&self, link: &Link) -> Link {
        let with = |link: Link, &(name, text): &(Name, &str)| link.with_text(name, text.into());
        self.settings.iter().fold(link.without(&NAMES), with)
    }
}

/// Which of the [`PRESETS`] the link's system is, however it is spelt.
pub(crate) fn preset_in(link: &Link, wheel: Wheel) -> Option<usize> {
    let system = |link: &Link| {
        let mut reader = LinkReader::new(link);
        let custom = read(&mut reader, wheel);
        reader.is_clean().then_some(custom)
    };
    let own = system(link)?;
    PRESETS.iter().position(|preset| system(&preset.applied_to(link)).as_ref() == Some(&own))
}

/// The address of the link's system by itself, unless that is a well-known one.
pub(crate) fn own_system_in(link: &Link, wheel: Wheel) -> Option<Link> {
    if preset_in(link, wheel).is_some() {
        return None;
    }
    Some(with_system_of(&Link::to(link.view), link))
}

/// Other bets make another system, and any other change only tunes it.
pub(crate) fn have_same_bets(one: &Link, other: &Link) -> bool {
    one.text(BETS) == other.text(BETS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

    #[test]
    fn a_ladder_is_read_as_people_write_it() {
        for text in [
            "1.3.2.6",
            "1-3-2-6",
            " 1, 3, 2, 6 ",
            "1 3 2 6",
            "1,3,2,6",
            "1 – 3 – 2 – 6",
            "1-3-2-6-",
        ] {
            assert_eq!(LADDER.parse(text), Ok(vec![1, 3, 2, 6]), "{text}");
        }
        assert_eq!(LADDER.parse(" "), Ok(vec![]));
        assert_eq!(LADDER.parse(&"7.".repeat(100)), Ok(vec![7; 100]));
    }

    #[test]
    fn a_bad_ladder_is_refused_by_its_rung() {
        for (text, cause) in [
            ("1.0", "Rung 2: “0” is too small."),
            ("1, -3", "Rung 2: “-3” is too small."),
            ("1-1,500", "“1,500” could be one level or several."),
            ("1-x", "Rung 2: “x” is not a whole number."),
            (&"1.".repeat(101), "It has 101 rungs. The most is 100."),
        ] {
            assert!(LADDER.parse(text).unwrap_err().to_string().starts_with(cause), "{text}");
        }
    }

    #[test]
    fn a_move_is_read_as_it_is_written() {
        for step in [Move::Reset, Move::Plus(1), Move::Minus(2), Move::Times(1000)] {
            assert_eq!(WIN.parse(&WIN.write(step).unwrap().to_uppercase()), Ok(step));
        }
        for text in ["double", "plus", "plus-0", "minus--1", "times-1.5", "reset-2", ""] {
            assert!(WIN.parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn each_preset_is_known_again_and_keeps_the_game() {
        let before = link("#/roulette/simulate?system=custom&bank=500&wait=9&atlimit=stop");
        for (index, preset) in PRESETS.iter().enumerate() {
            let after = preset.applied_to(&before);
            assert_eq!(preset_in(&after, Wheel::American), Some(index));
            assert_eq!(after.without(&NAMES), before.without(&NAMES));
        }
    }
}

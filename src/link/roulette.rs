//! The parameters of `#/roulette` and `#/roulette/console`.

use rules::{
    random::Seed,
    roulette::{
        Opening, STARTING_CHIPS, Wheel,
        seat::{Seat, SeatAction},
    },
};

use super::{
    Choice, Link, Name, Parameter, Problems, SEED, View, parameter::OptionalNumber,
    reader::LinkReader,
};

pub(crate) const WHEEL: Choice<Wheel> =
    Choice { name: Name("wheel"), label: "Wheel", default: Wheel::Classic };
pub(crate) const BANK: OptionalNumber = OptionalNumber {
    name: Name("bank"),
    label: "Starting bank",
    least: 1,
    most: Opening::MOST_BANK,
};
/// Puts a chip on Red in a game that has not begun, so that one press spins.
pub(crate) const READY: Choice<bool> =
    Choice { name: Name("ready"), label: "Ready to spin", default: false };

/// A game with known spins, which is never saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Replay {
    pub opening: Opening,
    pub seed: Seed,
}

impl Replay {
    pub(crate) fn link(self) -> Link {
        with_opening(&Link::to(View::Roulette), self.opening).with(SEED, Some(self.seed))
    }
}

pub(crate) fn with_opening(link: &Link, Opening { wheel, bank }: Opening) -> Link {
    link.with(WHEEL, wheel).with(BANK, (bank != STARTING_CHIPS).then_some(bank))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RouletteSettings {
    /// The wheel that the link asks for, if it names one.
    pub wheel: Option<Wheel>,
    pub bank: Option<u64>,
    /// None for the player's own game.
    pub replay: Option<Replay>,
}

impl RouletteSettings {
    pub(crate) fn read(link: &Link, fallback: Seed) -> (RouletteSettings, Problems) {
        let mut reader = LinkReader::new(link);
        let wheel = reader.given(WHEEL);
        let given = reader.read(SEED);
        let mut settings = RouletteSettings { wheel, bank: reader.read(BANK), replay: None };
        if !settings.opening().is_allowed() {
            let reason = "The classic game always starts with 100 chips. Add wheel=european, \
                or another real wheel.";
            reader.refuse(BANK.name, reason);
            settings.bank = None;
        }
        reader.read(READY);
        let problems = reader.finish();
        // A mistyped seed still asks for a replay, and so must not stake the saved game's chips.
        let seed = if problems.about(SEED.name()).is_some() { Some(fallback) } else { given };
        settings.replay = seed.map(|seed| Replay { opening: settings.opening(), seed });
        (settings, problems)
    }

    /// How a game begins where there is none to carry on.
    pub(crate) fn opening(self) -> Opening {
        Opening {
            wheel: self.wheel.unwrap_or(WHEEL.default),
            bank: self.bank.unwrap_or(STARTING_CHIPS),
        }
    }

    pub(crate) fn change_after(self, seat: &Seat, action: &SeatAction) -> Option<AddressChange> {
        match self.replay {
            Some(replay) => seat
                .new_game_after(action)
                .filter(|&opening| opening != replay.opening)
                .map(AddressChange::ReplayOn),
            None if self.wheel.is_some() && action.decides_the_opening() => {
                Some(AddressChange::DropOpening)
            }
            None => None,
        }
    }
}

/// What an action at the table does to the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AddressChange {
    /// A replay on another wheel or from another bank is another link.
    ReplayOn(Opening),
    /// The address must not go on asking for a game that the player has turned down or left.
    DropOpening,
}

/// The seed of the console's game, if the link gives one.
pub(crate) fn read_console(link: &Link) -> (Option<Seed>, Problems) {
    let mut reader = LinkReader::new(link);
    (reader.read(SEED), reader.finish())
}

#[cfg(test)]
mod tests {
    use rules::roulette::session::Session;

    use super::*;
    use crate::testing::link;

    fn problems(hash: &str) -> String {
        RouletteSettings::read(&link(hash), Seed(0)).1.all().join(" | ")
    }

    #[test]
    fn names_and_values_ignore_case() {
        let link = link("#/ROULETTE?Wheel=American&SEED=1,000");
        let replay = RouletteSettings::read(&link, Seed(0)).0.replay;
        assert_eq!(
            replay,
            Some(Replay { opening: Opening::usual(Wheel::American), seed: Seed(1000) })
        );
    }

    #[test]
    fn a_mistyped_seed_is_a_replay_and_a_blank_one_is_not() {
        let seed =
            |hash| RouletteSettings::read(&link(hash), Seed(9)).0.replay.map(|replay| replay.seed);
        assert_eq!(["#/roulette?seed=12x", "#/roulette?seed="].map(seed), [Some(Seed(9)), None]);
    }

    #[test]
    fn choosing_a_wheel_moves_a_replay_and_overrules_a_link() {
        let seat = Seat::new(Session::replay(Opening::usual(Wheel::Classic), Seed(1)), || Seed(2));
        let change = |hash, action| {
            RouletteSettings::read(&link(hash), Seed(0)).0.change_after(&seat, &action)
        };
        let american = || SeatAction::AskForNewGame(Opening::usual(Wheel::American));
        assert_eq!(
            change("#/roulette?seed=1", american()),
            Some(AddressChange::ReplayOn(Opening::usual(Wheel::American)))
        );
        assert_eq!(
            change("#/roulette?wheel=classic", american()),
            Some(AddressChange::DropOpening)
        );
        assert_eq!(change("#/roulette?wheel=classic", SeatAction::Spin), None);
        assert_eq!(change("#/roulette", american()), None);
    }

    #[test]
    fn each_problem_names_its_parameter() {
        assert_eq!(
            problems("#/roulette?wheel=dutch"),
            "wheel: “dutch” is not a choice. Use classic, european, american or french."
        );
        assert_eq!(
            problems("#/roulette?seed=1&seed=2"),
            "seed: The link gives it twice, with different values."
        );
        assert_eq!(
            problems("#/roulette?weel=classic"),
            "The link's “weel” was ignored. This page takes wheel, seed, bank and ready."
        );
    }

    #[test]
    fn a_replay_keeps_its_bank_and_only_a_real_wheel_takes_one() {
        let hash = "#/roulette?wheel=french&bank=500&seed=7";
        let replay = RouletteSettings::read(&link(hash), Seed(0)).0.replay.unwrap();
        assert_eq!(replay.link().to_string(), hash);
        assert!(problems("#/roulette?bank=500").starts_with("bank: The classic game always"));
    }
}

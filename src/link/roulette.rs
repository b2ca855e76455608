//! The parameters of `#/roulette` and `#/roulette/console`.

use super::{Choice, Link, Name, Parameter, Problems, SEED, View, reader::LinkReader};
use crate::{
    random::Seed,
    roulette::{
        Wheel,
        seat::{Seat, SeatAction},
    },
};

pub(crate) const WHEEL: Choice<Wheel> =
    Choice { name: Name("wheel"), label: "Wheel", default: Wheel::Classic };

/// A game from 100 chips with known spins, which is never saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Replay {
    pub wheel: Wheel,
    pub seed: Seed,
}

impl Replay {
    pub(crate) fn link(self) -> Link {
        Link::to(View::Roulette).with(WHEEL, self.wheel).with(SEED, Some(self.seed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RouletteSettings {
    /// The wheel that the link asks for, if it names one.
    pub wheel: Option<Wheel>,
    /// None for the player's own game.
    pub replay: Option<Replay>,
}

impl RouletteSettings {
    pub(crate) fn read(link: &Link, fallback: Seed) -> (RouletteSettings, Problems) {
        let mut reader = LinkReader::new(link);
        let wheel = reader.given(WHEEL);
        let given = reader.read(SEED);
        let problems = reader.finish();
        // A mistyped seed still asks for a replay, and so must not stake the saved game's chips.
        let seed = if problems.about(SEED.name()).is_some() { Some(fallback) } else { given };
        let replay = seed.map(|seed| Replay { wheel: wheel.unwrap_or(WHEEL.default), seed });
        (RouletteSettings { wheel, replay }, problems)
    }

    pub(crate) fn change_after(self, seat: &Seat, action: &SeatAction) -> Option<AddressChange> {
        match self.replay {
            Some(replay) => seat
                .new_wheel_after(action)
                .filter(|&wheel| wheel != replay.wheel)
                .map(AddressChange::ReplayOn),
            None if self.wheel.is_some() && action.decides_the_wheel() => {
                Some(AddressChange::DropWheel)
            }
            None => None,
        }
    }
}

/// What an action at the table does to the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AddressChange {
    /// A replay on another wheel is another link.
    ReplayOn(Wheel),
    /// The address must not go on asking for a wheel that the player has turned down or left.
    DropWheel,
}

/// The seed of the console's game, if the link gives one.
pub(crate) fn read_console(link: &Link) -> (Option<Seed>, Problems) {
    let mut reader = LinkReader::new(link);
    (reader.read(SEED), reader.finish())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{roulette::session::Session, testing::link};

    fn problems(hash: &str) -> String {
        RouletteSettings::read(&link(hash), Seed(0)).1.all().join(" | ")
    }

    #[test]
    fn names_and_values_ignore_case() {
        let link = link("#/ROULETTE?Wheel=American&SEED=1,000");
        let replay = RouletteSettings::read(&link, Seed(0)).0.replay;
        assert_eq!(replay, Some(Replay { wheel: Wheel::American, seed: Seed(1000) }));
    }

    #[test]
    fn a_mistyped_seed_is_a_replay_and_a_blank_one_is_not() {
        let seed =
            |hash| RouletteSettings::read(&link(hash), Seed(9)).0.replay.map(|replay| replay.seed);
        assert_eq!(["#/roulette?seed=12x", "#/roulette?seed="].map(seed), [Some(Seed(9)), None]);
    }

    #[test]
    fn choosing_a_wheel_moves_a_replay_and_overrules_a_link() {
        let seat = Seat::new(Session::replay(Wheel::Classic, Seed(1)), || Seed(2));
        let change = |hash, action| {
            RouletteSettings::read(&link(hash), Seed(0)).0.change_after(&seat, &action)
        };
        let american = || SeatAction::AskForNewGame(Wheel::American);
        assert_eq!(
            change("#/roulette?seed=1", american()),
            Some(AddressChange::ReplayOn(Wheel::American))
        );
        assert_eq!(change("#/roulette?wheel=classic", american()), Some(AddressChange::DropWheel));
        assert_eq!(change("#/roulette?wheel=classic", SeatAction::Spin), None);
        assert_eq!(change("#/roulette", american()), None);
    }

    #[test]
    fn each_problem_names_its_parameter() {
        assert_eq!(
            problems("#/roulette?wheel=french"),
            "wheel: “french” is not a choice. Use classic, european or american."
        );
        assert_eq!(
            problems("#/roulette?seed=1&seed=2"),
            "seed: The link gives it twice, with different values."
        );
        assert_eq!(
            problems("#/roulette?weel=classic"),
            "The link's “weel” was ignored. This page takes wheel and seed."
        );
    }
}

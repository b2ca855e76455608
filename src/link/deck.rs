//! The parameters of `#/deck` that set a game up.

use rules::{
    deck::{DealSetup, DealingGame, MOST_PLAYERS},
    random::Seed,
};
use text::Keyword;

use super::{
    Choice, FieldSpec, Link, Name, Problems, SEED, call_log::CallLog, parameter::Number,
    reader::LinkReader,
};

pub(crate) const GAME: Choice<DealingGame> =
    Choice { name: Name("game"), label: "Game", default: DealingGame::Single };
pub(crate) const ORDER: Choice<DeckOrder> =
    Choice { name: Name("shuffle"), label: "Order", default: DeckOrder::Shuffled };
pub(crate) const SPREAD: Choice<bool> =
    Choice { name: Name("spread"), label: "Spread face up", default: false };

fn players(game: DealingGame) -> Number<u32> {
    let (default, most) = match game {
        DealingGame::Single => (6, game.cards()),
        DealingGame::Double => (10, MOST_PLAYERS),
    };
    Number { name: Name("players"), label: "Players", least: 1, most: most as u32, default }
}

fn hand_size(game: DealingGame) -> Number<u32> {
    let default = match game {
        DealingGame::Single => 5,
        DealingGame::Double => 13,
    };
    Number {
        name: Name("cards"),
        label: "Cards each",
        least: 0,
        most: game.cards() as u32,
        default,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeckOrder {
    Shuffled,
    Unshuffled,
}

impl Keyword for DeckOrder {
    const CHOICES: &'static [Self] = &[DeckOrder::Shuffled, DeckOrder::Unshuffled];

    fn keyword(self) -> &'static str {
        (self == DeckOrder::Shuffled).keyword()
    }

    fn label(self) -> &'static str {
        match self {
            DeckOrder::Shuffled => "Shuffled",
            DeckOrder::Unshuffled => "Unshuffled",
        }
    }
}

pub(crate) fn read_setup(link: &Link, fallback: Seed) -> (DealSetup, Problems) {
    let mut reader = LinkReader::new(link);
    let game = reader.read(GAME);
    let setup = DealSetup {
        game,
        players: reader.read(players(game)) as usize,
        cards: reader.read(hand_size(game)) as usize,
        shuffle: reader.read(ORDER) == DeckOrder::Shuffled,
        seed: reader.read(SEED).unwrap_or(fallback),
    };
    if game == DealingGame::Single
        && reader.is_clean()
        && let Err(error) = setup.deal()
    {
        reader.refuse(hand_size(game).name, format!("{error} Deal fewer than {}.", setup.size()));
    }
    reader.read(SPREAD);
    reader.allow(&CallLog::PARAMETERS);
    (setup, reader.finish())
}

pub(crate) fn fields(setup: &DealSetup) -> Vec<FieldSpec> {
    vec![players(setup.game).field(), hand_size(setup.game).field(), SEED.field()]
}

/// The link to the other game, at that game's own usual size.
pub(crate) fn with_game(link: &Link, game: DealingGame) -> Link {
    link.without(&[players(game).name, hand_size(game).name]).with(GAME, game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

    #[test]
    fn too_many_cards_are_refused_with_the_sum() {
        let (_, problems) = read_setup(&link("#/deck?players=6&cards=9"), Seed(1));
        assert_eq!(
            problems.about(Name("cards")),
            Some(
                "cards: That takes 54 cards, and the deck has 52 left. Deal fewer than 6 hands of 9 cards."
            )
        );
    }
}

//! The parameters of `#/deck`.

use super::{Link, Problems, Reader, items};
use crate::{
    deck::{Game, MOST_PLAYERS, Setup, call::Call, history::History},
    random::Seed,
    text::grouped,
};

/// The most calls that a link adds to its game's own.
const MOST_CALLS: usize = 2_000;

impl Setup {
    pub fn read(link: &Link, fallback: Seed) -> (Setup, Problems) {
        let mut reader = Reader::new(link);
        let game = reader.choice("game").unwrap_or(Game::Single);
        let (players, cards) = if game == Game::Single { (6, 5) } else { (10, 13) };
        let most_players = if game == Game::Single { game.cards() } else { MOST_PLAYERS };
        let setup = Setup {
            game,
            players: reader.number("players", 1..=most_players as u32).unwrap_or(players) as usize,
            cards: reader.number("cards", 0..=game.cards() as u32).unwrap_or(cards) as usize,
            shuffle: reader.choice("shuffle").unwrap_or(true),
            seed: reader.seed().unwrap_or(fallback),
        };
        if game == Game::Single
            && reader.is_clean()
            && let Err(error) = setup.deal()
        {
            reader.refuse("cards", &format!("{error} Deal fewer than {}.", setup.size()));
        }
        reader.choice::<bool>("spread");
        reader.allow(&Log::PARAMETERS);
        (setup, reader.finish())
    }
}

/// The card table's log: the first `keep` of the game's own calls, then those in `do`.
#[derive(Debug)]
pub(crate) struct Log {
    pub history: History,
    /// Why the log stops short of what the link asks.
    pub problem: Option<String>,
    kept: usize,
    game_calls: usize,
}

impl Log {
    /// What a link says of the table after its game is set up.
    pub const PARAMETERS: [&str; 4] = ["keep", "do", "at", "swap"];

    pub fn read(link: &Link, game: &History) -> Log {
        let game_calls = game.calls().len();
        let keep = link.step("keep", game_calls);
        let kept = keep.clone().ok().flatten().unwrap_or(game_calls);
        let mut history = game.up_to(kept);
        let calls: Vec<&str> =
            items(link.get("do").unwrap_or_default()).take(MOST_CALLS + 1).collect();
        let replayed = keep.and_then(|_| {
            check_length(calls.len()).map_err(|reason| format!("do: {reason}"))?;
            (1..).zip(calls).try_for_each(|(number, text): (usize, _)| {
                let stopped =
                    |reason: String| format!("do: The log stops at call {number}. {reason}");
                let call = text.parse::<Call>().map_err(|error| stopped(error.to_string()))?;
                history.push(call).map_err(|error| stopped(error.to_string()))
            })
        });
        Log { history, problem: replayed.err(), kept, game_calls }
    }

    /// Whether the first `count` calls are all the game's own.
    pub fn is_the_game(&self, count: usize) -> bool {
        count <= self.kept
    }

    /// The link after making `call` at place `at` in the log, which drops the calls after it.
    pub fn link_after(&self, link: &Link, at: usize, call: &Call) -> Result<Link, String> {
        self.history.table_at(at).apply(call).map_err(|error| error.to_string())?;
        let kept = self.kept.min(at);
        let calls: Vec<String> =
            self.history.calls()[kept..at].iter().chain([call]).map(Call::to_string).collect();
        check_length(calls.len())?;
        let link = link.without(&Log::PARAMETERS);
        let link = if kept < self.game_calls { link.with("keep", kept) } else { link };
        Ok(link.with("do", calls.join(".")))
    }
}

fn check_length(calls: usize) -> Result<(), String> {
    if calls > MOST_CALLS {
        return Err(format!(
            "A log holds at most {} calls. Deal again to start a new one.",
            grouped(MOST_CALLS)
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::tests::link;

    fn log(link: &Link) -> Log {
        Log::read(link, &History::of_game(&Setup::read(link, Seed(1)).0).unwrap())
    }

    #[test]
    fn too_many_cards_are_refused_with_the_sum() {
        let (_, problems) = Setup::read(&link("#/deck?players=6&cards=9"), Seed(1));
        assert_eq!(
            problems.about("cards"),
            Some(
                "cards: That takes 54 cards, and the deck has 52 left. Deal fewer than 6 hands of 9 cards."
            )
        );
    }

    #[test]
    fn a_call_made_after_undoing_replaces_what_was_undone() {
        let start = link("#/deck?players=2&shuffle=off&do=top.top&at=3");
        let after = |at| log(&start).link_after(&start, at, &Call::Shuffle).unwrap().to_string();
        assert_eq!(after(3), "#/deck?players=2&shuffle=off&do=top.shuffle");
        assert_eq!(after(1), "#/deck?players=2&shuffle=off&keep=1&do=shuffle");
    }

    #[test]
    fn a_log_is_replayed_up_to_its_first_bad_call() {
        let log = log(&link("#/deck?keep=0&do=deal-50.deal-3.top"));
        assert_eq!(log.history.calls(), [Call::Deal(50)]);
        assert_eq!(
            log.problem.unwrap(),
            "do: The log stops at call 2. That takes 3 cards, and the deck has 2 left."
        );
    }

    #[test]
    fn a_log_has_a_limit() {
        let full = link(&format!("#/deck?keep=0&do={}", "count.".repeat(MOST_CALLS)));
        assert!(
            log(&full)
                .link_after(&full, MOST_CALLS, &Call::Shuffle)
                .unwrap_err()
                .contains("at most 2,000")
        );
        let over = log(&link(&format!("{full}count")));
        assert!(over.problem.is_some() && over.history.calls().is_empty());
    }
}

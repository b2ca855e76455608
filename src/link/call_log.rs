//! The card table's log, as a link holds it: the first `keep` of the game's own calls, then those
//! in `do`.

use rules::deck::{call::DeckCall, dealt::DealtGame, history::History};
use text::{counted, grouped, items};

use super::{AT, EMBED, Link, Name, Parameter, SEED, SWAP, StepParameter, parameter::joined};

const KEEP: StepParameter = StepParameter { name: Name("keep") };
const DO: Name = Name("do");

/// The most calls that a link adds to its game's own.
const MOST_CALLS: usize = 2_000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CallLog {
    pub history: History,
    /// Why the log stops short of what the link asks.
    pub problem: Option<String>,
    kept: usize,
    game_calls: usize,
}

impl CallLog {
    /// What a link says of the table after its game is set up.
    pub(crate) const PARAMETERS: [Name; 4] = [KEEP.name, DO, AT.name, SWAP.name];

    pub(crate) fn read(link: &Link, game: &History) -> CallLog {
        let game_calls = game.calls().len();
        let keep = link.position(KEEP, game_calls);
        let kept = keep.step.unwrap_or(game_calls);
        let mut history = game.up_to(kept);
        let problem = keep.problem.or_else(|| {
            let refusal = make_calls(&mut history, link.text(DO).unwrap_or_default()).err()?;
            Some(format!("{DO}: {refusal}"))
        });
        CallLog { history, problem, kept, game_calls }
    }

    /// Whether the first `count` calls are all the game's own.
    pub(crate) fn is_the_game(&self, count: usize) -> bool {
        count <= self.kept
    }

    /// What the game prints, or where the log has parted from the game, the hands that it deals.
    pub(crate) fn printed(&self, game: &DealtGame) -> Vec<String> {
        if self.kept == self.game_calls { game.deal.lines() } else { self.history.printed() }
    }

    /// The link after making `call` at place `at` in the log, which drops the calls after it.
    pub(crate) fn link_after(
        &self,
        link: &Link,
        at: usize,
        call: &DeckCall,
    ) -> Result<Link, String> {
        self.history.table_at(at).apply(call).map_err(|error| error.to_string())?;
        let kept = self.kept.min(at);
        let mut calls = self.history.calls()[kept..at].to_vec();
        calls.push(call.clone());
        check_length(calls.len())?;
        let link = link.without(&CallLog::PARAMETERS);
        let link = if kept < self.game_calls { link.at(KEEP, kept) } else { link };
        Ok(with_calls(&link, &calls))
    }

    /// The link to the whole of the log, if the user has made calls of their own in it.
    pub(crate) fn own_log_in(link: &Link) -> Option<Link> {
        if own_calls(link).is_empty() {
            return None;
        }
        Some(link.without(&[AT.name, SWAP.name, EMBED.name]).for_homework(false))
    }

    /// Whether the new log has all the calls that the user made in the old.
    pub(crate) fn carries_on(old: &Link, new: &Link) -> bool {
        own_calls(new).starts_with(&own_calls(old))
    }

    /// `3 calls on seed 7, ending with deal-5`.
    pub(crate) fn summary(link: &Link) -> String {
        let calls = own_calls(link);
        let seed = link.text(SEED.name()).unwrap_or_default();
        let last = calls.last().unwrap_or(&"");
        format!("{} on seed {seed}, ending with {last}", counted(calls.len(), "call"))
    }

    /// The link that makes these calls on a new deck, in place of the game's own.
    pub(super) fn link_to_only(link: &Link, calls: &[DeckCall]) -> Link {
        with_calls(&link.at(KEEP, 0), calls)
    }
}

fn own_calls(link: &Link) -> Vec<&str> {
    items(link.text(DO).unwrap_or_default()).collect()
}

fn with_calls(link: &Link, calls: &[DeckCall]) -> Link {
    link.with_text(DO, joined(calls).unwrap_or_default())
}

/// Makes the listed calls, up to the first that is refused.
fn make_calls(history: &mut History, list: &str) -> Result<(), String> {
    let calls: Vec<&str> = items(list).take(MOST_CALLS + 1).collect();
    check_length(calls.len())?;
    for (index, text) in calls.into_iter().enumerate() {
        let stopped = |reason: String| format!("The log stops at call {}. {reason}", index + 1);
        let call = text.parse::<DeckCall>().map_err(|error| stopped(error.to_string()))?;
        history.push(call).map_err(|error| stopped(error.to_string()))?;
    }
    Ok(())
}

fn check_length(calls: usize) -> Result<(), String> {
    if calls > MOST_CALLS {
        let most = grouped(MOST_CALLS);
        return Err(format!("A log holds at most {most} calls. Deal again to start a new one."));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rules::random::Seed;

    use super::*;
    use crate::{link::deck::read_setup, testing::link};

    fn log(link: &Link) -> CallLog {
        CallLog::read(link, &History::of_game(&read_setup(link, Seed(1)).0).unwrap())
    }

    #[test]
    fn a_call_made_after_undoing_replaces_what_was_undone() {
        let start = link("#/deck?players=2&shuffle=off&do=top.top&at=3");
        let after =
            |at| log(&start).link_after(&start, at, &DeckCall::Shuffle).unwrap().to_string();
        assert_eq!(after(3), "#/deck?players=2&shuffle=off&do=top.shuffle");
        assert_eq!(after(1), "#/deck?players=2&shuffle=off&keep=1&do=shuffle");
    }

    #[test]
    fn a_log_is_replayed_up_to_its_first_bad_call() {
        let log = log(&link("#/deck?keep=0&do=deal-50.deal-3.top"));
        assert_eq!(log.history.calls(), [DeckCall::Deal(50)]);
        assert_eq!(
            log.problem.unwrap(),
            "do: The log stops at call 2. That takes 3 cards, and the deck has 2 left."
        );
    }

    #[test]
    fn a_log_is_dropped_only_when_calls_of_the_users_own_go() {
        let old = link("#/deck?seed=1&do=top.deal-5&at=2");
        assert_eq!(CallLog::own_log_in(&old), Some(link("#/deck?seed=1&do=top.deal-5")));
        assert_eq!(CallLog::own_log_in(&link("#/deck?seed=1")), None);
        assert!(CallLog::carries_on(&old, &link("#/deck?seed=1&do=top.deal-5.top")));
        for new in ["#/deck?seed=2", "#/deck?seed=1&do=top.deal-50"] {
            assert!(!CallLog::carries_on(&old, &link(new)));
        }
    }

    #[test]
    fn a_log_has_a_limit() {
        let full = link(&format!("#/deck?keep=0&do={}", "count.".repeat(MOST_CALLS)));
        assert!(
            log(&full)
                .link_after(&full, MOST_CALLS, &DeckCall::Shuffle)
                .unwrap_err()
                .contains("at most 2,000")
        );
        let over = log(&link(&format!("{full}.count")));
        assert!(over.problem.is_some() && over.history.calls().is_empty());
    }
}

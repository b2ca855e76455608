//! The student's own chance, run many times with fair draws.

use super::{
    Objection,
    deck::{self, FULL, cards, taking_a_hand},
    draws::{BLUE, ORANGE, RandomLoop, VALUES, answer_slot},
    examiner::Examiner,
    game::Table,
    subject::Subject,
    trial::Probe,
};
use crate::{
    checker::report::{Chance, Dice},
    workshop::project::File,
};

const WORK: u64 = 200_000_000;

/// The outcome of each trial, or why there are none.
pub(crate) fn sample(
    files: &[File],
    chance: Chance,
    seed: u64,
    trials: u64,
) -> Result<Vec<u64>, String> {
    let examiner = Examiner::of(Subject::of(files)).ok_or("It does not compile.")?;
    let outcomes = match chance {
        Chance::Blue => counts(&examiner, &BLUE, seed, trials),
        Chance::Orange => counts(&examiner, &ORANGE, seed, trials),
        Chance::Wheel => spins(&examiner, seed, trials),
        Chance::Shuffle => orders(&examiner, seed, trials),
    };
    outcomes.map_err(|(Objection::Fail(why, _) | Objection::Unsure(why))| why)
}

fn unread(what: &str) -> Objection {
    Objection::Unsure(format!("{what} could not be read."))
}

fn counts(
    examiner: &Examiner,
    random_loop: &RandomLoop,
    seed: u64,
    trials: u64,
) -> Result<Vec<u64>, Objection> {
    let (method, slot) =
        (examiner.method(random_loop.name, &["int"])?, answer_slot(examiner, random_loop)?);
    let probe = examiner.probe(method, &VALUES[0].to_string());
    let count = |trial| {
        let run = examiner.finish(Probe { dice: trial_dice(seed, trial), ..probe.clone() })?;
        let printed = slot.read(&run.text()).and_then(|count| count.try_into().ok());
        printed.ok_or_else(|| unread("The count that it printed"))
    };
    (0..trials).map(count).collect()
}

fn spins(examiner: &Examiner, seed: u64, trials: u64) -> Result<Vec<u64>, Objection> {
    let (table, colouring) = (Table::of(examiner)?, examiner.method("determineColor", &["int"])?);
    let spin = |trial| {
        let spin =
            table.play("2 Red 1 3", trial_dice(seed, trial))?.finished()?.last_argument(colouring);
        spin.and_then(|spin| spin.try_into().ok())
            .ok_or_else(|| unread("The spin that `determineColor` is given"))
    };
    (0..trials).map(spin).collect()
}

/// Each outcome is the place, in dictionary order, of the order that three cards are left in.
fn orders(examiner: &Examiner, seed: u64, trials: u64) -> Result<Vec<u64>, Objection> {
    let (dealer, method) = (deck::dealer(examiner)?, examiner.method("shuffle", &[])?);
    let statements = format!(
        "for (int round = 0; round < {trials}; round++) {{
             {} {{ {} }} deck.shuffle(); {} say(hand);
         }}",
        dealer.renewing(),
        taking_a_hand(FULL - 3),
        taking_a_hand(3)
    );
    let probe = dealer.probe(method, "`shuffle()` on 3 cards", &statements);
    let trial = examiner.finish(Probe { dice: Dice::Seeded(seed), work: WORK, ..probe })?;
    let order = |said: &String| {
        let hand = cards(said);
        let sorted = dealer.sorted(&hand);
        let rank = |place: usize| sorted.iter().position(|card| Some(card) == hand.get(place));
        Some(2 * rank(0)? as u64 + u64::from(rank(1)? > rank(2)?))
    };
    trial.said.iter().map(|said| order(said).ok_or_else(|| unread("The deck's order"))).collect()
}

fn trial_dice(seed: u64, trial: u64) -> Dice {
    Dice::Seeded(seed.wrapping_add(trial))
}

//! The student's own chance, run many times with fair draws.

use marking::report::{Chance, Dice};
use project::File;

use crate::{
    Objection, deck,
    draws::{BLUE, ORANGE, RandomLoop, VALUES, answer_slot},
    examiner::Examiner,
    game::Table,
    runnable_work::RunnableWork,
    shuffles::orders_of_three,
    trial::Probe,
};

/// The outcome of each trial, or why there are none.
pub fn sample(files: &[File], chance: Chance, seed: u64, trials: u64) -> Result<Vec<u64>, String> {
    let examiner = Examiner::of(RunnableWork::of(files)).ok_or("It does not compile.")?;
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
    let method = examiner.method(random_loop.name, &["int"])?;
    let slot = answer_slot(examiner, random_loop)?;
    let probe = examiner.probe(method, &VALUES[0].to_string());
    let count = |trial| {
        let run = examiner.finish(Probe { dice: trial_dice(seed, trial), ..probe.clone() })?;
        let printed = slot.read(&run.text()).and_then(|count| count.try_into().ok());
        printed.ok_or_else(|| unread("The count that it printed"))
    };
    (0..trials).map(count).collect()
}

fn spins(examiner: &Examiner, seed: u64, trials: u64) -> Result<Vec<u64>, Objection> {
    let table = Table::of(examiner)?;
    let colouring = examiner.method("determineColor", &["int"])?;
    let spin = |trial| {
        let spin = table
            .play(&[("Red", 1)], &["3"], trial_dice(seed, trial))?
            .finished()?
            .last_argument(colouring);
        spin.and_then(|(spin, _)| spin.try_into().ok())
            .ok_or_else(|| unread("The spin that `determineColor` is given"))
    };
    (0..trials).map(spin).collect()
}

fn orders(examiner: &Examiner, seed: u64, trials: u64) -> Result<Vec<u64>, Objection> {
    orders_of_three(&deck::dealer(examiner)?, examiner.method("shuffle", &[])?, seed, trials)
}

fn trial_dice(seed: u64, trial: u64) -> Dice {
    Dice::Seeded(seed.wrapping_add(trial))
}

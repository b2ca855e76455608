//! Links that replay one trial of a simulation.

use rules::{
    deck::{Card, call::DeckCall},
    random::Seed,
};
use simulation::{
    DeckQuestion, Experiment,
    seeds::TrialSeeds,
    shuffles::{ShuffleMethod, Shuffler},
};

use super::{
    AT, CallLog, Link, SEED, View,
    deck::SPREAD,
    loops::{LOOP, LoopChoice},
    parameter::OptionalNumber,
    simulate::{STOP, TRIAL, TRIALS},
};

// Trials count from 0 here, and from 1 in links.

/// Where one trial of the run at `link` can be watched.
pub(crate) fn replay_link(link: &Link, experiment: &Experiment, seed: Seed, trial: u64) -> Link {
    let seed = Some(TrialSeeds::of(seed).nth(trial));
    match experiment {
        Experiment::Roulette(_) => link.without(&[AT.name]).with(TRIAL, Some(trial + 1)),
        Experiment::Loop(call) => {
            let stepper = link.without(&[TRIALS.name, STOP.name]).on(View::Loops);
            stepper.with(LOOP, LoopChoice::One(call.method)).with(SEED, seed)
        }
        Experiment::Deck(question, shuffler) => {
            let table = Link::to(View::Deck).with(SEED, seed).framed_like(link);
            CallLog::link_to_only(&table, &calls_of(*question, shuffler))
                .with(SPREAD, *question != DeckQuestion::Poker)
        }
    }
}

/// The roulette game that a link asks to replay, out of a run of `trials`.
pub(crate) fn replayed_trial(link: &Link, trials: u64) -> Result<Option<u64>, String> {
    let number = link.read(OptionalNumber { most: trials, ..TRIAL })?;
    Ok(number.map(|number| number - 1))
}

/// The calls that do at the card table what one trial does.
fn calls_of(question: DeckQuestion, shuffler: &Shuffler) -> Vec<DeckCall> {
    let mut calls = Vec::new();
    // A smaller deck is what is left when the other cards have been dealt.
    if shuffler.cards < Card::FACES {
        calls.push(DeckCall::Deal(Card::FACES - shuffler.cards));
    }
    match shuffler.method {
        ShuffleMethod::Fair => calls.push(DeckCall::Shuffle),
        ShuffleMethod::Naive => calls.push(DeckCall::NaiveShuffle),
        ShuffleMethod::Riffle => calls.extend(vec![DeckCall::Riffle; shuffler.riffles as usize]),
    }
    if question == DeckQuestion::Poker {
        calls.push(DeckCall::Deal(5));
    }
    calls
}

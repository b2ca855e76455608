//! What a chart's file says under its title, since it leaves the page that explained it.

use rules::{random::Seed, roulette::Game};
use simulation::{Experiment, Subject, coordinator::Snapshot};
use text::{Keyword, counted};

use super::{loops, run, shuffles, systems};

pub(crate) fn of_game(game: &Game, seed: Seed) -> String {
    let bank = counted(game.opening().bank, "chip");
    format!("The {} wheel, starting with {bank}. Seed {seed}.", game.wheel())
}

/// What one of a run's experiments is. It stays the same as the run goes on.
pub(crate) fn of_experiment(run: &Snapshot, index: usize) -> String {
    let terms = run::terms(&run.study).unwrap_or_default();
    let subject = match (&run.study.subject, &run.findings[index].experiment) {
        (Subject::Comparison(_), _) => format!("Each betting system. {terms}"),
        (_, Experiment::Roulette(plan)) => {
            format!("{}. {} {terms}", plan.method.label(), systems::rule(plan))
        }
        (_, Experiment::Loop(call)) => {
            let mut sentences = vec![loops::question(call)];
            sentences.extend(call.made().map(|made| format!("Mistake: {}.", made.label())));
            sentences.join(" ")
        }
        (_, Experiment::Deck(_, shuffler)) => {
            format!("{} cards after {}.", shuffler.cards, shuffles::described(shuffler))
        }
    };
    format!("{subject} Seed {}.", run.study.seed)
}

/// The same, with how many trials the chart counts.
pub(crate) fn of_sample(run: &Snapshot, index: usize) -> String {
    let trials =
        if run.is_partial() { run::so_far(run) } else { counted(run.trials_done, "trial") };
    format!("{} {trials}.", of_experiment(run, index))
}

pub(crate) fn of_riffle_distances(cards: usize) -> String {
    format!("The exact distance for {cards} cards, after each number of riffles.")
}

//! The files that results are saved as.

use rules::{random::Seed, roulette::Wheel};
use simulation::{Experiment, Subject, coordinator::Snapshot, shuffles::ShuffleMethod};
use text::{Keyword, TextTable};

/// How the files of a game at the table begin.
pub(crate) fn game_stem(wheel: Wheel, seed: Seed) -> String {
    format!("roulette-{}-seed-{seed}", wheel.keyword())
}

/// How the files of one of a run's experiments begin: `martingale-european-red-seed-1`.
pub(crate) fn run_stem(run: &Snapshot, index: usize) -> String {
    let subject = match (&run.study.subject, &run.findings[index].experiment) {
        (Subject::Comparison(plan), _) => {
            format!("all-systems-{}-{}", plan.wheel.keyword(), plan.wager.keyword())
        }
        (_, Experiment::Roulette(plan)) => {
            let bet = if plan.custom().is_some() { "layout" } else { plan.wager.keyword() };
            [plan.method.keyword(), plan.wheel.keyword(), bet].join("-")
        }
        (_, Experiment::Loop(call)) => {
            let mistakes: String = call.made().map(|made| format!("-{}", made.keyword())).collect();
            format!("{}-{}{mistakes}", call.method.keyword(), call.val)
        }
        (_, Experiment::Deck(_, shuffler)) => match shuffler.method {
            ShuffleMethod::Riffle => {
                format!("{}-riffles-{}-cards", shuffler.riffles, shuffler.cards)
            }
            method => format!("{}-{}-cards", method.keyword(), shuffler.cards),
        },
    };
    let partial = if run.is_partial() { "-partial" } else { "" };
    format!("{subject}-seed-{}{partial}", run.study.seed)
}

pub(crate) fn file_name(stem: &str, title: &str, extension: &str) -> String {
    format!("{stem}-{}.{extension}", title.to_ascii_lowercase().replace(' ', "-"))
}

/// A run's table as CSV. Where the run has not gone its whole length, one more column says so.
pub(crate) fn run_csv(run: &Snapshot, mut table: TextTable) -> String {
    if run.is_partial() {
        table.headings.push("partial".into());
        for row in &mut table.rows {
            row.push(format!("{} of {} trials", run.trials_done, run.study.trials));
        }
    }
    table.csv()
}

//! A run's question, its answer and how far it has got.

use rules::roulette::plan::Plan;
use simulation::{
    Experiment, Study, Subject,
    coordinator::{RunStatus, Snapshot},
};
use text::{counted, decimal, grouped};

use super::{loops, shuffles, systems};

pub(crate) fn question(study: &Study) -> String {
    match &study.subject {
        Subject::Comparison(_) => "Can any betting system beat the wheel?".into(),
        Subject::One(Experiment::Roulette(plan)) => {
            let name = if plan.custom().is_some() { "your system" } else { plan.method.label() };
            format!("Can {name} beat the wheel?")
        }
        Subject::One(Experiment::Loop(call)) => loops::question(call),
        Subject::One(Experiment::Deck(question, shuffler)) => {
            shuffles::question(*question, shuffler)
        }
    }
}

/// The rules of the game, where the study is of one.
pub(crate) fn terms(study: &Study) -> Option<String> {
    match &study.subject {
        Subject::Comparison(plan) => Some(systems::terms(&plan.under(Plan::USUAL_SYSTEM))),
        subject => subject.plan().map(systems::terms),
    }
}

/// The answer so far, in a sentence.
pub(crate) fn answer(run: &Snapshot) -> String {
    let Some(finding) = run.findings.first() else {
        let is_running = run.status == RunStatus::Running;
        return if is_running { "Working it out…" } else { "There is no answer yet." }.into();
    };
    match &run.study.subject {
        Subject::Comparison(plan) => systems::comparison_answer(plan),
        Subject::One(Experiment::Roulette(plan)) => systems::answer(plan, finding),
        Subject::One(Experiment::Loop(call)) => loops::answer(call, finding),
        Subject::One(Experiment::Deck(question, shuffler)) => {
            shuffles::answer(*question, shuffler, finding)
        }
    }
}

/// How the run ended, unless it is still going or has failed.
pub(crate) fn ending(run: &Snapshot) -> Option<String> {
    let kind = if run.study.subject.plan().is_some() { "systems" } else { "shuffles" };
    match (run.status, run.experiments) {
        (RunStatus::Finished, 1) => Some(format!("Done: {}", counted(run.trials_done, "trial"))),
        (RunStatus::Finished, experiments) => Some(format!(
            "Done: {}, {} for each of {experiments} {kind}",
            counted(all_trials(run), "trial"),
            grouped(run.trials_done)
        )),
        (RunStatus::Cancelled, _) => Some(format!("Cancelled after {}.", so_far(run))),
        (RunStatus::Running | RunStatus::Failed, _) => None,
    }
}

/// How far a run that is going has got.
pub(crate) fn headway(run: &Snapshot) -> String {
    if run.trials_done == 0 {
        "Starting…".into()
    } else if run.trials_done == run.study.trials_to_run() {
        "Finishing the exact answer…".into()
    } else {
        format!("{}, {}", so_far(run), time_left(run))
    }
}

/// How fast the run goes, or went.
pub(crate) fn pace(run: &Snapshot) -> String {
    let seconds = run.milliseconds / 1000.0;
    let rate = decimal(all_trials(run) as f64 / seconds.max(0.001), 0);
    let speed = format!("{rate} trials a second on {}", counted(run.workers, "worker"));
    if run.status == RunStatus::Running && run.trials_done > 0 {
        format!("{speed}, {}", time_left(run))
    } else {
        format!("{speed}, for {} s", decimal(seconds, 2))
    }
}

fn all_trials(run: &Snapshot) -> u64 {
    run.trials_done * run.experiments as u64
}

pub(super) fn so_far(run: &Snapshot) -> String {
    let each = if run.experiments > 1 { " each" } else { "" };
    format!("{} of {}{each}", grouped(run.trials_done), counted(run.study.trials, "trial"))
}

fn time_left(run: &Snapshot) -> String {
    let left = run.study.trials_to_run() - run.trials_done;
    format!("{} left", duration(run.milliseconds / 1000.0 * left as f64 / run.trials_done as f64))
}

fn duration(seconds: f64) -> String {
    let (length, unit) = match seconds {
        ..90.0 => (seconds, "second"),
        ..5400.0 => (seconds / 60.0, "minute"),
        _ => (seconds / 3600.0, "hour"),
    };
    counted(length.ceil() as u64, unit)
}

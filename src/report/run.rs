//! A run's question, its answer and how far it has got.

use super::{loops, shuffles, systems};
use crate::{
    simulation::{
        Experiment, Study, Subject,
        answer::ExactAnswer,
        coordinator::{RunStatus, Snapshot},
        distribution::Distribution,
        fit::Fit,
        schedule::Finding,
        solver::{MOST_STATES, MOST_VISITS},
    },
    text::{Keyword, counted, decimal, grouped},
};

pub(crate) fn question(study: &Study) -> String {
    match &study.subject {
        Subject::Comparison(_) => "Can any betting system beat the wheel?".into(),
        Subject::One(Experiment::Roulette(plan)) => {
            format!("Can {} beat the wheel?", plan.system.label())
        }
        Subject::One(Experiment::Loop(call)) => loops::question(call),
        Subject::One(Experiment::Deck(question, shuffler)) => {
            shuffles::question(*question, shuffler)
        }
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

/// Whether the sample fits, once there is no more of it to come.
pub(crate) fn fit_note(finding: &Finding, status: RunStatus) -> String {
    let distribution = Distribution::of(finding);
    let is_running = status == RunStatus::Running;
    let mut note = match finding.answer {
        ExactAnswer::TooLarge => format!(
            "There is no exact answer: this game outgrows the budget of {} states at once, or {} \
             in all. The simulation stands alone.",
            grouped(MOST_STATES),
            grouped(MOST_VISITS)
        ),
        ExactAnswer::Pending if is_running => "The exact answer is being worked out.".into(),
        ExactAnswer::Pending => "The run stopped before the exact answer was ready.".into(),
        ExactAnswer::Known(_) if is_running => "The fit is tested when the run ends.".into(),
        ExactAnswer::Known(_) => {
            let model = finding.experiment.ideal().unwrap_or("the exact answer");
            Fit::of(&finding.experiment, &distribution).sentence(model)
        }
    };
    if distribution.width > 1 {
        note += &format!(
            " There are too many outcomes to keep apart, so they are counted in groups of {}.",
            grouped(distribution.width)
        );
    }
    note
}

/// How the run ended, unless it is still going or has failed.
pub(crate) fn ending(run: &Snapshot) -> Option<String> {
    match run.status {
        RunStatus::Finished => Some(format!("Done: {}", counted(run.trials_done, "trial"))),
        RunStatus::Cancelled => Some(format!("Cancelled after {}.", so_far(run))),
        RunStatus::Running | RunStatus::Failed => None,
    }
}

/// How fast the run goes, or went.
pub(crate) fn pace(run: &Snapshot) -> Option<String> {
    let seconds = run.milliseconds / 1000.0;
    let rate = run.trials_done as f64 / seconds.max(0.001);
    let speed = format!("{} a second on {}", decimal(rate, 0), counted(run.workers, "worker"));
    let left = run.trials_wanted - run.trials_done;
    match run.status {
        RunStatus::Running if run.trials_done == 0 => Some("Starting…".into()),
        RunStatus::Running if left == 0 => {
            Some(format!("{}. Finishing the exact answer…", so_far(run)))
        }
        RunStatus::Running => {
            Some(format!("{}, {speed}, {} left", so_far(run), duration(left as f64 / rate)))
        }
        RunStatus::Finished => Some(format!(" in {} s, {speed}", decimal(seconds, 2))),
        RunStatus::Cancelled | RunStatus::Failed => None,
    }
}

fn so_far(run: &Snapshot) -> String {
    format!("{} of {}", grouped(run.trials_done), counted(run.trials_wanted, "trial"))
}

fn duration(seconds: f64) -> String {
    let (length, unit) = match seconds {
        ..90.0 => (seconds, "second"),
        ..5400.0 => (seconds / 60.0, "minute"),
        _ => (seconds / 3600.0, "hour"),
    };
    counted(length.ceil() as u64, unit)
}

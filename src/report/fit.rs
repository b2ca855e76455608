//! What a sample shows when it is held against its exact answer, and against a flawless one.

use simulation::{
    Experiment,
    answer::ExactAnswer,
    coordinator::RunStatus,
    distribution::Distribution,
    fit::Fit,
    schedule::Finding,
    solver::{MOST_STATES, MOST_VISITS},
};
use text::grouped;

use super::shuffles::described;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct FitNote {
    pub sentences: Vec<String>,
    /// The figures behind them, for those who ask.
    pub workings: Vec<String>,
}

impl FitNote {
    /// A sample is tested only once there is no more of it to come.
    pub(crate) fn of(finding: &Finding, status: RunStatus) -> FitNote {
        let distribution = Distribution::of(finding);
        let is_running = status == RunStatus::Running;
        let mut note = FitNote::default();
        match finding.answer {
            ExactAnswer::TooLarge => {
                note.say("There is no exact answer: this game outgrows the budget, so the simulation stands alone.");
                let at_once = grouped(MOST_STATES);
                let in_all = grouped(MOST_VISITS);
                note.workings
                    .push(format!("The budget is {at_once} states at once, or {in_all} in all."));
            }
            ExactAnswer::Pending if is_running => note.say("The exact answer is being worked out."),
            ExactAnswer::Pending => note.say("The run stopped before the exact answer was ready."),
            ExactAnswer::Known(_) if is_running => note.say("The fit is tested when the run ends."),
            ExactAnswer::Known(_) => note.test(&finding.experiment, &distribution),
        }
        if distribution.width > 1 {
            let width = grouped(distribution.width);
            note.say(&format!("There are too many outcomes to keep apart, so they are counted in groups of {width}."));
        }
        note
    }

    fn test(&mut self, experiment: &Experiment, distribution: &Distribution) {
        let exact = Fit::of(experiment, distribution);
        match (experiment, experiment.fair_chances()) {
            (Experiment::Deck(_, shuffler), Some(fair)) => {
                let against_fair = Fit::of(experiment, &distribution.against(&fair));
                self.report_on_flaw(experiment, against_fair, "a fair shuffle");
                let own = format!("what {} should give", described(shuffler));
                self.workings.push(exact.sentence(&own));
            }
            (Experiment::Deck(..), None) => {
                self.report_on_flaw(experiment, exact, "a fair shuffle")
            }
            _ => self.report_on_flaw(
                experiment,
                exact,
                experiment.ideal().unwrap_or("the exact answer"),
            ),
        }
    }

    /// A shuffle or loop that is known to be flawed is never said to fit the flawless `model`.
    fn report_on_flaw(&mut self, experiment: &Experiment, fit: Fit, model: &str) {
        if experiment.is_flawed() && !fit.is_ruled_out() && fit != Fit::Certain {
            self.say(&format!("There are too few trials to tell this from {model}."));
        } else {
            self.say(&fit.sentence(model));
        }
        if let Some(working) = fit.working() {
            self.workings.push(format!("Against {model}: {working}."));
        }
    }

    fn say(&mut self, sentence: &str) {
        self.sentences.push(sentence.into());
    }
}

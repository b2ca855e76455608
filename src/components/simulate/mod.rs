//! The Simulate view of each table: a question, its answer, the charts and then the settings.

mod deck;
mod heat_map;
mod histogram;
mod loops;
mod progress;
mod roulette;
mod sample_games;
mod settings;

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::{
    hooks::{use_fallback_seed, use_link},
    parts::{Form, Heading, download_button, group, panel, tag, when},
};
use crate::{
    browser::{
        export,
        workers::{Run, Status},
    },
    link::{Link, View, replay_link, with_opening_question},
    simulation::{
        Experiment, Study, Subject,
        distribution::Distribution,
        estimate::Estimate,
        exact::Answer,
        fit::Fit,
        schedule::Finding,
        solver::{MOST_STATES, MOST_VISITS},
    },
    text::grouped,
};

/// What the views of a run's results draw on.
#[derive(Clone)]
pub struct Results {
    run: Rc<RefCell<Run>>,
    study: Study,
    link: Link,
    set_link: Callback<Link>,
}

/// A run changes in place, so its results are drawn again whenever the view is.
impl PartialEq for Results {
    fn eq(&self, _: &Results) -> bool {
        false
    }
}

/// One sentence, and what bears it out.
pub struct Report {
    answer: String,
    evidence: Vec<Html>,
}

#[derive(PartialEq, Properties)]
pub struct SimulationProps {
    pub view: View,
}

#[component]
pub fn Simulation(&SimulationProps { view }: &SimulationProps) -> Html {
    let (link, set_link) = use_link(view);
    let link = with_opening_question(link);
    let (study, problems) = Study::read(&link, use_fallback_seed());
    let link = link.or_with("seed", study.seed);
    let (attempt, redraw) = (use_state(|| 0_u32), use_force_update());
    let run = use_memo((study.clone(), problems.allow_a_run(), *attempt), |(study, may_run, _)| {
        let redraw = redraw.clone();
        may_run.then(|| Run::start(study, link.to_string(), Rc::new(move || redraw.force_update())))
    });
    let cancel = Callback::from({
        let run = Rc::downgrade(&run);
        move |()| {
            run.upgrade()
                .iter()
                .flat_map(|run| &**run)
                .for_each(|run| run.borrow_mut().stop(Status::Cancelled));
            redraw.force_update();
        }
    });
    let run_again = Callback::from(move |()| attempt.set(*attempt + 1));

    let results = Option::clone(&run).map(|run| Results {
        run,
        study: study.clone(),
        link: link.clone(),
        set_link: set_link.clone(),
    });
    let Report { answer, evidence } = match &results {
        Some(results) => results.report(),
        None => {
            Report { answer: "A setting below needs mending first.".into(), evidence: Vec::new() }
        }
    };
    let progress =
        results.map(|results| progress::progress(&results.run.borrow(), &answer, cancel));
    let terms = match &study.subject {
        Subject::Comparison(plan) | Subject::One(Experiment::Roulette(plan))
            if problems.allow_a_run() =>
        {
            tag("p", "hint", roulette::terms(plan))
        }
        _ => Html::default(),
    };
    let unreplayed = link.without(&["trial", "at"]);
    let form = Form::new(&unreplayed, &problems, set_link);
    html! {
        <>
            <Heading link={link.clone()} />
            { settings::questions(&form, &study) }
            { group("section", "panel stack headline", [
                tag("h2", "", question(&study)),
                tag("p", "lead", answer),
                terms,
                progress.unwrap_or_default(),
            ]) }
            { tag("div", "evidence", Html::from_iter(evidence)) }
            { panel("Settings", "", settings::settings(&form, &study, run_again)) }
        </>
    }
}

fn question(study: &Study) -> String {
    match &study.subject {
        Subject::Comparison(_) => "Can any betting system beat the wheel?".into(),
        Subject::One(Experiment::Roulette(plan)) => {
            format!("Can {} beat the wheel?", plan.system.name())
        }
        Subject::One(Experiment::Loop(call)) => loops::question(call),
        Subject::One(Experiment::Deck(question, shuffler)) => deck::question(*question, shuffler),
    }
}

impl Results {
    fn report(&self) -> Report {
        let run = self.run.borrow();
        let findings = &run.schedule.findings;
        if !run.schedule.has_results() {
            let answer = if run.status == Status::Running {
                "Working it out…"
            } else {
                "There is no answer yet."
            };
            return Report { answer: answer.into(), evidence: Vec::new() };
        }
        match &self.study.subject {
            Subject::Comparison(_) => roulette::comparison(findings),
            Subject::One(Experiment::Roulette(plan)) => roulette::report(self, plan, &findings[0]),
            Subject::One(Experiment::Loop(call)) => loops::report(self, call, &findings[0]),
            Subject::One(Experiment::Deck(question, shuffler)) => {
                deck::report(self, *question, shuffler, findings)
            }
        }
    }

    fn replay(&self, finding: &Finding, trial: u64) -> Link {
        replay_link(&self.link, &finding.experiment, self.study.seed, trial)
    }

    fn csv_button(&self, title: &str, index: usize) -> Html {
        let run = Rc::downgrade(&self.run);
        download_button("Download CSV", &format!("{title}.csv"), "text/csv", move || {
            let Some(run) = run.upgrade() else { return String::new() };
            let finding = &run.borrow().schedule.findings[index];
            Distribution::of(finding).csv(&finding.experiment, export::unrounded)
        })
    }

    /// Whether the sample fits, once there is no more of it to come.
    fn verdict(&self, finding: &Finding, distribution: &Distribution) -> Html {
        let is_running = self.run.borrow().status == Status::Running;
        let sentence = match finding.answer {
            Answer::TooLarge => format!(
                "There is no exact answer: this game outgrows the budget of {} states at once, or {} in all. The simulation stands alone.",
                grouped(MOST_STATES),
                grouped(MOST_VISITS)
            ),
            Answer::Pending if is_running => "The exact answer is being worked out.".into(),
            Answer::Pending => "The run stopped before the exact answer was ready.".into(),
            Answer::Known(_) if is_running => "The fit is tested when the run ends.".into(),
            Answer::Known(_) => Fit::of(&finding.experiment, distribution)
                .sentence(finding.experiment.ideal().unwrap_or("the exact answer")),
        };
        let grouping = when(distribution.width > 1, || {
            format!(
                " There are too many outcomes to keep apart, so they are counted in groups of {}.",
                grouped(distribution.width)
            )
            .into()
        });
        group("p", "note", [sentence.into(), grouping])
    }
}

/// A row of a table of figures: its name, value, exact value and interval.
fn estimate_row(name: &str, estimate: &Estimate, show: impl Fn(f64) -> String) -> Vec<String> {
    let (low, high) = estimate.interval;
    let interval = if low.is_finite() && high.is_finite() {
        format!("{} to {}", show(low), show(high))
    } else {
        "–".into()
    };
    vec![name.into(), show(estimate.value), estimate.exact.map_or("–".into(), &show), interval]
}

const ESTIMATE_HEADINGS: [&str; 4] = ["Figure", "Simulated", "Exact", "95% interval"];

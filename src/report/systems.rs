//! One betting system, or all of them side by side.

use std::rc::Rc;

use super::{
    Figure,
    figure::{estimate_row, estimate_table},
};
use crate::{
    plot::{Axis, Ink, Labels, Plot, Series, Shape},
    roulette::{plan::Plan, systems::System},
    simulation::{
        Experiment,
        answer::ExactAnswer,
        estimate::{Estimate, GameFigures},
        schedule::Finding,
    },
    text::{Keyword, TextTable, counted, decimal, grouped, percent},
};

/// One figure of many games.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    pub name: &'static str,
    pick: fn(&GameFigures) -> Estimate,
    show: fn(f64) -> String,
}

const EDGE: Measure = Measure { name: "Loss over stakes", pick: |games| games.edge, show: share };
pub(crate) const OUTCOME_MEASURES: [Measure; 4] = [
    Measure { name: "Ends ahead", pick: |games| games.ahead, show: share },
    Measure { name: "Ruined", pick: |games| games.ruin, show: share },
    Measure { name: "Mean final bank", pick: |games| games.bank, show: chips },
    Measure { name: "Mean total staked", pick: |games| games.staked, show: chips },
];

impl Measure {
    fn row(self, name: &str, games: &GameFigures) -> Vec<String> {
        estimate_row(name, &(self.pick)(games), self.show)
    }
}

fn share(share: f64) -> String {
    percent(share, 2)
}

fn chips(chips: f64) -> String {
    decimal(chips, 2)
}

/// The game's rules in a sentence or two.
pub(crate) fn terms(plan: &Plan) -> String {
    let mut terms = format!(
        "{} wheel, betting on {}. A game starts with {} and runs for {}",
        plan.wheel.label(),
        plan.wager.label().to_ascii_lowercase(),
        counted(plan.bank, "chip"),
        counted(plan.spins, "spin")
    );
    if let Some(goal) = plan.goal {
        terms += &format!(" or until the bank reaches {}", grouped(goal));
    }
    if let Some(limit) = plan.limit {
        terms += &format!(", staking at most {}", grouped(limit));
    }
    terms + "."
}

pub(crate) fn answer(plan: &Plan, finding: &Finding) -> String {
    let games = GameFigures::of(plan, finding);
    let (ahead, loss) = (games.ahead.best(), games.loss());
    let average = if loss == 0.0 {
        "breaks even".into()
    } else {
        let verb = if ahead > 0.4 { "still loses" } else { "loses" };
        format!("{verb} {} chips", decimal(loss, if loss < 10.0 { 2 } else { 0 }))
    };
    let ahead = percent(ahead, if (0.01..0.99).contains(&ahead) { 0 } else { 2 });
    format!("{} ends ahead in {ahead} of games, and {average} on average.", plan.system.label())
}

pub(crate) fn figures(plan: &Plan, finding: &Finding) -> TextTable {
    let games = GameFigures::of(plan, finding);
    let measures = OUTCOME_MEASURES.into_iter().chain([EDGE]);
    estimate_table("Figure", measures.map(|measure| measure.row(measure.name, &games)))
}

pub(crate) fn comparison_answer(plan: &Plan) -> String {
    let edge = plan.house_edge();
    if edge == 0.0 {
        return "No. On a wheel with no zero, every system breaks even on average.".into();
    }
    format!(
        "No. On average every system loses {} of what it stakes, which is the house edge.",
        share(edge)
    )
}

/// Every system's figures under one plan.
pub(crate) struct SystemsCompared {
    plan: Plan,
    systems: Vec<(System, GameFigures)>,
    has_unsolved: bool,
}

impl SystemsCompared {
    pub(crate) fn of(plan: Plan, findings: &[Rc<Finding>]) -> SystemsCompared {
        let mut systems = Vec::new();
        for finding in findings {
            if let Experiment::Roulette(own) = &finding.experiment {
                systems.push((own.system, GameFigures::of(own, finding)));
            }
        }
        let has_unsolved = findings.iter().any(|finding| finding.answer == ExactAnswer::TooLarge);
        SystemsCompared { plan, systems, has_unsolved }
    }

    pub(crate) fn table(&self, measure: Measure) -> TextTable {
        let rows = self.systems.iter().map(|(system, games)| measure.row(system.label(), games));
        estimate_table("System", rows)
    }

    pub(crate) fn figure(&self) -> Figure {
        let edge = self.plan.house_edge();
        let (left, right) = (-0.5, self.systems.len() as f64 - 0.5);
        let bars = self
            .systems
            .iter()
            .enumerate()
            .map(|(index, (_, games))| (index as f64, games.edge.value));
        let series = vec![
            Series::new("Simulated", Ink::Bars, Shape::Bars(1.0), bars.collect()),
            Series::new("House edge", Ink::Dashed, Shape::Line, vec![(left, edge), (right, edge)]),
        ];
        let heights = || series.iter().flat_map(Series::heights);
        let (low, high) = (heights().fold(0.0, f64::min), heights().fold(0.01, f64::max));
        let names = self.systems.iter().map(|(system, _)| system.label().into()).collect();
        let x = Axis::new("System", Labels::Named(names), left, right);
        let y = Axis::new(EDGE.name, Labels::Percent, low, high * 1.2);
        Figure { title: EDGE.name, plot: Plot { x, y, series }, data: self.table(EDGE) }
    }

    pub(crate) fn note(&self) -> String {
        let mut note = String::from("Every system meets the same spins.");
        if self.plan.goal.is_none() {
            note += " Bold play, which needs a goal, aims to double the bank.";
        }
        if self.has_unsolved {
            note += " A dash marks a system with too many states for an exact answer.";
        }
        note
    }
}

//! One betting system, or all of them side by side.

use std::rc::Rc;

use rules::roulette::plan::{Method, Plan};
use simulation::{
    Experiment,
    estimate::{Estimate, GameFigures},
    schedule::Finding,
};
use text::{Keyword, TextTable, counted, decimal, grouped, percent, unrounded};

use super::{
    ChartData,
    chart_data::{NO_FIGURE, estimate_row, estimate_table},
    custom,
    felt::described,
};
use crate::plot::{Axis, Ink, Labels, Plot, Series, Shape};

/// The headline explains a sample's loss that differs from the expected loss by this share of it.
const NOTABLE_GAP: f64 = 0.1;
/// What marks a figure of the comparison that is not exact.
const SAMPLED: &str = "≈";

/// One figure of many games.
#[derive(Clone, Copy)]
struct Measure {
    name: &'static str,
    pick: fn(&GameFigures) -> Estimate,
    show: fn(f64) -> String,
}

const EDGE: Measure = Measure { name: "Loss over stakes", pick: |games| games.edge, show: share };
const MEASURES: [Measure; 5] = [
    Measure { name: "Ends ahead", pick: |games| games.ahead, show: share },
    Measure { name: "Ruined", pick: |games| games.ruin, show: share },
    Measure { name: "Mean final bank", pick: |games| games.bank, show: chips },
    Measure { name: "Mean total staked", pick: |games| games.staked, show: chips },
    EDGE,
];

impl Measure {
    fn row(self, name: &str, games: &GameFigures) -> Vec<String> {
        estimate_row(name, &(self.pick)(games), self.show)
    }
}

fn share(share: f64) -> String {
    // A system that never bets loses no share of its stakes.
    if share.is_nan() { NO_FIGURE.into() } else { percent(share, 2) }
}

fn chips(chips: f64) -> String {
    decimal(chips, 2)
}

/// The game's rules in a sentence or two.
pub(crate) fn terms(plan: &Plan) -> String {
    let bets = match plan.method {
        Method::BuiltIn(_) => format!("on {}", plan.wager.label().to_ascii_lowercase()),
        Method::Custom(_) => described(&plan.layout()),
    };
    let mut terms = format!(
        "{} wheel, betting {bets}. A game starts with {} and runs for {}",
        plan.wheel.label(),
        counted(plan.bank, "chip"),
        counted(plan.spins, "spin")
    );
    if let Some(goal) = plan.goal {
        terms += &format!(" or until the bank reaches {}", grouped(goal));
    }
    if plan.floor > 0 {
        let subject = if plan.goal.is_some() { "" } else { " until the bank" };
        terms += &format!(" or{subject} falls to {}", grouped(plan.floor));
    }
    if let Some(limit) = plan.limit {
        terms += &format!(", staking at most {}", grouped(limit));
    }
    terms + "."
}

/// How the system stakes, and what ruin means if it is not a bank of 0.
pub(crate) fn rule(plan: &Plan) -> String {
    let mut rule = match &plan.method {
        Method::BuiltIn(system) => system.rule().into(),
        Method::Custom(own) => custom::rule(own, plan),
    };
    if plan.least_bank() > 1 {
        let chips = counted(plan.least_bank() - 1, "chip");
        rule += &format!(" A game counts as ruined at {chips} or fewer.");
    }
    rule
}

/// The headline. Like the table, it gives exact figures where they are known, or else the sample's.
pub(crate) fn answer(plan: &Plan, finding: &Finding) -> String {
    let games = GameFigures::of(plan, finding);
    let ahead = games.ahead.best();
    let expected = games.expected_loss();
    let share = percent(ahead, if (0.01..0.99).contains(&ahead) { 0 } else { 2 });
    let opening = format!("{} ends ahead in {share} of games", plan.method.label());
    if games.bank.exact.is_some() {
        let average = match expected {
            0.0 => "breaks even".into(),
            loss if ahead > 0.4 => format!("still loses {}", rounded_chips(loss)),
            loss => format!("loses {}", rounded_chips(loss)),
        };
        return format!("{opening}, and {average} on average.");
    }
    let loss = plan.bank as f64 - games.bank.value;
    let verb = if loss < 0.0 { "won" } else { "lost" };
    let mut answer =
        format!("{opening}, and in this run {verb} {} on average.", rounded_chips(loss.abs()));
    if (loss - expected).abs() > NOTABLE_GAP * expected {
        answer += &format!(
            " The house edge takes {} from such stakes: there are too few trials to even out the luck.",
            rounded_chips(expected)
        );
    }
    answer
}

fn rounded_chips(chips: f64) -> String {
    format!("{} chips", decimal(chips, if chips < 10.0 { 2 } else { 0 }))
}

pub(crate) fn figures(plan: &Plan, finding: &Finding) -> TextTable {
    let games = GameFigures::of(plan, finding);
    estimate_table("Figure", MEASURES.map(|measure| measure.row(measure.name, &games)))
}

pub(crate) fn comparison_answer(plan: &Plan) -> String {
    let (least, most) = house_edges(plan);
    if most == 0.0 {
        return "No. On a wheel with no zero, every system breaks even on average.".into();
    }
    let edge =
        if least == most { share(most) } else { format!("{} to {}", share(least), share(most)) };
    format!("No. On average every system loses {edge} of what it stakes, which is the house edge.")
}

/// The least and the greatest edge on any stake in a comparison.
fn house_edges(plan: &Plan) -> (f64, f64) {
    let own = plan.house_edges();
    let built_in = plan.under(Plan::USUAL_SYSTEM).house_edges();
    (own.0.min(built_in.0), own.1.max(built_in.1))
}

/// Every system's figures under one plan.
pub(crate) struct SystemsCompared<'a> {
    plan: &'a Plan,
    systems: Vec<(&'a Method, GameFigures)>,
}

impl<'a> SystemsCompared<'a> {
    pub(crate) fn of(plan: &'a Plan, findings: &'a [Rc<Finding>]) -> SystemsCompared<'a> {
        let mut systems = Vec::new();
        for finding in findings {
            if let Experiment::Roulette(own) = &finding.experiment {
                systems.push((&own.method, GameFigures::of(own, finding)));
            }
        }
        SystemsCompared { plan, systems }
    }

    /// A row for each system, with its exact figures, or its sample's where it has none.
    pub(crate) fn table(&self) -> TextTable {
        let cell = |measure: Measure, games: &GameFigures| {
            let estimate = (measure.pick)(games);
            let mark = if estimate.exact.is_some() { "" } else { SAMPLED };
            format!("{mark}{}", (measure.show)(estimate.best()))
        };
        let rows = self.systems.iter().map(|(system, games)| {
            let mut row = vec![system.label().to_owned()];
            row.extend(MEASURES.map(|measure| cell(measure, games)));
            row
        });
        let mut headings = vec!["System"];
        headings.extend(MEASURES.map(|measure| measure.name));
        TextTable::new(&headings, rows)
    }

    /// A row for each figure of each system, for a CSV.
    pub(crate) fn unrounded(&self) -> TextTable {
        let cell = |figure: f64| if figure.is_finite() { unrounded(figure) } else { String::new() };
        let mut rows = Vec::new();
        for (system, games) in &self.systems {
            for measure in MEASURES {
                let Estimate { value, interval: (low, high), exact } = (measure.pick)(games);
                let exact = exact.map(cell).unwrap_or_default();
                rows.push(vec![
                    system.keyword().into(),
                    measure.name.into(),
                    cell(value),
                    exact,
                    cell(low),
                    cell(high),
                ]);
            }
        }
        TextTable::new(&["system", "figure", "simulated", "exact", "low", "high"], rows)
    }

    pub(crate) fn figure(&self) -> ChartData {
        let (edge, greatest) = house_edges(self.plan);
        let edge_name = if edge == greatest { "House edge" } else { "Least house edge" };
        let left = -0.5;
        let right = self.systems.len() as f64 - 0.5;
        let bars = self
            .systems
            .iter()
            .enumerate()
            .map(|(index, (_, games))| (index as f64, games.edge.value))
            .filter(|(_, edge)| edge.is_finite());
        let series = vec![
            Series::new("Simulated", Ink::Bars, Shape::Bars(1.0), bars.collect()),
            Series::new(edge_name, Ink::Dashed, Shape::Line, vec![(left, edge), (right, edge)]),
        ];
        let heights = || series.iter().flat_map(Series::heights);
        let low = heights().fold(0.0, f64::min);
        let high = heights().fold(0.01, f64::max);
        let names = self.systems.iter().map(|(system, _)| system.label().into()).collect();
        let x = Axis::new("System", Labels::Named(names), left, right);
        let y = Axis::new(EDGE.name, Labels::Percent, low, high * 1.2);
        let rows = self.systems.iter().map(|(system, games)| EDGE.row(system.label(), games));
        ChartData {
            title: EDGE.name,
            plot: Plot { x, y, series },
            data: estimate_table("System", rows),
        }
    }

    pub(crate) fn note(&self) -> String {
        let mut note = String::from("Every system meets the same spins.");
        if self.plan.goal.is_none() {
            note += " Bold play, which needs a goal, aims to double the bank.";
        }
        note += " The figures are exact";
        if self.systems.iter().any(|(_, games)| games.bank.exact.is_none()) {
            note += &format!(", but for those marked {SAMPLED}, which are the sample's");
        }
        note += ".";
        if self.plan.floor > 0 {
            note += " A game that falls to the floor counts as ruined.";
        }
        if let Some(own) = self.plan.custom() {
            note += &format!(" Your system: {}", custom::rule(own, self.plan));
        }
        note
    }
}

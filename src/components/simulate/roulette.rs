//! One betting system, or all of them side by side.

use yew::prelude::*;

use super::{
    ESTIMATE_HEADINGS, Report, Results, estimate_row,
    histogram::Histogram,
    sample_games::{Fan, GameReplay},
};
use crate::{
    components::{
        chart::{Axis, Chart, Labels, Plot, Series, Shape},
        parts::{Grid, Later, group, panel, tag, together, when},
    },
    roulette::plan::Plan,
    simulation::{
        Experiment,
        estimate::{Estimate, Games},
        exact::Answer,
        schedule::Finding,
    },
    text::{counted, decimal, grouped, percent},
};

pub fn report(results: &Results, plan: &Plan, finding: &Finding) -> Report {
    let games = Games::of(plan, finding);
    let ahead = games.ahead.best();
    let loss = games.loss();
    let average = match decimal(loss, if loss < 10.0 { 2 } else { 0 }) {
        _ if loss == 0.0 => "breaks even".into(),
        loss => format!("{}loses {loss} chips", if ahead > 0.4 { "still " } else { "" }),
    };
    let places = if (0.01..0.99).contains(&ahead) { 0 } else { 2 };
    let answer = format!(
        "{} ends ahead in {} of games, and {average} on average.",
        plan.system.name(),
        percent(ahead, places)
    );

    let (share, chips) = (|share| percent(share, 2), |chips| decimal(chips, 2));
    let figures = vec![
        estimate_row("Ends ahead", &games.ahead, share),
        estimate_row("Ruined", &games.ruin, share),
        estimate_row("Mean final bank", &games.bank, chips),
        estimate_row("Mean total staked", &games.staked, chips),
        estimate_row("Loss over stakes", &games.edge, share),
    ];
    let Results { study, link, set_link, .. } = results;
    let evidence = vec![
        panel(
            "Final bank",
            "",
            html! { <Histogram results={results.clone()} title="Final bank" /> },
        ),
        group(
            "div",
            "stack",
            [
                panel(
                    "Figures",
                    "tall",
                    together(vec![
                        Grid::new(&ESTIMATE_HEADINGS, figures).view("Figures"),
                        tag("p", "hint", plan.system.rule()),
                    ]),
                ),
                panel(
                    "Sample games",
                    "",
                    html! { <Later milliseconds=100><Fan plan={*plan} seed={study.seed} trials={study.trials} /></Later> },
                ),
            ],
        ),
        html! { <GameReplay plan={*plan} seed={study.seed} trials={study.trials} link={link.clone()} on_link={set_link} /> },
    ];
    Report { answer, evidence }
}

pub fn terms(plan: &Plan) -> String {
    let limit =
        plan.limit.map(|limit| format!(", staking at most {}", grouped(limit))).unwrap_or_default();
    let goal = plan
        .goal
        .map(|goal| format!(" or until the bank reaches {}", grouped(goal)))
        .unwrap_or_default();
    format!(
        "{} wheel, betting on {}. A game starts with {} and runs for {}{goal}{limit}.",
        plan.wheel.name(),
        plan.wager.name().to_ascii_lowercase(),
        counted(plan.bank, "chip"),
        counted(plan.spins, "spin")
    )
}

pub fn comparison(findings: &[Finding]) -> Report {
    let systems: Vec<(&Plan, Games)> = findings
        .iter()
        .filter_map(|finding| match &finding.experiment {
            Experiment::Roulette(plan) => Some((plan, Games::of(plan, finding))),
            _ => None,
        })
        .collect();
    let (first, edge) = (systems[0].0, systems[0].0.rules().house_edge());
    let answer = match edge {
        0.0 => "No. On a wheel with no zero, every system breaks even on average.".into(),
        _ => format!(
            "No. On average every system loses {} of what it stakes, which is the house edge.",
            percent(edge, 2)
        ),
    };

    let points: Vec<_> = (0_u8..)
        .zip(&systems)
        .map(|(index, (_, games))| (f64::from(index), games.edge.value))
        .collect();
    let heights = || points.iter().map(|point| point.1).chain([edge]);
    let (left, right) = (-0.5, systems.len() as f64 - 0.5);
    let plot = Plot {
        x: Axis::new(
            "System",
            Labels::Named(systems.iter().map(|(plan, _)| plan.system.name().into()).collect()),
            left,
            right,
        ),
        y: Axis::new(
            "Loss over stakes",
            Labels::Percent,
            heights().fold(0.0, f64::min),
            heights().fold(0.01, f64::max) * 1.2,
        ),
        series: vec![
            Series {
                name: "Simulated",
                class: "bars",
                shape: Shape::Bars(1.0),
                points: points.clone(),
            },
            Series {
                name: "House edge",
                class: "dashed",
                shape: Shape::Line,
                points: vec![(left, edge), (right, edge)],
            },
        ],
    };
    let table = |figure: fn(&Games) -> &Estimate, show: fn(f64) -> String| {
        let rows = systems
            .iter()
            .map(|(plan, games)| estimate_row(plan.system.name(), figure(games), show));
        Grid::new(&[&["System"], &ESTIMATE_HEADINGS[1..]].concat(), rows.collect())
    };
    let (share, chips) = (|share| percent(share, 2), |chips| decimal(chips, 2));
    let edges = table(|games| &games.edge, share);
    let bold = when(first.goal.is_none(), || {
        " Bold play, which needs a goal, aims to double the bank.".into()
    });
    let unsolved = when(findings.iter().any(|finding| finding.answer == Answer::TooLarge), || {
        " A dash marks a system with too many states for an exact answer.".into()
    });
    let mut evidence = vec![panel(
        "Loss over stakes",
        "whole",
        together(vec![
            html! { <Chart title="Loss over stakes" {plot} data={edges} /> },
            group("p", "hint", ["Every system meets the same spins.".into(), bold, unsolved]),
        ]),
    )];
    let figures = [
        ("Ends ahead", table(|games| &games.ahead, share)),
        ("Ruined", table(|games| &games.ruin, share)),
        ("Mean final bank", table(|games| &games.bank, chips)),
        ("Mean total staked", table(|games| &games.staked, chips)),
    ];
    evidence.extend(figures.map(|(name, table)| panel(name, "tall", table.view(name))));
    Report { answer, evidence }
}

//! A sample's bars under its exact distribution. Choosing a bar offers a trial that landed in it.

use yew::prelude::*;

use super::Results;
use crate::{
    components::{
        chart::{Axis, Chart, Labels, Plot, Series, Shape},
        parts::{Grid, group, link, menu, tag, together},
    },
    simulation::{
        DeckQuestion, Experiment,
        distribution::{Distribution, Row},
        poker::PokerHand,
        schedule::Finding,
        shuffles::factorial,
    },
    text::{grouped, rare_percent},
};

const MOST_BARS: u64 = 60;

#[derive(PartialEq, Properties)]
pub struct HistogramProps {
    pub results: Results,
    /// Which of the run's findings to show.
    #[prop_or_default]
    pub index: usize,
    /// What an outcome is.
    pub title: &'static str,

    /// What a fair shuffle gives each outcome from 0, to draw beside an unfair one.
    #[prop_or_default]
    pub fair: Vec<f64>,
}

#[component]
pub fn Histogram(props: &HistogramProps) -> Html {
    let (results, title) = (&props.results, props.title);

    // An outcome and not a bar, because the bars change as the sample grows.
    let chosen = use_state_eq(|| None::<f64>);

    let run = results.run.borrow();
    let finding = &run.schedule.findings[props.index];
    let distribution = Distribution::of(finding);
    let named_outcomes = match finding.experiment {
        Experiment::Deck(DeckQuestion::Poker, _) => Some(PokerHand::ALL.len() as u64),
        Experiment::Deck(DeckQuestion::Orders, shuffler) => Some(factorial(shuffler.cards)),
        _ => None,
    };
    let bars = named_outcomes
        .map_or_else(|| distribution.bars(MOST_BARS), |count| distribution.each_of(count));
    let name = |row: &Row| match named_outcomes {
        Some(_) => finding.experiment.outcome_name(row.low),
        None if row.low == row.high => grouped(row.low),
        None => format!("{} to {}", grouped(row.low), grouped(row.high)),
    };
    let tallest = (0..bars.rows.len()).max_by_key(|&index| bars.rows[index].count).unwrap_or(0);
    let picked = chosen.map_or(tallest, |outcome| bars.nearest(outcome));

    let width = bars.width as f64;
    let points = |height: &dyn Fn(&Row) -> f64| -> Vec<(f64, f64)> {
        bars.rows.iter().enumerate().map(|(index, row)| (bars.middle(index), height(row))).collect()
    };
    let observed = points(&|row| distribution.observed(row));
    let highlight = Vec::from_iter(chosen.map(|_| observed[picked]));
    let mut series = vec![
        Series { name: "Simulated", class: "bars", shape: Shape::Bars(width), points: observed },
        Series { name: "", class: "chosen", shape: Shape::Bars(width), points: highlight },
    ];
    if distribution.has_exact {
        series.push(Series {
            name: match &finding.experiment {
                experiment if experiment.ideal().is_none() => "Exact",
                Experiment::Loop(_) => "Exact, for the right loop",
                _ => "Exact, for a fair shuffle",
            },
            class: "exact",
            shape: Shape::Strokes(width),
            points: points(&|row| row.exact),
        });
    }
    if !props.fair.is_empty() {
        let points = points(&|row| props.fair.get(row.low as usize).copied().unwrap_or(0.0));
        series.push(Series { name: "Fair shuffle", class: "dashed", shape: Shape::Line, points });
    }
    let labels = if named_outcomes.is_some() {
        Labels::Named(bars.rows.iter().map(name).collect())
    } else {
        Labels::Whole
    };
    let plot = Plot {
        x: Axis::new(
            title,
            labels,
            bars.middle(0) - width / 2.0,
            bars.middle(bars.rows.len() - 1) + width / 2.0,
        ),
        y: Axis::from_zero(
            "Share of trials",
            Labels::Percent,
            series.iter().flat_map(|series| &series.points).map(|point| point.1),
        ),
        series,
    };
    let exact =
        |row: &Row| if distribution.has_exact { rare_percent(row.exact) } else { "–".into() };
    let rows = bars.rows.iter().map(|row| {
        vec![name(row), grouped(row.count), rare_percent(distribution.observed(row)), exact(row)]
    });
    let data = Grid::new(&[title, "Trials", "Simulated", "Exact"], rows.collect());

    let on_pick = Callback::from({
        let chosen = chosen.setter();
        move |(outcome, _)| chosen.set(Some(outcome))
    });
    let on_choose = on_pick.reform({
        let bars = bars.clone();
        move |index: usize| (bars.middle(index), 0.0)
    });
    let choice = menu(
        ["bar", "second-bar"][props.index],
        "Choose a bar",
        picked,
        bars.rows.iter().map(name).collect(),
        on_choose,
    );
    together(vec![
        html! { <Chart {title} {plot} {data} {on_pick}>{ results.csv_button(title, props.index) }</Chart> },
        group(
            "div",
            "settings",
            [choice, replay_offer(results, finding, bars.rows[picked].example)],
        ),
        results.verdict(finding, &distribution),
    ])
}

pub fn replay_offer(results: &Results, finding: &Finding, trial: Option<u64>) -> Html {
    match trial {
        Some(trial) => link(
            results.replay(finding, trial).to_string(),
            "button",
            &format!("Replay trial {}", grouped(trial + 1)),
        ),
        None => tag("p", "hint", "No trial has landed here."),
    }
}

//! The four experiments on shuffles.

use yew::prelude::*;

use super::{Report, Results, heat_map::HeatMap, histogram::Histogram};
use crate::{
    components::{
        chart::{Axis, Chart, Labels, Plot, Series, Shape},
        parts::{Grid, panel, tag, together},
    },
    simulation::{
        DeckQuestion, Experiment,
        distribution::Distribution,
        estimate::Estimate,
        poker::PokerHand,
        schedule::Finding,
        shuffles::{
            MOST_RIFFLES, Method, Shuffler, distance_from_fair, factorial, fair_rising_chances,
        },
    },
    text::{counted, decimal, grouped, percent},
};

fn described(shuffler: &Shuffler) -> String {
    match shuffler.method {
        Method::Fair => "a fair shuffle".into(),
        Method::Naive => "the naive shuffle".into(),
        Method::Riffle => counted(shuffler.riffles, "riffle"),
    }
}

pub fn question(question: DeckQuestion, shuffler: &Shuffler) -> String {
    let (cards, shuffle) = (shuffler.cards, described(shuffler));
    match question {
        DeckQuestion::Poker => format!("How often is each poker hand dealt after {shuffle}?"),
        DeckQuestion::Orders => {
            format!("Is every order of {cards} cards equally likely after {shuffle}?")
        }
        DeckQuestion::Positions => {
            format!("Where does each of {cards} cards end up after {shuffle}?")
        }
        DeckQuestion::Riffles => format!("How many riffles does it take to mix {cards} cards?"),
    }
}

pub fn report(
    results: &Results,
    question: DeckQuestion,
    shuffler: &Shuffler,
    findings: &[Finding],
) -> Report {
    match question {
        DeckQuestion::Poker => poker(results, &findings[0]),
        DeckQuestion::Orders => orders(results, shuffler, findings),
        DeckQuestion::Positions => positions(results, shuffler, &findings[0]),
        DeckQuestion::Riffles => riffles(results, shuffler, &findings[0]),
    }
}

fn poker(results: &Results, finding: &Finding) -> Report {
    let distribution = Distribution::of(finding);
    let hands = distribution.each_of(PokerHand::ALL.len() as u64).rows;
    let answer = format!(
        "One pair came in {} of hands, and a royal flush {} in {}.",
        percent(distribution.observed(&hands[PokerHand::Pair as usize]), 1),
        counted(hands[PokerHand::RoyalFlush as usize].count, "time"),
        grouped(distribution.trials)
    );
    let all_hands = (48..=52).product::<u64>() / factorial(5);
    let rows = PokerHand::ALL.iter().zip(&hands).map(|(hand, row)| {
        let exactly = |total: u64, places| {
            if distribution.has_exact {
                decimal(row.exact * total as f64, places)
            } else {
                "–".into()
            }
        };
        vec![
            hand.name().into(),
            grouped(row.count),
            exactly(distribution.trials, 1),
            exactly(all_hands, 0),
        ]
    });
    let table = Grid::new(
        &["Hand", "Dealt", "Expected", &format!("Of {}", grouped(all_hands))],
        rows.collect(),
    );

    let chart = html! { <Histogram results={results.clone()} title="Hand"  /> };
    Report {
        answer,
        evidence: vec![
            panel("The top five cards", "", chart),
            panel("Counts", "tall", table.view("Counts")),
        ],
    }
}

/// The shares of the trials that the rarest and the commonest of `outcomes` got.
fn extremes(finding: &Finding, outcomes: u64) -> [f64; 2] {
    let counts = || finding.tally.bins.iter().map(|bin| bin.count);
    let least = counts().min().filter(|_| finding.tally.bins.len() as u64 == outcomes);
    [least, counts().max()].map(|count| count.unwrap_or(0) as f64 / finding.tally.trials as f64)
}

fn orders(results: &Results, shuffler: &Shuffler, findings: &[Finding]) -> Report {
    let orders = factorial(shuffler.cards);
    let (fair, [least, most]) = (1.0 / orders as f64, extremes(&findings[0], orders));
    let is_even = shuffler.order_chances().iter().all(|chance| (chance - fair).abs() < 1e-12);
    let answer = format!(
        "{}: the orders came in {} to {} of trials, where a fair share is {}.",
        if is_even { "Yes" } else { "No" },
        percent(least, 2),
        percent(most, 2),
        percent(fair, 2)
    );
    let charts = findings.iter().enumerate().filter_map(|(index, finding)| {
        let Experiment::Deck(_, shuffler) = &finding.experiment else { return None };
        let fair =
            if shuffler.method == Method::Fair { Vec::new() } else { vec![fair; orders as usize] };
        let chart = html! { <Histogram results={results.clone()} {index} title="Order" {fair} /> };
        Some(panel(
            &format!("After {}", described(shuffler)),
            if findings.len() == 1 { "whole" } else { "" },
            chart,
        ))
    });
    Report { answer, evidence: charts.collect() }
}

fn positions(results: &Results, shuffler: &Shuffler, finding: &Finding) -> Report {
    let cards = shuffler.cards;
    let [least, most] =
        extremes(finding, (cards * cards) as u64).map(|share| decimal(share * cards as f64, 2));
    Report {
        answer: format!(
            "A card lands in a given place from {least} to {most} times as often as it should."
        ),
        evidence: vec![panel(
            "Card by position",
            "whole",
            html! { <HeatMap results={results.clone()} {cards} /> },
        )],
    }
}

fn riffles(
    results: &Results,
    &Shuffler { cards, riffles, .. }: &Shuffler,
    finding: &Finding,
) -> Report {
    let distances: Vec<_> = (0..=MOST_RIFFLES)
        .map(|riffles| (f64::from(riffles), distance_from_fair(cards, riffles)))
        .collect();
    let enough = distances.iter().position(|(_, distance)| *distance < 0.5).unwrap_or(0).max(1);
    let answer = format!(
        "It takes {} to get over halfway to random. After {riffles}, the distance left is {}.",
        counted(enough, "riffle"),
        percent(distances[riffles as usize].1, 1)
    );
    let explanation = format!(
        "A rising sequence is a run of cards still in their old order, though others lie between them. \
         These decks have {} on average, and a fair shuffle leaves {}.",
        decimal(Estimate::mean_outcome(finding).value, 1),
        decimal((cards + 1) as f64 / 2.0, 1)
    );
    let fair = [vec![0.0], fair_rising_chances(cards)].concat();
    let sequences =
        html! { <Histogram results={results.clone()} title="Rising sequences" {fair} /> };

    let data = Grid::new(
        &["Riffles", "Distance"],
        distances
            .iter()
            .map(|&(riffles, distance)| vec![decimal(riffles, 0), decimal(distance, 3)])
            .collect(),
    );
    let plot = Plot {
        x: Axis::new("Riffles", Labels::Whole, 0.0, f64::from(MOST_RIFFLES) + 0.5),
        y: Axis::new("Distance from random", Labels::Percent, 0.0, 1.05),
        series: vec![
            Series {
                name: "This run",
                class: "bars",
                shape: Shape::Bars(0.6),
                points: vec![distances[riffles as usize]],
            },
            Series { name: "Exact", class: "line", shape: Shape::Line, points: distances },
        ],
    };
    let meaning = "The distance is the most by which any bet on the deck's order could have a better chance than after a fair shuffle.";
    let evidence = vec![
        panel(
            &format!("After {}", counted(riffles, "riffle")),
            "",
            together(vec![sequences, tag("p", "hint", explanation)]),
        ),
        panel(
            "Distance from random",
            "",
            together(vec![
                html! { <Chart title="Distance from random" {plot} {data} /> },
                tag("p", "hint", meaning),
            ]),
        ),
    ];
    Report { answer, evidence }
}

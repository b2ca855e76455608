//! How often each card lands in each place, against its fair share.

use yew::prelude::*;

use super::{Results, histogram::replay_offer};
use crate::{
    components::{
        chart::{Axis, Chart, Labels, Plot, Series, Shape},
        parts::{Grid, group, menu, tag, together},
    },
    simulation::distribution::Distribution,
    text::{decimal, rare_percent},
};

/// The top of each band, in multiples of the fair share, with its name and its look.
const BANDS: [(f64, &str, &str); 7] = [
    (0.8, "under 0.8", "heat cold-3"),
    (0.9, "0.8-0.9", "heat cold-2"),
    (0.97, "0.9-0.97", "heat cold-1"),
    (1.03, "fair", "heat even"),
    (1.1, "1.03-1.1", "heat hot-1"),
    (1.2, "1.1-1.2", "heat hot-2"),
    (f64::INFINITY, "over 1.2", "heat hot-3"),
];

#[derive(PartialEq, Properties)]
pub struct HeatMapProps {
    pub results: Results,
    pub cards: usize,
}

#[component]
pub fn HeatMap(&HeatMapProps { ref results, cards }: &HeatMapProps) -> Html {
    let chosen = use_state_eq(|| (0, 0));
    let (card, place) = (chosen.0.min(cards - 1), chosen.1.min(cards - 1));
    let run = results.run.borrow();
    let finding = &run.schedule.findings[0];
    let distribution = Distribution::of(finding);
    let cells = distribution.each_of((cards * cards) as u64).rows;
    let ratio = |card: usize, place: usize| {
        distribution.observed(&cells[card * cards + place]) * cards as f64
    };

    let mut series = Vec::from(BANDS.map(|(_, name, class)| Series {
        name,
        class,
        shape: Shape::Cells,
        points: Vec::new(),
    }));
    let point = |card: usize, place: usize| ((place + 1) as f64, (card + 1) as f64);
    for (card, place) in (0..cells.len()).map(|cell| (cell / cards, cell % cards)) {
        series[BANDS.partition_point(|(top, ..)| *top <= ratio(card, place))]
            .points
            .push(point(card, place));
    }
    series.push(Series {
        name: "",
        class: "exact",
        shape: Shape::Cells,
        points: vec![point(card, place)],
    });
    let axis = |title| Axis::new(title, Labels::Whole, 0.5, cards as f64 + 0.5);
    let plot = Plot { x: axis("Place after the shuffle"), y: axis("Place before"), series };

    let rows = (0..cards).map(|card| {
        let count = |place: &usize| cells[card * cards + place].count;
        let extremes =
            [(0..cards).max_by_key(count), (0..cards).min_by_key(count)].into_iter().flatten();
        let extremes =
            extremes.map(|place| format!("{} ({})", place + 1, decimal(ratio(card, place), 2)));
        [(card + 1).to_string()].into_iter().chain(extremes).collect()
    });
    let data =
        Grid::new(&["Place before", "Likeliest place after", "Least likely"], rows.collect());

    let choose = Callback::from(move |cell: (usize, usize)| chosen.set(cell));
    let on_pick = choose.reform(|(x, y): (f64, f64)| ((y - 0.5) as usize, (x - 0.5) as usize));
    let places = || (1..=cards).map(|place| place.to_string()).collect();
    let title = "Card by position";
    let cell = &cells[card * cards + place];
    together(vec![
        tag(
            "p",
            "hint",
            "Each square shows how often a card makes that move, as a multiple of its fair share. Place 1 is the top.",
        ),
        html! { <Chart {title} {plot} {data} {on_pick}>{ results.csv_button(title, 0) }</Chart> },
        group(
            "div",
            "settings",
            [
                menu(
                    "before",
                    "Place before",
                    card,
                    places(),
                    choose.reform(move |card| (card, place)),
                ),
                menu(
                    "after",
                    "Place after",
                    place,
                    places(),
                    choose.reform(move |place| (card, place)),
                ),
                replay_offer(results, finding, cell.example),
                tag(
                    "p",
                    "hint",
                    format!(
                        "{} of trials: {} times the fair share.",
                        rare_percent(distribution.observed(cell)),
                        decimal(ratio(card, place), 2)
                    ),
                ),
            ],
        ),
        results.verdict(finding, &distribution),
    ])
}

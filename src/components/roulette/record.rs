//! The game so far: what the last spin paid, the chart, the ledger and the final report.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::{
        chart::{Axis, Chart, Labels, Plot, Series, Shape, outline},
        parts::{Grid, button, download_button, facts, group, panel, tag, together},
    },
    roulette::{BANK_LIMIT, Ending, Game, Round, console, ledger, odds::Reckoning},
    text::{counted, decimal, grouped, signed},
};

const LEDGER_ROWS: usize = 20;
const CHART_STRETCHES: usize = 150;
const DATA_ROWS: usize = 25;

/// A game that is compared by identity, since a long one is slow to compare by value.
pub struct Shown(pub Rc<Game>);

impl PartialEq for Shown {
    fn eq(&self, other: &Shown) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub game: Shown,
}

#[component]
pub fn Record(RecordProps { game: Shown(game) }: &RecordProps) -> Html {
    let Some(last) = game.rounds().last() else { return Html::default() };
    group(
        "div",
        "record",
        [
            panel("Chips against the expected path", "", bank_chart(game)),
            group(
                "div",
                "stack",
                [
                    panel("What each bet paid", "", payouts(last)),
                    panel("Ledger", "", recent_rounds(game)),
                ],
            ),
        ],
    )
}

fn payouts(round: &Round) -> Html {
    let rows = round.bets.iter().map(|(bet, stake)| {
        vec![
            bet.to_string(),
            grouped(stake),
            format!("{}:1", bet.payout()),
            signed(bet.net(stake, round.pocket) as f64, 0),
        ]
    });
    Grid::new(&["Bet", "Stake", "Odds", "Result"], rows.collect()).view("Bets of the last spin")
}

fn recent_rounds(game: &Rc<Game>) -> Html {
    let rows = game.rounds().iter().enumerate().rev().take(LEDGER_ROWS).map(|(index, round)| {
        let net = signed(round.net() as f64, 0);
        vec![
            grouped(index + 1),
            game.wheel().call(round.pocket),
            grouped(round.bets.total()),
            net,
            grouped(round.chips),
        ]
    });
    let download = download_button("Download CSV", "roulette-ledger.csv", "text/csv", {
        let game = game.clone();
        move || ledger::csv(&game)
    });
    together(vec![
        Grid::new(&["Spin", "Number", "Staked", "Result", "Chips"], rows.collect())
            .view("Latest spins"),
        group(
            "div",
            "row",
            [
                download,
                tag(
                    "span",
                    "hint",
                    format!("Every bet of {}", counted(game.rounds().len(), "spin")),
                ),
            ],
        ),
    ])
}

fn bank_chart(game: &Game) -> Html {
    let last = game.rounds().len();
    let spins = outline(last, CHART_STRETCHES, |spin| game.chips_after(spin));
    let actual: Vec<_> =
        spins.iter().map(|&spin| (spin as f64, game.chips_after(spin) as f64)).collect();
    let expected: Vec<_> =
        spins.iter().map(|&spin| (spin as f64, game.expected_chips_after(spin))).collect();
    let values = || actual.iter().chain(&expected).map(|point| point.1);
    let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
    let margin = (high - low) * 0.08 + 1.0;
    let plot = Plot {
        x: Axis::new("Spins", Labels::Whole, 0.0, last as f64),
        y: Axis::new("Chips", Labels::Whole, (low - margin).max(low.min(0.0)), high + margin),
        series: vec![
            Series { name: "Your chips", class: "line", shape: Shape::Line, points: actual },
            Series {
                name: "Expected from your bets",
                class: "dashed",
                shape: Shape::Line,
                points: expected,
            },
        ],
    };
    let rows = (0..last).step_by(last.div_ceil(DATA_ROWS)).chain([last]);
    let rows = rows.map(|spin| {
        vec![
            grouped(spin),
            grouped(game.chips_after(spin)),
            decimal(game.expected_chips_after(spin), 2),
        ]
    });
    html! { <Chart title="Chips after each spin" {plot} data={Grid::new(&["Spin", "Chips", "Expected"], rows.collect())} /> }
}

pub fn report(game: &Game, ending: Ending, on_new_game: Callback<()>) -> Html {
    let Reckoning { staked, result, house_edge, luck } = Reckoning::of(game);
    let title = match ending {
        Ending::CashedOut => "You cashed out".into(),
        Ending::Broke => "You are out of chips".into(),
        Ending::BankLimit => {
            format!("You broke the bank: the table closes above {} chips", grouped(BANK_LIMIT))
        }
    };
    let explanation = format!(
        "You staked {} over {}. The house edge is what those bets cost on average; the rest was luck.",
        counted(staked, "chip"),
        counted(game.rounds().len(), "spin")
    );
    let sum = [
        ("House edge", signed(house_edge, 2)),
        ("Luck", signed(luck, 2)),
        ("Result", signed(result, 0)),
    ];
    group(
        "div",
        "report panel stack",
        [
            html! { <h2 tabindex="-1" aria-describedby="report">{ title }</h2> },
            html! { <p id="report" class="lead">{ console::report(game.chips()) }</p> },
            facts("figures", &sum),
            tag("p", "hint", explanation),
            button("New game", "primary", on_new_game),
        ],
    )
}

//! What stands beside the felt: the wheel, the bank, and the odds or the result.

use yew::prelude::*;

use super::wheel::WheelPicture;
use crate::{
    components::parts::{button, facts, group, status, tag, together, when},
    roulette::{Game, Round, odds::Odds, table::Table},
    text::{Keyword, counted, decimal, grouped, percent, signed},
};

const RECENT_NUMBERS: usize = 10;

pub fn stage(table: &Table, on_skip: Callback<()>) -> Html {
    let game = table.shown();
    let last_pocket = |game: &Game| game.rounds().last().map(|round| round.pocket);
    let wheel = html! { <WheelPicture wheel={game.wheel()} from={last_pocket(game)} to={last_pocket(table.settled())} /> };
    let result = match table.round_on_show() {
        Some(round) => result(game, round),
        None => {
            when(table.is_spinning(), || tag("span", "visually-hidden", "The wheel is turning."))
        }
    };
    let outlook = match table.placed() {
        placed if !placed.is_empty() => odds(&Odds::of(placed, game.wheel())),
        _ => when(table.round_on_show().is_none(), || {
            tag("p", "invitation", "Choose a bet on the felt, then spin.")
        }),
    };
    let staked = table.placed().total();
    let bank = group(
        "div",
        "bank",
        [
            html! { <span aria-hidden="true">{ "Chips" }</span> },
            status("Chips", "total", grouped(game.chips()).into()),
            tag(
                "span",
                "staked",
                when(staked > 0, || format!("{} on the felt", grouped(staked)).into()),
            ),
        ],
    );
    group(
        "div",
        "stage",
        [
            group(
                "div",
                "wheel-stand",
                [wheel, when(table.is_spinning(), || button("Skip", "on-felt skip-spin", on_skip))],
            ),
            bank,
            group("div", "outlook", [status("Result", "", result), outlook]),
            recent(game),
        ],
    )
}

fn result(game: &Game, round: &Round) -> Html {
    let chips = counted(round.net().unsigned_abs(), "chip");
    let (class, outcome) = match round.net() {
        1.. => ("result won", format!("You won {chips}.")),
        0 => ("result", "You broke even.".into()),
        _ => ("result", format!("You lost {chips}.")),
    };
    let call = html! { <strong class={game.wheel().color(round.pocket).keyword()}>{ game.wheel().call(round.pocket) }</strong> };
    let total =
        tag("span", "visually-hidden", format!(" You now have {}.", counted(round.chips, "chip")));
    group("p", class, [call, " ".into(), tag("span", "", outcome), total])
}

fn odds(odds: &Odds) -> Html {
    let figures = [
        ("Chance ahead", percent(odds.chance_ahead(), 1)),
        ("Best", signed(odds.best as f64, 0)),
        ("Worst", signed(odds.worst as f64, 0)),
        ("Expected cost", decimal(odds.expected_cost, 2)),
    ];
    html! { <div role="group" aria-label="Odds of this spin">{ facts("odds", &figures) }</div> }
}

fn recent(game: &Game) -> Html {
    let numbers = game.rounds().iter().rev().take(RECENT_NUMBERS).map(|round| {
        let color = game.wheel().color(round.pocket).keyword();
        html! { <li class={color}>{ round.pocket.to_string() }{ tag("span", "visually-hidden", format!(" {color}")) }</li> }
    });
    html! { <ol class="recent" aria-label="Recent numbers, latest first">{ together(numbers.collect()) }</ol> }
}

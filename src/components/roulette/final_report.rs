//! How a game came out.

use std::rc::Rc;

use rules::roulette::{Ending, Game, console, odds::Reckoning};
use text::{counted, signed};
use yew::prelude::*;

use crate::components::parts::{Button, Facts, Look};

#[derive(PartialEq, Properties)]
pub(super) struct FinalReportProps {
    pub game: Rc<Game>,
    pub ending: Ending,
    pub on_new_game: Callback<()>,
}

#[component]
pub(super) fn FinalReport(
    FinalReportProps { game, ending, on_new_game }: &FinalReportProps,
) -> Html {
    let Reckoning { staked, result, house_edge, luck } = Reckoning::of(game);
    let facts = vec![
        ("House edge", signed(house_edge, 2)),
        ("Luck", signed(luck, 2)),
        ("Result", signed(result, 0)),
    ];
    let staked = counted(staked, "chip");
    let spins = counted(game.rounds().len(), "spin");
    html! {
        <div class="report panel stack">
            <h2 tabindex="-1" aria-describedby="report">{ ending.title() }</h2>
            <p id="report" class="lead">{ console::report_since(game.opening().bank, game.chips()) }</p>
            <Facts class="figures" {facts} />
            <p class="hint">
                { format!("You staked {staked} over {spins}. ") }
                { "The house edge is what those bets cost on average; the rest was luck." }
            </p>
            <Button label="New game" look={Look::Primary} on_press={on_new_game} />
        </div>
    }
}

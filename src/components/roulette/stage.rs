//! What stands beside the felt: the wheel, the bank, and the odds or the result.

use rules::roulette::{Game, Pocket, Round, Wheel, table::BettingTable};
use text::{Keyword, counted, grouped};
use yew::prelude::*;

use super::{bank::Bank, odds::SpinOdds, wheel::WheelPicture};
use crate::{
    components::parts::{Button, Look},
    report,
};

const RECENT_NUMBERS: usize = 10;

#[derive(PartialEq, Properties)]
pub(super) struct StageProps {
    pub table: BettingTable,
    pub on_skip: Callback<()>,
}

#[component]
pub(super) fn Stage(StageProps { table, on_skip }: &StageProps) -> Html {
    let game = table.shown();
    let wheel = table.wheel();
    let placed = table.placed();

    let last_pocket = |game: &Game| game.rounds().last().map(|round| round.pocket);
    let recent: Vec<Pocket> =
        game.rounds().iter().rev().take(RECENT_NUMBERS).map(|round| round.pocket).collect();

    html! {
        <div class="stage">
            // A tap on the turning wheel skips too. Skip does the same for the keyboard.
            <div class="wheel-stand" onclick={on_skip.reform(|_| ())}>
                <WheelPicture {wheel} from={last_pocket(game)} to={last_pocket(table.settled())} />
            </div>
            <Bank chips={game.chips()}>
                <span class="staked">
                    if !placed.is_empty() {
                        { format!("{} on the felt", grouped(placed.total())) }
                    }
                </span>
            </Bank>
            <div class="outlook">
                <div role="status" aria-label="Result">
                    if let Some(round) = table.round_on_show() {
                        <RoundResult {wheel} round={round.clone()} />
                    } else if table.is_spinning() {
                        <span class="visually-hidden">{ "The wheel is turning." }</span>
                    }
                </div>
                if table.is_spinning() {
                    <Button label="Skip" look={Look::OnFelt} class="skip-spin" on_press={on_skip} />
                } else if !placed.is_empty() {
                    <SpinOdds placed={placed.clone()} {wheel} />
                } else if table.round_on_show().is_none() {
                    <p class="invitation">{ "Choose a bet on the felt, then spin." }</p>
                }
            </div>
            <ol class="recent" aria-label="Recent numbers, latest first">
                for pocket in recent {
                    <li class={wheel.color(pocket).keyword()}>
                        { pocket.to_string() }
                        <span class="visually-hidden">
                            { " " }{ wheel.color(pocket).keyword() }
                        </span>
                    </li>
                }
            </ol>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RoundResultProps {
    wheel: Wheel,
    round: Round,
}

#[component]
fn RoundResult(RoundResultProps { wheel, round }: &RoundResultProps) -> Html {
    html! {
        <p class={classes!("result", (round.net() > 0).then_some("won"))}>
            <strong class={wheel.color(round.pocket).keyword()}>
                { wheel.announce(round.pocket) }
            </strong>
            { " " }
            <span>{ report::game::outcome(round) }</span>
            <span class="visually-hidden">
                { format!(" You now have {}.", counted(round.chips, "chip")) }
            </span>
        </p>
    }
}

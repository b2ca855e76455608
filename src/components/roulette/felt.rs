//! The betting layout: one button for each spot, and one tab stop for them all.

use rules::roulette::{
    Bet, Bets, Round, Wheel,
    cursor::{Direction, first_color, neighbour},
    layout::Spot,
};
use text::Keyword;
use web_sys::Element;
use yew::prelude::*;

use super::spot::SpotButton;
use crate::browser::focus;

#[derive(PartialEq, Properties)]
pub(super) struct FeltProps {
    pub wheel: Wheel,
    pub placed: Bets,
    /// The last spin, while its winnings are on show.
    pub result: Option<Round>,
    pub on_press: Callback<Bet>,
    pub on_remove: Callback<Bet>,
}

/// The felt listens for all its spots. They take no callbacks, so only those that change are redrawn.
#[component]
pub(super) fn Felt(FeltProps { wheel, placed, result, on_press, on_remove }: &FeltProps) -> Html {
    let spots = Spot::all(*wheel);
    let felt = use_node_ref();
    let tab_stop = use_state_eq(|| 0);
    let pointed_at = use_state_eq(|| None::<Bet>);
    let bet_at = move |event: &Event| spot_index(event).map(|index| spots[index].bet);

    let point = use_callback(pointed_at.setter(), |bet, pointed_at| pointed_at.set(bet));
    // A lit number beside the winning one would look as if it had won too.
    use_effect_with(result.clone(), {
        let point = point.clone();
        move |_| point.emit(None)
    });
    let onfocusin = {
        let tab_stop = tab_stop.setter();
        let point = point.clone();
        let has_result = result.is_some();
        move |event: FocusEvent| {
            if let Some(index) = spot_index(&event) {
                tab_stop.set(index);
                // Focus that comes from nowhere was put back after a spin, and points at nothing.
                if !has_result || event.related_target().is_some() {
                    point.emit(Some(spots[index].bet));
                }
            }
        }
    };
    let onclick = {
        let on_press = on_press.clone();
        let point = point.clone();
        move |event: MouseEvent| {
            if let Some(bet) = bet_at(&event) {
                // A tap must light the bet's numbers too, and it brings no hover, nor any focus in
                // Safari.
                point.emit(Some(bet));
                on_press.emit(bet);
            }
        }
    };
    let oncontextmenu = {
        let on_remove = on_remove.clone();
        move |event: MouseEvent| {
            if let Some(bet) = bet_at(&event) {
                event.prevent_default();
                on_remove.emit(bet);
            }
        }
    };
    let onkeydown = {
        let felt = felt.clone();
        let on_remove = on_remove.clone();
        move |event: KeyboardEvent| {
            let Some(from) = spot_index(&event) else { return };
            if matches!(event.key().as_str(), "Delete" | "Backspace") {
                on_remove.emit(spots[from].bet);
            } else if let Some(to) = spot_for_key(&event, spots, from) {
                event.prevent_default();
                focus::on_first(&felt, &format!("[data-spot='{to}']"));
            }
        }
    };

    html! {
        <div
            ref={felt}
            class={classes!("felt", wheel.keyword())}
            translate="no"
            data-repeats=""
            role="group"
            aria-label="Betting layout"
            aria-describedby="felt-keys"
            onpointermove={point.reform(move |event: PointerEvent| bet_at(&event))}
            onpointerout={point.reform(|_| None)}
            onfocusout={point.reform(|_| None)}
            {onfocusin}
            {onclick}
            {oncontextmenu}
            {onkeydown}
        >
            for (index, &spot) in spots.iter().enumerate() {
                <SpotButton
                    {index}
                    {spot}
                    stake={placed.stake_on(spot.bet)}
                    won={result.as_ref().map_or(0, |round| round.winnings_on(spot.bet))}
                    has_ball={result.as_ref().is_some_and(|round| spot.bet.straight() == Some(round.pocket))}
                    is_lit={pointed_at.is_some_and(|bet| spot.is_lit_by(bet))}
                    is_tab_stop={index == *tab_stop}
                />
            }
        </div>
    }
}

fn spot_index(event: &Event) -> Option<usize> {
    event.target_dyn_into::<Element>()?.get_attribute("data-spot")?.parse().ok()
}

/// Where a key moves the focus. None if it is not a key for moving.
fn spot_for_key(event: &KeyboardEvent, spots: &[Spot], from: usize) -> Option<usize> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let direction = match event.key().as_str() {
        "Home" => return Some(0),
        "End" => return first_color(spots),
        "ArrowRight" => Direction::Towards36,
        "ArrowLeft" => Direction::TowardsZero,
        "ArrowUp" => Direction::TowardsThirdColumn,
        "ArrowDown" => Direction::TowardsFirstColumn,
        _ => return None,
    };
    Some(neighbour(spots, from, direction, event.shift_key()).unwrap_or(from))
}

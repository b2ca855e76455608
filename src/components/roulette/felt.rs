//! The betting layout: one button for each spot, and one tab stop for them all.

use web_sys::Element;
use yew::prelude::*;

use super::dock::chip_class;
use crate::{
    browser,
    components::parts::{filtered, tag, when},
    roulette::{
        Bet, Bets, Kind, Round, Wheel,
        layout::{Heading, Layout, Spot},
    },
    text::{Keyword, counted},
};

#[derive(PartialEq, Properties)]
pub struct FeltProps {
    pub wheel: Wheel,
    pub placed: Bets,
    /// The last spin, while its winnings are on show.
    pub result: Option<Round>,
    pub on_press: Callback<Bet>,
    pub on_remove: Callback<Bet>,
}

#[component]
pub fn Felt(props: &FeltProps) -> Html {
    let (wheel, felt) = (props.wheel, use_node_ref());
    let layout = Layout::of(wheel);
    let tab_stop = use_state_eq(|| 0);
    let lit = use_state_eq(|| None);
    let spot_at = |event: &Event| {
        event.target_dyn_into::<Element>()?.get_attribute("data-spot")?.parse::<usize>().ok()
    };
    let bet_at = move |event: &Event| Some(layout.spots()[spot_at(event)?].bet);

    let light = |is_on: bool| {
        let lit = lit.setter();
        move |event: &Event| lit.set(bet_at(event).filter(|_| is_on))
    };
    let (point, unpoint, show, hide) = (light(true), light(false), light(true), light(false));
    let onfocusin = {
        let tab_stop = tab_stop.setter();
        move |event: FocusEvent| {
            spot_at(&event).into_iter().for_each(|index| tab_stop.set(index));
            show(&event);
        }
    };
    // A finger has gone by the time of its click, and Safari gives a tapped button no focus.
    let onclick = filtered(&props.on_press, {
        let show = light(true);
        move |event: MouseEvent| bet_at(&event).inspect(|_| show(&event))
    });
    let oncontextmenu = filtered(&props.on_remove, move |event: MouseEvent| {
        bet_at(&event).inspect(|_| event.prevent_default())
    });
    let onkeydown = {
        let (felt, on_remove) = (felt.clone(), props.on_remove.clone());
        move |event: KeyboardEvent| {
            let (Some(felt), Some(from)) = (felt.cast::<Element>(), spot_at(&event)) else {
                return;
            };
            let is_upright = felt.client_height() > felt.client_width();
            let to = match (event.key().as_str(), is_upright) {
                _ if event.alt_key() || event.meta_key() => return,
                ("Delete" | "Backspace", _) => return on_remove.emit(layout.spots()[from].bet),
                ("Home", _) => Some(0),
                ("End", _) => {
                    layout.spots().iter().position(|spot| matches!(spot.bet.kind(), Kind::Color(_)))
                }
                ("ArrowRight", false) | ("ArrowDown", true) => {
                    layout.next(from, Heading::Along(1), event.shift_key())
                }
                ("ArrowLeft", false) | ("ArrowUp", true) => {
                    layout.next(from, Heading::Along(-1), event.shift_key())
                }
                ("ArrowUp", false) | ("ArrowRight", true) => {
                    layout.next(from, Heading::Across(1), event.shift_key())
                }
                ("ArrowDown", false) | ("ArrowLeft", true) => {
                    layout.next(from, Heading::Across(-1), event.shift_key())
                }
                _ => return,
            };
            event.prevent_default();
            browser::focus(&felt, &format!("[data-spot='{}']", to.unwrap_or(from)));
        }
    };

    let spots = layout.spots().iter().enumerate().map(|(index, &spot)| {
        let pocket = spot.bet.straight();
        let result = props.result.as_ref();
        html! {
            <SpotButton
                {index}
                {spot}
                stake={props.placed.stake_on(spot.bet)}
                won={result.map_or(0, |round| spot.bet.net(round.bets.stake_on(spot.bet), round.pocket).max(0) as u64)}
                is_tab_stop={index == *tab_stop}
                is_lit={lit.is_some_and(|lit| lit == spot.bet || pocket.is_some_and(|pocket| lit.covers(pocket)))}
                has_ball={result.is_some_and(|round| Some(round.pocket) == pocket)}
            />
        }
    });
    html! {
        <div
            ref={felt}
            class={classes!("felt", wheel.keyword())}
            role="group"
            aria-label="Betting layout"
            aria-describedby="felt-keys"
            onpointerover={move |event: PointerEvent| point(&event)}
            onpointerout={move |event: PointerEvent| unpoint(&event)}
            onfocusout={move |event: FocusEvent| hide(&event)}
            {onfocusin} {onclick} {oncontextmenu} {onkeydown}
        >
            { for spots }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SpotProps {
    index: usize,
    spot: Spot,
    stake: u64,
    won: u64,
    is_tab_stop: bool,
    is_lit: bool,
    has_ball: bool,
}

#[component]
fn SpotButton(props: &SpotProps) -> Html {
    let SpotProps { spot: Spot { bet, area }, stake, won, .. } = *props;
    let (shape, color, label) = match (bet.kind(), bet.straight()) {
        (_, Some(pocket)) => ("number", Some(bet.wheel().color(pocket)), pocket.to_string()),
        (Kind::Inside, _) => ("line", None, String::new()),
        (Kind::Column(_), _) => ("column", None, format!("{} to 1", bet.payout())),
        (Kind::Color(color), _) => ("even-money", Some(color), bet.to_string()),
        (kind, _) => {
            // `Low 1 to 18` is printed as `1 to 18`.
            let name = bet.to_string();
            let label = name.split_once(' ').map_or(name.as_str(), |(_, range)| range);
            (
                if matches!(kind, Kind::Dozen(_)) { "dozen" } else { "even-money" },
                None,
                label.into(),
            )
        }
    };
    let staked =
        if stake > 0 { format!(", {} placed", counted(stake, "chip")) } else { String::new() };
    let name = format!("{bet}, pays {} to 1{staked}", bet.payout());
    // Grid lines count from 1, and backwards from -1 where the felt lies on its side.
    let (along, across) = (area.along, area.across);
    let style = format!(
        "--along:{}/{};--across:{}/{};--upward:-{2}/-{3}",
        along.0 + 1,
        along.1 + 2,
        across.0 + 1,
        across.1 + 2
    );
    html! {
        <button
            type="button"
            class={classes!("spot", shape, color.map(Keyword::keyword), props.is_lit.then_some("lit"), props.has_ball.then_some("has-ball"))}
            {style}
            data-spot={props.index.to_string()}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            aria-label={name.clone()}
            title={name}
        >
            { tag("span", "print", label) }
            { when(stake > 0, || tag("span", chip_class(stake), compact(stake))) }
            { when(won > 0, || tag("span", "winnings", format!("+{}", compact(won)))) }
        </button>
    }
}

/// At most four characters, to fit on a chip. The button's name has the exact figure.
fn compact(chips: u64) -> String {
    match chips {
        ..10_000 => chips.to_string(),
        10_000..1_000_000 => format!("{}k", chips / 1000),
        1_000_000..1_000_000_000 => format!("{}M", chips / 1_000_000),
        _ => format!("{}B", chips / 1_000_000_000),
    }
}

//! The racetrack: the numbers in the wheel's order, around the calls.

use rules::roulette::{
    Bets, Pocket, Wheel,
    grid::GridArea,
    racetrack::{Call, REACHES},
};
use text::{Keyword, counted};
use yew::prelude::*;

use crate::{browser::focus, components::parts::Menu};

const USUAL_REACH: usize = 2;

#[derive(PartialEq, Properties)]
pub(super) struct RacetrackProps {
    pub wheel: Wheel,
    pub placed: Bets,
    /// Where the ball lies, while a result is on show.
    pub ball: Option<Pocket>,
    pub on_call: Callback<Call>,
}

#[component]
pub(super) fn Racetrack(
    &RacetrackProps { wheel, ref placed, ball, ref on_call }: &RacetrackProps,
) -> Html {
    let track = use_node_ref();
    let reach = use_state_eq(|| USUAL_REACH);
    let tab_stop = use_state_eq(|| 0);
    let pointed_at = use_state_eq(|| None::<Call>);
    let lit = use_memo((wheel, *pointed_at), |&(wheel, call)| {
        call.map(|call| call.bets(wheel)).unwrap_or_default()
    });
    let named = use_memo(wheel, |&wheel| {
        Call::named_on(wheel)
            .iter()
            .map(|&call| (call, call.bets(wheel).total()))
            .collect::<Vec<_>>()
    });
    let point = use_callback(pointed_at.setter(), |call, pointed_at| pointed_at.set(call));
    // A lit number beside the winning one would look as if it had won too.
    use_effect_with(ball, {
        let point = point.clone();
        move |_| point.emit(None)
    });
    use_effect_with(track.clone(), |track| focus::on_first(track, "button"));

    let choose_reach =
        use_callback(reach.setter(), |index: usize, reach| reach.set(index + REACHES.start()));

    let pockets = wheel.pockets();
    let number = |(place, &pocket): (usize, &Pocket)| {
        let call = Call::Neighbours(pocket, *reach);
        let (flat, upright) = GridArea::on_track(place, pockets.len());
        let has_chips = placed.covers(pocket);
        let onkeydown = {
            let track = track.clone();
            let tab_stop = tab_stop.setter();
            move |event: KeyboardEvent| {
                if let Some(next) = place_for_key(&event, place, pockets.len()) {
                    event.prevent_default();
                    tab_stop.set(next);
                    focus::on_first(&track, &format!("[data-place='{next}']"));
                }
            }
        };
        html! {
            <button
                type="button"
                class={classes!(
                    "stall",
                    wheel.color(pocket).keyword(),
                    has_chips.then_some("has-chips"),
                    lit.covers(pocket).then_some("lit"),
                    (ball == Some(pocket)).then_some("has-ball")
                )}
                style={format!("--flat:{flat};--upright:{upright}")}
                data-place={place.to_string()}
                tabindex={if place == *tab_stop % pockets.len() { "0" } else { "-1" }}
                aria-label={format!("{call}{}", if has_chips { ", covered" } else { "" })}
                onclick={on_call.reform(move |_| call)}
                onpointerover={point.reform(move |_| Some(call))}
                onfocus={point.reform(move |_| Some(call))}
                {onkeydown}
            >
                { pocket.to_string() }
            </button>
        }
    };

    html! {
        <div
            ref={track.clone()}
            class="cover racetrack"
            role="group"
            aria-label="Racetrack"
            data-repeats=""
            onpointerout={point.reform(|_| None)}
            onfocusout={point.reform(|_| None)}
        >
            <div class="infield">
                if named.is_empty() {
                    <p class="invitation">{ "Choose a number, to bet on it and its neighbours." }</p>
                } else {
                    <div class="named-calls">
                        for &(call, chips) in named.iter() {
                            <button
                                type="button"
                                onclick={on_call.reform(move |_| call)}
                                onpointerover={point.reform(move |_| Some(call))}
                                onfocus={point.reform(move |_| Some(call))}
                            >
                                <span lang="fr" translate="no">{ call.to_string() }</span>
                                <small>{ " " }{ counted(chips, "chip") }</small>
                            </button>
                        }
                    </div>
                }
                <Menu
                    id="neighbours"
                    label="Neighbours each side"
                    options={REACHES.map(|reach| reach.to_string()).collect::<Vec<_>>()}
                    chosen={*reach - REACHES.start()}
                    on_choose={choose_reach}
                />
            </div>
            { for pockets.iter().enumerate().map(number) }
        </div>
    }
}

/// The arrows go round the track. None if it is not a key for moving.
fn place_for_key(event: &KeyboardEvent, place: usize, places: usize) -> Option<usize> {
    match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => None,
        "ArrowRight" | "ArrowUp" => Some((place + 1) % places),
        "ArrowLeft" | "ArrowDown" => Some((place + places - 1) % places),
        "Home" => Some(0),
        _ => None,
    }
}

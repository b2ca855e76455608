//! Fisher-Yates, swap by swap.

use std::rc::Rc;

use yew::prelude::*;

use super::cloth::{lying_card, use_gliding};
use crate::{
    components::parts::{Stepper, alerts, panel, status, switch, tag, together, when},
    deck::{Card, shuffle::Recording},
    link::Link,
};

#[derive(PartialEq, Properties)]
pub struct ShuffleProps {
    pub recording: Rc<Recording>,
    /// Otherwise this is the shuffle that the deck would get next.
    pub has_happened: bool,
    pub link: Link,
    pub on_link: Callback<Link>,
}

#[component]
pub fn ShuffleViewer(
    ShuffleProps { recording, has_happened, link, on_link }: &ShuffleProps,
) -> Html {
    let cloth = use_gliding();
    let last = recording.swaps.len();
    let asked = link.step("swap", last);
    let shown = asked.clone().unwrap_or(Some(last));
    let toggled = if shown.is_some() { link.without(&["swap"]) } else { link.with("swap", 0) };

    let viewer = shown.map(|at| {
        let cards = recording.order_after(at);
        let has_twins = cards.iter().any(|card| card.pack() > 0);
        let swap = recording.swaps[..at].last();
        let card = |(index, &card): (usize, &Card)| {
            let is_swapped = swap.is_some_and(|&(place, chosen)| index == place || index == chosen);
            let is_settled = at == last || swap.is_some_and(|&(place, _)| index >= place);
            let class = if is_swapped { "swapped" } else if is_settled { "settled" } else { "" };
            lying_card(card, has_twins, true, class, place_label(index, is_swapped))
        };
        let ending = if at == last { " That is the order that shuffle() gives." } else { "" };
        let link = link.clone();
        html! {
            <>
                <Stepper unit="Swap" {at} {last} on_move={on_link.reform(move |to: usize| link.with("swap", to))} />
                { status("This swap", "sentence", (recording.sentence(at) + ending).into()) }
                <div ref={&cloth} class="cloth baize">
                    <ol class="cards spread" aria-label="The deck during the shuffle">{ for cards.iter().enumerate().map(card) }</ol>
                </div>
            </>
        }
    });
    let which = if *has_happened {
        "the table's latest shuffle()"
    } else {
        "the shuffle() that this deck would get next"
    };
    panel(
        "Inside shuffle()",
        "",
        together(vec![
            switch(
                "Watch it swap by swap",
                shown.is_some(),
                on_link.reform(move |()| toggled.clone()),
            ),
            when(shown.is_some(), || {
                tag(
                    "p",
                    "hint",
                    format!(
                        "This is {which}, by the Fisher-Yates method. Place 1 is the top. Settled cards are underlined."
                    ),
                )
            }),
            alerts(asked.as_ref().err().map(String::as_str)),
            viewer.unwrap_or_default(),
        ]),
    )
}

fn place_label(index: usize, is_swapped: bool) -> String {
    if is_swapped || index == 0 || index % 10 == 9 {
        (index + 1).to_string()
    } else {
        String::new()
    }
}

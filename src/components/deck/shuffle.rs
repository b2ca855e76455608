//! Fisher-Yates, swap by swap.

use std::rc::Rc;

use yew::prelude::*;

use super::{gliding::use_gliding, lying_card::LyingCard};
use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Alert, Panel, Stepper, Switch},
    },
    deck::{
        call::PhysicalCard,
        recording::{PlaceState, ShuffleRecording},
        table::CardTable,
    },
    link::SWAP,
};

#[derive(PartialEq, Properties)]
pub(super) struct ShuffleViewerProps {
    pub table: Rc<CardTable>,
    pub link: LinkHandle,
}

#[component]
pub(super) fn ShuffleViewer(ShuffleViewerProps { table, link }: &ShuffleViewerProps) -> Html {
    let (recording, which) = match table.last_shuffle() {
        Some(recording) => (recording.clone(), "the table's latest shuffle()"),
        None => (Rc::new(table.next_shuffle()), "the shuffle() that this deck would get next"),
    };
    let last = recording.swaps.len();
    let position = link.position(SWAP, last);
    let is_open = position.step.is_some() || position.problem.is_some();
    let at = position.step.unwrap_or(last);
    let on_change = link
        .callback(|link, is_on| if is_on { link.at(SWAP, 0) } else { link.without(&[SWAP.name]) });

    html! {
        <Panel title="Inside shuffle()">
            <Switch label="Watch it swap by swap" is_on={is_open} {on_change} />
            if is_open {
                <p class="hint">
                    { format!("This is {which}, by the Fisher-Yates method. ") }
                    { "Place 1 is the top. Settled cards are underlined." }
                </p>
                if let Some(problem) = position.problem {
                    <Alert message={problem} />
                }
                <Stepper unit="Swap" {at} {last} on_move={link.step_setter(SWAP)} />
                <div class="sentence" role="status" aria-label="This swap">{ recording.sentence(at) }</div>
                <SwappedDeck {recording} {at} has_twins={table.has_twins()} />
            }
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
struct SwappedDeckProps {
    recording: Rc<ShuffleRecording>,
    at: usize,
    has_twins: bool,
}

#[component]
fn SwappedDeck(&SwappedDeckProps { ref recording, at, has_twins }: &SwappedDeckProps) -> Html {
    let cloth = use_gliding();
    let class = |place| match recording.state_of(place, at) {
        PlaceState::Swapped => classes!("swapped"),
        PlaceState::Settled => classes!("settled"),
        PlaceState::Unsettled => classes!(),
    };
    let caption = |place: usize| {
        let is_landmark = place == 0 || (place + 1).is_multiple_of(10);
        let is_numbered = is_landmark || recording.state_of(place, at) == PlaceState::Swapped;
        is_numbered.then(|| (place + 1).to_string())
    };
    html! {
        <div ref={cloth} class="cloth baize">
            <ol class="cards spread" aria-label="The deck during the shuffle">
                for (place, card) in recording.order_after(at).into_iter().enumerate() {
                    <LyingCard
                        key={card.id()}
                        card={PhysicalCard(card)}
                        {has_twins}
                        class={class(place)}
                        caption={caption(place)}
                    />
                }
            </ol>
        </div>
    }
}

//! Fisher-Yates, swap by swap.

use std::rc::Rc;

use rules::deck::{
    call::PhysicalCard,
    recording::{PlaceState, ShuffleRecording},
    table::CardTable,
};
use yew::prelude::*;

use super::{gliding::use_gliding, lying_card::LyingCard};
use crate::{
    browser::scroll,
    components::{
        hooks::LinkHandle,
        parts::{Alert, Stepper},
    },
    link::{PREDICT, SWAP},
    prediction,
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
    let at = position.step.unwrap_or(last);

    html! {
        <section class="shuffle-viewer" aria-label="Inside shuffle()">
            <SwappedDeck recording={recording.clone()} {at} has_twins={table.has_twins()} {which} />
            <div class="panel stepping">
                if let Some(problem) = position.problem {
                    <Alert message={problem} />
                }
                <div class="sentence" role="status" aria-label="This swap">
                    { recording.sentence(at) }
                </div>
                <Stepper
                    unit="Swap"
                    {at}
                    {last}
                    is_predicting={link.is_on(PREDICT)}
                    question={prediction::deck::next_swap(&recording, at)}
                    on_move={link.step_setter(SWAP)}
                />
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SwappedDeckProps {
    recording: Rc<ShuffleRecording>,
    at: usize,
    has_twins: bool,
    /// Which shuffle this is.
    which: &'static str,
}

#[component]
fn SwappedDeck(
    &SwappedDeckProps { ref recording, at, has_twins, which }: &SwappedDeckProps,
) -> Html {
    let cloth = use_gliding();
    use_effect_with(at, {
        let cloth = cloth.clone();
        // Of the two that were swapped, the lower is the one that is settled.
        move |_| scroll::to_show_at_rest(&cloth, ".swapped:not(:has(~ .swapped))")
    });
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
        <div ref={cloth} class="cloth baize" role="group" tabindex="0" aria-label="The shuffle">
            <p>
                { format!("This is {which}, by the Fisher-Yates method. ") }
                { "Place 1 is the top. Settled cards are underlined." }
            </p>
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

//! The hands that have been dealt.

use std::rc::Rc;

use rules::deck::{call::PhysicalCard, dealt::DealtGame, selection::Selection};
use text::grouped;
use web_sys::Element;
use yew::prelude::*;

use super::{
    face::{Face, spoken_name},
    lying_card::LyingCard,
};
use crate::browser::focus;

#[derive(PartialEq, Properties)]
pub(super) struct HeldHandProps {
    pub title: AttrValue,
    pub class: Classes,
    pub cards: Vec<PhysicalCard>,
    pub has_twins: bool,
    pub selection: Selection,
    pub on_select: Callback<Selection>,
}

/// A hand whose cards can be chosen. It is one tab stop, with arrow keys inside.
#[component]
pub(super) fn HeldHand(props: &HeldHandProps) -> Html {
    let &HeldHandProps { ref title, ref cards, has_twins, ref selection, ref on_select, .. } =
        props;
    let toolbar = use_node_ref();
    let toggling = |cards: Vec<PhysicalCard>| {
        let selection = selection.clone();
        on_select.reform(move |_| selection.toggled(&cards))
    };
    let onkeydown = {
        let toolbar = toolbar.clone();
        let last = cards.len();
        move |event: KeyboardEvent| {
            if let Some(place) = place_for_key(&event, last) {
                event.prevent_default();
                focus::on_first(&toolbar, &format!("[data-place='{place}']"));
            }
        }
    };

    html! {
        <div
            ref={toolbar}
            class={classes!("hand", props.class.clone())}
            role="toolbar"
            aria-label={title}
            {onkeydown}
        >
            <button
                type="button"
                class="player"
                data-place="0"
                aria-pressed={selection.has_all(cards).to_string()}
                onclick={toggling(cards.clone())}
            >
                { title }
            </button>
            <div class="cards">
                for (index, &card) in cards.iter().enumerate() {
                    <button
                        key={card.0.id()}
                        type="button"
                        class="card"
                        tabindex="-1"
                        data-glide={card.0.id().to_string()}
                        data-place={(index + 1).to_string()}
                        aria-label={spoken_name(card.0, has_twins)}
                        aria-pressed={selection.has_all(&[card]).to_string()}
                        onclick={toggling(vec![card])}
                    >
                        <Face {card} {has_twins} />
                    </button>
                }
            </div>
        </div>
    }
}

/// Where a key moves the focus in a hand. The player's name is place 0.
fn place_for_key(event: &KeyboardEvent, last: usize) -> Option<usize> {
    let place: usize =
        event.target_dyn_into::<Element>()?.get_attribute("data-place")?.parse().ok()?;
    match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => Some(place.saturating_sub(1)),
        "ArrowRight" | "ArrowDown" => Some(last.min(place + 1)),
        "Home" => Some(0),
        "End" => Some(last),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ReturnedHandsProps {
    pub dealt: Rc<DealtGame>,
    /// How many hands have gone back so far.
    pub count: usize,
}

/// The hands that the double-deck game has shown and taken back.
#[component]
pub(super) fn ReturnedHands(ReturnedHandsProps { dealt, count }: &ReturnedHandsProps) -> Html {
    let pictured = dealt.pictured(*count);
    html! {
        if !pictured.is_empty() {
            <h2>
                { "Hands shown and returned to the bottom" }
                if pictured.start > 0 {
                    { format!(", from Player {}. ", grouped(pictured.start + 1)) }
                    { "Undo or scrub the log for earlier ones" }
                }
            </h2>
            <div class="hands">
                for index in pictured {
                    <div class="hand">
                        <p class="player">
                            { format!("Player {} ", index + 1) }
                            if let Some(earlier) = dealt.same_hand_before(index) {
                                <em>{ format!("same as Player {}", earlier + 1) }</em>
                            }
                        </p>
                        <ol class="cards">
                            for &card in &dealt.deal.hands[index] {
                                <LyingCard
                                    card={PhysicalCard(card)}
                                    has_twins=true
                                    is_picture=true
                                />
                            }
                        </ol>
                    </div>
                }
            </div>
        }
    }
}

//! The deck, stacked or spread.

use std::rc::Rc;

use rules::deck::{call::PhysicalCard, table::CardTable};
use text::counted;
use yew::prelude::*;

use super::lying_card::LyingCard;

/// A stack is drawn this many cards thick, however many it holds.
const LAYERS: usize = 12;

#[derive(PartialEq, Properties)]
pub(super) struct StackedDeckProps {
    pub cards: Vec<PhysicalCard>,
    /// The place in the log of a shuffle that has just happened, which the stack acts out.
    pub shuffled_at: Option<usize>,
}

#[component]
pub(super) fn StackedDeck(StackedDeckProps { cards, shuffled_at }: &StackedDeckProps) -> Html {
    // Two animations take turns, or one shuffle after another would not start again.
    let animation = shuffled_at.map(|at| if at % 2 == 0 { "riffle" } else { "riffle again" });
    html! {
        <div
            class={classes!("stacked", animation)}
            role="img"
            aria-label={format!("{} face down", counted(cards.len(), "card"))}
        >
            for (height, PhysicalCard(card)) in cards.iter().rev().enumerate() {
                <span
                    key={card.id()}
                    class="card back"
                    style={format!("--height:{}", height * LAYERS / cards.len())}
                    data-glide={card.id().to_string()}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SpreadDeckProps {
    pub table: Rc<CardTable>,
}

#[component]
pub(super) fn SpreadDeck(SpreadDeckProps { table }: &SpreadDeckProps) -> Html {
    html! {
        <ol class="cards spread" aria-label="The deck, from top to bottom">
            for (place, &card) in table.deck.cards().iter().enumerate() {
                <LyingCard
                    key={card.id()}
                    card={PhysicalCard(card)}
                    has_twins={table.has_twins()}
                    caption={table.caption(place)}
                />
            }
        </ol>
    }
}

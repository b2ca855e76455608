//! The cards on the cloth: the deck, the hands, and what can be done with the chosen cards.

use std::rc::Rc;

use rules::deck::{
    call::{DeckCall, PhysicalCard},
    selection::Selection,
    table::CardTable,
};
use yew::prelude::*;

use super::{
    gliding::use_gliding,
    hands::HeldHand,
    pile::{SpreadDeck, StackedDeck},
};
use crate::{
    browser::scroll,
    components::parts::{Button, Facts, Look, Switch},
    link::deck::SPREAD,
};

#[derive(PartialEq, Properties)]
pub(super) struct ClothProps {
    pub table: Rc<CardTable>,
    pub at: usize,
    pub last_call: Option<DeckCall>,
    /// Which press of Deal game has just dealt these hands, which then act it out.
    pub fresh_deal: Option<u32>,
    /// Whether to scroll to what the last call changed.
    pub follows: bool,
    /// A word on how to read the cards.
    pub note: Option<String>,
    pub is_spread: bool,
    pub selection: Selection,
    pub on_spread: Callback<bool>,
    pub on_select: Callback<Selection>,
    pub on_call: Callback<DeckCall>,
    /// What else lies on the cloth.
    pub children: Html,
}

#[component]
pub(super) fn Cloth(props: &ClothProps) -> Html {
    let &ClothProps { ref table, ref selection, ref last_call, at, follows, is_spread, .. } = props;
    let cloth = use_gliding();
    let shuffled_at = last_call.as_ref().is_some_and(DeckCall::shuffles).then_some(at);
    use_effect_with((at, last_call.clone()), {
        let cloth = cloth.clone();
        move |(_, last_call)| match last_call {
            Some(DeckCall::Deal(_)) if follows => scroll::to_show(&cloth, ".held > :last-child"),
            Some(DeckCall::TakeTopCard) if follows => scroll::to_show(&cloth, ".taken"),
            _ => scroll::to_start(&cloth),
        }
    });
    // Two animations take turns, or one deal after another would not start again.
    let dealing =
        props.fresh_deal.map(|deal| if deal % 2 == 0 { "dealing" } else { "dealing again" });
    let in_deck = table.deck.cards_left();
    let in_hands = table.cards_in_hands().count();
    let counts = vec![
        ("In the deck", in_deck.to_string()),
        ("In hands", in_hands.to_string()),
        ("In all", (in_deck + in_hands).to_string()),
    ];
    let face_down = if is_spread {
        Vec::new()
    } else {
        table.deck.cards().iter().copied().map(PhysicalCard).collect()
    };

    html! {
        <section class="cloth baize" aria-label="Card table">
            <div ref={cloth} class="laid-out">
                <div class="deck-place">
                    <StackedDeck cards={face_down} {shuffled_at} />
                    <Facts class="counts" facts={counts} />
                    <Switch label={SPREAD.label} is_on={is_spread} on_change={&props.on_spread} />
                </div>
                if let Some(note) = &props.note {
                    <p>{ note }</p>
                }
                if is_spread {
                    <SpreadDeck table={table.clone()} />
                }
                <p role="status" aria-label="Deal">
                    if props.fresh_deal.is_some() {
                        { "Dealt afresh. The same settings and seed always give the same cards." }
                    }
                </p>
                <div class={classes!("hands", "held", dealing)}>
                    for hand in &table.hands {
                        <HeldHand
                            key={hand.title()}
                            title={hand.title()}
                            class={classes!(hand.player.is_none().then_some("taken"))}
                            cards={hand.cards.iter().copied().map(PhysicalCard).collect::<Vec<_>>()}
                            has_twins={table.has_twins()}
                            selection={selection.clone()}
                            on_select={&props.on_select}
                        />
                    }
                </div>
                { props.children.clone() }
            </div>
            <SelectionBar cards={selection.cards().to_vec()} on_call={&props.on_call} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SelectionBarProps {
    cards: Vec<PhysicalCard>,
    on_call: Callback<DeckCall>,
}

#[component]
fn SelectionBar(SelectionBarProps { cards, on_call }: &SelectionBarProps) -> Html {
    let making = |call: DeckCall| on_call.reform(move |()| call.clone());
    html! {
        <div class={classes!("row", "selection", (!cards.is_empty()).then_some("active"))}>
            <Button
                label="Return to bottom"
                look={Look::OnFelt}
                is_idle={cards.is_empty()}
                on_press={making(DeckCall::Return(cards.clone()))}
            />
            <Button
                label="Shuffle in"
                look={Look::OnFelt}
                is_idle={cards.is_empty()}
                on_press={making(DeckCall::ShuffleIn(cards.clone()))}
            />
            if cards.is_empty() {
                <span>{ "Choose cards, or a name for the whole hand." }</span>
            } else {
                <span>{ format!("{} selected", cards.len()) }</span>
            }
        </div>
    }
}

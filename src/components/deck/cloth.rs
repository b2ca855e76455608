//! The cards on the cloth: the deck, stacked or spread, and the hands.

use web_sys::Element;
use yew::prelude::*;

use super::card::Face;
use crate::{
    browser::{
        self,
        motion::{self, Places},
    },
    components::parts::{group, tag, together, when},
    deck::{
        Card,
        call::Twin,
        table::{Hand, Table},
    },
    text::counted,
};

/// A container whose cards slide to their new places whenever it is drawn again.
#[hook]
pub fn use_gliding() -> NodeRef {
    let (container, places) = (use_node_ref(), use_mut_ref(Places::default));
    // An effect can come after a paint, which would show a card at its goal before it sets off.
    motion::before_next_paint({
        let container = container.clone();
        move || {
            if let Some(container) = container.cast::<Element>() {
                places.borrow_mut().glide(&container);
            }
        }
    });
    container
}

/// `Ace of spades`, and its deck's number where it has twins.
fn name(card: Card, has_twins: bool) -> String {
    if has_twins { format!("{}, deck {}", card.name(), card.pack() + 1) } else { card.name() }
}

fn face(card: Card, has_twins: bool) -> Html {
    html! { <><Face {card} />{ when(has_twins, || tag("span", "pack", card.pack() + 1)) }</> }
}

/// A card that cannot be chosen. Only a real one glides; a picture of an old hand does not.
pub fn lying_card(
    card: Card,
    has_twins: bool,
    is_real: bool,
    class: &'static str,
    caption: String,
) -> Html {
    html! {
        <li key={card.id()} class={classes!("card", class)} data-glide={is_real.then(|| card.id().to_string())}>
            <span role="img" aria-label={name(card, has_twins)}>{ face(card, has_twins) }</span>
            { when(!caption.is_empty(), || tag("span", "caption", caption)) }
        </li>
    }
}

pub fn spread_deck(table: &Table) -> Html {
    let cards = table.deck.cards();
    let card = |(index, &card): (usize, &Card)| {
        let (class, caption) = match table.returned_by(card) {
            _ if cards.len() == 1 => ("end", "Top and bottom".into()),
            _ if index == 0 => ("end", "Top".into()),
            _ if index == cards.len() - 1 => ("end", "Bottom".into()),
            // A returned hand is named once, at its first card.
            Some(player) if table.returned_by(cards[index - 1]) != Some(player) || index == 1 => {
                ("", format!("from Player {player}"))
            }
            _ => ("", String::new()),
        };
        lying_card(card, table.packs > 1, true, class, caption)
    };
    html! { <ol class="cards spread" aria-label="The deck, from top to bottom">{ for cards.iter().enumerate().map(card) }</ol> }
}

/// With `riffle`, which must differ from one shuffle to the next, the stack is seen to be shuffled.
pub fn stacked_deck(cards: &[Card], riffle: Option<usize>) -> Html {
    let back = |(height, card): (usize, &Card)| {
        html! { <span key={card.id()} class="card back" style={format!("--height:{}", height * 12 / cards.len())} data-glide={card.id().to_string()} /> }
    };
    let class =
        classes!("stacked", riffle.map(|at| if at % 2 == 0 { "riffle" } else { "riffle again" }));
    html! {
        <div {class} role="img" aria-label={format!("{} face down", counted(cards.len(), "card"))}>
            { for cards.iter().rev().enumerate().map(back) }
        </div>
    }
}

/// A hand whose cards can be chosen. It is one tab stop, with arrow keys inside.
pub fn held_hand(
    hand: &Hand,
    has_twins: bool,
    selected: &[Twin],
    on_toggle: &Callback<Vec<Twin>>,
) -> Html {
    let title =
        hand.player.map_or("Taken from the top".into(), |player| format!("Player {player}"));
    let card = |(index, &card): (usize, &Card)| {
        html! {
            <button
                key={card.id()}
                type="button"
                class="card"
                tabindex="-1"
                data-glide={card.id().to_string()}
                data-place={(index + 1).to_string()}
                aria-label={name(card, has_twins)}
                aria-pressed={selected.contains(&Twin(card)).to_string()}
                onclick={on_toggle.reform(move |_| vec![Twin(card)])}
            >
                { face(card, has_twins) }
            </button>
        }
    };
    let whole: Vec<Twin> = hand.cards.iter().copied().map(Twin).collect();
    let is_selected = !whole.is_empty() && whole.iter().all(|twin| selected.contains(twin));
    let (count, seat) = (whole.len(), NodeRef::default());
    let onkeydown = {
        let seat = seat.clone();
        move |event: KeyboardEvent| {
            let place = event.target_unchecked_into::<Element>().get_attribute("data-place");
            let place: usize = place.and_then(|place| place.parse().ok()).unwrap_or(0);
            let to = match event.key().as_str() {
                "ArrowLeft" | "ArrowUp" => place.saturating_sub(1),
                "ArrowRight" | "ArrowDown" => count.min(place + 1),
                "Home" => 0,
                "End" => count,
                _ => return,
            };
            event.prevent_default();
            seat.cast()
                .iter()
                .for_each(|seat| browser::focus(seat, &format!("[data-place='{to}']")));
        }
    };
    html! {
        <div ref={seat} key={title.clone()} class="hand" role="toolbar" aria-label={title.clone()} {onkeydown}>
            <button type="button" class="player" data-place="0" aria-pressed={is_selected.to_string()} onclick={on_toggle.reform(move |_| whole.clone())}>
                { title }
            </button>
            <div class="cards">{ for hand.cards.iter().enumerate().map(card) }</div>
        </div>
    }
}

/// A hand that the double-deck game has shown and taken back.
pub fn returned_hand(hands: &[Vec<Card>], index: usize) -> Html {
    let cards = &hands[index];
    // The deal repeats itself within as many hands as the deck has cards.
    let twin = hands[..index]
        .iter()
        .take(2 * Card::FACES)
        .position(|earlier| earlier == cards && !cards.is_empty());
    let remark = twin
        .map(|earlier| tag("em", "", format!("same as Player {}", earlier + 1)))
        .unwrap_or_default();
    let cards = cards.iter().map(|&card| lying_card(card, true, false, "", String::new()));
    group(
        "div",
        "hand",
        [
            group("p", "player", [format!("Player {} ", index + 1).into(), remark]),
            tag("ol", "cards", together(cards.collect())),
        ],
    )
}

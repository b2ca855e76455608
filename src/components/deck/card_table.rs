//! The card table at one place in its log, with a control for each of the deck's methods.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::{
    Dealt,
    cloth::{held_hand, returned_hand, spread_deck, stacked_deck, use_gliding},
    shuffle::ShuffleViewer,
};
use crate::{
    components::parts::{
        Button, Field, Output, Stepper, alerts, button, facts, filtered, group, panel, status,
        switch, tag, together, when,
    },
    deck::{
        Game,
        call::{Call, MOST_CARDS, Twin},
        table::Table,
    },
    link::{Link, Log},
    text::{Keyword, grouped, whole_number},
};

/// How many lines of the log are shown on each side of the current one.
const LOG_REACH: usize = 40;
/// About how many cards of the double-deck game's old hands are drawn at once.
const CARDS_PICTURED: usize = 208;

#[derive(PartialEq, Properties)]
pub struct CardTableProps {
    pub dealt: Rc<Dealt>,
    pub link: Link,
    pub on_link: Callback<Link>,
}

#[component]
pub fn CardTable(CardTableProps { dealt, link, on_link }: &CardTableProps) -> Html {
    let log =
        use_memo((dealt.clone(), link.without(&["at", "swap", "spread"])), |(dealt, link)| {
            Log::read(link, &dealt.history)
        });
    let last = log.history.calls().len();
    let asked = link.step("at", last);
    let at = asked.clone().ok().flatten().unwrap_or(last);
    let table = log.history.table_at(at);

    let cloth = use_gliding();
    let is_spread = link.get("spread").is_some_and(|text| bool::from_keyword(text) == Ok(true));
    let selection = use_state_eq(Vec::<Twin>::new);
    let count = use_state_eq(|| "5".to_owned());
    // A refusal is about the table that it met, so it is shown only with that link.
    let refusal = use_state_eq(|| None::<(Link, String)>);
    let selected: Vec<Twin> =
        table.cards_in_hands().map(Twin).filter(|twin| selection.contains(twin)).collect();

    let make = Callback::from({
        let (log, link, on_link) = (log.clone(), link.clone(), on_link.clone());
        let (refusal, selection) = (refusal.setter(), selection.setter());
        move |call: Call| match log.link_after(&link, at, &call) {
            Ok(after) => {
                refusal.set(None);
                if matches!(call, Call::Return(_) | Call::ShuffleIn(_) | Call::New) {
                    selection.set(Vec::new());
                }
                on_link.emit(after);
            }
            Err(reason) => refusal.set(Some((link.clone(), reason))),
        }
    });
    let toggle = Callback::from({
        let (selection, selected) = (selection.setter(), selected.clone());
        move |twins: Vec<Twin>| selection.set(toggled(&selected, &twins))
    });
    let on_move = on_link.reform({
        let link = link.without(&["swap"]);
        move |to: usize| link.with("at", to)
    });
    let toggle_spread = on_link.reform({
        let link = link.clone();
        move |()| link.with("spread", (!is_spread).keyword())
    });

    let just_shuffled = matches!(
        log.history.calls()[..at].last(),
        Some(
            Call::Shuffle | Call::Riffle | Call::NaiveShuffle | Call::ShuffleIn(_) | Call::AddDeck
        )
    );

    let hands: Html = table
        .hands
        .iter()
        .map(|hand| held_hand(hand, table.packs > 1, &selected, &toggle))
        .collect();
    let (in_deck, in_hands) = (table.deck.cards_left(), table.cards_in_hands().count());
    let counts = [("In the deck", in_deck), ("In hands", in_hands), ("In all", in_deck + in_hands)]
        .map(|(name, count)| (name, count.to_string()));
    let stacked = if is_spread { &[] } else { table.deck.cards() };
    let top = [
        stacked_deck(stacked, just_shuffled.then_some(at)),
        group(
            "div",
            "stack",
            [facts("counts", &counts), switch("Spread face up", is_spread, toggle_spread)],
        ),
        status("What happened", "sentence", log.history.sentence(at).into()),
    ];
    let lines = log.history.log(at.saturating_sub(LOG_REACH)..last.min(at + LOG_REACH) + 1);
    let old_hands =
        when(dealt.setup.game == Game::Double && log.is_the_game(at), || old_hands(dealt, &table));
    let refusal =
        refusal.as_ref().filter(|(met, _)| met == link).map(|(_, reason)| reason.as_str());

    html! {
        <>
            { alerts(log.problem.as_deref().into_iter().chain(asked.as_ref().err().map(String::as_str))) }
            <div class="card-room">
                { panel("Call a method", "calling", methods(&make, &count, refusal)) }
                <div class="panel stepping"><Stepper unit="Call" {at} {last} {on_move} verbs={["Undo", "Redo"]} /></div>
                <section ref={cloth} class="cloth baize" aria-label="Card table">
                    { group("div", "deck-place", top) }
                    { when(is_spread, || spread_deck(&table)) }
                    { tag("div", "hands", hands) }
                    { selection_bar(&make, &selected) }
                    { old_hands }
                </section>
                { panel("Log", "logging", html! { <LogLines {lines} {at} /> }) }
            </div>
            <Output lines={dealt.lines.clone()} />
            <ShuffleViewer
                recording={table.last_shuffle().cloned().unwrap_or_else(|| Rc::new(table.next_shuffle()))}
                has_happened={table.last_shuffle().is_some()}
                link={link.clone()}
                {on_link}
            />
        </>
    }
}

/// Selects all of `twins`, or if they are all selected already, none of them.
fn toggled(selected: &[Twin], twins: &[Twin]) -> Vec<Twin> {
    let others = selected.iter().filter(|twin| !twins.contains(twin));
    let added = if twins.iter().all(|twin| selected.contains(twin)) { &[] } else { twins };
    others.chain(added).copied().collect()
}

fn selection_bar(make: &Callback<Call>, selected: &[Twin]) -> Html {
    let method = |label, call: Call| {
        let button =
            Button { label, class: "on-felt", is_idle: selected.is_empty(), ..Button::default() };
        button.view(make.reform(move |()| call.clone()))
    };
    let (class, hint) = match selected.len() {
        0 => ("row selection", "Choose cards, or a name for the whole hand.".into()),
        count => ("row selection active", format!("{count} selected")),
    };
    group(
        "div",
        class,
        [
            method("Return to bottom", Call::Return(selected.to_vec())),
            method("Shuffle in", Call::ShuffleIn(selected.to_vec())),
            tag("span", "", hint),
        ],
    )
}

fn methods(make: &Callback<Call>, count: &UseStateHandle<String>, refusal: Option<&str>) -> Html {
    let method = |label, call: Call| button(label, "", make.reform(move |()| call.clone()));
    let wanted = whole_number(count, 0..=MOST_CARDS as u32);
    let problem = wanted.as_ref().err().map(ToString::to_string);
    let onsubmit = filtered(make, move |event: SubmitEvent| {
        event.prevent_default();
        Some(Call::Deal(*wanted.as_ref().ok()? as usize))
    });
    let on_input = Callback::from({
        let count = count.setter();
        move |text| count.set(text)
    });

    together(vec![
        html! {
            <form class="settings" {onsubmit}>
                <Field name="count" label="Cards to deal" value={(**count).clone()} {problem} {on_input} />
                <button class="button primary">{ "Deal" }</button>
            </form>
        },
        group(
            "div",
            "methods",
            [
                method("Take top card", Call::TakeTopCard),
                method("Shuffle", Call::Shuffle),
                method("Riffle", Call::Riffle),
                method("Naive shuffle", Call::NaiveShuffle),
                method("Add a deck", Call::AddDeck),
                method("Cards left", Call::CardsLeft),
                method("New deck", Call::New),
            ],
        ),
        alerts(refusal),
    ])
}

fn old_hands(dealt: &Dealt, table: &Table) -> Html {
    let end = table.players_dealt - table.hands.len();
    let start = end.saturating_sub((CARDS_PICTURED / dealt.setup.cards.max(1)).min(16));
    let earlier = if start > 0 {
        format!(", from Player {}. Undo or scrub the log for earlier ones", grouped(start + 1))
    } else {
        String::new()
    };
    when(end > 0, || {
        together(vec![
            tag("h2", "", format!("Hands shown and returned to the bottom{earlier}")),
            tag(
                "div",
                "hands",
                (start..end).map(|index| returned_hand(&dealt.deal.hands, index)).collect::<Html>(),
            ),
        ])
    })
}

#[derive(PartialEq, Properties)]
struct LogProps {
    lines: Vec<String>,
    at: usize,
}

#[component]
fn LogLines(LogProps { lines, at }: &LogProps) -> Html {
    let list = use_node_ref();
    let first = at.saturating_sub(LOG_REACH);
    use_effect({
        let list = list.clone();
        move || {
            let Some(list) = list.cast::<Element>() else { return };
            if let Ok(Some(current)) = list.query_selector("[aria-current]") {
                let below = current.get_bounding_client_rect().bottom()
                    - list.get_bounding_client_rect().bottom();
                list.set_scroll_top(list.scroll_top() + below as i32 + 40);
            }
        }
    });
    let line = |(number, text): (usize, &String)| {
        html! { <li class={(number > *at).then_some("undone")} aria-current={(number == *at).then_some("step")}>{ text }</li> }
    };
    html! { <ol ref={list} class="calls" start={first.to_string()} tabindex="0" aria-label="Calls">{ for (first..).zip(lines).map(line) }</ol> }
}
